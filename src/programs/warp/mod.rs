mod rival;
mod rules;

use crate::pc::{ErrorLevel, Pc, Program, Stop};

pub const PROGRAM: Program = Program { file: "WARP.EXE", title: "WARP", usage: "WARP", run };

fn run(pc: &mut Pc, _tail: &str) -> Result<ErrorLevel, Stop> {
    pc.print_line("Not built yet")?;
    Ok(ErrorLevel::FAILED)
}
