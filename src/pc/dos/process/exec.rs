//! Running one program from another.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::pc::dos::console::teletype::Paging;
use crate::pc::{Args, Attribute, Error, ErrorLevel, Pc, Program, Result};

/// How deeply programs, shells and batch calls may nest.
const DEEPEST_NESTING: usize = 32;
/// The error level after a program has panicked.
const PANICKED: ErrorLevel = ErrorLevel(255);

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramEnd {
    With(ErrorLevel),
    /// The user pressed Ctrl+Break, and `^C` has been shown.
    Broken,
}

impl Pc<'_> {
    /// The program called `name`, with or without its extension, in any case.
    pub fn program(&self, name: &str) -> Option<&'static Program> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        self.programs.iter().find(|program| is_it(program.file) || is_it(program.name()))
    }

    /// Runs a program to its end. A fault, a Ctrl+Break or a panic ends that program alone.
    pub fn exec(&mut self, name: &str, tail: &str) -> Result<ProgramEnd> {
        let Some(program) = self.program(name) else {
            self.alert("Bad command or file name\n")?;
            return Ok(ProgramEnd::With(ErrorLevel::FAILED));
        };
        if Args::parse(tail).switches.first().is_some_and(|switch| switch == "?") {
            self.print_line(program.usage.trim_end())?;
            return Ok(ProgramEnd::With(ErrorLevel::OK));
        }
        let title = self.set_title(&format!("{} - Dosette", program.title));
        let (depth, paging, attribute) = (self.depth, self.paging, self.console.attribute);
        let del_repeats = std::mem::replace(&mut self.keyboard.del_repeats, true);
        self.screen.show_cursor(true);
        let run = |pc: &mut Self| (program.run)(pc, tail).or_else(|error| pc.report_fault(error));
        let outcome = catch_unwind(AssertUnwindSafe(|| self.nested(run)));
        (self.title, self.keyboard.del_repeats) = (title, del_repeats);
        let ended = match outcome {
            Ok(Ok(level)) => ProgramEnd::With(level.unwrap_or(ErrorLevel::FAILED)),
            Ok(Err(Error::Break)) => {
                self.alert("^C\n")?;
                ProgramEnd::Broken
            }
            Ok(Err(stop)) => return Err(stop),
            Err(_) => {
                (self.depth, self.paging, self.console.attribute) = (depth, paging, attribute);
                self.screen.clear(Attribute::NORMAL);
                self.alert(&format!(
                    "{} met an internal fault. Run it again to resume any work.\n",
                    program.name()
                ))?;
                ProgramEnd::With(PANICKED)
            }
        };
        self.screen.show_cursor(true);
        Ok(ended)
    }

    fn report_fault(&mut self, error: Error) -> Result<ErrorLevel> {
        if error != Error::Reported {
            self.alert(&format!("{}\n", error.into_message()?))?;
        }
        Ok(ErrorLevel::FAILED)
    }

    /// Runs `work` as a nested program, shell or batch call. If too many are nested already, this
    /// tells the user and gives `None`.
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if self.depth >= DEEPEST_NESTING {
            self.alert(&format!(
                "Too many nested shells and batch calls: the limit is {DEEPEST_NESTING}\n"
            ))?;
            return Ok(None);
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result.map(Some)
    }

    /// Runs `work` on a blank screen with no cursor, and then restores the screen. After a
    /// power-off the last screen of `work` stays, so that a script can still read it.
    pub fn full_screen<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let picture = std::mem::take(&mut self.screen);
        let attribute = std::mem::replace(&mut self.console.attribute, Attribute::NORMAL);
        let paging = std::mem::replace(&mut self.paging, Paging::Off);
        self.screen.show_cursor(false);
        let result = work(self);
        (self.console.attribute, self.paging) = (attribute, paging);
        if !matches!(result, Err(Error::PowerOff)) {
            self.screen = picture;
        }
        result
    }
}
