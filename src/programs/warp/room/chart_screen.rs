//! The war room's chart: the stars with what the seat knows of each, and the seat's fleets.

use std::cmp::Reverse;

use super::order_editor::{Input, OrderEditor, Step};
use super::prompt;
use super::seat_view::SeatView;

use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Screen};
use crate::programs::warp::palette::TEXT;
use crate::programs::warp::reports::date;
use crate::programs::warp::rules::{Drive, FleetView, SystemId};
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::chart::{self, Chart, Label};
use crate::programs::warp::widgets::panel::brief;
use crate::programs::warp::widgets::star_map::{Course, Star};

/// The most fleets that the chart shows, because more would hide the stars. The rest appear only in
/// the lists.
const MOST_FLEETS: usize = 30;
/// With more fleets than this, their dotted courses could not be told apart, and are left out.
const MOST_COURSES: usize = 16;
/// The stars within this many years of a chosen one get room for their labels before any others.
const NEIGHBOUR_YEARS: u32 = 2;

/// A fleet or a standing order, as the chart shows it.
struct RouteMarker {
    course: Course,
    /// The index of the cell that the fleet has reached along its course.
    reached: usize,
    size: String,
    to: SystemId,
    /// This marker's index among the orders that can be cancelled, or `None` if it cannot be
    /// cancelled.
    order: Option<usize>,
}

pub fn draw(
    screen: &mut Screen,
    seat_view: &SeatView,
    editor: &OrderEditor,
    buttons: &mut Buttons<Input>,
) {
    let (map, view) = (&seat_view.map, &seat_view.view);
    let (admiral, date) = (view.options.name(view.seat), date(view.year, view.last_year));
    chart::draw_frame(screen, map, &format!("Admiral {admiral}"), &date);
    if seat_view.drive == Drive::Eddie && seat_view.idle.is_none() {
        let left = COLUMNS - 2 - date.len() - prompt::EDDIE_SIGN.len();
        screen.put(1, left, Attribute::REVERSE, prompt::EDDIE_SIGN);
    }
    draw_galaxy(screen, seat_view, editor, buttons);
}

/// Draws the stars, their labels and the fleets. It also serves for a phone's narrow map.
pub fn draw_galaxy(
    screen: &mut Screen,
    seat_view: &SeatView,
    editor: &OrderEditor,
    buttons: &mut Buttons<Input>,
) {
    let (palette, map, view) = (seat_view.palette, &seat_view.map, &seat_view.view);
    let (source, destination) = editor.ends(seat_view);
    let picked = if let Step::Cancel(index) = editor.step { Some(index) } else { None };
    let markers = markers(seat_view, picked);
    for marker in markers.iter().filter(|_| markers.len() <= MOST_COURSES) {
        // Only every other cell of a course gets a dot, so that the chart is not cluttered.
        for &cell in marker.course.cells[marker.reached..].iter().rev().skip(1).step_by(2) {
            map.mark(screen, cell, palette.fleet(view.seat), "·");
        }
    }
    if let Some(source) = source.filter(|_| picked.is_none()) {
        map.draw_reach(screen, source, seat_view.drive);
    }
    if let Some((from, to)) = source.zip(destination) {
        map.draw_route(screen, from, to);
    }
    let (chosen, losses) =
        (Vec::from_iter(destination.into_iter().chain(source)), seat_view.losses());
    let signs = |id| match (chosen.contains(&id), losses.contains(&id)) {
        (true, _) => Some(["[", "]"]),
        (false, is_lost) => is_lost.then_some(["!", "!"]),
    };
    let mut chart = Chart::with_stars(screen, map, signs);
    for star in by_importance(seat_view, &chosen) {
        let label = label(seat_view, star, chosen.contains(&star.id));
        if let Some(area) = chart.label(screen, star, &label) {
            buttons.add(screen, area, Input::System(star.id));
        }
    }
    // While an order is being made, a click near a fleet is meant for the nearest system.
    let may_cancel = matches!(editor.step, Step::From | Step::Cancel(_) | Step::Keep(..));
    for RouteMarker { course, reached, size, to, order } in &markers {
        let ink = match order {
            Some(_) if *order == picked => palette.field,
            Some(_) => palette.accent,
            None => palette.fleet(view.seat),
        };
        // A phone's map is too small for the destination's name.
        let goal = String::from_iter(map.is_chart().then(|| seat_view.name(*to)));
        let area = chart.fleet(screen, (course, *reached), ink, [size, &goal]);
        if let Some((area, index)) = area.zip(*order).filter(|_| may_cancel) {
            buttons.add(screen, area, Input::Order(index));
        }
    }
    map.add_buttons(screen);
}

/// The stars in the order in which they get room for a label: the `chosen` ones, their neighbours,
/// and then the rest by how near they are to the seat's own. The order of the rest does not depend
/// on what is chosen, so their labels stay where they are.
fn by_importance<'a>(seat_view: &'a SeatView, chosen: &[SystemId]) -> Vec<&'a Star> {
    let stars = &seat_view.map.stars;
    let nearest = |star: &Star, is_centre: &dyn Fn(&Star) -> bool| {
        let centres = stars.iter().filter(|it| is_centre(it));
        centres.map(|it| it.place.years_to(star.place, Drive::Normal)).min().unwrap_or(u32::MAX)
    };
    let mut order = Vec::from_iter(stars);
    order.sort_by_cached_key(|star| {
        let to_chosen = nearest(star, &|it| chosen.contains(&it.id)).min(NEIGHBOUR_YEARS + 1);
        (to_chosen, nearest(star, &|it| it.owner == Some(seat_view.view.seat)))
    });
    order
}

/// Returns the label for a star, with the ships and production that the player knows of. A question
/// mark ends figures that are guessed.
fn label(seat_view: &SeatView, star: &Star, is_chosen: bool) -> Label {
    let (palette, view, estimate) =
        (seat_view.palette, &seat_view.view, &seat_view.estimates[star.id.0]);
    if let Some(held) = view.systems[star.id.0].held {
        let ships = if view.holds(star.id) { view.ships_left(star.id) } else { held.ships };
        let ink = palette.owner_seen_by(star.owner, Some(view.seat));
        return Label::of(ink, ships, &held.production.to_string(), "", is_chosen);
    } else if !estimate.seen {
        let wordings = Vec::from_iter(seat_view.map.is_chart().then(|| "?".into()));
        return Label { ink: palette.faint, wordings, is_chosen };
    }
    let (garrisons, growth) = (estimate.garrisons(view.year), estimate.growth());
    // If the computer's systems do not build ships in this game, their garrisons never grow, so
    // battles reveal nothing of their production.
    let production =
        view.options.rebuilding.then(|| growth.start().midpoint(*growth.end()).to_string());
    Label::of(TEXT, garrisons[garrisons.len() / 2], &production.unwrap_or_default(), "?", is_chosen)
}

/// The seat's fleets and standing orders, in the order in which they get room: the one that is
/// `picked`, this turn's from the latest, the standing orders, and then the largest under way.
fn markers(seat_view: &SeatView, picked: Option<usize>) -> Vec<RouteMarker> {
    let (map, view) = (&seat_view.map, &seat_view.view);
    let of_fleet = |fleet: &FleetView, order| {
        let course = map.course(fleet.from, fleet.to)?;
        let eddie = if fleet.drive == Drive::Eddie { "»" } else { "" };
        let (reached, size) = (course.reached(fleet, view.year), brief(fleet.ships) + eddie);
        Some(RouteMarker { course, reached, size, to: fleet.to, order })
    };
    let of_order = |index: usize| match view.orders.get(index) {
        Some(fleet) => of_fleet(fleet, Some(index)),
        None => {
            let order = view.standing_orders.get(index - view.orders.len())?;
            let size =
                if order.keep == 0 { "all".into() } else { format!("all-{}", brief(order.keep)) };
            let course = map.course(order.from, order.to)?;
            Some(RouteMarker { course, reached: 0, size, to: order.to, order: Some(index) })
        }
    };
    let others = (0..view.orders.len()).rev().chain(view.orders.len()..seat_view.routes().count());
    let orders = picked.into_iter().chain(others.filter(|&index| Some(index) != picked));
    // The fleets of a standing order come last, as there is a new one every year.
    let is_routine = |fleet: &FleetView| {
        view.standing_orders.iter().any(|it| (it.from, it.to) == (fleet.from, fleet.to))
    };
    let mut under_way = Vec::from_iter(view.fleets.iter().filter(|fleet| fleet.sent < view.year));
    under_way.sort_by_key(|fleet| (is_routine(fleet), Reverse(fleet.ships)));
    let under_way = under_way.into_iter().filter_map(|fleet| of_fleet(fleet, None));
    orders.filter_map(of_order).chain(under_way).take(MOST_FLEETS).collect()
}
