//! A whole score file: three comment lines, then a game a line.

use super::row::{Fault, looks_like_a_game};

use super::{DateOrder, Game, Written, exact_row, read_row};
use crate::pc::text::counted;
use crate::pc::text::{self, Text};
use crate::pc::{DiskError, DosPath, Explain, Pc, Result};
use crate::ui::Progress;

pub const EXTENSION: &str = "BCF";
/// Of the file beside it, in which BBASE keeps the games that are not written yet.
pub const WAITING_EXTENSION: &str = "BBW";
pub const COMMENT_LINES: usize = 3;
pub const MOST_GAMES: usize = 1_000_000;
pub const TOO_MANY_GAMES: &str = "Too many games: the limit for one file is 1,000,000.";
pub const MOST_MEGABYTES: u64 = 64;
/// Past this many, faulty rows are only counted: the file is of some other kind.
const MOST_NAMED: usize = 1000;

#[derive(Debug, Default)]
pub struct ScoreFile {
    pub games: Vec<Game>,
    /// The line, from 1, that each game is on.
    pub lines: Vec<usize>,
    pub unreadable: usize,
    /// Sentences on each row that was left out and on whatever was assumed.
    pub warnings: Vec<String>,
}

impl ScoreFile {
    pub fn load(pc: &mut Pc, path: &DosPath) -> Result<Self> {
        let text = pc.load_text(path, MOST_MEGABYTES).about(&path.file_name())?;
        Self::of_text(pc, path, text)
    }

    /// As [`ScoreFile::load`], for one who keeps the bytes.
    pub fn of_bytes(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<Self> {
        let text = text::decode(bytes).map_err(DiskError::NotText).about(&path.file_name())?;
        Self::of_text(pc, path, text)
    }

    fn of_text(pc: &mut Pc, path: &DosPath, text: Text) -> Result<Self> {
        let mut file =
            Progress::during(pc, &format!("Reading {}", path.file_name()), |pc, progress| {
                Self::read(&text.content, |done| progress.step(pc, done, text.content.len()))
            })?;
        file.warnings.extend(text.notices);
        Ok(file)
    }

    /// `progress` is told how many bytes have been read.
    pub fn read(content: &str, mut progress: impl FnMut(usize) -> Result<()>) -> Result<Self> {
        let mut file = Self::default();
        let mut order = DateOrder::default();
        let (mut done, mut may_be_title) = (0, true);
        let ends = memchr::memchr_iter(b'\n', content.as_bytes()).chain([content.len()]);
        for (number, end) in (1..).zip(ends) {
            let line = &content[done..end];
            done = end + 1;
            progress(done)?;
            if number <= COMMENT_LINES {
                file.check_comment(number, line);
                continue;
            }
            let exact = exact_row::read(line).map(|game| (game, Written::Plainly(game.date)));
            match exact.map_or_else(|| read_row(line), Ok) {
                Ok(_) if file.games.len() == MOST_GAMES => return Err(TOO_MANY_GAMES.into()),
                Ok((game, written)) => {
                    order.date_of(file.games.len(), written, number);
                    file.add(number, game);
                }
                Err(Fault::Blank) => continue,
                Err(Fault::Words(_)) if may_be_title => {}
                Err(fault) => file.leave_out(number, fault),
            }
            may_be_title = false;
        }
        if file.warnings.len() >= MOST_NAMED {
            let all = counted(file.unreadable, "unreadable row");
            file.warnings.push(format!("No more lines are named. The file has {all} in all."));
        }
        file.warnings.extend(order.settle(&mut file.games));
        Ok(file)
    }

    fn check_comment(&mut self, number: usize, line: &str) {
        if looks_like_a_game(line) {
            self.warnings.push(format!(
                "Line {number} looks like a game, but was left out: the first 3 lines are comments."
            ));
        }
    }

    fn add(&mut self, number: usize, game: Game) {
        if !game.date.is_on_the_calendar() && self.warnings.len() < MOST_NAMED {
            let date = game.date;
            self.warnings.push(format!("Line {number}: there is no {date}, but the game counts."));
        }
        self.games.push(game);
        self.lines.push(number);
    }

    fn leave_out(&mut self, number: usize, fault: Fault) {
        self.unreadable += 1;
        if self.warnings.len() < MOST_NAMED {
            self.warnings.push(format!("Line {number} is unreadable: {fault}."));
        }
    }
}
