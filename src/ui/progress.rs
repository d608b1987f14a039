//! A line that shows how far long work has got.

use super::bar;
use crate::pc::display::screen::ROWS;
use crate::pc::{Attribute, Pc, Result, Screen};

/// Work of fewer steps than this shows nothing.
const STEPS_BETWEEN_UPDATES: usize = 8192;
const GAUGE_WIDTH: usize = 30;

/// The line is drawn straight on the screen, so it never reaches redirected output.
pub struct Progress<'a> {
    label: &'a str,
    steps: usize,
    covered: Option<Screen>,
}

impl<'a> Progress<'a> {
    /// Runs `work`, and afterwards brings back whatever the line covered.
    pub fn during<T>(pc: &mut Pc, label: &'a str, work: impl FnOnce(&mut Pc, &mut Self) -> T) -> T {
        let mut progress = Self { label, steps: 0, covered: None };
        let result = work(pc, &mut progress);
        if let Some(picture) = progress.covered {
            pc.screen = picture;
        }
        result
    }

    /// Call this for each row. It answers Ctrl+Break.
    pub fn step(&mut self, pc: &mut Pc, done: usize, total: usize) -> Result<()> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_UPDATES) {
            self.show(pc, done, total)
        } else {
            Ok(())
        }
    }

    fn show(&mut self, pc: &mut Pc, done: usize, total: usize) -> Result<()> {
        self.covered.get_or_insert_with(|| pc.screen.clone());
        let percent = (done / total.div_ceil(100).max(1)).min(100);
        let done = "█".repeat(percent * GAUGE_WIDTH / 100);
        let line = format!("{}  {done:░<GAUGE_WIDTH$} {percent:3}%  Ctrl+Break stops", self.label);
        bar(&mut pc.screen, ROWS, Attribute::REVERSE, &line);
        pc.poll()
    }
}
