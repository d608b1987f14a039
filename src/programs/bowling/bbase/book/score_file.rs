//! NAME.BCF: the games that have been written. Only the bytes of the rows concerned are changed, so
//! the file's encoding, line ends, comments and hand-typed rows stay as they are.

use std::ops::Range;
use std::{iter, mem};

use crate::pc::cp437::END_OF_FILE;
use crate::pc::text::{self, Encoding};
use crate::pc::{DiskError, DosPath, Error, Explain, Pc, Result};
use crate::programs::bowling::backup;
use crate::programs::bowling::scores::{
    COLUMN_GUIDE, COMMENT_LINES, Game, MOST_GAMES, MOST_MEGABYTES, ScoreFile, TOO_MANY_GAMES,
    timeline,
};
use crate::ui::Progress;

/// What stands before the bowler's full name, on the first line of a file that gives it.
pub const BOWLER_LABEL: &str = "BOWLER: ";

/// A score file's exact bytes and its games, so that rows can be changed and all else left as it
/// is.
pub struct ScoreFileEditor {
    path: DosPath,
    bytes: Vec<u8>,
    encoding: Encoding,
    pub scores: ScoreFile,
}

/// Where a line's text and its line end are, in bytes.
struct LineSpan {
    text: Range<usize>,
    end: Range<usize>,
}

impl ScoreFileEditor {
    /// Reads the file. One that does not exist yet counts as empty.
    pub fn load(pc: &mut Pc, path: &DosPath) -> Result<Self> {
        let bytes = match pc.load(path, MOST_MEGABYTES) {
            Err(Error::Disk(DiskError::FileNotFound)) => Vec::new(),
            loaded => loaded.about(&path.file_name())?,
        };
        let scores = ScoreFile::of_bytes(pc, path, &bytes)?;
        Ok(Self { path: path.clone(), encoding: Encoding::of_file(&bytes), bytes, scores })
    }

    /// Adds each game after the given number of old ones, and returns the games that the file then
    /// has. The numbers must be in rising order. A new file names its `bowler`.
    pub fn insert(
        mut self,
        pc: &mut Pc,
        new: &[(usize, Game)],
        bowler: Option<&str>,
    ) -> Result<Vec<Game>> {
        if new.is_empty() {
            return Ok(self.scores.games);
        } else if self.scores.games.len() + new.len() > MOST_GAMES {
            return Err(TOO_MANY_GAMES.into());
        }
        let (end, line_end) = (self.complete_last_lines(bowler), self.line_end());
        let starts = Vec::from_iter(self.lines().map(|line| line.text.start));
        let ScoreFile { games: old, lines, .. } = &self.scores;
        let (mut bytes, mut games, mut copied) = (Vec::new(), Vec::new(), (0, 0));
        Progress::during(pc, "Writing", |pc, progress| {
            new.iter().enumerate().try_for_each(|(done, &(place, game))| {
                let at = lines.get(place).map_or(end, |&number| starts[number - 1]);
                bytes.extend(&self.bytes[copied.0..at]);
                bytes.extend(self.encoding.encode(&format!("{game}{line_end}")));
                games.extend(old[copied.1..place].iter().chain([&game]));
                copied = (at, place);
                progress.step(pc, done, new.len())
            })
        })?;
        games.extend(&old[copied.1..]);
        self.bytes.splice(..copied.0, bytes);
        self.save(pc).map(|()| games)
    }

    /// Puts the rows in date order, and returns the backup's name if any had to move. Lines that
    /// are no games move with the row below them, unless they are above the first row or below the
    /// last.
    pub fn sort(mut self, pc: &mut Pc) -> Result<Option<String>> {
        let moments = timeline(&Vec::from_iter(self.scores.games.iter().map(|game| game.date)));
        if moments.is_sorted() {
            return Ok(None);
        }
        self.complete_last_lines(None);
        // The end of each line, by its number. Each game's bytes lie between two of the `cuts`.
        let ends = Vec::from_iter(iter::once(0).chain(self.lines().map(|line| line.end.end)));
        let numbers = iter::once(self.scores.lines[0] - 1).chain(self.scores.lines.iter().copied());
        let cuts = Vec::from_iter(numbers.map(|number| ends[number]));
        let mut order = Vec::from_iter(0..moments.len());
        order.sort_by_key(|&index| moments[index]);
        let (top, bottom) = (&self.bytes[..cuts[0]], &self.bytes[cuts[moments.len()]..]);
        let rows = order.iter().map(|&index| &self.bytes[cuts[index]..cuts[index + 1]]);
        let bytes = Vec::from_iter(iter::once(top).chain(rows).chain([bottom])).concat();
        backup::replace(pc, &self.path, &bytes, top).map(Some)
    }

    /// Ends the last line, and adds any of the three comment lines that are missing. Returns where
    /// the text then ends.
    fn complete_last_lines(&mut self, bowler: Option<&str>) -> usize {
        let (end, last) = (self.line_end(), self.lines().last());
        let lacks_last_end = last.as_ref().is_some_and(|line| line.end.is_empty());
        let mut text = if lacks_last_end { end.clone() } else { String::new() };
        let name = self.path.name().map_or("", |name| name.full_stem());
        let bowler = bowler.map(|it| format!("   {BOWLER_LABEL}{it}")).unwrap_or_default();
        let header =
            [format!("FILE: {name}{bowler}"), COLUMN_GUIDE.into(), "=".repeat(COLUMN_GUIDE.len())];
        for line in &header[self.lines().take(COMMENT_LINES).count()..] {
            text.extend([line.as_str(), &end]);
        }
        let at = last.map_or(self.encoding.mark().len(), |line| line.end.end);
        let added = self.encoding.encode(&text);
        self.bytes.splice(at..at, added.iter().copied());
        at + added.len()
    }

    /// Rewrites or removes the row of the game at `index`. Returns the games that the file then
    /// has.
    pub fn change(mut self, pc: &mut Pc, index: usize, new: Option<Game>) -> Result<Vec<Game>> {
        let number = self.scores.lines[index];
        let LineSpan { text, end } = self.lines().nth(number - 1).ok_or("That row has gone.")?;
        match new {
            Some(game) => drop(self.bytes.splice(text, self.encoding.encode(&game.to_string()))),
            None => drop(self.bytes.drain(text.start..end.end)),
        }
        self.scores.games.splice(index..=index, new);
        // A row dated 25/3 may be the only proof that 4/3 in another row is the fourth of March.
        if ScoreFile::of_bytes(pc, &self.path, &self.bytes)?.games != self.scores.games {
            return Err(Error::Message(format!(
                "Changing line {number} would change how other rows of {} are read. Use TED.",
                self.path.file_name()
            )));
        }
        self.save(pc).map(|()| self.scores.games)
    }

    fn save(&self, pc: &mut Pc) -> Result<()> {
        if self.bytes.len() as u64 > MOST_MEGABYTES << 20 {
            let too_large = DiskError::TooLarge { limit_megabytes: MOST_MEGABYTES };
            return Err(too_large).about(&self.path.file_name());
        }
        pc.save(&self.path.clone().into(), &self.bytes).about(&self.path.file_name())
    }

    /// The line end for new rows: the one that the first line has, or else CR LF.
    fn line_end(&self) -> String {
        let first = self.lines().next().filter(|line| !line.end.is_empty());
        first.map_or("\r\n".into(), |line| self.encoding.decode(&self.bytes[line.end]).into_owned())
    }

    /// The lines of the text, which starts after any byte-order mark and ends at a Ctrl-Z or NUL.
    fn lines(&self) -> impl Iterator<Item = LineSpan> {
        let (encoding, mut start) = (self.encoding, self.encoding.mark().len());
        let codes =
            self.bytes[start..].chunks(encoding.unit()).map_while(|it| encoding.first_unit(it));
        let length = codes.take_while(|&code| code != 0 && code != u16::from(END_OF_FILE)).count();
        let stop = start + length * encoding.unit();
        // A last line that has no line end is given an empty one.
        let ends = text::line_ends(&self.bytes[..stop], encoding).chain(iter::once(stop..stop));
        ends.map(move |end| LineSpan { text: mem::replace(&mut start, end.end)..end.start, end })
            .filter(move |line| line.text.start < stop)
    }
}
