//! One story being played, and the form in which it is kept for recovery.

use serde::{Deserialize, Serialize};

use super::story::{Letter, Story};
use crate::pc::{Journal, Pc, Recoverable};
use crate::ui;

/// The width of a story on the screen, on paper and on disk.
pub const WIDTH: usize = 79;
pub const LONGEST_ANSWER: usize = 255;

pub struct Game {
    pub story: Story,
    /// What was guessed or lost in reading the file.
    pub notices: Vec<String>,
    progress: Progress,
}

/// All that a resumed game needs. It holds the story's text, so the file may change or go.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    path: String,
    source: String,
    answers: Vec<String>,
}

/// A finished entry: an answer for the next blank, or a new one for an earlier blank.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// Counted from 0.
    blank: usize,
    answer: String,
}

impl Game {
    pub fn new(path: String, source: String) -> Self {
        Self::resume(Progress { path, source, answers: Vec::new() })
    }

    pub fn resume(progress: Progress) -> Self {
        Self { story: Story::read(&progress.source), notices: Vec::new(), progress }
    }

    /// The story file's full path.
    pub fn path(&self) -> &str {
        &self.progress.path
    }

    pub fn name(&self) -> &str {
        self.progress.name()
    }

    pub fn source(&self) -> &str {
        &self.progress.source
    }

    pub fn answers(&self) -> &[String] {
        &self.progress.answers
    }

    /// Takes the answer for a blank that has been reached, and puts it beyond the reach of a kill.
    pub fn answer(&mut self, pc: &mut Pc, journal: &mut Journal, blank: usize, answer: String) {
        let entry = Entry { blank, answer };
        if self.progress.apply(&entry).is_some() && !journal.append(&entry) {
            pc.checkpoint(journal, &self.progress);
        }
    }

    /// The finished story, as it is shown, printed and saved.
    pub fn lines(&self) -> impl Iterator<Item = Vec<Letter>> {
        ui::wrap_letters(self.story.filled(self.answers()), WIDTH)
    }
}

impl Progress {
    fn name(&self) -> &str {
        self.path.rsplit('\\').next().unwrap_or_default()
    }

    fn apply(&mut self, entry: &Entry) -> Option<()> {
        if entry.blank == self.answers.len() {
            self.answers.push(String::new());
        }
        self.answers.get_mut(entry.blank)?.clone_from(&entry.answer);
        Some(())
    }
}

impl Recoverable for Progress {
    const PROGRAM: &'static str = "ALFIE";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        let (filled, blanks) = (self.answers.len(), Story::read(&self.source).blanks().len());
        format!("{}, with {filled} of {blanks} blanks filled in", self.name())
    }

    fn replay(&mut self, change: serde_json::Value) -> Option<()> {
        self.apply(&serde_json::from_value(change).ok()?)
    }

    fn is_sound(&self) -> bool {
        let could_be_typed = |text: &str| {
            (1..=LONGEST_ANSWER).contains(&text.trim().chars().count())
                && !text.contains(char::is_control)
        };
        (1..=Story::read(&self.source).blanks().len()).contains(&self.answers.len())
            && self.answers.iter().all(|answer| could_be_typed(answer))
            && could_be_typed(self.name())
    }
}
