//! The day on which a game was bowled, and the ways in which people write it.

use std::fmt;

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE",
    "JULY", "AUGUST", "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER",
];
const WEEKDAYS: [&str; 7] =
    ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"];
/// Letters that add nothing to a date, as in `2nd of May` and `1989-11-02T19:30`.
const FILLERS: [&str; 6] = ["ST", "ND", "RD", "TH", "OF", "T"];
/// A year of two digits lies between this year and 99 years later: 60 is 1960, and 59 is 2059.
const FIRST_SHORT_YEAR: u32 = 1960;
const A_LEAP_YEAR: i16 = 1988;

/// The day on which a game was bowled. The year is optional, because the manual's dates have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    pub year: Option<i16>,
    month: u8,
    day: u8,
}

/// A date that was read from text, with what its spelling shows about whether the writer puts the
/// month or the day first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParsedDate {
    /// A date such as `NOV-02` or `1989-11-02`, which says nothing about the order of other dates.
    Unambiguous(Date),
    /// A date such as `12/25`, which can only have the month first.
    MonthFirst(Date),
    /// A date such as `25/12`, which can only have the day first.
    DayFirst(Date),
    /// A date such as `11/2`, which could be either. `date` has the month first, and `dotted` is
    /// true for `11.2`.
    EitherWay { date: Date, dotted: bool },
}

/// Why some text could not be read as a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    NotADate,
    NoSuchDay,
}

/// A number or a month's name in a written date.
#[derive(Clone, Copy)]
enum DateToken {
    /// A number of one or two digits in a written date, which may be a day, a month or a short
    /// year.
    Short(u32),
    Year(u32),
    /// A whole date written as eight digits, as in `19891102`.
    Packed(u32),
    Month(u32),
}

impl Date {
    pub fn new(year: Option<i16>, month: u32, day: u32) -> Option<Self> {
        let is_valid = (1..=12).contains(&month) && (1..=31).contains(&day);
        is_valid.then_some(Self { year, month: month as u8, day: day as u8 })
    }

    pub fn month(self) -> u8 {
        self.month
    }

    pub fn day(self) -> u8 {
        self.day
    }

    /// The month's first three letters, such as `NOV`.
    pub fn month_name(self) -> &'static str {
        &MONTHS[usize::from(self.month) - 1][..3]
    }

    pub fn with_year(self, year: Option<i16>) -> Self {
        Self { year, ..self }
    }

    pub fn without_year(self) -> Self {
        self.with_year(None)
    }

    /// Whether two dates are equal, if a missing year matches any.
    pub fn is_same_day(self, other: Self) -> bool {
        self.with_year(self.year.or(other.year)) == other.with_year(other.year.or(self.year))
    }

    /// Whether the month has such a day. `FEB-30` is a `Date`, but it is not on the calendar.
    pub fn is_on_the_calendar(self) -> bool {
        let year = self.year.unwrap_or(A_LEAP_YEAR);
        self.day <= 28 || jiff::civil::Date::new(year, self.month as i8, self.day as i8).is_ok()
    }

    /// The date with its day and month exchanged, or unchanged if the day is over 12.
    pub fn swapped(self) -> Self {
        Self::new(self.year, self.day.into(), self.month.into()).unwrap_or(self)
    }
}

impl From<jiff::civil::DateTime> for Date {
    fn from(now: jiff::civil::DateTime) -> Self {
        Self { year: Some(now.year()), month: now.month() as u8, day: now.day() as u8 }
    }
}

/// Writes a date as `NOV-02`, or as `NOV-02-1989` if it has a year.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let year = self.year.map_or_else(String::new, |year| format!("-{year:04}"));
        f.pad(&format!("{}-{:02}{year}", self.month_name(), self.day))
    }
}

impl ParsedDate {
    /// Reads a date. A weekday before it and a time after it are ignored.
    #[inline]
    pub fn read(text: &str) -> Result<Self, DateError> {
        use DateToken::{Month, Packed, Short, Year};
        let (parts, count) = parts(text.as_bytes()).ok_or(DateError::NotADate)?;
        let plainly = |year, month, day| Date::new(year, month, day).map(Self::Unambiguous);
        let long = |year: u32| Some(year as i16);
        let short =
            |year: u32| long(year + if year < FIRST_SHORT_YEAR % 100 { 2000 } else { 1900 });
        let parsed = match parts[..count] {
            [Month(m), Short(d)] | [Short(d), Month(m)] => plainly(None, m, d),
            [Month(m), Short(d), Year(y)]
            | [Short(d), Month(m), Year(y)]
            | [Year(y), Month(m) | Short(m), Short(d)] => plainly(long(y), m, d),
            [Short(y @ 60..), Month(m) | Short(m), Short(d)]
            | [Month(m), Short(d), Short(y)]
            | [Short(d), Month(m), Short(y)] => plainly(short(y), m, d),
            [Packed(n)] => plainly(long(n / 10_000), n / 100 % 100, n % 100),
            [Short(a), Short(b)] => Self::of_numbers(text, None, a, b),
            [Short(a), Short(b), Short(y)] => Self::of_numbers(text, short(y), a, b),
            [Short(a), Short(b), Year(y)] => Self::of_numbers(text, long(y), a, b),
            _ => return Err(DateError::NotADate),
        };
        parsed.ok_or(DateError::NoSuchDay)
    }

    /// Returns the date that was read. One such as 3/4, which could be read either way, is given
    /// with the month first.
    pub fn date(self) -> Date {
        match self {
            Self::Unambiguous(date)
            | Self::MonthFirst(date)
            | Self::DayFirst(date)
            | Self::EitherWay { date, .. } => date,
        }
    }

    fn of_numbers(text: &str, year: Option<i16>, first: u32, second: u32) -> Option<Self> {
        match (Date::new(year, first, second), Date::new(year, second, first)) {
            (Some(date), Some(_)) => Some(Self::EitherWay { date, dotted: text.contains('.') }),
            (Some(date), None) => Some(Self::MonthFirst(date)),
            (None, day_first) => day_first.map(Self::DayFirst),
        }
    }
}

/// Reads a year, a month or both, with no day: `1989`, `NOV`, `NOV-1989`, `NOV-89` or `1989-11`.
pub fn read_month_or_year(text: &str) -> Option<(Option<i16>, Option<u32>)> {
    use DateToken::{Month, Short, Year};
    let (parts, count) = parts(text.as_bytes())?;
    match parts[..count] {
        [Year(y)] => Some((Some(y as i16), None)),
        [Month(m)] => Some((None, Some(m))),
        [Month(m) | Short(m), Year(y)] | [Year(y), Month(m) | Short(m)] => {
            Some((Some(y as i16), Some(m)))
        }
        [Month(m), Short(y @ 60..)] => Some((Some(1900 + y as i16), Some(m))),
        _ => None,
    }
}

/// Cuts a date into its parts, and says how many there are. Returns `None` for more than three, or
/// for anything that does not belong in a date.
#[inline]
fn parts(mut rest: &[u8]) -> Option<([DateToken; 3], usize)> {
    let (mut parts, mut count) = ([DateToken::Short(0); 3], 0);
    while let [first, after @ ..] = rest {
        let part = if b"-/., ".contains(first) {
            rest = after;
            continue;
        } else if first.is_ascii_digit() {
            let digits = take_while(&mut rest, u8::is_ascii_digit);
            if rest.starts_with(b":") {
                // These digits are the hour of a time that follows the date, so reading the date
                // stops here.
                break;
            }
            number(digits)?
        } else {
            let word = take_while(&mut rest, u8::is_ascii_alphabetic);
            let is_word = |filler: &&str| filler.as_bytes().eq_ignore_ascii_case(word);
            match find_abbreviated(&MONTHS, word) {
                Some(index) => DateToken::Month(index as u32 + 1),
                None if find_abbreviated(&WEEKDAYS, word).is_some() => continue,
                None if FILLERS.iter().any(is_word) => continue,
                None => return None,
            }
        };
        *parts.get_mut(count)? = part;
        count += 1;
    }
    Some((parts, count))
}

/// Removes the bytes that pass `test` from the start of `rest`, and returns them.
fn take_while<'a>(rest: &mut &'a [u8], test: impl Fn(&u8) -> bool) -> &'a [u8] {
    let length = rest.iter().take_while(|byte| test(byte)).count();
    rest.split_off(..length).unwrap_or_default()
}

fn number(digits: &[u8]) -> Option<DateToken> {
    let value = || digits.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
    match digits.len() {
        1 | 2 => Some(DateToken::Short(value())),
        4 => Some(DateToken::Year(value())),
        8 => Some(DateToken::Packed(value())),
        _ => None,
    }
}

/// The index of the name that starts with `word`, which must have at least three letters.
#[inline]
fn find_abbreviated(names: &[&str], word: &[u8]) -> Option<usize> {
    // The first three letters tell the names apart, so only one name is compared in full.
    let (start, rest) = word.split_first_chunk::<3>()?;
    let start = start.map(|letter| letter.to_ascii_uppercase());
    let index = names.iter().position(|name| name.as_bytes().starts_with(&start))?;
    names[index].as_bytes().get(3..word.len())?.eq_ignore_ascii_case(rest).then_some(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, DateError> {
        ParsedDate::read(text).map(|parsed| parsed.date().to_string())
    }

    #[test]
    fn dates_are_read_as_people_write_them() {
        for text in
            ["NOV-02", "nov-2", "2-NOV", "November-02", "Nov 2nd", "2. Nov.", "11/2", "Nov2"]
        {
            assert_eq!(read(text).as_deref(), Ok("NOV-02"), "{text}");
        }
        let with_years = "1989-11-02|NOV-02-1989|02-Nov-89|11/2/89|19891102|1989/11/2|89-11-02|\
            Thursday, November 2, 1989|1989-11-02T19:30:00Z|11/2/1989 7:30 PM";
        for text in with_years.split('|') {
            assert_eq!(read(text).as_deref(), Ok("NOV-02-1989"), "{text}");
        }
        assert_eq!(read("25.12.24").as_deref(), Ok("DEC-25-2024"));
    }

    #[test]
    fn a_wrong_day_is_told_from_what_is_no_date_at_all() {
        for text in ["NOV-32", "NOV-0", "13/13/1989", "1989-13-01"] {
            assert_eq!(read(text), Err(DateError::NoSuchDay), "{text}");
        }
        for text in ["", "NOX-12", "NO-12", "NOV", "158", "32814", "November 1989", "1-2-3-4"] {
            assert_eq!(read(text), Err(DateError::NotADate), "{text}");
        }
    }
}
