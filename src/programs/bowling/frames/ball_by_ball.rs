//! Keeping score while a game is being bowled: what may come next, and taking a ball back.

use std::ops::RangeInclusive;

use super::{Ball, FRAMES, FrameError, RACK, ScoreSheet, WrittenBall};

/// A split needs the head pin down, and at least two pins standing.
pub const SPLIT_COUNTS: RangeInclusive<u16> = 1..=8;

impl ScoreSheet {
    /// Rebuilds an unfinished score sheet from the marks that it was saved as, such as `X 9/ S7`.
    pub fn of_marks(marks: &str) -> Result<Self, FrameError> {
        let mut sheet = Self::default();
        sheet.enter_marks(&marks.replace(' ', ""), FRAMES).map(|()| sheet)
    }

    pub fn is_empty(&self) -> bool {
        self.balls.is_empty()
    }

    /// The frame and the ball that come next, both counted from 1.
    pub fn next_ball(&self) -> (usize, usize) {
        (self.finished_frames + 1, self.frame(self.finished_frames).len() + 1)
    }

    /// The last ball, if the next is thrown at the pins that it left standing.
    pub fn ball_to_follow(&self) -> Option<Ball> {
        self.frame(self.finished_frames).last().copied().filter(|it| it.is_first && !it.clears)
    }

    /// How many pins the next ball can knock down.
    pub fn standing(&self) -> u16 {
        RACK - self.ball_to_follow().map_or(0, |ball| ball.pins)
    }

    /// Marks the pins that are standing as a split, or takes that mark away.
    pub fn toggle_split(&mut self) {
        if self.ball_to_follow().is_some()
            && let Some(ball) = self.balls.last_mut()
        {
            ball.leaves_split ^= true;
        }
    }

    /// Takes back the last ball, if there is one.
    pub fn undo(&mut self) {
        if let Some(ball) = self.balls.pop() {
            self.finished_frames = ball.frame;
        }
    }

    /// The final score if every ball from now on clears the pins.
    pub fn best_possible(&self) -> u16 {
        let mut best = self.clone();
        while best.roll(WrittenBall::Pins(best.standing()), false).is_ok() {}
        best.total()
    }
}
