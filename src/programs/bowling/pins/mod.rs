//! PINS, the bowling compiler, after E. Kasey Kasemodel and Bill Vollano.
//!
//! A report is made in four steps:
//!
//! - `commands` reads what the user types at the prompt (`command_line` does the same for
//!   switches).
//! - `selection` loads the score file and chooses the games that count.
//! - [`figures`](super::figures), which BBASE also uses, does the arithmetic.
//! - `reports` lays the figures out as lines for the screen or for paper, and `viewer` shows
//!   those on a phone.

mod command_line;
mod commands;
mod opening;
mod reports;
mod saved_handicap;
mod selection;
mod session;
mod theme;
mod viewer;

use crate::pc::{Args, ErrorLevel, Pc, Program, Result};
use crate::ui::{self, Message};
use saved_handicap::SavedHandicap;
use session::Session;
use theme::THEME;

pub const PROGRAM: Program = Program { file: "PINS.EXE", title: "PINS", usage: USAGE, run };

const USAGE: &str = "\
Compiles bowling statistics from a score file.

P [name] [/CALC [/PG2] [/GR] [/FRAMES] [/HDCP]] [limits]
P name /VIEW [limits]
P [pattern] /TEAM [/CSV] [/HDCP:basis,percent] [limits]

  name          The score file to load; .BCF is understood.
  /CALC         Write the report and end, as in P KASE /CALC > LPT1.
  /PG2, /GR     Add page two, or the graph.
  /FRAMES       Add the figures from games that have frames.
  /HDCP:220,80  Add the handicap, and remember the rule. /HDCP alone uses it.
  /VIEW         Show the report and the trend, a page at a time, and end.
  /TEAM         Write a line for each file and end; *.BCF unless you say.
  /CSV          Write that for a spreadsheet, as in P /TEAM /CSV > TEAM.CSV.

The limits are:
  /FROM:date    Use no game before this day, month or year.
  /TO:date      Use no game after it.
  /MATCH:n      Use only the last n of those games.

PINS is the same as P. HELP PINS shows the manual.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    start(pc, &command_line::parse(tail)).map_err(ui::wrap_fault)
}

fn start(pc: &mut Pc, args: &Args) -> Result<ErrorLevel> {
    let handicap = SavedHandicap::load(pc)?;
    let mut session = Session::new(pc, handicap);
    command_line::apply_switches(args, &mut session)?;
    let name = args.words.first().map(String::as_str);
    match name {
        _ if args.words.len() > 1 => Err("Too many parameters: PINS takes one file.".into()),
        _ if args.has("TEAM") => command_line::team(pc, args, &mut session, name.unwrap_or("")),
        Some(name) if args.has("CALC") => command_line::calculate(pc, args, &mut session, name),
        Some(name) if args.has("VIEW") => command_line::view(pc, &mut session, name),
        None if args.has("VIEW") => Err("/VIEW needs a file, as in P KASE /VIEW.".into()),
        None if args.has("CALC") => Err("/CALC needs a file, as in P KASE /CALC.".into()),
        _ => {
            opening::show(pc)?;
            if let Some(warning) = command_line::remember_handicap(pc, args, &mut session)? {
                THEME.say(pc, &Message::Warning(warning))?;
            }
            commands::prompt(pc, &mut session, name)?;
            Ok(ErrorLevel::OK)
        }
    }
}
