use crate::pc::{ErrorLevel, Pc, Program, Stop};

pub const PROGRAM: Program = Program { file: "PRMPT.COM", title: "PRMPT", usage: "PRMPT", run };

fn run(pc: &mut Pc, _tail: &str) -> Result<ErrorLevel, Stop> {
    pc.print_line("Not built yet")?;
    Ok(ErrorLevel::FAILED)
}
