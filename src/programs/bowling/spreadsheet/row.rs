//! One row of a table, as cells.

use csv::StringRecord;

#[derive(Default)]
pub struct Row {
    /// The cells as they are written, blanks and all.
    pub record: StringRecord,
    /// Where it starts, from 1.
    pub line: usize,
}

impl Row {
    /// What `text` would be if quotes meant nothing.
    pub fn unquoted(text: &str, separators: &[char]) -> Self {
        Self { record: text.split(separators).collect(), line: 0 }
    }

    /// Empty past the last.
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).map_or("", bare)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().map(bare)
    }

    /// The cells that hold anything.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// How many cells there are, up to the last that holds anything.
    pub fn width(&self) -> usize {
        let last = (0..self.record.len()).rfind(|&column| !self.cell(column).is_empty());
        last.map_or(0, |column| column + 1)
    }
}

/// Without what keeps a spreadsheet from reading a cell as a formula: `'-8` or `="-8"`.
fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix("=\"").unwrap_or(cell).trim_matches(['"', '\'']).trim()
}
