//! `SHEET`: a night's score sheets.

use super::line::{ReportLine, wide_title};
use super::pagination::{OutputMedium, in_pages};
use crate::pc::text::counted;
use crate::pc::{Result, Screen};
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::pins::selection::period::Period;
use crate::programs::bowling::pins::selection::{Selection, games_in};
use crate::programs::bowling::pins::theme::{COMMAND, FRAME, LABEL, VALUE};
use crate::programs::bowling::score_sheet;
use crate::programs::bowling::scores::{CountColumn, Game};

/// Fails, with the cause, unless one of the selected games is in `period`.
pub fn check_has_games(selection: &Selection, period: &Period) -> Result<()> {
    games_in(selection.loaded, period)?;
    if !selection.games.iter().any(|game| period.contains(game.date)) {
        let limits = selection.limits.describe().unwrap_or_default();
        return Err(format!("The games {period} are outside FROM, TO or MATCH. {limits}").into());
    }
    Ok(())
}

/// Lays out the score sheet of each game, under a caption. Three of them fit on a screen.
pub fn lines(
    selection: &Selection,
    games: &[FramedGame],
    medium: OutputMedium,
) -> impl Iterator<Item = ReportLine> {
    let file = format!("FILE: {}", selection.loaded.name());
    let title = wide_title(&file, "S C O R E   S H E E T", selection.today, medium);
    let nights = games.chunk_by(|(a, _), (b, _)| a.date == b.date);
    let blocks = nights.flat_map(move |night| {
        let mut total = 0;
        (1..).zip(night).map(move |(number, (game, sheet))| {
            total += u32::from(game.pins);
            let mut lines = vec![caption(game, number, total, medium)];
            match sheet {
                Some(sheet) => {
                    let mut canvas = Screen::default();
                    score_sheet::draw(&mut canvas, 1, sheet, FRAME, medium == OutputMedium::Phone);
                    lines.extend(ReportLine::of_drawing(&canvas, score_sheet::HEIGHT));
                }
                None => lines.push(ReportLine::new(FRAME, "  No frames were kept for this game.")),
            }
            if medium == OutputMedium::Paper || sheet.is_none() {
                lines.push(ReportLine::default());
            }
            lines
        })
    });
    in_pages(medium, 0, vec![title, ReportLine::default()], blocks)
}

/// The line above a score sheet: the date, the game's number and score, its marks, and the night's
/// total so far.
fn caption(game: &Game, number: usize, total: u32, medium: OutputMedium) -> ReportLine {
    let counts = [
        (CountColumn::Strikes, "strike"),
        (CountColumn::Spares, "spare"),
        (CountColumn::Opens, "open"),
    ];
    let counts: Vec<String> =
        counts.iter().filter_map(|&(count, noun)| Some(counted(game[count]?, noun))).collect();
    let (counts, width) =
        if medium == OutputMedium::Phone { ("".into(), 5) } else { (counts.join(", "), 37) };
    let name = format!("  {}  Game {number}", game.date);
    ReportLine::new(COMMAND, format!("{name:23}"))
        .and(VALUE, format!("{:3}", game.pins))
        .and(LABEL, format!("   {counts:width$.width$}Total "))
        .and(VALUE, format!("{total:>6}"))
}
