//! TED: the text editor. It edits a file's own bytes, so whatever is not touched is saved
//! unchanged.

mod buffer;
mod dialog;
mod document;
mod editor;
mod recovery;
mod session;
mod view;

use crate::pc::{Args, ErrorLevel, ExplainDiskError, Pc, Program, Result, WorkKind};
use session::Session;

pub const PROGRAM: Program = Program {
    file: "TED.COM",
    title: "TED",
    usage: "Edits a text file of up to 16 MB.

TED [file] [/L:n]

  F1   abort, without saving            F6   paste
  F2   bring back what Del removed      F7   save and exit; keeps a .BAK
  F3   print the marked block           F8   delete to the end of the line
  F4   start or drop a mark             F9   delete the line
  F5   cut the marked block             F10  bring back the last F8 or F9

Arrows, Home, End, PgUp and PgDn move; Ctrl+PgUp and Ctrl+PgDn go to the top
and the bottom. Ins switches between inserting and typing over.

Dosette adds: /L:n, to start at line n; Alt+G, to see the line and column or go
to another line; Alt+W, to wrap prose as you type; Alt+1 to Alt+0 for F1 to
F10; Ctrl+Home and Ctrl+End for the top and the bottom. Text left unsaved by a
closed window or Ctrl+Break comes back when you open the same file.",
    run,
};

/// The kinds of work that this program can leave unfinished.
pub const UNFINISHED: &[WorkKind] = &[WorkKind::of::<recovery::EditorSnapshot>()];

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    let mut line = None;
    for switch in &args.switches {
        let number = if switch == "L" { Some("") } else { switch.strip_prefix("L:") };
        let number = dialog::line_number(number.ok_or("Invalid parameter")?);
        line = Some(number.ok_or("/L needs a line number from 1, as in /L:12")?);
    }
    if args.words.len() > 1 {
        return Err(Args::TOO_MANY_WORDS.into());
    }
    let name = args.words.first().map(String::as_str);
    let explain = |cause| format!("{cause} - {}", name.unwrap_or_default().to_uppercase());
    Session::open(pc, name).explain(explain)?.run(pc, line)?;
    Ok(ErrorLevel::OK)
}

#[cfg(test)]
mod tests {
    use crate::pc::Error;
    use crate::testing::with_machine;

    #[test]
    fn a_panic_keeps_the_text() {
        // The script's `screen` step types nothing, so the test keyboard panics there. That stands
        // in for a crash inside TED, which no real input can cause.
        with_machine(&[super::PROGRAM], "type precious\nscreen", |pc| {
            pc.exec("TED", "A.TXT").unwrap();
            assert!(pc.screen.text().contains("internal fault"));
            assert_eq!(pc.exec("TED", "A.TXT"), Err(Error::PowerOff));
            assert!(pc.screen.text().starts_with("precious\n"));
        });
    }
}
