//! `ALFIE /CHECK`, which lists a story's blanks and then its warnings on standard output.

mod lookalikes;
pub mod warnings;

use super::files;
use super::rules::game::Game;
use super::screens::theme::THEME;
use super::story::code::{Code, find_codes};
use super::story::source::StoryFile;
use crate::pc::text::counted;
use crate::pc::{Attribute, Colour, ErrorLevel, Pc, Result};
use crate::ui::{self, Message};
use lookalikes::HOW_TO_WRITE_A_BLANK;
use warnings::{Warning, warnings};

const HEADING: Attribute = Attribute::ink(Colour::LightCyan);

pub fn run(pc: &mut Pc, name: &str) -> Result<ErrorLevel> {
    let game = files::open(pc, name).map_err(ui::wrap_fault)?;
    let source = game.split_file();
    list_blanks(pc, &game, &source)?;
    for notice in &game.notices {
        pc.print_line(notice)?;
    }
    let warnings = warnings(&source);
    let mut count = warnings.len();
    for Warning { line, text } in warnings {
        THEME.say(pc, &Message::warning(format!("Line {line}: {text}")))?;
    }
    // A story with no blanks gets a warning of its own only if it has no others, since those would
    // already explain why it has none.
    if count == 0 && game.story().blanks().is_empty() {
        count = 1;
        THEME.say(
            pc,
            &Message::warning(format!("The story has no blanks. {HOW_TO_WRITE_A_BLANK}")),
        )?;
    }
    let verdict = if count == 0 { "all is well".into() } else { counted(count, "warning") };
    let blanks = counted(game.story().blanks().len(), "blank");
    pc.print_in(Attribute::BRIGHT, &format!("{}: {blanks}, {verdict}.\n", game.name()))?;
    Ok(if count == 0 { ErrorLevel::OK } else { ErrorLevel::FAILED })
}

fn list_blanks(pc: &mut Pc, game: &Game, source: &StoryFile) -> Result<()> {
    if !game.story().blanks().is_empty() {
        pc.print_in(HEADING, " Blank    Line  Code   Asks for\n")?;
    }
    let mut number = 0;
    for line in source.lines() {
        for found in find_codes(line.text) {
            if let Some(Code::Ask(kind, memory)) = found.code {
                number += 1;
                let (code, prompt) = (found.written, game.story().prompt(kind));
                let kept = memory.map_or(String::new(), |it| format!(", kept in memory {}", it.0));
                pc.print_line(&format!("{number:6} {:7}  {code:6} {prompt}{kept}", line.number))?;
            }
        }
    }
    Ok(())
}
