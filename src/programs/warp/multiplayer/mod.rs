//! `WARP /G`: from the lobby, through each war, to the next. `lobby` sets one up, `war` serves
//! everybody during it, and `seating` is what the host can do about the seats.

mod lobby;
pub mod screens;
mod seating;
pub mod table;
mod war;

use super::campaign::{Campaign, NewGame, Stage};
use super::classic::menu;
use super::ending;
use super::files::saved_game::SavedFile;
use super::rules::Game;
use super::session::{Next, Session};
use super::start::{self, Found};
use super::switches::Switches;
use crate::pc::{Pc, Result};
use crate::ui::lobby::GameHost;
use lobby::{Lobby, at_table, set_up};
use table::{Occupant, Table};
use war::War;

/// Plays wars until the host quits. The `session` is left for the caller to close.
pub fn host(
    pc: &mut Pc,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
    session: &mut Option<Session>,
) -> Result<()> {
    let door = pc.server()?;
    let open = |earlier| GameHost::open(door, "WARP ATTACK", earlier);
    // These wars are kept apart from the others, which can be resumed with no door.
    let mut journal = pc.journal::<Campaign>(Some("GUESTS"));
    let (mut host, session) = match start::old_game(pc, switches, loaded, &mut journal)? {
        Found::Game(mut old) => {
            let Campaign { game, table, .. } = &mut old.0;
            let host = open(table.as_ref().map(|table| table.invitation.clone()))?;
            table.get_or_insert_with(|| with_open_seats(game, &host));
            (host, session.insert(start::resume(pc, switches, *old, journal)?))
        }
        Found::Nothing(warning) => {
            let mut lobby_journal = pc.journal::<Lobby>(None);
            let mut host = open(lobby::offer_resume(pc, &mut lobby_journal)?)?;
            let keep = |pc: &mut Pc, host: &GameHost| {
                pc.checkpoint(&mut lobby_journal, &Lobby(host.invitation.clone()));
            };
            let (features, rivals) = (switches.features, &switches.rivals);
            let new = set_up(pc, &mut host, features, None, rivals, warning, keep)?;
            let begun = new.map(|campaign| Session::begin(pc, campaign, journal)).transpose()?;
            lobby_journal.clear();
            let Some(begun) = begun else {
                host.end();
                return Ok(());
            };
            (host, session.insert(begun))
        }
    };
    play_wars(pc, session, &mut host)?;
    host.end();
    Ok(())
}

/// The table for a war that began at one keyboard.
fn with_open_seats(game: &Game, host: &GameHost) -> Table {
    let holder =
        |seat| if game.options().is_person(seat) { Occupant::Open } else { Occupant::Closed };
    Table::new(host.invitation.clone(), game.options().seats().map(holder))
}

fn play_wars(pc: &mut Pc, session: &mut Session, host: &mut GameHost) -> Result<()> {
    // This counts on through every war, so that no two years are the same scene.
    let mut scene = 1;
    loop {
        session.adapter_has_colour = pc.has_colour();
        let old = &session.campaign;
        let next = if old.stage == Stage::Menu && old.game.ending().is_none() {
            host.pause_with("One moment", "The host is at the main menu. Your orders are kept.");
            menu::choose(pc, session)?
        } else {
            War::new(pc, session, host, &mut scene)?.run(pc)?;
            let is_over = session.campaign.game.ending().is_some();
            if is_over { Some(ending::closing::show(pc, session)?) } else { None }
        };
        let old = &session.campaign;
        let (options, table) = (old.game.options(), old.table.as_ref().map(Table::cleared));
        let new = match next {
            None => None,
            Some(Next::Quit) => return Ok(()),
            Some(Next::Rematch) => Some(at_table(old.rematch(), old.features, table)),
            Some(Next::SameOptions) => Some(at_table(
                NewGame::offers(options.clone(), old.next_seed)(),
                old.features,
                table,
            )),
            Some(Next::NewOptions) => {
                let rivals = options.rivals();
                set_up(pc, host, old.features, Some(options), &rivals, None, |_, _| {})?
            }
        };
        if let Some(new) = new {
            session.restart(pc, new)?;
        }
    }
}
