//! What the war room says of one system, and of a voyage to it.

use super::order_editor::{OrderEditor, Step};
use super::seat_view::SeatView;
use crate::pc::text::counted;
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::rules::{Drive, Ships, StandingOrder, SystemId};
use crate::programs::warp::widgets::panel::ColouredLine;

/// Returns lines of text that say who holds a system, with how many ships, and which of the
/// player's fleets are bound for it.
pub fn describe(seat_view: &SeatView, id: SystemId) -> Vec<ColouredLine> {
    let (palette, system) = (seat_view.palette, &seat_view.view.systems[id.0]);
    let estimate = &seat_view.estimates[id.0];
    let growth = match estimate.growth().into_inner() {
        (_, 0) => String::new(),
        (least, most) if least == most => format!(", +{most} a year"),
        (least, most) => format!(", +{least}-{most} a year"),
    };
    let facts = match (system.held, estimate.last_seen()) {
        (Some(held), _) if seat_view.view.ships_left(id) < held.ships => {
            format!("has {} left, +{} a year", seat_view.view.ships_left(id), held.production)
        }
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

/// Returns lines of text on the voyage and the odds of the order that is being entered, once its
/// source and destination are chosen.
pub fn forecast(seat_view: &SeatView, editor: &OrderEditor) -> Vec<ColouredLine> {
    let (view, mut lines) = (&seat_view.view, Vec::new());
    let (Some(from), Some(to)) = editor.ends(seat_view) else { return lines };
    if from == to || !view.holds(from) {
        return lines;
    }
    let ships = match editor.step {
        Step::Keep(..) => view.ships_left(from).saturating_sub(editor.ships.unwrap_or(0)),
        _ => editor.ships.unwrap_or(view.ships_left(from)),
    };
    let (palette, arrival) = (seat_view.palette, seat_view.arrival(from, to));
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

/// The message for F4: the distance between two systems, and how long the voyage takes.
pub fn measurement(from: SystemId, to: SystemId, seat_view: &SeatView) -> String {
    let (Some(here), Some(there)) = (seat_view.map.place(from), seat_view.map.place(to)) else {
        return "Only its owner can measure the way to the Black Hole.".into();
    };
    let years = here.years_to(there, Drive::Normal);
    let [normal, eddie] =
        [years, Drive::Eddie.years(years)].map(|it| seat_view.view.year.arrival_after(it));
    let (route, distance, time) =
        (seat_view.route(from, to), here.distance(there), counted(years, "year"));
    format!(
        "{route}: {distance:.1} light-years, {time}.\nLands in year {normal}; by Eddie, {eddie}."
    )
}

/// Returns the message that tells the player what a standing order will do each year.
pub fn standing_order(seat_view: &SeatView, order: StandingOrder) -> String {
    let [source, destination] = [order.from, order.to].map(|id| seat_view.name(id));
    match order.keep {
        0 => format!("Every year, what {source} has left will go to {destination}."),
        keep => format!("Every year, {source} will send all but {keep} to {destination}."),
    }
}
