//! The teletype that DOS writes to, with ANSI.SYS when it is loaded.

use crate::pc::display::screen::{COLUMNS, Cell, ROWS, Rect, Screen};
use crate::pc::{Attribute, cp437};

const TAB_STOP: usize = 8;
/// The most parameters kept from one ANSI escape sequence. Any more are dropped, so that an endless
/// sequence cannot use up memory.
const MOST_PARAMETERS: usize = 64;
/// ANSI numbers its colours with red as the lowest bit, and the PC's video adapter with blue.
const ANSI_COLOURS: [u8; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

/// How far through an ANSI escape sequence the console is.
#[derive(Clone, Copy, PartialEq)]
enum EscapeState {
    Text,
    AfterEscape,
    Parameters,
    /// Inside the quoted string of a key reassignment, which ends at this quote character.
    Quoted(u8),
}

/// Whether the console pauses at `-- More --`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paging {
    Off,
    /// The console pauses after each page. Blank lines after a full page are counted and held back,
    /// so that they alone cause no pause.
    On {
        held_lines: usize,
    },
    /// The user pressed Esc, so the rest of the output is dropped.
    Stopped,
}

/// The state of the scrolling console. Its text and its cursor are in the `Screen`.
pub struct Console {
    /// Whether ANSI.SYS is loaded.
    pub ansi: bool,
    /// Whether the screen is shown in colour. It is false after `MODE BW80` or `MODE MONO`.
    pub shows_colours: bool,
    /// A cached copy of the screen without colours, for monochrome mode. It is kept until the front
    /// end shows it, so that the screen is not copied at every poll.
    pub plain_screen: Option<Box<Screen>>,
    pub echoes_to_printer: bool,
    pub attribute: Attribute,
    /// How many lines have been written since the last key was read. This decides when the console
    /// pauses at `-- More --`.
    pub lines_fed: usize,
    /// The text that has been shown, without control codes, until it is passed on to the frontend.
    pub transcript: String,
    /// How many BEL characters have been written whose beeps have not been played yet.
    pub bells: usize,
    state: EscapeState,
    parameters: Vec<usize>,
    saved_cursor: (usize, usize),
    wraps: bool,
}

impl Default for Console {
    fn default() -> Self {
        Self {
            ansi: false,
            shows_colours: true,
            plain_screen: None,
            echoes_to_printer: false,
            attribute: Attribute::NORMAL,
            lines_fed: 0,
            transcript: String::new(),
            bells: 0,
            state: EscapeState::Text,
            parameters: Vec::new(),
            saved_cursor: (1, 1),
            wraps: true,
        }
    }
}

impl Console {
    pub fn write(&mut self, screen: &mut Screen, byte: u8) {
        match (self.state, byte) {
            (EscapeState::Text, cp437::ESCAPE) if self.ansi => {
                self.state = EscapeState::AfterEscape
            }
            (EscapeState::Text, _) => self.teletype(screen, byte),
            (EscapeState::AfterEscape, b'[') => {
                self.state = EscapeState::Parameters;
                self.parameters = vec![0];
            }
            (EscapeState::AfterEscape, _)
            | (EscapeState::Parameters | EscapeState::Quoted(_), b'\r' | b'\n') => {
                self.abandon_sequence();
                self.write(screen, byte);
            }
            (EscapeState::Quoted(quote), _) if byte == quote => {
                self.state = EscapeState::Parameters
            }
            (EscapeState::Quoted(_), _) | (EscapeState::Parameters, b'=' | b'?') => {}
            (EscapeState::Parameters, b'"' | b'\'') => self.state = EscapeState::Quoted(byte),
            (EscapeState::Parameters, b';') => {
                if self.parameters.len() < MOST_PARAMETERS {
                    self.parameters.push(0);
                }
            }
            (EscapeState::Parameters, b'0'..=b'9') => {
                if let Some(last) = self.parameters.last_mut() {
                    *last = (*last * 10 + usize::from(byte - b'0')).min(9999);
                }
            }
            (EscapeState::Parameters, _) => {
                self.state = EscapeState::Text;
                self.run_sequence(screen, byte);
            }
        }
    }

    /// Forgets a half-written sequence, so that it cannot swallow the text that follows.
    pub fn abandon_sequence(&mut self) {
        self.state = EscapeState::Text;
    }

    fn teletype(&mut self, screen: &mut Screen, byte: u8) {
        let (row, column) = screen.cursor();
        match byte {
            0x07 => self.bells += 1,
            0x08 => screen.move_cursor(row, column - 1),
            b'\r' => screen.move_cursor(row, 1),
            b'\n' => {
                self.transcript.push('\n');
                self.feed_line(screen);
            }
            b'\t' => {
                for _ in 0..TAB_STOP - (column - 1) % TAB_STOP {
                    self.teletype(screen, b' ');
                }
            }
            _ => {
                self.transcript.push(cp437::picture(byte));
                screen.set(row, column, Cell { glyph: byte, attribute: self.attribute });
                if column == COLUMNS && self.wraps {
                    screen.move_cursor(row, 1);
                    self.feed_line(screen);
                } else {
                    screen.move_cursor(row, column + 1);
                }
            }
        }
    }

    fn feed_line(&mut self, screen: &mut Screen) {
        let (row, column) = screen.cursor();
        if row == ROWS {
            // The BIOS blanks the new line with the attribute under the cursor. Only the background
            // is kept here, so that coloured text on the last line does not bleed into the next.
            screen.scroll(Attribute::from_byte(self.attribute.byte() & 0x70 | 0x07));
        }
        screen.move_cursor(row + 1, column);
        self.lines_fed = self.lines_fed.saturating_add(1);
    }

    /// Carries out the escape sequence that ends with the letter `command`.
    fn run_sequence(&mut self, screen: &mut Screen, command: u8) {
        let (row, column) = screen.cursor();
        let parameter = |index: usize| self.parameters.get(index).copied().unwrap_or(0);
        let count = parameter(0).max(1);
        match command {
            b'A' => screen.move_cursor(row.saturating_sub(count), column),
            b'B' => screen.move_cursor(row + count, column),
            b'C' => screen.move_cursor(row, column + count),
            b'D' => screen.move_cursor(row, column.saturating_sub(count)),
            b'H' | b'f' if count <= ROWS => screen.move_cursor(count, parameter(1)),
            b'J' => screen.clear(self.attribute),
            b'K' => screen.fill(Rect::new(row, column, 1, COLUMNS), self.attribute, ' '),
            b's' => self.saved_cursor = (row, column),
            b'u' => screen.move_cursor(self.saved_cursor.0, self.saved_cursor.1),
            b'h' | b'l' if parameter(0) == 7 => self.wraps = command == b'h',
            b'm' => {
                let byte =
                    self.parameters.iter().copied().fold(self.attribute.byte(), apply_colour_code);
                self.attribute = Attribute::from_byte(byte);
            }
            _ => {}
        }
    }
}

/// The attribute byte after one code of an `ESC [ ... m` sequence.
fn apply_colour_code(attribute: u8, code: usize) -> u8 {
    match code {
        0 => 0x07,
        1 => attribute | 0x08,
        4 => attribute & 0xF8 | 0x01,
        5 => attribute | 0x80,
        7 => attribute & 0x88 | 0x70,
        8 => attribute & 0x88,
        30..=37 => attribute & 0xF8 | ANSI_COLOURS[code - 30],
        40..=47 => attribute & 0x8F | ANSI_COLOURS[code - 40] << 4,
        _ => attribute,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Random text that is made mostly of escape sequences, both whole and broken.
    const NOISE: &str = "(\x1B\\[[0-9;=?\"']{0,30}[A-KHfhlmpsu]?|[\x00-\x7F]|;{70}|9{30}){0,40}";

    fn shown(ansi: bool, text: &str) -> (Console, Screen) {
        let (mut console, mut screen) = (Console { ansi, ..Console::default() }, Screen::default());
        text.bytes().for_each(|byte| console.write(&mut screen, byte));
        (console, screen)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn after_any_noise_a_new_line_and_a_reset_give_a_clean_screen(noise in NOISE) {
            let (console, screen) = shown(true, &format!("{noise}\r\n\x1B[m\x1B[2Jclean"));
            prop_assert_eq!(screen, shown(true, "clean").1);
            prop_assert!(console.parameters.len() <= MOST_PARAMETERS);
        }

        #[test]
        fn no_control_code_reaches_the_transcript(noise in NOISE, ansi: bool) {
            let transcript = shown(ansi, &noise).0.transcript;
            prop_assert!(!transcript.contains(|c: char| c.is_control() && c != '\n'));
        }

        #[test]
        fn a_whole_sequence_shows_nothing(sequence in "\x1B\\[=?([0-9]{0,30};){0,80}[A-Za-z]") {
            prop_assert_eq!(shown(true, &format!("{sequence}x")).0.transcript, "x");
            prop_assert_eq!(shown(false, &sequence).0.transcript, sequence.replace('\x1B', "←"));
        }

        #[test]
        fn colours_are_the_same_set_together_or_one_by_one(
            codes in prop::collection::vec("[0-8]|[34][0-9]", 1..MOST_PARAMETERS),
        ) {
            let together = shown(true, &format!("\x1B[{}mx", codes.join(";"))).1;
            prop_assert_eq!(together, shown(true, &format!("\x1B[{}mx", codes.join("m\x1B["))).1);
        }

        #[test]
        fn the_cursor_moves_as_far_as_the_screen_allows(
            (row, column) in (1..=ROWS, 1..=COLUMNS),
            (down, left) in (1..100_usize, 1..100_usize),
        ) {
            let screen = shown(true, &format!("\x1B[{row};{column}H\x1B[{down}B\x1B[{left}D")).1;
            let expected = ((row + down).min(ROWS), column.saturating_sub(left).max(1));
            prop_assert_eq!(screen.cursor(), expected);
        }
    }
}
