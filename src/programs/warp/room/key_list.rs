//! The war room's list of keys, which `?` shows. A click on one presses it.

use super::seat_view::SeatView;
use crate::pc::display::screen::ROWS;
use crate::pc::{Key, Pane, Rect, Screen};
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::widgets::star_map::MAP;

/// Examples of what can be typed in the war room, each with its explanation, for the help screen.
const EXAMPLES: [(&str, &str); 4] = [
    ("AB5 Enter", "Send 5 ships from A to B"),
    ("AB Enter", "Send all that A has left"),
    ("AB= Enter", "Send enough to win 4 in 5"),
    ("Arrows", "Point; Enter chooses"),
];

const KEYS: [(Key, &str, &str); 16] = [
    (Key::TAB, "Tab", "Next system with ships"),
    (Key::DEL, "Del", "Pick an order to cancel"),
    (Key::PGUP, "PgUp", "Older news; PgDn, newer"),
    (Key::CTRL_PGDN, "Ctrl+PgDn", "More of the other lists"),
    (Key::F3, "F3", "The chart, or the lists"),
    (Key::F4, "F4", "Time and distance"),
    (Key::F5, "F5", "Everybody's totals"),
    (Key::F6, "F6", "Spreadsheet; Q leaves"),
    (Key::F7, "F7", "All ships to one system"),
    (Key::F8, "F8", "Crazy Eddie: fast, costly"),
    (Key::F9, "F9", "Print your report (/P)"),
    (Key::F10, "F10", "DOS (/D)"),
    (Key::SHIFT_F2, "Shift+F2", "Skip to your next news"),
    (Key::SHIFT_F3, "Shift+F3", "The 1988 command entry"),
    (Key::SHIFT_F7, "Shift+F7", "Set a standing order"),
    (Key::SHIFT_F9, "Shift+F9", "Show your report"),
];

/// The keys that are left out of a guest's help screen, because only the host can use them.
const HOST_KEYS: [Key; 5] = [Key::F6, Key::F9, Key::F10, Key::SHIFT_F3, Key::SHIFT_F9];

pub fn draw(screen: &mut Screen, seat_view: &SeatView) {
    let works = |key: Key| match key {
        Key::F3 => !seat_view.is_narrow,
        Key::CTRL_PGDN => !seat_view.map.is_chart(),
        _ => !(seat_view.is_guest && HOST_KEYS.contains(&key)),
    };
    let examples = EXAMPLES
        .iter()
        .filter(|_| !seat_view.is_narrow)
        .map(|&(name, purpose)| (None, name, purpose));
    let keys = KEYS
        .iter()
        .filter(|it| works(it.0))
        .map(|&(key, name, purpose)| (Some(key), name, purpose));
    let lines = Vec::from_iter(examples.chain(keys));
    let (area, theme) =
        (Rect::new(2, MAP.left, lines.len() + 2, MAP.width), &seat_view.palette.theme);
    screen.remove_buttons(Rect { height: ROWS - 1, ..Rect::SCREEN });
    if seat_view.is_narrow {
        // A phone shows only this list, so the war room's own hint and buttons do not apply.
        screen.clear_description();
        screen.set_extra_buttons([("Back", Key::from_byte(b'?').into())]);
    }
    theme.panel.draw(screen, area, "Keys");
    for (row, (key, name, purpose)) in (area.top + 1..).zip(lines) {
        screen.put(row, area.left + 2, STRONG, name);
        screen.put(row, area.left + 13, TEXT, purpose);
        key.into_iter().for_each(|key| screen.add_button(row, area.left + 1..area.right(), key));
    }
    screen.stack(&[Pane::Text(area)]);
}
