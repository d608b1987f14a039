//! Reading CSV, with whichever separator it has.

use std::io::{Read, Take};

use csv::{ReaderBuilder, StringRecord};

use super::Sheet;
use crate::pc::text::{self, LikelyOrigin};
use crate::pc::{Result, cp437};
use crate::programs::bowling::import::cells::{is_figure, is_likely_score};
use crate::programs::bowling::import::heading::is_known;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// The most bytes that the CSV parser may read for one row, so that a huge row cannot use up the
/// memory.
const LONGEST_ROW: u64 = 1 << 20;

/// Reads a CSV file as a sheet. An error is a phrase, to be shown after the file's name.
pub fn read(
    bytes: &[u8],
    notices: &mut Vec<String>,
    step: &mut dyn FnMut(usize, usize) -> Result<()>,
) -> Result<Sheet> {
    let mut text = text::decode(bytes, LikelyOrigin::Desktop)?;
    if text.content.contains(cp437::marked(b'?')) {
        // A line with characters that code page 437 lacks is kept in Unicode, since those may be
        // part of a name. The last notice, which reports their loss, is then dropped.
        let whole =
            text::with_line_feeds(&text.encoding.decode(&bytes[text.encoding.mark().len()..]));
        let pairs = text.content.split_inclusive('\n').zip(whole.split_inclusive('\n'));
        let best = pairs
            .map(|(line, whole)| if line.contains(cp437::marked(b'?')) { whole } else { line });
        text.content = best.collect();
        text.notices.pop();
    }
    *notices = text.notices;
    let (content, mut sheet) = (&text.content, Sheet::default());
    let separator = SEPARATORS.into_iter().rev().max_by_key(|&it| fit(content, it)).unwrap_or(',');
    let (mut reader, mut record) = (reader(content, separator), StringRecord::new());
    loop {
        let start = reader.position().clone();
        reader.get_mut().set_limit(LONGEST_ROW);
        let outcome = reader.read_record(&mut record);
        let raw =
            content.get(start.byte() as usize..reader.position().byte() as usize).unwrap_or("");
        let line = start.line() as usize + raw.bytes().take_while(|&it| it == b'\n').count();
        if reader.get_ref().limit() == 0 {
            return Err(
                format!("line {line} is over 1 MB long, or has a quote that never closes").into()
            );
        } else if !outcome.map_err(|fault| fault.to_string())? {
            return Ok(sheet);
        } else if record.as_slice().contains('\n') {
            check_quotes(&record, raw, line, separator)?;
        }
        step(start.byte() as usize, content.len())?;
        for (column, cell) in record.iter().enumerate() {
            sheet.push(line as u32, column, cell, record.len())?;
        }
    }
}

fn reader(content: &str, separator: char) -> csv::Reader<Take<&[u8]>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    builder.from_reader(content.as_bytes().take(64 * 1024))
}

/// How well a separator suits the top of the file: the most headings that it shows on one row, and
/// then how many cells it shows to be figures.
fn fit(content: &str, separator: char) -> (usize, usize) {
    let rows = Vec::from_iter(reader(content, separator).into_records().flatten().take(60));
    let is_whole = |cell: &&str| !cell.contains([';', '\t', '|']);
    let count = |row: &StringRecord, test: fn(&str) -> bool| {
        row.iter().map(str::trim).filter(is_whole).filter(|cell| test(cell)).count()
    };
    let headings = rows.iter().map(|row| count(row, is_known)).max().unwrap_or(0);
    (headings, rows.iter().map(|row| count(row, is_figure)).sum())
}

/// Detects an unclosed quote. A quoted cell may span several lines, but an unclosed quote would
/// merge the following rows into it.
fn check_quotes(record: &StringRecord, raw: &str, line: usize, separator: char) -> Result<()> {
    let has_score =
        |text: &str| text.contains(separator) && text.split(separator).any(is_likely_score);
    if raw.matches('"').count() % 2 == 1 {
        Err(format!("line {line} has a quote that never closes").into())
    } else if record.iter().any(|cell| cell.contains('\n') && cell.lines().any(has_score)) {
        let last = line + record.as_slice().matches('\n').count();
        Err(format!("line {line} has a quote that runs on over games, to line {last}").into())
    } else {
        Ok(())
    }
}
