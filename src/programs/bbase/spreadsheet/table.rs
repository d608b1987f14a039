//! A CSV file as rows of cells, whatever separates them and whatever stands above its headings.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::layout::Layout;
use crate::programs::scores::words::listed;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The headings are looked for within so many rows and bytes.
const TOP_ROWS: usize = 50;
const TOP_BYTES: usize = 64 * 1024;

pub struct Table<'a> {
    content: &'a str,
    reader: Reader<&'a [u8]>,
    record: StringRecord,
    /// Where the present row starts, from 1.
    pub line: usize,
}

impl<'a> Table<'a> {
    /// Finds the row that makes the best headings, and stops there. A fault is a sentence.
    pub fn open(content: &'a str, bowler: Option<&str>) -> Result<(Self, Layout), String> {
        let cut = (0..=TOP_BYTES.min(content.len())).rfind(|&at| content.is_char_boundary(at));
        let top = &content[..cut.unwrap_or(0)];
        let mut best: Option<(u8, usize, Layout)> = None;
        let mut widest = (0, Vec::new());
        for separator in SEPARATORS {
            let mut table = Self::new(top, separator);
            for _ in 0..TOP_ROWS {
                if !table.advance() {
                    break;
                }
                let headings: Vec<String> = table.cells().map(String::from).collect();
                let layout = Layout::of(&headings, bowler);
                let to_beat = best.as_ref().map_or(0, |(.., best)| best.used().len());
                if layout.has_scores() && layout.used().len() > to_beat {
                    best = Some((separator, table.line, layout));
                } else if table.width() > widest.1.len() {
                    widest = (table.line, headings[..table.width()].to_vec());
                }
            }
        }
        let (separator, line, layout) = best.ok_or_else(|| no_scores(widest.0, &widest.1))?;
        let mut table = Self::new(content, separator);
        while table.line < line && table.advance() {}
        Ok((table, layout))
    }

    fn new(content: &'a str, separator: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        let reader = builder.from_reader(content.as_bytes());
        Self { content, reader, record: StringRecord::new(), line: 0 }
    }

    /// Goes to the next row; false at the end.
    pub fn advance(&mut self) -> bool {
        let line = self.reader.position().line() as usize;
        let blank_lines = self.content.bytes().skip(self.done()).take_while(|&byte| byte == b'\n');
        self.line = line + blank_lines.count();
        // Text in memory, with rows of any length, leaves the reader nothing to fail on.
        self.reader.read_record(&mut self.record).unwrap_or(false)
    }

    /// How many bytes have been read.
    pub fn done(&self) -> usize {
        self.reader.position().byte() as usize
    }

    /// Empty past the last.
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).map_or("", bare)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().map(bare)
    }

    /// The cells up to the last that holds anything.
    pub fn width(&self) -> usize {
        let last = (0..self.record.len()).rfind(|&column| !self.cell(column).is_empty());
        last.map_or(0, |column| column + 1)
    }

    /// Whether a quote that never closes has drawn the rest of the file into this row.
    pub fn has_run_on(&self) -> bool {
        let start = self.record.position().map_or(0, |position| position.byte() as usize);
        self.done() == self.content.len()
            && self.cells().any(|cell| cell.contains('\n'))
            && self.content.bytes().skip(start).filter(|&byte| byte == b'"').count() % 2 == 1
    }
}

/// Without what keeps a spreadsheet from reading a cell as a formula: `'-8` or `="-8"`.
fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix("=\"").unwrap_or(cell).trim_matches(['"', '\'']).trim()
}

fn no_scores(line: usize, headings: &[String]) -> String {
    let wanted = "A column must be headed Score, Pins, Total, Frames or Rolls";
    match headings {
        [] => format!("no score column, as the file is empty. {wanted}."),
        _ => format!("no score column. {wanted}, but line {line} has: {}.", listed(headings, 12)),
    }
}
