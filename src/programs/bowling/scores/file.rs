//! A whole score file: three comment lines, then a game a line.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::Read;
use std::iter;

use super::row::{RowError, looks_like_a_game};
use super::{DateOrder, Game, read_row};
use crate::pc::disk::with_default_extension;
use crate::pc::text::{self, Encoding, LikelyOrigin, counted};
use crate::pc::{DiskError, DosPath, ExplainDiskError, Pc, Result};
use crate::ui::Progress;

pub const EXTENSION: &str = "BCF";
/// The extension of the file in which BBASE keeps games until W writes them to the score file.
pub const UNWRITTEN_EXTENSION: &str = "BBW";
/// The extension of BBASE's spare copy of the unwritten games.
pub const COPY_EXTENSION: &str = "BBK";
/// The label that comes before the bowler's full name on a score file's first line.
pub const BOWLER_LABEL: &str = "BOWLER: ";
pub const COMMENT_LINES: usize = 3;
pub const MOST_GAMES: usize = 1_000_000;
pub const TOO_MANY_GAMES: &str = "Too many games: the limit for one file is 1,000,000.";
pub const MOST_MEGABYTES: u64 = 64;
/// After this many warnings, faulty rows are only counted. Such a file is probably no score file.
const MOST_WARNINGS: usize = 1000;

/// The games that were read from a `.BCF` file, and what went wrong in reading it.
#[derive(Debug, Default)]
pub struct ScoreFile {
    /// The bowler's full name, if the first line gives it.
    pub bowler: Option<String>,
    pub games: Vec<Game>,
    /// The number of the line that each game is on. The first line is number 1.
    pub lines: Vec<usize>,
    /// How many rows were left out because they could not be read.
    pub unreadable: usize,
    /// Whether one of the three comment lines looks like a game, as a spreadsheet's second row
    /// does.
    pub has_game_in_comments: bool,
    /// A sentence for the user about each row that was left out, and about whatever was assumed.
    pub warnings: Vec<String>,
}

impl ScoreFile {
    pub fn load(pc: &mut Pc, path: &DosPath) -> Result<Self> {
        let bytes = pc.load(path, MOST_MEGABYTES).about(&path.full_name())?;
        Self::of_bytes(pc, path, &bytes)
    }

    /// Reads a file whose bytes the caller has loaded already. `path` only names it in messages.
    pub fn of_bytes(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<Self> {
        let name = path.full_name();
        let text = text::decode_with_any_line_ends(bytes, LikelyOrigin::Dos);
        let text = text.map_err(DiskError::NotText).about(&name)?;
        let mut file = Progress::during(pc, &format!("Reading {name}"), |pc, progress| {
            Self::read(&text.content, |done| progress.step(pc, done, text.content.len()))
        })?;
        file.warnings.extend(text.notices);
        Ok(file)
    }

    /// Reads the text of a file. After each line, `progress` is told how many bytes have been read.
    pub fn read(content: &str, mut progress: impl FnMut(usize) -> Result<()>) -> Result<Self> {
        let mut file = Self::default();
        let mut order = DateOrder::default();
        let mut done = 0;
        // Lines of words above the first row are more of the heading, and need no warning.
        let mut is_in_heading = true;
        let ends = text::line_ends(content.as_bytes(), Encoding::Cp437);
        for (number, end) in (1..).zip(ends.chain(iter::once(content.len()..content.len()))) {
            let line = &content[done..end.start];
            done = end.end;
            progress(done)?;
            if number <= COMMENT_LINES {
                file.check_comment(number, line);
                continue;
            }
            match read_row(line) {
                Ok(_) if file.games.len() == MOST_GAMES => return Err(TOO_MANY_GAMES.into()),
                Ok((game, parsed)) => {
                    order.date_of(file.games.len(), parsed, number);
                    file.add(number, game);
                }
                Err(RowError::Blank) => continue,
                Err(RowError::Words(_)) if is_in_heading => {}
                Err(fault) => file.leave_out(number, fault),
            }
            is_in_heading = false;
        }
        if file.warnings.len() >= MOST_WARNINGS {
            let all = counted(file.unreadable, "unreadable row");
            file.warnings.push(format!("No more lines are named. The file has {all} in all."));
        }
        file.warnings.extend(order.settle(&mut file.games));
        Ok(file)
    }

    fn check_comment(&mut self, number: usize, line: &str) {
        if let (1, Some((_, name))) = (number, line.split_once(BOWLER_LABEL)) {
            self.bowler = Some(name.trim().to_string()).filter(|name| !name.is_empty());
        }
        if looks_like_a_game(line) {
            self.has_game_in_comments = true;
            self.warnings.push(format!(
                "Line {number} looks like a game, but was left out: the first 3 lines are comments."
            ));
        }
    }

    fn add(&mut self, number: usize, game: Game) {
        if !game.date.is_on_the_calendar() && self.warnings.len() < MOST_WARNINGS {
            let date = game.date;
            self.warnings.push(format!("Line {number}: there is no {date}, but the game counts."));
        }
        self.games.push(game);
        self.lines.push(number);
    }

    fn leave_out(&mut self, number: usize, fault: RowError) {
        self.unreadable += 1;
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(format!("Line {number} is unreadable: {fault}."));
        }
    }
}

/// Adds `.BCF` to a typed name that has no extension. The dot of `St. Louis` does not start one.
pub fn with_score_extension(typed: &str) -> String {
    let name = with_default_extension(typed, EXTENSION);
    let ending = name.rsplit('.').next().unwrap_or_default();
    if ending.len() <= "XLSX".len() { name } else { format!("{name}.{EXTENSION}") }
}

/// The names of the few bowlers in the current directory whose games have changed most recently.
pub fn recent_bowlers(pc: &Pc) -> Vec<String> {
    const MOST: usize = 7;
    let matching = |mask| pc.disk.matching(&pc.disk.resolve_pattern(mask)?);
    let mut files = Vec::from_iter(["*.BCF", "*.BBW"].into_iter().flat_map(matching).flatten());
    files.sort_by_key(|file| Reverse(file.modified));
    let mut seen = HashSet::new();
    let names = files.iter().filter(|file| !file.is_directory).filter_map(|file| file.path.name());
    let stems = names.map(|name| name.full_stem()).filter(|stem| seen.insert(stem.to_uppercase()));
    // A name such as `J.R` needs its extension, or the `R` would be taken for one.
    let typed =
        |stem: &str| if stem.contains('.') { format!("{stem}.{EXTENSION}") } else { stem.into() };
    stems.take(MOST).map(typed).collect()
}

/// Reads a file, or gives `None` if it does not exist. Ctrl+Break is not checked for, so that it
/// cannot interrupt between the end of a game and its saving.
pub fn load_at_once(pc: &Pc, path: &DosPath, limit_megabytes: u64) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let read = match pc.disk.open(path) {
        Err(DiskError::FileNotFound) => return Ok(None),
        Ok(file) if file.size() > limit_megabytes << 20 => {
            Err(DiskError::TooLarge { limit_megabytes })
        }
        opened => opened.and_then(|mut file| Ok(file.read_to_end(&mut bytes)?)),
    };
    read.about(&path.full_name()).map(|_| Some(bytes))
}
