//! TED: the text editor. It edits a file's own bytes, so whatever is not touched is saved unchanged.

mod buffer;
mod dialog;
mod document;
mod editor;
mod print;
mod recovery;
mod save;
mod session;
mod view;

use crate::pc::{Args, ErrorLevel, Explain, Pc, Program, Result};
use session::Session;

pub const PROGRAM: Program = Program {
    file: "TED.COM",
    title: "TED",
    usage: "Edits a text file of up to 16 MB.

TED [file]

  F1   abort, without saving            F6   paste
  F2   bring back what Del removed      F7   save and exit; keeps a .BAK
  F3   print the marked block           F8   delete to the end of the line
  F4   start or drop a mark             F9   delete the line
  F5   cut the marked block             F10  bring back the last F8 or F9

Arrows, Home, End, PgUp and PgDn move; Ctrl+PgUp and Ctrl+PgDn go to the top
and the bottom. Ins switches between inserting and typing over.

Dosette adds: Alt+1 to Alt+0 for F1 to F10; Ctrl+Home and Ctrl+End for the top
and the bottom. Text left unsaved by a closed window or Ctrl+Break comes back
when you open the same file.",
    run,
};

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    if !args.switches.is_empty() {
        return Err("Invalid parameter".into());
    } else if args.words.len() > 1 {
        return Err("Invalid number of parameters".into());
    }
    let name = args.words.first().map(String::as_str);
    let explain = |cause| format!("{cause} - {}", name.unwrap_or_default().to_uppercase());
    Session::open(pc, name).explain(explain)?.run(pc)?;
    Ok(ErrorLevel::OK)
}

#[cfg(test)]
mod tests;
