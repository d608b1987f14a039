//! A listing that may take several pages. The menu's keys work on the last.

use super::{QUESTION_ROW, home, read_event};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, ClickAction, Event, Key, Pc, Rect, Result};
use crate::programs::bowling::bbase::theme::THEME;
use crate::ui::{self, Message};

const TOP: usize = 3;

/// A piece of text on one line of a listing. If it has an `answer`, clicking it ends the listing
/// with that answer.
pub struct LinePiece {
    pub ink: Attribute,
    pub text: String,
    pub answer: Option<String>,
}

/// How the user ended a listing.
pub enum ListingExit {
    Key(Key),
    /// The user ended the listing by clicking an item. This holds the item's answer, such as a
    /// file's path.
    Answer(String),
}

/// Breaks notes into lines that fit the screen.
pub fn wrap_notes(notes: &[Message]) -> Vec<Vec<LinePiece>> {
    let mut lines = Vec::new();
    for (ink, text) in notes.iter().map(|note| THEME.messages.apply(note)) {
        let wrapped = ui::wrap(text, COLUMNS - 2).into_iter();
        lines.extend(wrapped.map(|text| vec![LinePiece { ink, text, answer: None }]));
    }
    lines
}

pub fn show(pc: &mut Pc, title: &str, lines: &[Vec<LinePiece>]) -> Result<ListingExit> {
    let mut pages = lines.chunks(QUESTION_ROW - TOP).peekable();
    while let Some(page) = pages.next() {
        THEME.page(&mut pc.screen, title, "");
        for (row, line) in (TOP..).zip(page) {
            let mut left = 2;
            for LinePiece { ink, text, answer } in line {
                let area = Rect::new(row, left, 1, text.trim_end().chars().count());
                left = pc.screen.put(row, left, *ink, text);
                if let Some(answer) = answer {
                    pc.screen.add_button_over(area, ClickAction::Answer(answer.clone()));
                }
            }
        }
        let is_last = pages.peek().is_none();
        let keys = if is_last { home::keys_after_a_listing() } else { THEME.more_keys.to_vec() };
        THEME.key_bar.draw(&mut pc.screen, &keys);
        loop {
            match if is_last { read_event(pc)? } else { pc.read_event()? } {
                Event::Key(key) if is_last || key == Key::ESC => return Ok(ListingExit::Key(key)),
                Event::Key(_) => break,
                Event::Click(click) => {
                    if let Some(ClickAction::Answer(answer)) = pc.screen.action_at(click) {
                        return Ok(ListingExit::Answer(answer.clone()));
                    }
                }
            }
        }
    }
    Ok(ListingExit::Key(Key::ESC))
}
