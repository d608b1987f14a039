//! One person's turn in the war room, at this machine's own keyboard.

use super::{Room, RoomRequest, handover};
use crate::pc::{Pc, Result};
use crate::programs::warp::common::function_keys;
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;

/// Runs one person's turn in the war room, until the player ends the turn or leaves the room.
pub fn take(pc: &mut Pc, session: &mut Session, seat: Seat) -> Result<()> {
    if session.campaign.game.people().count() > 1 && !handover::wait(pc, session, seat)? {
        return Ok(());
    }
    let mut room = Room::new(session.palette(), &session.campaign.game.view(seat), pc.clock.now());
    let carried_over = session.unseen_refusals[seat.0].take();
    room.editor.refusal.clone_from(&carried_over);
    room.prefers_chart = session.campaign.prefers_chart[seat.0];
    while session.campaign.is_turn_of(seat) && session.campaign.features.war_room {
        let (view, drive) = (session.campaign.game.view(seat), session.campaign.drive());
        room.message = room.message.or(session.warning.take());
        room.is_narrow = pc.is_narrow();
        room.draw(&mut pc.screen, view.clone(), drive);
        let event = session.early_event.take().map_or_else(|| pc.read_event(), Ok)?;
        match room.handle(event, pc.clock.now(), view, drive) {
            Some(RoomRequest::Command(key)) => {
                room.message = function_keys::handle(pc, session, seat, key)?
            }
            Some(RoomRequest::Act(action)) => {
                let refusal = session.act(pc, action)?;
                refusal.inspect(|_| room.refuse_for_full_calendar());
            }
            None => session.choose_look(pc, seat, room.prefers_chart)?,
        }
    }
    let unseen = room.editor.unseen_refusal().filter(|&it| Some(it) != carried_over.as_ref());
    session.unseen_refusals[seat.0] = unseen.cloned();
    Ok(())
}
