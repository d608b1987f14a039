//! Questions and paging on the scrolling console.

use super::screen::Rect;
use super::{Attribute, Key, LineInput, Pc, Stop};

/// Leaves room for the blank line and the prompt that follow a last page.
const PAGE_LINES: usize = 23;

/// Where paged output stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paging {
    Off,
    /// With the blank lines held back after a full page, in case nothing else follows.
    On {
        held_lines: usize,
    },
    Stopped,
}

/// Reads a typed answer to a Y/N question.
pub fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.trim().to_ascii_uppercase().as_str() {
        "Y" | "YES" => Some(true),
        "N" | "NO" => Some(false),
        _ => None,
    }
}

impl Pc<'_> {
    /// Shows `question` on the screen and reads a line; `None` for Esc.
    pub fn ask(&mut self, question: &str) -> Result<Option<String>, Stop> {
        self.alert(question)?;
        let mut line = LineInput::at_cursor(self);
        let answer = line.answer(self)?;
        if answer.is_none() {
            line.set_text("");
        }
        line.finish(self);
        Ok(answer)
    }

    /// Asks until the answer is Y or N, with Enter; `None` for Esc.
    pub fn ask_yes_no(&mut self, question: &str) -> Result<Option<bool>, Stop> {
        while let Some(answer) = self.ask(question)? {
            if let Some(yes) = yes_or_no(&answer) {
                return Ok(Some(yes));
            }
            self.alert("Please type Y or N, and then Enter.\n")?;
        }
        Ok(None)
    }

    /// Runs `work`, pausing what it writes to the console at `-- More --`. After Esc the rest is
    /// dropped; long work can ask [`Pc::paging_stopped`] and end early.
    pub fn paged<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.paging, Paging::On { held_lines: 0 });
        self.console.lines_fed = 0;
        let result = work(self);
        self.paging = outer;
        result
    }

    pub fn paging_stopped(&self) -> bool {
        self.paging == Paging::Stopped
    }

    pub(super) fn write_paged(&mut self, byte: u8) -> Result<(), Stop> {
        while let Paging::On { held_lines } = self.paging {
            let full = self.console.lines_fed >= PAGE_LINES;
            if full && matches!(byte, b'\r' | b'\n') {
                self.paging = Paging::On { held_lines: held_lines + usize::from(byte == b'\n') };
                break;
            } else if full {
                self.more()?;
            } else if held_lines > 0 {
                self.paging = Paging::On { held_lines: held_lines - 1 };
                self.feed_line();
            } else {
                self.console.write(&mut self.screen, byte);
                break;
            }
        }
        Ok(())
    }

    fn more(&mut self) -> Result<(), Stop> {
        let (row, column) = self.screen.cursor();
        let end = self.screen.put(row, 1, Attribute::REVERSE, "-- More --");
        self.screen.move_cursor(row, end);
        if self.read_keyboard()? == Key::ESC {
            self.paging = Paging::Stopped;
        }
        self.screen.fill(Rect::row(row), Attribute::NORMAL, ' ');
        self.screen.move_cursor(row, column);
        Ok(())
    }
}
