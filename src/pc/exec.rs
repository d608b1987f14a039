//! Running one program from another.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::dialog::Paging;
use super::{Args, Attribute, ErrorLevel, Pc, Stop};

/// How deeply programs, shells and batch calls may nest.
const DEEPEST_NESTING: usize = 32;
/// What a program that panicked leaves.
const FAULT: ErrorLevel = ErrorLevel(255);

/// One row of the table of programs on `Z:`.
#[derive(Clone, Copy)]
pub struct Program {
    /// As `DIR Z:` lists it, such as `WARP.EXE`.
    pub file: &'static str,
    /// For the window's title bar.
    pub title: &'static str,
    /// What `/?` prints. The first line says what the program is for.
    pub usage: &'static str,
    /// Is given the rest of the command line, as typed.
    pub run: fn(&mut Pc, &str) -> Result<ErrorLevel, Stop>,
}

impl Program {
    /// The file's name without its extension.
    pub fn name(&self) -> &'static str {
        self.file.split('.').next().unwrap_or(self.file)
    }
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ended {
    With(ErrorLevel),
    /// By Ctrl+Break; `^C` has been shown.
    Broken,
}

impl Pc<'_> {
    pub fn programs(&self) -> &'static [Program] {
        self.programs
    }

    /// The program called `name`, with or without its extension, in any case.
    pub fn program(&self, name: &str) -> Option<&'static Program> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        self.programs.iter().find(|program| is_it(program.file) || is_it(program.name()))
    }

    /// Runs a program to its end. A Ctrl+Break or a panic ends that program alone.
    pub fn exec(&mut self, name: &str, tail: &str) -> Result<Ended, Stop> {
        let Some(program) = self.program(name) else {
            self.alert("Bad command or file name\n")?;
            return Ok(Ended::With(ErrorLevel::FAILED));
        };
        if Args::parse(tail).switches.first().is_some_and(|switch| switch == "?") {
            self.print_line(program.usage.trim_end())?;
            return Ok(Ended::With(ErrorLevel::OK));
        }
        let title = self.set_title(&format!("{} - Dosette", program.title));
        let (depth, paging, attribute) = (self.depth, self.paging, self.console.attribute);
        self.screen.show_cursor(true);
        let run = |pc: &mut Self| pc.nested(|pc| (program.run)(pc, tail));
        let outcome = catch_unwind(AssertUnwindSafe(|| run(self)));
        self.title = title;
        let ended = match outcome {
            Ok(Ok(level)) => Ended::With(level.unwrap_or(ErrorLevel::FAILED)),
            Ok(Err(Stop::Break)) => {
                self.alert("^C\n")?;
                Ended::Broken
            }
            Ok(Err(stop)) => return Err(stop),
            Err(_) => {
                (self.depth, self.paging, self.console.attribute) = (depth, paging, attribute);
                self.screen.clear(Attribute::NORMAL);
                self.alert(&format!(
                    "{} met an internal fault. Run it again to resume any work.\n",
                    program.name()
                ))?;
                Ended::With(FAULT)
            }
        };
        self.screen.show_cursor(true);
        Ok(ended)
    }

    /// Runs `work` one level deeper, or says that there are too many levels and gives `None`.
    pub fn nested<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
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

    /// Lends `work` a blank screen with no cursor, and brings the present picture back afterwards.
    pub fn full_screen<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let picture = std::mem::take(&mut self.screen);
        let attribute = std::mem::replace(&mut self.console.attribute, Attribute::NORMAL);
        let paging = std::mem::replace(&mut self.paging, Paging::Off);
        self.screen.show_cursor(false);
        let result = work(self);
        (self.console.attribute, self.paging) = (attribute, paging);
        if !matches!(result, Err(Stop::PowerOff)) {
            self.screen = picture;
        }
        result
    }
}
