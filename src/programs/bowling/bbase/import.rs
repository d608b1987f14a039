//! Adding a spreadsheet's games to one bowler's score file or to a club's, or showing what would be
//! added.

use std::collections::HashMap;

use super::book::{Book, Edit};
use super::club::Club;
use crate::pc::disk::Change;
use crate::pc::text::{counted, excerpt};
use crate::pc::{Explain, Pc, Result};
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::import::{self as spreadsheet, Imported, Reading};
use crate::programs::bowling::scores::{COLUMN_GUIDE, Date, why_impossible};
use crate::ui::Message;

/// A preview of more than twice this many games shows only so many from each end.
const PREVIEWED: usize = 6;

/// What an import has to say.
pub struct Report {
    pub notes: Vec<Message>,
    /// False if a row had to be left out, or no row had a game.
    pub is_complete: bool,
}

/// Adds the games that the score file lacks. A preview changes nothing.
pub fn add_games(
    pc: &mut Pc,
    reading: &Reading,
    book: &mut Book,
    is_preview: bool,
) -> Result<Report> {
    let mut report = Report::of(reading);
    if !reading.games.is_empty() {
        let games = Vec::from_iter(&reading.games);
        report.add(pc, reading, &games, book, is_preview)?;
    }
    Ok(report.finish(reading, is_preview))
}

/// Adds each bowler's games to a file of their own in a folder, which is made if need be.
pub fn add_club(pc: &mut Pc, reading: &Reading, folder: &str, is_preview: bool) -> Result<Report> {
    let (mut report, mut games) = (Report::of(reading), HashMap::<&str, Vec<_>>::new());
    reading.games.iter().for_each(|game| games.entry(&game.bowler).or_default().push(game));
    if games.is_empty() {
        return Ok(report.finish(reading, is_preview));
    } else if games.contains_key("") {
        return Err(
            "The file names no bowlers for its games. /NAME: says which column has them.".into()
        );
    }
    let path = pc.disk.resolve_path(folder).about(folder)?;
    if pc.disk.is_file(&path) {
        return Err(format!("{path} is a file, and a club needs a folder.").into());
    } else if !is_preview && !pc.disk.is_directory(&path) {
        pc.disk.change(&path, Change::MakeDirectory).about(folder)?;
    }
    let (mut club, mut count) = (Club::new(path.clone()), 0);
    for (key, name) in &reading.bowlers {
        let Some(games) = games.get(&**key) else { continue };
        let book = club.book(pc, name);
        match book.and_then(|mut book| report.add(pc, reading, games, &mut book, is_preview)) {
            Ok(()) => count += 1,
            Err(error) => {
                report.notes.push(Message::fault(error.into_message()?));
                report.is_complete = false;
            }
        }
    }
    if !is_preview && count > 1 {
        let team = format!("{}\\*.BCF", folder.trim_end_matches('\\').to_uppercase());
        let summary =
            format!("{count} bowlers have files in {path}. P {team} /TEAM compares them.");
        report.notes.push(Message::done(summary));
    }
    Ok(report.finish(reading, is_preview))
}

impl Report {
    /// Says something once, however many bowlers it is true of.
    fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn of(reading: &Reading) -> Self {
        Self { notes: reading.notes.clone(), is_complete: reading.unreadable == 0 }
    }

    /// Imports one bowler's `games`.
    fn add(
        &mut self,
        pc: &mut Pc,
        reading: &Reading,
        games: &[&Imported],
        book: &mut Book,
        is_preview: bool,
    ) -> Result<()> {
        let mut merge = spreadsheet::Merge::default();
        let mut plan = |pc: &mut Pc, written: &[FramedGame]| {
            merge = spreadsheet::merge(
                pc,
                &Vec::from_iter(written.iter().map(|it| it.0)),
                games,
                reading,
            )?;
            let lacking = merge.old.iter().filter(|(at, _)| written[*at].1.is_none());
            Ok(Edit {
                insert: merge
                    .new
                    .iter()
                    .map(|(at, it)| (*at, (it.game, it.sheet.clone())))
                    .collect(),
                set_frames: lacking.map(|(at, it)| (*at, it.sheet.clone())).collect(),
                ..Edit::default()
            })
        };
        if is_preview {
            book.peek(pc).and_then(|written| plan(pc, &written))?;
        } else {
            book.edit(pc, plan)?;
        }
        book.notes.drain(..).chain(merge.notes).for_each(|note| self.note(note));
        let added = merge.new.len();
        if !reading.has_dates && added > 0 {
            let today = Date::from(pc.clock.now());
            let notice = format!("There is no date column, so the games have today's, {today}.");
            self.note(Message::warning(notice));
        }
        let mut impossible =
            merge.new.iter().filter_map(|(_, it)| Some((it.game, why_impossible(&it.game)?)));
        if let Some((game, cause)) = impossible.next() {
            let games = counted(1 + impossible.count(), "game");
            let first = format!("For {} on {}, {cause}", game.pins, game.date);
            self.note(Message::warning(format!(
                "Caution: {games} cannot have been bowled. {first}."
            )));
        }
        if is_preview {
            self.notes.extend(preview(&merge.new).into_iter().map(Message::plain));
        }
        let verb = if is_preview { "would be added" } else { "added" };
        let mut summary = format!("{} {verb} to {}", counted(added, "game"), book.name());
        summary.extend(book.bowler.as_ref().map(|name| format!(" ({})", excerpt(name))));
        if added < games.len() {
            summary += &format!("; {} already there", games.len() - added);
        }
        if reading.unreadable > 0 && games.len() == reading.games.len() {
            summary += &format!("; {} left out", counted(reading.unreadable, "unreadable row"));
        }
        self.notes.push(Message::done(summary + "."));
        Ok(())
    }

    fn finish(mut self, reading: &Reading, is_preview: bool) -> Self {
        if reading.games.is_empty() {
            self.notes.push(Message::fault("The file has no usable score. Nothing was changed."));
            self.is_complete = false;
        } else if is_preview {
            self.notes.push(Message::plain("This is a preview. Nothing was changed."));
        }
        self
    }
}

/// The rows that the score file would get, under their headings.
fn preview(new: &[(usize, &Imported)]) -> Vec<String> {
    let row = |(_, it): &(usize, &Imported)| format!("  {}", it.game);
    let Some((_, first)) = new.first() else { return Vec::new() };
    let year = if first.game.date.year.is_some() { "DATE     " } else { "DATE" };
    let mut lines = vec![format!("  {}", COLUMN_GUIDE.replace("DATE", year))];
    lines.extend(new.iter().take(PREVIEWED).map(row));
    let hidden = new.len().saturating_sub(2 * PREVIEWED);
    lines.extend((hidden > 0).then(|| format!("  ... {} ...", counted(hidden, "more game"))));
    lines.extend(new.iter().skip(PREVIEWED + hidden).map(row));
    lines
}
