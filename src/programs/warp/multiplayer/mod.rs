//! `WARP /G`: hosting a war for guests, who play from their own phones or computers.
//!
//! `lobby` sets a war up, and `table` stores who has each seat and what they have planned. `war` is
//! the loop that serves everybody: it draws a `seat_screen` for each player and passes on their
//! keys. The host manages the seats on the `seats_page`, through `host_commands`.

mod host_commands;
mod lobby;
pub mod public_screens;
pub mod seat_screen;
mod seats_page;
pub mod table;
mod war;

use std::rc::Rc;

use super::campaign::{Campaign, CurrentScreen};
use super::common::menu;
use super::ending;
use super::files::saved_game::SavedFile;
use super::palette::Palette;
use super::room::form::{self, answers::Answers};
use super::rules::Game;
use super::session::{AfterGame, Session};
use super::start::{self, EarlierGame, Exit, PlayMode};
use super::switches::Switches;
use crate::pc::remote::{GuestServer, PromptId};
use crate::pc::{Error, Pc, Result};
use crate::ui::lobby::{GameHost, ask_for_server};
pub use lobby::Lobby;
use lobby::set_up;
use table::{Occupant, SeatTable};
use war::WarLoop;

/// The server for this run's guests, or `None` if everybody plays at this keyboard. A saved war
/// that `had_guests` goes on with them if it can, even without `/G`.
pub fn server(
    pc: &mut Pc,
    switches: &Switches,
    had_guests: bool,
) -> Result<Option<Rc<dyn GuestServer>>> {
    if !switches.guests && !had_guests {
        return Ok(None);
    }
    let palette = Palette::for_screen(pc, true);
    match ask_for_server(pc, &palette.theme) {
        Err(Error::Message(_)) if !switches.guests => Ok(None),
        server => server.map(Some),
    }
}

/// Plays wars until the host quits. The `session` is left for the caller to close.
pub fn host(
    pc: &mut Pc,
    server: Rc<dyn GuestServer>,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
    session: &mut Option<Session>,
) -> Result<Exit> {
    let open = |earlier| GameHost::open(server, "WARP ATTACK", earlier);
    // Wars with guests have recovery files of their own, so that plain `WARP` does not offer to
    // resume them.
    let mut journal = pc.journal::<Campaign>(Some("GUESTS"));
    let (host, session) = match start::old_game(pc, switches, loaded, &mut journal)? {
        EarlierGame::Game(mut old) => {
            let Campaign { game, table, .. } = &mut old.0;
            let host = open(table.as_ref().map(|table| table.invitation.clone()))?;
            table.get_or_insert_with(|| with_open_seats(game, &host));
            (host, session.insert(start::resume(pc, switches, *old, journal)?))
        }
        EarlierGame::Nothing(warning) => {
            let mut lobby_journal = pc.journal::<Lobby>(None);
            let mut host = open(lobby::offer_resume(pc, &mut lobby_journal)?)?;
            let keep = |pc: &mut Pc, host: &GameHost| {
                pc.checkpoint(&mut lobby_journal, &Lobby(host.invitation.clone()));
            };
            let (features, rivals) = (switches.features, &switches.rivals);
            let galaxy = switches.galaxy.unwrap_or_else(|| form::this_weeks_galaxy(pc));
            let answers = &Answers::usual(&[], galaxy);
            let new = set_up(pc, &mut host, features, answers, rivals, warning, keep)?;
            let begun = new.map(|campaign| Session::begin(pc, campaign, journal)).transpose()?;
            lobby_journal.clear();
            let Some(begun) = begun else {
                host.end();
                return Ok(Exit::Finished);
            };
            (host, session.insert(begun))
        }
    };
    let mut players = WithGuests { host, prompt: 1 };
    let exit = start::play_wars(pc, session, &mut players)?;
    if exit == Exit::Finished {
        players.host.end();
    }
    Ok(exit)
}

/// Makes the record of seats and plans for a war that began at one keyboard, so that guests can
/// join it. They may take any person's seat.
fn with_open_seats(game: &Game, host: &GameHost) -> SeatTable {
    let occupant =
        |seat| if game.options().is_person(seat) { Occupant::Open } else { Occupant::Closed };
    SeatTable::new(host.invitation.clone(), game.options().seats().map(occupant))
}

/// A war that this machine hosts for guests.
struct WithGuests {
    host: GameHost,
    /// The current prompt ID. It keeps counting from one war to the next, so that a key which
    /// arrives late is never applied to a later year.
    prompt: PromptId,
}

impl PlayMode for WithGuests {
    fn play(&mut self, pc: &mut Pc, session: &mut Session) -> Result<AfterGame> {
        session.is_hosting = true;
        loop {
            session.adapter_has_colour = pc.has_colour();
            if session.campaign.stage == CurrentScreen::Menu
                && session.campaign.game.ending().is_none()
            {
                self.host.pause_with(
                    "One moment",
                    "The host is at the main menu. Your orders are kept.",
                );
                if let Some(choice) = menu::choose(pc, session)? {
                    return Ok(choice);
                }
            } else {
                WarLoop::new(pc, session, &mut self.host, &mut self.prompt)?.run(pc)?;
                if session.campaign.game.ending().is_some() {
                    return ending::closing::show(pc, session);
                }
            }
        }
    }

    fn ask_options(&mut self, pc: &mut Pc, old: &Campaign) -> Result<Option<Campaign>> {
        let options = old.game.options();
        let answers = &Answers::of(options, form::this_weeks_galaxy(pc));
        set_up(pc, &mut self.host, old.features, answers, &options.rivals(), None, |_, _| {})
    }
}
