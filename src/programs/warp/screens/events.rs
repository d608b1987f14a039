//! The end of a year: its battles, and then the list of all that arrived.

use super::battle::Battle;
use super::dialog;
use super::look::{Look, STRONG, TEXT};
use crate::pc::screen::COLUMNS;
use crate::pc::{Pause, Pc, Rect, Result, Screen};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Arrival, Event, Game, Outcome};

const LIST: Rect = Rect::new(2, 1, PAGE_LINES + 3, COLUMNS);
const PAGE_LINES: usize = 20;
const HEADING: &str =
    "System  Attacker   Ships  Defender   Ships  Result        Left  Eddie's toll";

pub fn show(pc: &mut Pc, look: &Look, game: &Game, arrivals: &[Arrival]) -> Result<()> {
    let battles: Vec<_> = arrivals.iter().filter(|it| !it.volleys.is_empty()).collect();
    for (index, arrival) in battles.iter().enumerate() {
        let battle = Battle { look, game, arrival, number: (index + 1, battles.len()) };
        if battle.play(pc)? == Pause::Hurried {
            break;
        }
    }
    let lines = if arrivals.len() > PAGE_LINES { condensed(arrivals) } else { arrivals.to_vec() };
    let is_read = look.theme.pages(pc, &lines, PAGE_LINES, |screen, page| {
        look.theme.page(screen, "The year's events", &format!("Year {}", page.lines[0].event.year));
        look.stars(screen, LIST);
        look.theme.panel.draw(screen, Rect { height: page.lines.len() + 3, ..LIST }, "Arrivals");
        screen.put(LIST.top + 1, 3, look.heading, HEADING);
        for (row, arrival) in (LIST.top + 2..).zip(page.lines) {
            draw_line(screen, look, game, row, arrival);
        }
    })?;
    if is_read { dialog::press_any_key(pc, look) } else { Ok(()) }
}

/// Adds up the reinforcements that reach a system with nothing else happening there in between.
fn condensed(arrivals: &[Arrival]) -> Vec<Arrival> {
    let mut lines: Vec<Arrival> = Vec::new();
    for arrival in arrivals {
        let event = arrival.event;
        match lines.iter_mut().rfind(|line| line.event.system == event.system) {
            Some(line) if [line.event.outcome, event.outcome] == [Outcome::Reinforced; 2] => {
                line.event.ships = line.event.ships.saturating_add(event.ships);
                line.event.left = event.left;
                line.lost_in_transit = line.lost_in_transit.saturating_add(arrival.lost_in_transit);
            }
            _ => lines.push(arrival.clone()),
        }
    }
    lines
}

fn draw_line(screen: &mut Screen, look: &Look, game: &Game, row: usize, arrival: &Arrival) {
    let Event { system, attacker, ships, defender, garrison, outcome, left, .. } = arrival.event;
    let name = |owner| game.options().name(owner);
    // A fleet that never arrived saw nothing.
    let seen = |count: u32| if outcome == Outcome::Lost { "-".into() } else { count.to_string() };
    let result_ink = match outcome {
        Outcome::Taken | Outcome::Occupied => look.owner(Some(attacker)),
        Outcome::Held => look.owner(defender),
        Outcome::Reinforced => TEXT,
        Outcome::Lost => look.theme.messages.fault,
    };
    let toll = Some(arrival.lost_in_transit).filter(|&lost| lost > 0);
    let pieces = [
        (STRONG, &*format!("  {:6}", game.chart().name(system))),
        (look.owner(Some(attacker)), &format!("{:8}{ships:>8}  ", name(Some(attacker)))),
        (look.owner(defender), &format!("{:8}{:>8}  ", name(defender), seen(garrison))),
        (result_ink, &format!("{:10}{:>8}", reports::result(outcome), seen(left))),
        (look.theme.messages.fault, &toll.map_or(String::new(), |lost| format!("{lost:>14}"))),
    ];
    screen.put_all(row, 3, &pieces);
}
