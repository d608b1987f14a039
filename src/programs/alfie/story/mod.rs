//! A story as read from its file, and the same with the answers in place.

pub mod code;
pub mod source;
pub mod word_types;

use crate::pc::cp437;
use code::{BlankType, Code, Memory, Special, find_codes};
use source::{LONGEST_PROMPT, Source, printable};
use word_types::NONSENSE;

/// The word that appears when a story recalls a memory that it never set.
pub const UNSET_MEMORY: &str = "blivet";
pub const END_MARKS: [char; 4] = ['.', ',', '!', '?'];

/// Whose words a letter belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Author,
    Guest,
}

pub type Letter = (char, Voice);

/// The author's text, cut at each code. A paragraph is one line of it.
#[derive(Clone, Default)]
pub struct Story {
    prompts: [Option<String>; Special::COUNT],
    blanks: Vec<BlankType>,
    gaps: Vec<Gap>,
    /// The author's text after the last gap.
    ending: String,
}

/// A place where an answer goes: either a blank, or a ditto that repeats a blank's answer.
#[derive(Clone)]
struct Gap {
    /// The author's text between the previous gap and this one.
    text_before: String,
    /// The index of the blank whose answer goes here; `None` for a memory that was never set.
    blank: Option<usize>,
    capitalised: bool,
}

impl Story {
    /// Parses a story file. This cannot fail, because whatever is not a code is the author's text.
    pub fn read(source: &Source) -> Self {
        let cut = |text: &str| -> String {
            let kept: String = printable(text).chars().take(LONGEST_PROMPT).collect();
            kept.trim_end().into()
        };
        let prompts = source.definitions().map(|line| line.map(|line| cut(line.text)));
        let mut story = Self { prompts, ..Self::default() };
        let mut memories = [None; Memory::COUNT];
        let mut empty_lines = 0_usize;
        for line in source.lines() {
            let line = printable(line.text);
            let mut line = line.trim_end();
            if line.is_empty() {
                empty_lines += 1;
                continue;
            }
            if story.is_empty() {
                // The first of a run of empty lines only ends the paragraph before it. At the top
                // of the story there is none to end.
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

    fn add_line(&mut self, line: &str, memories: &mut [Option<usize>; Memory::COUNT]) {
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
            self.gaps.push(Gap { text_before, blank, capitalised: found.capitalises() });
        }
        self.ending.push_str(rest);
    }

    pub fn is_empty(&self) -> bool {
        self.ending.is_empty() && self.gaps.is_empty()
    }

    /// The type of each blank, in the order in which they are asked for.
    pub fn blanks(&self) -> &[BlankType] {
        &self.blanks
    }

    /// The first paragraph, unless it has a gap in it or is the only paragraph.
    pub fn title(&self) -> Option<&str> {
        let opening = self.gaps.first().map_or(&self.ending, |gap| &gap.text_before);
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

    /// Whether the author has put punctuation straight after this blank, or after any ditto of it.
    pub fn is_punctuated(&self, blank: usize) -> bool {
        let texts_after =
            self.gaps.iter().skip(1).map(|gap| &gap.text_before).chain([&self.ending]);
        let mut places = self.gaps.iter().zip(texts_after);
        places.any(|(gap, text)| gap.blank == Some(blank) && text.starts_with(END_MARKS))
    }

    /// The story with `answers` in its blanks. It comes a letter at a time, as a long answer that
    /// is often recalled makes it far longer than its file.
    pub fn filled<'a>(&'a self, answers: &'a [String]) -> impl Iterator<Item = Letter> + 'a {
        let authored = |text: &'a str| text.chars().map(|c| (c, Voice::Author));
        let up_to_last_gap = self.gaps.iter().flat_map(move |gap| {
            let answer = gap.blank.and_then(|blank| answers.get(blank));
            let mut answer = answer.map_or(UNSET_MEMORY, String::as_str).chars();
            let first = answer.next().map(|c| if gap.capitalised { capital(c) } else { c });
            let answer = first.into_iter().chain(answer).map(|c| (c, Voice::Guest));
            authored(&gap.text_before).chain(answer)
        });
        up_to_last_gap.chain(authored(&self.ending))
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
