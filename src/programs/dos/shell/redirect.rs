//! Connecting a line's commands to files, to devices and to one another.

use super::arguments::check_quotes;
use super::errors::with_cause;
use super::state::AfterCommand;
use super::syntax::PipelineStage;
use crate::pc::text::Encoding;
use crate::pc::{Device, FileOrDevice, Input, Output, Pc, Result, cp437};

/// Runs one command, once its input and output are connected.
type CommandRunner<'a> = dyn FnMut(&mut Pc, &str) -> Result<AfterCommand> + 'a;

/// Runs a pipeline. As in DOS, each command runs to its end before the next reads what it wrote.
pub fn run_stages(
    pc: &mut Pc,
    stages: &[PipelineStage],
    runner: &mut CommandRunner,
) -> Result<AfterCommand> {
    let mut piped = None;
    for (number, stage) in (1..).zip(stages) {
        let input = stage.input.map_or(Ok(piped.take()), |name| open_input(pc, name))?;
        let run = |pc: &mut Pc| match input {
            Some(input) => pc.with_input(input, |pc| runner(pc, &stage.command)),
            None => runner(pc, &stage.command),
        };
        let flow;
        (flow, piped) = match stage.output {
            Some(name) => (run_into(pc, name, stage.appends, run)?, Some(Input::empty())),
            None if number < stages.len() => {
                let (flow, pipe) = pc.with_output(pc.pipe()?, run);
                (flow?, Some(pipe?.into_input()?))
            }
            None => (run(pc)?, None),
        };
        if !matches!(flow, AfterCommand::Next) {
            return Ok(flow);
        }
    }
    Ok(AfterCommand::Next)
}

/// Calls `run` with standard output going to the file or device called `name`.
fn run_into(
    pc: &mut Pc,
    name: &str,
    appends: bool,
    run: impl FnOnce(&mut Pc) -> Result<AfterCommand>,
) -> Result<AfterCommand> {
    let creation_error = |error| with_cause("File creation error", error);
    let target = check_quotes(name).and_then(|()| pc.disk.resolve(name)).map_err(creation_error)?;
    let output = if appends { pc.append(&target) } else { pc.create(&target) };
    let output = output.map_err(creation_error)?;
    // Commands write CP437, which would spoil a Unicode file if it were added to the end. For such
    // a file the output is collected in a pipe, and converted afterwards.
    let encoding = if appends { pc.encoding_of(&target).unwrap_or_default() } else { None };
    let (output, unicode_file) = match encoding {
        Some(unicode @ (Encoding::Utf8 { .. } | Encoding::Utf16 { .. })) => {
            (pc.pipe()?, Some((output, unicode)))
        }
        _ => (output, None),
    };
    let (flow, output) = pc.with_output(output, run);
    let cut_short =
        !matches!(flow, Ok(AfterCommand::Next | AfterCommand::Chain(_) | AfterCommand::Exit(_)));
    let closed = match (output, unicode_file) {
        // If `command > FILE` was interrupted, its output is dropped and the old FILE stays as it
        // was.
        _ if cut_short && !appends && matches!(target, FileOrDevice::File(_)) => Ok(()),
        (Err(fault), _) => Err(fault.into()),
        (Ok(pipe), Some((file, encoding))) => convert(pc, pipe, file, encoding),
        (Ok(output), None) => pc.close(output),
    };
    flow.and_then(|flow| closed.map(|()| flow))
}

/// Opens the name after a `<`. For `CON` there is nothing to open, as the keyboard is the default.
fn open_input(pc: &Pc, name: &str) -> Result<Option<Input>> {
    check_quotes(name)?;
    match pc.disk.resolve_to_read(name)? {
        FileOrDevice::Device(Device::Con) => Ok(None),
        target => Ok(Some(Input::text(pc.open(&target)?))),
    }
}

/// Writes the CP437 text in `pipe` to `file` in another encoding, and closes the file.
fn convert(pc: &mut Pc, pipe: Output, mut file: Output, encoding: Encoding) -> Result<()> {
    let mut written = pipe.into_input()?;
    while let chunk = written.next_chunk()?
        && !chunk.is_empty()
    {
        pc.write_to(&mut file, &encoding.encode(&cp437::decode(&chunk)))?;
    }
    pc.close(file)
}
