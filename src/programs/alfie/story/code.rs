//! The `@` and `%` codes that mark a story's blanks.

use super::word_types::WordType;

/// One of the three prompts that a story may define for itself. `SpecialPrompt(0)` is `@s1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecialPrompt(pub usize);

impl SpecialPrompt {
    pub const COUNT: usize = 3;

    /// Reads `s1`, `s2` or `s3` from the start of `text`, and returns it with the rest of the text.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        match text.as_bytes() {
            [b's', digit @ b'1'..=b'3', ..] => Some((Self(usize::from(digit - b'1')), &text[2..])),
            _ => None,
        }
    }
}

/// A numbered memory, 0 to 10, that stores an answer so that the story can use it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryNumber(pub usize);

impl MemoryNumber {
    pub const COUNT: usize = 11;

    fn read(text: &str) -> Option<(Self, &str)> {
        match text.as_bytes() {
            [b'1', b'0', ..] => Some((Self(10), &text[2..])),
            [digit @ b'0'..=b'9', ..] => Some((Self(usize::from(digit - b'0')), &text[1..])),
            _ => None,
        }
    }
}

/// What a blank asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlankType {
    Standard(&'static WordType),
    Special(SpecialPrompt),
}

impl BlankType {
    fn read(text: &str) -> Option<(Self, &str)> {
        if let Some((special, rest)) = SpecialPrompt::read(text) {
            return Some((Self::Special(special), rest));
        }
        let mut chars = text.chars();
        Some((Self::Standard(WordType::of(chars.next()?)?), chars.as_str()))
    }
}

/// What an `@` or `%` code in a story means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// A blank, such as `@n`. With a number, as in `@n1`, its answer is also stored in a memory.
    Ask(BlankType, Option<MemoryNumber>),
    /// A code such as `@"1`, which repeats the answer in a memory. The manual calls it a ditto.
    Recall(MemoryNumber),
}

impl Code {
    /// Reads what comes after an `@` or a `%`, and returns the code with the rest of the text.
    fn read(text: &str) -> Option<(Self, &str)> {
        if let Some(number) = text.strip_prefix('"') {
            return MemoryNumber::read(number).map(|(memory, rest)| (Self::Recall(memory), rest));
        }
        let (kind, rest) = BlankType::read(text)?;
        Some(match MemoryNumber::read(rest) {
            Some((memory, rest)) => (Self::Ask(kind, Some(memory)), rest),
            None => (Self::Ask(kind, None), rest),
        })
    }
}

/// An `@` or a `%` in a line, with the code that it starts, if any.
#[derive(Clone, Copy, Debug)]
pub struct CodeMatch<'a> {
    /// The text since the previous match, or since the start of the line.
    pub before: &'a str,
    /// The code as it is written in the story, such as `@n1`, or just the `@` or `%` if no valid
    /// code follows it.
    pub written: &'a str,
    /// The text of the story's line that comes after this `@` or `%` code.
    pub after: &'a str,
    pub code: Option<Code>,
}

impl CodeMatch<'_> {
    pub fn capitalises(&self) -> bool {
        self.written.starts_with('%')
    }
}

/// Finds every `@` and `%` in a line, in order.
pub fn find_codes(mut line: &str) -> impl Iterator<Item = CodeMatch<'_>> {
    std::iter::from_fn(move || {
        let (before, from_sign) = line.split_at(line.find(['@', '%'])?);
        let (code, after) = Code::read(&from_sign[1..]).unzip();
        let after = after.unwrap_or(&from_sign[1..]);
        let written = &from_sign[..from_sign.len() - after.len()];
        line = after;
        Some(CodeMatch { before, written, after, code })
    })
}
