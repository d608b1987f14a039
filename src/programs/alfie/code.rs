//! The `@` and `%` codes that mark a story's blanks.

use std::fmt;

use super::words::WordType;

/// One of a story's own three prompts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Special(u8);

impl Special {
    pub const COUNT: usize = 3;

    /// Reads `s1`, `s2` or `s3`, and gives what follows.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        match text.as_bytes() {
            [b's', digit @ b'1'..=b'3', ..] => Some((Self(digit - b'1'), &text[2..])),
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Special {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@s{}", self.0 + 1)
    }
}

/// A place that keeps an answer, numbered 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory(u8);

impl Memory {
    pub const COUNT: usize = 11;

    fn read(text: &str) -> Option<(Self, &str)> {
        match text.as_bytes() {
            [b'1', b'0', ..] => Some((Self(10), &text[2..])),
            [digit @ b'0'..=b'9', ..] => Some((Self(digit - b'0'), &text[1..])),
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "memory {}", self.0)
    }
}

/// What a blank asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Standard(&'static WordType),
    Special(Special),
}

impl Kind {
    fn read(text: &str) -> Option<(Self, &str)> {
        if let Some((special, rest)) = Special::read(text) {
            return Some((Self::Special(special), rest));
        }
        let mut chars = text.chars();
        Some((Self::Standard(WordType::of(chars.next()?)?), chars.as_str()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Ask(Kind, Option<Memory>),
    Recall(Memory),
}

impl Code {
    /// Reads what comes after an `@` or a `%`, and gives what follows the code.
    fn read(text: &str) -> Option<(Self, &str)> {
        if let Some(number) = text.strip_prefix('"') {
            return Memory::read(number).map(|(memory, rest)| (Self::Recall(memory), rest));
        }
        let (kind, rest) = Kind::read(text)?;
        Some(match Memory::read(rest) {
            Some((memory, rest)) => (Self::Ask(kind, Some(memory)), rest),
            None => (Self::Ask(kind, None), rest),
        })
    }
}

/// An `@` or a `%` in a line, with the code that it starts, if any.
#[derive(Clone, Copy, Debug)]
pub struct Mark<'a> {
    /// The text since the last mark, or since the start of the line.
    pub before: &'a str,
    /// The code as written, or else the sign alone.
    pub written: &'a str,
    /// The rest of the line.
    pub after: &'a str,
    pub code: Option<Code>,
}

impl Mark<'_> {
    pub fn capitalises(&self) -> bool {
        self.written.starts_with('%')
    }
}

/// Every mark in a line, in order.
pub fn marks(mut line: &str) -> impl Iterator<Item = Mark<'_>> {
    std::iter::from_fn(move || {
        let (before, marked) = line.split_at(line.find(['@', '%'])?);
        let read = Code::read(&marked[1..]);
        let length = read.map_or(1, |(_, rest)| marked.len() - rest.len());
        let (written, after) = marked.split_at(length);
        line = after;
        Some(Mark { before, written, after, code: read.map(|(code, _)| code) })
    })
}
