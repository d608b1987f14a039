use crate::pc::{ErrorLevel, Pc, Program, Stop};

pub const PROGRAM: Program = Program { file: "PINS.EXE", title: "PINS", usage: "PINS", run };

fn run(pc: &mut Pc, _tail: &str) -> Result<ErrorLevel, Stop> {
    pc.print_line("Not built yet")?;
    Ok(ErrorLevel::FAILED)
}
