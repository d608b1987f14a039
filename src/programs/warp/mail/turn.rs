//! Giving one year's orders by mail, in the same war room that a guest has.

use super::opening::{self, OpenedWar};
use super::war::MailWar;
use super::{files, friend, paste};
use crate::pc::{DosPath, Key, Pc, Result};
use crate::programs::warp::common::function_keys::handle_read_only;
use crate::programs::warp::multiplayer::public_screens::YearStatus;
use crate::programs::warp::multiplayer::seat_screen::SeatScreen;
use crate::programs::warp::multiplayer::table::PlanChange;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::room::RoomRequest;
use crate::programs::warp::switches::LastingSwitches;

/// Runs one year's turn in a war by mail, until the player ends it, presses F1 or pastes a letter.
/// Each order is stored before it is shown.
pub fn take(
    pc: &mut Pc,
    features: LastingSwitches,
    path: &DosPath,
    mut war: MailWar,
) -> Result<OpenedWar> {
    let Some(seat) = war.own_seat() else { return Ok(None) };
    let (palette, plan) = (Palette::for_screen(pc, true), (seat, &war.table.seats[seat.0]));
    let room =
        SeatScreen::new(palette, (&war.game, false), plan, war.prefers_chart, pc.clock.now());
    let mut room = room.by_mail();
    loop {
        let plan = &war.table.seats[seat.0];
        let status = YearStatus { awaited: war.awaited(), seconds: None };
        pc.screen = room.draw(plan, &status, false, pc.is_narrow()).screen;
        let event = pc.read_event()?;
        if let Some(text) = paste::read(pc, event, paste::AMONG_ORDERS)? {
            return opening::open_text(pc, &text);
        }
        let (now, random) = (pc.clock.now(), pc.system_random);
        let change = match room.handle(event, plan, now) {
            None => continue,
            Some(RoomRequest::Act(_)) if plan.last_action.is_some() => PlanChange::TakeBack(seat),
            Some(RoomRequest::Act(action)) => PlanChange::Act(seat, action),
            Some(RoomRequest::Command(Key::F1 | Key::ESC)) => return Ok(None),
            Some(RoomRequest::Command(key)) => {
                let answer = handle_read_only(pc, palette, features, room.game(), seat, key)?;
                answer.into_iter().for_each(|answer| room.tell(answer));
                continue;
            }
        };
        (war, ()) = files::modify_unless_changed(pc, path, &war, |war| {
            war.table.make(change);
            war.prefers_chart = room.prefers_chart();
            friend::update_reply(war, now, random)
        })?;
        if war.table.seats[seat.0].last_action.is_some() {
            return Ok(None);
        }
        // Taking the turn back withdraws the reply. No other change here affects a letter.
        if matches!(change, PlanChange::TakeBack(_)) {
            files::write_letters(pc, &war)?;
        }
    }
}
