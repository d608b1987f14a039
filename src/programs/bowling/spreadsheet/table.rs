//! A CSV file, a row at a time.

use csv::{Reader, ReaderBuilder};

use super::row::Row;
use crate::pc::cp437;

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub struct Table<'a> {
    content: &'a str,
    reader: Reader<&'a [u8]>,
    pub separator: char,
    pub row: Row,
}

impl<'a> Table<'a> {
    /// Stands before the first row.
    pub fn new(content: &'a str, separator: char) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator as u8).has_headers(false).flexible(true);
        let reader = builder.from_reader(content.as_bytes());
        Self { content, reader, separator, row: Row::default() }
    }

    /// Goes to the next row; false at the end.
    pub fn advance(&mut self) -> bool {
        let line = self.reader.position().line() as usize;
        let blank_lines = self.content.bytes().skip(self.done()).take_while(|&byte| byte == b'\n');
        self.row.line = line + blank_lines.count();
        // Text in memory, with rows of any length, leaves the reader nothing to fail on.
        let record = &mut self.row.record;
        let is_row = self.reader.read_record(record).unwrap_or(false);
        // Now that the cells are apart, a full-width sign in one may mean what it looks like.
        if !record.as_slice().is_ascii() {
            let position = record.position().cloned();
            *record = record.iter().map(|cell| cp437::plain(cell).text).collect();
            record.set_position(position);
        }
        is_row
    }

    /// How many bytes have been read.
    pub fn done(&self) -> usize {
        self.reader.position().byte() as usize
    }

    /// The present row as the file has it, on however many lines.
    pub fn text(&self) -> &'a str {
        let start = self.row.record.position().map_or(0, |position| position.byte() as usize);
        self.content.get(start..self.done()).unwrap_or("").trim_matches('\n')
    }
}
