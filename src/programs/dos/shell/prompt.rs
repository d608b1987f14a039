//! The prompt, as the PROMPT variable describes it.

use super::builtin::{VERSION, date_text, time_text};
use crate::pc::{Device, FileOrDevice, Pc, Result, cp437};

/// A line end, followed by the prompt with its `$` codes filled in.
pub fn text(pc: &Pc) -> String {
    let mut text = String::from("\r\n");
    let mut codes = pc.environment.get("PROMPT").unwrap_or("$N$G").chars();
    while let Some(c) = codes.next() {
        if c != '$' {
            text.push(c);
            continue;
        }
        match codes.next().map(|code| code.to_ascii_uppercase()) {
            Some('P') => text += &pc.disk.current_directory().to_string(),
            Some('N') => text += &pc.disk.current_directory().drive().to_string(),
            Some('D') => text += &date_text(pc.clock.now().date()),
            Some('T') => text += &time_text(pc.clock.now().time()),
            Some('V') => text += VERSION,
            Some('G') => text += ">",
            Some('L') => text += "<",
            Some('B') => text += "|",
            Some('Q') => text += "=",
            Some('$') => text += "$",
            Some('_') => text += "\r\n",
            Some('E') => text += "\x1B",
            Some('H') => text += "\x08 \x08",
            _ => {}
        }
    }
    text
}

/// Puts the prompt and `after` on the screen, wherever standard output goes.
pub fn show(pc: &mut Pc, after: &str) -> Result<()> {
    pc.save(&FileOrDevice::Device(Device::Con), &cp437::encode(&(text(pc) + after)))
}
