//! A story file's two parts: the special prompts at its head, and the lines of the story.

use super::code::Special;
use crate::pc::text::symbols::next_tab_stop;

pub const LONGEST_PROMPT: usize = 30;

/// A line of the file, numbered from 1.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

pub struct Source<'a> {
    /// Each special prompt's text, trimmed but not yet cut.
    definitions: [Option<Line<'a>>; Special::COUNT],
    body: &'a str,
}

impl<'a> Source<'a> {
    pub fn split(text: &'a str) -> Self {
        let mut source = Self { definitions: [None; Special::COUNT], body: text };
        for number in 1.. {
            let (line, rest) = source.body.split_once('\n').unwrap_or((source.body, ""));
            match line.strip_prefix('@').and_then(Special::read) {
                Some((special, text)) if source.definitions[special.index()].is_none() => {
                    source.definitions[special.index()] = Some(Line { number, text: text.trim() });
                    source.body = rest;
                }
                _ => break,
            }
        }
        source
    }

    /// In the order of their numbers. One with no text counts as undefined.
    pub fn definitions(&self) -> [Option<Line<'a>>; Special::COUNT] {
        self.definitions.map(|line| line.filter(|line| !line.text.is_empty()))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let first = self.definitions.iter().flatten().count() + 1;
        (first..).zip(self.body.lines()).map(|(number, text)| Line { number, text })
    }
}

/// Whether `c` is a control character with no meaning in a story.
pub fn is_stray(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

/// `text` with a character for each cell of the screen: tabs are expanded, and no control
/// character is left but `\n`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut column = 0;
    for c in text.chars() {
        let (c, count) = match c {
            '\n' => (c, 1),
            '\t' => (' ', next_tab_stop(column) - column),
            _ if c.is_whitespace() => (' ', 1),
            _ if is_stray(c) => ('?', 1),
            _ => (c, 1),
        };
        shown.extend(std::iter::repeat_n(c, count));
        column = if c == '\n' { 0 } else { column + count };
    }
    shown
}
