//! A story as read from its file, and the same with the answers in place.

mod articles;
pub mod code;
pub mod source;
pub mod word_types;

use crate::pc::cp437;
use code::{BlankType, Code, MemoryNumber, SpecialPrompt, find_codes};
use source::{LONGEST_PROMPT, StoryFile, printable};
use word_types::NONSENSE;

/// The word that appears when a story recalls a memory that it never set.
pub const UNSET_MEMORY: &str = "blivet";
pub const END_MARKS: [char; 4] = ['.', ',', '!', '?'];

/// Who wrote a character of the finished story. The guests' words are shown in another colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AuthorOrGuest {
    Author,
    Guest,
}

/// What happens to an "a" or "an" just before a blank. The original left it as it was written.
#[derive(Clone, Copy)]
pub enum ArticleRule {
    AsWritten,
    Agreeing,
}

/// One character of a finished story, with who wrote it.
pub type Letter = (char, AuthorOrGuest);

/// A parsed story: the author's text, and the places in it where answers go. Each paragraph is one
/// line.
#[derive(Clone, Default)]
pub struct Story {
    prompts: [Option<String>; SpecialPrompt::COUNT],
    blanks: Vec<BlankType>,
    slots: Vec<AnswerSlot>,
    /// The author's text from the last place where an answer goes to the end of the story.
    ending: String,
}

/// A place where an answer goes: either a blank, or a code that repeats an earlier blank's answer.
#[derive(Clone)]
struct AnswerSlot {
    /// The author's text that leads up to this answer, from the previous answer or the story's
    /// start.
    text_before: String,
    /// The index of the blank whose answer goes here. It is `None` if the story asks to repeat a
    /// numbered answer that it never stored.
    blank: Option<usize>,
    capitalised: bool,
}

impl Story {
    /// Parses a story file. This cannot fail, because whatever is not a code is the author's text.
    pub fn read(source: &StoryFile) -> Self {
        let cut = |text: &str| -> String {
            let kept: String = printable(text).chars().take(LONGEST_PROMPT).collect();
            kept.trim_end().into()
        };
        let prompts = source.definitions().map(|line| line.map(|line| cut(line.text)));
        let mut story = Self { prompts, ..Self::default() };
        let mut memories = [None; MemoryNumber::COUNT];
        let mut empty_lines = 0_usize;
        for line in source.lines() {
            let line = printable(line.text);
            let mut line = line.trim_end();
            if line.is_empty() {
                empty_lines += 1;
                continue;
            }
            if story.is_empty() {
                // Each empty line in the file becomes one line break, and the first of them only
                // ends a paragraph. At the top of the story there is no paragraph to end, so one is
                // dropped.
                empty_lines = empty_lines.saturating_sub(1);
            } else if empty_lines == 0 {
                story.ending.push(' ');
                line = line.trim_start();
            }
            story.ending.extend(std::iter::repeat_n('\n', std::mem::take(&mut empty_lines)));
            story.add_line(line, &mut memories);
        }
        story
    }

    fn add_line(&mut self, line: &str, memories: &mut [Option<usize>; MemoryNumber::COUNT]) {
        let mut rest = line;
        for found in find_codes(line) {
            self.ending.push_str(found.before);
            rest = found.after;
            let blank = match found.code {
                None => {
                    self.ending.push_str(found.written);
                    continue;
                }
                Some(Code::Recall(memory)) => memories[memory.0],
                Some(Code::Ask(kind, memory)) => {
                    let blank = Some(self.blanks.len());
                    self.blanks.push(kind);
                    if let Some(memory) = memory {
                        memories[memory.0] = blank;
                    }
                    blank
                }
            };
            let text_before = std::mem::take(&mut self.ending);
            self.slots.push(AnswerSlot { text_before, blank, capitalised: found.capitalises() });
        }
        self.ending.push_str(rest);
    }

    pub fn is_empty(&self) -> bool {
        self.ending.is_empty() && self.slots.is_empty()
    }

    /// The type of each blank, in the order in which they are asked for.
    pub fn blanks(&self) -> &[BlankType] {
        &self.blanks
    }

    /// Returns the story's first paragraph as its title; `None` if an answer goes in that
    /// paragraph, or if it is the only one.
    pub fn title(&self) -> Option<&str> {
        let opening = self.slots.first().map_or(&self.ending, |slot| &slot.text_before);
        opening.trim_start().split_once('\n').map(|(title, _)| title)
    }

    /// The words that follow "Please type in" for a blank, such as "an adjective".
    pub fn prompt(&self, kind: BlankType) -> &str {
        match kind {
            BlankType::Standard(word_type) => word_type.prompt,
            BlankType::Special(special) => {
                self.prompts[special.0].as_deref().unwrap_or(NONSENSE.prompt)
            }
        }
    }

    /// Whether the author has put punctuation straight after this blank, or after any repeat of it.
    pub fn is_punctuated(&self, blank: usize) -> bool {
        let texts_after =
            self.slots.iter().skip(1).map(|slot| &slot.text_before).chain([&self.ending]);
        let mut places = self.slots.iter().zip(texts_after);
        places.any(|(slot, text)| slot.blank == Some(blank) && text.starts_with(END_MARKS))
    }

    /// The story with `answers` in its blanks. It is an iterator because a long answer that is
    /// repeated many times can make the text far too large to hold in memory.
    pub fn filled<'a>(
        &'a self,
        answers: &'a [String],
        articles: ArticleRule,
    ) -> impl Iterator<Item = Letter> + 'a {
        let authored = |text: &'a str| text.chars().map(|c| (c, AuthorOrGuest::Author));
        let up_to_last_slot = self.slots.iter().flat_map(move |slot| {
            let answer = slot.blank.and_then(|blank| answers.get(blank));
            let answer = answer.map_or(UNSET_MEMORY, String::as_str);
            let (before, answer) = match articles {
                ArticleRule::AsWritten => ([slot.text_before.as_str(), "", ""], answer),
                ArticleRule::Agreeing => articles::with_one_article(&slot.text_before, answer),
            };
            let mut answer = answer.chars();
            let first = answer.next().map(|c| if slot.capitalised { capital(c) } else { c });
            let answer = first.into_iter().chain(answer).map(|c| (c, AuthorOrGuest::Guest));
            before.into_iter().flat_map(authored).chain(answer)
        });
        up_to_last_slot.chain(authored(&self.ending))
    }
}

/// The capital of `c`. An accented letter whose capital the code page lacks loses its accent, as
/// it did under DOS.
pub fn capital(c: char) -> char {
    match c {
        'à'..='ÿ' => cp437::plain(&c.to_uppercase().to_string()).text.chars().next().unwrap_or(c),
        _ => cp437::upper(c),
    }
}
