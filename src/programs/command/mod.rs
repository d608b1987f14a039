//! COMMAND.COM.

use crate::pc::{Ended, ErrorLevel, Pc, Program, Stop};

pub const PROGRAM: Program = Program { file: "COMMAND.COM", title: "DOS", usage: "COMMAND", run };

/// Starts the machine: runs `command` if there is one, and otherwise the prompt.
pub fn boot(pc: &mut Pc, command: Option<&str>) -> Result<ErrorLevel, Stop> {
    pc.reset_console(true);
    match command {
        Some(line) => execute(pc, line),
        None => run(pc, ""),
    }
}

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel, Stop> {
    if let Some(line) = tail.trim_start().strip_prefix("/C") {
        return execute(pc, line);
    }
    loop {
        let line = pc.ask(&format!("\n{}>", pc.disk.current_directory()))?.unwrap_or_default();
        if line.trim().eq_ignore_ascii_case("EXIT") {
            return Ok(ErrorLevel::OK);
        }
        execute(pc, &line)?;
    }
}

fn execute(pc: &mut Pc, line: &str) -> Result<ErrorLevel, Stop> {
    let line = line.trim();
    let (name, tail) = line.split_at(line.find([' ', '/']).unwrap_or(line.len()));
    Ok(match pc.exec(name, tail)? {
        Ended::With(level) => level,
        Ended::Broken => ErrorLevel::OK,
    })
}
