//! The text of a frames file. After a line with the version, each line is a score-file row without
//! its cash, an equals sign, and the frames:
//!
//! ```text
//! BBASE FRAMES, VERSION 1
//! NOV-12 176 3 3 5 20 1 0 = X 9/ S7- 8F X X 9/ 72 X X9/
//! ```

use crate::pc::text::{self, Origin};
use crate::pc::{DiskError, DosPath, Explain, Pc, Result};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::scores::{Game, load_at_once, read_row};
use crate::ui::Progress;

const SIGNATURE: &str = "BBASE FRAMES, VERSION ";
const VERSION: u32 = 1;
/// Enough for the frames of the largest score file.
const MOST_MEGABYTES: u64 = 128;

/// One line of a frames file: a game's balls, and the row that they belong to.
#[derive(Debug, PartialEq)]
pub struct FrameRecord {
    /// The [`key`] of the row that the frames belong to.
    pub game: Game,
    pub sheet: ScoreSheet,
}

/// The part of a row by which its frames are found. The cash is left out, so that correcting it
/// does not lose them.
pub fn key(game: &Game) -> Game {
    Game { cash: None, ..*game }
}

/// A game's line, or `None` if the sheet is not a whole game with that score.
pub fn line(game: &Game, sheet: &ScoreSheet) -> Option<String> {
    let row = key(game).to_string();
    let row = row.strip_suffix(" -")?;
    (sheet.is_finished() && sheet.total() == game.pins).then(|| format!("{row} = {sheet}"))
}

pub fn text(lines: &[String]) -> String {
    format!("{SIGNATURE}{VERSION}\r\n{}\r\n", lines.join("\r\n"))
}

/// The records of a file, or none if there is no such file.
pub fn load(pc: &mut Pc, path: &DosPath) -> Result<Vec<FrameRecord>> {
    let name = path.file_name();
    let Some(bytes) = load_at_once(pc, path, MOST_MEGABYTES)? else { return Ok(Vec::new()) };
    let text = text::decode(&bytes, Origin::Dos).map_err(DiskError::NotText);
    let content = text.about(&name)?.content;
    Progress::during(pc, &format!("Reading {name}"), |pc, progress| {
        parse(&name, &content, |done| progress.step(pc, done, content.len()))
    })
}

/// Reads the text of the file `name`. After each line, `progress` is told how many bytes are read.
pub fn parse(
    name: &str,
    content: &str,
    mut progress: impl FnMut(usize) -> Result<()>,
) -> Result<Vec<FrameRecord>> {
    let damaged = |number: usize, cause: &str| {
        format!("{name} is damaged at line {number}: {cause}. Mend it with TED, or delete it.")
    };
    let mut lines = (1..).zip(content.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (number, heading) = lines.next().unwrap_or((1, ""));
    match heading.trim().strip_prefix(SIGNATURE).and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => {
            return Err(format!("{name} is from a newer BBASE, and is left as it is.").into());
        }
        _ => return Err(damaged(number, &format!("it should be \"{SIGNATURE}{VERSION}\"")).into()),
    }
    let (mut records, mut done) = (Vec::new(), 0);
    for (number, line) in lines {
        records.push(parse_record(line).map_err(|cause| damaged(number, &cause))?);
        done += line.len();
        progress(done)?;
    }
    Ok(records)
}

fn parse_record(line: &str) -> Result<FrameRecord, String> {
    let (row, frames) = line.split_once('=').ok_or("it has no = between the row and the frames")?;
    let (game, _) = read_row(&format!("{row} -")).map_err(|fault| fault.to_string())?;
    let sheet = ScoreSheet::read(frames).map_err(|fault| fault.to_string())?;
    if sheet.total() != game.pins {
        return Err(format!("the frames score {}, not {}", sheet.total(), game.pins));
    }
    Ok(FrameRecord { game, sheet })
}
