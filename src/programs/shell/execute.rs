//! Running one line, and each command in it.

use super::batch::{Batch, condition};
use super::builtin::{self, Action, Builtin};
use super::lookup::{self, Found};
use super::syntax::{self, LONGEST_LINE};
use super::trouble::{self, Choice};
use super::{Flow, Shell};
use crate::pc::disk::Drive;
use crate::pc::{DiskError, Ended, Error, ErrorLevel, Pc, Result};

impl Shell {
    /// Runs a line whose variables are filled in, and shows whatever goes wrong.
    pub(super) fn run_line(&mut self, pc: &mut Pc, line: &str) -> Result<Flow> {
        self.failed = false;
        self.reporting(pc, |shell, pc| shell.run_pipeline(pc, line))
    }

    /// Runs one command that has no pipe or redirection, and shows whatever goes wrong.
    pub(super) fn run_command(&mut self, pc: &mut Pc, command: &str) -> Result<Flow> {
        self.reporting(pc, |shell, pc| shell.dispatch(pc, command))
    }

    pub(super) fn reporting(
        &mut self,
        pc: &mut Pc,
        mut work: impl FnMut(&mut Self, &mut Pc) -> Result<Flow>,
    ) -> Result<Flow> {
        let flow = loop {
            match work(self, pc)
                .or_else(|error| trouble::report(pc, error).and(Err(Error::Reported)))
            {
                Ok(flow) => return Ok(flow),
                Err(Error::Reported) => break Flow::Next,
                Err(Error::Disk(DiskError::NotReady(drive))) => {
                    match trouble::ask_about_drive(pc, drive)? {
                        Choice::Retry => {}
                        Choice::Abort => break Flow::Aborted,
                        Choice::Fail => break Flow::Next,
                    }
                }
                Err(stop) => return Err(stop),
            }
        };
        self.failed = true;
        Ok(flow)
    }

    fn run_pipeline(&mut self, pc: &mut Pc, line: &str) -> Result<Flow> {
        // Conditions come before redirections, so that a false one empties no file.
        let Some(line) = condition::pass(pc, self.level, line)?.filter(|line| !is_remark(line))
        else {
            return Ok(Flow::Next);
        };
        if line.len() > LONGEST_LINE {
            return Err(format!("Line too long: the limit is {LONGEST_LINE} characters").into());
        }
        self.run_stages(pc, &syntax::pipeline(line)?)
    }

    fn dispatch(&mut self, pc: &mut Pc, mut command: &str) -> Result<Flow> {
        // IF and CALL go in front of another command. A loop takes them off, where recursion would
        // let a long line use up the stack.
        let mut returns = self.batch.is_none();
        loop {
            let Some(rest) = condition::pass(pc, self.level, command)? else {
                return Ok(Flow::Next);
            };
            let (name, tail) = syntax::builtin_name(rest);
            let internal = builtin::internal(name);
            if let Some(batch) = &mut self.batch
                && !internal.is_some_and(Builtin::leaves_files_alone)
            {
                batch.doubt();
            }
            match internal {
                Some(builtin) if builtin.is("CALL") && !syntax::asks_for_help(tail) => {
                    (command, returns) = (tail, true);
                }
                Some(builtin) => return self.run_builtin(pc, builtin, tail),
                None => return self.run_external(pc, rest, returns),
            }
        }
    }

    fn run_builtin(&mut self, pc: &mut Pc, builtin: &Builtin, tail: &str) -> Result<Flow> {
        match builtin.action {
            Action::Plain(run) if !syntax::asks_for_help(tail) => run(pc, tail)?,
            Action::Steering(run) if !syntax::asks_for_help(tail) => return run(self, pc, tail),
            _ => pc.print_line(builtin.usage)?,
        }
        Ok(Flow::Next)
    }

    /// `returns` says that a batch file is called, and does not take over from the present one.
    fn run_external(&mut self, pc: &mut Pc, command: &str, returns: bool) -> Result<Flow> {
        let (name, tail) = syntax::program_name(command);
        if let Some(letter) = lone_drive(name) {
            pc.disk.select_drive(Drive::new(letter).ok_or(DiskError::InvalidDrive)?)?;
            return Ok(Flow::Next);
        }
        if name.is_empty() && tail.is_empty() {
            return Ok(Flow::Next);
        }
        match lookup::find(pc, name, self.batch.as_ref().map(Batch::path))? {
            Found::Utility(builtin) => self.run_builtin(pc, builtin, tail),
            Found::Program(program) => {
                let flow;
                (self.level, flow) = match pc.exec(program.file, tail)? {
                    Ended::With(level) => (level, Flow::Next),
                    Ended::Broken => (ErrorLevel::OK, Flow::Broken),
                };
                Ok(flow)
            }
            Found::Batch(path) => {
                let batch = Batch::load(pc, path, name, tail)?;
                Ok(if returns { self.call(pc, batch)? } else { Flow::Chain(batch.into()) })
            }
            Found::MachineCode(path) => Err(format!(
                "{} is a real DOS program, and Dosette runs only those that are built in.\n\
                 Run it in DOSBox. HELP lists what runs here.",
                path.file_name()
            )
            .into()),
        }
    }
}

/// A label, or a REM with words of its own. An arrow in those is no redirection, but `REM > FILE`
/// is the old way to make an empty file.
fn is_remark(line: &str) -> bool {
    let (name, tail) = syntax::builtin_name(line);
    let is_bare =
        tail.trim_start().starts_with('>') && syntax::words(&tail.replace('>', "")).count() == 1;
    name.eq_ignore_ascii_case("REM") && !is_bare && !syntax::asks_for_help(tail)
        || name.is_empty() && tail.starts_with(':')
}

/// The letter of `A:` or `A:\`.
fn lone_drive(name: &str) -> Option<char> {
    name.strip_suffix('\\').unwrap_or(name).strip_suffix(':')?.parse().ok()
}
