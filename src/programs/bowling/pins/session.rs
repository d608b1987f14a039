//! What PINS holds between commands: the loaded file and all the settings.

use super::saved_handicap::SavedHandicap;
use super::selection::{GameFilter, LoadedFile, Selection};
use crate::pc::{DosPath, Pc, Result};

/// The loaded file and the settings, which last from one command to the next.
pub struct Session {
    pub loaded: Option<LoadedFile>,
    /// Whether reports also go to `NAME.BWL`.
    pub disk: bool,
    /// Whether reports also go to LPT1, and to LPT2.
    pub printers: [bool; 2],
    pub graph: bool,
    pub graph_character: char,
    pub page_two: bool,
    pub limits: GameFilter,
    pub handicap: SavedHandicap,
    /// The folder in which PINS was started, to which `NEW` goes back.
    pub first_folder: DosPath,
}

impl Session {
    pub fn new(pc: &Pc, handicap: SavedHandicap) -> Self {
        Self {
            loaded: None,
            disk: false,
            printers: [false; 2],
            graph: false,
            graph_character: '*',
            page_two: false,
            limits: GameFilter::default(),
            handicap,
            first_folder: pc.disk.current_directory(),
        }
    }

    pub fn loaded(&self) -> Result<&LoadedFile> {
        self.loaded.as_ref().ok_or("No file is loaded. Load one first, as in L KASE.".into())
    }

    pub fn selection(&self, pc: &Pc) -> Result<Selection<'_>> {
        Selection::new(pc, self.loaded()?, &self.limits)
    }
}
