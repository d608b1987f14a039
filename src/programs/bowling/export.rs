//! A score file as CSV.
//!
//! Each cell is a number, a date, a game's marks or empty. None of the user's own text goes out, so
//! nothing needs quoting and nothing can become a formula.

use std::fmt::Write;

use crate::pc::disk::with_default_extension;
use crate::pc::{DosPath, Error, ExplainDiskError, FileOrDevice, Pc, Result};
use crate::programs::bowling::backup;
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::frames_file::{self, FramedGame};
use crate::programs::bowling::scores::{
    COPY_EXTENSION, EXTENSION, Game, MOST_MEGABYTES, UNWRITTEN_EXTENSION,
};
use crate::ui::Progress;

pub const HEADINGS: &str = "date,pins,opens,spares,strikes,tenth,splits,converts,cash";

/// Writes `games`, which are from the score file `from`, to the file or device that the user typed.
/// Returns a phrase that names it, and any backup that was made.
pub fn export(
    pc: &mut Pc,
    from: &DosPath,
    games: &[FramedGame],
    has_frames: bool,
    typed: &str,
) -> Result<String> {
    let name = with_default_extension(typed, "CSV");
    let target = pc.disk.resolve(&name).about(typed)?;
    let name = match &target {
        FileOrDevice::File(path) => {
            let extension = path.name().map_or("", |name| name.extension());
            if matches!(
                extension,
                EXTENSION | UNWRITTEN_EXTENSION | COPY_EXTENSION | frames_file::EXTENSION
            ) || pc.disk.same_file(path, from)
            {
                let cause = "an export must not replace a score file. Give a .CSV name";
                return Err(Error::Message(format!("{}: {cause}.", path.file_name())));
            }
            path.file_name()
        }
        FileOrDevice::Device(_) => typed.to_uppercase(),
    };
    let mut text = format!("{HEADINGS}{}\r\n", if has_frames { ",frames" } else { "" });
    Progress::during(pc, "Exporting", |pc, progress| {
        games.iter().enumerate().try_for_each(|(done, (game, sheet))| {
            add_row(&mut text, game);
            if has_frames {
                text.extend([",", &sheet.as_ref().map(marks).unwrap_or_default()]);
            }
            text.push_str("\r\n");
            progress.step(pc, done, games.len())
        })
    })?;
    if let FileOrDevice::File(path) = &target
        && pc.disk.is_file(path)
    {
        if pc.load(path, MOST_MEGABYTES).about(&name)? == text.as_bytes() {
            return Ok(name);
        }
        let backup = backup::replace(pc, path, text.as_bytes(), HEADINGS.as_bytes())?;
        return Ok(format!("{name}; the file that it replaces is kept as {backup}"));
    }
    pc.save(&target, text.as_bytes()).about(&name)?;
    Ok(name)
}

/// Returns a game's ball-by-ball marks for a CSV cell. A miss on the first ball is written `0`,
/// because a spreadsheet takes a cell that starts with `-` for a formula.
fn marks(sheet: &ScoreSheet) -> String {
    let marks = sheet.to_string();
    marks.strip_prefix('-').map(|rest| format!("0{rest}")).unwrap_or(marks)
}

/// Adds a game's cells, without a line end.
pub fn add_row(text: &mut String, game: &Game) {
    let Game { date, pins, counts, cash } = game;
    // Writing to a string cannot fail.
    match date.year {
        Some(year) => write!(text, "{year:04}-{:02}-{:02},{pins}", date.month(), date.day()).ok(),
        None => write!(text, "{date},{pins}").ok(),
    };
    for count in counts {
        text.push(',');
        count.map(|count| write!(text, "{count}"));
    }
    text.push(',');
    cash.map(|cash| write!(text, "{cash}"));
}
