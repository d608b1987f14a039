//! Reading `.xlsx`, `.xls` and `.ods` files with calamine. A small workbook can stand for billions
//! of cells, so each is measured before calamine is given it.

use std::fmt::{Display, Write};
use std::io::{BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{MOST_BYTES, Sheet, TOO_LARGE};
use crate::pc::{Error, Result};

/// The most cells that an `.xls` or `.ods` sheet may span. The calamine library holds every cell
/// from the first to the last in memory, empty or not.
const MOST_CELLS: usize = 5_000_000;
const TOO_MANY_CELLS: &str = "its sheets span over 5,000,000 cells, which is the limit";
const LONGEST_CELL: u64 = 1 << 20;

type File<'a> = Cursor<&'a [u8]>;
type ProgressCallback<'a> = &'a mut dyn FnMut(usize, usize) -> Result<()>;

/// Reads a workbook's visible sheets, or gives `None` if the bytes are not a workbook. An error is
/// a phrase for use in a message.
pub fn read(bytes: &[u8], step: ProgressCallback) -> Option<Result<Vec<Sheet>>> {
    let file = Cursor::new(bytes);
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS;
        return Some(Xls::new_with_options(file, options).map_err(unreadable).and_then(read_whole));
    }
    bytes.starts_with(b"PK\x03\x04").then(|| {
        let mut archive = ZipArchive::new(file.clone()).map_err(unreadable)?;
        check_unpacked_size(&mut archive)?;
        match archive.by_name("content.xml") {
            Ok(content) => check_repeats(content)?,
            Err(_) => return read_xlsx(Xlsx::new(file).map_err(unreadable)?, step),
        }
        read_whole(Ods::new(file).map_err(unreadable)?)
    })
}

fn unreadable(cause: impl Display) -> Error {
    let advice = "Save it again as .xlsx or CSV, without a password";
    format!("it cannot be read as a workbook ({:.80}). {advice}", cause.to_string()).into()
}

fn visible_sheets<'a>(book: &impl Reader<File<'a>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet);
    sheets.filter(|it| it.visible == SheetVisible::Visible).map(|it| it.name.clone()).collect()
}

/// Reads a cell at a time, so that empty rows and columns cost nothing.
fn read_xlsx(mut book: Xlsx<File>, step: ProgressCallback) -> Result<Vec<Sheet>> {
    let (mut sheets, mut text) = (Vec::new(), String::new());
    for name in visible_sheets(&book) {
        let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        let (mut sheet, rows) = (named(&name), cells.dimensions().end.0 as usize);
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
            let (row, column) = cell.pos;
            step(row as usize, rows)?;
            let value = match cell.value.into() {
                // Some programs save a formula without its result. Such a cell is given error text,
                // so that it is not mistaken for a blank.
                Data::Empty if cell.formula.is_some() => "#UNCALCULATED",
                value => write_cell(&mut text, &value),
            };
            sheet.push(row.saturating_add(1), column as usize, value, 0)?;
        }
        add(&mut sheets, sheet)?;
    }
    Ok(sheets)
}

fn read_whole<'a, Book: Reader<File<'a>, Error: Display>>(mut book: Book) -> Result<Vec<Sheet>> {
    let (mut sheets, mut text) = (Vec::new(), String::new());
    for name in visible_sheets(&book) {
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (mut sheet, (top, left)) = (named(&name), range.start().unwrap_or_default());
        for (row, column, value) in range.used_cells() {
            let line = top.saturating_add(row as u32 + 1);
            sheet.push(line, left as usize + column, write_cell(&mut text, value), 0)?;
        }
        add(&mut sheets, sheet)?;
    }
    Ok(sheets)
}

fn named(name: &str) -> Sheet {
    Sheet { name: super::for_a_pc(name), ..Sheet::default() }
}

fn add(sheets: &mut Vec<Sheet>, sheet: Sheet) -> Result<()> {
    sheets.push(sheet);
    if sheets.iter().map(Sheet::size).sum::<usize>() > MOST_BYTES {
        Err(TOO_LARGE.into())
    } else {
        Ok(())
    }
}

/// Puts a cell's value in `text`. A date gets its year first, so that it can be read only one way.
fn write_cell<'a>(text: &'a mut String, value: &Data) -> &'a str {
    text.clear();
    let written = match value {
        Data::Float(number) if number.fract() == 0.0 => write!(text, "{}", *number as i64),
        // Numbers are rounded to six decimals, because a formula's result may be off in its last
        // digits, as in 162.99999999999997.
        Data::Float(number) => write!(text, "{}", (number * 1e6).round() / 1e6),
        Data::DateTime(moment) if moment.is_duration() => write!(text, "{} days", moment.as_f64()),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => write!(text, "{hour}:{minute:02}"),
            (year, month, day, 0, 0, ..) => write!(text, "{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                write!(text, "{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        other => write!(text, "{other}"),
    };
    written.map_or("", |()| text)
}

/// Refuses a zipped workbook that would unpack to too much. The sizes that the archive states are
/// checked first, and then that they are true.
fn check_unpacked_size(archive: &mut ZipArchive<File>) -> Result<()> {
    let (mut total, mut piece) = (0_u64, Vec::new());
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?;
        let mut left = part.size();
        total = total.saturating_add(left);
        if total > MOST_BYTES as u64 {
            return Err(TOO_LARGE.into());
        }
        let is_xml = part.name_raw().ends_with(b".xml");
        while part.by_ref().take(LONGEST_CELL).read_to_end(&mut piece).map_err(unreadable)? > 0 {
            left = left.checked_sub(piece.len() as u64).ok_or(TOO_LARGE)?;
            if is_xml && left > 0 && memchr::memchr(b'<', &piece).is_none() {
                return Err("a cell is over 1 MB long, which is the limit".into());
            }
            piece.clear();
        }
    }
    Ok(())
}

/// An `.ods` file may say that a cell or a row is repeated a million times. This adds up the cells
/// and the text that the repeats stand for. Empty cells at the end of a row or a sheet are free.
fn check_repeats(content: impl Read) -> Result<()> {
    let (mut xml, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    let count = |tag: &BytesStart, name| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|it| it.value.parse::<u64>().ok()).unwrap_or(1).max(1) as f64
    };
    let [mut row, mut column, mut height, mut width, mut rows, mut columns] = [0.0_f64; 6];
    let (mut earlier_cells, mut bytes) = (0.0, 0.0);
    loop {
        buffer.clear();
        let length = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    earlier_cells += height * width;
                    [row, height, width] = [0.0; 3];
                    continue;
                }
                "table:table-row" => {
                    rows = count(&tag, "table:number-rows-repeated");
                    (row, column) = (row + rows, 0.0);
                    continue;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = count(&tag, "table:number-columns-repeated");
                    column += columns;
                    if !["office:", "table:formula", "calcext:"].iter().any(|it| tag.contains(it)) {
                        continue;
                    }
                    (height, width) = (row, width.max(column));
                    tag.len() as f64
                }
                "text:s" => count(&tag, "text:c"),
                _ => continue,
            },
            Event::Text(text) if column <= width && row <= height => text.len() as f64,
            _ => continue,
        };
        bytes += length * rows * columns;
        if earlier_cells + height * width > MOST_CELLS as f64 || bytes > MOST_BYTES as f64 {
            return Err(if bytes > MOST_BYTES as f64 { TOO_LARGE } else { TOO_MANY_CELLS }.into());
        }
    }
}
