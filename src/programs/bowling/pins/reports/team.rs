//! `TEAM`: a line for each score file, with the best average first.

use super::line::{FULL_WIDTH, ReportLine, wide_title};
use super::pagination::{Medium, in_pages};
use crate::pc::disk::{Mask, Name, Pattern, with_default_extension};
use crate::pc::text::{counted, listed, shortened};
use crate::pc::{DosPath, Explain, Pc, Result};
use crate::programs::bowling::figures::handicap::Handicap;
use crate::programs::bowling::figures::{Tally, last_ten, series};
use crate::programs::bowling::pins::selection::row_order::first_misplaced;
use crate::programs::bowling::pins::selection::{Limits, LoadedFile, Selection, unwritten_warning};
use crate::programs::bowling::pins::theme::{COMMAND, FAULT, FRAME, GOOD, HEADING, LABEL, VALUE};
use crate::programs::bowling::scores::{Date, EXTENSION, Game, ScoreFile, UNWRITTEN_EXTENSION};
use crate::ui::wrap;

const NAME_WIDTH: usize = 19;
const COLUMNS: &str =
    "     BOWLER               GAMES  AVERAGE  HIGH GAME  HIGH SERIES  LAST 10  HDCP";

/// The figures on one row of the team table.
struct Bowler {
    name: String,
    pins: Tally,
    series: Tally,
    last_ten: Tally,
}

/// The team table: a row for each score file that matches a pattern.
pub struct Team {
    pattern: String,
    today: Date,
    bowlers: Vec<Bowler>,
    /// Sentences for under the table, about games and files that are not in it.
    notes: Vec<String>,
    /// The bowlers whose rows are out of date order.
    out_of_order: Vec<String>,
    limits: Option<String>,
    /// Whether every row of every file could be read.
    pub is_whole: bool,
    /// Where the table goes with `DISK` on.
    pub disk_copy: DosPath,
}

impl Team {
    /// Reads the files that a typed pattern, or the name of a folder, stands for.
    pub fn read(pc: &mut Pc, typed: &str, limits: &Limits) -> Result<Self> {
        let (pattern, folder, files) = find_files(pc, typed)?;
        // TEAM.BWL is the report of a bowler called TEAM, if there is one.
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
            // Looking for each bowler's unwritten games in turn would list the folder each time.
            match ScoreFile::load(pc, &path) {
                Ok(file) => {
                    team.add(pc, &LoadedFile { path, file, has_unwritten_games: false }, limits)?
                }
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
        // Cross-multiplying compares the averages exactly, with no rounding.
        team.bowlers
            .sort_by(|a, b| (b.pins.total * a.pins.count).cmp(&(a.pins.total * b.pins.count)));
        Ok(team)
    }

    fn add(&mut self, pc: &Pc, loaded: &LoadedFile, limits: &Limits) -> Result<()> {
        let file_name = pc.disk.long_name(&loaded.path).unwrap_or(loaded.path.full_name());
        let name = file_name.rsplit_once('.').map_or(file_name.as_str(), |(stem, _)| stem);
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
        self.out_of_order.extend(first_misplaced(&loaded.file.games).map(|_| name.into()));
        self.bowlers.push(Bowler {
            name: name.into(),
            pins: Tally::of_pins(&games),
            series: Tally::of(series(&games)),
            last_ten: last_ten(&games),
        });
        Ok(())
    }

    pub fn lines(&self, handicap: Handicap, medium: Medium) -> impl Iterator<Item = ReportLine> {
        let rule = ReportLine::new(FRAME, "*".repeat(FULL_WIDTH));
        let heading = vec![
            wide_title(&format!("FILES: {}", self.pattern), "T E A M", self.today),
            ReportLine::default(),
            ReportLine::new(HEADING, COLUMNS),
            rule.clone(),
        ];
        let all = Bowler {
            name: counted(self.bowlers.len(), "bowler"),
            pins: self.bowlers.iter().map(|bowler| bowler.pins).sum(),
            series: self.bowlers.iter().map(|bowler| bowler.series).sum(),
            last_ten: self.bowlers.iter().map(|bowler| bowler.last_ten).sum(),
        };
        let mut terms = format!("* marks the team's best. Handicaps are {handicap}.");
        terms.extend(self.limits.iter().map(|limits| format!(" {limits}")));
        let mut foot = vec![rule, row("", &all, None, "")];
        foot.extend(wrap(&terms, FULL_WIDTH).into_iter().map(|line| ReportLine::new(LABEL, line)));
        let rows = (1..).zip(&self.bowlers).map(move |(place, bowler)| {
            let handicap = handicap.for_games(bowler.pins).to_string();
            vec![row(&place.to_string(), bowler, Some(&all), &handicap)]
        });
        let notes = self.notes.iter().flat_map(|note| wrap(&format!("NOTE: {note}"), FULL_WIDTH));
        let table = in_pages(medium, 0, heading, rows.chain([foot]));
        table.chain(notes.map(|line| ReportLine::new(FAULT, line)))
    }
}

/// One row of the table. A star marks a high game or series that is the best of the `team`.
fn row(place: &str, bowler: &Bowler, team: Option<&Bowler>, handicap: &str) -> ReportLine {
    let high = |own: Tally, best: Option<Tally>, width: usize| {
        let is_best = own.count > 0 && best.is_some_and(|best| best.high == own.high);
        let (colour, star) = if is_best { (GOOD, '*') } else { (LABEL, ' ') };
        (colour, format!("{:>width$}{star}", Game::figure(own.known().map(|own| own.high))))
    };
    let (game_colour, game) = high(bowler.pins, team.map(|team| team.pins), 11);
    let (series_colour, series) = high(bowler.series, team.map(|team| team.series), 12);
    ReportLine::new(FRAME, format!("{place:>4} "))
        .and(COMMAND, format!("{:NAME_WIDTH$}", shortened(&bowler.name, NAME_WIDTH)))
        .and(LABEL, format!("{:>7}", bowler.pins.count))
        .and(VALUE, format!("{:>9}", bowler.pins.average()))
        .and(game_colour, game)
        .and(series_colour, series)
        .and(LABEL, format!("{:>8}", bowler.last_ten.average()))
        .and(VALUE, format!("{handicap:>6}"))
}

/// The files in `folder` in which BBASE keeps unwritten games for any of the `score_files`.
fn find_unwritten(pc: &Pc, folder: &DosPath, score_files: &[DosPath]) -> Result<Vec<DosPath>> {
    let mask = Mask::parse(&format!("*.{UNWRITTEN_EXTENSION}"))?;
    let mut files = pc.disk.files(&Pattern { directory: folder.clone(), mask })?;
    files.retain(|waiting| score_files.contains(&pc.disk.sibling(waiting, EXTENSION)));
    Ok(files)
}

/// The pattern in full, its folder, and the score files that it matches.
fn find_files(pc: &Pc, typed: &str) -> Result<(String, DosPath, Vec<DosPath>)> {
    let is_folder = pc.disk.resolve_path(typed).is_ok_and(|path| pc.disk.is_directory(&path));
    let text = match typed {
        _ if !is_folder => with_default_extension(typed, EXTENSION),
        _ if typed.is_empty() || typed.ends_with(['\\', ':']) => format!("{typed}*.{EXTENSION}"),
        _ => format!("{typed}\\*.{EXTENSION}"),
    };
    let pattern = pc.disk.resolve_pattern(&text).about(typed)?;
    let mut files = pc.disk.files(&pattern).about(typed)?;
    // `*.*` also matches each bowler's frames, reports and backups.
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
