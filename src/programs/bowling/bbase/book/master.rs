//! NAME.BCF, the master copy. It is changed in its own bytes, so that its encoding, line ends,
//! comments and hand-typed rows stay as they are.

use std::ops::Range;

use crate::pc::cp437::END_OF_FILE;
use crate::pc::text::{self, Encoding};
use crate::pc::{DiskError, DosPath, Error, Explain, Pc, Result};
use crate::programs::bowling::scores::{
    COLUMN_GUIDE, COMMENT_LINES, Game, MOST_GAMES, MOST_MEGABYTES, ScoreFile, TOO_MANY_GAMES,
};
use crate::ui::Progress;

pub struct Master {
    path: DosPath,
    bytes: Vec<u8>,
    encoding: Encoding,
    pub file: ScoreFile,
}

/// Where a line's text and its line end are, in bytes.
struct Line {
    text: Range<usize>,
    end: Range<usize>,
}

impl Master {
    /// A file that is not there yet is empty.
    pub fn load(pc: &mut Pc, path: &DosPath) -> Result<Self> {
        let bytes = match pc.load(path, MOST_MEGABYTES) {
            Err(Error::Disk(DiskError::FileNotFound)) => Vec::new(),
            loaded => loaded.about(&path.file_name())?,
        };
        let file = ScoreFile::of_bytes(pc, path, &bytes)?;
        Ok(Self { path: path.clone(), encoding: Encoding::of_file(&bytes), bytes, file })
    }

    /// Adds rows after the last line, and any of the three comment lines that are missing.
    pub fn append(mut self, pc: &mut Pc, games: &[Game]) -> Result<Vec<Game>> {
        if self.file.games.len() + games.len() > MOST_GAMES {
            return Err(TOO_MANY_GAMES.into());
        }
        let first_end = self.lines().next().map(|line| line.end).filter(|end| !end.is_empty());
        let end = first_end
            .map_or("\r\n".into(), |end| self.encoding.decode(&self.bytes[end]).into_owned());
        let last = self.lines().last();
        let is_unended = last.as_ref().is_some_and(|line| line.end.is_empty());
        let mut text = if is_unended { end.clone() } else { String::new() };
        let name = self.path.name().map_or("", |name| name.stem());
        let header = [format!("FILE: {name}"), COLUMN_GUIDE.into(), "=".repeat(COLUMN_GUIDE.len())];
        for line in &header[self.lines().take(COMMENT_LINES).count()..] {
            text.extend([line.as_str(), &end]);
        }
        let mut added = self.encoding.encode(&text);
        Progress::during(pc, "Writing", |pc, progress| {
            games.iter().enumerate().try_for_each(|(done, game)| {
                added.extend(self.encoding.encode(&format!("{game}{end}")));
                progress.step(pc, done, games.len())
            })
        })?;
        let at = last.map_or(self.encoding.mark().len(), |line| line.end.end);
        self.bytes.splice(at..at, added);
        self.file.games.extend(games);
        self.save(pc)
    }

    /// Rewrites the row of the game at `index`, or removes it.
    pub fn change(mut self, pc: &mut Pc, index: usize, new: Option<Game>) -> Result<Vec<Game>> {
        let number = self.file.lines[index];
        let line = self.lines().nth(number - 1);
        if let Some(Line { text, end }) = line {
            let row = new.map_or(Vec::new(), |game| self.encoding.encode(&game.to_string()));
            self.bytes.splice(text.start..if new.is_some() { text.end } else { end.end }, row);
        }
        self.file.games.splice(index..=index, new);
        // One row can be all that proves a file's dates to be day-first.
        if ScoreFile::of_bytes(pc, &self.path, &self.bytes)?.games != self.file.games {
            return Err(Error::Message(format!(
                "Changing line {number} would change how other rows of {} are read. Use TED.",
                self.path.file_name()
            )));
        }
        self.save(pc)
    }

    /// Gives the games that the file now has.
    fn save(self, pc: &mut Pc) -> Result<Vec<Game>> {
        if self.bytes.len() as u64 > MOST_MEGABYTES << 20 {
            let too_large = DiskError::TooLarge { limit_megabytes: MOST_MEGABYTES };
            return Err(too_large).about(&self.path.file_name());
        }
        pc.save(&self.path.clone().into(), &self.bytes).about(&self.path.file_name())?;
        Ok(self.file.games)
    }

    /// The lines of the text, which ends at any Ctrl-Z or padding.
    fn lines(&self) -> impl Iterator<Item = Line> {
        let (encoding, first) = (self.encoding, self.encoding.mark().len());
        let is_text = |unit: &&[u8]| {
            encoding
                .first_unit(unit)
                .is_some_and(|code| code != 0 && code != u16::from(END_OF_FILE))
        };
        let units = self.bytes[first..].chunks(encoding.unit()).take_while(is_text).count();
        let last = first + units * encoding.unit();
        // A last line that has no line end is given an empty one.
        let ends =
            text::line_ends(&self.bytes[..last], encoding).chain(std::iter::once(last..last));
        let lines = ends.scan(first, |start, end| {
            Some(Line { text: std::mem::replace(start, end.end)..end.start, end })
        });
        lines.filter(move |line| line.text.start < last)
    }
}
