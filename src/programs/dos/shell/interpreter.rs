//! Running lines: from the prompt, from a batch file and from a FOR loop.
//!
//! A line can start a batch file or a loop, which runs more lines. All of that recursion is in
//! this file.

use super::arguments::optional;
use super::batch::{Batch, condition, for_loop};
use super::builtin::{self, Builtin, CommandHandler};
use super::errors::{self, BAD_PARAMETER, BAD_SYNTAX};
use super::lookup::{self, Runnable};
use super::state::{AfterCommand, Shell};
use super::syntax::{self, LONGEST_LINE};
use super::{completion, home_screen, prompt, redirect};
use crate::pc::disk::Drive;
use crate::pc::{DiskError, Error, ErrorLevel, Pc, ProgramEnd, Result, cp437};
use crate::ui::TemplateEditor;

impl Shell {
    /// Prompts for lines and runs them, until `EXIT`.
    pub fn run_interactively(&mut self, pc: &mut Pc) -> Result<ErrorLevel> {
        let mut editor = TemplateEditor::for_commands(completion::candidates);
        loop {
            let flow = self.prompt_and_run(pc, &mut editor);
            if let AfterCommand::Exit(level) = catch_break(pc, flow)? {
                return Ok(level);
            }
        }
    }

    fn prompt_and_run(&mut self, pc: &mut Pc, editor: &mut TemplateEditor) -> Result<AfterCommand> {
        if self.echo {
            prompt::show(pc, "")?;
        }
        let line = home_screen::with_phone_button(pc, |pc| editor.read(pc))?;
        self.met_bad_command = false;
        let flow = home_screen::watching_unfinished_work(pc, |pc| self.run_typed(pc, &line))?;
        if self.met_bad_command {
            home_screen::hint_after_bad_command(pc)?;
        } else if editor.was_clicked() && !matches!(flow, AfterCommand::Exit(_)) {
            home_screen::come_back(pc, &line, self.exit_level(&flow))?;
        }
        Ok(flow)
    }

    /// Runs a line that is not from a batch file.
    pub fn run_typed(&mut self, pc: &mut Pc, line: &str) -> Result<AfterCommand> {
        let line = syntax::expand_typed(line, |name| pc.environment.get(name));
        self.run_line(pc, &line)
    }

    /// Runs a line whose variables have been filled in.
    fn run_line(&mut self, pc: &mut Pc, line: &str) -> Result<AfterCommand> {
        self.failed = false;
        self.run_and_report(pc, line, Self::run_pipeline)
    }

    /// Calls `run` on `text`, and shows any fault. If a drive is not ready, the user may retry.
    fn run_and_report(
        &mut self,
        pc: &mut Pc,
        text: &str,
        run: fn(&mut Self, &mut Pc, &str) -> Result<AfterCommand>,
    ) -> Result<AfterCommand> {
        let flow = loop {
            match run(self, pc, text) {
                Ok(flow) => return Ok(flow),
                Err(Error::Disk(DiskError::NotReady(drive))) => {
                    pc.alert(&format!("\nNot ready error reading drive {drive}\n"))?;
                    match errors::choose(pc, "Abort, Retry, Fail? ", "ARF")? {
                        'A' => break AfterCommand::Aborted,
                        'R' => continue,
                        _ => break AfterCommand::Next,
                    }
                }
                Err(error) => break errors::report(pc, error).map(|()| AfterCommand::Next)?,
            }
        };
        self.failed = true;
        Ok(flow)
    }

    fn run_pipeline(&mut self, pc: &mut Pc, line: &str) -> Result<AfterCommand> {
        // An IF condition is tested before any redirection is opened, so that a false `IF ... >
        // FILE` does not create or empty FILE.
        let line = condition::evaluate(pc, self.level, line)?;
        let Some(line) = line.filter(|line| !syntax::is_remark(line)) else {
            return Ok(AfterCommand::Next);
        };
        if line.len() > LONGEST_LINE {
            return Err(format!("Line too long: the limit is {LONGEST_LINE} characters").into());
        }
        redirect::run_stages(pc, &syntax::pipeline(line)?, &mut |pc, command| {
            self.run_and_report(pc, command, Self::run_command)
        })
    }

    /// Runs one command that has no pipe or redirection.
    fn run_command(&mut self, pc: &mut Pc, mut command: &str) -> Result<AfterCommand> {
        let mut is_call = self.batch.is_none();
        // IF and CALL go in front of another command. They are taken off in a loop, because with
        // recursion a long line of them could overflow the stack.
        while let Some(rest) = condition::evaluate(pc, self.level, command)? {
            let (name, tail) = syntax::builtin_name(rest);
            let internal = builtin::internal(name);
            if let Some(batch) = &mut self.batch {
                batch.may_be_missing |= !internal.is_some_and(Builtin::leaves_files_alone);
            }
            match internal {
                Some(builtin) if builtin.is("CALL") && !syntax::asks_for_help(tail) => {
                    (command, is_call) = (tail, true);
                }
                Some(builtin) => return self.run_builtin(pc, builtin, tail),
                None => return self.run_external(pc, rest, is_call),
            }
        }
        Ok(AfterCommand::Next)
    }

    fn run_builtin(&mut self, pc: &mut Pc, builtin: &Builtin, tail: &str) -> Result<AfterCommand> {
        match builtin.action {
            _ if syntax::asks_for_help(tail) => pc.print_line(builtin.usage)?,
            CommandHandler::Plain(run) => run(pc, tail)?,
            CommandHandler::WithShell(run) => run(self, pc, tail)?,
            CommandHandler::For => return self.run_for(pc, tail),
            CommandHandler::Exit => {
                let level = optional(tail)?.map_or(Ok(0), |level| level.parse());
                let refusal = |_| format!("{BAD_PARAMETER}: an error level is from 0 to 255");
                return Ok(AfterCommand::Exit(ErrorLevel(level.map_err(refusal)?)));
            }
            CommandHandler::Set => match builtin::later_set_switch(tail) {
                // `SET /P` and `SET /A` are not supported. The batch file ends, because a menu that
                // cannot read its answer would loop for ever.
                Some(refusal) => {
                    self.failed = true;
                    return pc.alert(refusal).map(|()| AfterCommand::Aborted);
                }
                None => builtin::set(pc, tail)?,
            },
            CommandHandler::Prefix => {}
        }
        Ok(AfterCommand::Next)
    }

    /// Changes drive, or runs a program or a batch file. Unless `is_call` is set, a batch file
    /// takes the place of the one that is running.
    fn run_external(&mut self, pc: &mut Pc, command: &str, is_call: bool) -> Result<AfterCommand> {
        let (name, tail) = syntax::program_name(command);
        if let Some(letter) = syntax::drive_letter(name) {
            pc.disk.select_drive(Drive::new(letter).ok_or(DiskError::InvalidDrive)?)?;
            return Ok(AfterCommand::Next);
        }
        if name.is_empty() && tail.is_empty() {
            return Ok(AfterCommand::Next);
        }
        let found = lookup::find(pc, name, self.batch.as_ref().map(|batch| &batch.path))?;
        self.met_bad_command |= found.is_none() && self.batch.is_none();
        match found.ok_or("Bad command or file name")? {
            Runnable::Utility(builtin) => self.run_builtin(pc, builtin, tail),
            Runnable::Program(program) => {
                let (level, flow) = match pc.exec(program.file, tail)? {
                    ProgramEnd::With(level) => (level, AfterCommand::Next),
                    ProgramEnd::Broken => (ErrorLevel::OK, AfterCommand::Broken),
                };
                self.level = level;
                Ok(flow)
            }
            Runnable::Batch(path) => {
                let batch = Batch::load(pc, path, name, tail)?;
                if is_call { self.call(pc, batch) } else { Ok(AfterCommand::Chain(batch.into())) }
            }
        }
    }

    fn run_for(&mut self, pc: &mut Pc, tail: &str) -> Result<AfterCommand> {
        let parsed = for_loop::parse(tail).ok_or(BAD_SYNTAX)?;
        if self.in_for {
            return Err("FOR cannot be nested".into());
        }
        self.in_for = true;
        let flow = pc.on_many_files(|pc| self.repeat(pc, &parsed));
        self.in_for = false;
        flow
    }

    fn repeat(&mut self, pc: &mut Pc, parsed: &for_loop::ForLoop) -> Result<AfterCommand> {
        for word in syntax::words(parsed.set) {
            for command in parsed.commands(pc, word) {
                pc.poll()?;
                if self.echo && !command.starts_with('@') {
                    prompt::show(pc, &format!("{command}\r\n"))?;
                }
                match self.run_and_report(pc, &command, Self::run_command)? {
                    AfterCommand::Next => {}
                    flow => return Ok(flow),
                }
            }
        }
        Ok(AfterCommand::Next)
    }

    /// Runs a batch file to its end, and then goes back to the one that called it, if any.
    fn call(&mut self, pc: &mut Pc, batch: Batch) -> Result<AfterCommand> {
        let caller = self.batch.replace(batch);
        let (echo, in_for) = (self.echo, std::mem::take(&mut self.in_for));
        let flow = pc.nested(|pc| self.run_batch(pc));
        if caller.is_none() {
            self.echo = echo;
        }
        (self.batch, self.in_for) = (caller, in_for);
        // When batch files are nested too deeply, all the calling batch files end too. Otherwise a
        // file that calls itself twice would run into the nesting limit 2^32 times.
        self.failed |= matches!(flow, Ok(None));
        Ok(flow?.unwrap_or(AfterCommand::Aborted))
    }

    fn run_batch(&mut self, pc: &mut Pc) -> Result<AfterCommand> {
        while let Some(line) = self.batch.as_mut().and_then(|batch| batch.next_line(pc)) {
            if self.batch.take_if(|batch| batch.is_missing(pc)).is_some() {
                return self.run_and_report(pc, "", |_, _, _| Err("Batch file missing".into()));
            }
            // Ctrl+Break is checked for before the line runs, so that if the user then chooses to
            // go on, the line is not skipped.
            let echoed = self.echo_line(pc, &line).map(|()| AfterCommand::Next);
            let mut flow = offer_to_terminate(pc, echoed)?;
            if let AfterCommand::Next = flow {
                let ran = self.run_line(pc, &line);
                flow = offer_to_terminate(pc, ran)?;
            }
            match flow {
                AfterCommand::Next => {}
                AfterCommand::Chain(batch) => self.batch = Some(*batch),
                flow => return Ok(flow),
            }
        }
        Ok(AfterCommand::Next)
    }

    fn echo_line(&self, pc: &mut Pc, line: &str) -> Result<()> {
        if self.echo && !line.starts_with('@') {
            pc.write(&cp437::encode(&format!("{}{line}\r\n", prompt::text(pc))))
        } else {
            pc.poll()
        }
    }
}

/// Turns a Ctrl+Break into [`AfterCommand::Broken`], and shows `^C` for it.
pub fn catch_break(pc: &mut Pc, flow: Result<AfterCommand>) -> Result<AfterCommand> {
    match flow {
        Err(Error::Break) => match pc.alert("^C\n") {
            Ok(()) | Err(Error::Break) => Ok(AfterCommand::Broken),
            Err(stop) => Err(stop),
        },
        other => other,
    }
}

/// If `flow` is a Ctrl+Break, asks whether the batch file should end. A second break means yes.
fn offer_to_terminate(pc: &mut Pc, flow: Result<AfterCommand>) -> Result<AfterCommand> {
    match catch_break(pc, flow)? {
        AfterCommand::Broken => match errors::choose(pc, "\nTerminate batch job (Y/N)? ", "YN") {
            Ok('N') => Ok(AfterCommand::Next),
            Ok(_) => Ok(AfterCommand::Terminated),
            Err(stop) => catch_break(pc, Err(stop)).map(|_| AfterCommand::Terminated),
        },
        flow => Ok(flow),
    }
}
