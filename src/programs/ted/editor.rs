//! What each editing key does to the text and the cursor. Nothing here touches the machine.

use std::ops::Range;

use super::buffer::{Position, TextBuffer};
use super::document::{Document, LIMIT, LIMIT_MEGABYTES};
use crate::pc::text::symbols::SymbolKind;
use crate::pc::{Key, cp437};

/// The lines on the screen, by which PgUp and PgDn move.
pub const PAGE: usize = 24;

/// The reason why a key did nothing. Its text is shown to the user.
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
    NothingDeleted,
    #[error("F8 and F9 have removed nothing to bring back.")]
    NoLine,
}

/// One change to the text: the bytes in `range` were replaced by `bytes`.
pub struct Edit {
    pub range: Range<usize>,
    pub bytes: Vec<u8>,
}

/// The text last deleted by F8 (to the end of the line) or F9 (the whole line), which F10 restores.
#[derive(Clone)]
enum DeletedLineText {
    /// The text that F8 deleted, from the cursor to the end of the line.
    Rest(Vec<u8>),
    /// The whole line that F9 deleted, with its line end if it had one.
    Line(Vec<u8>),
}

/// The text being edited, with the cursor, the modes and whatever can be pasted or brought back.
#[derive(Default)]
pub struct Editor {
    pub document: Document,
    pub cursor: Position,
    /// Whether the text has been changed since it was opened.
    pub edited: bool,
    pub overtypes: bool,
    /// Whether typing past the margin starts a new line.
    pub wraps: bool,
    pub clipboard: Vec<u8>,
    /// The edits that the recovery file does not have yet.
    pub new_edits: Vec<Edit>,
    /// Whether the clipboard has changed since it was last written to the recovery file.
    pub has_new_clipboard: bool,
    /// The column that Up and Down return to after the cursor has passed through a shorter line.
    goal_column: usize,
    /// The offset at which F4 started a marked block. Any change to the text removes the mark.
    pub mark: Option<usize>,
    /// What the last unbroken run of Del presses removed, for F2 to bring back.
    deleted_by_del: Vec<u8>,
    last_key_was_del: bool,
    removed: Option<DeletedLineText>,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self { document, ..Self::default() }
    }

    pub fn text(&self) -> &TextBuffer {
        &self.document.text
    }

    /// The marked block, which runs from the mark to the cursor.
    pub fn block(&self) -> Result<Range<usize>, Refusal> {
        let here = self.cursor.offset;
        let mark = self.mark.filter(|&mark| mark != here).ok_or(Refusal::NoBlock)?;
        Ok(mark.min(here)..mark.max(here))
    }

    pub fn go_to(&mut self, offset: usize) {
        self.cursor = self.text().at_offset(offset);
        self.goal_column = self.cursor.column;
    }

    pub fn press(&mut self, key: Key) -> Result<(), Refusal> {
        let Position { offset: here, line, .. } = self.cursor;
        let last_key_was_del = std::mem::replace(&mut self.last_key_was_del, key == Key::DEL);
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
            Key::INS => self.overtypes = !self.overtypes,
            Key::ALT_W => self.wraps = !self.wraps,
            Key::ENTER => self.type_over(0, &self.line_end_at(here))?,
            Key::TAB | Key::PASTED_TAB => self.type_character('\t')?,
            Key::BACKSPACE => {
                self.remove(self.text().at_offset(here.saturating_sub(1)).offset..here);
            }
            Key::DEL => self.delete(last_key_was_del),
            Key::F2 if self.deleted_by_del.is_empty() => return Err(Refusal::NothingDeleted),
            Key::F2 => {
                self.replace(here..here, &self.deleted_by_del.clone())?;
                self.deleted_by_del.clear();
            }
            Key::F4 => self.mark = self.mark.is_none().then_some(here),
            Key::F5 => {
                self.clipboard = self.remove(self.block()?);
                self.has_new_clipboard = true;
            }
            Key::F6 if self.clipboard.is_empty() => return Err(Refusal::NothingCut),
            Key::F6 => self.type_over(0, &self.clipboard.clone())?,
            Key::F8 => {
                self.remove_for_f10(here..self.text().line_end(line).offset, DeletedLineText::Rest)
            }
            Key::F9 => {
                let start_of = |line| self.text().line_start(line).offset;
                self.remove_for_f10(start_of(line)..start_of(line + 1), DeletedLineText::Line);
            }
            Key::F10 => self.bring_back_line()?,
            _ => key.text().map_or(Ok(()), |c| self.type_character(cp437::unmarked(c)))?,
        }
        Ok(())
    }

    fn go_to_line(&mut self, line: usize) {
        let line = line.min(self.text().end().line);
        if line != self.cursor.line {
            self.cursor = self.text().at_column(line, self.goal_column);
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
        let next = self.text().symbols(self.cursor).next();
        let covered = next.filter(|symbol| self.overtypes && symbol.kind != SymbolKind::LineEnd);
        self.type_over(covered.map_or(0, |symbol| symbol.length), &bytes)?;
        if self.wraps { self.wrap() } else { Ok(()) }
    }

    /// Moves the word that is being typed to a new line, if it has passed the margin.
    fn wrap(&mut self) -> Result<(), Refusal> {
        if let Some(blanks) = blanks_to_break_at(self.text(), self.cursor) {
            let (word, line_end) =
                (self.cursor.offset - blanks.end, self.document.line_end.clone());
            self.replace(blanks.clone(), &line_end)?;
            self.go_to(blanks.start + line_end.len() + word);
        }
        Ok(())
    }

    /// What Enter inserts at `offset`. This is the file's usual line end, except beside a lone CR
    /// or LF that it would join with to make one line end instead of two.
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
            self.deleted_by_del.clear();
        }
        self.deleted_by_del.extend(removed);
    }

    fn remove_for_f10(&mut self, range: Range<usize>, kind: fn(Vec<u8>) -> DeletedLineText) {
        if !range.is_empty() {
            self.removed = Some(kind(self.remove(range)));
        }
    }

    fn bring_back_line(&mut self) -> Result<(), Refusal> {
        match self.removed.clone().ok_or(Refusal::NoLine)? {
            DeletedLineText::Rest(bytes) => {
                self.replace(self.cursor.offset..self.cursor.offset, &bytes)
            }
            DeletedLineText::Line(mut bytes) => {
                let start = self.text().line_start(self.cursor.line).offset;
                let last = self.text().decoder.symbols(&bytes).last();
                let is_ended = last.is_some_and(|symbol| symbol.kind == SymbolKind::LineEnd);
                if !is_ended && start < self.text().end().offset {
                    bytes.extend(&self.document.line_end);
                }
                self.replace(start..start, &bytes)
            }
        }
    }

    /// Replaces `length` bytes at the cursor, and leaves the cursor after the new bytes.
    fn type_over(&mut self, length: usize, bytes: &[u8]) -> Result<(), Refusal> {
        let here = self.cursor.offset;
        self.replace(here..here + length, bytes)?;
        self.go_to(here + bytes.len());
        // If the inserted text is followed by a combining accent, the two form one character. The
        // cursor is then moved past the accent, so that it is not left before what was just typed.
        if self.cursor.offset < here + bytes.len() {
            self.go_to(self.next_offset());
        }
        Ok(())
    }

    /// Replaces the bytes in `range`, and leaves the cursor before the new bytes.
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

/// Typed lines are kept within this many columns, which leaves room to add a word later.
pub const MARGIN: usize = 72;

/// Finds the spaces to replace with a line end, once `cursor` has passed the margin. They are those
/// before the word being typed, unless they are the line's indent, where a break would gain
/// nothing.
fn blanks_to_break_at(text: &TextBuffer, cursor: Position) -> Option<Range<usize>> {
    if cursor.column <= MARGIN {
        return None;
    }
    // The search for a space to wrap at looks back only two margins' width, which keeps typing
    // quick in a line of any length.
    let mut position = text.at_column(cursor.line, cursor.column.saturating_sub(2 * MARGIN));
    let (mut end_of_word, mut blanks) = (None, None);
    for symbol in text.symbols(position) {
        if position.offset >= cursor.offset {
            break;
        }
        position = position.after(symbol);
        if matches!(symbol.glyphs(), b" " | b"\t") {
            blanks = end_of_word.map(|start| start..position.offset);
        } else {
            end_of_word = Some(position.offset);
        }
    }
    // Word wrap does not break the line at a space that has just been typed. It waits until a word
    // follows that space.
    blanks.filter(|blanks| blanks.end < cursor.offset)
}
