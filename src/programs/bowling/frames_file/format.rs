//! The text of a frames file. After a line with the version, each line is a score-file row, an
//! equals sign, and the frames or the word NONE:
//!
//! ```text
//! BBASE FRAMES, VERSION 2
//! NOV-12 176 3 3 5 20 1 0 0.75 = NONE
//! NOV-12 176 3 3 5 20 1 0 1.50 = X 9/ S7- 8F X X 9/ 72 X X9/
//! ```
//!
//! In version 1 the rows have no cash, and every line has frames.

use super::FramedGame;
use crate::pc::text::{self, LikelyOrigin};
use crate::pc::{DiskError, DosPath, ExplainDiskError, Pc, Result};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::scores::{load_at_once, read_row};
use crate::ui::Progress;

const SIGNATURE: &str = "BBASE FRAMES, VERSION ";
const VERSION: u32 = 2;
const NO_FRAMES: &str = "NONE";
/// The size limit on a frames file, in megabytes. It is enough for the frames of every game in the
/// largest score file.
const MOST_MEGABYTES: u64 = 128;

/// The lines of a frames file, each of which is a row and that game's frames.
#[derive(Debug, Default)]
pub struct FrameRecords {
    pub games: Vec<FramedGame>,
    /// Whether the frames file's lines include each game's cash. It is false for version 1 of the
    /// format.
    pub has_cash: bool,
}

/// The whole file for these records, with `\n` line ends. With no records it is empty.
pub fn text<'a>(records: impl Iterator<Item = &'a FramedGame>) -> String {
    let line = |(game, sheet): &FramedGame| match sheet {
        Some(sheet) if sheet.is_finished() && sheet.total() == game.pins => {
            format!("{game} = {sheet}\n")
        }
        _ => format!("{game} = {NO_FRAMES}\n"),
    };
    let lines: String = records.map(line).collect();
    if lines.is_empty() { lines } else { format!("{SIGNATURE}{VERSION}\n{lines}") }
}

/// The text of a file and its records. Both are empty if there is no such file.
pub fn load(pc: &mut Pc, path: &DosPath) -> Result<(String, FrameRecords)> {
    let name = path.full_name();
    let Some(bytes) = load_at_once(pc, path, MOST_MEGABYTES)? else {
        return Ok(Default::default());
    };
    let text = text::decode(&bytes, LikelyOrigin::Dos).map_err(DiskError::NotText);
    let content = text.about(&name)?.content;
    let records = Progress::during(pc, &format!("Reading {name}"), |pc, progress| {
        parse(&name, &content, |done| progress.step(pc, done, content.len()))
    })?;
    Ok((content, records))
}

/// Reads the text of the file `name`. After each line, `progress` is told how many bytes are read.
pub fn parse(
    name: &str,
    content: &str,
    mut progress: impl FnMut(usize) -> Result<()>,
) -> Result<FrameRecords> {
    let damaged = |number: usize, cause: &str| {
        format!("{name} is damaged at line {number}: {cause}. Mend it with TED, or delete it.")
    };
    let mut lines = (1..).zip(content.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (number, heading) = lines.next().unwrap_or((1, ""));
    let has_cash = match heading
        .trim()
        .strip_prefix(SIGNATURE)
        .and_then(|version| version.parse().ok())
    {
        Some(1) => false,
        Some(VERSION) => true,
        Some(version) if version > VERSION => {
            return Err(format!("{name} is from a newer BBASE, and is left as it is.").into());
        }
        _ => return Err(damaged(number, &format!("it should be \"{SIGNATURE}{VERSION}\"")).into()),
    };
    let (mut games, mut done) = (Vec::new(), 0);
    for (number, line) in lines {
        games.push(parse_record(line, has_cash).map_err(|cause| damaged(number, &cause))?);
        done += line.len();
        progress(done)?;
    }
    Ok(FrameRecords { games, has_cash })
}

fn parse_record(line: &str, has_cash: bool) -> Result<FramedGame, String> {
    let (row, frames) = line.split_once('=').ok_or("it has no = between the row and the frames")?;
    let row = format!("{row}{}", if has_cash { "" } else { " -" });
    let (game, _) = read_row(&row).map_err(|fault| fault.to_string())?;
    if frames.trim().eq_ignore_ascii_case(NO_FRAMES) {
        return Ok((game, None));
    }
    let sheet = ScoreSheet::read(frames).map_err(|fault| fault.to_string())?;
    if sheet.total() != game.pins {
        return Err(format!("the frames score {}, not {}", sheet.total(), game.pins));
    }
    Ok((game, Some(sheet)))
}
