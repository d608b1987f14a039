//! A line that shows how far long work has got.

use crate::pc::screen::ROWS;
use crate::pc::{Attribute, Pc, Rect, Screen, Stop};

/// Work of fewer steps than this shows nothing.
const STEPS_A_SHOWING: usize = 8192;
const BAR: usize = 30;

/// It is drawn straight on the screen, so it never reaches redirected output.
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
    pub fn step(&mut self, pc: &mut Pc, done: usize, total: usize) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_A_SHOWING) { self.show(pc, done, total) } else { Ok(()) }
    }

    fn show(&mut self, pc: &mut Pc, done: usize, total: usize) -> Result<(), Stop> {
        self.covered.get_or_insert_with(|| pc.screen.clone());
        let percent = (done / total.div_ceil(100).max(1)).min(100);
        let bar = "█".repeat(percent * BAR / 100);
        let line = format!(" {}  {bar:░<BAR$} {percent:3}%  Ctrl+Break stops", self.label);
        pc.screen.fill(Rect::row(ROWS), Attribute::REVERSE, ' ');
        pc.screen.put(ROWS, 1, Attribute::REVERSE, &line);
        pc.poll()
    }
}
