//! A story file's two parts: the special prompts at its head, and the lines of the story.

use super::code::Special;
use crate::pc::text::symbols::next_tab_stop;

pub const LONGEST_PROMPT: usize = 30;

/// A line of the file, numbered from 1.
#[derive(Clone, Copy, Debug)]
pub struct NumberedLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

pub struct Source<'a> {
    /// The text of each special prompt. It is trimmed, but may be over the length limit.
    definitions: [Option<NumberedLine<'a>>; Special::COUNT],
    body: &'a str,
}

impl<'a> Source<'a> {
    pub fn split(text: &'a str) -> Self {
        let mut source = Self { definitions: [None; Special::COUNT], body: text };
        for number in 1.. {
            let (line, rest) = source.body.split_once('\n').unwrap_or((source.body, ""));
            match line.strip_prefix('@').and_then(Special::read) {
                Some((special, text)) if source.definitions[special.0].is_none() => {
                    source.definitions[special.0] =
                        Some(NumberedLine { number, text: text.trim() });
                    source.body = rest;
                }
                _ => break,
            }
        }
        source
    }

    /// The prompts of `@s1`, `@s2` and `@s3`. A prompt with no text counts as undefined.
    pub fn definitions(&self) -> [Option<NumberedLine<'a>>; Special::COUNT] {
        self.definitions.map(|line| line.filter(|line| !line.text.is_empty()))
    }

    /// The lines of the story itself, numbered as they are in the file.
    pub fn lines(&self) -> impl Iterator<Item = NumberedLine<'a>> + use<'a> {
        let first = self.definitions.iter().flatten().count() + 1;
        (first..).zip(self.body.lines()).map(|(number, text)| NumberedLine { number, text })
    }
}

/// Whether `c` is a control character with no meaning in a story.
pub fn is_stray_control(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

/// Expands tabs and replaces control characters other than `\n`, so that each character of the
/// result fills exactly one cell of the screen.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut column = 0;
    for c in text.chars() {
        let (c, count) = match c {
            '\n' => (c, 1),
            '\t' => (' ', next_tab_stop(column) - column),
            _ if c.is_whitespace() => (' ', 1),
            _ if is_stray_control(c) => ('?', 1),
            _ => (c, 1),
        };
        shown.extend(std::iter::repeat_n(c, count));
        column = if c == '\n' { 0 } else { column + count };
    }
    shown
}
