//! What each command does. Line numbers count from 1, as the user sees them.

use std::ops::RangeInclusive;

use super::document::{LIMIT_MEGABYTES, byte_count};
use super::search;
use super::session::{LONGEST_LINE, Session};
use super::syntax::{self, CTRL_Z, Command, ENTRY_ERROR};
use crate::pc::text::LikelyOrigin;
use crate::pc::{Pc, Result};

/// How many lines the commands L (list) and P (page) show if they are given no range.
const PAGE: usize = 23;
/// A file of commands cannot press Ctrl+Break, so it ends an insertion with byte 3, which is
/// Ctrl+C. Read from a file, that byte comes as the character that the PC shows for it.
const CTRL_C: char = '♥';

/// Runs each of the commands on a line. They may have `;` or Ctrl-Z between them, or nothing.
pub fn run_line(session: &mut Session, pc: &mut Pc, mut rest: &str) -> Result<()> {
    loop {
        let command = syntax::take_command(&mut rest, session.current)?;
        run(session, pc, &command, &mut rest)?;
        if !syntax::take(&mut rest, ';') {
            syntax::take(&mut rest, CTRL_Z);
        }
        if session.has_ended || rest.trim().is_empty() {
            return Ok(());
        }
    }
}

/// Runs one command. Search, Replace and Transfer take their argument from the start of `rest`.
fn run(session: &mut Session, pc: &mut Pc, command: &Command, rest: &mut &str) -> Result<()> {
    let [first, last, ..] = command.numbers;
    let current = session.current;
    match command.letter {
        None => edit(session, pc, first.unwrap_or(current + 1)),
        Some('I') => insert(session, pc, first.unwrap_or(current)),
        Some('D') => delete(session, first.unwrap_or(current), last),
        Some('L') => {
            let first = first.unwrap_or(current.saturating_sub(PAGE / 2).max(1));
            let last = last.filter(|&last| last >= first).unwrap_or(first + PAGE - 1);
            list(session, pc, first..=last)
        }
        Some('P') => {
            let first = first.unwrap_or(if current == 1 { 1 } else { current + 1 });
            let last = last.unwrap_or(first + PAGE - 1).min(session.last());
            if first <= last {
                session.go_to(last);
            }
            list(session, pc, first..=last)
        }
        Some('C' | 'M') => copy_or_move(session, command),
        Some('S') => search::search(session, pc, command, rest),
        Some('R') => search::replace(session, pc, command, rest),
        Some('T') => {
            let (name, after) = rest.split_at(rest.find([';', CTRL_Z]).unwrap_or(rest.len()));
            *rest = after;
            transfer(session, pc, first.unwrap_or(current), name)
        }
        // DOS's A (append) and W (write) moved lines between the disk and memory. Here the whole
        // file is in memory.
        Some('A') => pc.print_line("End of input file"),
        Some('W') => Ok(()),
        Some('E') => session.save(pc),
        Some('Q') => quit(session, pc),
        Some(_) => Err(ENTRY_ERROR.into()),
    }
}

fn list(session: &Session, pc: &mut Pc, numbers: RangeInclusive<usize>) -> Result<()> {
    let mut numbers = numbers.take_while(|&number| number <= session.last());
    numbers.try_for_each(|number| session.show(pc, number, &session.document.text(number)))
}

/// Shows a line of the file and lets the user retype it. Enter alone leaves it as it was.
fn edit(session: &mut Session, pc: &mut Pc, number: usize) -> Result<()> {
    session.go_to(number);
    if number > session.last() {
        return Ok(());
    }
    let old = session.document.text(number).into_owned();
    session.show(pc, number, &old)?;
    if old.chars().count() > LONGEST_LINE {
        return Err(
            format!("Line too long: the limit is {LONGEST_LINE} characters. Use TED.").into()
        );
    }
    let new = session.read_text(pc, Some(&old))?;
    if new.is_empty() || new == old {
        Ok(())
    } else {
        session.rewrite(number, &syntax::unquote(&new))
    }
}

fn insert(session: &mut Session, pc: &mut Pc, before: usize) -> Result<()> {
    session.go_to(before);
    loop {
        let typed = session.read_text(pc, None)?;
        if typed.starts_with(CTRL_Z) || pc.input_is_redirected() && typed.starts_with(CTRL_C) {
            return Ok(());
        }
        let at = session.current - 1;
        session.splice(at..at, vec![session.document.line(&syntax::unquote(&typed))?])?;
        session.current += 1;
    }
}

fn delete(session: &mut Session, first: usize, last: Option<usize>) -> Result<()> {
    let last = last.unwrap_or(first);
    if last < first {
        return Err(ENTRY_ERROR.into());
    }
    if first <= session.last() {
        session.splice(first - 1..last.min(session.last()), Vec::new())?;
        session.go_to(first);
    }
    Ok(())
}

/// Carries out the commands C (copy) and M (move). Afterwards the current line is the first of the
/// lines in their new place.
fn copy_or_move(session: &mut Session, command: &Command) -> Result<()> {
    let [first, last, destination, count] = command.numbers;
    let destination = destination.ok_or("Must specify destination line number")?;
    let [first, last] = [first, last].map(|number| number.unwrap_or(session.current));
    let (from, mut to) =
        (first - 1..last.min(session.last()), (destination - 1).min(session.last()));
    if from.is_empty() || from.start < to && to < from.end {
        return Err(ENTRY_ERROR.into());
    }
    let block = session.document.lines()[from.clone()].to_vec();
    let mut count = count.unwrap_or(1);
    if command.letter == Some('M') {
        to -= if to >= from.end { from.len() } else { 0 };
        count = 1;
        session.splice(from, Vec::new())?;
    }
    let (lines, bytes) =
        (block.len().saturating_mul(count), byte_count(&block).saturating_mul(count));
    session.document.check_room(to..to, lines, bytes)?;
    session.splice(to..to, block.into_iter().cycle().take(lines).collect())?;
    session.go_to(to + 1);
    Ok(())
}

/// Carries out the command T (transfer), which inserts another file's lines.
fn transfer(session: &mut Session, pc: &mut Pc, before: usize, name: &str) -> Result<()> {
    if name.trim().is_empty() {
        return Err("File name must be specified".into());
    }
    let text =
        pc.load_text(&pc.disk.resolve_path_to_read(name)?, LIMIT_MEGABYTES, LikelyOrigin::Dos)?;
    let at = (before - 1).min(session.last());
    session.document.check_room(at..at, text.content.lines().count(), 0)?;
    let lines = text.content.lines().map(|line| session.document.line(line));
    session.splice(at..at, lines.collect::<Result<_>>()?)?;
    session.go_to(at + 1);
    text.notices.iter().try_for_each(|notice| pc.alert(&format!("{notice}\n")))
}

fn quit(session: &mut Session, pc: &mut Pc) -> Result<()> {
    loop {
        match session.ask(pc, "Abort edit (Y/N)? ")?.letter() {
            Some('Y') => break session.end(),
            Some('N') => break,
            _ => {}
        }
    }
    Ok(())
}
