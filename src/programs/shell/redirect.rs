//! Connecting a line's commands to files, to devices and to one another.

use super::syntax::Stage;
use super::{Flow, Shell, builtin};
use crate::pc::text::Encoding;
use crate::pc::{Device, DiskError, Input, Output, Pc, Result, Target, cp437};
use crate::programs::shell::trouble::explained;

impl Shell {
    /// As in DOS, each command runs to its end before the next reads what it wrote.
    pub(super) fn run_stages(&mut self, pc: &mut Pc, stages: &[Stage]) -> Result<Flow> {
        let mut piped = None;
        for (number, stage) in (1..).zip(stages) {
            let input = stage.input.map_or(Ok(piped.take()), |name| open_input(pc, name))?;
            let flow;
            (flow, piped) = match stage.output {
                Some(name) => {
                    let nothing = Input::binary(std::io::empty());
                    (self.run_into(pc, stage, input, name)?, Some(nothing))
                }
                None if number < stages.len() => {
                    let (flow, pipe) =
                        pc.with_output(pc.pipe()?, |pc| self.run_from(pc, stage, input));
                    (flow?, Some(pipe?.into_input()?))
                }
                None => (self.run_from(pc, stage, input)?, None),
            };
            if !matches!(flow, Flow::Next) {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    /// Runs a stage with its output going to the file or device called `name`.
    fn run_into(
        &mut self,
        pc: &mut Pc,
        stage: &Stage,
        input: Option<Input>,
        name: &str,
    ) -> Result<Flow> {
        let uncreated = |error| explained("File creation error", error);
        let target = resolve(pc, name).map_err(uncreated)?;
        let output = if stage.appends { pc.append(&target) } else { pc.create(&target) };
        let output = output.map_err(uncreated)?;
        let (output, unicode_file) = match stage.appends.then(|| unicode(pc, &target)).flatten() {
            Some(encoding) => (pc.pipe()?, Some((output, encoding))),
            None => (output, None),
        };
        let (flow, output) = pc.with_output(output, |pc| self.run_from(pc, stage, input));
        let cut_short = !matches!(flow, Ok(Flow::Next | Flow::Chain(_) | Flow::Exit(_)));
        let closed = match (output, unicode_file) {
            // Half of the new text is not worth the old file.
            _ if cut_short && !stage.appends && matches!(target, Target::File(_)) => Ok(()),
            (Err(fault), _) => Err(fault.into()),
            (Ok(pipe), Some((file, encoding))) => convert(pc, pipe, file, encoding),
            (Ok(output), None) => pc.close(output),
        };
        let flow = flow?;
        closed?;
        Ok(flow)
    }

    fn run_from(&mut self, pc: &mut Pc, stage: &Stage, input: Option<Input>) -> Result<Flow> {
        match input {
            Some(input) => pc.with_input(input, |pc| self.run_command(pc, &stage.command)),
            None => self.run_command(pc, &stage.command),
        }
    }
}

fn resolve(pc: &Pc, name: &str) -> Result<Target, DiskError> {
    builtin::check_quotes(name)?;
    pc.disk.resolve(name)
}

/// `None` is the keyboard.
fn open_input(pc: &Pc, name: &str) -> Result<Option<Input>> {
    match resolve(pc, name)? {
        Target::Device(Device::Con) => Ok(None),
        target => Ok(Some(Input::text(builtin::open(pc, &target)?))),
    }
}

/// The encoding of a UTF-8 or UTF-16 file, which CP437 added to its end would spoil.
fn unicode(pc: &Pc, target: &Target) -> Option<Encoding> {
    let encoding = pc.encoding_of(target).ok()??;
    matches!(encoding, Encoding::Utf8 { .. } | Encoding::Utf16 { .. }).then_some(encoding)
}

/// Moves the CP437 in `pipe` to `file`, and closes that.
fn convert(pc: &mut Pc, pipe: Output, mut file: Output, encoding: Encoding) -> Result<()> {
    let mut written = pipe.into_input()?;
    while let chunk = written.next_chunk()?
        && !chunk.is_empty()
    {
        pc.write_to(&mut file, &encoding.encode(&cp437::decode(&chunk)))?;
    }
    pc.close(file)
}
