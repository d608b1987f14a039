//! What each editing key does to the text and the cursor. Nothing here touches the machine.

use std::ops::Range;

use super::document::{Document, LIMIT, LIMIT_MEGABYTES};
use super::text::{Place, Text};
use crate::pc::Key;
use crate::pc::text::symbols::Kind;

/// The lines on the screen, by which PgUp and PgDn move.
pub const PAGE: usize = 24;

/// Why a key did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("No room for that: the limit is {LIMIT_MEGABYTES} MB.")]
    TooLarge,
    #[error("This file is Windows text, which has no {0}.")]
    NotInEncoding(char),
    #[error("Mark a block first: press F4, and move the cursor.")]
    NoBlock,
    #[error("Nothing to paste: mark with F4, and cut with F5.")]
    NothingCut,
    #[error("Del has removed nothing to bring back.")]
    NoLetters,
    #[error("F8 and F9 have removed nothing to bring back.")]
    NoLine,
}

/// One change to the text: the bytes in `range` gave way to `bytes`.
pub struct Edit {
    pub range: Range<usize>,
    pub bytes: Vec<u8>,
}

/// What F8 or F9 last removed.
#[derive(Clone)]
enum Removed {
    Rest(Vec<u8>),
    /// With its line end, unless it was the last line.
    Line(Vec<u8>),
}

pub struct Editor {
    pub document: Document,
    pub cursor: Place,
    /// Whether anything has been changed.
    pub edited: bool,
    pub types_over: bool,
    pub clipboard: Vec<u8>,
    /// The edits that the recovery file does not have yet.
    pub new_edits: Vec<Edit>,
    /// Whether something has been cut that the recovery file does not have yet.
    pub has_new_clipboard: bool,
    /// The column that Up and Down aim for, across shorter lines.
    goal: usize,
    /// Where F4 was pressed. Any change to the text drops it.
    mark: Option<usize>,
    /// What the last run of Del removed.
    letters: Vec<u8>,
    after_del: bool,
    removed: Option<Removed>,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            cursor: Place::default(),
            edited: false,
            types_over: false,
            clipboard: Vec::new(),
            new_edits: Vec::new(),
            has_new_clipboard: false,
            goal: 0,
            mark: None,
            letters: Vec::new(),
            after_del: false,
            removed: None,
        }
    }

    pub fn text(&self) -> &Text {
        &self.document.text
    }

    pub fn is_marking(&self) -> bool {
        self.mark.is_some()
    }

    /// From the mark to the cursor.
    pub fn block(&self) -> Result<Range<usize>, Refusal> {
        let here = self.cursor.offset;
        let mark = self.mark.filter(|&mark| mark != here).ok_or(Refusal::NoBlock)?;
        Ok(mark.min(here)..mark.max(here))
    }

    pub fn go_to(&mut self, offset: usize) {
        self.cursor = self.text().at_offset(offset);
        self.goal = self.cursor.column;
    }

    pub fn press(&mut self, key: Key) -> Result<(), Refusal> {
        let Place { offset: here, line, .. } = self.cursor;
        let after_del = std::mem::replace(&mut self.after_del, key == Key::DEL);
        match key {
            Key::LEFT => self.go_to(here.saturating_sub(1)),
            Key::RIGHT => self.go_to(self.next_offset()),
            Key::UP => self.go_to_line(line.saturating_sub(1)),
            Key::DOWN => self.go_to_line(line + 1),
            Key::PGUP => self.go_to_line(line.saturating_sub(PAGE)),
            Key::PGDN => self.go_to_line(line + PAGE),
            Key::HOME => self.go_to(self.text().line_start(line).offset),
            Key::END => self.go_to(self.text().line_end(line).offset),
            Key::CTRL_PGUP | Key::CTRL_HOME => self.go_to(0),
            Key::CTRL_PGDN | Key::CTRL_END => self.go_to(usize::MAX),
            Key::INS => self.types_over = !self.types_over,
            Key::ENTER => self.insert(&self.line_end_at(here))?,
            Key::TAB => self.type_character('\t')?,
            Key::BACKSPACE => {
                self.remove(self.text().at_offset(here.saturating_sub(1)).offset..here);
            }
            Key::DEL => self.delete(after_del),
            Key::F2 if self.letters.is_empty() => return Err(Refusal::NoLetters),
            Key::F2 => {
                self.replace(here..here, &self.letters.clone())?;
                self.letters.clear();
            }
            Key::F4 => self.mark = self.mark.is_none().then_some(here),
            Key::F5 => {
                (self.clipboard, self.has_new_clipboard) = (self.remove(self.block()?), true)
            }
            Key::F6 if self.clipboard.is_empty() => return Err(Refusal::NothingCut),
            Key::F6 => self.insert(&self.clipboard.clone())?,
            Key::F8 => self.remove_for_f10(here..self.text().line_end(line).offset, Removed::Rest),
            Key::F9 => {
                let start_of = |line| self.text().line_start(line).offset;
                self.remove_for_f10(start_of(line)..start_of(line + 1), Removed::Line);
            }
            Key::F10 => self.bring_back_line()?,
            _ => key.text().map_or(Ok(()), |c| self.type_character(c))?,
        }
        Ok(())
    }

    fn go_to_line(&mut self, line: usize) {
        let line = line.min(self.text().end().line);
        if line != self.cursor.line {
            self.cursor = self.text().at_column(line, self.goal);
        }
    }

    fn next_offset(&self) -> usize {
        self.cursor.offset
            + self.text().symbols(self.cursor).next().map_or(0, |symbol| symbol.length)
    }

    fn type_character(&mut self, c: char) -> Result<(), Refusal> {
        let encoding = self.document.encoding();
        let bytes = encoding.encode(c.encode_utf8(&mut [0; 4]));
        if c != '?' && bytes == b"?" {
            return Err(Refusal::NotInEncoding(c));
        }
        let here = self.cursor.offset;
        let next = self.text().symbols(self.cursor).next();
        let covered = next.filter(|symbol| self.types_over && symbol.kind != Kind::LineEnd);
        self.replace(here..here + covered.map_or(0, |symbol| symbol.length), &bytes)?;
        self.go_past(here + bytes.len());
        Ok(())
    }

    /// The file's line end, unless that would fuse with a neighbour of another kind into a CR LF.
    fn line_end_at(&self, offset: usize) -> Vec<u8> {
        let encoding = self.document.encoding();
        let (cr, unit) = (encoding.encode("\r"), encoding.unit());
        let usual = &self.document.line_end;
        let after = self.text().bytes(offset..offset + 2 * unit);
        let before_lf = ["\n", "\r\n"].iter().any(|end| after.starts_with(&encoding.encode(end)));
        if self.text().bytes(offset.saturating_sub(unit)..offset) == cr {
            cr
        } else if *usual == cr && before_lf {
            encoding.encode("\r\n")
        } else {
            usual.clone()
        }
    }

    fn delete(&mut self, continues_run: bool) {
        let removed = self.remove(self.cursor.offset..self.next_offset());
        if !continues_run && !removed.is_empty() {
            self.letters.clear();
        }
        self.letters.extend(removed);
    }

    fn remove_for_f10(&mut self, range: Range<usize>, kind: fn(Vec<u8>) -> Removed) {
        if !range.is_empty() {
            self.removed = Some(kind(self.remove(range)));
        }
    }

    fn bring_back_line(&mut self) -> Result<(), Refusal> {
        match self.removed.clone().ok_or(Refusal::NoLine)? {
            Removed::Rest(bytes) => self.replace(self.cursor.offset..self.cursor.offset, &bytes),
            Removed::Line(mut bytes) => {
                let start = self.text().line_start(self.cursor.line).offset;
                let last = self.text().decoder().symbols(&bytes).last();
                let is_ended = last.is_some_and(|symbol| symbol.kind == Kind::LineEnd);
                if !is_ended && start < self.text().end().offset {
                    bytes.extend(&self.document.line_end);
                }
                self.replace(start..start, &bytes)
            }
        }
    }

    /// Leaves the cursor after the new bytes.
    fn insert(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        let here = self.cursor.offset;
        self.replace(here..here, bytes)?;
        self.go_past(here + bytes.len());
        Ok(())
    }

    /// As [`Editor::go_to`], but past a symbol that new bytes made with an accent after them.
    fn go_past(&mut self, offset: usize) {
        self.go_to(offset);
        if self.cursor.offset < offset {
            self.go_to(self.next_offset());
        }
    }

    /// Leaves the cursor before the new bytes.
    fn replace(&mut self, range: Range<usize>, bytes: &[u8]) -> Result<(), Refusal> {
        if self.document.size() - range.len() + bytes.len() > LIMIT {
            return Err(Refusal::TooLarge);
        }
        self.change(range, bytes);
        Ok(())
    }

    fn remove(&mut self, range: Range<usize>) -> Vec<u8> {
        let removed = self.text().bytes(range.clone());
        if !removed.is_empty() {
            self.change(range, &[]);
        }
        removed
    }

    fn change(&mut self, range: Range<usize>, bytes: &[u8]) {
        self.document.text.replace(range.clone(), bytes);
        (self.edited, self.mark) = (true, None);
        self.go_to(range.start);
        self.new_edits.push(Edit { range, bytes: bytes.into() });
    }
}
