//! Keeps the second click of a double click from doing something that the user never saw.

use std::time::Duration;

use crate::pc::{Click, ClickAction, Key, Screen};

/// The longest time between the two clicks of a double click. It is the default on Windows and
/// macOS.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// How many rows and columns a finger or a mouse may slip between the two clicks.
const SLIP: (usize, usize) = (1, 2);

/// Remembers a click, so that a quick second one in the same place can be judged.
///
/// The second click counts only if it is a deliberate repeat: it lands on the same thing as the
/// first, and that is something which people press repeatedly, such as an arrow or PgDn.
#[derive(Default)]
pub struct DoubleClickFilter {
    first: Option<FirstClick>,
}

struct FirstClick {
    click: Click,
    time: Duration,
    /// The screen as it was at the first click. It tells whether a second click lands on the same
    /// thing.
    screen: Screen,
}

impl DoubleClickFilter {
    /// Notes a click that was acted on while `screen` was shown.
    pub fn note(&mut self, click: Click, screen: &Screen, time: Duration) {
        self.first = Some(FirstClick { click, time, screen: screen.clone() });
    }

    /// Notes a key press. A click that follows one is never part of a double click.
    pub fn reset(&mut self) {
        self.first = None;
    }

    /// Whether a click on `screen` is the accidental second half of a double click, and must be
    /// ignored.
    pub fn rejects(&self, click: Click, screen: &Screen, time: Duration) -> bool {
        self.first.as_ref().is_some_and(|first| {
            let is_second = time.saturating_sub(first.time) <= LONGEST_GAP
                && click.row.abs_diff(first.click.row) <= SLIP.0
                && click.column.abs_diff(first.click.column) <= SLIP.1;
            is_second
                && (first.screen.action_at(first.click).is_some_and(is_decision)
                    || first.screen.action_at(click) != screen.action_at(click)
                    || !looks_the_same(click, &first.screen, screen))
        })
    }
}

/// Whether a button gives a command or answers a question. A double click must not press such a
/// button twice, because it may come back in the same place with a new meaning, as "End year" does
/// for the next year, and "Pass" for the next player.
fn is_decision(action: &ClickAction) -> bool {
    match action {
        ClickAction::Key(key) => {
            [Key::ENTER, Key::ESC, Key::SPACE, Key::DEL].contains(key)
                || key.is_function_key()
                || matches!(key.letter(), Some('Y' | 'N' | 'P'))
        }
        ClickAction::Answer(text) => ["", "Y", "N"].iter().any(|it| text.eq_ignore_ascii_case(it)),
        ClickAction::Command(_) => true,
        ClickAction::Click => false,
    }
}

/// Whether the clicked character is unchanged. This covers the buttons that a program draws and
/// handles by itself. A blank is judged by its neighbours, as it may lie inside a label.
fn looks_the_same(Click { row, column }: Click, before: &Screen, now: &Screen) -> bool {
    let glyphs = |screen: &Screen| {
        let line = screen.lines().get(row.wrapping_sub(1));
        [2, 1, 0].map(|back| {
            line.and_then(|line| line.get(column.wrapping_sub(back))).map_or(b' ', |it| it.glyph)
        })
    };
    let (old, new) = (glyphs(before), glyphs(now));
    let is_kept = |at: usize| old[at] == new[at] && old[at] != b' ';
    old == new || old[1] == new[1] && (0..3).any(is_kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::Attribute;

    const PLACE: Click = Click { row: 25, column: 3 };

    fn with_button(label: &str, key: Key) -> Screen {
        let mut screen = Screen::default();
        let end = screen.put(PLACE.row, 1, Attribute::NORMAL, label);
        screen.add_button(PLACE.row, 1..end, key);
        screen
    }

    fn second_counts(before: &Screen, after: &Screen, click: Click, milliseconds: u64) -> bool {
        let mut filter = DoubleClickFilter::default();
        filter.note(PLACE, before, Duration::ZERO);
        !filter.rejects(click, after, Duration::from_millis(milliseconds))
    }

    #[test]
    fn a_second_click_counts_if_it_is_late_or_elsewhere_or_repeats_an_arrow() {
        let (end_year, arrow) = (with_button("End year", Key::F2), with_button("More", Key::RIGHT));
        assert!(!second_counts(&end_year, &end_year, PLACE, 200));
        assert!(!second_counts(&end_year, &end_year, Click { column: 5, ..PLACE }, 200));
        assert!(second_counts(&end_year, &end_year, PLACE, 600));
        assert!(second_counts(&end_year, &end_year, Click { column: 8, ..PLACE }, 200));
        assert!(second_counts(&arrow, &arrow, PLACE, 100));
        assert!(!second_counts(&arrow, &end_year, PLACE, 100));
        assert!(!second_counts(&Screen::default(), &arrow, PLACE, 100));
    }
}
