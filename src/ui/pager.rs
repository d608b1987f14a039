//! Showing a long list a page at a time.

use super::Theme;
use crate::pc::{Key, Pc, Result, Screen};

/// One page of a list.
pub struct Page<T> {
    /// This page's number, counting from 1.
    pub number: usize,
    pub is_last: bool,
    pub lines: Vec<T>,
}

impl Theme {
    /// Calls `draw` for each page of `height` lines, and waits for a key between one page and the
    /// next. The last page is left on the screen for the caller to give a key bar. Returns false if
    /// the user skipped the rest with Esc.
    pub fn pages<T>(
        &self,
        pc: &mut Pc,
        lines: impl IntoIterator<Item = T>,
        height: usize,
        mut draw: impl FnMut(&mut Screen, Page<T>),
    ) -> Result<bool> {
        let mut lines = lines.into_iter().peekable();
        let mut number = 0;
        while lines.peek().is_some() {
            if number > 0 {
                self.key_bar.draw(&mut pc.screen, self.more_keys);
                if pc.read_key()? == Key::ESC {
                    return Ok(false);
                }
            }
            number += 1;
            let shown = lines.by_ref().take(height).collect();
            draw(&mut pc.screen, Page { number, is_last: lines.peek().is_none(), lines: shown });
        }
        Ok(true)
    }
}
