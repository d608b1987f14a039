//! The settings card, a panel that F11 shows over the screen. It lists the window's settings, its
//! special keys, and where the files are.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::WindowFlags;
use super::choices::{DIALS, KnobRow, SWITCHES, SettingRow, UserSettings};
use crate::desktop::harmless;
use crate::devices::video::KnobPosition;
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Border, Click, Colour, Key, Rect, Screen, cp437};

const WIDTH: usize = 74;
/// The columns where names, their values and their keys start.
const LEFT: usize = (COLUMNS - WIDTH) / 2 + 4;
const VALUES: usize = LEFT + 14;
const HINTS: usize = VALUES + 3 * VALUE_WIDTH + 3;
/// The columns from one value of a setting to the next, where they are listed on the F11 settings
/// card.
const VALUE_WIDTH: usize = 14;
/// The columns from one position of a knob, such as brightness, to the next on the F11 settings
/// card.
const POSITION_WIDTH: usize = 3;
const PATH_WIDTH: usize = HINTS - VALUES - 1;
const END: usize = LEFT + WIDTH - 6;

const TEXT: Attribute = Attribute::ink(Colour::Grey).on(Colour::Blue);
const FRAME: Attribute = Attribute::ink(Colour::LightCyan).on(Colour::Blue);
const KEY: Attribute = Attribute::ink(Colour::Yellow).on(Colour::Blue);
const VALUE: Attribute = Attribute::ink(Colour::White).on(Colour::Blue);

const KEYS: [(&str, &str); 7] = [
    ("F12", "Save a picture of the screen"),
    ("Ctrl+Shift+V", "Paste"),
    ("Ctrl+Shift+C", "Copy the screen as text"),
    ("Ctrl+Shift+P", "Print the screen on LPT1, as Shift+PrtSc does"),
    ("Ctrl+Shift+B", "Stop the program, as Ctrl+Break does"),
    ("Ctrl+Shift+R", "Reboot, as Ctrl+Alt+Del does; work is kept"),
    ("Alt+1..Alt+0", "F1 to F10 in WARP and TED"),
];

/// What a key or a click on the card asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardCommand {
    Choose(UserSettings),
    /// Shows a folder or a printout in the system's own program for it.
    Open(PathBuf),
    Close,
}

/// The F11 settings card as drawn, with what a click on each cell, or each key, does.
pub struct SettingsCard {
    pub screen: Screen,
    frame: Rect,
    buttons: Vec<(Rect, CardCommand)>,
    keys: Vec<(Key, CardCommand)>,
}

impl SettingsCard {
    /// Draws the F11 settings card, which grows to hold the paths of the drive and the printouts.
    pub fn new(settings: &WindowFlags, choices: UserSettings) -> Self {
        let [lpt1, lpt2] = &settings.captures;
        let places =
            [("Drive C:", b'C', &settings.drive), ("LPT1", b'1', lpt1), ("LPT2", b'2', lpt2)];
        let path_rows = places.iter().map(|(_, _, path)| wrap_path(path).len()).sum();
        let heights = [SWITCHES.len() + DIALS.len(), KEYS.len(), path_rows];
        // The card has three parts: settings, keys and paths. If the screen has room, each gets a
        // blank row below it, and then another above it.
        let tight = 4 + heights.iter().sum::<usize>();
        let blanks = (ROWS.saturating_sub(tight) / 3).min(2);
        let height = tight + 3 * blanks;
        let frame = Rect::centred(1 + ROWS.saturating_sub(height) / 2, height, WIDTH);
        let keys_top = frame.top + 1 + heights[0] + blanks;
        let paths_top = keys_top + 1 + heights[1] + blanks;
        let rows_under = |heading: usize| heading + 1 + blanks / 2..;

        let mut card =
            Self { screen: Screen::default(), frame, buttons: Vec::new(), keys: Vec::new() };
        card.draw_frame();
        for (row, switch) in rows_under(frame.top).zip(&SWITCHES) {
            card.draw_switch(row, switch, choices);
        }
        for (row, dial) in rows_under(frame.top + SWITCHES.len()).zip(&DIALS) {
            card.draw_dial(row, dial, choices);
        }
        card.draw_heading(keys_top, " Keys ");
        for (row, (key, does)) in rows_under(keys_top).zip(KEYS) {
            card.screen.put(row, LEFT, KEY, key);
            card.screen.put(row, VALUES, TEXT, does);
        }
        card.draw_heading(paths_top, " Open on this computer ");
        let mut row = rows_under(paths_top).start;
        for (name, key, path) in places {
            row = card.draw_place(row, name, key, path);
        }
        card
    }

    /// Returns what `key` asks for on the F11 settings card. A key with no other meaning closes the
    /// card.
    pub fn request_of_key(&self, key: Key) -> CardCommand {
        let key = key.letter().map_or(key, |capital| Key::from_byte(capital as u8));
        self.keys
            .iter()
            .find(|(own, _)| *own == key)
            .map_or(CardCommand::Close, |found| found.1.clone())
    }

    /// Returns what a click asks for on the F11 settings card. One outside the card closes it.
    /// `click` is `None` for a click beside the screen's cells.
    pub fn request_of_click(&self, click: Option<Click>) -> Option<CardCommand> {
        let Some(click) = click.filter(|&click| self.frame.contains(click)) else {
            return Some(CardCommand::Close);
        };
        self.buttons.iter().find(|(area, _)| area.contains(click)).map(|button| button.1.clone())
    }

    fn add_button(&mut self, row: usize, columns: Range<usize>, request: CardCommand) {
        self.buttons.push((Rect::new(row, columns.start, 1, columns.len()), request));
    }

    fn draw_frame(&mut self) {
        let Self { screen, frame, .. } = self;
        screen.show_cursor(false);
        screen.panel(*frame, Border::Double, FRAME);
        screen.put_centred(frame.top, KEY, concat!(" Dosette ", env!("CARGO_PKG_VERSION"), " "));
        screen.put_centred(frame.bottom(), FRAME, " Esc, F11 or Ctrl+Shift+S closes this card ");
        self.add_button(self.frame.bottom(), LEFT..END, CardCommand::Close);
    }

    fn draw_heading(&mut self, row: usize, heading: &str) {
        self.screen.put(row, self.frame.left, FRAME, &format!("╟{}╢", "─".repeat(WIDTH - 2)));
        self.screen.put_centred(row, FRAME, heading);
    }

    /// Writes a row's name on the left, and the keys that work it on the right.
    fn draw_label(&mut self, row: usize, name: &str, keys: &str) {
        self.screen.put(row, LEFT, TEXT, name);
        let column = self.screen.put(row, HINTS, TEXT, "Press ");
        self.screen.put(row, column, KEY, keys);
    }

    fn draw_switch(&mut self, row: usize, switch: &SettingRow, choices: UserSettings) {
        self.draw_label(row, switch.name, &char::from(switch.key).to_string());
        let next = CardCommand::Choose(switch.next(choices));
        self.keys.push((Key::from_byte(switch.key), next.clone()));
        self.add_button(row, HINTS..END, next);
        for (column, (name, picked)) in
            (VALUES..).step_by(VALUE_WIDTH).zip((switch.values)(choices))
        {
            let (attribute, mark) = if picked == choices { (VALUE, '•') } else { (TEXT, ' ') };
            let end = self.screen.put(row, column, attribute, &format!("({mark}) {name}"));
            self.add_button(row, column..end, CardCommand::Choose(picked));
        }
    }

    fn draw_dial(&mut self, row: usize, dial: &KnobRow, choices: UserSettings) {
        self.draw_label(row, dial.name, dial.key_names);
        for ((key, steps), column) in dial.keys.into_iter().zip([-1, 1]).zip([HINTS + 6, HINTS + 8])
        {
            let turned = CardCommand::Choose(dial.turned(choices, steps));
            self.keys.push((key, turned.clone()));
            self.add_button(row, column..column + 1, turned);
        }
        for (column, knob) in (VALUES..).step_by(POSITION_WIDTH).zip(KnobPosition::positions()) {
            let picked = dial.set(choices, knob);
            let (attribute, text) = match (picked == choices, knob == KnobPosition::default()) {
                (true, _) => (VALUE, "─█─"),
                (_, true) => (TEXT, "─┼─"),
                _ => (TEXT, "───"),
            };
            let end = self.screen.put(row, column, attribute, text);
            self.add_button(row, column..end, CardCommand::Choose(picked));
        }
    }

    /// Draws a file's or folder's name, path and key on the settings card. Returns the first row
    /// below them.
    fn draw_place(&mut self, mut row: usize, name: &str, key: u8, path: &Path) -> usize {
        self.draw_label(row, name, &char::from(key).to_string());
        self.keys.push((Key::from_byte(key), CardCommand::Open(path.into())));
        for line in wrap_path(path) {
            self.screen.put(row, VALUES, VALUE, &line);
            self.add_button(row, LEFT..END, CardCommand::Open(path.into()));
            row += 1;
        }
        row
    }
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
            let settings = WindowFlags { drive: drive.into(), captures, ..WindowFlags::default() };
            let text = SettingsCard::new(&settings, UserSettings::default()).screen.text();
            assert_eq!(text.matches("end?").count(), 3, "{text}");
            let card = text.trim();
            assert_eq!(card.matches("║\n").count(), card.lines().count() - 4, "{text}");
            assert!(card.starts_with('╔') && card.ends_with('╝'), "{text}");
        }
    }

    #[test]
    fn a_click_on_a_word_does_what_its_key_does() {
        let captures = ["one.txt".into(), "two.txt".into()];
        let settings = WindowFlags { drive: "folder".into(), captures, ..WindowFlags::default() };
        let card = SettingsCard::new(&settings, UserSettings::default());
        let click_on = |word: &str| {
            let text = card.screen.text();
            let (row, line) = (1..).zip(text.lines()).find(|(_, line)| line.contains(word))?;
            let column = 1 + line.split(word).next()?.chars().count();
            card.request_of_click(Some(Click { row, column }))
        };
        let letter = Key::from_byte;
        for (word, key) in [
            ("EGA", letter(b'a')),
            ("Flat", letter(b'M')),
            ("All", letter(b'n')),
            ("→", Key::RIGHT),
            ("↓", Key::DOWN),
            ("folder", letter(b'c')),
            ("two.txt", letter(b'2')),
            ("closes", Key::ESC),
        ] {
            assert_eq!(click_on(word), Some(card.request_of_key(key)), "{word}");
        }
        assert_eq!(click_on("one.txt"), Some(CardCommand::Open("one.txt".into())));
        assert_eq!(click_on("Paste"), None);
        assert_eq!(
            card.request_of_click(Some(Click { row: 9, column: 1 })),
            Some(CardCommand::Close)
        );
    }
}
