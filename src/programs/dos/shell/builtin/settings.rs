//! The commands that show or change the state of the shell and the PC: ECHO, BREAK, VERIFY, SET,
//! PATH, PROMPT, VER, REBOOT, GOTO and SHIFT.

use crate::pc::{Error, Pc, Result, cp437};
use crate::programs::dos::shell::arguments::exactly;
use crate::programs::dos::shell::errors::BAD_SYNTAX;
use crate::programs::dos::shell::state::Shell;
use crate::programs::dos::shell::syntax::skip_delimiters;

pub const VERSION: &str = "MS-DOS Version 3.30";
/// The most kilobytes that all the environment variables may take up together, as in DOS.
const ENVIRONMENT_KILOBYTES: usize = 32;

pub fn echo(shell: &mut Shell, pc: &mut Pc, tail: &str) -> Result<()> {
    if ["", "ON", "OFF"].iter().any(|word| tail.trim().eq_ignore_ascii_case(word)) {
        return show_or_set(pc, "ECHO", &mut shell.echo, tail);
    }
    // The first character after `ECHO` is a separator and is not printed, so `ECHO.` prints a blank
    // line.
    let message = tail.strip_prefix(|c| c != '"').unwrap_or(tail);
    pc.write(&cp437::encode(&format!("{message}\r\n")))
}

pub fn break_checking(shell: &mut Shell, pc: &mut Pc, tail: &str) -> Result<()> {
    show_or_set(pc, "BREAK", &mut shell.break_on, tail)
}

pub fn verify(shell: &mut Shell, pc: &mut Pc, tail: &str) -> Result<()> {
    show_or_set(pc, "VERIFY", &mut shell.verify_on, tail)
}

/// Turns a setting such as ECHO or VERIFY on or off, or prints its state if no argument was given.
fn show_or_set(pc: &mut Pc, name: &str, on: &mut bool, tail: &str) -> Result<()> {
    match skip_delimiters(tail).trim().to_ascii_uppercase().as_str() {
        "" => pc.print_line(&format!("{name} is {}", if *on { "on" } else { "off" }))?,
        "ON" => *on = true,
        "OFF" => *on = false,
        _ => return Err("Must specify ON or OFF".into()),
    }
    Ok(())
}

/// Returns a message that refuses `SET /P` or `SET /A`, which came later with Windows; `None` for
/// any other SET. Real DOS took either switch for the start of a variable's name.
pub fn later_set_switch(tail: &str) -> Option<&'static str> {
    match skip_delimiters(tail).get(.."/P".len())?.to_ascii_uppercase().as_str() {
        "/P" => Some(
            "SET /P is from Windows, and this DOS cannot read a line into a variable.\n\
             Ask for a key with CHOICE, and test it with IF ERRORLEVEL. See CHOICE /?.\n",
        ),
        "/A" => Some(
            "SET /A is from Windows, and this DOS has no arithmetic.\n\
             For a menu, use CHOICE and IF ERRORLEVEL. See CHOICE /?.\n",
        ),
        _ => None,
    }
}

pub fn set(pc: &mut Pc, tail: &str) -> Result<()> {
    if tail.trim().is_empty() {
        let lines = pc.environment.iter().map(|(name, value)| format!("{name}={value}\n"));
        return pc.print(&lines.collect::<String>());
    }
    let pair = tail.trim_start().split_once('=').filter(|(name, _)| !name.is_empty());
    let (name, value) = pair.ok_or(BAD_SYNTAX)?;
    set_variable(pc, name, value)
}

pub fn path(pc: &mut Pc, tail: &str) -> Result<()> {
    if tail.trim().is_empty() {
        let path = pc.environment.get("PATH").map(|path| format!("PATH={path}"));
        return pc.print_line(path.as_deref().unwrap_or("No Path"));
    }
    set_variable(pc, "PATH", &skip_delimiters(tail).trim_end().to_ascii_uppercase())
}

pub fn prompt(pc: &mut Pc, tail: &str) -> Result<()> {
    set_variable(pc, "PROMPT", skip_delimiters(tail))
}

fn set_variable(pc: &mut Pc, name: &str, value: &str) -> Result<()> {
    let others = pc.environment.iter().filter(|(known, _)| !known.eq_ignore_ascii_case(name));
    let size: usize =
        others.chain([(name, value)]).map(|(name, value)| name.len() + value.len() + 2).sum();
    if !value.is_empty() && size > ENVIRONMENT_KILOBYTES * 1024 {
        return Err(
            format!("Out of environment space: the limit is {ENVIRONMENT_KILOBYTES} KB").into()
        );
    }
    pc.environment.set(name, value);
    Ok(())
}

pub fn version(pc: &mut Pc, tail: &str) -> Result<()> {
    let [] = exactly(tail)?;
    pc.print_line(&format!("\n{VERSION}"))
}

pub fn reboot(_: &mut Pc, tail: &str) -> Result<()> {
    let [] = exactly(tail)?;
    Err(Error::Reboot)
}

/// GOTO jumps to a label. If there is no such label, the batch file ends.
pub fn goto(shell: &mut Shell, _: &mut Pc, label: &str) -> Result<()> {
    match shell.batch.take_if(|batch| !batch.lines.go_to(label)) {
        Some(_) => Err("Label not found".into()),
        None => Ok(()),
    }
}

pub fn shift(shell: &mut Shell, _: &mut Pc, _: &str) -> Result<()> {
    if let Some(batch) = shell.batch.as_mut().filter(|batch| !batch.parameters.is_empty()) {
        batch.parameters.remove(0);
    }
    Ok(())
}
