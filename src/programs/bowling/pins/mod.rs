//! PINS, the bowling compiler, after E. Kasey Kasemodel and Bill Vollano.

mod ask;
mod calculate;
mod commands;
mod disk_commands;
mod figures;
mod graph;
mod handicap;
mod menus;
mod mph;
mod opening;
mod page_two;
mod report;
mod report_line;
mod session;
mod status;
mod theme;

use crate::pc::{Args, Error, ErrorLevel, Pc, Program, Result};
use crate::ui;
use session::Session;

pub const PROGRAM: Program = Program { file: "PINS.EXE", title: "PINS", usage: USAGE, run };

const USAGE: &str = "\
Compiles bowling statistics from a score file.

P [name] [/CALC] [/MATCH:n]

  name      The score file to load; .BCF is understood.
  /CALC     Write the report and end, as in P KASE /CALC > LPT1.
  /MATCH:n  Use only the last n games.

PINS is the same as P. HELP PINS shows the manual.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    start(pc, &Args::parse(tail)).map_err(ui::wrap_fault)
}

fn start(pc: &mut Pc, args: &Args) -> Result<ErrorLevel> {
    let mut session = Session::new(pc);
    for switch in &args.switches {
        match switch.split_once(':') {
            Some(("MATCH", games)) if !games.is_empty() => session.set_match(games)?,
            None if switch == "CALC" => {}
            _ => {
                let known = "PINS knows /CALC and /MATCH:n";
                return Err(Error::Message(format!("Invalid switch /{switch}: {known}.")));
            }
        }
    }
    match (&args.words[..], args.has("CALC")) {
        ([name], true) => calculate::from_dos(pc, &mut session, name),
        ([], true) => Err(Error::from("/CALC needs a file, as in P KASE /CALC.")),
        ([] | [_], false) => {
            opening::show(pc)?;
            commands::prompt(pc, &mut session, args.words.first().map(String::as_str))?;
            Ok(ErrorLevel::OK)
        }
        _ => Err(Error::from("Too many parameters: PINS takes one file.")),
    }
}
