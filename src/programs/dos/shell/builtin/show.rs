//! TYPE, MORE, PRINT, CLS and PAUSE.

use super::copy::transfer::Transfer;
use crate::pc::{Device, FileOrDevice, Pc, Result};
use crate::programs::dos::shell::arguments::{arguments, exactly, optional};
use crate::programs::dos::shell::errors::{BAD_PARAMETER, for_each};
use crate::ui::{self, Source};

pub const STRIKE_A_KEY: &str = "Strike a key when ready . . . ";

pub fn type_out(pc: &mut Pc, tail: &str) -> Result<()> {
    let [name] = exactly(tail)?;
    show_named(pc, &name)
}

pub fn more(pc: &mut Pc, tail: &str) -> Result<()> {
    let name = optional(tail)?;
    pc.paged(|pc| match name {
        Some(name) => show_named(pc, &name),
        None => show(pc, Source::standard_input(pc)),
    })
}

pub fn show_named(pc: &mut Pc, name: &str) -> Result<()> {
    for target in pc.disk.targets(name)? {
        show(pc, Source::open(pc, &target, true)?)?;
    }
    Ok(())
}

fn show(pc: &mut Pc, mut source: Source) -> Result<()> {
    if pc.prints_to_paper() {
        source.keep_printer_codes();
    }
    while !pc.paging_stopped()
        && let Some(piece) = source.next_piece(pc)?
    {
        pc.write(&piece)?;
    }
    source.finish(pc)
}

/// Runs the PRINT command. Each file is printed at once, so the print queue is always empty and the
/// queue switches /P and /T are ignored.
pub fn print(pc: &mut Pc, tail: &str) -> Result<()> {
    let args = arguments(tail, &["D:", "P", "T"], 0..=usize::MAX)?;
    let device = args.switches.iter().find_map(|switch| switch.strip_prefix("D:"));
    let Ok(printer @ FileOrDevice::Device(Device::Printer(_))) =
        device.map_or(Ok(FileOrDevice::LPT1), |name| pc.disk.resolve(name))
    else {
        return Err(BAD_PARAMETER.into());
    };
    if args.words.is_empty() {
        pc.print_line("PRINT queue is empty")?;
    }
    for_each(pc, &args.words, |pc, name| {
        for target in pc.disk.targets(name)? {
            let sources = std::slice::from_ref(&target);
            Transfer { sources, destination: &printer, mode: None, lists_names: false, date: None }
                .run(pc)?;
            if let FileOrDevice::File(path) = target {
                pc.print_line(&format!("{path} is currently being printed"))?;
            }
        }
        Ok(())
    })
}

pub fn clear(pc: &mut Pc, _: &str) -> Result<()> {
    if pc.prints_to_screen() {
        pc.clear_console();
        return Ok(());
    }
    pc.write(b"\x1B[2J")
}

/// PAUSE waits for a key. As in DOS, any words after it are ignored.
pub fn pause(pc: &mut Pc, _: &str) -> Result<()> {
    pc.print(STRIKE_A_KEY)?;
    ui::with_any_key_button(pc, |pc| pc.read_key())?;
    pc.print("\n")
}
