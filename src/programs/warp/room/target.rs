//! What the war room says of one system, and of an attack on it.

use super::seat_view::SeatView;
use crate::pc::text::counted;
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::rules::{Ships, SystemId};
use crate::programs::warp::widgets::panel::Line;

/// Who holds a system, with how many ships, and which of the seat's fleets are bound for it.
pub fn describe(seat_view: &SeatView, id: SystemId) -> Vec<Line> {
    let (palette, system) = (seat_view.palette, &seat_view.view.systems[id.0]);
    let estimate = &seat_view.estimates[id.0];
    let growth = match estimate.growth().into_inner() {
        (_, 0) => String::new(),
        (least, most) if least == most => format!(", +{most} a year"),
        (least, most) => format!(", +{least}-{most} a year"),
    };
    let facts = match (system.held, estimate.last_seen()) {
        (Some(held), _) => {
            format!("has {}, +{} a year", counted(held.ships, "ship"), held.production)
        }
        (None, Some((ships, year))) => format!("had {ships} in yr {year}{growth}"),
        (None, None) => "has a garrison not yet seen".into(),
    };
    let owner = seat_view.view.options.name(system.owner());
    let mut lines = vec![vec![(palette.owner(system.owner()), format!("{owner} ")), (TEXT, facts)]];
    if let Some(first) = seat_view.bound_for(id).next() {
        let ships: Ships = seat_view.bound_for(id).map(|fleet| fleet.ships).sum();
        let when = first.arrives.map_or(String::new(), |year| format!(", due yr {year}"));
        lines.push(vec![(palette.accent, format!("You have {ships} on the way{when}"))]);
    }
    lines
}

/// The voyage, and the odds for a fleet of `ships`.
pub fn forecast(seat_view: &SeatView, from: SystemId, to: SystemId, ships: Ships) -> Vec<Line> {
    let (palette, arrival) = (seat_view.palette, seat_view.arrival(from, to));
    let mut lines = Vec::new();
    match (seat_view.map.place(from).zip(seat_view.map.place(to)), arrival) {
        (Some((here, there)), Some(year)) => {
            let time = counted(here.years_to(there, seat_view.drive), "year");
            let distance = format!("Distance {:.1}: ", here.distance(there));
            let landing = format!(", lands yr {year}");
            lines.push(vec![(TEXT, distance), (STRONG, time), (TEXT, landing)]);
        }
        _ => lines.push(vec![(TEXT, "Nobody knows how far the Black Hole is".into())]),
    }
    if seat_view.is_too_late(arrival) {
        lines.push(vec![(palette.trouble, "It would land after the war ends!".into())]);
    }
    if let Some(defenders) = seat_view.defenders(from, to) {
        // Nothing is certain in a battle, so the figure is not rounded up to 100%.
        let chance = defenders.chance(ships);
        let percent = if chance < 1.0 { (100.0 * chance).round().min(99.0) } else { 100.0 };
        let ink = match percent as u32 {
            80.. => palette.good,
            50.. => palette.accent,
            _ => palette.trouble,
        };
        let garrison = defenders.garrisons[defenders.garrisons.len() / 2];
        let guess = if defenders.is_guess { ", a guess" } else { "" };
        let against = format!(" against {garrison}{guess}");
        lines.push(vec![(ink, format!("{ships} win {percent}%")), (TEXT, against)]);
    }
    lines
}
