//! A line that shows how far long work has got.

use super::bar;
use crate::pc::display::screen::ROWS;
use crate::pc::{Attribute, Pc, Result, Screen};

/// The bar is redrawn after this many steps, so short work never shows it.
const STEPS_BETWEEN_UPDATES: usize = 8192;
const GAUGE_WIDTH: usize = 30;

/// A progress bar on the bottom line. It is drawn on the screen, so it never reaches redirected
/// output.
pub struct Progress<'a> {
    label: &'a str,
    steps: usize,
    covered: Option<Screen>,
}

impl<'a> Progress<'a> {
    /// Runs `work` with a progress bar on the bottom line, and afterwards restores what the bar
    /// covered.
    pub fn during<T>(pc: &mut Pc, label: &'a str, work: impl FnOnce(&mut Pc, &mut Self) -> T) -> T {
        let mut progress = Self { label, steps: 0, covered: None };
        let result = work(pc, &mut progress);
        if let Some(saved_screen) = progress.covered {
            pc.screen = saved_screen;
        }
        result
    }

    /// Counts one step of the work. It fails if the user has pressed Ctrl+Break.
    pub fn step(&mut self, pc: &mut Pc, done: usize, total: usize) -> Result<()> {
        self.steps += 1;
        if !self.steps.is_multiple_of(STEPS_BETWEEN_UPDATES) {
            return Ok(());
        }
        self.covered.get_or_insert_with(|| pc.screen.clone());
        let percent = (done / total.div_ceil(100).max(1)).min(100);
        let done = "█".repeat(percent * GAUGE_WIDTH / 100);
        let line = format!("{}  {done:░<GAUGE_WIDTH$} {percent:3}%  Ctrl+Break stops", self.label);
        bar(&mut pc.screen, ROWS, Attribute::REVERSE, &line);
        pc.poll()
    }
}
