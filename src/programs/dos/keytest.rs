//! KEYTEST: shows the scan code and the character that the BIOS reports for each key.

use crate::pc::{Attribute, Colour, ErrorLevel, Key, Pc, Program, Result, Stroke};

pub const PROGRAM: Program = Program {
    file: "KEYTEST.COM",
    title: "KEYTEST",
    usage: "Shows the BIOS word of each key that you press.\n\n\
            KEYTEST\n\n\
            Ctrl+Break, or Esc twice in a row, ends it.",
    run,
};

fn run(pc: &mut Pc, _tail: &str) -> Result<ErrorLevel> {
    pc.print_line("Press keys to see their BIOS words. Esc twice in a row ends the test.")?;
    let mut previous = None;
    loop {
        let key = pc.read_bios_key()?;
        pc.print_in(Attribute::ink(Colour::Yellow), &format!("{:04X}", key.word()))?;
        let typed = key.text().map(String::from).unwrap_or_default();
        pc.print_line(format!("  {:<16}{typed}", Stroke::Key(key).name()).trim_end())?;
        if previous.replace(key) == Some(Key::ESC) && key == Key::ESC {
            return Ok(ErrorLevel::OK);
        }
    }
}
