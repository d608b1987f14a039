//! What a shell remembers between commands, and what a command can ask it to do next.

use super::batch::Batch;
use crate::pc::ErrorLevel;

/// The state of one COMMAND.COM.
#[derive(Default)]
pub struct Shell {
    /// The innermost batch file that is running.
    pub batch: Option<Batch>,
    /// Whether prompts and batch lines are shown, as set by `ECHO ON` and `ECHO OFF`.
    pub echo: bool,
    /// Whether a FOR loop is running, since DOS does not allow one inside another.
    pub in_for: bool,
    /// The error level of the last program. Built-in commands do not change it.
    pub level: ErrorLevel,
    /// Whether the last line named an unknown command, or a built-in command that failed.
    pub failed: bool,
    /// Whether a command that was typed, and was not in a batch file, could not be found.
    pub met_bad_command: bool,
    pub break_on: bool,
    pub verify_on: bool,
}

/// What happens after a command.
pub enum AfterCommand {
    /// The next command runs.
    Next,
    /// A batch file ran another without CALL. The new one, held here, replaces it and does not
    /// return.
    Chain(Box<Batch>),
    /// The user pressed Ctrl+Break, and `^C` has been shown.
    Broken,
    /// Every batch file of this shell ends, because of a fault.
    Aborted,
    /// Every batch file of this shell ends, because the user said Y to "Terminate batch job".
    Terminated,
    Exit(ErrorLevel),
}

impl Shell {
    pub fn new() -> Self {
        Self { echo: true, ..Self::default() }
    }

    /// Returns the exit code for a shell that was started to run one line, as by `COMMAND /C`.
    /// `flow` is how that line ended.
    pub fn exit_level(&self, flow: &AfterCommand) -> ErrorLevel {
        match flow {
            AfterCommand::Exit(level) => *level,
            _ if self.failed => ErrorLevel::FAILED,
            _ => self.level,
        }
    }
}
