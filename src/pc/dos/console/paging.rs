//! Pausing the console at `-- More --` after each screenful, whichever program is writing to it.

use super::teletype::Paging;
use crate::pc::{Attribute, Key, Pc, Rect, Result};

/// A page is two lines short of the screen, to leave room for the DOS prompt after the last one.
pub const PAGE_LINES: usize = 23;

impl Pc<'_> {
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

    pub(in crate::pc) fn write_paged(&mut self, byte: u8) -> Result<()> {
        while let Paging::On { held_lines } = self.paging {
            let full = self.console.lines_fed >= PAGE_LINES;
            if full && matches!(byte, b'\r' | b'\n') {
                self.paging = Paging::On { held_lines: held_lines + usize::from(byte == b'\n') };
                break;
            } else if full {
                self.wait_at_more()?;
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

    fn wait_at_more(&mut self) -> Result<()> {
        let (row, column) = self.screen.cursor();
        let end = self.screen.put(row, 1, Attribute::REVERSE, "-- More --");
        self.screen.move_cursor(row, end);
        self.screen.add_bar_button(Rect::row(row), Key::SPACE, "More");
        self.screen.set_extra_buttons([("Stop", Key::ESC.into())]);
        let key = self.read_keyboard();
        self.screen.remove_buttons(Rect::row(row));
        self.screen.set_extra_buttons([]);
        if key? == Key::ESC {
            self.paging = Paging::Stopped;
        }
        self.screen.fill(Rect::row(row), Attribute::NORMAL, ' ');
        self.screen.move_cursor(row, column);
        Ok(())
    }
}
