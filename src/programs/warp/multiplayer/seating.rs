//! What the host can do about the seats.

use super::screens::seats::{Seats, time_limit};
use super::table::Occupant;
use crate::pc::{Event, Key, Pc, Result};
use crate::programs::warp::campaign::{Campaign, Stage};
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;
use crate::ui::Message;
use crate::ui::lobby::{GameHost, RosterAction};

/// The limits on a year that T goes through.
const MINUTES: [u32; 7] = [1, 2, 5, 10, 30, 60, 24 * 60];

/// What is left for the war to do.
pub enum Outcome {
    Stay,
    Leave,
    RestartClock,
    Pass(Seat),
    /// The seat has changed hands, so any half-made order must go.
    ClearDesk(Seat),
}

/// Brings the table into line with who is invited, makes room for newcomers, and stores that.
pub fn follow_invitation(pc: &mut Pc, session: &mut Session, host: &mut GameHost) -> Result<()> {
    let Campaign { game, table: Some(table), .. } = &mut session.campaign else { return Ok(()) };
    for guest in table.seat_guests(game, &host.invitation) {
        host.remove(guest, false);
    }
    table.invitation.clone_from(&host.invitation);
    let open =
        Vec::from_iter(table.open_seats(game).iter().map(|&it| game.options().name(Some(it))));
    host.capacity = host.invitation.guests.len() + open.len();
    host.seats = open.iter().map(|&name| name.into()).collect();
    host.advice = match open[..] {
        [only] => format!("You will be Admiral {only}."),
        _ => format!("Give the name of one of these free admirals: {}.", open.join(", ")),
    };
    session.store(pc)
}

/// Acts on a key or a click at the page of seats.
pub fn obey(
    pc: &mut Pc,
    session: &mut Session,
    host: &mut GameHost,
    seats: &mut Seats,
    event: Event,
) -> Result<Outcome> {
    seats.answer = None;
    let Campaign { game, table: Some(table), stage, .. } = &mut session.campaign else {
        return Ok(Outcome::Leave);
    };
    let (row, command) = match seats.roster.handle(event, host) {
        None => return Ok(Outcome::Stay),
        Some(RosterAction::Key(Key::ESC | Key::F1 | Key::ENTER)) => return Ok(Outcome::Leave),
        Some(RosterAction::Key(key)) => (seats.roster.chosen, key),
        Some(RosterAction::Remove(row)) => (row, Key::DEL),
    };
    let Some(seat) = game.people().nth(row) else { return Ok(Outcome::Stay) };
    let (name, is_awaited) = (game.options().name(Some(seat)), table.awaited(game).contains(&seat));
    let is_last_person = game.people().all(|it| it == seat || table.chairs[it.0].has_stand_in);
    let (host_has_seat, chair) =
        (table.seat_of(Occupant::Host).is_some(), &mut table.chairs[seat.0]);
    let mut outcome = Outcome::ClearDesk(seat);
    let answer = match (command.letter(), chair.holder) {
        (Some('M'), _) => {
            *stage = Stage::Menu;
            return session.store(pc).map(|()| Outcome::Leave);
        }
        (Some('T'), _) => {
            table.minutes = MINUTES.into_iter().find(|&minutes| Some(minutes) > table.minutes);
            outcome = Outcome::RestartClock;
            Ok(format!("There is now {}. T goes on to the next choice.", time_limit(table.minutes)))
        }
        (Some('P'), _) if is_awaited => {
            outcome = Outcome::Pass(seat);
            Ok(format!("You passed for {name}. Any orders that were given will go out."))
        }
        (Some('P'), _) => Err(format!("{name} is not awaited.")),
        (Some('R'), _) => {
            chair.has_stand_in ^= true;
            Ok(match chair.has_stand_in {
                true if is_last_person => "Rivals now have every seat. So that you can follow the \
                                           war, each year waits for P, or for T's time."
                    .into(),
                true => format!("A rival plays for {name}, until you press R again."),
                false => format!("{name}'s seat is given back."),
            })
        }
        (Some('O'), Occupant::Guest(token)) if host.is_present(token) => {
            Err(format!("{name}'s guest is still here. Del removes a guest."))
        }
        (Some('O'), holder) => {
            if let Occupant::Guest(token) = holder {
                host.remove(token, false);
            }
            chair.holder = Occupant::Open;
            Ok(format!("The next newcomer to open the link can be {name}."))
        }
        (Some('H'), Occupant::Host) => {
            chair.holder = Occupant::Closed;
            Ok(format!("You have left {name}'s seat. R gives it to a rival, and O to a newcomer."))
        }
        (Some('H'), Occupant::Guest(_)) => Err(format!("A guest has {name}'s seat.")),
        (Some('H'), _) if host_has_seat => Err("You have a seat already.".into()),
        (Some('H'), _) => {
            chair.holder = Occupant::Host;
            Ok(format!("You are Admiral {name}."))
        }
        (_, Occupant::Guest(token)) if command == Key::DEL => {
            host.remove(token, true);
            Ok(format!(
                "{name}'s guest is removed. R gives the seat to a rival, and O to a newcomer."
            ))
        }
        _ if command == Key::DEL => Err(format!("No guest has {name}'s seat.")),
        _ => return Ok(Outcome::Stay),
    };
    if answer.is_err() {
        outcome = Outcome::Stay;
    }
    seats.answer = Some(answer.map_or_else(Message::Fault, Message::Done));
    follow_invitation(pc, session, host).map(|()| outcome)
}
