//! What an XT did before it loaded DOS: the memory count and the beep.

use crate::pc::{Attribute, Error, PauseEnd, Pc, Result};

const MEMORY_KILOBYTES: usize = 640;
const BLOCK_KILOBYTES: usize = 16;
const BLOCK_MILLISECONDS: u64 = 200;
/// The time from the beep until DOS has loaded.
const LOADING_MILLISECONDS: u64 = 700;

/// Plays the XT's start-up self-test. Like the real BIOS, it counts the memory on the screen at
/// power-on, but only beeps after a reboot.
pub fn run(pc: &mut Pc, is_power_on: bool) -> Result<()> {
    let is_skipped = is_power_on && count_memory(pc)? == PauseEnd::Hurried;
    pc.write(b"\x07")?;
    if !is_skipped {
        pause(pc, LOADING_MILLISECONDS)?;
    }
    pc.clear_console();
    Ok(())
}

fn count_memory(pc: &mut Pc) -> Result<PauseEnd> {
    for kilobytes in (BLOCK_KILOBYTES..=MEMORY_KILOBYTES).step_by(BLOCK_KILOBYTES) {
        let end = pc.screen.put(1, 1, Attribute::NORMAL, &format!("{kilobytes:03} KB OK"));
        pc.screen.move_cursor(1, end);
        if pause(pc, BLOCK_MILLISECONDS)? == PauseEnd::Hurried {
            return Ok(PauseEnd::Hurried);
        }
    }
    Ok(PauseEnd::Elapsed)
}

/// Pauses during the self-test. No program is running yet, so Ctrl+Break only ends the pause.
fn pause(pc: &mut Pc, milliseconds: u64) -> Result<PauseEnd> {
    match pc.pause(milliseconds) {
        Err(Error::Break) => Ok(PauseEnd::Hurried),
        other => other,
    }
}
