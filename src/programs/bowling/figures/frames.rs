//! The arithmetic of `FRAMES`: what the balls of many games add up to.

use super::{RunningStats, SuccessRate};
use crate::programs::bowling::frames::{FRAMES, ScoreSheet};

/// Statistics that need every ball of a game, summed over many games.
#[derive(Default)]
pub struct FrameFigures {
    /// The pins of each ball thrown at a full rack. The tenth frame can have three such balls.
    pub first_balls: RunningStats,
    pub strikes: SuccessRate,
    pub spares: SuccessRate,
    /// The spares that were made when the first ball left only one pin standing.
    pub single_pins: SuccessRate,
    /// The most strikes in a row within one game.
    pub longest_run: i64,
    /// What each frame added to the score, its bonus included.
    pub frames: [RunningStats; FRAMES],
}

impl FrameFigures {
    pub fn add(&mut self, sheet: &ScoreSheet) {
        let (mut run, mut first_ball) = (0, 0);
        for ball in (0..FRAMES).flat_map(|frame| sheet.frame(frame)) {
            if ball.is_first {
                first_ball = ball.pins;
                self.first_balls.add(ball.pins);
                self.strikes.add(ball.is_strike());
            } else {
                self.spares.add(ball.is_spare());
                if first_ball == 9 {
                    self.single_pins.add(ball.is_spare());
                }
            }
            run = if ball.is_strike() { run + 1 } else { 0 };
            self.longest_run = self.longest_run.max(run);
        }
        let mut before = 0;
        for (frame, total) in self.frames.iter_mut().zip(sheet.running_totals()) {
            frame.add(total - before);
            before = total;
        }
    }
}
