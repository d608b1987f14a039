//! One story being played, with the answers so far.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::party::Party;
use crate::pc::{Disk, Recoverable, Resumable};
use crate::programs::alfie::story::source::StoryFile;
use crate::programs::alfie::story::{ArticleRule, Letter, Story};
use crate::ui;

/// The width of a story on the screen, on paper and on disk.
pub const WIDTH: usize = 79;
pub const LONGEST_ANSWER: usize = 255;

/// One story being played, with the answers so far. The recovery file holds this. It includes the
/// story's text, so a game can be resumed after its file has been changed or deleted.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Game {
    /// The story file's full path.
    pub path: String,
    pub source: String,
    pub answers: Vec<String>,
    /// The guests who take turns, if the story is played at a party.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// Whether this story, kept in ALFIE's history, was played by guests on phones. It is stored
    /// without its guest list, so this flag keeps the party rule that "a" or "an" agrees with each
    /// answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_party: bool,
    /// Whether an `@s` line, which defines the author's own prompt, may be indented or follow empty
    /// lines. It is false in a version 1 recovery file, where such a line counted as a blank, so
    /// that the stored answers still line up with their blanks.
    #[serde(default)]
    allows_spaced_prompts: bool,
    /// Sentences about anything that was guessed or lost in reading the file.
    #[serde(skip)]
    pub notices: Vec<String>,
    #[serde(skip)]
    story: OnceCell<Story>,
}

/// An answer for the next blank, or a new one for an earlier blank. Each is appended to the
/// recovery file.
#[derive(Serialize, Deserialize)]
pub struct AnswerEntry {
    /// The blank's place in the story, counted from 0.
    pub blank: usize,
    pub answer: String,
}

impl Game {
    pub fn new(path: String, source: String) -> Self {
        Self { path, source, allows_spaced_prompts: true, ..Self::default() }
    }

    /// The story, which is parsed the first time that it is needed.
    pub fn story(&self) -> &Story {
        self.story.get_or_init(|| Story::read(&self.split_file()))
    }

    pub fn split_file(&self) -> StoryFile<'_> {
        StoryFile::split(&self.source, self.allows_spaced_prompts)
    }

    /// What a blank asks for, such as "an adjective".
    pub fn prompt(&self, blank: usize) -> &str {
        self.story().prompt(self.story().blanks()[blank])
    }

    pub fn is_finished(&self) -> bool {
        self.answers.len() == self.story().blanks().len()
    }

    /// The story file's name, without its directory.
    pub fn name(&self) -> &str {
        self.path.rsplit('\\').next().unwrap_or_default()
    }

    /// The finished story, with each paragraph as one line.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        let is_party = self.party.is_some() || self.was_party;
        let articles = if is_party { ArticleRule::Agreeing } else { ArticleRule::AsWritten };
        self.story().filled(&self.answers, articles)
    }

    /// The finished story, as it is printed and saved.
    pub fn lines(&self) -> impl Iterator<Item = Vec<Letter>> {
        ui::wrap_letters(self.letters(), WIDTH)
    }

    /// Stores an answer. Returns `None` if it skips a blank, as one in a damaged recovery file
    /// might.
    pub fn apply(&mut self, entry: &AnswerEntry) -> Option<()> {
        if entry.blank == self.answers.len() {
            self.answers.push(String::new());
        }
        self.answers.get_mut(entry.blank)?.clone_from(&entry.answer);
        Some(())
    }
}

impl Resumable for Game {
    fn command(&self, _: &Disk) -> String {
        if self.party.is_some() { "ALFIE /PARTY" } else { "ALFIE" }.into()
    }
}

impl Recoverable for Game {
    const PROGRAM: &'static str = "ALFIE";
    const VERSION: u32 = 2;

    fn describe(&self) -> String {
        let (filled, blanks) = (self.answers.len(), self.story().blanks().len());
        let name = if self.party.is_some() { "a party's story" } else { self.name() };
        format!("{name}, with {filled} of {blanks} blanks filled in")
    }

    fn replay(&mut self, change: serde_json::Value) -> Option<()> {
        self.apply(&serde_json::from_value(change).ok()?)
    }

    fn is_sound(&self) -> bool {
        let could_be_typed = |text: &str| {
            (1..=LONGEST_ANSWER).contains(&text.trim().chars().count())
                && !text.contains(char::is_control)
        };
        (1..=self.story().blanks().len()).contains(&self.answers.len())
            && self.answers.iter().all(|answer| could_be_typed(answer))
            && could_be_typed(self.name())
            && self.party.as_ref().is_none_or(Party::is_sound)
    }
}
