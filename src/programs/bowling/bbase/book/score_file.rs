//! NAME.BCF: the games that have been written. Only the bytes of the rows concerned are changed, so
//! the file's encoding, line ends, comments and hand-typed rows stay as they are.

use std::ops::Range;
use std::{iter, mem};

use crate::pc::cp437::END_OF_FILE;
use crate::pc::text::{self, Encoding};
use crate::pc::{DiskError, DosPath, Error, ExplainDiskError, Pc, Result};
use crate::programs::bowling::backup;
use crate::programs::bowling::scores::{
    BOWLER_LABEL, COLUMN_GUIDE, COMMENT_LINES, Game, MOST_GAMES, MOST_MEGABYTES, ScoreFile,
    TOO_MANY_GAMES, load_at_once,
};
use crate::ui::Progress;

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
        let bytes = load_at_once(pc, path, MOST_MEGABYTES)?.unwrap_or_default();
        let scores = ScoreFile::of_bytes(pc, path, &bytes)?;
        Ok(Self { path: path.clone(), encoding: Encoding::of_file(&bytes), bytes, scores })
    }

    /// Removes the games at the indexes `remove`, and puts each of `insert` before the game at its
    /// index. Both lists are in rising order. Returns the games that the file then has. A new file
    /// names its `bowler`.
    pub fn edit(
        mut self,
        pc: &mut Pc,
        remove: &[usize],
        insert: &[(usize, Game)],
        bowler: Option<&str>,
    ) -> Result<Vec<Game>> {
        if remove.is_empty() && insert.is_empty() {
            return Ok(self.scores.games);
        } else if self.scores.games.len() + insert.len() > MOST_GAMES + remove.len() {
            return Err(TOO_MANY_GAMES.into());
        }
        let (end, line_end) = (self.complete_last_lines(bowler), self.line_end());
        let (lines, old) = (Vec::from_iter(self.lines()), &self.scores);
        let (mut removed, mut inserted) = (remove.iter().peekable(), insert.iter().peekable());
        let (mut bytes, mut games, mut copied) = (Vec::new(), Vec::new(), 0);
        Progress::during(pc, "Writing", |pc, progress| -> Result<()> {
            for index in 0..=old.games.len() {
                let line = old.lines.get(index).map(|&number| &lines[number - 1]);
                let row = line.map_or(end..self.bytes.len(), |line| line.text.start..line.end.end);
                bytes.extend(&self.bytes[copied..row.start]);
                while let Some((_, game)) = inserted.next_if(|(place, _)| *place == index) {
                    bytes.extend(self.encoding.encode(&format!("{game}{line_end}")));
                    games.push(*game);
                    progress.step(pc, games.len(), old.games.len() + insert.len())?;
                }
                copied = row.end;
                if line.is_none() || removed.next_if_eq(&&index).is_none() {
                    bytes.extend(&self.bytes[row]);
                    games.extend(old.games.get(index));
                }
            }
            Ok(())
        })?;
        (self.bytes, self.scores.games) = (bytes, games);
        if let Some(&first) = remove.first() {
            self.check_other_rows(pc, self.scores.lines[first])?;
        }
        self.save(pc).map(|()| self.scores.games)
    }

    /// Puts the rows in the given `order` of their indexes, and returns the backup's name. Lines
    /// that are no games move with the row below them, unless they are above the first row or below
    /// the last.
    pub fn reorder(mut self, pc: &mut Pc, order: &[usize]) -> Result<String> {
        self.complete_last_lines(None);
        // `ends` has the byte offset at which each line ends, by line number. `cuts` has the
        // offsets that divide the file into one piece for each game, so that the pieces can be
        // reordered.
        let ends = Vec::from_iter(iter::once(0).chain(self.lines().map(|line| line.end.end)));
        let numbers = iter::once(self.scores.lines[0] - 1).chain(self.scores.lines.iter().copied());
        let cuts = Vec::from_iter(numbers.map(|number| ends[number]));
        let (top, bottom) = (&self.bytes[..cuts[0]], &self.bytes[cuts[order.len()]..]);
        let rows = order.iter().map(|&index| &self.bytes[cuts[index]..cuts[index + 1]]);
        let bytes = Vec::from_iter(iter::once(top).chain(rows).chain([bottom])).concat();
        backup::replace(pc, &self.path, &bytes, top)
    }

    /// Gives the file's last line a line end, and adds any missing ones of the three comment lines
    /// that start a score file. Returns the byte offset at which the text then ends.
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
        self.check_other_rows(pc, number)?;
        self.save(pc).map(|()| self.scores.games)
    }

    /// Fails if changing the line with this `number` has changed the meaning of other rows.
    fn check_other_rows(&self, pc: &mut Pc, number: usize) -> Result<()> {
        // Changing one row can change how other dates are read: a row dated 25/3 may be the only
        // proof that 4/3 in another row is the fourth of March.
        if ScoreFile::of_bytes(pc, &self.path, &self.bytes)?.games != self.scores.games {
            return Err(Error::Message(format!(
                "Changing line {number} would change how other rows of {} are read. Use TED.",
                self.path.full_name()
            )));
        }
        Ok(())
    }

    fn save(&self, pc: &mut Pc) -> Result<()> {
        if self.bytes.len() as u64 > MOST_MEGABYTES << 20 {
            let too_large = DiskError::TooLarge { limit_megabytes: MOST_MEGABYTES };
            return Err(too_large).about(&self.path.full_name());
        }
        pc.save(&self.path.clone().into(), &self.bytes).about(&self.path.full_name())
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
