//! The bottom line of a screen, which lists the keys and what each does.

use std::ops::Range;

use crate::pc::display::screen::ROWS;
use crate::pc::{Attribute, Key, Rect, Screen, Stroke};

const MORE: &str = "-- More --";

/// The colours and spacing of the line that lists a screen's keys, such as "Esc Leave".
#[derive(Clone, Copy)]
pub struct KeyBar {
    pub paper: Attribute,
    pub key: Attribute,
    pub label: Attribute,
    /// The column of the first key.
    pub left: usize,
    /// The blank cells after each key, and after each label.
    pub gaps: (usize, usize),
}

impl KeyBar {
    /// Fills the bottom line with keys and their labels.
    pub fn draw(&self, screen: &mut Screen, keys: &[(&str, &str)]) {
        screen.fill(Rect::row(ROWS), self.paper, ' ');
        let mut column = self.left;
        for (key, label) in keys {
            column = self.put(screen, ROWS, column, key, label);
        }
    }

    /// Draws one key and its label anywhere, and returns the column for the next. A click on either
    /// presses the key. Where `key` lists several keys, each name is a button of its own.
    pub fn put(
        &self,
        screen: &mut Screen,
        row: usize,
        left: usize,
        key: &str,
        label: &str,
    ) -> usize {
        let column = screen.put(row, left, self.key, key) + self.gaps.0;
        let end = screen.put(row, column, self.label, label);
        let whole = Rect::new(row, left, 1, end - left);
        match &keys_named(key).unwrap_or_default()[..] {
            [] => {}
            [(_, only)] if key == MORE => screen.add_bar_button(whole, *only, "More"),
            [(_, only)] if label.is_empty() => screen.add_bar_button(whole, *only, key.trim()),
            [(_, only)] => screen.add_bar_button(whole, *only, label.trim()),
            several => {
                screen.reword(whole, &[]);
                for (place, key) in several {
                    let area = Rect::new(row, left + place.start, 1, place.len());
                    screen.add_bar_button(area, *key, &screen.text_in(area));
                }
            }
        }
        end + self.gaps.1
    }
}

/// Parses a key bar's `text` as a list of key names, and returns each key with its place in the
/// text. Returns `None` if any part is not a key's name.
fn keys_named(text: &str) -> Option<Vec<(Range<usize>, Key)>> {
    const ARROWS: [(char, Key); 4] =
        [('↑', Key::UP), ('↓', Key::DOWN), ('←', Key::LEFT), ('→', Key::RIGHT)];
    if matches!(text, "Any key" | MORE) {
        return Some(vec![(0..text.len(), Key::SPACE)]);
    }
    let (mut keys, mut start) = (Vec::new(), 0);
    for word in text.split(' ') {
        let end = start + word.chars().count();
        let arrow = |c: char| ARROWS.iter().find(|arrow| arrow.0 == c).map(|arrow| arrow.1);
        if let Some(arrows) = word.chars().map(arrow).collect::<Option<Vec<Key>>>() {
            keys.extend((start..end).map(|at| at..at + 1).zip(arrows));
        } else {
            let Ok(Some(Stroke::Key(key))) = Stroke::named(word) else { return None };
            keys.push((start..end, key));
        }
        start = end + 1;
    }
    Some(keys)
}
