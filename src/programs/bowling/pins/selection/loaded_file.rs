//! A score file in memory, with its name.

use super::row_order;
use crate::pc::text::counted;
use crate::pc::{DosPath, ExplainDiskError, Pc, Result};
use crate::programs::bowling::scores::{ScoreFile, UNWRITTEN_EXTENSION, with_score_extension};

const SPREADSHEET_EXTENSIONS: [&str; 6] = ["CSV", "TSV", "XLSX", "XLSM", "XLS", "ODS"];

/// A score file that PINS has read into memory.
pub struct LoadedFile {
    pub path: DosPath,
    pub file: ScoreFile,
    /// Whether BBASE holds more games, which it has not written to the file yet.
    pub has_unwritten_games: bool,
    /// If the games had to be put in date order, a sentence that says so.
    pub sorting_notice: Option<String>,
}

impl LoadedFile {
    pub fn new(path: DosPath, mut file: ScoreFile, has_unwritten_games: bool) -> Self {
        let sorting_notice = row_order::sort_if_certain(&mut file);
        Self { path, file, has_unwritten_games, sorting_notice }
    }

    /// The path of a score file, whose name may be typed without `.BCF`.
    pub fn locate(pc: &Pc, typed: &str) -> Result<DosPath> {
        pc.disk.resolve_path_to_read(&with_score_extension(typed)).about(typed)
    }

    /// Reads a score file. If BBASE has unwritten games for it, a warning or the error says so.
    pub fn read(pc: &mut Pc, typed: &str) -> Result<Self> {
        let path = Self::locate(pc, typed)?;
        let waiting = pc.disk.sibling(&path, UNWRITTEN_EXTENSION);
        let has_unwritten_games = pc.disk.is_file(&waiting);
        let hint = has_unwritten_games.then(|| unwritten_warning(&waiting));
        let file = ScoreFile::load(pc, &path);
        if let Some(advice) = import_advice(pc, &path, file.as_ref().ok()) {
            file.map(drop).or_else(|error| error.into_message().map(drop))?;
            return Err(advice.into());
        }
        let mut file = file.map_err(|error| match &hint {
            Some(hint) => error.reworded(|cause| format!("{cause} {hint}")),
            None => error,
        })?;
        file.warnings.extend(hint);
        Ok(Self::new(path, file, has_unwritten_games))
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

/// Points to BBASE's import if `path` is a spreadsheet, or is missing while one has its name. A CSV
/// that is laid out as a score file, with three lines above its first game, needs no import.
fn import_advice(pc: &Pc, path: &DosPath, file: Option<&ScoreFile>) -> Option<String> {
    if file.is_some_and(|file| !file.games.is_empty() && !file.has_game_in_comments) {
        return None;
    }
    let (stem, name) = (path.name()?.full_stem(), path.full_name());
    let folder = path.parent()?;
    let sheet = SPREADSHEET_EXTENSIONS.iter().find_map(|extension| {
        let sheet = format!("{stem}.{extension}");
        let is_meant = sheet.eq_ignore_ascii_case(&name) || !pc.disk.is_file(path);
        let typed = format!("{}\\{sheet}", folder.in_full().trim_end_matches('\\'));
        pc.disk.resolve_path(&typed).ok().filter(|sheet| is_meant && pc.disk.is_file(sheet))
    })?;
    let is_here = folder == pc.disk.current_directory();
    let (name, source) =
        (sheet.full_name(), if is_here { sheet.full_name() } else { sheet.in_full() });
    let [source, stem] = [&*source, stem].map(quoted_if_needed);
    Some(format!(
        "{name} is a spreadsheet. Import it first, in DOS:\nBBASE /IMPORT {source} {stem}"
    ))
}

/// A name as it must be typed in a command.
pub fn quoted_if_needed(name: &str) -> String {
    if name.contains([' ', ',', ';']) { format!("\"{name}\"") } else { name.into() }
}

pub fn unwritten_warning(waiting: &DosPath) -> String {
    format!("{} has games that are not written yet: press W in BBASE.", waiting.full_name())
}
