//! The rules of ten-pin scoring.

mod ball_by_ball;
mod notation;
#[cfg(test)]
pub mod tests;

use std::fmt;

pub use ball_by_ball::SPLIT_COUNTS;
pub use notation::{is_pin_counts, separated_balls};

pub const FRAMES: usize = 10;
/// The pins that stand before a frame's first ball.
pub const RACK: u16 = 10;

/// What was written down for one ball, before the rules are applied to it.
#[derive(Clone, Copy)]
pub enum WrittenBall {
    Pins(u16),
    Spare,
    Foul,
}

/// One ball of a game: its frame, the pins that it knocked down, and how it is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    /// The frame that it was bowled in, counted from 0.
    frame: usize,
    pub pins: u16,
    /// Whether it was thrown at a full rack. The tenth frame can have three such balls.
    pub is_first: bool,
    /// Whether this ball left no pin standing, which makes it a strike or a spare.
    clears: bool,
    is_foul: bool,
    pub leaves_split: bool,
}

impl Ball {
    pub fn is_strike(self) -> bool {
        self.clears && self.is_first
    }

    pub fn is_spare(self) -> bool {
        self.clears && !self.is_first
    }

    /// The character that a score sheet shows for this ball.
    pub fn mark(self) -> char {
        match self.pins {
            _ if self.is_strike() => 'X',
            _ if self.is_spare() => '/',
            _ if self.is_foul => 'F',
            0 => '-',
            pins => char::from(b'0' + pins as u8),
        }
    }
}

/// Why some balls are not a possible game. It displays as, for example, `frame 3 knocks down more
/// than 10 pins`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("frame {} {complaint}", .frame + 1)]
pub struct FrameError {
    frame: usize,
    complaint: String,
}

impl FrameError {
    fn new(frame: usize, complaint: impl Into<String>) -> Self {
        Self { frame: frame.min(FRAMES - 1), complaint: complaint.into() }
    }

    fn ball_too_many(frame: usize) -> Self {
        Self::new(frame, "has a ball too many")
    }
}

/// The balls of one game, which may be unfinished. They always obey the rules of ten-pin bowling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScoreSheet {
    balls: Vec<Ball>,
    finished_frames: usize,
}

impl ScoreSheet {
    /// The balls of a frame, counted from 0.
    pub fn frame(&self, frame: usize) -> &[Ball] {
        &self.balls[self.start_of(frame)..self.start_of(frame + 1)]
    }

    /// The score after each frame, as far as the bonuses are known.
    pub fn running_totals(&self) -> impl Iterator<Item = u16> {
        (0..self.finished_frames).scan(0, |total, frame| {
            // A strike or a spare scores three balls, counted from the start of its frame.
            let counted = if self.is_open(frame) { 2 } else { 3 };
            *total += pins(self.balls[self.start_of(frame)..].get(..counted)?);
            Some(*total)
        })
    }

    pub fn is_finished(&self) -> bool {
        self.finished_frames == FRAMES
    }

    pub fn total(&self) -> u16 {
        self.running_totals().last().unwrap_or(0)
    }

    pub fn strikes(&self) -> u16 {
        self.balls.iter().filter(|ball| ball.is_strike()).count() as u16
    }

    /// Returns the six counts of a score-file row, in its order: open frames, spares, strikes,
    /// tenth-frame pins, splits and converted splits.
    pub fn counts(&self) -> [u16; 6] {
        let balls = |test: fn(&&Ball) -> bool| self.balls.iter().filter(test).count() as u16;
        let is_converted = |pair: &&[Ball]| pair[0].leaves_split && pair[1].is_spare();
        [
            (0..self.finished_frames).filter(|&frame| self.is_open(frame)).count() as u16,
            balls(|ball| ball.is_spare()),
            self.strikes(),
            pins(self.frame(FRAMES - 1)),
            balls(|ball| ball.leaves_split),
            self.balls.windows(2).filter(is_converted).count() as u16,
        ]
    }

    /// The index of a frame's first ball.
    fn start_of(&self, frame: usize) -> usize {
        self.balls.partition_point(|ball| ball.frame < frame)
    }

    fn is_open(&self, frame: usize) -> bool {
        !self.frame(frame).iter().any(|ball| ball.clears)
    }

    /// Adds the next ball. `split` means that the rack's first ball left a split, whether that is
    /// this ball or the one before.
    pub fn roll(&mut self, mark: WrittenBall, split: bool) -> Result<(), FrameError> {
        let frame = self.finished_frames;
        if frame == FRAMES {
            return Err(FrameError::ball_too_many(frame));
        }
        let thrown = self.frame(frame).len();
        // `first` is the previous ball, if it left pins standing for the new ball to be thrown at.
        let first =
            self.balls.last_mut().filter(|ball| thrown > 0 && ball.is_first && !ball.clears);
        let (is_first, down) = (first.is_none(), first.as_ref().map_or(0, |ball| ball.pins));
        let pins = match mark {
            WrittenBall::Pins(pins) => pins,
            WrittenBall::Foul => 0,
            WrittenBall::Spare if is_first => {
                return Err(FrameError::new(frame, "has a spare with no first ball"));
            }
            WrittenBall::Spare => RACK - down,
        };
        if pins > RACK - down {
            return Err(FrameError::new(frame, "knocks down more than 10 pins"));
        } else if split && is_first && pins == RACK {
            return Err(FrameError::new(frame, "has a strike marked as a split"));
        }
        if let Some(first) = first {
            first.leaves_split |= split;
        }
        let (clears, is_foul) = (down + pins == RACK, matches!(mark, WrittenBall::Foul));
        let leaves_split = split && is_first;
        self.balls.push(Ball { frame, pins, is_first, clears, is_foul, leaves_split });
        let has_bonus_balls = frame == FRAMES - 1 && !self.is_open(frame);
        let is_over = if has_bonus_balls { thrown == 2 } else { clears || thrown == 1 };
        self.finished_frames += usize::from(is_over);
        Ok(())
    }

    /// Fails unless at least this many frames are finished.
    fn check_finished(&self, frames: usize) -> Result<(), FrameError> {
        let frame = self.finished_frames;
        if frame >= frames {
            Ok(())
        } else if self.frame(frame).is_empty() {
            Err(FrameError::new(frame, "is missing"))
        } else {
            Err(FrameError::new(frame, "is unfinished: it needs another ball"))
        }
    }
}

/// The marks of each frame, such as `X 9/ S7- 8F X X 9/ 72 X X9/`, which [`ScoreSheet::read`] reads
/// back.
impl fmt::Display for ScoreSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut frame = 0;
        for ball in &self.balls {
            let gap = if ball.frame == frame { "" } else { " " };
            write!(f, "{gap}{}{}", if ball.leaves_split { "S" } else { "" }, ball.mark())?;
            frame = ball.frame;
        }
        Ok(())
    }
}

fn pins(balls: &[Ball]) -> u16 {
    balls.iter().map(|ball| ball.pins).sum()
}
