//! WARP ATTACK, the war for a galaxy, after Marc Nowell's of 1988.
//!
//! `rules` plays a game with no screen, and `rivals` gives the computer admirals' orders. A
//! `campaign` is a game with all else that must outlive the machine; a `session` stores it after
//! every entry, and `screens` change it.

mod action;
mod campaign;
mod hall_of_fame;
mod log_file;
mod logs;
mod palette;
mod parts;
#[cfg(test)]
mod properties;
mod reports;
mod rivals;
mod rules;
mod saved;
mod screens;
mod session;
mod sounds;
mod switches;

use rand::Rng;

use crate::pc::{Error, ErrorLevel, Pc, Program, Result};
use crate::ui::{self, Message, Offer};
use action::Action;
use campaign::{Campaign, NewGame, Stage};
use hall_of_fame::Hall;
use palette::Palette;
use rules::{Control, Options};
use saved::SavedFile;
use screens::{banner, ending, entry, events, map, menu, room, setup};
use session::{Next, Session};
use switches::{Features, Switches};

pub const PROGRAM: Program = Program { file: "WARP.EXE", title: "WARP ATTACK", usage: USAGE, run };

const USAGE: &str = "\
Plays WARP ATTACK, a war for the galaxy among one to six admirals.

WARP [/C][/L][/S][/P][/D] [/W][/F] [/Rn[E|N|H]] [name]

  /C     Color.
  /L     Logs orders to WARP.ACT and events to WARP.EVN.
  /S     A solo game of 55 systems, with no questions.
  /P     F9 prints your fleets and battles. Turns on /L.
  /D     F10 shells to DOS.
  /W     The war room: map, orders and odds on one screen, in color.
  /F     Shows the hall of fame.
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
    let loaded = switches.saved_game.as_ref().map(|name| saved::load(pc, name)).transpose()?;
    switches.features.colour |= switches.features.war_room;
    let mut session = None;
    let ended = pc.full_screen(|pc| {
        session = first_game(pc, &switches, loaded)?;
        session.as_mut().map_or(Ok(()), |session| play_games(pc, session))
    });
    // This is reached at switch-off too, so the logs and the recovery file get their last try.
    if let Some(session) = session {
        let complaint = session.close(pc, ended.is_ok());
        let advice = (ended == Err(Error::Break)).then_some("Type WARP to go on with this game.");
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
            session.restart(pc, game)?;
        }
    }
}

/// The war room takes the first map that the seed gives. In 1988 the players must approve of one.
fn choose_map(
    pc: &mut Pc,
    features: Features,
    options: Options,
    seed: u64,
    warning: Option<Message>,
) -> Result<Option<NewGame>> {
    if features.war_room {
        return Ok(Some(NewGame::offers(options, seed)()));
    }
    let palette = Palette::for_screen(pc, features.colour);
    map::choose(pc, palette, options, seed, warning)
}

/// A game that is loaded, resumed or new; `None` if the players back out.
fn first_game(
    pc: &mut Pc,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
) -> Result<Option<Session>> {
    let mut journal = pc.journal::<Campaign>(None);
    if let Some((mut campaign, file)) = loaded {
        if switches.features.war_room {
            campaign.stage = Stage::Orders;
        }
        let mut session = Session::resume(pc, campaign, journal, switches.features)?;
        session.last_saved = Some(file);
        return Ok(Some(session));
    }
    let palette = Palette::for_screen(pc, switches.features.colour);
    banner::draw(&mut pc.screen, palette);
    let (unfinished, fault) = journal.take::<Campaign>();
    if let Some(fault) = &fault {
        pc.alert(&format!("{fault}\n"))?;
    }
    // The banner passes by itself, so the first question tells of the fault again.
    let warning = fault.as_deref().and_then(|fault| fault.lines().next()).map(Message::fault);
    let has_news = fault.is_some() || unfinished.is_some();
    if let Some(campaign) = unfinished {
        let ask = |game: &str| banner::ask(pc, palette, &format!("Resume {game} (Y/N)? "));
        match ui::offer_to_resume(&mut journal, campaign, ask)? {
            Offer::Accepted(campaign) => {
                return Session::resume(pc, campaign, journal, switches.features).map(Some);
            }
            Offer::SetAside(news) => pc.alert(&format!("{news}\n"))?,
            Offer::Postponed => {}
        }
    }
    if has_news || !switches.features.war_room {
        banner::wait(pc)?;
    }
    let game = if switches.features.war_room && !switches.solo {
        room::form::fill_in(pc, palette, None, &switches.rivals, warning)?
    } else {
        ask_for_game(pc, switches, warning)?
    };
    game.map(|game| Session::begin(pc, game, journal, switches.features)).transpose()
}

/// The questions of 1988, unless `/S` skips them, and then the map.
fn ask_for_game(
    pc: &mut Pc,
    switches: &Switches,
    mut warning: Option<Message>,
) -> Result<Option<NewGame>> {
    let palette = Palette::for_screen(pc, switches.features.colour);
    let options = if switches.solo {
        Some(setup::solo(&switches.rivals))
    } else {
        setup::ask(pc, palette, &switches.rivals, warning.take())?
    };
    let Some(options) = options else {
        return Ok(None);
    };
    let seed = pc.new_dice().next_u64();
    // A stray Esc must not throw away the answers, so it shows the first map again.
    loop {
        if let Some(game) =
            choose_map(pc, switches.features, options.clone(), seed, warning.take())?
        {
            return Ok(Some(game));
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
