//! `/EXPORT` and `/SORT`, which ask nothing and so need no screen.

use super::book::ScoreBook;
use super::sort;
use super::theme::THEME;
use crate::pc::disk::with_default_extension;
use crate::pc::text::counted;
use crate::pc::{ErrorLevel, Pc, Result};
use crate::programs::bowling::export;
use crate::programs::bowling::frames_file::FramesFile;
use crate::programs::bowling::scores::{EXTENSION, ScoreFile};
use crate::ui::Message;

pub fn export(pc: &mut Pc, name: &str, csv: &str, has_frames: bool) -> Result<ErrorLevel> {
    let mut book = ScoreBook::named(pc, name)?;
    if !pc.disk.is_file(&book.path) {
        // No file has the full name, so its first eight letters are tried too: an older Dosette cut
        // long file names to that length.
        let typed = with_default_extension(name, EXTENSION);
        book = ScoreBook::at(pc, pc.disk.resolve_path_to_read(&typed).unwrap_or(book.path));
    }
    let file = ScoreFile::load(pc, &book.path)?;
    if let Err(error) = book.read_unwritten(pc) {
        book.notes.push(Message::warning(error.into_message()?));
    }
    let mut games = Vec::from_iter(file.games.iter().map(|&game| (game, None)));
    if has_frames {
        let frames = FramesFile::load(pc, &book.path, file.games.iter().chain(&book.unwritten))?;
        book.notes.extend(frames.notice().map(Message::warning));
        games = frames.games;
    }
    let target = export::export(pc, &book.path, &games[..file.games.len()], has_frames, csv)?;
    book.notes.extend(file.warnings.iter().map(Message::warning));
    if !book.unwritten.is_empty() {
        let (games, waiting) = (book.unwritten_in_words(), book.unwritten_name());
        let left_out = format!("Left out: {games} in {waiting}, not yet written.");
        book.notes.push(Message::warning(left_out));
    }
    let games = counted(file.games.len(), "game");
    book.notes.push(Message::done(format!("{games} exported to {target}.")));
    finish(pc, &book.notes, file.unreadable == 0)
}

pub fn sort(pc: &mut Pc, name: &str) -> Result<ErrorLevel> {
    let notes = sort::sort(pc, &mut ScoreBook::named(pc, name)?)?;
    finish(pc, &notes, true)
}

/// Prints the notes at the DOS prompt, and gives the error level.
pub fn finish(pc: &mut Pc, notes: &[Message], is_complete: bool) -> Result<ErrorLevel> {
    notes.iter().try_for_each(|note| THEME.say(pc, note))?;
    Ok(if is_complete { ErrorLevel::OK } else { ErrorLevel::FAILED })
}
