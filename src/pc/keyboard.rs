//! The keyboard buffer: hosts put strokes in, and programs take them out in order.

use std::collections::VecDeque;

use super::{Key, Stroke};

/// The BIOS held 15 keys and dropped the rest. This holds the rest back, so a paste arrives whole.
#[derive(Default)]
pub struct Keyboard {
    strokes: VecDeque<Stroke>,
    /// How many of the strokes are breaks, so that long work need not search a long paste.
    breaks: usize,
}

fn is_break(stroke: Stroke) -> bool {
    matches!(stroke, Stroke::Break | Stroke::Key(Key::CTRL_C))
}

impl Keyboard {
    pub fn press(&mut self, stroke: Stroke) {
        self.breaks += usize::from(is_break(stroke));
        self.strokes.push_back(stroke);
    }

    pub fn type_text(&mut self, text: &str) {
        self.strokes.extend(Key::typing(text).into_iter().map(Stroke::Key));
    }

    pub fn peek(&self) -> Option<Stroke> {
        self.strokes.front().copied()
    }

    pub fn read(&mut self) -> Option<Stroke> {
        self.strokes.pop_front().inspect(|&stroke| self.breaks -= usize::from(is_break(stroke)))
    }

    /// If a break is waiting, flushes it and what was typed before it, as the BIOS does.
    pub fn flush_to_break(&mut self) -> bool {
        self.breaks > 0 && std::iter::from_fn(|| self.read()).any(is_break)
    }
}
