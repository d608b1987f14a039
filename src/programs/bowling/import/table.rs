//! A CSV file as rows of cells.

use csv::{ReaderBuilder, StringRecord};

use crate::pc::cp437;

pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Default)]
pub struct Row<'a> {
    /// The cells as they are written, blanks and all.
    pub record: StringRecord,
    /// The row as the file has it, which may be several lines if a cell is in quotes.
    pub text: &'a str,
    /// The number of its first line, from 1.
    pub line: usize,
    /// How many bytes of the file come before it.
    pub offset: usize,
}

pub fn rows(content: &str, separator: char) -> impl Iterator<Item = Row<'_>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut records = builder.from_reader(content.as_bytes()).into_records();
    std::iter::from_fn(move || {
        let start = records.reader().position().clone();
        // Text in memory, with rows of any length, leaves the reader nothing to fail on.
        let mut record = records.next()?.ok()?;
        // Now that the cells are apart, a full-width sign in one may mean what it looks like.
        if !record.as_slice().is_ascii() {
            record = record.iter().map(|cell| cp437::plain(cell).text).collect();
        }
        let offset = start.byte() as usize;
        let text = content.get(offset..records.reader().position().byte() as usize)?;
        let line = start.line() as usize + text.bytes().take_while(|&it| it == b'\n').count();
        Some(Row { record, text: text.trim_matches('\n'), line, offset })
    })
}

impl Row<'_> {
    /// The row that `text` would be if quotes meant nothing.
    pub fn unquoted(text: &str) -> Self {
        Self { record: text.split(SEPARATORS).collect(), ..Self::default() }
    }

    /// A cell's text, which is empty past the end of the row. The `'` of `'-8` and the `=""` of
    /// `="-8"`, which keep a spreadsheet from seeing a formula, are taken off.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.record.get(column).unwrap_or("").trim();
        cell.strip_prefix("=\"").unwrap_or(cell).trim_matches(['"', '\'']).trim()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.record.len()).map(|column| self.cell(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The cells of `columns` as one text, such as a first name and a surname.
    pub fn joined(&self, columns: &[usize], gap: &str) -> String {
        let cells = columns.iter().map(|&column| self.cell(column));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(gap)
    }

    pub fn number(&self, column: usize) -> Option<f64> {
        self.cell(column).replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
    }

    /// How many cells there are, up to the last that holds anything.
    pub fn width(&self) -> usize {
        let last = (0..self.record.len()).rfind(|&column| !self.cell(column).is_empty());
        last.map_or(0, |column| column + 1)
    }
}
