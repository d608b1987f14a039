//! What PINS holds between commands: the file, and every switch and value.

use super::handicap::Handicap;
use crate::pc::disk::with_default_extension;
use crate::pc::text::{counted, excerpt};
use crate::pc::{DosPath, Error, Explain, Pc, Result};
use crate::programs::bowling::scores::{EXTENSION, Game, ScoreFile, WAITING_EXTENSION};

pub struct LoadedFile {
    pub path: DosPath,
    pub file: ScoreFile,
}

pub struct Session {
    pub loaded: Option<LoadedFile>,
    /// Whether reports also go to `NAME.BWL`.
    pub disk: bool,
    /// Whether reports also go to LPT1, and to LPT2.
    pub printers: [bool; 2],
    pub graph: bool,
    pub graph_character: char,
    pub page_two: bool,
    /// How many of the latest games `MATCH` asked for. `None` means all of them.
    pub matched: Option<usize>,
    pub handicap: Handicap,
    /// The folder in which PINS was started, to which `NEW` goes back.
    pub first_folder: DosPath,
}

/// The games that a report is about: those of the loaded file that `MATCH` leaves.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    pub path: &'a DosPath,
    pub games: &'a [Game],
    /// How many of the file's rows could not be read.
    pub unreadable: usize,
}

impl Selection<'_> {
    /// The file's name without its extension.
    pub fn name(&self) -> &str {
        self.path.name().map_or("", |name| name.stem())
    }
}

impl LoadedFile {
    /// The path of a score file, whose name may be typed without `.BCF`.
    pub fn locate(pc: &Pc, typed: &str) -> Result<DosPath> {
        let name = with_default_extension(typed, EXTENSION);
        pc.disk.resolve_path(&name).about(typed)
    }

    /// Reads a score file. If BBASE holds games that it has not written there yet, a warning or the
    /// error says so.
    pub fn read(pc: &mut Pc, typed: &str) -> Result<Self> {
        let path = Self::locate(pc, typed)?;
        let waiting = pc.disk.sibling(&path, WAITING_EXTENSION);
        let hint = pc.disk.is_file(&waiting).then(|| {
            format!("{} has games that are not written yet: press W in BBASE.", waiting.file_name())
        });
        match (ScoreFile::load(pc, &path), hint) {
            (Ok(mut file), hint) => {
                file.warnings.extend(hint);
                Ok(Self { file, path })
            }
            (Err(error), Some(hint)) => Err(error.reworded(|cause| format!("{cause} {hint}"))),
            (Err(error), None) => Err(error),
        }
    }

    /// What to say after the number of games, such as `, less 2 unreadable rows`.
    pub fn less_unreadable_rows(&self) -> String {
        match self.file.unreadable {
            0 => String::new(),
            rows => format!(", less {}", counted(rows, "unreadable row")),
        }
    }

    pub fn check_has_games(&self) -> Result<()> {
        if self.file.games.is_empty() {
            let name = self.path.file_name();
            return Err(Error::Message(format!("{name} has no games after its 3 comment lines.")));
        }
        Ok(())
    }
}

impl Session {
    pub fn new(pc: &Pc) -> Self {
        Self {
            loaded: None,
            disk: false,
            printers: [false; 2],
            graph: false,
            graph_character: '*',
            page_two: false,
            matched: None,
            handicap: Handicap::default(),
            first_folder: pc.disk.current_directory(),
        }
    }

    pub fn loaded(&self) -> Result<&LoadedFile> {
        self.loaded.as_ref().ok_or("No file is loaded. Load one first, as in L KASE.".into())
    }

    pub fn selection(&self) -> Result<Selection<'_>> {
        let LoadedFile { path, file } = self.loaded()?;
        let skipped = self.matched.map_or(0, |count| file.games.len().saturating_sub(count));
        Ok(Selection { path, games: &file.games[skipped..], unreadable: file.unreadable })
    }

    /// Takes the number typed for `MATCH`. Zero, or nothing at all, turns the match off.
    pub fn set_match(&mut self, typed: &str) -> Result<()> {
        if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
            let typed = excerpt(typed);
            return Err(Error::Message(format!("MATCH needs a number of games, not \"{typed}\".")));
        }
        let digits = typed.trim_start_matches('0');
        self.matched = (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX));
        Ok(())
    }
}
