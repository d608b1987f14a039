//! The keyboard buffer: hosts put strokes in, and programs take them out in order.

use std::collections::VecDeque;

use super::{Key, Stroke};

/// The BIOS held 15 keys and dropped any more. This queue has no limit, so a paste arrives whole.
#[derive(Default)]
pub struct Keyboard {
    strokes: VecDeque<Stroke>,
    /// How many of the strokes are breaks, so that long work need not search a long paste.
    breaks: usize,
    /// Whether a stroke has been read since long work last looked for a break.
    being_read: bool,
}

fn is_break(stroke: Stroke) -> bool {
    matches!(stroke, Stroke::Break | Stroke::Key(Key::CTRL_C))
}

impl Keyboard {
    pub fn press(&mut self, stroke: Stroke) {
        self.breaks += usize::from(is_break(stroke));
        self.strokes.push_back(stroke);
    }

    /// Types pasted text. A line end is Enter, and nothing else in it acts as a special key.
    pub fn paste(&mut self, text: &str) {
        let as_text = |key| if key == Key::TAB { Key::PASTED_TAB } else { key };
        self.strokes.extend(Key::typing(text).into_iter().map(as_text).map(Stroke::Key));
    }

    pub fn peek(&self) -> Option<Stroke> {
        self.strokes.front().copied()
    }

    pub fn read(&mut self) -> Option<Stroke> {
        self.being_read = true;
        self.strokes.pop_front().inspect(|&stroke| self.breaks -= usize::from(is_break(stroke)))
    }

    /// If a break is waiting, discards it and the keys before it, as the BIOS does, and returns
    /// true. Ctrl+Break always does this. Ctrl+C does it only when the program has stopped reading
    /// keys; otherwise it waits its turn, so that fast typing loses nothing.
    pub fn flush_to_break(&mut self) -> bool {
        let is_reading_keys = std::mem::take(&mut self.being_read);
        if self.breaks == 0 || (is_reading_keys && !self.strokes.contains(&Stroke::Break)) {
            return false;
        }
        std::iter::from_fn(|| self.read()).any(is_break)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_overtakes_type_ahead_only_in_long_work_and_ctrl_break_always() {
        for (stop, at_once) in [(Stroke::Key(Key::CTRL_C), false), (Stroke::Break, true)] {
            let mut keyboard = Keyboard::default();
            keyboard.paste("ab");
            keyboard.press(stop);
            keyboard.press(Stroke::Key(Key::F1));
            keyboard.read();
            assert_eq!(keyboard.flush_to_break(), at_once);
            assert_eq!(keyboard.flush_to_break(), !at_once);
            assert_eq!(keyboard.read(), Some(Stroke::Key(Key::F1)));
        }
    }
}
