use crate::pc::{ErrorLevel, Pc, Program, Stop};

pub const PROGRAM: Program = Program { file: "SEE.COM", title: "SEE", usage: "SEE", run };

fn run(pc: &mut Pc, _tail: &str) -> Result<ErrorLevel, Stop> {
    pc.print_line("Not built yet")?;
    Ok(ErrorLevel::FAILED)
}
