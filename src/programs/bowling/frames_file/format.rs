//! The text of a frames file. After a line with the version, each line is a score-file row without
//! its cash, an equals sign, and the frames:
//!
//! ```text
//! BBASE FRAMES, VERSION 1
//! NOV-12 176 3 3 5 20 1 0 = X 9/ S7- 8F X X 9/ 72 X X9/
//! ```

use std::io::Read;

use crate::pc::text::{self, Origin};
use crate::pc::{DiskError, DosPath, Explain, Pc, Result};
use crate::programs::bowling::frames::Sheet;
use crate::programs::bowling::scores::{Game, read_row};
use crate::ui::Progress;

const SIGNATURE: &str = "BBASE FRAMES, VERSION ";
const VERSION: u32 = 1;
/// Enough for the frames of the largest score file.
const MOST_MEGABYTES: u64 = 128;

#[derive(Debug, PartialEq)]
pub struct Record {
    /// The [`key`] of the row that the frames belong to.
    pub game: Game,
    pub sheet: Sheet,
}

/// What a record repeats of its row. The cash is left out, as the frames fit whatever it is.
pub fn key(game: &Game) -> Game {
    Game { cash: None, ..*game }
}

/// A game's line, or `None` if the sheet is not a whole game with that score.
pub fn line(game: &Game, sheet: &Sheet) -> Option<String> {
    let row = key(game).to_string();
    let row = row.strip_suffix(" -")?;
    (sheet.is_finished() && sheet.total() == game.pins).then(|| format!("{row} = {sheet}"))
}

pub fn text(lines: &[String]) -> String {
    format!("{SIGNATURE}{VERSION}\r\n{}\r\n", lines.join("\r\n"))
}

/// The records of a file, or none if there is no such file.
pub fn load(pc: &mut Pc, path: &DosPath) -> Result<Vec<Record>> {
    let name = path.file_name();
    let content = match read_text(pc, path) {
        Err(DiskError::FileNotFound) => return Ok(Vec::new()),
        content => content.about(&name)?,
    };
    Progress::during(pc, &format!("Reading {name}"), |pc, progress| {
        parse(&name, &content, |done| progress.step(pc, done, content.len()))
    })
}

/// Unlike [`Pc::load_text`], this cannot be stopped while a finished game waits to be saved.
fn read_text(pc: &Pc, path: &DosPath) -> Result<String, DiskError> {
    let (mut file, mut bytes) = (pc.disk.open(path)?, Vec::new());
    if file.size() > MOST_MEGABYTES << 20 {
        return Err(DiskError::TooLarge { limit_megabytes: MOST_MEGABYTES });
    }
    file.read_to_end(&mut bytes)?;
    Ok(text::decode(&bytes, Origin::Dos).map_err(DiskError::NotText)?.content)
}

/// Reads the text of the file `name`. After each line, `progress` is told how many bytes are read.
pub fn parse(
    name: &str,
    content: &str,
    mut progress: impl FnMut(usize) -> Result<()>,
) -> Result<Vec<Record>> {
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

fn parse_record(line: &str) -> Result<Record, String> {
    let (row, frames) = line.split_once('=').ok_or("it has no = between the row and the frames")?;
    let (game, _) = read_row(&format!("{row} -")).map_err(|fault| fault.to_string())?;
    let sheet = Sheet::read(frames).map_err(|fault| fault.to_string())?;
    if sheet.total() != game.pins {
        return Err(format!("the frames score {}, not {}", sheet.total(), game.pins));
    }
    Ok(Record { game, sheet })
}
