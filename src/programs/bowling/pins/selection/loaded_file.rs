//! A score file in memory, with its name.

use crate::pc::disk::with_default_extension;
use crate::pc::text::counted;
use crate::pc::{DosPath, Explain, Pc, Result};
use crate::programs::bowling::scores::{EXTENSION, ScoreFile, UNWRITTEN_EXTENSION};

/// A score file that PINS has read into memory.
pub struct LoadedFile {
    pub path: DosPath,
    pub file: ScoreFile,
    /// Whether BBASE holds more games, which it has not written to the file yet.
    pub has_unwritten_games: bool,
}

impl LoadedFile {
    /// The path of a score file, whose name may be typed without `.BCF`.
    pub fn locate(pc: &Pc, typed: &str) -> Result<DosPath> {
        let name = with_default_extension(typed, EXTENSION);
        pc.disk.resolve_path_to_read(&name).about(typed)
    }

    /// Reads a score file. If BBASE has unwritten games for it, a warning or the error says so.
    pub fn read(pc: &mut Pc, typed: &str) -> Result<Self> {
        let path = Self::locate(pc, typed)?;
        let waiting = pc.disk.sibling(&path, UNWRITTEN_EXTENSION);
        let has_unwritten_games = pc.disk.is_file(&waiting);
        let hint = has_unwritten_games.then(|| unwritten_warning(&waiting));
        let mut file = ScoreFile::load(pc, &path).map_err(|error| match &hint {
            Some(hint) => error.reworded(|cause| format!("{cause} {hint}")),
            None => error,
        })?;
        file.warnings.extend(hint);
        Ok(Self { path, file, has_unwritten_games })
    }

    /// The file's name without its extension.
    pub fn name(&self) -> &str {
        self.path.name().map_or("", |name| name.full_stem())
    }

    /// Words such as `, less 2 unreadable rows`, to follow the number of games in a message.
    pub fn less_unreadable_rows(&self) -> String {
        match self.file.unreadable {
            0 => String::new(),
            rows => format!(", less {}", counted(rows, "unreadable row")),
        }
    }

    pub fn check_has_games(&self) -> Result<()> {
        if self.file.games.is_empty() {
            let name = self.path.full_name();
            return Err(format!("{name} has no games after its 3 comment lines.").into());
        }
        Ok(())
    }
}

pub fn unwritten_warning(waiting: &DosPath) -> String {
    format!("{} has games that are not written yet: press W in BBASE.", waiting.full_name())
}
