//! G at the end: systems and ships year by year, and what was remarkable in the war.

use crate::pc::text::counted;
use crate::pc::{Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::rules::{Event, Game, Outcome, Review, Seat, Snapshot};

const SYSTEMS: Rect = Rect::new(3, 5, 14, 33);
const SHIPS: Rect = Rect::new(3, 47, 14, 33);
const LEGEND_ROW: usize = SYSTEMS.bottom() + 3;

pub fn show(pc: &mut Pc, palette: &Palette, game: &Game, review: &Review) -> Result<()> {
    let screen = &mut pc.screen;
    palette.theme.page(screen, "The course of the war", &format!("Year {}", game.year()));
    // The winner is drawn last, and so on top.
    let seats: Vec<Seat> = game.standings().iter().rev().map(|it| it.seat).collect();
    let graph = Graph { palette, course: &review.course, seats: &seats };
    graph.draw(screen, SYSTEMS, "Systems", |year, seat| year.systems_held(seat));
    graph.draw(screen, SHIPS, "Ships", |year, seat| year.navies[seat.0]);
    let mut column = 2;
    for seat in game.options().seats() {
        let name = format!("{} {}   ", mark(palette, seat), game.options().name(seat));
        column = screen.put(LEGEND_ROW, column, palette.owner(seat), &name);
    }
    let facts = [
        ("Turning point", turning_point(game, review)),
        ("Biggest battle", biggest_battle(game, review)),
        ("Crazy Eddie", eddies_toll(game, review)),
        ("The luck", luck(game, review)),
    ];
    for (row, (label, fact)) in (LEGEND_ROW + 2..).zip(facts) {
        screen.put(row, 2, palette.heading, label);
        screen.put(row, 18, STRONG, &fact);
    }
    palette.theme.key_bar.draw(screen, &[("Esc", "Back")]);
    pc.read_key().map(drop)
}

/// Without colour, an admiral's line is drawn with the admiral's number.
fn mark(palette: &Palette, seat: Seat) -> String {
    if palette.has_colour() { "■".into() } else { seat.number().to_string() }
}

/// A line graph with one line for each admiral, over the years of the war.
struct Graph<'a> {
    palette: &'a Palette,
    course: &'a [Snapshot],
    seats: &'a [Seat],
}

impl Graph<'_> {
    fn draw(
        &self,
        screen: &mut Screen,
        area: Rect,
        title: &str,
        value: impl Fn(&Snapshot, Seat) -> u32,
    ) {
        let value = &value;
        let values =
            self.course.iter().flat_map(|year| self.seats.iter().map(move |&it| value(year, it)));
        let highest = values.max().unwrap_or(0).max(1);
        self.draw_axes(screen, area, title, highest);
        // Half-block characters give each row two heights, which doubles the resolution.
        let top = 2 * area.height - 1;
        for &seat in self.seats {
            let ink = self.palette.owner(seat);
            let level = |column: usize| {
                let along =
                    column as f64 * (self.course.len() - 1) as f64 / (area.width - 1) as f64;
                let [before, after] = [along.floor(), along.ceil()]
                    .map(|it| f64::from(value(&self.course[it as usize], seat)));
                let value = before + (after - before) * along.fract();
                (value * top as f64 / f64::from(highest)).round() as usize
            };
            for column in 0..area.width {
                // Where the line is steep, fill the cells between the last column's height and this
                // one's.
                let (before, now) = (level(column.saturating_sub(1)), level(column));
                let halves = now.min(before + 1)..=now.max(before.saturating_sub(1));
                for row in halves.start() / 2..=halves.end() / 2 {
                    let glyph = match (halves.contains(&(2 * row)), halves.contains(&(2 * row + 1)))
                    {
                        _ if !self.palette.has_colour() => &mark(self.palette, seat),
                        (true, true) => "█",
                        (true, false) => "▄",
                        (false, _) => "▀",
                    };
                    screen.put(area.bottom() - row, area.left + column, ink, glyph);
                }
            }
        }
    }

    fn draw_axes(&self, screen: &mut Screen, area: Rect, title: &str, highest: u32) {
        let (frame, axis, foot) =
            (self.palette.theme.panel.frame, area.left - 1, area.bottom() + 1);
        screen.put(area.top - 1, area.left, STRONG, title);
        screen.fill(Rect { left: axis, width: 1, ..area }, frame, '│');
        screen.put(foot, axis, frame, &format!("└{}", "─".repeat(area.width)));
        for (row, label) in [(area.top, highest.to_string()), (area.bottom(), "0".into())] {
            screen.put(row, axis.saturating_sub(label.len()), TEXT, &label);
            screen.put(row, axis, frame, "┤");
        }
        let (first, last) = (&self.course[0], &self.course[self.course.len() - 1]);
        screen.put(foot + 1, area.left, TEXT, &format!("{:>1$}", last.year.0, area.width));
        screen.put(foot + 1, area.left, TEXT, &format!("Year {}", first.year));
    }
}

fn turning_point(game: &Game, review: &Review) -> String {
    let Some((seat, year)) = review.turning_point() else {
        return "None, as no admiral overtook all the others for good.".into();
    };
    let (options, name) = (game.options(), game.options().name(seat));
    let events = game.history().iter().filter(|it| it.year == year && it.attacker == seat);
    let captures = events.filter(|it| matches!(it.outcome, Outcome::Taken | Outcome::Occupied));
    let greatest = captures.max_by_key(|it| (it.defender.is_some(), it.garrison));
    let how = greatest.map_or(String::new(), |it| {
        format!(", taking {} from {}", options.system_name(it.system), options.name(it.defender))
    });
    format!("Year {year}: {name} took the lead for good{how}.")
}

fn biggest_battle(game: &Game, review: &Review) -> String {
    let Some(&Event { year, system, attacker, ships, defender, garrison, outcome, .. }) =
        review.biggest_battle()
    else {
        return "Not a shot was fired.".into();
    };
    let [attacker, defender] = [Some(attacker), defender].map(|it| game.options().name(it));
    let verb = if outcome == Outcome::Taken { "beat" } else { "fell to" };
    let system = game.options().system_name(system);
    format!("Year {year}: {attacker}'s {ships} {verb} {defender}'s {garrison} at {system}.")
}

fn eddies_toll(game: &Game, review: &Review) -> String {
    let losses = || game.options().seats().map(|seat| (review.eddie_losses(seat), seat));
    let total: u64 = losses().map(|(ships, _)| u64::from(ships)).sum();
    match losses().max() {
        Some((most @ 1.., seat)) => {
            let share = if u64::from(most) == total { "all".into() } else { most.to_string() };
            let name = game.options().name(seat);
            format!("Wrecked {}, {share} of them {name}'s.", counted(total, "ship"))
        }
        _ => "Wrecked no ships.".into(),
    }
}

fn luck(game: &Game, review: &Review) -> String {
    let luckiest =
        review.luck().into_iter().zip(game.options().seats()).max_by(|a, b| a.0.total_cmp(&b.0));
    match luckiest {
        Some((wins, seat)) if wins >= 0.05 => {
            let name = game.options().name(seat);
            format!("{name} had it, winning {wins:.1} battles more than the odds gave.")
        }
        _ => "No admiral won more battles than the odds gave.".into(),
    }
}
