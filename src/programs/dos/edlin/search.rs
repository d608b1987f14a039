//! EDLIN's commands S (search) and R (replace).
//! Unless given a range, both look from the line after the current one to the end.

use std::ops::RangeInclusive;

use super::session::{LONGEST_LINE, Session};
use super::syntax::{self, Command, END, ENTRY_ERROR};
use crate::pc::{Key, Pc, Result};

const NOT_FOUND: &str = "Not found";

/// Carries out the command S (search): the first line with the search text becomes the current
/// line.
pub fn search(
    session: &mut Session,
    pc: &mut Pc,
    command: &Command,
    rest: &mut &str,
) -> Result<()> {
    let (text, _) = syntax::take_text(rest);
    for number in start_search(session, command, text)? {
        let line = session.document.text(number);
        if line.contains(&session.search_text) {
            session.show(pc, number, &line)?;
            if is_accepted(session, pc, command)? {
                session.go_to(number);
                return Ok(());
            }
        }
    }
    pc.print_line(NOT_FOUND)
}

/// Carries out the command R (replace), and prints the changed line after each replacement.
pub fn replace(
    session: &mut Session,
    pc: &mut Pc,
    command: &Command,
    rest: &mut &str,
) -> Result<()> {
    let (text, has_replacement) = syntax::take_text(rest);
    if has_replacement {
        session.replacement = syntax::take_text(rest).0;
    }
    let numbers = start_search(session, command, text)?;
    let (old, new) = (session.search_text.clone(), session.replacement.clone());
    let mut has_matched = false;
    for number in numbers {
        let mut line = session.document.text(number).into_owned();
        let mut searched = 0;
        while let Some(at) = line[searched..].find(&old).map(|at| searched + at) {
            has_matched = true;
            let changed = [&line[..at], &new, &line[at + old.len()..]].concat();
            if changed.chars().count() > LONGEST_LINE {
                return Err(format!("Line too long: the limit is {LONGEST_LINE} characters").into());
            }
            session.show(pc, number, &changed)?;
            if is_accepted(session, pc, command)? {
                session.rewrite(number, &changed)?;
                session.go_to(number);
                (line, searched) = (changed, at + new.len());
            } else {
                searched = at + old.len();
            }
        }
    }
    if has_matched { Ok(()) } else { pc.print_line(NOT_FOUND) }
}

/// Stores `text` as the search text, or keeps the previous one if `text` is empty. Returns the
/// numbers of the lines to search.
fn start_search(
    session: &mut Session,
    command: &Command,
    text: String,
) -> Result<RangeInclusive<usize>> {
    if !text.is_empty() {
        session.search_text = text;
    }
    let first = command.numbers[0].unwrap_or(session.current + 1);
    let last = command.numbers[1].unwrap_or(END);
    if last < first {
        return Err(ENTRY_ERROR.into());
    }
    // An empty text would match every line, so the range of lines is made empty.
    Ok(first..=if session.search_text.is_empty() { 0 } else { last.min(session.last()) })
}

/// If the command began with `?`, asks whether to use the match that has just been shown.
/// Y or Enter accepts it.
fn is_accepted(session: &mut Session, pc: &mut Pc, command: &Command) -> Result<bool> {
    if !command.asks {
        return Ok(true);
    }
    let key = session.ask(pc, "O.K.? ")?;
    Ok(key == Key::ENTER || key.letter() == Some('Y'))
}
