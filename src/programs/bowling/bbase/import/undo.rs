//! `/UNDO`: what the last import changed, kept as a recovery file, and taking that back.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::pc::disk::FileOperation;
use crate::pc::text::counted;
use crate::pc::{ExplainDiskError, Pc, Recoverable, Result};
use crate::programs::bowling::bbase::book::{GameChanges, ScoreBook};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::scores::read_row;
use crate::ui::Message;

/// What the most recent import changed, so that `/UNDO` can reverse it.
#[derive(Default, Serialize, Deserialize)]
pub struct LastImport {
    /// The name of the spreadsheet that the last import read.
    pub source: String,
    /// The folder that the import made, if it made one.
    pub folder: Option<String>,
    pub files: Vec<FileChange>,
}

/// What an import changed in one score file, so that it can be undone. Each game is stored as the
/// text of its row, followed by `|` and its frames if it has them.
#[derive(Serialize, Deserialize)]
pub struct FileChange {
    path: String,
    was_new: bool,
    added: Vec<String>,
    /// The games that the import removed from the score file, each with the number of remaining
    /// games that were above it, so that undoing can put it back in its place.
    removed: Vec<(usize, String)>,
    /// The games that were in the score file before the import, which only added their frames.
    framed: Vec<String>,
}

impl Recoverable for LastImport {
    const PROGRAM: &'static str = "BBASE.UNDO";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        format!("the import of {}", self.source)
    }

    fn is_sound(&self) -> bool {
        let is_sound = |it: &FileChange| {
            it.removed.is_sorted_by_key(|it| it.0)
                && it.removed.iter().all(|it| game(&it.1).is_some())
        };
        self.files.iter().all(is_sound)
    }
}

fn text((game, frames): &FramedGame) -> String {
    frames.as_ref().map_or_else(|| game.to_string(), |frames| format!("{game}|{frames}"))
}

fn game(text: &str) -> Option<FramedGame> {
    let (row, frames) = text.split_once('|').unwrap_or((text, ""));
    Some((read_row(row).ok()?.0, ScoreSheet::read(frames).ok()))
}

impl FileChange {
    /// Notes what `edit` is about to do to the `written` games; `None` if that is nothing.
    pub fn of(
        path: String,
        was_new: bool,
        written: &[FramedGame],
        edit: &GameChanges,
    ) -> Option<Self> {
        let added = Vec::from_iter(edit.insert.iter().map(|(_, game)| text(game)));
        let removed =
            edit.remove.iter().enumerate().map(|(gone, &at)| (at - gone, text(&written[at])));
        let framed = Vec::from_iter(
            edit.set_frames.iter().map(|(at, it)| text(&(written[*at].0, it.clone()))),
        );
        (added.len() + framed.len() > 0).then(|| Self {
            path,
            was_new,
            added,
            removed: removed.collect(),
            framed,
        })
    }

    /// Returns the edit that undoes the import's change to this score file. It works even if games
    /// have been entered or sorted since.
    fn reversal(&self, written: &[FramedGame]) -> Result<GameChanges> {
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        written
            .iter()
            .enumerate()
            .for_each(|(at, game)| places.entry(text(game)).or_default().push(at));
        let mut find = |game: &String| {
            let (path, row) = (&self.path, game.split('|').next().unwrap_or(game));
            let fault = || {
                format!(
                    "{path} has been changed since the import: it no longer has {row}. Nothing was undone."
                )
            };
            places.get_mut(game).and_then(Vec::pop).ok_or_else(fault)
        };
        let mut remove = self.added.iter().map(&mut find).collect::<Result<Vec<_>, _>>()?;
        let set_frames =
            self.framed.iter().map(|it| Ok((find(it)?, None))).collect::<Result<_>>()?;
        remove.sort_unstable();
        let kept =
            Vec::from_iter((0..written.len()).filter(|at| remove.binary_search(at).is_err()));
        let restore = |(above, it): &(usize, String)| {
            Some((kept.get(*above).copied().unwrap_or(written.len()), game(it)?))
        };
        Ok(GameChanges {
            insert: self.removed.iter().filter_map(restore).collect(),
            remove,
            set_frames,
        })
    }
}

impl LastImport {
    /// Saves this import's changes for `/UNDO`, in place of the previous import's. An import that
    /// changed nothing leaves the previous record.
    pub fn store(&self, pc: &mut Pc) {
        if !self.files.is_empty() {
            let mut journal = pc.journal::<Self>(None);
            journal.take::<Self>();
            pc.checkpoint(&mut journal, self);
        }
    }
}

/// Reverses the last import in every file, or in none if any of its games has changed.
pub fn undo(pc: &mut Pc) -> Result<Message> {
    let mut journal = pc.journal::<LastImport>(None);
    let (last, fault) = journal.take::<LastImport>();
    let mut last = last.ok_or_else(|| fault.unwrap_or("There is no import to undo.".into()))?;
    let book = |pc: &Pc, it: &FileChange| {
        Ok(ScoreBook::at(pc, pc.disk.resolve_path(&it.path).about(&it.path)?))
    };
    for change in &last.files {
        book(pc, change).and_then(|book: ScoreBook| change.reversal(&book.peek(pc)?))?;
    }
    let [added, removed] = last
        .files
        .iter()
        .fold([0, 0], |sum, it| [sum[0] + it.added.len(), sum[1] + it.removed.len()]);
    while let Some(change) = last.files.last() {
        let mut book = book(pc, change)?;
        let outcome = book.edit(pc, |_, written| change.reversal(written));
        // What is left to undo is kept, so that `/UNDO` can go on once the fault is mended.
        outcome.inspect_err(|_| pc.checkpoint(&mut journal, &last))?;
        if change.was_new && book.count() == 0 {
            pc.disk.change(&book.path, FileOperation::RemoveFile).ok();
        }
        last.files.pop();
    }
    journal.clear();
    if let Some(folder) = last.folder.and_then(|it| pc.disk.resolve_path(&it).ok()) {
        // The folder that the import made is removed. If it has other files by now, that fails and
        // the folder stays.
        pc.disk.change(&folder, FileOperation::RemoveDirectory).ok();
    }
    let back = if removed > 0 { format!(", and {removed} put back") } else { String::new() };
    Ok(Message::done(format!(
        "The import of {} is undone: {} removed{back}.",
        last.source,
        counted(added, "game")
    )))
}
