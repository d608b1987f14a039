//! The war room's lists: systems, orders, fleets, targets and garrisons.

use std::cmp::Reverse;

use super::order_editor::Input;
use super::seat_view::SeatView;
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::rules::{
    Drive, FleetView, Holding, Ships, StandingOrder, SystemId, Year,
};
use crate::programs::warp::widgets::lists::List;
use crate::programs::warp::widgets::panel::{ColouredLine, PANEL, brief};
use crate::ui;

/// A list of systems or orders with more entries than this is shown two to a row.
const MOST_IN_ONE_COLUMN: usize = 4;

/// Makes a click on each entry choose the system that the entry is about.
fn clicks(systems: impl IntoIterator<Item = SystemId>) -> Vec<Input> {
    systems.into_iter().map(Input::System).collect()
}

fn highlighted(seat_view: &SeatView, line: ColouredLine, is_chosen: bool) -> ColouredLine {
    let ink = |own| if is_chosen { seat_view.palette.field } else { own };
    line.into_iter().map(|(own, text)| (ink(own), text)).collect()
}

fn year_or_unknown(year: Option<Year>) -> String {
    year.map_or("?".into(), |year| year.to_string())
}

/// Builds the list of the player's systems, with each one's production, ships left and ships on the
/// way to it. Once a `source` is chosen, the years from there replace the production.
pub fn own<'a>(seat_view: &'a SeatView, source: Option<SystemId>) -> List<'a, Input> {
    let (palette, view) = (seat_view.palette, &seat_view.view);
    let (systems, _) = view.own_and_foreign();
    let is_roomy = systems.len() <= MOST_IN_ONE_COLUMN;
    let entry = move |&id: &SystemId| {
        let production = match source {
            Some(source) => seat_view.voyage(source, id),
            None => view.systems[id.0].held.map_or(0, |held| held.production).to_string(),
        };
        let left = view.ships_left(id);
        let due: Ships = seat_view.bound_for(id).map(|fleet| fleet.ships).sum();
        let years: Vec<_> = seat_view.bound_for(id).map(|fleet| fleet.arrives).collect();
        let due = match years.last() {
            None => String::new(),
            Some(_) if !is_roomy => format!(" +{}", brief(due)),
            Some(&last) => {
                let word = if years[0] == last { "in" } else { "by" };
                format!("  +{due} {word} yr {}", year_or_unknown(last))
            }
        };
        let (production, ships) = match is_roomy {
            true => (format!("{production:>9}"), format!("{left:>8}")),
            false => (format!("{production:>3}"), format!("{left:>7}")),
        };
        let ships_ink = if left > 0 { STRONG } else { palette.faint };
        let name = (palette.owner(view.seat), seat_view.name(id).into());
        let line = vec![name, (TEXT, production), (ships_ink, ships), (palette.good, due)];
        highlighted(seat_view, line, source == Some(id))
    };
    let first = if source.is_some() { "Years" } else { "Prod" };
    List {
        clicks: clicks(systems.clone()),
        legend: if is_roomy {
            format!("{first:8}Left  Due ")
        } else {
            format!("{first}, Left, Due ")
        },
        across: if is_roomy { 1 } else { 2 },
        chosen: systems.iter().position(|&id| Some(id) == source),
        ..List::of("Yours", systems.clone(), entry)
    }
}

/// Returns a list entry that describes a fleet. It fills a whole row or, if `narrow`, half of one.
fn fleet_line(seat_view: &SeatView, fleet: &FleetView, narrow: bool) -> ColouredLine {
    let (route, year) = (seat_view.route(fleet.from, fleet.to), year_or_unknown(fleet.arrives));
    let is_late = seat_view.is_too_late(fleet.arrives);
    let (ships, when, eddie) = match narrow {
        true => (format!("{:>5}", brief(fleet.ships)), format!(" yr {year}"), "»"),
        false if is_late => {
            (format!("{:>8}", fleet.ships), format!("  too late: {year}"), " Eddie")
        }
        false => (format!("{:>8}", fleet.ships), format!("  lands yr {year}"), " Eddie"),
    };
    vec![
        (STRONG, route + &ships),
        (if is_late { seat_view.palette.trouble } else { TEXT }, when),
        (seat_view.palette.accent, if fleet.drive == Drive::Eddie { eddie } else { "" }.into()),
    ]
}

/// One of the orders that can be cancelled, in a whole row or, if it is `narrow`, in half of one.
pub fn order_line(seat_view: &SeatView, index: usize, narrow: bool) -> ColouredLine {
    let view = &seat_view.view;
    if let Some(order) = view.orders.get(index) {
        return fleet_line(seat_view, order, narrow);
    }
    let line = |&StandingOrder { from, to, keep }| {
        let what = match (keep, narrow) {
            (0, true) => "every year".into(),
            (0, false) => " what is left, every year".into(),
            (_, true) => format!("keeps {}", brief(keep)),
            (_, false) => format!(" all but {keep}, every year"),
        };
        (TEXT, format!("{} {what}", seat_view.route(from, to)))
    };
    Vec::from_iter(view.standing_orders.get(index - view.orders.len()).map(line))
}

/// Builds the panel's list of this turn's orders, followed by the standing ones, which repeat every
/// year.
pub fn orders<'a>(seat_view: &'a SeatView, chosen: Option<usize>) -> List<'a, Input> {
    let routes = Vec::from_iter(0..seat_view.routes().count());
    let (given, narrow) = (&seat_view.view.orders, routes.len() > MOST_IN_ONE_COLUMN);
    let entry = move |&index: &usize| {
        highlighted(seat_view, order_line(seat_view, index, narrow), chosen == Some(index))
    };
    List {
        chosen,
        wanted: given.len(),
        across: 1 + usize::from(narrow),
        clicks: (0..routes.len()).map(Input::Order).collect(),
        ..List::of("Orders", routes, entry)
    }
}

/// Builds the list of the player's fleets that were sent in earlier years. Attacks come first,
/// because reinforcements also appear in the list of systems.
pub fn under_way<'a>(seat_view: &'a SeatView) -> List<'a, Input> {
    let view = &seat_view.view;
    let mut fleets: Vec<_> = view.fleets.iter().filter(|fleet| fleet.sent < view.year).collect();
    fleets.sort_by_key(|fleet| view.holds(fleet.to));
    let narrow = fleets.len() > 1;
    List {
        across: 1 + usize::from(narrow),
        clicks: clicks(fleets.iter().map(|fleet| fleet.to)),
        ..List::of("Under way", fleets, move |fleet| fleet_line(seat_view, fleet, narrow))
    }
}

/// The computer's garrisons as battles last showed them, the latest first.
pub fn seen<'a>(seat_view: &'a SeatView) -> List<'a, Input> {
    let neutral = seat_view.view.systems.iter().filter(|system| system.held.is_none());
    let sighting = |id: SystemId| Some((id, seat_view.estimates[id.0].last_seen()?));
    let mut sightings: Vec<_> = neutral.filter_map(|system| sighting(system.id)).collect();
    sightings.sort_by_key(|&(_, (_, year))| Reverse(year));
    let clicks = clicks(sightings.iter().map(|&(id, _)| id));
    let entry = |&(id, (ships, year)): &(SystemId, (Ships, Year))| {
        let sighting = format!(" had {}, yr {year}", brief(ships));
        vec![(STRONG, seat_view.name(id).into()), (TEXT, sighting)]
    };
    List { across: 2, clicks, ..List::of("Seen", sightings, entry) }
}

/// What a newcomer needs to know, for the first year, when there is little else to show.
pub fn introduction<'a>(seat_view: &SeatView) -> List<'a, Input> {
    let advice = "Each one builds ships for you every year. Defenders fire first, so send large \
                  fleets. One ship alone is a scout.";
    let lines = ui::wrap(&format!("{} {advice}", seat_view.goal()), PANEL.width - 1);
    List::of("Your task", lines, |line| vec![(TEXT, line.clone())])
}

/// What could be attacked from `source`, the nearest first, with the ships that it would take.
pub fn targets<'a>(seat_view: &'a SeatView, source: SystemId) -> List<'a, Input> {
    let (palette, view) = (seat_view.palette, &seat_view.view);
    let (_, systems) = seat_view.by_distance(source);
    let entry = move |&id: &SystemId| {
        let system = &view.systems[id.0];
        let garrison = match (system.held, seat_view.estimates[id.0].last_seen()) {
            (Some(Holding { owner, production, ships }), _) => {
                format!("{} {ships} +{production}", view.options.name(owner))
            }
            (None, Some((ships, year))) => format!("had {ships}, yr {year}"),
            (None, None) => "never seen".into(),
        };
        let (enough, is_guess) =
            seat_view.defenders(source, id).map_or((0, false), |it| (it.enough(), it.is_guess));
        let ink = if enough <= view.ships_left(source) { palette.good } else { TEXT };
        let is_too_late = seat_view.is_too_late(seat_view.arrival(source, id));
        let years_ink = if is_too_late { palette.trouble } else { TEXT };
        let is_attacked = seat_view.bound_for(id).next().is_some();
        let owner = palette.owner_seen_by(system.owner(), Some(view.seat));
        vec![
            (owner, seat_view.name(id).into()),
            (palette.owner(view.seat), if is_attacked { " ◄" } else { "  " }.into()),
            (years_ink, format!("{:>6}  ", seat_view.voyage(source, id))),
            (owner, format!("{garrison:15}")),
            (ink, format!("{enough:>7}{}", if is_guess { "?" } else { "" })),
        ]
    };
    let legend = "Years Garrison        Enough ".into();
    List { legend, wanted: 6, clicks: clicks(systems.clone()), ..List::of("Near", systems, entry) }
}
