//! WARP ATTACK, the war for a galaxy, after Marc Nowell's of 1988.
//!
//! `rules` plays a game with no screen, and `rivals` gives the computer admirals' orders. A
//! `campaign` is a game with all else that must outlive the machine; a `session` stores it after
//! every entry, and `screens` change it. In a war with `guests`, a `table` holds the plans that
//! they all make at once.

mod action;
pub mod board;
mod campaign;
mod classic;
pub mod common;
pub mod ending;
pub mod files;
mod multiplayer;
mod palette;
mod reports;
mod rivals;
pub mod room;
mod rules;
mod session;
mod sounds;
mod start;
mod switches;

use crate::pc::{Error, ErrorLevel, Pc, Program, Result};
use action::Action;
use campaign::{Campaign, Stage};
use classic::{entry, events, menu, setup};
use files::hall_of_fame::Hall;
use rules::Control;
use session::{Next, Session};
use start::{choose_map, first_game};
use switches::Switches;

pub const PROGRAM: Program = Program { file: "WARP.EXE", title: "WARP ATTACK", usage: USAGE, run };

const USAGE: &str = "\
Plays WARP ATTACK, a war for the galaxy among one to six admirals.

WARP [/C][/L][/S][/P][/D] [/W][/F][/G] [/Rn[E|N|H]] [name]

  /C     Color.
  /L     Logs orders to WARP.ACT and events to WARP.EVN.
  /S     A solo game of 55 systems, with no questions.
  /P     F9 prints your fleets and battles. Turns on /L.
  /D     F10 shells to DOS.
  /W     The war room: map, orders and odds on one screen, in color.
  /F     Shows the hall of fame.
  /G     Guests play from their own phones. Start Dosette with --guests.
  /Rn    Seats n computer rivals, Easy, Normal or Hard: /R2, /R1H.
  name   Loads a saved game; .WRP may be left off.

HELP WARP tells how to play.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let mut switches = Switches::parse(tail)?;
    if switches.hall_of_fame {
        let hall = Hall::read(pc)?;
        let warning = hall.warning.as_ref().map_or(String::new(), |text| format!("{text}\n"));
        return pc.paged(|pc| pc.print(&(warning + &hall.tables()))).map(|()| ErrorLevel::OK);
    }
    let loaded =
        switches.saved_game.as_ref().map(|name| files::saved_game::load(pc, name)).transpose()?;
    if loaded.as_ref().is_some_and(|(campaign, _)| campaign.has_guests()) {
        (switches.guests, switches.features.war_room) = (true, true);
    }
    switches.features.colour |= switches.features.war_room;
    let mut session = None;
    let ended = pc.full_screen(|pc| {
        if switches.guests {
            return multiplayer::host(pc, &switches, loaded, &mut session);
        }
        session = first_game(pc, &switches, loaded)?;
        session.as_mut().map_or(Ok(()), |session| play_games(pc, session))
    });
    // This is reached at switch-off too, so the logs and the recovery file get their last try.
    if let Some(session) = session {
        let complaint = session.close(pc, ended.is_ok());
        let advice = (ended == Err(Error::Break)).then_some(match switches.guests {
            true => "Type WARP /G to go on with this game.",
            false => "Type WARP to go on with this game.",
        });
        let is_stopping = matches!(ended, Err(Error::PowerOff | Error::Reboot));
        if let Some(text) = advice.or(complaint).filter(|_| !is_stopping) {
            pc.alert(&format!("{text}\n"))?;
        }
    }
    ended.map(|()| ErrorLevel::OK)
}

/// Plays one game after another, until the players quit.
fn play_games(pc: &mut Pc, session: &mut Session) -> Result<()> {
    loop {
        let next = play(pc, session)?;
        let (palette, old) = (session.palette(), &session.campaign);
        let (options, seed) = (old.game.options(), old.next_seed);
        let game = match next {
            Next::Quit => return Ok(()),
            Next::Rematch => Some(old.rematch()),
            Next::SameOptions => choose_map(pc, old.features, options.clone(), seed, None)?,
            Next::NewOptions if old.features.war_room => {
                room::form::fill_in(pc, palette, Some(options), &[], None)?
            }
            Next::NewOptions => match setup::ask(pc, palette, &options.rivals(), None)? {
                Some(options) => choose_map(pc, old.features, options, seed, None)?,
                None => None,
            },
        };
        // Backing out of the questions or the map returns to the old game.
        if let Some(game) = game {
            session.restart(pc, Campaign::new(game, old.features))?;
        }
    }
}

/// Goes from screen to screen until the players leave this game.
fn play(pc: &mut Pc, session: &mut Session) -> Result<Next> {
    loop {
        session.adapter_has_colour = pc.has_colour();
        let (game, war_room) = (&session.campaign.game, session.campaign.features.war_room);
        let turn = game.turn().map(|seat| (seat, game.options().admirals[seat.0].control));
        match (&session.campaign.stage, turn) {
            (Stage::YearEnd(arrivals), _) if war_room => {
                session.early_event = room::battles::play(pc, session.palette(), game, arrivals)?;
                session.go_to(pc, Stage::Orders)?;
            }
            (Stage::YearEnd(arrivals), _) => {
                events::show(pc, session.palette(), game, arrivals)?;
                session.go_to(pc, Stage::Orders)?;
            }
            _ if game.ending().is_some() => return ending::closing::show(pc, session),
            (Stage::Menu, _) => {
                if let Some(next) = menu::choose(pc, session)? {
                    return Ok(next);
                }
            }
            (Stage::Orders, Some((seat, Control::Person))) if war_room => {
                room::turn::take(pc, session, seat)?
            }
            (Stage::Orders, Some((seat, Control::Person))) => entry::take_turn(pc, session, seat)?,
            (Stage::Orders, Some((_, Control::Rival(level)))) => {
                session.act(pc, Action::RivalTurn(level))?;
            }
            (Stage::Orders, None) => session.end_year(pc)?,
        }
    }
}
