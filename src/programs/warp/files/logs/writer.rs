//! Writes one log file so that each line appears exactly once, even after a kill or a disk error.
//!
//! New lines first wait in a backlog. They then become a planned change at a known offset in the
//! file. Both are stored with the game, and making a planned change twice does no harm. Only this
//! game's own last line is ever removed, so other games' lines are safe.

use std::io::{Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};

use crate::pc::{DiskError, DosPath, Pc, cp437, disk, text};

/// The lines that have yet to reach one log file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogWriter {
    /// The file's length as this game left it. A different length means that something else has
    /// changed the file.
    length: Option<u64>,
    planned: Option<Change>,
    /// Whether an attempt to make the planned write to the log file has failed.
    #[serde(default)]
    has_failed: bool,
    #[serde(default)]
    backlog: Option<UnwrittenLines>,
}

/// Text to add to the file, or to remove from its end, at a byte offset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Change {
    Add { at: u64, text: String },
    Remove { at: u64, text: String },
}

/// Lines whose place in the file has not been decided yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct UnwrittenLines {
    /// The game's title, which is written above the lines unless the log already ends with this
    /// game's lines.
    title: String,
    lines: String,
}

impl LogWriter {
    pub fn has_unwritten_lines(&self) -> bool {
        self.planned.is_some() || self.backlog.is_some()
    }

    pub fn forget_unwritten_lines(&mut self) {
        *self = Self { length: self.length, ..Self::default() };
    }

    /// Starts a new game's part of the log, after whatever the last game has yet to write.
    pub fn begin_game(&mut self, title: String) {
        match &mut self.backlog {
            Some(backlog) => backlog.lines += &format!("\n{title}"),
            None => {
                (self.length, self.backlog) =
                    (None, Some(UnwrittenLines { title, lines: "".into() }))
            }
        }
    }

    pub fn add(&mut self, title: String, lines: &str) {
        self.backlog.get_or_insert(UnwrittenLines { title, lines: String::new() }).lines += lines;
    }

    /// Removes `line` if it is the log's last line and this game wrote it. Returns whether it was
    /// removed.
    pub fn remove(&mut self, pc: &Pc, name: &str, line: String) -> bool {
        if let Some(UnwrittenLines { lines, .. }) = &mut self.backlog {
            let kept = lines.strip_suffix(&line).map(str::len);
            return kept.map(|length| lines.truncate(length)).is_some();
        }
        let (Ok(file), None) = (File::find(pc, name), &self.planned) else {
            return false;
        };
        let bytes = text::to_dos(&line);
        let at = file.length.saturating_sub(bytes.len() as u64);
        let is_last = self.length == Some(file.length)
            && file.read(pc, at, bytes.len()).is_ok_and(|found| found == bytes);
        if is_last {
            (self.length, self.planned) = (Some(at), Some(Change::Remove { at, text: line }));
        }
        is_last
    }

    /// Gives the waiting log lines an offset at the end of the file, ready to be written. It does
    /// nothing while an earlier planned write is still to be made.
    pub fn plan(&mut self, pc: &Pc, name: &str) -> Result<(), DiskError> {
        let (Some(UnwrittenLines { title, lines }), None) = (&self.backlog, &self.planned) else {
            return Ok(());
        };
        let at = File::find(pc, name)?.length;
        let text = match (self.length == Some(at), at) {
            (true, _) => lines.clone(),
            (false, 0) => format!("{title}{lines}"),
            (false, _) => format!("\n{title}{lines}"),
        };
        (self.length, self.backlog) = (Some(at + text::to_dos(&text).len() as u64), None);
        self.planned = (!text.is_empty()).then_some(Change::Add { at, text });
        Ok(())
    }

    /// Makes the planned change to the log file, unless the file already has it. A change that
    /// fails stays planned, so that it is tried again.
    pub fn write(&mut self, pc: &mut Pc, name: &str) -> Result<(), DiskError> {
        if let Some(change) = &self.planned {
            let made =
                File::find(pc, name).and_then(|file| change.make(pc, &file, self.has_failed));
            self.has_failed = made.is_err();
            made?;
            self.planned = None;
        }
        Ok(())
    }
}

impl Change {
    fn make(&self, pc: &mut Pc, file: &File, has_failed: bool) -> Result<(), DiskError> {
        let (Self::Add { at, text } | Self::Remove { at, text }) = self;
        let bytes = text::to_dos(text);
        let found = file.read(pc, *at, bytes.len() + 1)?;
        match self {
            // The log is shorter than the planned offset. The change was most likely made before a
            // kill, in a log that has since been deleted, so it is skipped.
            _ if file.length < *at && !has_failed => Ok(()),
            Self::Remove { .. } if found == bytes => {
                pc.disk.change(&file.path, disk::FileOperation::Truncate(*at))
            }
            // The first part may already have been written before a kill, or before the disk filled
            // up.
            Self::Add { .. } if !found.starts_with(&bytes) => {
                // A log shows every player's orders, so it is made private before it holds any.
                if file.length == 0 {
                    pc.append_at_once(&file.path, &[])?;
                }
                pc.disk.make_private(&file.path);
                pc.append_at_once(&file.path, bytes.strip_prefix(&*found).unwrap_or(&bytes))
            }
            Self::Add { .. } | Self::Remove { .. } => Ok(()),
        }
    }
}

/// A log as it is on the disk. One that does not exist yet counts as empty.
struct File {
    path: DosPath,
    /// The log file's length in bytes. A final Ctrl-Z (DOS's end-of-file mark) is not counted,
    /// because appending writes over it.
    length: u64,
}

impl File {
    fn find(pc: &Pc, name: &str) -> Result<Self, DiskError> {
        let path = pc.disk.resolve_path(name)?;
        let length = match pc.disk.entry(&path) {
            Ok(entry) if entry.is_directory => return Err(DiskError::IS_DIRECTORY),
            Err(DiskError::FileNotFound) => 0,
            entry => entry?.size,
        };
        let file = Self { path, length };
        let ends_with_mark = file.read(pc, length.saturating_sub(1), 1)? == [cp437::END_OF_FILE];
        Ok(Self { length: length - u64::from(ends_with_mark), ..file })
    }

    /// Reads up to `count` bytes of the log file, from the offset `at`.
    fn read(&self, pc: &Pc, at: u64, count: usize) -> Result<Vec<u8>, DiskError> {
        let mut bytes = Vec::new();
        if at < self.length {
            let mut file = pc.disk.open(&self.path)?;
            file.seek(SeekFrom::Start(at))?;
            file.take(count as u64).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}
