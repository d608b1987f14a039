//! The ways in which people write a game down: marks for each frame, or pins for each ball.

use super::{FRAMES, FrameError, RACK, ScoreSheet, WrittenBall};

const TEN: &str = "10";

/// Splits a written game at blanks, and at the punctuation that people put between frames.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;|[]\"'".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether a game is written as bare counts of pins, among which people seldom mark splits.
pub fn is_pin_counts(text: &str) -> bool {
    is_ball_by_ball(text) || separated_balls(&frames_of(text)).is_some()
}

/// Splits ten frames that are written like `7 / 3` and `9 / 0`, with a slash between the balls.
/// Returns `None` if the slashes mean spares, as they usually do.
pub fn separated_balls<'a>(frames: &[&'a str]) -> Option<Vec<Vec<&'a str>>> {
    let balls = |frame: &&'a str| {
        let mut balls = Vec::from_iter(frame.split('/').map(str::trim));
        // In `7 / /`, the second slash is a spare after all.
        if let Some(at) = balls.windows(2).position(|pair| pair == ["", ""]) {
            balls[at] = "/";
        }
        balls.retain(|ball| !ball.is_empty());
        balls
    };
    let frames = Vec::from_iter(frames.iter().map(balls));
    let (tenth, others) = frames.split_last().filter(|_| frames.len() == FRAMES)?;
    (tenth.len() > 2 || others.iter().any(|balls| balls.len() > 1)).then_some(frames)
}

/// Splits a written game at the punctuation between its frames, or else at blanks.
fn frames_of(text: &str) -> Vec<&str> {
    let frames = Vec::from_iter(text.split([',', ';', '|']).filter(|it| !it.trim().is_empty()));
    if frames.len() == FRAMES { frames } else { words(text).collect() }
}

/// Whether `text` is like `10 9 1 7 0`, and not like `X 9/ 7-`.
fn is_ball_by_ball(text: &str) -> bool {
    let is_count = |word: &str| number(word).is_some_and(|pins| pins <= RACK) && !is_pair(word);
    let is_one_mark = |word: &str| word.trim_start_matches(['S', 's']).len() == 1;
    let counts = words(text).filter(|word| is_count(word)).count();
    2 * counts > words(text).count() || words(text).all(|word| is_count(word) || is_one_mark(word))
}

/// Whether a word such as `07` is two balls, a miss and a seven, and not one number.
fn is_pair(word: &str) -> bool {
    word.len() == 2 && word.starts_with('0')
}

/// Reads a number, with the `.0` that a spreadsheet may add.
fn number(word: &str) -> Option<u16> {
    word.strip_suffix(".0").unwrap_or(word).parse().ok()
}

impl ScoreSheet {
    /// Reads a whole game.
    pub fn read(text: &str) -> Result<Self, FrameError> {
        if let Some(frames) = separated_balls(&frames_of(text)) {
            return Self::of_balls(&frames);
        }
        let mut sheet = Self::default();
        let read = sheet.enter(text).and_then(|()| sheet.check_finished(FRAMES));
        read.map(|()| sheet).or_else(|fault| {
            // Blanks may separate the frames and also surround their slashes, as in `7 / 3 9 / 0`.
            // The blanks around slashes are removed, so that the rest show where the frames end.
            let closed = text.replace(" / ", "/");
            let frames = separated_balls(&frames_of(&closed));
            frames.and_then(|frames| Self::of_balls(&frames).ok()).ok_or(fault)
        })
    }

    /// Reads a game that is still being typed, as far as it makes sense.
    pub fn read_start(text: &str) -> Self {
        let mut sheet = Self::default();
        sheet.enter(text).ok();
        sheet
    }

    /// A game from a table with a cell for each ball of each frame. A box that was not needed may
    /// be filled with `0` or `-`.
    pub fn of_balls(frames: &[Vec<&str>]) -> Result<Self, FrameError> {
        Self::of_table(frames, Self::enter_ball)
    }

    /// Reads a game from a table with a cell for each ball. Unneeded cells may be filled with `0`,
    /// either after each strike, in a table of 21 cells, or at the end.
    pub fn of_rolls(cells: &[&str]) -> Result<Self, FrameError> {
        let mut boxes = Vec::from_iter(cells.chunks(2).map(<[&str]>::to_vec));
        let tenth = boxes.split_off(boxes.len().min(FRAMES - 1)).concat();
        boxes.push(tenth);
        Self::of_balls(&boxes).or_else(|_| Self::read(&cells.join(" ")))
    }

    /// A game from a table with a cell for each frame.
    pub fn of_frames(cells: &[&str]) -> Result<Self, FrameError> {
        if let Some(frames) = separated_balls(cells) {
            return Self::of_balls(&frames);
        }
        let has_x = cells.iter().any(|cell| cell.contains(['X', 'x']));
        let frames: Vec<Vec<&str>> = cells.iter().map(|cell| words(cell).collect()).collect();
        Self::of_table(&frames, |sheet, word| match word {
            TEN if !has_x => sheet.enter_ball(word),
            _ => sheet.enter_frame(word),
        })
    }

    fn of_table(
        frames: &[Vec<&str>],
        enter: impl Fn(&mut Self, &str) -> Result<(), FrameError>,
    ) -> Result<Self, FrameError> {
        let mut sheet = Self::default();
        for (frame, words) in frames.iter().enumerate() {
            for &word in words.iter().filter(|word| !word.is_empty()) {
                if sheet.finished_frames == frame {
                    enter(&mut sheet, word)?;
                } else if word != "-" && number(word) != Some(0) {
                    return Err(FrameError::ball_too_many(frame));
                }
            }
            sheet.check_finished(frame + 1)?;
        }
        sheet.check_finished(FRAMES).map(|()| sheet)
    }

    fn enter(&mut self, text: &str) -> Result<(), FrameError> {
        if is_ball_by_ball(text) {
            return words(text).try_for_each(|word| self.enter_ball(word));
        } else if words(text).count() == 1 {
            return words(text).try_for_each(|word| self.enter_marks(word, FRAMES));
        }
        // Someone who writes X for a strike, and never - for a miss, means a one and a miss by
        // `10`.
        let zero_is_a_miss = text.contains(['X', 'x']) && !text.contains('-');
        for word in words(text) {
            let frame = self.finished_frames;
            if word == TEN && !zero_is_a_miss {
                return Err(FrameError::new(frame, "has 10 among marks: write X, or else 1-"));
            }
            self.enter_frame(word)?;
            // Only the tenth frame may be written as several words, as in `X X X`.
            self.check_finished((frame + 1).min(FRAMES - 1))?;
        }
        Ok(())
    }

    fn enter_ball(&mut self, word: &str) -> Result<(), FrameError> {
        match number(word) {
            Some(pins) => self.roll(WrittenBall::Pins(pins), false),
            None => self.enter_frame(word),
        }
    }

    fn enter_frame(&mut self, word: &str) -> Result<(), FrameError> {
        self.enter_marks(word, self.finished_frames)
    }

    /// Adds a ball for each mark, such as the three of `X9/`. A ball after `last_frame` is a fault.
    pub(super) fn enter_marks(&mut self, marks: &str, last_frame: usize) -> Result<(), FrameError> {
        let mut split = false;
        for mark in marks.chars() {
            if self.finished_frames > last_frame {
                return Err(FrameError::ball_too_many(last_frame));
            }
            let ball = match mark.to_ascii_uppercase() {
                'S' => {
                    split = true;
                    continue;
                }
                'X' => WrittenBall::Pins(RACK),
                '/' => WrittenBall::Spare,
                'F' => WrittenBall::Foul,
                '-' | 'G' => WrittenBall::Pins(0),
                digit @ '0'..='9' => WrittenBall::Pins(digit as u16 - u16::from(b'0')),
                _ => {
                    let shown = if mark.is_control() { '?' } else { mark };
                    let complaint = format!("has \"{shown}\", which is none of 0-9 X / - F S");
                    return Err(FrameError::new(self.finished_frames, complaint));
                }
            };
            self.roll(ball, std::mem::take(&mut split))?;
        }
        if split {
            return Err(FrameError::new(
                self.finished_frames,
                "needs its S before the count, as in S7-",
            ));
        }
        Ok(())
    }
}
