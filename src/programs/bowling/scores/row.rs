//! Reading one row of a score file. For speed, nothing here allocates until a fault is shown.

use super::date::DateFault;
use super::fields::Fields;
use super::{Cents, Count, Game, PERFECT_GAME, Written};
use crate::pc::text::{counted, excerpt};

const COLUMNS: usize = 9;
/// The longest date is like `Thursday, November 2, 1989`.
const MOST_DATE_WORDS: usize = 4;
/// A line with this many numbers was meant as a game, whatever it starts with.
const NUMBERS_OF_A_GAME: usize = 5;

/// Why a row is not a game. It displays as a phrase that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowFault<'a> {
    /// The row has nothing but separators, or is a ruled line.
    #[error("it is blank")]
    Blank,
    /// The row is prose, such as a heading. This holds its first word.
    #[error("\"{}\" is not a date, such as NOV-12", excerpt(.0))]
    Words(&'a str),
    #[error("\"{}\" is not a date, such as NOV-12", excerpt(.0))]
    NotADate(&'a str),
    #[error("the date \"{}\" is not on the calendar", excerpt(.0))]
    NoSuchDay(&'a str),
    #[error("it has {}, and a game needs {COLUMNS}", counted(*.0, "column"))]
    ColumnCount(usize),
    #[error("a column is empty; write - for a figure that is not known")]
    EmptyColumn,
    #[error("{} \"{}\" {complaint}", .column.to_lowercase(), excerpt(.text))]
    Value { column: &'static str, text: &'a str, complaint: &'static str },
}

/// The game on a line, and how its date was written.
pub fn read_row(line: &str) -> Result<(Game, Written), RowFault<'_>> {
    let fields = Fields::of(line);
    let (written, pins_at) =
        leading_date(&fields).map_err(|fault| why_no_date(&fields, line, fault))?;
    let (cash_at, last) = (pins_at + 1 + Count::ALL.len(), fields.count() - 1);
    // The cash takes two fields when its currency stands apart, as in `$ 0.75`.
    let is_currency = |at| fields.get(at) == "$" || fields.get(at) == "EUR";
    let cash_has_two_fields = last == cash_at + 1 && (is_currency(cash_at) || is_currency(last));
    if fields.has_empty_column {
        return Err(RowFault::EmptyColumn);
    } else if last != cash_at && !cash_has_two_fields {
        return Err(RowFault::ColumnCount(fields.count() + 1 - pins_at));
    }
    let pins = read_pins(fields.get(pins_at))?;
    let mut game = Game { date: written.date(), pins, counts: [None; 6], cash: None };
    for (at, count) in (pins_at + 1..).zip(Count::ALL) {
        game[count] = read_count(count, fields.get(at))?;
    }
    game.cash = read_cash(fields.span(cash_at, last))?;
    Ok((game, written))
}

/// Whether a line was meant as a game, readable or not.
pub(super) fn looks_like_a_game(line: &str) -> bool {
    let fields = Fields::of(line);
    leading_date(&fields).is_ok_and(|(_, pins_at)| {
        read_row(line).is_ok()
            || whole_number(fields.get(pins_at)).is_some() && has_many_numbers(&fields)
    })
}

pub fn read_date(text: &str) -> Result<Written, RowFault<'_>> {
    Written::read(text).map_err(|fault| date_fault(text, fault))
}

fn date_fault(text: &str, fault: DateFault) -> RowFault<'_> {
    match fault {
        DateFault::NotADate => RowFault::NotADate(text),
        DateFault::NoSuchDay => RowFault::NoSuchDay(text),
    }
}

pub fn read_pins(text: &str) -> Result<u16, RowFault<'_>> {
    let fault = |complaint| RowFault::Value { column: "pins", text, complaint };
    match whole_number(text) {
        Some(pins) if pins <= u32::from(PERFECT_GAME) => Ok(pins as u16),
        Some(_) => Err(fault("is over 300")),
        None => Err(fault("is not a whole number")),
    }
}

/// A count is not checked against the others, because those of the manual's own games do not add
/// up.
pub fn read_count(count: Count, text: &str) -> Result<Option<u16>, RowFault<'_>> {
    let fault = |complaint| RowFault::Value { column: count.name(), text, complaint };
    match whole_number(text) {
        Some(pins) if count == Count::Tenth && pins > count.most().into() => {
            Err(fault("is over 30"))
        }
        Some(value) => u16::try_from(value).map(Some).map_err(|_| fault("is over 65535")),
        None if text == "-" => Ok(None),
        None => Err(fault("is not a whole number")),
    }
}

pub fn read_cash(text: &str) -> Result<Option<Cents>, RowFault<'_>> {
    let fault = |complaint| RowFault::Value { column: "cash", text, complaint };
    if text == "-" { Ok(None) } else { Cents::read(text).map(Some).map_err(fault) }
}

/// Reads digits, with the `.0` or `.00` that a spreadsheet may add. A huge number is capped, so
/// that it is refused as too large and does not overflow.
fn whole_number(text: &str) -> Option<u32> {
    let (mut value, mut rest) = (0_u32, text.as_bytes());
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        value = (value * 10 + u32::from(digit - b'0')).min(1 << 24);
        rest = after;
    }
    let is_whole = matches!(rest, [] | [b'.' | b',', b'0'] | [b'.' | b',', b'0', b'0']);
    (is_whole && rest.len() < text.len()).then_some(value)
}

/// The date that a row starts with, and how many fields it takes, with any time of day.
fn leading_date(fields: &Fields) -> Result<(Written, usize), DateFault> {
    let (written, mut length) = match Written::read(fields.get(0)) {
        Ok(written) => (written, 1),
        Err(fault) => date_in_words(fields).ok_or(fault)?,
    };
    while is_time(fields.get(length)) {
        length += 1;
    }
    Ok((written, length))
}

/// Reads a date that takes several fields, such as `Nov 2 1989`, and says how many it took. The
/// year must have four digits, since two could be the pins.
fn date_in_words(fields: &Fields) -> Option<(Written, usize)> {
    (2..=MOST_DATE_WORDS.min(fields.count())).rev().find_map(|length| {
        let (text, last) = (fields.span(0, length - 1), fields.get(length - 1));
        let written = Written::read(text).ok()?;
        let is_clearly_a_date = text.bytes().any(|byte| byte.is_ascii_alphabetic())
            && !text.contains(':')
            && (written.date().year.is_none() || last.len() >= 4);
        is_clearly_a_date.then_some((written, length))
    })
}

/// Whether a field is like `7:30`, `19:30:00` or `PM`.
fn is_time(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0'..=b'9', b':', _, _, ..]
            | [b'0'..=b'2', b'0'..=b'9', b':', _, _, ..]
            | [b'A' | b'P' | b'a' | b'p', b'M' | b'm']
    )
}

fn has_many_numbers(fields: &Fields) -> bool {
    let is_figure = |field: &&str| *field == "-" || whole_number(field).is_some();
    fields.iter().filter(is_figure).count() >= NUMBERS_OF_A_GAME
}

/// The fault of a row that does not start with a date.
fn why_no_date<'a>(fields: &Fields<'a>, line: &str, fault: DateFault) -> RowFault<'a> {
    let is_filler = |c: char| c.is_whitespace() || ",;|\"'=-_*+─═".contains(c);
    if line.chars().all(is_filler) {
        RowFault::Blank
    } else if fault == DateFault::NotADate && !has_many_numbers(fields) {
        RowFault::Words(fields.get(0))
    } else {
        date_fault(fields.get(0), fault)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> String {
        read_row(line).map_or_else(|fault| fault.to_string(), |(game, _)| game.to_string())
    }

    #[test]
    fn a_row_is_the_same_however_it_is_laid_out() {
        let rows = [
            "  nov-2   99\t3 5 2 9 0 0 .75  ",
            "NOV-02,099,3,5,2,09,0,0,0.75,,,",
            "NOV-02, 99, 3, 5, 2, 9, 0, 0, \"0,75\"",
            ";2-Nov;99;3;5;2;9;0;0;0,75 EUR",
            "NOV-02 99 3 5 2 9 0 0 0,75",
            "NOV-02 99 3 5 2 9 0 0 $ 0.75",
            "Nov 2 99 3 5 2 9 0 0 0.75",
            "\"Nov 2\",\"99\",\" 3\",\"5\",\"2\",\"9\",\"0\",\"0\",\"$0.75\",\"\"",
            "\"NOV-02 099 3 5 2 09 0 0 0,75\",,",
            "NOV-02,99.0,3.0,5.0,2.0,9.0,0.0,0.0,0.75",
        ];
        for row in rows {
            assert_eq!(read(row), "NOV-02 099 3 5 2 09 0 0 0.75", "{row}");
        }
        for date in ["Nov 2, 1989", "2 November 1989", "1989-11-02 00:00:00", "11/2/89 7:30 PM"] {
            assert_eq!(read(&format!("{date}\t99 - - - - - - -")), "NOV-02-1989 099 - - - - - - -");
        }
    }

    #[test]
    fn a_doubtful_row_is_refused_with_its_cause() {
        let cases = [
            ("NOV-02 99 3 5 2 9 0 0,75", "it has 8 columns, and a game needs 9"),
            ("NOV-02,99,3,5,2,9,0,0,0,75", "it has 10 columns, and a game needs 9"),
            (
                "NOV-02,99,,5,2,9,0,0,1,2",
                "a column is empty; write - for a figure that is not known",
            ),
            ("NOV-02 301 3 5 2 9 0 0 1", "pins \"301\" is over 300"),
            ("NOV-02 - 3 5 2 9 0 0 1", "pins \"-\" is not a whole number"),
            ("NOV-02 99 3 5 2 31 0 0 1", "10th frame \"31\" is over 30"),
            ("NOV-02 99 3 -5 2 9 0 0 1", "spares \"-5\" is not a whole number"),
            ("NOV-02 99 3 5 2.5 9 0 0 1", "strikes \"2.5\" is not a whole number"),
            ("NOV-02 99 3 5 2 9 0 0 0.755", "cash \"0.755\" is not whole cents"),
            ("NOV-32 99 3 5 2 9 0 0 1", "the date \"NOV-32\" is not on the calendar"),
            ("11 2 99 3 5 2 9 0 0 1", "\"11\" is not a date, such as NOV-12"),
        ];
        for (row, cause) in cases {
            assert_eq!(read(row), cause);
        }
    }
}
