//! BBASE, the game editor that makes score files for PINS, after E. Kasey Kasemodel.

mod book;
mod command_line;
mod data_folder;
mod import;
mod menu;
mod screens;
mod theme;

use crate::pc::{Args, ErrorLevel, Pc, Program, Result};
use crate::ui;

pub const PROGRAM: Program = Program { file: "BBASE.EXE", title: "BBASE", usage: USAGE, run };

const USAGE: &str = "\
Enters bowling games into a score file for PINS.

BBASE

  F sets the file, E enters games, and W writes them to it.

Dosette adds:

  BBASE name                    Start with the file set.
  BBASE /IMPORT file.CSV name   Add a spreadsheet's games to name.BCF.
        /BOWLER:who             Take only this bowler's games from it.
  BBASE /EXPORT name file.CSV   Write name.BCF as a spreadsheet.

HELP PINS shows the manual.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    // A host's shell hands over `"/BOWLER:Ann Lee"` with the slash inside the quotes.
    let mut args = Args::parse(tail);
    for word in args.words.extract_if(.., |word| word.to_uppercase().starts_with("/BOWLER:")) {
        args.switches.extend(word.split_once(':').map(|(_, name)| format!("BOWLER:{name}")));
    }
    start(pc, &args).map_err(ui::wrap_fault)
}

fn start(pc: &mut Pc, args: &Args) -> Result<ErrorLevel> {
    let refuse = |message: &str| Err(message.into());
    let mut bowler = None;
    for switch in &args.switches {
        match switch.split_once(':') {
            Some(("BOWLER", name)) if !name.trim().is_empty() => bowler = Some(name),
            None if switch == "IMPORT" || switch == "EXPORT" => {}
            _ => {
                let known = "BBASE knows /IMPORT, /EXPORT and /BOWLER:name";
                return refuse(&format!("Invalid switch /{switch}: {known}."));
            }
        }
    }
    match (args.has("IMPORT"), args.has("EXPORT"), &args.words[..]) {
        (true, true, _) => refuse("Give /IMPORT or /EXPORT, not both."),
        (true, _, [csv, name]) => command_line::import(pc, csv, name, bowler),
        (true, _, [csv, name, surname @ ..]) if bowler.is_some() => {
            let full_name = bowler.map(|first| format!("{first} {}", surname.join(" ")));
            command_line::import(pc, csv, name, full_name.as_deref())
        }
        (true, ..) => refuse("/IMPORT needs two names, as in BBASE /IMPORT GAMES.CSV KASE."),
        _ if bowler.is_some() => refuse("/BOWLER goes with /IMPORT."),
        (_, true, [name, csv]) => command_line::export(pc, name, csv),
        (_, true, _) => refuse("/EXPORT needs two names, as in BBASE /EXPORT KASE GAMES.CSV."),
        (.., [] | [_]) => {
            let parting_notes = pc.full_screen(|pc| menu::run(pc, args.words.first()))?;
            command_line::finish(pc, &parting_notes, true)
        }
        _ => refuse("Too many parameters: BBASE takes one file."),
    }
}
