//! Reading one row of a score file. For speed, nothing here allocates until a fault is shown.

use super::date::DateError;
use super::fields::Fields;
use super::{Cents, CountColumn, Game, PERFECT_GAME, ParsedDate};
use crate::pc::text::{counted, excerpt};

const COLUMNS: usize = 9;
/// How many fields a date can take, as in `Thursday, November 2, 1989`.
const MOST_DATE_WORDS: usize = 4;
/// A line with this many numbers was meant as a game, whatever it starts with.
const NUMBERS_OF_A_GAME: usize = 5;

/// Why a row is not a game. It displays as words that can follow `Line 5 is unreadable:`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError<'a> {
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
#[inline]
pub fn read_row(line: &str) -> Result<(Game, ParsedDate), RowError<'_>> {
    read_fields(line).or_else(|error| only_field(line).map_or(Err(error), read_fields))
}

/// If a line has just one field, its text. A spreadsheet that holds each row in a single cell
/// quotes the row whole.
fn only_field(line: &str) -> Option<&str> {
    let mut fields = Fields::of(line);
    fields.next().filter(|_| fields.next().is_none())
}

fn read_fields(line: &str) -> Result<(Game, ParsedDate), RowError<'_>> {
    let mut fields = Fields::of(line);
    let (parsed, pins) = leading_date(&mut fields).map_err(|fault| why_no_date(line, fault))?;
    let mut counts = [""; CountColumn::ALL.len()];
    let mut columns = 1 + usize::from(!pins.is_empty());
    for count in &mut counts {
        *count = fields.next().unwrap_or("");
        columns += usize::from(!count.is_empty());
    }
    let (mut cash, cash_start) = (fields.next().unwrap_or(""), fields.latest.start);
    columns += usize::from(!cash.is_empty());
    if let Some(extra) = fields.next() {
        // The cash takes two fields when its currency stands apart, as in `$ 0.75`.
        let has_currency = [cash, extra].iter().any(|field| ["$", "EUR"].contains(field));
        cash = fields.text_from(cash_start);
        let more = fields.by_ref().count();
        columns += more + usize::from(more > 0 || !has_currency);
    }
    if fields.has_empty_column {
        return Err(RowError::EmptyColumn);
    } else if columns != COLUMNS {
        return Err(RowError::ColumnCount(columns));
    }
    let mut game = Game::of_score(parsed.date(), read_pins(pins)?);
    for (count, text) in CountColumn::ALL.into_iter().zip(counts) {
        game[count] = read_count(count, text)?;
    }
    game.cash = read_cash(cash)?;
    Ok((game, parsed))
}

/// Whether a line was meant as a game, readable or not.
pub(super) fn looks_like_a_game(line: &str) -> bool {
    let row = only_field(line).unwrap_or(line);
    let has_score = leading_date(&mut Fields::of(row)).is_ok_and(|it| whole_number(it.1).is_some());
    read_row(line).is_ok() || has_score && has_many_numbers(row)
}

pub fn read_date(text: &str) -> Result<ParsedDate, RowError<'_>> {
    ParsedDate::read(text).map_err(|fault| date_fault(text, fault))
}

fn date_fault(text: &str, fault: DateError) -> RowError<'_> {
    match fault {
        DateError::NotADate => RowError::NotADate(text),
        DateError::NoSuchDay => RowError::NoSuchDay(text),
    }
}

#[inline]
pub fn read_pins(text: &str) -> Result<u16, RowError<'_>> {
    let fault = |complaint| RowError::Value { column: "pins", text, complaint };
    match whole_number(text) {
        Some(pins) if pins <= u32::from(PERFECT_GAME) => Ok(pins as u16),
        Some(_) => Err(fault("is over 300")),
        None => Err(fault("is not a whole number")),
    }
}

/// Reads one count, or `-` for an unknown one. It is not checked against the other counts, because
/// even the manual's own games do not add up.
#[inline]
pub fn read_count(count: CountColumn, text: &str) -> Result<Option<u16>, RowError<'_>> {
    let fault = |complaint| RowError::Value { column: count.name(), text, complaint };
    match whole_number(text) {
        Some(pins) if count == CountColumn::Tenth && pins > count.most().into() => {
            Err(fault("is over 30"))
        }
        Some(value) => u16::try_from(value).map(Some).map_err(|_| fault("is over 65535")),
        None if text == "-" => Ok(None),
        None => Err(fault("is not a whole number")),
    }
}

pub fn read_cash(text: &str) -> Result<Option<Cents>, RowError<'_>> {
    let fault = |complaint| RowError::Value { column: "cash", text, complaint };
    if text == "-" { Ok(None) } else { Cents::read(text).map(Some).map_err(fault) }
}

/// Reads digits, with the `.0` or `.00` that a spreadsheet may add. A huge number is capped, so
/// that it is refused as too large and does not overflow.
#[inline]
fn whole_number(text: &str) -> Option<u32> {
    let (mut value, mut rest) = (0_u32, text.as_bytes());
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        value = (value * 10 + u32::from(digit - b'0')).min(1 << 24);
        rest = after;
    }
    let is_whole = matches!(rest, [] | [b'.' | b',', b'0'] | [b'.' | b',', b'0', b'0']);
    (is_whole && rest.len() < text.len()).then_some(value)
}

/// Reads the date that a row starts with, skips any time of day, and also returns the next field.
#[inline]
fn leading_date<'a>(fields: &mut Fields<'a>) -> Result<(ParsedDate, &'a str), DateError> {
    let parsed = match ParsedDate::read(fields.next().unwrap_or("")) {
        Ok(parsed) => parsed,
        Err(fault) => {
            let (parsed, rest) = date_in_words(fields.clone()).ok_or(fault)?;
            *fields = rest;
            parsed
        }
    };
    Ok((parsed, fields.find(|field| !is_time(field)).unwrap_or("")))
}

/// Reads the longest date that starts at the latest field and takes several, such as `Nov 2 1989`.
/// Also returns the fields after it. The year must have four digits, since two could be the pins.
fn date_in_words(mut fields: Fields) -> Option<(ParsedDate, Fields)> {
    let (start, mut longest) = (fields.latest.start, None);
    for _ in 1..MOST_DATE_WORDS {
        let Some(last) = fields.next() else { break };
        let text = fields.text_from(start);
        if let Ok(parsed) = ParsedDate::read(text)
            && text.bytes().any(|byte| byte.is_ascii_alphabetic())
            && !text.contains(':')
            && (parsed.date().year.is_none() || last.len() >= 4)
        {
            longest = Some((parsed, fields.clone()));
        }
    }
    longest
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

fn has_many_numbers(line: &str) -> bool {
    let is_figure = |field: &&str| *field == "-" || whole_number(field).is_some();
    Fields::of(line).filter(is_figure).nth(NUMBERS_OF_A_GAME - 1).is_some()
}

/// The error for a row that does not start with a date.
fn why_no_date(line: &str, fault: DateError) -> RowError<'_> {
    let is_filler = |c: char| c.is_whitespace() || ",;|\"'=-_*+─═".contains(c);
    let first = Fields::of(line).next().unwrap_or("");
    if line.chars().all(is_filler) {
        RowError::Blank
    } else if fault == DateError::NotADate && !has_many_numbers(line) {
        RowError::Words(first)
    } else {
        date_fault(first, fault)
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
