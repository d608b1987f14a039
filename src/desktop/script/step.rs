//! Reading one line of a script.

use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::{Date, DateTime};

use crate::desktop::error::harmless;
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Click, Key, Stroke};

const STEPS: &str =
    "type, line, key, click, wait, pauses, expect, screen, cells, png, photo, seed or date";
/// The default height in pixels of the picture that a `photo` step saves: four for each of the 224
/// lines that IBM's colour monitor shows.
const USUAL_PHOTO_HEIGHT: usize = 896;

/// One line of a script.
#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    /// The strokes of a `type`, `line`, `key` or `click` step.
    Press(Vec<Stroke>),
    Wait(Duration),
    Pauses(bool),
    Expect(String),
    Screen,
    Cells,
    Png(PathBuf),
    /// A `photo` step, which saves a picture of the monitor: the file, and the height in pixels.
    Photo(PathBuf, usize),
    Seed(u64),
    Date(DateTime),
}

impl Step {
    /// Returns `None` for a blank line or a comment; the error says what is wrong.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        let line = line.trim_start();
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (verb, text) = line.split_once(' ').unwrap_or((line, ""));
        let word = text.trim();
        let typed = || Key::typing(text).into_iter().map(Stroke::Key);
        let not_a_number = |_| format!("{verb} needs a whole number, such as {verb} 500");
        let number = || word.parse::<u64>().map_err(not_a_number);
        Ok(Some(match (verb, word) {
            ("type" | "expect", _) if text.is_empty() => {
                return Err(format!("{verb} needs some text after it"));
            }
            ("type", _) => Self::Press(typed().collect()),
            ("line", _) => Self::Press(typed().chain([Stroke::Key(Key::ENTER)]).collect()),
            ("key", "") => return Err("key needs a name, such as F1 or Ctrl+c".into()),
            ("key", _) => Self::Press(strokes(word)?),
            ("click", _) => Self::Press(vec![Stroke::Click(click(word)?)]),
            ("wait", _) => Self::Wait(Duration::from_millis(number()?)),
            ("pauses", "on" | "off") => Self::Pauses(word == "on"),
            ("pauses", _) => return Err("pauses needs on or off".into()),
            ("expect", _) => Self::Expect(text.into()),
            ("screen", "") => Self::Screen,
            ("cells", "") => Self::Cells,
            ("screen" | "cells", _) => return Err(format!("{verb} takes nothing after it")),
            ("png" | "photo", "") => return Err(format!("{verb} needs a file name")),
            ("png", _) => Self::Png(word.into()),
            ("photo", _) => photo(word)?,
            ("seed", _) => Self::Seed(number()?),
            ("date", _) => Self::Date(parse_date(word)?),
            _ => return Err(format!("\"{}\" is not a step; use {STEPS}", excerpt(verb))),
        }))
    }
}

/// Reads `FILE [HEIGHT]`. The name may hold blanks, so only a last word with no letters is
/// the height.
fn photo(words: &str) -> Result<Step, String> {
    let is_number = |word: &str| !word.contains(char::is_alphabetic);
    match words.rsplit_once(' ').filter(|(_, last)| is_number(last)) {
        None => Ok(Step::Photo(words.into(), USUAL_PHOTO_HEIGHT)),
        Some((file, height)) => match height.parse() {
            Ok(height @ 120..=4320) => Ok(Step::Photo(file.trim_end().into(), height)),
            _ => Err("a photo's height must be a whole number from 120 to 4320".into()),
        },
    }
}

fn excerpt(text: &str) -> String {
    harmless(&text.chars().take(40).collect::<String>())
}

fn strokes(names: &str) -> Result<Vec<Stroke>, String> {
    let advice = "use a name such as F1, Enter or Ctrl+c";
    let unknown = |name| format!("\"{}\" is not a key; {advice}", excerpt(name));
    let named = |name| Stroke::named(name).map_err(|_| unknown(name));
    // A key for which the BIOS has no code is left out.
    names.split_whitespace().filter_map(|name| named(name).transpose()).collect()
}

fn click(place: &str) -> Result<Click, String> {
    match place.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(row @ 1..=ROWS), Ok(column @ 1..=COLUMNS)] => Ok(Click { row, column }),
        _ => Err(format!("click needs a row from 1 to {ROWS} and a column from 1 to {COLUMNS}")),
    }
}

/// Reads `YYYY-MM-DD` or `YYYY-MM-DDTHH:MM:SS`.
pub fn parse_date(text: &str) -> Result<DateTime, String> {
    DateTime::strptime("%Y-%m-%dT%H:%M:%S", text)
        .or_else(|_| Date::strptime("%Y-%m-%d", text).map(DateTime::from))
        .ok()
        .filter(|date| date.year() >= 1000)
        .ok_or_else(|| "give a real date as YYYY-MM-DD or YYYY-MM-DDTHH:MM:SS".into())
}
