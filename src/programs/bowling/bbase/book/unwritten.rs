//! NAME.BBW: the games that have been entered, but not yet written to the score file.
//!
//! The first line gives the version, and each game follows as a score-file row. When no game is
//! left, the file is deleted.
//!
//! Writing changes two files, and the machine may be killed between them. So each row is first
//! given a mark such as ` #2`, which means that it will be the second row like it in NAME.BCF. If
//! marks are found later, counting the rows in NAME.BCF shows which games arrived.
//!
//! A missing NAME.BBW may mean that another machine has written or deleted its games, or that the
//! file was removed by mistake. NAME.BBK tells the two apart: it is a copy of the rows that BBASE
//! saved last, and is emptied rather than deleted.

use std::collections::HashMap;

use super::score_file::ScoreFileEditor;
use crate::pc::disk::FileOperation;
use crate::pc::text::{counted, with_line_feeds};
use crate::pc::{DosPath, Error, ExplainDiskError, Pc, Result};
use crate::programs::bowling::scores::{
    COPY_EXTENSION, Game, MOST_MEGABYTES, UNWRITTEN_EXTENSION, load_at_once, multiset_difference,
    read_row,
};
use crate::ui::Message;

const SIGNATURE: &str = "BBASE UNWRITTEN GAMES, VERSION ";
const COPY_SIGNATURE: &str = "BBASE COPY OF UNWRITTEN GAMES, VERSION ";
const REVISION_LABEL: &str = "REVISION ";
const VERSION: u32 = 1;

/// A game, and the `#N` marker that it has in NAME.BBW while it is being moved to the score file. N
/// says that it will be the Nth identical row there.
type MarkedGame = (Game, Option<usize>);

/// One bowler's NAME.BBW and NAME.BBK. The folder must be locked for each load and save.
pub struct UnwrittenFile {
    pub path: DosPath,
    copy_path: DosPath,
    score_file: DosPath,
    /// The revision number of NAME.BBK, the spare copy of the unwritten games, when this machine
    /// last saw it. Each save raises it, so a lower one means that older files have been put back.
    revision: u64,
}

/// The games that [`UnwrittenFile::load`] found waiting to be written to the score file.
pub struct UnwrittenGames {
    pub games: Vec<Game>,
    /// Whether the files are older than at the last load, as when a backup is restored or the
    /// diskette is changed. Games that were saved meanwhile may then be missing.
    pub is_rolled_back: bool,
}

/// The game rows that were read from NAME.BBW (the unwritten games) or from its spare copy,
/// NAME.BBK.
struct StoredRows {
    bytes: Vec<u8>,
    /// How many times the spare copy, NAME.BBK, has been saved. It is 0 for rows from NAME.BBW,
    /// which keeps no such count.
    revision: u64,
    rows: Vec<MarkedGame>,
    is_damaged: bool,
}

impl UnwrittenFile {
    pub fn beside(pc: &Pc, score_file: &DosPath) -> Self {
        let [path, copy_path] =
            [UNWRITTEN_EXTENSION, COPY_EXTENSION].map(|it| pc.disk.sibling(score_file, it));
        Self { path, copy_path, score_file: score_file.clone(), revision: 0 }
    }

    /// Reads the unwritten games, and repairs what a kill, damage or a deletion has left.
    pub fn load(&mut self, pc: &mut Pc, notes: &mut Vec<Message>) -> Result<UnwrittenGames> {
        let (name, file) = (self.path.full_name(), read(pc, &self.path, SIGNATURE)?);
        let copy = read(pc, &self.copy_path, COPY_SIGNATURE)?;
        let (revision, copied) = copy.as_ref().map_or((0, &[][..]), |it| (it.revision, &it.rows));
        let source = file.as_ref().or(copy.as_ref());
        let rows = source.map_or(&[][..], |source| &source.rows);
        let mut games = self.not_yet_arrived(pc, rows)?;
        let is_rolled_back = revision < std::mem::replace(&mut self.revision, revision);
        if let Some(damaged) = source.filter(|source| source.is_damaged) {
            let from_copy = self.not_yet_arrived(pc, copied)?;
            games.extend(multiset_difference(&from_copy, &games));
            let path = if file.is_some() { &self.path } else { &self.copy_path };
            let (name, aside) =
                (path.full_name(), set_aside(pc, path, &damaged.bytes)?.full_name());
            let count = counted(games.len(), "game");
            notes.push(Message::fault(format!(
                "{name} is damaged, and is set aside as {aside}. {count} could be recovered."
            )));
            self.save(pc, &games)?;
        } else if file.is_none() && !games.is_empty() {
            let count = counted(games.len(), "game");
            notes.push(Message::warning(format!("{name} had gone. BBASE has put {count} back.")));
            self.save(pc, &games).ok();
        } else if rows != copied || rows.iter().any(|(_, mark)| mark.is_some()) {
            // A failure to save the repaired list of games is harmless: the old files stay, and
            // give the same games at the next load.
            self.save(pc, &games).ok();
        }
        Ok(UnwrittenGames { games, is_rolled_back })
    }

    /// The games of `rows`, without those whose `#N` markers show that they have reached the score
    /// file.
    fn not_yet_arrived(&self, pc: &mut Pc, rows: &[MarkedGame]) -> Result<Vec<Game>> {
        let mut rows = rows.to_vec();
        if rows.iter().any(|(_, mark)| mark.is_some()) {
            let written = ScoreFileEditor::load(pc, &self.score_file)?.scores.games;
            let copies = copies_in(&written, rows.iter().map(|&(game, _)| game));
            rows.retain(|(game, mark)| mark.is_none_or(|mark| copies[game] < mark));
        }
        Ok(rows.into_iter().map(|(game, _)| game).collect())
    }

    /// Saves the games, or deletes NAME.BBW if there are none.
    pub fn save(&mut self, pc: &mut Pc, games: &[Game]) -> Result<()> {
        if !games.is_empty() {
            return self.save_rows(pc, games.iter().map(|game| format!("{game}\r\n")).collect());
        }
        // The spare copy, NAME.BBK, is emptied before NAME.BBW is deleted. Otherwise a kill in
        // between would restore the games from the copy.
        self.save_copy(pc, "")?;
        if pc.disk.is_file(&self.path) {
            pc.disk.change(&self.path, FileOperation::RemoveFile).about(&self.path.full_name())?;
        }
        Ok(())
    }

    /// Saves `games` with their `#N` markers, just before they are added to the score file, whose
    /// games are `written`.
    pub fn save_marked(&mut self, pc: &mut Pc, games: &[Game], written: &[Game]) -> Result<()> {
        let mut copies = copies_in(written, games.iter().copied());
        let marked = games.iter().map(|game| {
            let copy = copies.entry(*game).or_default();
            *copy += 1;
            format!("{game} #{copy}\r\n")
        });
        self.save_rows(pc, marked.collect())
    }

    fn save_rows(&mut self, pc: &mut Pc, rows: String) -> Result<()> {
        let text = format!("{SIGNATURE}{VERSION}\r\n{rows}");
        pc.save_at_once(&self.path, text.as_bytes()).about(&self.path.full_name())?;
        // A failure to save the spare copy is ignored. The games themselves are saved, and the next
        // load tries the copy again.
        self.save_copy(pc, &rows).ok();
        Ok(())
    }

    fn save_copy(&mut self, pc: &mut Pc, rows: &str) -> Result<()> {
        let revision = self.revision.saturating_add(1);
        let text = format!("{COPY_SIGNATURE}{VERSION}\r\n{REVISION_LABEL}{revision}\r\n{rows}");
        pc.save_at_once(&self.copy_path, text.as_bytes()).about(&self.copy_path.full_name())?;
        self.revision = revision;
        Ok(())
    }
}

/// Reads NAME.BBW or its spare copy NAME.BBK, or gives `None` if the file does not exist. A file in
/// a newer version of the format is an error.
fn read(pc: &Pc, path: &DosPath, signature: &str) -> Result<Option<StoredRows>> {
    let Some(bytes) = load_at_once(pc, path, MOST_MEGABYTES)? else { return Ok(None) };
    let text = with_line_feeds(&String::from_utf8_lossy(&bytes));
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut number_after = |label: &str| {
        lines.next_if(|line| line.starts_with(label))?[label.len()..].parse::<u64>().ok()
    };
    let (version, revision) = (number_after(signature), number_after(REVISION_LABEL).unwrap_or(0));
    if version > Some(VERSION.into()) {
        return Err((path.full_name() + " is from a newer BBASE, and is left as it is.").into());
    }
    let rows: Vec<_> = lines.map(read_marked_game).collect();
    let is_damaged = version != Some(VERSION.into()) || rows.contains(&None);
    Ok(Some(StoredRows { bytes, revision, rows: rows.into_iter().flatten().collect(), is_damaged }))
}

/// Reads a row only if it is exactly as BBASE writes it, because a row that was cut short may
/// still look like a game.
fn read_marked_game(line: &str) -> Option<MarkedGame> {
    let (text, mark) = match line.split_once(" #") {
        Some((text, mark)) => (text, Some(mark.parse().ok().filter(|&mark| mark > 0)?)),
        None => (line, None),
    };
    let (game, _) = read_row(text).ok()?;
    (game.to_string() == text).then_some((game, mark))
}

/// Counts how many identical copies of each `wanted` game are among the score file's `written`
/// games.
fn copies_in(written: &[Game], wanted: impl Iterator<Item = Game>) -> HashMap<Game, usize> {
    let mut copies: HashMap<Game, usize> = wanted.map(|game| (game, 0)).collect();
    for game in written {
        copies.entry(*game).and_modify(|count| *count += 1);
    }
    copies
}

/// Keeps a copy of a damaged file. It is not renamed, because a kill just afterwards would hide the
/// games that can still be read from it.
fn set_aside(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<DosPath> {
    let free = pc.disk.place_aside(path);
    free.and_then(|free| pc.save_at_once(&free, bytes).map(|()| free)).map_err(|error| {
        let name = path.full_name();
        Error::Message(format!("{name} is damaged, and cannot be set aside: {error}."))
    })
}
