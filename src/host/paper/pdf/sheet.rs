//! Text laid out in lines and pages, as a printer would.

use std::mem::take;

use crate::pc::cp437;
use crate::pc::text::symbols::next_tab_stop;

pub const PAGE_LINES: usize = 66;
const PICA_COLUMNS: usize = 80;
const CONDENSED_COLUMNS: usize = 132;

/// Lines of CP437, without trailing blanks.
pub type Page = Vec<Vec<u8>>;

/// The sheet that is in the printer during one job.
#[derive(Clone, Default)]
pub struct Sheet {
    page: Page,
    /// Where the print head is, from 0. It may be past the page's end or the line's: paper moves
    /// on only when it must, so a full page and its form feed leave no blank sheet.
    line: usize,
    column: usize,
    wide: bool,
}

impl Sheet {
    /// How many columns must fit across every page of this job.
    pub fn columns(&self) -> usize {
        if self.wide { CONDENSED_COLUMNS } else { PICA_COLUMNS }
    }

    pub fn unfinished_page(&self) -> Option<&Page> {
        Some(&self.page).filter(|page| !page.is_empty())
    }

    /// Returns the pages that `text` finishes.
    pub fn print(&mut self, text: &str) -> Vec<Page> {
        let mut finished = Vec::new();
        for c in text.chars() {
            match c {
                ' ' => self.column += 1,
                '\t' => self.column = next_tab_stop(self.column),
                '\n' => {
                    self.turn_full_pages(&mut finished);
                    (self.line, self.column) = (self.line + 1, 0);
                }
                '\x0C' => {
                    finished.push(take(&mut self.page));
                    (self.line, self.column) = (0, 0);
                }
                _ => {
                    self.wide |= self.column >= PICA_COLUMNS;
                    self.line += self.column / CONDENSED_COLUMNS;
                    self.column %= CONDENSED_COLUMNS;
                    self.turn_full_pages(&mut finished);
                    self.strike(cp437::glyph(c).unwrap_or(b'?'));
                }
            }
        }
        finished
    }

    fn turn_full_pages(&mut self, finished: &mut Vec<Page>) {
        while self.line >= PAGE_LINES {
            finished.push(take(&mut self.page));
            self.line -= PAGE_LINES;
        }
    }

    fn strike(&mut self, glyph: u8) {
        self.page.resize(self.line + 1, Vec::new());
        let line = &mut self.page[self.line];
        line.resize(self.column, b' ');
        line.push(glyph);
        self.column += 1;
    }
}
