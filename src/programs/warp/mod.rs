//! WARP ATTACK, the war for a galaxy, after Marc Nowell's of 1988.
//!
//! `rules` plays a game with no screen, and `rivals` gives the computer admirals' orders. A
//! `campaign` is a game with all else that must outlive the machine; a `session` stores it after
//! every entry, and `screens` change it.

mod campaign;
mod log_file;
mod logs;
mod palette;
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
use campaign::{Campaign, Stage};
use palette::Palette;
use rules::Control;
use saved::SavedFile;
use screens::{banner, endgame, entry, events, map, menu, setup};
use session::{Next, Session};
use switches::Switches;

pub const PROGRAM: Program = Program { file: "WARP.EXE", title: "WARP ATTACK", usage: USAGE, run };

const USAGE: &str = "\
Plays WARP ATTACK, a war for the galaxy among one to six admirals.

WARP [/C][/L][/S][/P][/D] [/Rn[E|N|H]] [name]

  /C     Color.
  /L     Logs orders to WARP.ACT and events to WARP.EVN.
  /S     A solo game of 55 systems, with no questions.
  /P     F9 prints your fleets and battles. Turns on /L.
  /D     F10 shells to DOS.
  /Rn    Seats n computer rivals, Easy, Normal or Hard: /R2, /R1H.
  name   Loads a saved game; .WRP may be left off.

HELP WARP tells how to play.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let switches = Switches::parse(tail)?;
    let loaded = switches.saved_game.as_ref().map(|name| saved::load(pc, name)).transpose()?;
    let mut session = None;
    let ended = pc.full_screen(|pc| {
        session = first_game(pc, &switches, loaded)?;
        session.as_mut().map_or(Ok(()), |session| play_games(pc, session))
    });
    // This is reached at switch-off too, so the logs and the recovery file get their last try.
    if let Some(session) = session {
        let complaint = session.close(pc, ended.is_ok());
        let advice = (ended == Err(Error::Break)).then_some("Type WARP to go on with this game.");
        if let Some(text) = advice.or(complaint).filter(|_| ended != Err(Error::PowerOff)) {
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
        let options = match next {
            Next::Quit => return Ok(()),
            Next::SameOptions => Some(old.game.options().clone()),
            Next::NewOptions => setup::ask(pc, palette, &old.game.options().rivals(), None)?,
        };
        // Backing out of the questions or the map returns to the old game.
        if let Some(options) = options
            && let Some(game) = map::choose(pc, palette, options, old.next_seed, None)?
        {
            session.restart(pc, game)?;
        }
    }
}

/// A game that is loaded, resumed or new; `None` if the players back out.
fn first_game(
    pc: &mut Pc,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
) -> Result<Option<Session>> {
    let mut journal = pc.journal::<Campaign>(None);
    if let Some((campaign, file)) = loaded {
        let mut session = Session::resume(pc, campaign, journal, switches.features)?;
        session.last_saved = Some(file);
        return Ok(Some(session));
    }
    let palette = Palette::new(switches.features.colour);
    banner::draw(&mut pc.screen, palette);
    let (unfinished, fault) = journal.take::<Campaign>();
    if let Some(fault) = &fault {
        pc.alert(&format!("{fault}\n"))?;
    }
    if let Some(campaign) = unfinished {
        let ask = |game: &str| ui::ask_yes_no(pc, &format!("Resume {game} (Y/N)? "));
        match ui::offer_to_resume(&mut journal, campaign, ask)? {
            Offer::Accepted(campaign) => {
                return Session::resume(pc, campaign, journal, switches.features).map(Some);
            }
            Offer::SetAside(news) => pc.alert(&format!("{news}\n"))?,
            Offer::Postponed => {}
        }
    }
    banner::wait(pc)?;
    // The banner passes by itself, so the first question tells of the fault again.
    let mut warning = fault.as_deref().and_then(|fault| fault.lines().next()).map(Message::fault);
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
        if let Some(new_game) = map::choose(pc, palette, options.clone(), seed, warning.take())? {
            return Session::begin(pc, new_game, journal, switches.features).map(Some);
        }
    }
}

/// Goes from screen to screen until the players leave this game.
fn play(pc: &mut Pc, session: &mut Session) -> Result<Next> {
    loop {
        let game = &session.campaign.game;
        let turn = game.turn().map(|seat| (seat, game.options().admirals[seat.0].control));
        match (&session.campaign.stage, turn) {
            (Stage::YearEnd(arrivals), _) => {
                events::show(pc, session.palette(), game, arrivals)?;
                session.go_to(pc, Stage::Orders)?;
            }
            _ if game.ending().is_some() => return endgame::show(pc, session),
            (Stage::Menu, _) => {
                if let Some(next) = menu::choose(pc, session)? {
                    return Ok(next);
                }
            }
            (Stage::Orders, Some((seat, Control::Person))) => entry::take_turn(pc, session, seat)?,
            (Stage::Orders, Some((_, Control::Rival(level)))) => session.play_rival(pc, level)?,
            (Stage::Orders, None) => session.end_year(pc)?,
        }
    }
}
