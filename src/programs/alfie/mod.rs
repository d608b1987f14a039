//! ALFIE, the fill-in-the-blanks party game, after Barbara L. Baser's of 1990.
//!
//! `source` splits a story file into prompts and body, `code` finds the blanks in a line, and `story`
//! puts the answers in. Those three are pure functions of text; all drawing is in `screens`.

mod check;
mod code;
mod game;
mod lookalikes;
#[cfg(test)]
mod properties;
mod screens;
mod session;
mod source;
mod story;
mod story_files;
mod suggestions;
mod theme;
mod warnings;
mod words;

use crate::pc::{Args, ErrorLevel, Pc, Program, Result};
use game::Game;
use screens::reading::Next;
use screens::{prompts, reading, title};
use session::Session;

pub const PROGRAM: Program = Program { file: "ALFIE.EXE", title: "ALFIE", usage: USAGE, run };

const USAGE: &str = "\
Plays a party game: guests fill in the blanks of a story that they cannot see.

ALFIE [name]
ALFIE /CHECK name

  name     The story file; .FIL may be left off. Without one, ALFIE asks.
  /CHECK   Lists a story's blanks and likely slips. Error level 1 if it warns.

HELP ALFIE tells how to play, and how to write a story.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let args = Args::parse(tail);
    let name = Some(args.words.join(" ")).filter(|name| !name.trim().is_empty());
    if let Some(unknown) = args.switches.iter().find(|switch| *switch != "CHECK") {
        return Err(format!("Invalid switch - /{unknown}").into());
    } else if args.has("CHECK") {
        return check::run(pc, &name.ok_or("Name the story to check: ALFIE /CHECK name")?);
    }
    pc.full_screen(|pc| play_stories(pc, name.as_deref()))?;
    Ok(ErrorLevel::OK)
}

/// Plays one story after another, until the guests have had enough.
fn play_stories(pc: &mut Pc, name: Option<&str>) -> Result<()> {
    let mut session = Session::new(pc);
    let mut next = match name {
        Some(name) => match story_files::open(pc, name) {
            Ok(game) => Some(game),
            Err(error) => title::ask_for_story(pc, &mut session.dice, error.into_message()?)?,
        },
        None => match title::offer_resume(pc, &mut session.journal)? {
            Some(game) => Some(game),
            None => title::ask_for_story(pc, &mut session.dice, String::new())?,
        },
    };
    while let Some(mut game) = next {
        let choice = play(pc, &mut session, &mut game);
        // After power-off or Ctrl+Break, this is the last chance to store the answers.
        session.retry(pc, &game);
        let choice = choice?;
        session.forget();
        pc.clear_console();
        next = match choice {
            Next::AnotherStory => title::ask_for_story(pc, &mut session.dice, String::new())?,
            Next::Quit => None,
        };
    }
    Ok(())
}

fn play(pc: &mut Pc, session: &mut Session, game: &mut Game) -> Result<Next> {
    if prompts::fill_in(pc, session, game)? {
        reading::show(pc, session, game)
    } else {
        Ok(Next::AnotherStory)
    }
}
