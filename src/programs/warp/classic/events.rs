//! The end of a year: its battles, and then the list of all that arrived.

use super::battle::Battle;
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Pane, PauseEnd, Pc, Rect, Result, Screen};
use crate::programs::warp::common::dialog;
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Arrival, ArrivalEvent, ArrivalOutcome, Game};

const LIST: Rect = Rect::new(2, 1, PAGE_LINES + 3, COLUMNS);
const PAGE_LINES: usize = 20;
const HEADING: &str =
    "System  Attacker   Ships  Defender   Ships  Result        Left  Eddie's toll";

pub fn show(pc: &mut Pc, palette: &Palette, game: &Game, arrivals: &[Arrival]) -> Result<()> {
    let battles: Vec<_> = arrivals.iter().filter(|it| !it.volleys.is_empty()).collect();
    for (index, arrival) in battles.iter().enumerate() {
        let battle = Battle { palette, game, arrival, number: (index + 1, battles.len()) };
        if battle.play(pc)? == PauseEnd::Hurried {
            break;
        }
    }
    let lines = if arrivals.len() > PAGE_LINES { condensed(arrivals) } else { arrivals.to_vec() };
    let is_read = palette.theme.pages(pc, &lines, PAGE_LINES, |screen, page| {
        let year = page.lines[0].event.year;
        palette.theme.page(screen, "The year's events", &format!("Year {year}"));
        palette.stars(screen, LIST);
        palette.theme.panel.draw(screen, Rect { height: page.lines.len() + 3, ..LIST }, "Arrivals");
        screen.put(LIST.top + 1, 3, palette.heading, HEADING);
        for (row, arrival) in (LIST.top + 2..).zip(&page.lines) {
            draw_line(screen, palette, game, row, arrival);
        }
        let lines = Rect::new(LIST.top + 2, 1, page.lines.len(), COLUMNS);
        screen.stack(&[Rect::row(1), lines].map(Pane::Text));
    })?;
    if is_read { dialog::press_any_key(pc, palette) } else { Ok(()) }
}

/// Shortens a long list of arrivals, by merging reinforcements that reach a system one after
/// another.
fn condensed(arrivals: &[Arrival]) -> Vec<Arrival> {
    let mut lines: Vec<Arrival> = Vec::new();
    for arrival in arrivals {
        let event = arrival.event;
        match lines.iter_mut().rfind(|line| line.event.system == event.system) {
            Some(line)
                if [line.event.outcome, event.outcome] == [ArrivalOutcome::Reinforced; 2] =>
            {
                line.event.ships = line.event.ships.saturating_add(event.ships);
                line.event.left = event.left;
                line.lost_in_transit = line.lost_in_transit.saturating_add(arrival.lost_in_transit);
            }
            _ => lines.push(arrival.clone()),
        }
    }
    lines
}

fn draw_line(screen: &mut Screen, palette: &Palette, game: &Game, row: usize, arrival: &Arrival) {
    let ArrivalEvent { system, attacker, ships, defender, garrison, outcome, left, .. } =
        arrival.event;
    let name = |owner| game.options().name(owner);
    // A fleet that was lost on the way learned nothing about its target, so the defender's figures
    // are not shown.
    let seen =
        |count: u32| if outcome == ArrivalOutcome::Lost { "-".into() } else { count.to_string() };
    let result_ink = match outcome {
        ArrivalOutcome::Taken | ArrivalOutcome::Occupied => palette.owner(attacker),
        ArrivalOutcome::Held => palette.owner(defender),
        ArrivalOutcome::Reinforced => TEXT,
        ArrivalOutcome::Lost => palette.theme.messages.fault,
    };
    let toll = Some(arrival.lost_in_transit).filter(|&lost| lost > 0);
    let pieces = [
        (STRONG, &*format!("  {:6}", game.options().system_name(system))),
        (palette.owner(attacker), &format!("{:8}{ships:>8}  ", name(Some(attacker)))),
        (palette.owner(defender), &format!("{:8}{:>8}  ", name(defender), seen(garrison))),
        (result_ink, &format!("{:10}{:>8}", reports::result(outcome), seen(left))),
        (palette.theme.messages.fault, &toll.map_or(String::new(), |lost| format!("{lost:>14}"))),
    ];
    screen.put_all(row, 3, &pieces);

    // The columns are too wide for a phone, which gets the same facts on two lines.
    let toll = toll.map_or(String::new(), |lost| format!(", {lost} lost to Eddie"));
    let pieces = [
        (STRONG, &*format!("{}: ", game.options().system_name(system))),
        (palette.owner(attacker), &format!("{} {ships}", name(Some(attacker)))),
        (TEXT, " to "),
        (palette.owner(defender), &format!("{} {}", name(defender), seen(garrison))),
        (result_ink, &format!("\n   {}, {} left", reports::result(outcome), seen(left))),
        (palette.theme.messages.fault, &toll),
    ];
    screen.reword(Rect::row(row), &pieces);
}
