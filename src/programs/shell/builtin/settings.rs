//! ECHO, SET, PATH, PROMPT, BREAK, VERIFY, VER, REBOOT and EXIT.

use super::arguments::{exactly, optional};
use crate::pc::{Error, ErrorLevel, Pc, Result, cp437};
use crate::programs::shell::syntax::skip_delimiters;
use crate::programs::shell::trouble::{BAD_PARAMETER, BAD_SYNTAX};
use crate::programs::shell::{Flow, Shell};

pub const VERSION: &str = "MS-DOS Version 3.30";
/// The most that DOS could be given.
const ENVIRONMENT_BYTES: usize = 32 * 1024;

pub fn echo(shell: &mut Shell, pc: &mut Pc, tail: &str) -> Result<Flow> {
    if !switch(pc, "ECHO", &mut shell.echo, tail)? {
        // The first character only ends the command's name, so `ECHO.` is a blank line.
        let message = tail.strip_prefix(|c| c != '"').unwrap_or(tail);
        pc.write(&cp437::encode(&format!("{message}\r\n")))?;
    }
    Ok(Flow::Next)
}

pub fn break_checking(shell: &mut Shell, pc: &mut Pc, tail: &str) -> Result<Flow> {
    strict_switch(pc, "BREAK", &mut shell.break_on, tail)
}

pub fn verify(shell: &mut Shell, pc: &mut Pc, tail: &str) -> Result<Flow> {
    strict_switch(pc, "VERIFY", &mut shell.verify_on, tail)
}

fn strict_switch(pc: &mut Pc, name: &str, on: &mut bool, tail: &str) -> Result<Flow> {
    let understood = switch(pc, name, on, skip_delimiters(tail))?;
    understood.then_some(Flow::Next).ok_or("Must specify ON or OFF".into())
}

/// Shows or sets a switch; false if `tail` asks for neither.
fn switch(pc: &mut Pc, name: &str, on: &mut bool, tail: &str) -> Result<bool> {
    match tail.trim().to_ascii_uppercase().as_str() {
        "" => pc.print_line(&format!("{name} is {}", if *on { "on" } else { "off" }))?,
        "ON" => *on = true,
        "OFF" => *on = false,
        _ => return Ok(false),
    }
    Ok(true)
}

pub fn set(pc: &mut Pc, tail: &str) -> Result<()> {
    if tail.trim().is_empty() {
        let lines = pc.environment.iter().map(|(name, value)| format!("{name}={value}\n"));
        return Ok(pc.print(&lines.collect::<String>())?);
    }
    let pair = tail.trim_start().split_once('=').filter(|(name, _)| !name.is_empty());
    let (name, value) = pair.ok_or(BAD_SYNTAX)?;
    store(pc, name, value)
}

pub fn path(pc: &mut Pc, tail: &str) -> Result<()> {
    if tail.trim().is_empty() {
        let path = pc.environment.get("PATH").map(|path| format!("PATH={path}"));
        return Ok(pc.print_line(path.as_deref().unwrap_or("No Path"))?);
    }
    store(pc, "PATH", &skip_delimiters(tail).trim_end().to_ascii_uppercase())
}

pub fn prompt(pc: &mut Pc, tail: &str) -> Result<()> {
    store(pc, "PROMPT", skip_delimiters(tail))
}

fn store(pc: &mut Pc, name: &str, value: &str) -> Result<()> {
    let others = pc.environment.iter().filter(|(known, _)| !known.eq_ignore_ascii_case(name));
    let size: usize =
        others.chain([(name, value)]).map(|(name, value)| name.len() + value.len() + 2).sum();
    if !value.is_empty() && size > ENVIRONMENT_BYTES {
        return Err("Out of environment space".into());
    }
    pc.environment.set(name, value);
    Ok(())
}

pub fn version(pc: &mut Pc, tail: &str) -> Result<()> {
    let [] = exactly(tail)?;
    Ok(pc.print_line(&format!("\n{VERSION}"))?)
}

pub fn reboot(_: &mut Pc, tail: &str) -> Result<()> {
    let [] = exactly(tail)?;
    Err(Error::Reboot.into())
}

pub fn exit(_: &mut Shell, _: &mut Pc, tail: &str) -> Result<Flow> {
    let level = optional(tail)?.map_or(Ok(0), |level| level.parse()).map_err(|_| BAD_PARAMETER)?;
    Ok(Flow::Exit(ErrorLevel(level)))
}
