//! NAME.BBW: the games that wait to be written.
//!
//! After a line that gives the version comes a score-file row for each game. While the games are
//! being written, each row ends with ` #N`: it is to be the Nth such row in NAME.BCF. Whoever finds
//! those marks after a kill counts the rows there, and so knows which games arrived.

use std::collections::HashMap;
use std::io::Read;

use super::master::Master;
use crate::pc::disk::Change;
use crate::pc::text::{counted, with_line_feeds};
use crate::pc::{DiskError, DosPath, Error, Explain, Pc, Result};
use crate::programs::bowling::scores::{Game, MOST_MEGABYTES, read_row};
use crate::ui::Message;

const SIGNATURE: &str = "BBASE UNWRITTEN GAMES, VERSION ";
const VERSION: u32 = 1;

/// The games that wait in `path` for the score file at `master`. Hold the disk's lock.
pub fn load(
    pc: &mut Pc,
    path: &DosPath,
    master: &DosPath,
    notes: &mut Vec<Message>,
) -> Result<Vec<Game>> {
    let bytes = match read(pc, path) {
        Err(DiskError::FileNotFound) => return Ok(Vec::new()),
        read => read.about(&path.file_name())?,
    };
    let text = with_line_feeds(&String::from_utf8_lossy(&bytes));
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    let first = lines.next_if(|line| line.starts_with(SIGNATURE));
    let version = first.and_then(|line| line[SIGNATURE.len()..].parse::<u32>().ok());
    if version > Some(VERSION) {
        let name = path.file_name();
        return Err(Error::Message(format!("{name} is from a newer BBASE, and is left as it is.")));
    }
    let rows: Vec<_> = lines.map(row).collect();
    let is_damaged = version != Some(VERSION) || rows.contains(&None);
    let mut rows: Vec<_> = rows.into_iter().flatten().collect();
    let was_cut_short = rows.iter().any(|(_, copy)| copy.is_some());
    if was_cut_short {
        let written = Master::load(pc, master)?.file.games;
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
    } else if was_cut_short {
        // If the marks must stay for now, they will be read the same way again.
        save(pc, path, &games).ok();
    }
    Ok(games)
}

/// With no games there is no file.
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
pub fn announce(pc: &mut Pc, path: &DosPath, games: &[Game], written: &[Game]) -> Result<()> {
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

/// Only our own spelling will do: a row that was cut short may still look like a game.
fn row(line: &str) -> Option<(Game, Option<usize>)> {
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

/// Unlike [`Pc::load`], this cannot be stopped while a finished game waits to be saved.
fn read(pc: &Pc, path: &DosPath) -> Result<Vec<u8>, DiskError> {
    let (mut file, mut bytes) = (pc.disk.open(path)?, Vec::new());
    if file.size() > MOST_MEGABYTES << 20 {
        return Err(DiskError::TooLarge { limit_megabytes: MOST_MEGABYTES });
    }
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Copies a damaged file to NAME.BAD, or to NAME.001 and so on.
fn set_aside(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<DosPath> {
    let numbered = (1..1000).map(|number| path.with_extension(&format!("{number:03}")));
    let mut names = std::iter::once(path.with_extension("BAD")).chain(numbered);
    let free = names.find(|name| pc.disk.entry(name).is_err()).ok_or(DiskError::AlreadyExists);
    free.and_then(|free| pc.save_at_once(&free, bytes).map(|()| free)).map_err(|error| {
        let name = path.file_name();
        Error::Message(format!("{name} is damaged, and cannot be set aside: {error}."))
    })
}
