//! `FRAMES`: the figures that only a game's frames can give, and a bar for each frame.

use super::line::{ReportLine, figure, section, title};
use super::pagination::OutputMedium;
use crate::pc::{Pc, Result};
use crate::programs::bowling::figures::frames::FrameFigures;
use crate::programs::bowling::figures::{RunningStats, SuccessRate, divide};
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::theme::{FAULT, FRAME, GOOD, LABEL, VALUE};

/// Reads the frames file, and returns the figures and a notice of any frames that were ignored.
pub fn read(pc: &mut Pc, selection: &Selection) -> Result<(FrameFigures, Option<String>)> {
    let (games, notice) = selection.with_frames(pc)?;
    let mut figures = FrameFigures::default();
    games.iter().filter_map(|(_, sheet)| sheet.as_ref()).for_each(|sheet| figures.add(sheet));
    if figures.first_balls.count == 0 {
        let name = selection.loaded.path.full_name();
        let advice = "BBASE keeps them when a game is typed or imported ball by ball.";
        let limits = selection.limits.describe().map_or_else(String::new, |it| it + " ");
        let cause = notice.unwrap_or(advice.into());
        return Err(format!("No game in {name} has frames. {limits}{cause}").into());
    }
    Ok((figures, notice))
}

pub fn lines(
    selection: &Selection,
    figures: &FrameFigures,
    medium: OutputMedium,
) -> Vec<ReportLine> {
    let first_ball = divide(100 * figures.first_balls.total, figures.first_balls.count);
    let rate = |name, rate: SuccessRate| {
        let sign = if rate.chances > 0 { " %" } else { "" };
        figure(&rate.label(name), rate.per_cent()).and(LABEL, sign)
    };
    let games = format!("GAMES WITH FRAMES (OF {})", selection.games.len());
    let mut lines = vec![title(selection)];
    lines.extend(section("B A L L   B Y   B A L L"));
    lines.extend([
        figure(&games, figures.frames[0].count),
        figure("FIRST-BALL AVERAGE", format!("{}.{:02}", first_ball / 100, first_ball % 100)),
        rate("STRIKE RATE", figures.strikes),
        rate("SPARE RATE", figures.spares),
        rate("SINGLE-PIN RATE", figures.single_pins),
        figure("LONGEST RUN OF STRIKES", figures.longest_run),
    ]);
    lines.extend(section("A V E R A G E   O F   E A C H   F R A M E"));
    lines.extend(bars(&figures.frames, if medium == OutputMedium::Phone { 25 } else { 30 }));
    lines
}

/// Draws a bar chart with a line for each of the ten frames. The best frame's bar is `longest`
/// columns long.
fn bars(frames: &[RunningStats], longest: i64) -> impl Iterator<Item = ReportLine> {
    let totals = || frames.iter().map(|frame| frame.total);
    let (worst, best) = (totals().min().unwrap_or(0), totals().max().unwrap_or(0));
    (1..).zip(frames).map(move |(number, frame)| {
        let (colour, remark) = match frame.total {
            _ if worst == best => (FRAME, ""),
            total if total == best => (GOOD, " best"),
            total if total == worst => (FAULT, " worst"),
            _ => (FRAME, ""),
        };
        let bar = "■".repeat(divide(longest * frame.total, best) as usize);
        ReportLine::new(LABEL, format!("FRAME {number:2} "))
            .and(colour, format!("{bar:width$}", width = longest as usize + 1))
            .and(VALUE, format!("{:>7}", frame.average()))
            .and(colour, remark)
    })
}
