use crate::pc::{ErrorLevel, Pc, Program, Stop};

pub const PROGRAM: Program = Program { file: "BBASE.EXE", title: "BBASE", usage: "BBASE", run };

fn run(pc: &mut Pc, _tail: &str) -> Result<ErrorLevel, Stop> {
    pc.print_line("Not built yet")?;
    Ok(ErrorLevel::FAILED)
}
