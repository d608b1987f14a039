//! Reading the score files of a whole team, and working out each bowler's figures.

use std::collections::{HashMap, HashSet};

use super::row_order::first_misplaced;
use super::{GameFilter, LoadedFile, Selection, unwritten_warning};
use crate::pc::disk::{Name, Pattern, WildcardName};
use crate::pc::text::{self, counted, listed};
use crate::pc::{DosPath, ExplainDiskError, Pc, Result};
use crate::programs::bowling::figures::{RunningStats, last_ten, series};
use crate::programs::bowling::scores::{
    Date, EXTENSION, ScoreFile, UNWRITTEN_EXTENSION, with_score_extension,
};

/// The figures on one row of the team table.
pub struct Bowler {
    /// The name on the first line of the score file, or else the file's own name.
    pub name: String,
    pub pins: RunningStats,
    pub series: RunningStats,
    pub last_ten: RunningStats,
    file_name: String,
}

/// The team table: a row for each score file that matches a pattern.
pub struct Team {
    pub pattern: String,
    pub today: Date,
    /// The rows of the team table, one for each bowler, with the best average first.
    pub bowlers: Vec<Bowler>,
    /// Sentences for under the table, about games and files that are not in it.
    pub notes: Vec<String>,
    /// The bowlers whose score files are out of date order, so that the user can be warned.
    out_of_order: Vec<String>,
    pub limits: Option<String>,
    /// Whether every row of every file could be read.
    pub is_whole: bool,
    /// The file in which the team table is saved when the `DISK` setting is on.
    pub disk_copy: DosPath,
}

impl Team {
    /// Reads the files that a typed pattern, or the name of a folder, stands for.
    pub fn read(pc: &mut Pc, typed: &str, limits: &GameFilter) -> Result<Self> {
        let (pattern, folder, files) = find_files(pc, typed)?;
        // The team table is normally saved as TEAM.BWL. If a bowler is called TEAM, that file is
        // their own report, so the name is taken.
        let copy = folder.join(Name::parse("TEAM.BWL")?);
        let is_taken = files.contains(&copy) || pc.disk.is_file(&copy.with_extension(EXTENSION));
        let mut team = Self {
            pattern,
            today: pc.clock.now().into(),
            bowlers: Vec::new(),
            notes: Vec::new(),
            out_of_order: Vec::new(),
            limits: limits.describe(),
            is_whole: true,
            disk_copy: if is_taken { copy.with_extension("TBL") } else { copy },
        };
        let unwritten = find_unwritten(pc, &folder, &files)?;
        for path in files {
            // The score file is loaded without checking for games that BBASE has not yet written to
            // it. That was done once for the whole team, to avoid listing the folder again for
            // every file.
            match ScoreFile::load(pc, &path) {
                Ok(file) => team.add(pc, &LoadedFile::new(path, file, false), limits)?,
                Err(error) => {
                    team.notes.push(error.into_message()?);
                    team.is_whole = false;
                }
            }
        }
        team.notes.extend(unwritten.iter().map(unwritten_warning));
        if !team.out_of_order.is_empty() {
            team.notes.push(format!(
                "Rows are out of date order for {}. LAST 10 follows the file's order. \
                 BBASE /SORT NAME puts a file right.",
                listed(&team.out_of_order, 12)
            ));
        }
        if team.bowlers.is_empty() {
            let cause = team.notes.first().map_or("", String::as_str);
            return Err(format!("Nobody in {} has a game to count. {cause}", team.pattern).into());
        }
        team.tell_namesakes_apart();
        // Cross-multiplying compares the averages exactly, with no rounding.
        team.bowlers
            .sort_by(|a, b| (b.pins.total * a.pins.count).cmp(&(a.pins.total * b.pins.count)));
        Ok(team)
    }

    /// Adds the file's name to each name that looks like another on the PC's screen.
    fn tell_namesakes_apart(&mut self) {
        let mut counts = HashMap::new();
        for bowler in &self.bowlers {
            *counts.entry(text::to_dos(&bowler.name)).or_insert(0) += 1;
        }
        for bowler in self.bowlers.iter_mut().filter(|it| counts[&text::to_dos(&it.name)] > 1) {
            bowler.name = format!("{} ({})", bowler.name, bowler.file_name);
        }
    }

    /// The figures of all the bowlers together.
    pub fn total(&self) -> Bowler {
        Bowler {
            name: counted(self.bowlers.len(), "bowler"),
            pins: self.bowlers.iter().map(|bowler| bowler.pins).sum(),
            series: self.bowlers.iter().map(|bowler| bowler.series).sum(),
            last_ten: self.bowlers.iter().map(|bowler| bowler.last_ten).sum(),
            file_name: String::new(),
        }
    }

    fn add(&mut self, pc: &Pc, loaded: &LoadedFile, limits: &GameFilter) -> Result<()> {
        let name =
            loaded.file.bowler.as_deref().unwrap_or(loaded.name()).replace(char::is_control, " ");
        self.is_whole &= loaded.file.unreadable == 0;
        let games = match Selection::new(pc, loaded, limits) {
            Ok(selection) => selection.games,
            Err(error) => return error.into_message().map(|cause| self.notes.push(cause)),
        };
        if loaded.file.unreadable > 0 {
            let rows = counted(loaded.file.unreadable, "unreadable row");
            self.notes.push(format!("{name} lacks {rows}."));
        } else if let Some(warning) = loaded.file.warnings.last() {
            self.notes.push(format!("{name}: {warning}"));
        }
        let left_out = limits.period.undated_warning(&loaded.file.games);
        self.notes.extend(left_out.map(|warning| format!("{name}: {warning}")));
        self.out_of_order.extend(first_misplaced(&loaded.file.games).map(|_| loaded.name().into()));
        self.bowlers.push(Bowler {
            name,
            file_name: loaded.path.full_name(),
            pins: RunningStats::of_pins(&games),
            series: RunningStats::of(series(&games)),
            last_ten: last_ten(&games),
        });
        Ok(())
    }
}

/// The files in `folder` in which BBASE keeps unwritten games for any of the `score_files`.
fn find_unwritten(pc: &Pc, folder: &DosPath, score_files: &[DosPath]) -> Result<Vec<DosPath>> {
    let mask = WildcardName::parse(&format!("*.{UNWRITTEN_EXTENSION}"))?;
    let mut files = pc.disk.files(&Pattern { directory: folder.clone(), mask })?;
    let score_files = HashSet::<&DosPath>::from_iter(score_files);
    files.retain(|waiting| score_files.contains(&pc.disk.sibling(waiting, EXTENSION)));
    Ok(files)
}

/// The pattern in full, its folder, and the score files that it matches.
fn find_files(pc: &Pc, typed: &str) -> Result<(String, DosPath, Vec<DosPath>)> {
    let is_folder = pc.disk.resolve_path(typed).is_ok_and(|path| pc.disk.is_directory(&path));
    let text = match typed {
        _ if !is_folder => with_score_extension(typed),
        _ if typed.is_empty() || typed.ends_with(['\\', ':']) => format!("{typed}*.{EXTENSION}"),
        _ => format!("{typed}\\*.{EXTENSION}"),
    };
    let pattern = pc.disk.resolve_pattern(&text).about(typed)?;
    let mut files = pc.disk.files(&pattern).about(typed)?;
    // If the pattern matches any score files, only those are kept, because `*.*` also matches each
    // bowler's frames, reports and backups.
    let is_scores = |path: &DosPath| path.name().is_some_and(|name| name.extension() == EXTENSION);
    if files.iter().any(is_scores) {
        files.retain(is_scores);
    }
    let text = text.to_uppercase();
    if files.is_empty() {
        return Err(format!("No file matches {text}.").into());
    }
    Ok((text, pattern.directory, files))
}
