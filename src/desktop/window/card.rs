//! What the window draws for itself: the F11 settings card, and notices when there is no title bar.

use std::path::Path;

use super::choices::{Choices, SWITCHES, Switch};
use super::settings::Settings;
use crate::desktop::harmless;
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Border, Colour, Rect, Screen, cp437};

const WIDTH: usize = 74;
/// The columns where names and their values start.
const LEFT: usize = (COLUMNS - WIDTH) / 2 + 4;
const VALUES: usize = LEFT + 14;
const PATH_WIDTH: usize = WIDTH - 20;
/// The columns from one of a switch's values to the next.
const VALUE_WIDTH: usize = 14;

const TEXT: Attribute = Attribute::ink(Colour::Grey).on(Colour::Blue);
const FRAME: Attribute = Attribute::ink(Colour::LightCyan).on(Colour::Blue);
const KEY: Attribute = Attribute::ink(Colour::Yellow).on(Colour::Blue);
const VALUE: Attribute = Attribute::ink(Colour::White).on(Colour::Blue);

const KEYS: [(&str, &str); 7] = [
    ("F12", "Save a picture in the folder where Dosette started"),
    ("Ctrl+Shift+V", "Paste"),
    ("Ctrl+Shift+C", "Copy the screen as text"),
    ("Ctrl+Shift+P", "Print the screen on LPT1, as Shift+PrtSc does"),
    ("Ctrl+Shift+B", "Stop the program, as Ctrl+Break does"),
    ("Ctrl+Shift+R", "Reboot, as Ctrl+Alt+Del does; work is kept"),
    ("Alt+1..Alt+0", "F1 to F10 in WARP and TED"),
];

/// The card: the window's choices, its keys, and where the files are. It grows to hold them.
pub fn screen(settings: &Settings, choices: Choices) -> Screen {
    let [lpt1, lpt2] = &settings.captures;
    let paths = [&settings.drive, lpt1, lpt2].map(|path| wrap_path(path));
    let heights = [SWITCHES.len(), KEYS.len(), paths.iter().map(Vec::len).sum()];
    // Each of the three parts gets a blank row below it, and another above, while there is room.
    let tight = 4 + heights.iter().sum::<usize>();
    let blanks = (ROWS.saturating_sub(tight) / 3).min(2);
    let height = tight + 3 * blanks;
    let card = Rect::centred(1 + ROWS.saturating_sub(height) / 2, height, WIDTH);
    let keys_top = card.top + 1 + heights[0] + blanks;
    let paths_top = keys_top + 1 + heights[1] + blanks;
    let rows_under = |heading: usize| heading + 1 + blanks / 2..;

    let mut screen = Screen::default();
    screen.show_cursor(false);
    screen.panel(card, Border::Double, FRAME);
    screen.put_centred(card.top, KEY, concat!(" Dosette ", env!("CARGO_PKG_VERSION"), " "));
    screen.put_centred(card.bottom(), FRAME, " Esc or F11 closes this card ");
    for (row, switch) in rows_under(card.top).zip(&SWITCHES) {
        draw_switch(&mut screen, row, switch, choices);
    }

    draw_heading(&mut screen, card, keys_top, " Keys ");
    for (row, (key, does)) in rows_under(keys_top).zip(KEYS) {
        screen.put(row, LEFT, KEY, key);
        screen.put(row, VALUES, TEXT, does);
    }

    draw_heading(&mut screen, card, paths_top, " On this computer ");
    let mut row = rows_under(paths_top).start;
    for (name, lines) in ["Drive C:", "LPT1", "LPT2"].into_iter().zip(paths) {
        screen.put(row, LEFT, TEXT, name);
        for line in lines {
            screen.put(row, VALUES, VALUE, &line);
            row += 1;
        }
    }
    screen
}

pub fn draw_notice(screen: &mut Screen, text: &str) {
    let text: Vec<char> = format!(" {} ", cp437::plain(text).text).chars().collect();
    for (row, line) in (1..).zip(text.chunks(COLUMNS)) {
        screen.put(row, COLUMNS + 1 - line.len(), Attribute::REVERSE, &String::from_iter(line));
    }
}

fn draw_switch(screen: &mut Screen, row: usize, switch: &Switch, choices: Choices) {
    screen.put(row, LEFT, TEXT, switch.name);
    for (column, (name, picked)) in (VALUES..).step_by(VALUE_WIDTH).zip((switch.values)(choices)) {
        let (attribute, mark) = if picked == choices { (VALUE, '•') } else { (TEXT, ' ') };
        screen.put(row, column, attribute, &format!("({mark}) {name}"));
    }
    let column = screen.put(row, VALUES + 3 * VALUE_WIDTH + 1, TEXT, "Press ");
    screen.put(row, column, KEY, &switch.key.to_string());
}

fn draw_heading(screen: &mut Screen, card: Rect, row: usize, heading: &str) {
    screen.put(row, card.left, FRAME, &format!("╟{}╢", "─".repeat(WIDTH - 2)));
    screen.put_centred(row, FRAME, heading);
}

/// Breaks a path into one line or two. A path that needs more has its start replaced by dots.
fn wrap_path(path: &Path) -> Vec<String> {
    let text = harmless(&cp437::plain(&path.to_string_lossy()).text);
    let mut text: Vec<char> = text.chars().collect();
    if text.len() > 2 * PATH_WIDTH {
        text.splice(..text.len() - 2 * PATH_WIDTH + 3, ['.'; 3]);
    }
    text.chunks(PATH_WIDTH).map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_of_any_length_show_their_ends_and_leave_the_frame_whole() {
        for lengths in [[5, 5, 5], [5, 300, 300], [70, 5, 300], [300, 300, 300]] {
            let [drive, lpt1, lpt2] = lengths.map(|length| "/".repeat(length) + "end\n");
            let captures = [lpt1.into(), lpt2.into()];
            let settings = Settings { drive: drive.into(), captures, ..Settings::default() };
            let text = screen(&settings, Choices::default()).text();
            assert_eq!(text.matches("end?").count(), 3, "{text}");
            let card = text.trim();
            assert_eq!(card.matches("║\n").count(), card.lines().count() - 4, "{text}");
            assert!(card.starts_with('╔') && card.ends_with('╝'), "{text}");
        }
    }
}
