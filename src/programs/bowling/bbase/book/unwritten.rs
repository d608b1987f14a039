//! NAME.BBW: the games that have been entered, but not yet written to the score file.
//!
//! The first line gives the version, and each game follows as a score-file row.
//!
//! Writing changes two files, and the machine may be killed between them. So each row is first
//! given a mark such as ` #2`, which means that it will be the second row like it in NAME.BCF. If
//! marks are found later, counting the rows in NAME.BCF shows which games arrived.

use std::collections::HashMap;

use super::score_file::ScoreFileEditor;
use crate::pc::disk::Change;
use crate::pc::text::{counted, with_line_feeds};
use crate::pc::{DosPath, Error, Explain, Pc, Result};
use crate::programs::bowling::scores::{Game, MOST_MEGABYTES, load_at_once, read_row};
use crate::ui::Message;

const SIGNATURE: &str = "BBASE UNWRITTEN GAMES, VERSION ";
const VERSION: u32 = 1;

/// Reads the games that wait in `path` to be written to `score_file`. The caller holds the lock.
pub fn load(
    pc: &mut Pc,
    path: &DosPath,
    score_file: &DosPath,
    notes: &mut Vec<Message>,
) -> Result<Vec<Game>> {
    let Some(bytes) = load_at_once(pc, path, MOST_MEGABYTES)? else { return Ok(Vec::new()) };
    let text = with_line_feeds(&String::from_utf8_lossy(&bytes));
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    let first = lines.next_if(|line| line.starts_with(SIGNATURE));
    let version = first.and_then(|line| line[SIGNATURE.len()..].parse::<u32>().ok());
    if version > Some(VERSION) {
        return Err((path.file_name() + " is from a newer BBASE, and is left as it is.").into());
    }
    let rows: Vec<_> = lines.map(game_and_mark).collect();
    let is_damaged = version != Some(VERSION) || rows.contains(&None);
    let mut rows: Vec<_> = rows.into_iter().flatten().collect();
    let was_interrupted = rows.iter().any(|(_, copy)| copy.is_some());
    if was_interrupted {
        let written = ScoreFileEditor::load(pc, score_file)?.scores.games;
        let copies = copies_in(&written, rows.iter().map(|&(game, _)| game));
        rows.retain(|(game, copy)| copy.is_none_or(|copy| copies[game] < copy));
    }
    let games: Vec<Game> = rows.into_iter().map(|(game, _)| game).collect();
    if is_damaged {
        notes.push(Message::fault(format!(
            "{} is damaged, and is set aside as {}. {} could be read from it.",
            path.file_name(),
            set_aside(pc, path, &bytes)?.file_name(),
            counted(games.len(), "game")
        )));
        save(pc, path, &games)?;
    } else if was_interrupted {
        // A failure here is harmless: the marks stay, and give the same games next time.
        save(pc, path, &games).ok();
    }
    Ok(games)
}

/// Saves the games, or deletes the file if there are none.
pub fn save(pc: &mut Pc, path: &DosPath, games: &[Game]) -> Result<()> {
    if !games.is_empty() {
        store(pc, path, games.iter().map(Game::to_string))
    } else if pc.disk.is_file(path) {
        pc.disk.change(path, Change::RemoveFile).about(&path.file_name())
    } else {
        Ok(())
    }
}

/// Saves `games` with their marks, just before they are added to `written`.
pub fn save_marked(pc: &mut Pc, path: &DosPath, games: &[Game], written: &[Game]) -> Result<()> {
    let mut copies = copies_in(written, games.iter().copied());
    let marked = games.iter().map(|game| {
        let copy = copies.entry(*game).or_default();
        *copy += 1;
        format!("{game} #{copy}")
    });
    store(pc, path, marked)
}

/// How often each of `wanted` is in `written`.
fn copies_in(written: &[Game], wanted: impl Iterator<Item = Game>) -> HashMap<Game, usize> {
    let mut copies: HashMap<Game, usize> = wanted.map(|game| (game, 0)).collect();
    for game in written {
        copies.entry(*game).and_modify(|count| *count += 1);
    }
    copies
}

/// Reads a row only if it is exactly as BBASE writes it, because a row that was cut short may
/// still look like a game.
fn game_and_mark(line: &str) -> Option<(Game, Option<usize>)> {
    let (text, copy) = match line.split_once(" #") {
        Some((text, copy)) => (text, Some(copy.parse().ok().filter(|&copy| copy > 0)?)),
        None => (line, None),
    };
    let (game, _) = read_row(text).ok()?;
    (game.to_string() == text).then_some((game, copy))
}

fn store(pc: &mut Pc, path: &DosPath, rows: impl Iterator<Item = String>) -> Result<()> {
    let lines = std::iter::once(format!("{SIGNATURE}{VERSION}")).chain(rows);
    let text: String = lines.map(|line| line + "\r\n").collect();
    pc.save_at_once(path, text.as_bytes()).about(&path.file_name())
}

/// Keeps a copy of a damaged file. It is not renamed, because a kill just afterwards would hide the
/// games that can still be read from it.
fn set_aside(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<DosPath> {
    let free = pc.disk.place_aside(path);
    free.and_then(|free| pc.save_at_once(&free, bytes).map(|()| free)).map_err(|error| {
        let name = path.file_name();
        Error::Message(format!("{name} is damaged, and cannot be set aside: {error}."))
    })
}
