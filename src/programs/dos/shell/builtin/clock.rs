//! DATE and TIME.

use jiff::civil::{Date, Time};

use crate::pc::{Pc, Result};
use crate::ui;

/// Formats a date as in `Tue  1-01-1980`.
pub fn date_text(date: Date) -> String {
    format!("{} {:2}-{:02}-{}", date.strftime("%a"), date.month(), date.day(), date.year())
}

/// Formats a time as in ` 9:05:03.27`.
pub fn time_text(time: Time) -> String {
    let hundredths = time.millisecond() / 10;
    format!("{:2}:{:02}:{:02}.{hundredths:02}", time.hour(), time.minute(), time.second())
}

pub fn date(pc: &mut Pc, tail: &str) -> Result<()> {
    if tail.trim().is_empty() {
        pc.print_line(&format!("Current date is {}", date_text(pc.clock.now().date())))?;
    }
    if let Some(date) = ask(pc, tail, "date", " (mm-dd-yy)", parse_date)? {
        pc.clock.set(date.to_datetime(pc.clock.now().time()));
    }
    Ok(())
}

pub fn time(pc: &mut Pc, tail: &str) -> Result<()> {
    if tail.trim().is_empty() {
        pc.print_line(&format!("Current time is {}", time_text(pc.clock.now().time())))?;
    }
    if let Some(time) = ask(pc, tail, "time", "", parse_time)? {
        pc.clock.set(pc.clock.now().date().to_datetime(time));
    }
    Ok(())
}

/// Reads a typed date or time, and gives `None` if it is not valid.
type Parser<T> = fn(&str) -> Option<T>;

/// Takes the new date or time from `tail`, or else asks for it. `None` keeps the present one.
fn ask<T>(pc: &mut Pc, tail: &str, what: &str, form: &str, parse: Parser<T>) -> Result<Option<T>> {
    let mut given = Some(tail.to_string()).filter(|tail| !tail.trim().is_empty());
    loop {
        let answer = match given.take() {
            Some(given) => given,
            None => ui::ask(pc, &format!("Enter new {what}{form}: "))?.unwrap_or_default(),
        };
        match parse(answer.trim()) {
            None if !answer.trim().is_empty() => pc.alert(&format!("\nInvalid {what}\n"))?,
            value => return Ok(value),
        }
    }
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<i16>> {
    let is_digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.split(separators).map(|part| Some(part).filter(is_digits)?.parse().ok()).collect()
}

fn parse_date(text: &str) -> Option<Date> {
    let [month, day, year] = numbers(text, &['-', '/', '.'])?.try_into().ok()?;
    let year = match year {
        80..=99 => 1900 + year,
        1980..=2099 => year,
        _ => return None,
    };
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

fn parse_time(text: &str) -> Option<Time> {
    let mut parts = numbers(text, &[':', '.'])?;
    parts.resize(parts.len().max(4), 0);
    let [hour, minute, second, hundredths] = parts.try_into().ok()?;
    let nanoseconds = i32::from(hundredths).checked_mul(10_000_000)?;
    Time::new(hour.try_into().ok()?, minute.try_into().ok()?, second.try_into().ok()?, nanoseconds)
        .ok()
}
