//! Dosette: a 1988 PC in a window.
//!
//! The interfaces are the command line, the script steps and the keys; `docs/architecture.md` is
//! the map of the code.
#![allow(dead_code, unused_imports)]

mod cli;
mod host;
mod pc;
mod power;
mod programs;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

/// Runs the machine as this process's command line asks, and returns the exit status.
pub fn run() -> ExitCode {
    match power::on(cli::Options::parse()) {
        Ok(level) => ExitCode::from(level.0),
        Err(error) => {
            // With standard error closed too, the status alone must do.
            writeln!(std::io::stderr(), "dosette: {error}").ok();
            ExitCode::from(error.status())
        }
    }
}
