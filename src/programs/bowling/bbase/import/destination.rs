//! The score files that an import goes to: comparing a sheet's games with them, and writing.

use std::collections::hash_map::{Entry, HashMap};

use super::club::ClubFolder;
use super::undo::{FileChange, LastImport};
use crate::pc::disk::FileOperation;
use crate::pc::text::{counted, excerpt};
use crate::pc::{ExplainDiskError, Pc, Result};
use crate::programs::bowling::bbase::book::{GameChanges, ScoreBook};
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::import::{
    ChangedNightPolicy, Import, ImportedGame, Merge, Question, merge,
};
use crate::programs::bowling::scores::{COLUMN_GUIDE, Game, why_impossible};
use crate::ui::Message;

/// How many games an import's preview shows from each end of a list that is too long to show whole.
const PREVIEWED: usize = 6;
const NO_NAMES: &str =
    "The sheet names no bowlers for its games. /NAME: says which column has them.";

/// The score file, or the folder of score files, that an import writes to.
#[derive(Default)]
pub struct Destination {
    /// The import's destination as the user typed it: a score file for one bowler's games, and a
    /// folder for the games of a whole club.
    pub file: String,
    pub folder: String,
    club: Option<ClubFolder>,
    /// The written games of each file that has been looked at, so that a review reads it only once.
    written: HashMap<String, Vec<Game>>,
}

/// Whether a spreadsheet row's games are in the score file already, are new, or have changed. A row
/// of several games takes the latest of these three that applies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowComparison {
    There,
    New,
    Changed,
}

/// How the games of a sheet compare with those that are in the score files already.
#[derive(Default)]
pub struct Comparison {
    /// For each spreadsheet row that has games, whether they are already in the score file, new or
    /// changed. `counts` has the number of games of each of those kinds.
    pub rows: Vec<Option<RowComparison>>,
    pub counts: [usize; 3],
    /// A sentence on each of the first few nights for which both the sheet and the score file have
    /// games that the other lacks.
    pub differences: Vec<String>,
}

impl Comparison {
    pub fn question(&self) -> Option<Question> {
        let answers = [
            "/UPDATE to replace those games, if the sheet corrects them",
            "/ADD to keep both, if they are different games",
        ];
        let text = Some(self.differences.join("\n")).filter(|it| !it.is_empty())?;
        Some(Question::new(text, &answers))
    }
}

impl Destination {
    pub fn new(file: &str, folder: &str) -> Self {
        Self { file: file.into(), folder: folder.into(), ..Self::default() }
    }

    /// Returns the score book of each bowler being imported, with the imported games that go into
    /// it.
    fn books<'a>(
        &mut self,
        pc: &mut Pc,
        import: &'a Import,
    ) -> Result<Vec<(ScoreBook, Vec<&'a ImportedGame>)>> {
        let reading = &import.outcome.reading;
        if !import.plan.is_for_everyone() {
            return Ok(vec![(ScoreBook::named(pc, &self.file)?, reading.games.iter().collect())]);
        }
        let mut games = Vec::from_iter(reading.bowlers.iter().map(|name| (name, Vec::new())));
        reading.games.iter().for_each(|game| games[game.bowler].1.push(game));
        games.retain(|(_, games)| !games.is_empty());
        games.sort_by_cached_key(|(name, _)| name.to_lowercase());
        if games.iter().any(|(name, _)| name.is_empty()) {
            return Err(NO_NAMES.into());
        }
        let club = self.club.take().map_or_else(|| ClubFolder::open(pc, &self.folder), Ok)?;
        let club = self.club.insert(club);
        Ok(games.into_iter().map(|(name, games)| (club.book(pc, name), games)).collect())
    }

    pub fn compare(&mut self, pc: &mut Pc, import: &Import) -> Result<Comparison> {
        let mut result =
            Comparison { rows: vec![None; import.sheet().len()], ..Comparison::default() };
        let books = if import.outcome.needs_bowler { Vec::new() } else { self.books(pc, import)? };
        for (book, games) in books {
            let written = match self.written.entry(book.name()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(book.peek(pc)?.iter().map(|it| it.0).collect()),
            };
            let merge = merge(written, &games, &import.outcome.reading);
            let new = merge.new.iter().map(|it| {
                (it.source, if it.is_changed { RowComparison::Changed } else { RowComparison::New })
            });
            for (game, status) in merge.old.iter().map(|it| (it.1, RowComparison::There)).chain(new)
            {
                result.rows[game.row] = result.rows[game.row].max(Some(status));
                result.counts[status as usize] += 1;
            }
            result.differences.extend(
                difference(&book, written, &merge).filter(|_| result.differences.len() < 5),
            );
        }
        Ok(result)
    }

    /// Writes the imported games to their score files, or in a preview only says what would be
    /// written. Returns false if a file had an error.
    pub fn write(
        &mut self,
        pc: &mut Pc,
        import: &Import,
        notes: &mut Vec<Message>,
    ) -> Result<bool> {
        // The cached list of which bowler owns which file is dropped, to be read afresh. The review
        // may have reserved other names in it, and another machine may have added files.
        self.club = None;
        let (books, is_preview) = (self.books(pc, import)?, import.options.is_preview);
        let mut last = LastImport { source: import.file.name.clone(), ..LastImport::default() };
        if let Some(club) =
            self.club.as_ref().filter(|it| !is_preview && !pc.disk.is_directory(&it.folder))
        {
            pc.disk.change(&club.folder, FileOperation::MakeDirectory).about(&self.folder)?;
            last.folder = Some(club.folder.in_full());
        }
        let (count, mut faults) = (books.len(), 0);
        for (mut book, games) in books {
            if let Err(error) = write_one(pc, import, &mut book, &games, notes, &mut last) {
                notes.push(Message::fault(error.into_message().inspect_err(|_| last.store(pc))?));
                faults += 1;
            }
        }
        last.store(pc);
        if let Some(club) = self.club.as_ref().filter(|_| !is_preview && count > faults + 1) {
            let (folder, count) = (club.folder.in_full(), count - faults);
            let team =
                format!("P {}\\*.BCF /TEAM", self.folder.trim_end_matches('\\').to_uppercase());
            notes.push(Message::done(format!(
                "{count} bowlers have files in {folder}. {team} compares them."
            )));
        }
        Ok(faults == 0)
    }
}

/// A sentence that shows how a score file and the sheet differ, if each has games that the other
/// lacks.
fn difference(book: &ScoreBook, written: &[Game], merge: &Merge) -> Option<String> {
    let (old, new) =
        (written[*merge.stale.first()?], merge.new.iter().find(|it| it.is_changed)?.game);
    let describe = |it: Game| {
        if (old.date, old.pins) == (new.date, new.pins) {
            it.to_string()
        } else {
            format!("{} on {}", it.pins, it.date)
        }
    };
    let more = if merge.stale.len() > 1 {
        format!(" {} of its games differ.", merge.stale.len())
    } else {
        String::new()
    };
    Some(format!(
        "{} has {}, where the sheet has {}.{more}",
        book.name(),
        describe(old),
        describe(new)
    ))
}

fn write_one(
    pc: &mut Pc,
    import: &Import,
    book: &mut ScoreBook,
    games: &[&ImportedGame],
    notes: &mut Vec<Message>,
    last: &mut LastImport,
) -> Result<()> {
    let (options, reading) = (&import.options, &import.outcome.reading);
    let (path, was_new) = (book.path.in_full(), !pc.disk.is_file(&book.path));
    let (mut added, mut replaced, mut change) = (Vec::new(), 0, None);
    let mut plan = |_: &mut Pc, written: &[FramedGame]| {
        let merge = merge(&Vec::from_iter(written.iter().map(|it| it.0)), games, reading);
        let remove = match options.policy {
            Some(ChangedNightPolicy::Update) => merge.stale,
            None if !merge.stale.is_empty() => {
                return Err(format!("{path} has just been changed. Import again.").into());
            }
            _ => Vec::new(),
        };
        let framed =
            merge.old.iter().filter(|(at, it)| written[*at].1.is_none() && it.frames.is_some());
        let set_frames = framed.map(|(at, it)| (*at, it.frames.clone())).collect();
        let insert =
            merge.new.iter().map(|it| (it.place, (it.game, it.source.frames.clone()))).collect();
        let edit = GameChanges { remove, insert, set_frames };
        (added, replaced) = (merge.new.iter().map(|it| it.game).collect(), edit.remove.len());
        change = FileChange::of(path.clone(), was_new, written, &edit);
        Ok(edit)
    };
    if options.is_preview {
        book.peek(pc).and_then(|written| plan(pc, &written))?;
        notes.extend(preview(&added).into_iter().map(Message::plain));
    } else {
        book.edit(pc, plan)?;
        last.files.extend(change);
    }
    notes.append(&mut book.notes);
    let mut impossible = added.iter().filter_map(|game| Some((game, why_impossible(game)?)));
    if let Some((game, cause)) = impossible.next() {
        let (games, pins, date) = (counted(1 + impossible.count(), "game"), game.pins, game.date);
        notes.push(Message::warning(format!(
            "Caution: {games} cannot have been bowled. For {pins} on {date}, {cause}"
        )));
    }
    let verb = if options.is_preview { "would be added" } else { "added" };
    let mut summary = format!("{} {verb} to {}", counted(added.len(), "game"), book.name());
    summary.extend(book.bowler.as_ref().map(|name| format!(" ({})", excerpt(name))));
    summary.extend((replaced > 0).then(|| format!(", in place of {replaced}")));
    summary.extend(
        (added.len() < games.len())
            .then(|| format!("; {} already there", games.len() - added.len())),
    );
    let unreadable = if import.plan.is_for_everyone() { 0 } else { import.outcome.unreadable() };
    summary.extend(
        (unreadable > 0).then(|| format!("; {} left out", counted(unreadable, "unreadable row"))),
    );
    notes.push(Message::done(summary + "."));
    Ok(())
}

/// The rows that the score file would get, under their headings.
fn preview(new: &[Game]) -> Vec<String> {
    let Some(first) = new.first() else { return Vec::new() };
    let date = if first.date.year.is_some() { "DATE     " } else { "DATE" };
    let (row, hidden) = (|game| format!("  {game}"), new.len().saturating_sub(2 * PREVIEWED));
    let mut lines = vec![format!("  {}", COLUMN_GUIDE.replace("DATE", date))];
    lines.extend(new.iter().take(PREVIEWED).map(row));
    lines.extend((hidden > 0).then(|| format!("  ... {} ...", counted(hidden, "more game"))));
    lines.extend(new.iter().skip(PREVIEWED + hidden).map(row));
    lines
}
