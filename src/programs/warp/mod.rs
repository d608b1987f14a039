//! WARP ATTACK, a war for the galaxy, after Marc Nowell's game of 1988.
//!
//! `rules` plays a game with no screen, and `rivals` gives the computer admirals' orders. A
//! `Campaign` is a game together with everything else that must be saved, and a `Session` stores it
//! after every change.
//!
//! Players give orders on the 1988 screens in `classic`, or in the war room in `room`. Both use the
//! screens in `common` and `ending`. `widgets` has the war room's map, lists and news, and
//! `multiplayer` hosts a war for guests, and `mail` carries one in letters.

mod action;
mod campaign;
mod classic;
mod common;
mod ending;
mod files;
mod mail;
mod multiplayer;
mod palette;
mod reports;
mod rivals;
mod room;
mod rules;
mod session;
mod sounds;
mod start;
mod switches;
mod widgets;

use crate::pc::{Error, ErrorLevel, Pc, Program, Result, WorkKind};
use crate::ui::Message;
use action::Action;
use campaign::{Campaign, CurrentScreen};
use classic::{entry, events, setup};
use common::menu;
use files::hall_of_fame::HallOfFame;
#[cfg(any(test, fuzzing))]
pub use mail::forgery;
use palette::Palette;
use room::form::{self, answers::Answers};
use rules::PersonOrRival;
use session::{AfterGame, Session};
use start::{Exit, PlayMode};
use switches::Switches;

pub const PROGRAM: Program = Program { file: "WARP.EXE", title: "WARP ATTACK", usage: USAGE, run };

/// The kinds of work that this program can leave unfinished.
pub const UNFINISHED: &[WorkKind] = &[
    WorkKind::of::<Campaign>(),
    WorkKind::of::<multiplayer::Lobby>(),
    WorkKind::Files(mail::waiting_wars),
];

const USAGE: &str = "\
Plays WARP ATTACK, a war for the galaxy among one to six admirals.

WARP [/C][/L][/S][/P][/D] [/W][/F][/G] [/Rn[E|N|H]] [/GALAXY:n] [name]
WARP /M [friends] | /MAIL | letter.LTR

  /C     Color.
  /L     Logs orders to WARP.ACT and events to WARP.EVN.
  /S     A solo game of 55 systems, with no questions.
  /P     F9 prints your fleets and battles. Turns on /L.
  /D     F10 shells to DOS.
  /W     The war room: map, orders and odds on one screen, in color.
  /F     Shows the hall of fame.
  /G     Guests play from their own phones.
  /M     Starts a war by mail, through any chat: WARP /M Ann Bob.
  /MAIL  Lists your wars by mail, and opens letters.
  /Rn    Seats n computer rivals, Easy, Normal or Hard: /R2, /R1H.
  /GALAXY:n  Fixes the map and the dice; n is 1 to 999999.
  name   Loads a saved game; .WRP may be left off.

HELP WARP tells how to play.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let mut switches = Switches::parse(tail)?;
    // `WARP ATTACK`, the game's full name, just starts the game. The second word is taken as a file
    // name only if such a saved game exists.
    switches.saved_game.take_if(|name| {
        name.eq_ignore_ascii_case("ATTACK") && !files::saved_game::exists(pc, name)
    });
    if switches.hall_of_fame {
        let hall = HallOfFame::open(pc)?;
        let warning = hall.warning.as_ref().map_or(String::new(), |text| format!("{text}\n"));
        return pc.paged(|pc| pc.print(&(warning + &hall.tables()))).map(|()| ErrorLevel::OK);
    }
    if switches.is_for_mail() {
        pc.stop_del_repeating();
        return pc.full_screen(|pc| mail::run(pc, &switches)).map(|()| ErrorLevel::OK);
    }
    HallOfFame::enter_waiting_results(pc)?;
    let loaded =
        switches.saved_game.as_ref().map(|name| files::saved_game::load(pc, name)).transpose()?;
    let had_guests = loaded.as_ref().is_some_and(|(campaign, _)| campaign.table.is_some());
    let server = multiplayer::server(pc, &switches, had_guests)?;
    switches.guests = server.is_some();
    switches.features.war_room |= had_guests;
    switches.features.colour |= switches.features.war_room;
    pc.stop_del_repeating();
    let mut session = None;
    let ended = pc.full_screen(|pc| {
        if let Some(server) = server {
            return multiplayer::host(pc, server, &switches, loaded, &mut session);
        }
        session = start::first_game(pc, &switches, loaded)?;
        let Some(session) = &mut session else { return Ok(Exit::Finished) };
        if had_guests {
            let text = "Guests cannot join just now, so everybody plays at this keyboard.";
            session.warning = Some(Message::warning(text));
        }
        start::play_wars(pc, session, &mut OneKeyboard)
    });
    // This also runs at power-off, which gives the logs and the recovery file a last chance to be
    // written.
    if let Some(session) = session {
        let complaint = session.close(pc, ended == Ok(Exit::Finished));
        let advice = matches!(ended, Ok(Exit::Unfinished) | Err(Error::Break)).then_some(
            match switches.guests {
                true => "Type WARP /G to go on with this game.",
                false => "Type WARP to go on with this game.",
            },
        );
        let is_stopping = matches!(ended, Err(Error::PowerOff | Error::Reboot));
        if let Some(text) = advice.or(complaint).filter(|_| !is_stopping) {
            pc.alert(&format!("{text}\n"))?;
        }
    }
    ended.map(|_| ErrorLevel::OK)
}

/// A war in which everybody takes turns at this machine.
struct OneKeyboard;

impl PlayMode for OneKeyboard {
    fn play(&mut self, pc: &mut Pc, session: &mut Session) -> Result<AfterGame> {
        loop {
            session.adapter_has_colour = pc.has_colour();
            if session.campaign.stage == CurrentScreen::Orders
                && session.carry_out_saved_plan(pc)?
            {
                continue;
            }
            let (game, war_room) = (&session.campaign.game, session.campaign.features.war_room);
            let turn = game.turn().map(|seat| (seat, game.options().admirals[seat.0].control));
            match (&session.campaign.stage, turn) {
                (CurrentScreen::YearEnd(arrivals), _) if war_room => {
                    session.early_event = room::battles::play(
                        pc,
                        session.palette(),
                        game,
                        &session.campaign.prefers_chart,
                        arrivals,
                    )?;
                    session.go_to(pc, CurrentScreen::Orders)?;
                }
                (CurrentScreen::YearEnd(arrivals), _) => {
                    events::show(pc, session.palette(), game, arrivals)?;
                    session.go_to(pc, CurrentScreen::Orders)?;
                }
                _ if game.ending().is_some() => return ending::closing::show(pc, session),
                (CurrentScreen::Menu, _) => {
                    if let Some(next) = menu::choose(pc, session)? {
                        return Ok(next);
                    }
                }
                (CurrentScreen::Orders, Some((seat, _)))
                    if session.campaign.skipping.contains(&seat) =>
                {
                    session.act(pc, Action::Pass)?;
                }
                (CurrentScreen::Orders, Some((seat, PersonOrRival::Person))) if war_room => {
                    room::turn::take(pc, session, seat)?
                }
                (CurrentScreen::Orders, Some((seat, PersonOrRival::Person))) => {
                    entry::take_turn(pc, session, seat)?
                }
                (CurrentScreen::Orders, Some((_, PersonOrRival::Rival(level)))) => {
                    session.act(pc, Action::RivalTurn(level))?;
                }
                (CurrentScreen::Orders, None) => session.end_year(pc)?,
            }
        }
    }

    fn ask_options(&mut self, pc: &mut Pc, old: &Campaign) -> Result<Option<Campaign>> {
        let (palette, options) = (Palette::for_screen(pc, old.features.colour), old.game.options());
        let game = if old.features.war_room {
            let mut answers = Answers::of(options, form::this_weeks_galaxy(pc));
            form::edit(pc, palette, &mut answers, None)?
        } else if let Some(options) = setup::ask(pc, palette, &options.rivals(), None)? {
            start::choose_map(pc, old.features, options, old.next_seed, None)?
        } else {
            None
        };
        Ok(game.map(|game| Campaign::new(game, old.features)))
    }
}
