//! Running a batch file, and the commands that steer one.

pub mod condition;
pub mod repeat;
mod text;

use super::syntax;
use super::trouble::{self};
use super::{Flow, Shell, catch_break, prompt};
use crate::pc::{DosPath, Explain, Pc, Result, cp437};
use text::Lines;

pub const LIMIT_MEGABYTES: u64 = 1;

/// A batch file that is running. It is read once, so it can safely edit itself.
pub struct Batch {
    path: DosPath,
    lines: Lines,
    /// `%0` and those after it.
    parameters: Vec<String>,
    /// A command has run that may have removed the file. Looking for it at every line would take
    /// far longer than most lines do.
    in_doubt: bool,
}

impl Batch {
    pub fn load(pc: &mut Pc, path: DosPath, name: &str, tail: &str) -> Result<Self> {
        let file = path.file_name();
        let text =
            pc.load_text(&path, LIMIT_MEGABYTES).explain(|cause| format!("{file}: {cause}"))?;
        for notice in &text.notices {
            pc.alert(&format!("{file}: {notice}\n"))?;
        }
        let parameters = [name].into_iter().chain(syntax::words(tail)).map(String::from).collect();
        Ok(Self { path, lines: Lines::new(text.content), parameters, in_doubt: false })
    }

    pub fn path(&self) -> &DosPath {
        &self.path
    }

    pub fn doubt(&mut self) {
        self.in_doubt = true;
    }

    fn is_missing(&mut self, pc: &Pc) -> bool {
        std::mem::take(&mut self.in_doubt) && !pc.disk.is_file(&self.path)
    }

    /// The next command, with its parameters and variables filled in.
    fn next_line(&mut self, pc: &Pc) -> Option<String> {
        let line = self.lines.next_command()?;
        Some(text::expand(line, &self.parameters, |name| pc.environment.get(name)))
    }
}

impl Shell {
    /// Runs a batch file to its end, and then goes back to the present one, if any.
    pub(super) fn call(&mut self, pc: &mut Pc, batch: Batch) -> Result<Flow> {
        let caller = self.batch.replace(batch);
        let (echo, in_for) = (self.echo, std::mem::take(&mut self.in_for));
        let flow = pc.nested(|pc| self.run_batch(pc));
        if caller.is_none() {
            self.echo = echo;
        }
        (self.batch, self.in_for) = (caller, in_for);
        // The callers end too: a file that calls itself twice would meet the limit 2^32 times.
        Ok(flow?.unwrap_or_else(|| {
            self.failed = true;
            Flow::Aborted
        }))
    }

    fn run_batch(&mut self, pc: &mut Pc) -> Result<Flow> {
        while let Some(line) = self.batch.as_mut().and_then(|batch| batch.next_line(pc)) {
            if self.batch.take_if(|batch| batch.is_missing(pc)).is_some() {
                return self.reporting(pc, |_, _| Err("Batch file missing".into()));
            }
            // A break between two lines has cut neither short, so N must skip neither.
            let announced = self.announce(pc, &line).map(|()| Flow::Next);
            let mut flow = settle_break(pc, announced)?;
            if let Flow::Next = flow {
                let ran = self.run_line(pc, &line);
                flow = settle_break(pc, ran)?;
            }
            match flow {
                Flow::Next => {}
                Flow::Chain(batch) => self.batch = Some(*batch),
                flow => return Ok(flow),
            }
        }
        Ok(Flow::Next)
    }

    fn announce(&self, pc: &mut Pc, line: &str) -> Result<()> {
        if self.echo && !line.starts_with('@') {
            pc.write(&[prompt::bytes(pc), cp437::encode(line), b"\r\n".into()].concat())
        } else {
            pc.poll()
        }
    }
}

/// After a Ctrl+Break, asks whether the batch file goes on.
fn settle_break(pc: &mut Pc, flow: Result<Flow>) -> Result<Flow> {
    match catch_break(pc, flow)? {
        Flow::Broken => match trouble::choose(pc, "\nTerminate batch job (Y/N)? ", "YN") {
            Ok('N') => Ok(Flow::Next),
            Ok(_) => Ok(Flow::Terminated),
            Err(stop) => catch_break(pc, Err(stop)).map(|_| Flow::Terminated),
        },
        flow => Ok(flow),
    }
}

pub fn goto(shell: &mut Shell, _: &mut Pc, tail: &str) -> Result<Flow> {
    match shell.batch.take_if(|batch| !batch.lines.go_to(tail)) {
        Some(_) => Err("Label not found".into()),
        None => Ok(Flow::Next),
    }
}

pub fn shift(shell: &mut Shell, _: &mut Pc, _: &str) -> Result<Flow> {
    if let Some(batch) = shell.batch.as_mut().filter(|batch| !batch.parameters.is_empty()) {
        batch.parameters.remove(0);
    }
    Ok(Flow::Next)
}
