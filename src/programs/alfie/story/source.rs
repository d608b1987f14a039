//! A story file's two parts: the special prompts at its head, and the lines of the story.

use super::code::{BlankType, Code, SpecialPrompt, find_codes};
use crate::pc::text::symbols::next_tab_stop;

pub const LONGEST_PROMPT: usize = 30;

/// A line of the file, numbered from 1.
#[derive(Clone, Copy, Debug)]
pub struct NumberedLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// A story file's text, split into the special prompts at its top and the story under them.
pub struct StoryFile<'a> {
    /// The lines that define the author's own prompts, `@s1` to `@s3`. Their text is trimmed, but
    /// not yet cut to the length limit.
    definitions: [Option<NumberedLine<'a>>; SpecialPrompt::COUNT],
    body: &'a str,
    /// How many lines of the file come before the body.
    head_lines: usize,
}

impl<'a> StoryFile<'a> {
    /// Splits a story file into the prompt definitions at its top (`@s1` to `@s3`) and the story
    /// below. With `allows_spacing`, a definition may be indented, or have empty lines above it.
    pub fn split(text: &'a str, allows_spacing: bool) -> Self {
        let mut source =
            Self { definitions: [None; SpecialPrompt::COUNT], body: text, head_lines: 0 };
        let mut rest = text;
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            rest = &rest[line.len()..];
            if line.trim().is_empty() {
                continue;
            }
            let Some((SpecialPrompt(index), prompt)) =
                line.trim().strip_prefix('@').and_then(SpecialPrompt::read)
            else {
                break;
            };
            let is_spaced = number > source.head_lines + 1 || !line.starts_with('@');
            if source.definitions[index].is_some()
                || (is_spaced && (!allows_spacing || is_prose(prompt, SpecialPrompt(index), rest)))
            {
                break;
            }
            source.definitions[index] = Some(NumberedLine { number, text: prompt.trim() });
            (source.body, source.head_lines) = (rest, number);
        }
        source
    }

    /// The prompts of `@s1`, `@s2` and `@s3`. A prompt with no text counts as undefined.
    pub fn definitions(&self) -> [Option<NumberedLine<'a>>; SpecialPrompt::COUNT] {
        self.definitions.map(|line| line.filter(|line| !line.text.is_empty()))
    }

    /// The lines of the story itself, numbered as they are in the file.
    pub fn lines(&self) -> impl Iterator<Item = NumberedLine<'a>> + use<'a> {
        let first = self.head_lines + 1;
        (first..).zip(self.body.lines()).map(|(number, text)| NumberedLine { number, text })
    }
}

/// Whether a line that starts with `@s1`, `@s2` or `@s3` is the story's first sentence, rather than
/// the definition of that prompt. `text` is the rest of the line, and `below` the rest of the file.
fn is_prose(text: &str, special: SpecialPrompt, below: &str) -> bool {
    let is_this = |code| matches!(code, Code::Ask(BlankType::Special(it), _) if it == special);
    let is_used = || find_codes(below).filter_map(|found| found.code).any(is_this);
    find_codes(text).any(|found| found.code.is_some())
        || (text.ends_with(['.', ',', '!', '?', '"']) && !is_used())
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
