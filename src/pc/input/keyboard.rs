//! The keyboard buffer: front ends put strokes in, and programs take them out in order.

use std::collections::VecDeque;

use crate::pc::{Key, Stroke};

/// The queue of strokes that no program has read yet.
///
/// The BIOS held 15 keys and dropped any more. This queue has no limit, so a paste arrives whole.
pub struct Keyboard {
    strokes: VecDeque<Stroke>,
    /// How many of the queued strokes are Ctrl+Break, Ctrl+C or a reboot. The count saves searching
    /// a long paste for one.
    stops: usize,
    /// Whether the program has read a stroke since `stop_is_urgent` was last called. While it is
    /// still reading, a Ctrl+C waits its turn in the queue.
    being_read: bool,
    pub(in crate::pc) del_repeats: bool,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { strokes: VecDeque::new(), stops: 0, being_read: false, del_repeats: true }
    }
}

/// Whether a stroke is a "stop": Ctrl+Break, Ctrl+C or a reboot, which end the running program.
fn is_stop(stroke: Stroke) -> bool {
    matches!(stroke, Stroke::Break | Stroke::Reboot | Stroke::Key(Key::CTRL_C))
}

impl Keyboard {
    pub fn press(&mut self, stroke: Stroke) {
        self.stops += usize::from(is_stop(stroke));
        self.strokes.push_back(stroke);
    }

    /// Whether the running program accepts repeats of `stroke` from a key that is held down.
    pub fn allows_repeat(&self, stroke: Stroke) -> bool {
        self.del_repeats || stroke != Stroke::Key(Key::DEL)
    }

    /// Types pasted text. A line end is Enter, and nothing else in it acts as a special key.
    pub fn paste(&mut self, text: &str) {
        let as_text = |key| if key == Key::TAB { Key::PASTED_TAB } else { key };
        self.strokes.extend(Key::typing(text).into_iter().map(as_text).map(Stroke::Key));
    }

    pub fn peek(&self) -> Option<Stroke> {
        self.strokes.front().copied()
    }

    /// Returns the unread keystrokes as text, up to the first one that pasted text could not
    /// contain, such as an arrow key.
    pub fn text_ahead(&self) -> impl Iterator<Item = char> {
        self.strokes.iter().map_while(|stroke| match stroke {
            Stroke::Key(key) => key.as_pasted(),
            _ => None,
        })
    }

    pub fn read(&mut self) -> Option<Stroke> {
        self.being_read = true;
        self.strokes.pop_front().inspect(|&stroke| self.stops -= usize::from(is_stop(stroke)))
    }

    /// Moves the waiting strokes into a keyboard of their own, and leaves this one empty.
    pub(in crate::pc) fn take_strokes(&mut self) -> Self {
        let empty = Self { del_repeats: self.del_repeats, ..Self::default() };
        std::mem::replace(self, empty)
    }

    /// Puts the strokes of `later` after those that are waiting.
    pub(in crate::pc) fn append(&mut self, later: Self) {
        later.strokes.into_iter().for_each(|stroke| self.press(stroke));
    }

    /// If a Ctrl+Break, Ctrl+C or reboot is in the queue, discards the keys before it, as the BIOS
    /// does, and returns it.
    pub(in crate::pc) fn flush_to_stop(&mut self) -> Option<Stroke> {
        if self.stops == 0 {
            return None;
        }
        let stop = std::iter::from_fn(|| self.read()).find(|&stroke| is_stop(stroke))?;
        Some(if stop == Stroke::Reboot { stop } else { Stroke::Break })
    }

    /// Whether a stroke that stops the program should be handled before the keys that were typed
    /// earlier. Ctrl+Break always is. Ctrl+C and a reboot are only if the program has stopped
    /// reading keys, so that fast typing loses nothing.
    pub(in crate::pc) fn stop_is_urgent(&mut self) -> bool {
        let is_reading_keys = std::mem::take(&mut self.being_read);
        self.stops > 0 && (!is_reading_keys || self.strokes.contains(&Stroke::Break))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_and_reboot_overtake_type_ahead_only_in_long_work_and_ctrl_break_always() {
        for (stop, at_once) in
            [(Stroke::Key(Key::CTRL_C), false), (Stroke::Reboot, false), (Stroke::Break, true)]
        {
            let mut keyboard = Keyboard::default();
            keyboard.paste("ab");
            keyboard.press(stop);
            keyboard.press(Stroke::Key(Key::F1));
            keyboard.read();
            assert_eq!(keyboard.stop_is_urgent(), at_once);
            assert!(keyboard.stop_is_urgent());
            assert_eq!(keyboard.flush_to_stop().unwrap() == Stroke::Reboot, stop == Stroke::Reboot);
            assert_eq!(keyboard.read(), Some(Stroke::Key(Key::F1)));
        }
    }
}
