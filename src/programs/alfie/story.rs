//! A story as read from its file, and the same with the answers in place.

use super::code::{Code, Kind, Memory, Special, marks};
use super::source::{LONGEST_PROMPT, Source, printable};
use super::words::NONSENSE;
use crate::pc::cp437;

/// What a memory that was never set gives.
pub const UNSET_MEMORY: &str = "blivet";

/// Whose words a letter belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Author,
    Guest,
}

pub type Letter = (char, Voice);

pub struct Story {
    prompts: [Option<String>; Special::COUNT],
    /// The author's words without the codes, a paragraph to a line.
    text: String,
    blanks: Vec<Kind>,
    gaps: Vec<Gap>,
}

/// Where an answer goes, asked for or recalled.
struct Gap {
    /// An offset into the text.
    at: usize,
    /// `None` for a memory that was never set.
    blank: Option<usize>,
    capitalised: bool,
}

impl Story {
    /// Any text is a story, if perhaps an empty one.
    pub fn read(text: &str) -> Self {
        let source = Source::split(text);
        let cut = |text: &str| -> String {
            let kept: String = printable(text).chars().take(LONGEST_PROMPT).collect();
            kept.trim_end().into()
        };
        let prompts = source.definitions().map(|line| line.map(|line| cut(line.text)));
        let mut story = Self { prompts, text: String::new(), blanks: Vec::new(), gaps: Vec::new() };
        let mut memories = [None; Memory::COUNT];
        let mut blank_lines = 0_usize;
        for line in source.lines() {
            let line = printable(line.text);
            let mut line = line.trim_end();
            if line.is_empty() {
                blank_lines += 1;
                continue;
            }
            if story.is_empty() {
                // There is no line yet for the first blank one to end.
                blank_lines = blank_lines.saturating_sub(1);
            } else if blank_lines == 0 {
                story.text.push(' ');
                line = line.trim_start();
            }
            story.text.extend(std::iter::repeat_n('\n', std::mem::take(&mut blank_lines)));
            story.add_line(line, &mut memories);
        }
        story
    }

    fn add_line(&mut self, line: &str, memories: &mut [Option<usize>; Memory::COUNT]) {
        let mut rest = line;
        for mark in marks(line) {
            self.text.push_str(mark.before);
            rest = mark.after;
            let blank = match mark.code {
                None => {
                    self.text.push_str(mark.written);
                    continue;
                }
                Some(Code::Recall(memory)) => memories[memory.index()],
                Some(Code::Ask(kind, memory)) => {
                    let blank = Some(self.blanks.len());
                    self.blanks.push(kind);
                    if let Some(memory) = memory {
                        memories[memory.index()] = blank;
                    }
                    blank
                }
            };
            self.gaps.push(Gap { at: self.text.len(), blank, capitalised: mark.capitalises() });
        }
        self.text.push_str(rest);
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.gaps.is_empty()
    }

    /// What is asked for, in story order.
    pub fn blanks(&self) -> &[Kind] {
        &self.blanks
    }

    /// The first paragraph, if another follows and it needs no answer.
    pub fn title(&self) -> Option<&str> {
        let start = self.text.len() - self.text.trim_start().len();
        let end = start + self.text[start..].find('\n')?;
        self.gaps.first().is_none_or(|gap| gap.at > end).then(|| &self.text[start..end])
    }

    /// What completes "Please type in ".
    pub fn prompt(&self, kind: Kind) -> &str {
        match kind {
            Kind::Standard(word_type) => word_type.prompt,
            Kind::Special(special) => {
                self.prompts[special.index()].as_deref().unwrap_or(NONSENSE.prompt)
            }
        }
    }

    /// The story with `answers` in its blanks. It comes a letter at a time, as a long answer that
    /// is often recalled makes it far longer than its file.
    pub fn filled<'a>(&'a self, answers: &'a [String]) -> impl Iterator<Item = Letter> + 'a {
        let authored = |text: &'a str| text.chars().map(|c| (c, Voice::Author));
        let mut start = 0;
        let up_to_last_gap = self.gaps.iter().flat_map(move |gap| {
            let before = &self.text[std::mem::replace(&mut start, gap.at)..gap.at];
            let answer = gap.blank.and_then(|blank| answers.get(blank));
            let mut answer = answer.map_or(UNSET_MEMORY, String::as_str).chars();
            let first = answer.next().map(|c| if gap.capitalised { capital(c) } else { c });
            authored(before).chain(first.into_iter().chain(answer).map(|c| (c, Voice::Guest)))
        });
        up_to_last_gap.chain(authored(&self.text[self.gaps.last().map_or(0, |gap| gap.at)..]))
    }
}

/// An accented letter whose capital the code page lacks loses its accent, as it did under DOS.
fn capital(c: char) -> char {
    match c {
        'à'..='ÿ' => cp437::plain(&c.to_uppercase().to_string()).text.chars().next().unwrap_or(c),
        _ => cp437::upper(c),
    }
}
