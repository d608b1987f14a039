//! The host's commands on the page of seats, such as passing for a player or removing a guest.

use super::seats_page::{SeatsPage, time_limit};
use super::table::Occupant;
use crate::pc::{Event, Key, Pc, Result};
use crate::programs::warp::campaign::{Campaign, CurrentScreen};
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;
use crate::ui::Message;
use crate::ui::lobby::{GameHost, RosterAction};

/// The time limits for a year, in minutes, that the T key steps through.
const MINUTES: [u32; 7] = [1, 2, 5, 10, 30, 60, 24 * 60];

/// What the war's loop must do after one of the host's commands.
pub enum AfterCommand {
    Stay,
    Leave,
    RestartClock,
    Pass(Seat),
    /// The seat has a different player now, so its screen must be reset to discard any half-typed
    /// order.
    ResetScreen(Seat),
}

/// Updates the seats after a guest has joined or left, tells the lobby which seats are open, and
/// stores the result.
pub fn follow_invitation(pc: &mut Pc, session: &mut Session, host: &mut GameHost) -> Result<()> {
    let Campaign { game, table: Some(table), .. } = &mut session.campaign else { return Ok(()) };
    for guest in table.seat_guests(game, &host.invitation) {
        host.unseat(guest);
    }
    table.invitation.clone_from(&host.invitation);
    let open = Vec::from_iter(table.open_seats(game).iter().map(|&it| game.options().name(it)));
    host.capacity = host.invitation.guests.len() + open.len();
    host.has_begun = true;
    host.seats = open.iter().map(|&name| name.into()).collect();
    host.advice = match open[..] {
        [only] => format!("You will be Admiral {only}."),
        _ => format!("Give the name of one of these free admirals: {}.", open.join(", ")),
    };
    session.store(pc)
}

/// Acts on a key or a click at the page of seats.
pub fn handle(
    pc: &mut Pc,
    session: &mut Session,
    host: &mut GameHost,
    seats: &mut SeatsPage,
    event: Event,
) -> Result<AfterCommand> {
    seats.answer = None;
    let Campaign { game, table: Some(table), stage, .. } = &mut session.campaign else {
        return Ok(AfterCommand::Leave);
    };
    let (row, command) = match seats.roster.handle(event, host) {
        None => return Ok(AfterCommand::Stay),
        Some(RosterAction::Key(Key::ESC | Key::F1 | Key::ENTER)) => return Ok(AfterCommand::Leave),
        Some(RosterAction::Key(key)) => (seats.roster.chosen, key),
        Some(RosterAction::Remove(row)) => (row, Key::DEL),
    };
    let Some(seat) = game.people().nth(row) else { return Ok(AfterCommand::Stay) };
    let (name, is_awaited) = (game.options().name(seat), table.awaited(game).contains(&seat));
    let is_last_person = game.people().all(|it| it == seat || table.seats[it.0].is_on_autopilot);
    let (host_has_seat, seat_plan) =
        (table.seat_of(Occupant::Host).is_some(), &mut table.seats[seat.0]);
    let mut outcome = AfterCommand::ResetScreen(seat);
    let answer = match (command.letter(), seat_plan.occupant) {
        (Some('M'), _) => {
            *stage = CurrentScreen::Menu;
            return session.store(pc).map(|()| AfterCommand::Leave);
        }
        (Some('T'), _) => {
            table.minutes = MINUTES.into_iter().find(|&minutes| Some(minutes) > table.minutes);
            outcome = AfterCommand::RestartClock;
            Ok(format!("There is now {}. T goes on to the next choice.", time_limit(table.minutes)))
        }
        (Some('P'), _) if is_awaited => {
            outcome = AfterCommand::Pass(seat);
            Ok(format!("You passed for {name}. Any orders that were given will go out."))
        }
        (Some('P'), _) => Err(format!("{name} is not awaited.")),
        (Some('R'), _) => {
            seat_plan.is_on_autopilot ^= true;
            Ok(match seat_plan.is_on_autopilot {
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
        (Some('O'), occupant) => {
            if let Occupant::Guest(token) = occupant {
                host.unseat(token);
            }
            seat_plan.occupant = Occupant::Open;
            Ok(format!("The next newcomer to open the link can be {name}."))
        }
        (Some('H'), Occupant::Host) => {
            seat_plan.occupant = Occupant::Closed;
            Ok(format!("You have left {name}'s seat. R gives it to a rival, and O to a newcomer."))
        }
        (Some('H'), Occupant::Guest(_)) => Err(format!("A guest has {name}'s seat.")),
        (Some('H'), _) if host_has_seat => Err("You have a seat already.".into()),
        (Some('H'), _) => {
            seat_plan.occupant = Occupant::Host;
            Ok(format!("You are Admiral {name}."))
        }
        (_, Occupant::Guest(token)) if command == Key::DEL => {
            host.remove(token)?;
            Ok(format!(
                "{name}'s guest is removed, and the link is new. R gives the seat to a rival, and O to a newcomer."
            ))
        }
        _ if command == Key::DEL => Err(format!("No guest has {name}'s seat.")),
        _ => return Ok(AfterCommand::Stay),
    };
    if answer.is_err() {
        outcome = AfterCommand::Stay;
    }
    seats.answer = Some(answer.map_or_else(Message::Fault, Message::Done));
    follow_invitation(pc, session, host).map(|()| outcome)
}
