//! COMMAND.COM: the prompt, batch files and the built-in commands.
//!
//! A line comes from the keyboard or from a [`batch`] file. The [`interpreter`] splits it with
//! [`syntax`], connects its files and pipes with [`redirect`], and runs each command as a
//! [`builtin`] or as whatever [`lookup`] finds. A command knows nothing of the interpreter: it
//! uses only [`arguments`], [`errors`] and the shell's [`state`].

mod arguments;
mod batch;
mod boot;
mod builtin;
mod completion;
mod errors;
mod home_screen;
mod interpreter;
mod lookup;
mod prompt;
mod redirect;
mod self_test;
mod state;
mod syntax;

use crate::pc::{Args, Error, ErrorLevel, Pc, Program, Result};
pub use boot::boot;
use state::{AfterCommand, Shell};

pub const PROGRAM: Program = Program {
    file: "COMMAND.COM",
    title: "DOS",
    usage: "Starts a second shell, with its own copy of the environment.\n\n\
            COMMAND [/C command]\n\n  \
            /C  runs one command and comes back; without it, EXIT comes back",
    run,
};

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let (options, command) = match tail.to_ascii_uppercase().find("/C") {
        Some(at) => (&tail[..at], Some(&tail[at + 2..])),
        None => (tail, None),
    };
    // Many old batch files pass /P or /E:size, so these are accepted and ignored.
    if !Args::parse(options).switches.iter().all(|name| name == "P" || name.starts_with("E:")) {
        return Err(errors::BAD_PARAMETER.into());
    }
    let environment = pc.environment.clone();
    let level = run_second_shell(pc, command);
    pc.environment = environment;
    level
}

fn run_second_shell(pc: &mut Pc, command: Option<&str>) -> Result<ErrorLevel> {
    let mut shell = Shell::new();
    let Some(line) = command else {
        pc.alert("\nDosette DOS Version 3.30. Type EXIT to go back.\n")?;
        return shell.run_interactively(pc);
    };
    match shell.run_typed(pc, line)? {
        // Ctrl+Break is passed on to the parent shell, so that a batch file which ran `COMMAND /C`
        // can stop too.
        AfterCommand::Broken | AfterCommand::Terminated => Err(Error::Break),
        flow => Ok(shell.exit_level(&flow)),
    }
}
