//! EDLIN: DOS's line editor.
//!
//! [`syntax`] reads a command, and [`commands`] and [`search`] carry it out on the [`document`].
//! The [`session`] talks to the user, and keeps unsaved work through [`recovery`].

mod commands;
mod document;
mod recovery;
mod search;
mod session;
mod syntax;

use crate::pc::{Args, Error, ErrorLevel, Pc, Program, Result, WorkKind};
use session::Session;

pub const PROGRAM: Program = Program {
    file: "EDLIN.COM",
    title: "EDLIN",
    usage: "Edits a text file a line at a time. TED is easier.

EDLIN file [/B]

  n             edits line n; F3 copies the old line
  nI            inserts before line n, until Ctrl+C, or F6 and Enter
  n,mL  n,mP    lists lines; P alone goes on by pages
  n,mD          deletes lines
  n,m,kC        copies lines to before line k, and n,m,kM moves them
  n,mStext      searches
  n,mRold^Znew  replaces; F6 types the ^Z
  nTfile        inserts a file before line n
  E             saves and ends; keeps a .BAK
  Q             quits without saving

A line is a number, . for the current one, +n or -n from there, or # for the
end. A ? before S or R asks at each match. /B opens a file that is not text.

Edits left unsaved by a closed window come back when you open the same file.",
    run,
};

/// The kinds of work that this program can leave unfinished.
pub const UNFINISHED: &[WorkKind] = &[WorkKind::of::<recovery::EditorSnapshot>()];

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    if args.words.len() > 1 {
        return Err(Args::TOO_MANY_WORDS.into());
    } else if args.switches.iter().any(|switch| switch != "B") {
        return Err("Invalid parameter".into());
    }
    let name = args.words.first().ok_or("File name must be specified")?;
    // In a file of commands, a Ctrl-Z ends an insertion or a search text, and not the file.
    pc.read_past_end_of_file();
    let mut session = Session::open(pc, name, args.has("B"))?;
    while !session.has_ended {
        let outcome =
            session.read_command(pc).and_then(|line| commands::run_line(&mut session, pc, &line));
        session.keep_work(pc);
        match outcome {
            Ok(()) => {}
            // As in DOS, Ctrl+Break ends only the command, so that it cannot cost any edits.
            Err(Error::Break) => pc.alert("^C\n\n").or_else(ignore_break)?,
            Err(Error::Reboot) if session.is_at_risk() => {
                pc.alert("\nThe edits cannot be kept over a reboot. E saves them; Q quits.\n")
                    .or_else(ignore_break)?;
            }
            Err(error) => {
                pc.alert(&format!("{}\n", error.into_message()?)).or_else(ignore_break)?
            }
        }
    }
    Ok(ErrorLevel::OK)
}

fn ignore_break(error: Error) -> Result<()> {
    if error == Error::Break { Ok(()) } else { Err(error) }
}
