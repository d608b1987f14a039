//! A CSV file or a workbook as sheets of text cells. The rest of the import knows no file format.

mod csv_file;
mod workbook;

use deunicode::deunicode;
use unicode_normalization::UnicodeNormalization;

use crate::pc::disk::with_default_extension;
use crate::pc::{ExplainDiskError, Pc, Result, cp437};
use crate::programs::bowling::scores::MOST_MEGABYTES;
use crate::ui::Progress;

const MOST_COLUMNS: usize = 1024;
/// The limit on the memory that all of a spreadsheet's cells may take, in bytes. Each cell counts
/// as the length of its text plus four.
const MOST_BYTES: usize = 200 << 20;
const TOO_WIDE: &str = "a row has over 1,024 columns, which is the limit";
const TOO_LARGE: &str = "it unpacks to over 200 MB, which is the limit";

/// A file that has been read. It has at least one sheet.
pub struct Spreadsheet {
    pub name: String,
    pub sheets: Vec<Sheet>,
    /// A sentence for the user on each thing that was guessed about the file's text.
    pub notices: Vec<String>,
}

/// The rows of one sheet that are not empty. All the cells share one string, for speed.
#[derive(Default)]
pub struct Sheet {
    /// The name on the sheet's tab. A CSV file has none.
    pub name: String,
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    rows: Vec<RowStart>,
}

/// Where a row's cells start in its sheet's list of cells, and the row's line number.
struct RowStart {
    first_cell: u32,
    line: u32,
    written: u32,
}

/// One row of a sheet, whose cells are borrowed from the sheet's text.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    text: &'a str,
    start: u32,
    ends: &'a [u32],
    /// The row's number as a spreadsheet or an editor shows it.
    pub line: usize,
    /// How many cells a CSV row has, counting the empty ones at its end. It is 0 in a workbook.
    pub written: usize,
}

impl Spreadsheet {
    /// Reads the file that the user named. Its content, and not its name, shows what kind it is.
    pub fn load(pc: &mut Pc, typed: &str) -> Result<Self> {
        let find = |extension| {
            let path = pc.disk.resolve_path_to_read(&with_default_extension(typed, extension));
            path.and_then(|path| pc.disk.entry(&path).map(|_| path))
        };
        let workbook =
            |fault| ["xlsx", "xls", "ods"].map(find).into_iter().flatten().next().ok_or(fault);
        let path = find("CSV").or_else(workbook).about(typed)?;
        let (name, mut notices) = (path.full_name(), Vec::new());
        let bytes = pc.load(&path, MOST_MEGABYTES).about(&name)?;
        let sheets = Progress::during(pc, &format!("Reading {name}"), |pc, progress| {
            let step = &mut |done, total| progress.step(pc, done, total);
            workbook::read(&bytes, step)
                .unwrap_or_else(|| csv_file::read(&bytes, &mut notices, step).map(|it| vec![it]))
        });
        let mut sheets = sheets.map_err(|error| error.reworded(|it| format!("{name}: {it}.")))?;
        sheets.retain(|sheet| sheet.len() > 0);
        if sheets.is_empty() {
            return Err(format!("{name}: the file is empty.").into());
        }
        Ok(Self { name, sheets, notices })
    }
}

impl Sheet {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let RowStart { first_cell, line, written } = self.rows[index];
        let end = self.rows.get(index + 1).map_or(self.ends.len(), |it| it.first_cell as usize);
        let start = self.ends[..first_cell as usize].last().copied().unwrap_or(0);
        let (text, ends) = (&self.text, &self.ends[first_cell as usize..end]);
        Row { text, start, ends, line: line as usize, written: written as usize }
    }

    fn size(&self) -> usize {
        self.text.len() + 4 * self.ends.len()
    }

    /// Adds a cell, which must come after all the others. The `'` of `'-8` and the `=""` of
    /// `="-8"`, which keep a spreadsheet from seeing a formula, are taken off.
    fn push(&mut self, line: u32, column: usize, cell: &str, written: usize) -> Result<()> {
        let shown = (!cell.is_ascii()).then(|| for_a_pc(cell));
        let cell = shown.as_deref().unwrap_or(cell).trim();
        let cell = cell.strip_prefix("=\"").unwrap_or(cell).trim_matches(['"', '\'']).trim();
        if cell.is_empty() {
            return Ok(());
        } else if column >= MOST_COLUMNS || self.size() > MOST_BYTES {
            return Err(if column >= MOST_COLUMNS { TOO_WIDE } else { TOO_LARGE }.into());
        } else if self.rows.last().is_none_or(|row| row.line != line) {
            let first_cell = self.ends.len() as u32;
            self.rows.push(RowStart { first_cell, line, written: written as u32 });
        }
        let place = self.rows.last().map_or(0, |row| row.first_cell as usize) + column;
        if place < self.ends.len() {
            return Err("its cells are out of order".into());
        }
        self.ends.resize(place, self.text.len() as u32);
        self.text.push_str(cell);
        self.ends.push(self.text.len() as u32);
        Ok(())
    }
}

/// A cell in the characters that a PC can show. Where that would lose letters, they are spelled out
/// and a checksum follows, so that `Wang 伟` and `Wang 薇`, who are both Wang Wei, stay two people.
fn for_a_pc(cell: &str) -> String {
    let plain = cp437::plain(cell);
    if plain.lost == 0 || cell.contains('年') {
        // Other scripts' signs in a date such as 2024年5月2日 only separate the numbers, so they
        // become blanks and are not spelled out.
        return if plain.lost == 0 { plain.text } else { plain.text.replace('?', " ") };
    }
    let key = String::from_iter(cell.to_lowercase().nfc().filter(|c| !c.is_whitespace()));
    format!("{} #{:04X}", deunicode(cell).trim(), crc32fast::hash(key.as_bytes()) as u16)
}

impl<'a> Row<'a> {
    /// A cell's text, without blanks around it. It is empty past the end of the row.
    pub fn cell(self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = if column == 0 { self.start } else { self.ends[column - 1] };
        &self.text[start as usize..end as usize]
    }

    /// How many cells there are, up to the last that holds anything.
    pub fn width(self) -> usize {
        self.ends.len()
    }

    /// Whether there is an empty row between this one and the `next`. A CSV cell may have several
    /// lines.
    pub fn is_apart_from(self, next: Self) -> bool {
        let breaks = || {
            self.cells().map(|cell| cell.matches('\n').count()).sum::<usize>() * self.written.min(1)
        };
        self.line + 1 < next.line && self.line + 1 + breaks() < next.line
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }
}
