//! COMMAND.COM: the prompt, batch files and the built-in commands.
//!
//! A line comes from [`editor`] or a [`batch`] file, is taken apart by [`syntax`], and is run by
//! [`execute`] and [`redirect`], as a [`builtin`] or as whatever [`lookup`] finds.

mod batch;
mod boot;
mod builtin;
mod editor;
mod execute;
mod lookup;
mod prompt;
mod redirect;
mod syntax;
mod trouble;

use crate::pc::{Args, Error, ErrorLevel, Pc, Program, Result};
use batch::Batch;
pub use boot::boot;
use editor::Editor;

pub const PROGRAM: Program = Program {
    file: "COMMAND.COM",
    title: "DOS",
    usage: "Starts a second shell, with its own copy of the environment.\n\n\
            COMMAND [/C command]\n\n  \
            /C  runs one command and comes back; without it, EXIT comes back",
    run,
};

/// What one shell remembers from line to line.
struct Shell {
    editor: Editor,
    /// The innermost batch file that is running.
    batch: Option<Batch>,
    echo: bool,
    in_for: bool,
    /// Left by the last program. Built-in commands do not change it.
    level: ErrorLevel,
    /// Whether a built-in command or a lookup failed on the last line.
    failed: bool,
    break_on: bool,
    verify_on: bool,
}

/// What happens after a command.
enum Flow {
    Next,
    /// This batch file takes the place of the one that named it.
    Chain(Box<Batch>),
    /// The user broke a program off, and `^C` has been shown.
    Broken,
    /// Every batch file of this shell ends, after a fault.
    Aborted,
    /// Every batch file of this shell ends, after a break and a Y.
    Terminated,
    Exit(ErrorLevel),
}

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let (options, command) = match tail.to_ascii_uppercase().find("/C") {
        Some(at) => (&tail[..at], Some(&tail[at + 2..])),
        None => (tail, None),
    };
    // /P and /E:size are in many an old batch file, and mean nothing here.
    if !Args::parse(options).switches.iter().all(|name| name == "P" || name.starts_with("E:")) {
        return Err(trouble::BAD_PARAMETER.into());
    }
    let environment = pc.environment.clone();
    let mut shell = Shell::new();
    let level = match command {
        Some(line) => match shell.run_typed(pc, line) {
            // Whoever started this shell must hear of the break too.
            Ok(Flow::Broken | Flow::Terminated) => Err(Error::Break),
            flow => flow.map(|flow| shell.exit_level(&flow)),
        },
        None => pc
            .alert("\nDosette DOS Version 3.30. Type EXIT to go back.\n")
            .and_then(|()| shell.converse(pc)),
    };
    pc.environment = environment;
    level
}

impl Shell {
    fn new() -> Self {
        Self {
            editor: Editor::default(),
            batch: None,
            echo: true,
            in_for: false,
            level: ErrorLevel::OK,
            failed: false,
            break_on: false,
            verify_on: false,
        }
    }

    /// Prompts for lines and runs them, until `EXIT`.
    fn converse(&mut self, pc: &mut Pc) -> Result<ErrorLevel> {
        loop {
            let flow = self.take_a_line(pc);
            if let Flow::Exit(level) = catch_break(pc, flow)? {
                return Ok(level);
            }
        }
    }

    fn take_a_line(&mut self, pc: &mut Pc) -> Result<Flow> {
        if self.echo {
            prompt::show(pc, "")?;
        }
        let line = self.editor.read_command(pc)?;
        self.run_typed(pc, &line)
    }

    /// Runs a line that is not from a batch file.
    fn run_typed(&mut self, pc: &mut Pc, line: &str) -> Result<Flow> {
        let line = syntax::expand_typed(line, |name| pc.environment.get(name));
        self.run_line(pc, &line)
    }

    /// What a shell that ran a single line leaves behind.
    fn exit_level(&self, flow: &Flow) -> ErrorLevel {
        match flow {
            Flow::Exit(level) => *level,
            _ if self.failed => ErrorLevel::FAILED,
            _ => self.level,
        }
    }
}

/// Shows `^C` for a Ctrl+Break, which then goes no further.
fn catch_break(pc: &mut Pc, flow: Result<Flow>) -> Result<Flow> {
    match flow {
        Err(Error::Break) => match pc.alert("^C\n") {
            Ok(()) | Err(Error::Break) => Ok(Flow::Broken),
            Err(stop) => Err(stop),
        },
        other => other,
    }
}
