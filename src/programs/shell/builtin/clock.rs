//! DATE and TIME.

use jiff::civil::{Date, Time};

use crate::pc::{Pc, Result};
use crate::ui;

/// Such as `Tue  1-01-1980`.
pub fn date_text(date: Date) -> String {
    format!("{} {:2}-{:02}-{}", date.strftime("%a"), date.month(), date.day(), date.year())
}

/// Such as ` 9:05:03.27`.
pub fn time_text(time: Time) -> String {
    let hundredths = time.millisecond() / 10;
    format!("{:2}:{:02}:{:02}.{hundredths:02}", time.hour(), time.minute(), time.second())
}

pub fn date(pc: &mut Pc, tail: &str) -> Result<()> {
    let present = date_text(pc.clock.now().date());
    if let Some(date) = ask(pc, tail, "date", &present, " (mm-dd-yy)", parse_date)? {
        pc.clock.set(date.to_datetime(pc.clock.now().time()));
    }
    Ok(())
}

pub fn time(pc: &mut Pc, tail: &str) -> Result<()> {
    let present = time_text(pc.clock.now().time());
    if let Some(time) = ask(pc, tail, "time", &present, "", parse_time)? {
        pc.clock.set(pc.clock.now().date().to_datetime(time));
    }
    Ok(())
}

/// The new value, from `tail` or else from the user; `None` keeps the present one.
fn ask<T>(
    pc: &mut Pc,
    tail: &str,
    what: &str,
    present: &str,
    form: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>> {
    let question = format!("Enter new {what}{form}: ");
    let mut answer = tail.to_string();
    if answer.trim().is_empty() {
        pc.print_line(&format!("Current {what} is {present}"))?;
        answer = ui::ask(pc, &question)?.unwrap_or_default();
    }
    while !answer.trim().is_empty() {
        if let Some(value) = parse(answer.trim()) {
            return Ok(Some(value));
        }
        pc.alert(&format!("\nInvalid {what}\n"))?;
        answer = ui::ask(pc, &question)?.unwrap_or_default();
    }
    Ok(None)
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
