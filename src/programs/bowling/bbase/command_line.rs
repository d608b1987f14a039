//! `/IMPORT`, `/EXPORT` and `/SORT`, which ask nothing and so need no screen.

use super::book::Book;
use super::theme::THEME;
use super::{import, sort};
use crate::pc::text::counted;
use crate::pc::{ErrorLevel, Pc, Result};
use crate::programs::bowling::frames_file::FramesFile;
use crate::programs::bowling::import::{self as spreadsheet, Choices, Doubt, Spreadsheet};
use crate::programs::bowling::scores::ScoreFile;
use crate::ui::Message;

pub fn import(
    pc: &mut Pc,
    csv: &str,
    name: &str,
    choices: &Choices,
    is_preview: bool,
) -> Result<ErrorLevel> {
    let reading = Spreadsheet::load(pc, csv)?.games(pc, choices)?;
    if let Some(doubt) = &reading.doubt {
        let notes = if is_preview { &reading.notes[..] } else { &[] };
        return finish(pc, &[notes, &explain(doubt)].concat(), false);
    }
    let report = if choices.is_everyone() {
        import::add_club(pc, &reading, name, is_preview)?
    } else {
        import::add_games(pc, &reading, &mut Book::named(pc, name)?, is_preview)?
    };
    finish(pc, &report.notes, report.is_complete)
}

/// Says what the doubt is, and which switch settles it.
fn explain(doubt: &Doubt) -> Vec<Message> {
    if doubt.answers.is_empty() {
        let choice = Message::fault(format!("{} Choose one with /BOWLER:name.", doubt.text));
        return vec![
            choice,
            Message::plain("/BOWLER:* gives each a file, in the folder that you name."),
        ];
    }
    let switch = doubt.setting.name();
    let mut notes = vec![Message::fault(format!("{} Nothing was imported. Add:", doubt.text))];
    for (columns, meaning) in &doubt.answers {
        notes.push(Message::plain(format!("  /{switch}:{columns} {meaning}")));
    }
    notes.push(Message::plain("With /PREVIEW too, you can look before anything changes."));
    notes
}

pub fn export(pc: &mut Pc, name: &str, csv: &str, has_frames: bool) -> Result<ErrorLevel> {
    let mut book = Book::named(pc, name)?;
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
    let target = spreadsheet::export(pc, &book.path, &games[..file.games.len()], has_frames, csv)?;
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
    let notes = sort::sort(pc, &mut Book::named(pc, name)?)?;
    finish(pc, &notes, true)
}

/// Prints the notes at the DOS prompt, and gives the error level.
pub fn finish(pc: &mut Pc, notes: &[Message], is_complete: bool) -> Result<ErrorLevel> {
    notes.iter().try_for_each(|note| THEME.say(pc, note))?;
    Ok(if is_complete { ErrorLevel::OK } else { ErrorLevel::FAILED })
}
