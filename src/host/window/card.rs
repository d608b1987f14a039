//! What the host draws for itself: the F11 card, and notices when there is no title bar.

use std::path::Path;

use super::settings::Settings;
use crate::host::{Adapter, harmless};
use crate::pc::screen::COLUMNS;
use crate::pc::{Attribute, Border, Colour, Key, Rect, Screen, cp437};

const CARD: Rect = Rect::centred(2, 23, 74);
const LEFT: usize = CARD.left + 3;
const VALUES: usize = LEFT + 14;
const PATH_WIDTH: usize = CARD.right() - 2 - VALUES;

const TEXT: Attribute = Attribute::ink(Colour::Grey).on(Colour::Blue);
const FRAME: Attribute = Attribute::ink(Colour::LightCyan).on(Colour::Blue);
const KEY: Attribute = Attribute::ink(Colour::Yellow).on(Colour::Blue);
const PATH: Attribute = Attribute::ink(Colour::White).on(Colour::Blue);

const KEYS: [(&str, &str); 6] = [
    ("F12", "Save a picture in the folder where Dosette started"),
    ("Ctrl+Shift+V", "Paste"),
    ("Ctrl+Shift+C", "Copy the screen as text"),
    ("Ctrl+Shift+P", "Print the screen on LPT1, as Shift+PrtSc does"),
    ("Ctrl+Shift+B", "Stop the program, as Ctrl+Break does"),
    ("Alt+1..Alt+0", "F1 to F10 in WARP and TED"),
];
const ADAPTERS: [(Adapter, &str); 3] =
    [(Adapter::Cga, "CGA"), (Adapter::Ega, "EGA"), (Adapter::Mono, "Mono")];

/// The card: the window's settings, its keys, and where the files are.
pub fn screen(settings: &Settings) -> Screen {
    let mut screen = Screen::default();
    screen.show_cursor(false);
    screen.panel(CARD, Border::Double, FRAME);
    screen.put_centred(CARD.top, KEY, concat!(" Dosette ", env!("CARGO_PKG_VERSION"), " "));
    screen.put_centred(CARD.bottom(), FRAME, " Esc or F11 closes this card ");

    let adapters = ADAPTERS.map(|(adapter, name)| (name, adapter == settings.adapter));
    draw_choice(&mut screen, 4, "A", "Adapter", &adapters);
    let on = settings.scan_lines;
    draw_choice(&mut screen, 6, "S", "Scan lines", &[("Off", !on), ("On", on)]);

    draw_heading(&mut screen, 8, " Keys ");
    for (row, (key, does)) in (10..).zip(KEYS) {
        screen.put(row, LEFT, KEY, key);
        screen.put(row, VALUES, TEXT, does);
    }

    draw_heading(&mut screen, 17, " On this computer ");
    let [lpt1, lpt2] = &settings.captures;
    let paths = [&settings.drive, lpt1, lpt2].map(|path| wrap_path(path));
    let mut row = 18 + (6 - paths.iter().map(Vec::len).sum::<usize>()) / 2;
    for (name, lines) in ["Drive C:", "LPT1", "LPT2"].into_iter().zip(paths) {
        screen.put(row, LEFT, TEXT, name);
        for line in lines {
            screen.put(row, VALUES, PATH, &line);
            row += 1;
        }
    }
    screen
}

/// Changes the setting that `key` stands for. Returns false if it stands for none.
pub fn choose(key: Key, settings: &mut Settings) -> bool {
    match (key.letter(), settings.adapter) {
        (Some('A'), Adapter::Cga) => settings.adapter = Adapter::Ega,
        (Some('A'), Adapter::Ega) => settings.adapter = Adapter::Mono,
        (Some('A'), Adapter::Mono) => settings.adapter = Adapter::Cga,
        (Some('S'), _) => settings.scan_lines ^= true,
        _ => return false,
    }
    true
}

pub fn draw_notice(screen: &mut Screen, text: &str) {
    let text: Vec<char> = format!(" {} ", cp437::plain(text).text).chars().collect();
    for (row, line) in (1..).zip(text.chunks(COLUMNS)) {
        screen.put(row, COLUMNS + 1 - line.len(), Attribute::REVERSE, &String::from_iter(line));
    }
}

fn draw_choice(screen: &mut Screen, row: usize, key: &str, name: &str, values: &[(&str, bool)]) {
    screen.put(row, LEFT, TEXT, name);
    screen.put(row, LEFT, KEY, key);
    let mut column = VALUES;
    for &(value, chosen) in values {
        let attribute = if chosen { Attribute::REVERSE } else { TEXT };
        column = screen.put(row, column, attribute, &format!(" {value:<4} ")) + 1;
    }
    let column = screen.put(row, VALUES + 26, TEXT, "Press ");
    let column = screen.put(row, column, KEY, key);
    screen.put(row, column, TEXT, " to change");
}

fn draw_heading(screen: &mut Screen, row: usize, heading: &str) {
    screen.put(row, CARD.left, FRAME, &format!("╟{}╢", "─".repeat(CARD.width - 2)));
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
            let text = screen(&settings).text();
            assert_eq!(text.matches("end?").count(), 3, "{text}");
            assert_eq!(text.matches("║\n").count(), CARD.height - 4, "{text}");
        }
    }
}
