//! One person's turn in the war room, at the machine's own screen.

use jiff::SignedDuration;

use super::curtain;
use super::state::{Request, Room};
use crate::pc::{Pc, Result};
use crate::programs::warp::common::commands;
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;

/// A player who pauses for this long is taken to have read the screen.
pub const READING_TIME: SignedDuration = SignedDuration::from_secs(1);

pub const CALENDAR_FULL: &str = "The calendar is full at 500 fleets, so these ships stay in port.";

/// Lasts until the player passes, or leaves the war room.
pub fn take(pc: &mut Pc, session: &mut Session, seat: Seat) -> Result<()> {
    if session.campaign.game.people().count() > 1 && !curtain::wait(pc, session, seat)? {
        return Ok(());
    }
    let mut room = Room::new(session.palette(), &session.campaign.game, seat);
    let carried_over = session.unseen_refusals[seat.0].take();
    room.desk.refusal.clone_from(&carried_over);
    while session.campaign.is_turn_of(seat) && session.campaign.features.war_room {
        let (game, drive) = (&session.campaign.game, session.campaign.drive());
        room.message = room.message.or(session.warning.take());
        room.draw(&mut pc.screen, game, drive);
        let shown_at = pc.clock.now();
        let event = session.early_event.take().map_or_else(|| pc.read_event(), Ok)?;
        if pc.clock.now().duration_since(shown_at) >= READING_TIME {
            room.desk.note_pause();
        }
        match room.handle(event, game, drive) {
            Some(Request::Command(key)) => room.message = commands::obey(pc, session, seat, key)?,
            Some(Request::Act(action)) => {
                // The desk has checked everything but the room in the calendar.
                let refusal = session.act(pc, action)?;
                if refusal.is_some() {
                    room.desk.refuse(CALENDAR_FULL.into());
                }
            }
            None => {}
        }
    }
    let unseen = room.desk.unseen_refusal().filter(|&it| Some(it) != carried_over.as_ref());
    session.unseen_refusals[seat.0] = unseen.cloned();
    Ok(())
}
