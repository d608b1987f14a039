//! `TREND`: every game, the running average and the last-ten average, on one screen.
//!
//! The three are told apart by their shapes as well as their colours, for mono screens and paper.

mod points;

use std::collections::BTreeMap;

use super::line::{ReportLine, wide_title, wrapped};
use super::pagination::OutputMedium;
use crate::pc::text::counted;
use crate::pc::{Attribute, Colour, Screen};
use crate::programs::bowling::figures::{RECENT_GAMES, RunningStats, divide, last_ten, tenths};
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::theme::{COMMAND, FAULT, FRAME, GOOD, HEADING, LABEL, VALUE};
use crate::programs::bowling::scores::Game;
use points::{Scale, column_of, line_through, moving_averages};

/// The screen column of the axis. The scale's labels are to its left.
const AXIS: usize = 5;
/// The characters that shade a cell of the trend chart in which few games fall, some, or many.
const SHADES: [&str; 3] = ["·", "░", "▒"];
/// The colours of a bowler's worst quarter of games, middle half and best quarter.
const BANDS: [Attribute; 3] =
    [Attribute::ink(Colour::Red), Attribute::ink(Colour::Cyan), Attribute::ink(Colour::Green)];
/// Numbers and dots are bright, to be seen. Bars and shading are dim, so that the lines stand out.
const BRIGHT_BANDS: [Attribute; 3] = [FAULT, COMMAND, GOOD];

/// The colour of a line on the chart, and its six characters: horizontal, vertical, the two corners
/// of a rise, and the two corners of a fall.
struct LineStyle(Attribute, [&'static str; 6]);
const AVERAGE: LineStyle = LineStyle(VALUE, ["─", "│", "┘", "┌", "┐", "└"]);
const LAST_TEN: LineStyle = LineStyle(HEADING, ["═", "║", "╝", "╔", "╗", "╚"]);

/// How the games are shown, which depends on how many there are for the chart's width.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// The chart style for few games: each is a bar, with its score written on top.
    Bars,
    /// The chart style for when each game has a column but no room for its score: each is a dot.
    Dots,
    CrowdedDots,
    /// The chart style for many games to a column, where dots would merge: each cell is shaded by
    /// how many games fall in it.
    Shading,
}

/// The trend chart while it is being drawn.
struct Chart<'a> {
    games: &'a [Game],
    /// The width of the chart's plotting area, in screen columns to the right of the axis.
    width: usize,
    style: Style,
    scale: Scale,
    /// The lowest and the highest score of the middle half of the games.
    usual: (u16, u16),
    /// An off-screen picture on which the chart is drawn, and which is then printed row by row.
    canvas: Screen,
}

pub fn lines(selection: &Selection, medium: OutputMedium) -> Vec<ReportLine> {
    let games = &*selection.games;
    let mut scores: Vec<u16> = games.iter().map(|game| game.pins).collect();
    scores.sort_unstable();
    let last = scores.len() - 1;
    let quarter = scores.len().div_ceil(4).min(last / 2);
    let width = medium.width() - AXIS - 1;
    let style = match games.len() {
        count if count <= width / 4 => Style::Bars,
        count if count <= width => Style::Dots,
        count if count <= 4 * width => Style::CrowdedDots,
        _ => Style::Shading,
    };
    // The scale starts below the lowest score, so that its bar has some height.
    let room = if style == Style::Bars { 1 + (scores[last] - scores[0]) / 10 } else { 0 };
    let mut chart = Chart {
        games,
        width,
        style,
        scale: Scale::covering(scores[0].saturating_sub(room), scores[last]),
        usual: (scores[quarter], scores[last - quarter]),
        canvas: Screen::default(),
    };
    chart.draw();
    let file = format!("FILE: {}", selection.loaded.name());
    let mut lines = vec![wide_title(&file, "T R E N D", selection.today, medium)];
    lines.extend(ReportLine::of_drawing(&chart.canvas, chart.scale.rows + 2));
    lines.extend(chart.legend(medium));
    let summary = summary(games, scores[0]);
    match medium {
        OutputMedium::Phone => lines.extend(wrapped(LABEL, &summary, medium)),
        _ => lines.push(ReportLine::new(LABEL, format!("    {summary}"))),
    }
    lines
}

impl<'a> Chart<'a> {
    fn draw(&mut self) {
        self.draw_axes();
        let (count, width) = (self.games.len(), self.width);
        match self.style {
            Style::Bars => self.draw_bars(),
            Style::Dots => {}
            Style::CrowdedDots => self.draw_games(|_| "■".into()),
            Style::Shading => self.draw_shading(),
        }
        self.draw_line(&AVERAGE, &line_through(&moving_averages(self.games, count), width));
        if count > RECENT_GAMES {
            let mut line = line_through(&moving_averages(self.games, RECENT_GAMES), width);
            line.retain(|&(column, _)| column >= column_of(RECENT_GAMES - 1, count, width));
            self.draw_line(&LAST_TEN, &line);
        }
        // When each game has its own column, the games are drawn last so that no line hides one.
        // With more games they were drawn first, because they would hide most of the lines.
        if self.style == Style::Bars {
            self.draw_games(|pins| format!("{pins:>3}"));
        } else if self.style == Style::Dots {
            self.draw_games(|_| "■".into());
        }
    }

    /// Writes `text` with its middle at a row and column of the chart.
    fn put(&mut self, row: usize, column: usize, colour: Attribute, text: &str) {
        let left = AXIS + 1 + column - text.chars().count() / 2;
        self.canvas.put(self.scale.rows - row, left, colour, text);
    }

    fn draw_axes(&mut self) {
        let (screen, rows) = (&mut self.canvas, self.scale.rows);
        for row in 0..rows {
            let label = self.scale.label(row);
            screen.put(rows - row, AXIS, FRAME, if label.is_some() { "┤" } else { "│" });
            screen.put(rows - row, 1, LABEL, &label.map_or("".into(), |pins| format!("{pins:3}")));
        }
        screen.put(rows + 1, AXIS, FRAME, &format!("└{}", "─".repeat(self.width)));
        // Each night's date is written under its first game, but is skipped if it would run into
        // the previous date.
        let (mut free, mut previous) = (0, None);
        for (index, game) in self.games.iter().enumerate() {
            let column = AXIS + 1 + column_of(index, self.games.len(), self.width);
            if previous.replace(game.date) == Some(game.date) || column < free {
                continue;
            }
            let date = game.date.to_string();
            let left = (column - 3).min(AXIS + self.width + 2 - date.len());
            if left + 3 >= free {
                screen.put(rows + 1, column, FRAME, "┬");
                free = screen.put(rows + 2, left, LABEL, &date) + 6;
            }
        }
    }

    fn band_of(&self, pins: u16) -> usize {
        usize::from(pins >= self.usual.0) + usize::from(pins > self.usual.1)
    }

    /// The row, the column and the score of each game.
    fn places(&self) -> impl Iterator<Item = (usize, usize, u16)> + use<'a> {
        let (games, scale, width) = (self.games, self.scale, self.width);
        games.iter().enumerate().map(move |(index, game)| {
            (scale.row_of(game.pins.into()), column_of(index, games.len(), width), game.pins)
        })
    }

    /// Writes the `label` of each game's score at its place.
    fn draw_games(&mut self, label: fn(u16) -> String) {
        for (row, column, pins) in self.places() {
            self.put(row, column, BRIGHT_BANDS[self.band_of(pins)], &label(pins));
        }
    }

    fn draw_bars(&mut self) {
        for (top, column, pins) in self.places() {
            (0..top).for_each(|row| self.put(row, column, BANDS[self.band_of(pins)], "░░░"));
        }
    }

    fn draw_shading(&mut self) {
        let mut cells: BTreeMap<(usize, usize), RunningStats> = BTreeMap::new();
        for (row, column, pins) in self.places() {
            cells.entry((row, column)).or_default().add(pins);
        }
        let fullest = cells.values().map(|cell| cell.count).max().unwrap_or(1);
        for ((row, column), cell) in cells {
            let shade =
                usize::from(5 * cell.count > fullest) + usize::from(2 * cell.count > fullest);
            let band = self.band_of((cell.total / cell.count) as u16);
            self.put(row, column, BANDS[band], SHADES[shade]);
        }
    }

    fn draw_line(&mut self, style: &LineStyle, line: &[(usize, f64)]) {
        let LineStyle(colour, [level, upright, rise_start, rise_end, fall_start, fall_end]) =
            *style;
        let mut previous = None;
        for &(column, pins) in line {
            let row = self.scale.row_of(pins);
            let from = previous.replace(row).unwrap_or(row);
            for at in row.min(from)..=row.max(from) {
                let piece = match (at == from, at == row) {
                    (true, true) => level,
                    (false, false) => upright,
                    (true, false) if row > from => rise_start,
                    (true, false) => fall_start,
                    (false, true) if row > from => rise_end,
                    (false, true) => fall_end,
                };
                self.put(at, column, colour, piece);
            }
        }
    }

    /// On a phone, the key to the colours has a line of its own.
    fn legend(&self, medium: OutputMedium) -> Vec<ReportLine> {
        let (count, (low, high)) = (self.games.len(), self.usual);
        let [all, recent] =
            [RunningStats::of_pins(self.games), last_ten(self.games)].map(RunningStats::average);
        let mut line = ReportLine::new(AVERAGE.0, format!("    ── average: {all}"));
        if count > RECENT_GAMES {
            line = line.and(LAST_TEN.0, format!("  ══ last 10: {recent}"));
        }
        let mut lines = Vec::new();
        if self.style != Style::Bars {
            if medium == OutputMedium::Phone {
                lines.push(std::mem::replace(&mut line, ReportLine::new(LABEL, "  ")));
            }
            let (mark, colours) = if self.style == Style::Shading {
                (SHADES[2], BANDS)
            } else {
                ("■", BRIGHT_BANDS)
            };
            let ranges = [format!("under {low}"), format!("{low}-{high}"), format!("over {high}")];
            for (colour, range) in colours.into_iter().zip(ranges) {
                line = line.and(colour, format!("  {mark} ")).and(LABEL, range);
            }
        }
        lines.push(line);
        lines
    }
}

/// The sentence under the chart, such as `48 games: low 108, high 224. The last 10 are 19.0 above
/// the average.`
fn summary(games: &[Game], lowest: u16) -> String {
    let (all, recent) = (RunningStats::of_pins(games), last_ten(games));
    let mut text = format!("{}: low {lowest}, high {}.", counted(games.len(), "game"), all.high);
    // Each average is rounded first, so that the gap agrees with the two figures in the legend.
    let gap = divide(10 * recent.total, recent.count) - divide(10 * all.total, all.count);
    if games.len() > RECENT_GAMES {
        text += &match gap {
            0 => " The last 10 are level with the average.".into(),
            1.. => format!(" The last 10 are {} above the average.", tenths(gap, 10)),
            _ => format!(" The last 10 are {} below the average.", tenths(-gap, 10)),
        };
    }
    text
}
