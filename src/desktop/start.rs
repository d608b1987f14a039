//! Starting as a program on a computer.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use super::{SystemError, cli, launcher, power, signals, window};
use crate::pc::ErrorLevel;

/// Runs the machine as this process's command line asks, and returns the exit status.
pub fn run() -> ExitCode {
    signals::install();
    let from_icon = launcher::is_from_icon();
    let outcome = run_command_line(from_icon);
    signals::pass_on();
    match outcome {
        Ok(level) => ExitCode::from(level.0),
        Err(error) => {
            // If standard error is closed, the exit status is the only report.
            writeln!(io::stderr(), "dosette: {error}").ok();
            if from_icon {
                window::show_fault(&error.to_string());
            }
            ExitCode::from(error.status())
        }
    }
}

fn run_command_line(from_icon: bool) -> Result<ErrorLevel, SystemError> {
    let printed = match cli::Options::try_parse() {
        Ok(cli::Options { completions: Some(shell), .. }) => {
            io::stdout().write_all(&cli::completions(shell))
        }
        Ok(mut options) => {
            options.from_icon = from_icon;
            return power::on(&options);
        }
        Err(error) if error.use_stderr() => return Err(cli::usage_error(&error)),
        Err(help_or_version) => help_or_version.print(),
    };
    printed.map(|()| ErrorLevel::OK).map_err(|error| SystemError::closed_output(&error))
}
