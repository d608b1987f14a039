//! ALFIE, the fill-in-the-blanks party game, after Barbara L. Baser's of 1990.
//!
//! `story` parses a story file and puts answers into it, and `rules` says how a story is played.
//! Neither touches the machine. All drawing is in `screens`. `play` leads from one screen to the
//! next, and `multiplayer` does the same when the words come from phones. `check` looks for
//! mistakes in a story file.

mod check;
mod deal;
mod files;
mod history;
mod multiplayer;
mod play;
#[cfg(test)]
mod properties;
mod rules;
mod screens;
mod session;
mod story;

use crate::pc::{Args, ErrorLevel, Pc, Program, Result, WorkKind};

pub const PROGRAM: Program = Program { file: "ALFIE.EXE", title: "ALFIE", usage: USAGE, run };

/// The kinds of work that this program can leave unfinished.
pub const UNFINISHED: &[WorkKind] =
    &[WorkKind::of::<rules::game::Game>(), WorkKind::of::<deal::PhoneParty>()];

const USAGE: &str = "\
Plays a party game: guests fill in the blanks of a story that they cannot see.

ALFIE [/PARTY | /G] [name]
ALFIE /LAST
ALFIE /CHECK name

Dosette adds the name and the switches:

  name     The story file; .FIL may be left off. Without one, ALFIE asks.
  /PARTY   Picks secret stories, and calls on each guest in big letters.
  /G       A party whose guests answer on their phones.
  /LAST    Brings back the last finished story.
  /CHECK   Lists a story's blanks and likely slips. Error level 1 if it warns.

HELP ALFIE tells how to play, and how to write a story.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    const SWITCHES: [&str; 4] = ["CHECK", "G", "LAST", "PARTY"];
    let args = Args::parse(tail);
    let name = args.words.join(" ");
    let name = Some(name.as_str()).filter(|name| !name.trim().is_empty());
    if let Some(unknown) = args.switches.iter().find(|it| !SWITCHES.contains(&it.as_str())) {
        return Err(format!("Invalid switch - /{unknown}").into());
    }
    let given: Vec<_> = SWITCHES.into_iter().filter(|switch| args.has(switch)).collect();
    match (&given[..], name) {
        ([], _) => play::stories(pc, name)?,
        (["PARTY"], _) => play::party(pc, name)?,
        (["G"] | ["G", "PARTY"], _) => multiplayer::host(pc, name)?,
        (["G", ..] | [_, "G", ..], _) => return Err("/G cannot go with /LAST or /CHECK.".into()),
        (["LAST"], None) => play::last(pc)?,
        (["LAST"], Some(_)) => return Err("ALFIE /LAST takes no name.".into()),
        (["CHECK"], Some(name)) => return check::run(pc, name),
        (["CHECK"], None) => return Err("Name the story to check: ALFIE /CHECK name".into()),
        _ => return Err("Give only one of /PARTY, /LAST and /CHECK.".into()),
    }
    Ok(ErrorLevel::OK)
}
