//! `WARP /G`: from the lobby, through each war, to the next. `war` serves everybody during one, and
//! `seating` is what the host can do about the seats.

mod seating;
mod war;

use super::campaign::{Campaign, NewGame, Stage};
use super::palette::Palette;
use super::rules::{Game, Level, MOST_SEATS, Options, Seat};
use super::saved::SavedFile;
use super::screens::room::form;
use super::screens::room::form_fields::{Answers, Field, Sitter};
use super::screens::{ending, menu};
use super::session::{Next, Session};
use super::start::{self, Found};
use super::switches::{Features, Switches};
use super::table::{Holder, Table};
use crate::pc::{Pc, Result};
use crate::ui::Message;
use crate::ui::guests::{Reception, lobby};
use war::War;

/// Plays wars until the host quits. The `session` is left for the caller to close.
pub fn host(
    pc: &mut Pc,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
    session: &mut Option<Session>,
) -> Result<()> {
    let door = pc.door()?;
    let open = |earlier| Reception::open(door, "WARP ATTACK", earlier);
    // These wars are kept apart from the others, which can be resumed with no door.
    let mut journal = pc.journal::<Campaign>(Some("GUESTS"));
    let (mut reception, session) = match start::old_game(pc, switches, loaded, &mut journal)? {
        Found::Game(mut old) => {
            let Campaign { game, table, .. } = &mut old.0;
            let reception = open(table.as_ref().map(|table| table.invitation.clone()))?;
            table.get_or_insert_with(|| with_open_seats(game, &reception));
            (reception, session.insert(start::resume(pc, switches, *old, journal)?))
        }
        Found::Nothing(warning) => {
            let mut reception = open(None)?;
            let new =
                set_up(pc, &mut reception, switches.features, None, &switches.rivals, warning)?;
            let Some(campaign) = new else {
                reception.end();
                return Ok(());
            };
            (reception, session.insert(Session::begin(pc, campaign, journal)?))
        }
    };
    play_wars(pc, session, &mut reception)?;
    reception.end();
    Ok(())
}

/// The table for a war that began at one keyboard.
fn with_open_seats(game: &Game, reception: &Reception) -> Table {
    let holder = |seat| if game.options().is_person(seat) { Holder::Open } else { Holder::Closed };
    Table::new(reception.invitation.clone(), game.options().seats().map(holder))
}

/// The lobby, and then the form, from which Esc goes back; `None` if the host leaves the lobby.
fn set_up(
    pc: &mut Pc,
    reception: &mut Reception,
    features: Features,
    last: Option<&Options>,
    rivals: &[Level],
    mut warning: Option<Message>,
) -> Result<Option<Campaign>> {
    let (palette, galaxy) = (Palette::for_screen(pc, true), form::this_weeks_galaxy(pc));
    reception.capacity = MOST_SEATS;
    reception.advice = "Its first four letters will be your admiral's.".into();
    while lobby(pc, &palette.theme, reception, |_, _| {})? {
        reception.pause_with("One moment", "The host is setting up the war.");
        let guests = &reception.invitation.guests;
        let names = Vec::from_iter(guests.iter().map(|guest| guest.name.as_str()));
        let answers = last.map_or(Answers::usual(&[], galaxy), |it| Answers::of(it, galaxy));
        let mut answers = answers.with_guests(&names, rivals);
        let Some(new) = form::edit(pc, palette, &mut answers, warning.take())? else { continue };
        let holder = |field| {
            let seat = Seat(answers.seat_of(field)?);
            Some(match answers.sitter(field)? {
                _ if !new.game.options().is_person(seat) => Holder::Closed,
                Sitter::Host => Holder::Host,
                Sitter::Guest(index) => Holder::Guest(guests[index].token),
                Sitter::Other => Holder::Open,
            })
        };
        let table =
            Table::new(reception.invitation.clone(), Field::all().into_iter().filter_map(holder));
        return Ok(Some(at_table(new, features, Some(table))));
    }
    Ok(None)
}

fn at_table(new: NewGame, features: Features, table: Option<Table>) -> Campaign {
    let mut campaign = Campaign::new(new, features);
    campaign.table = table;
    campaign
}

fn play_wars(pc: &mut Pc, session: &mut Session, reception: &mut Reception) -> Result<()> {
    // This counts on through every war, so that no two years are the same scene.
    let mut scene = 1;
    loop {
        session.adapter_has_colour = pc.has_colour();
        let old = &session.campaign;
        let next = if old.stage == Stage::Menu && old.game.ending().is_none() {
            reception
                .pause_with("One moment", "The host is at the main menu. Your orders are kept.");
            menu::choose(pc, session)?
        } else {
            War::new(pc, session, reception, &mut scene)?.run(pc)?;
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
                set_up(pc, reception, old.features, Some(options), &options.rivals(), None)?
            }
        };
        if let Some(new) = new {
            session.restart(pc, new)?;
        }
    }
}
