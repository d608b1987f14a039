//! G at the end: systems and ships year by year, and what was remarkable in the war.

use super::{Summary, highlights};
use crate::pc::{Pane, Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::rules::{Seat, Year};

const SYSTEMS: Rect = Rect::new(3, 5, 14, 33);
const SHIPS: Rect = Rect::new(3, 47, 14, 33);
const LEGEND_ROW: usize = SYSTEMS.bottom() + 3;

pub fn show(pc: &mut Pc, palette: &Palette, summary: &Summary) -> Result<()> {
    let screen = &mut pc.screen;
    palette.theme.page(screen, "The course of the war", &format!("Year {}", summary.year));
    // The winner's line is drawn last, so that it lies on top of the others in the graph.
    let seats: Vec<Seat> = summary.standings().iter().rev().map(|it| it.seat).collect();
    let graph = Graph { palette, years: [summary.first_year, summary.year], seats: &seats };
    graph.draw(screen, SYSTEMS, "Systems", &summary.systems_held);
    graph.draw(screen, SHIPS, "Ships", &summary.navies);
    let mut column = 2;
    for seat in summary.options.seats() {
        let name = format!("{} {}   ", mark(palette, seat), summary.options.name(seat));
        column = screen.put(LEGEND_ROW, column, palette.owner(seat), &name);
    }
    for (row, (label, fact)) in
        (LEGEND_ROW + 2..).zip(highlights::LABELS.iter().zip(&summary.highlights))
    {
        screen.put(row, 2, palette.heading, label);
        screen.put(row, 18, STRONG, fact);
    }
    let half = |left| Pane::Grid(Rect::new(SYSTEMS.top - 1, left, SYSTEMS.height + 3, 40));
    let below = Rect::new(LEGEND_ROW, 1, 2 + highlights::LABELS.len(), 80);
    screen.stack(&[Pane::Text(Rect::row(1)), half(1), half(41), Pane::Text(below)]);
    palette.theme.key_bar.draw(screen, &[("Esc", "Back")]);
    pc.read_key().map(drop)
}

/// Returns the character with which an admiral's line is plotted. Without colour it is the
/// admiral's number, so that the lines can be told apart.
fn mark(palette: &Palette, seat: Seat) -> String {
    if palette.has_colour() { "■".into() } else { seat.number().to_string() }
}

/// A line graph with one line for each admiral, over the years of the war.
struct Graph<'a> {
    palette: &'a Palette,
    /// The first and last years on the graph's horizontal axis.
    years: [Year; 2],
    seats: &'a [Seat],
}

impl Graph<'_> {
    /// Draws `series`, which has each seat's values from the first year to the last.
    fn draw(&self, screen: &mut Screen, area: Rect, title: &str, series: &[Vec<u32>]) {
        let highest = series.iter().flatten().copied().max().unwrap_or(0).max(1);
        self.draw_axes(screen, area, title, highest);
        // Half-block characters give each row two heights, which doubles the resolution.
        let top = 2 * area.height - 1;
        for &seat in self.seats {
            let (ink, values) = (self.palette.owner(seat), &series[seat.0]);
            let level = |column: usize| {
                let along = column as f64 * (values.len() - 1) as f64 / (area.width - 1) as f64;
                let [before, after] =
                    [along.floor(), along.ceil()].map(|it| f64::from(values[it as usize]));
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
        let [first, last] = self.years;
        screen.put(foot + 1, area.left, TEXT, &format!("{:>1$}", last.0, area.width));
        screen.put(foot + 1, area.left, TEXT, &format!("Year {first}"));
    }
}
