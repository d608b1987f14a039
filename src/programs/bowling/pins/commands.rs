//! The command prompt.

use super::session::{Loaded, Session};
use super::style::{self, COMMAND, FAULT, GOOD, LABEL, VALUE};
use super::{calculate, files, handicap, menus, mph, status};
use crate::pc::{Pc, Stop};
use crate::programs::bowling::scores::Trouble;
use crate::programs::bowling::scores::words::excerpt;

/// Takes commands until one quits, after loading the file named on the command line.
pub fn prompt(pc: &mut Pc, session: &mut Session, name: Option<&str>) -> Result<(), Stop> {
    let mut outcome = name.map_or(Ok(()), |name| files::load(pc, session, name));
    loop {
        if let Err(trouble) = outcome {
            style::say(pc, FAULT, &trouble.message()?)?;
        }
        pc.print_in(COMMAND, "\nCommand> ")?;
        let Some(line) = pc.ask("")? else {
            outcome = Ok(());
            continue;
        };
        let line = line.trim();
        // As in DOS, `DIR/W` and `CHD\` need no blank.
        let (word, value) = line.split_at(line.find([' ', '/', '\\']).unwrap_or(line.len()));
        outcome = match word.to_ascii_uppercase().as_str() {
            "Q" | "QUIT" | "EXIT" => return Ok(()),
            word => obey(pc, session, word, value.trim(), line),
        };
    }
}

fn obey(
    pc: &mut Pc,
    session: &mut Session,
    word: &str,
    value: &str,
    line: &str,
) -> Result<(), Trouble> {
    match word {
        "" | "MENU" | "MENU1" | "HELP" | "?" => menus::show_first(pc)?,
        "MENU2" => menus::show_second(pc)?,
        "L" | "LOAD" => files::load(pc, session, value)?,
        "CA" | "CALC" => calculate::command(pc, session)?,
        "DISK" => toggle(pc, &mut session.disk, "Disk output")?,
        "1" => toggle(pc, &mut session.printers[0], "Printer LPT1")?,
        "2" => toggle(pc, &mut session.printers[1], "Printer LPT2")?,
        "GR" => toggle(pc, &mut session.graph, "Graph")?,
        "PG2" => toggle(pc, &mut session.page_two, "Page two")?,
        "GC" => set_graph_character(pc, session, value)?,
        "MATCH" => set_match(pc, session, value)?,
        "STAT" => status::show(pc, session)?,
        "VIEW" => status::view(pc, session.loaded()?)?,
        "NEW" => reset(pc, session)?,
        "DIR" => files::list(pc, value)?,
        "CHD" => files::change_directory(pc, value)?,
        "DEL" => files::delete(pc, value)?,
        "MPH" => mph::write(pc)?,
        "HDCP" => handicap::command(pc, session, value)?,
        _ if Loaded::locate(pc, line).is_ok_and(|path| pc.disk.is_file(&path)) => {
            files::load(pc, session, line)?;
        }
        _ => {
            let word = excerpt(word);
            return Err(Trouble::Refused(format!(
                "Unknown command {word}. Press Enter for the menu."
            )));
        }
    }
    Ok(())
}

/// Gives `accept` the value from the command's own line, or else asks until it takes one.
/// `None` for Esc.
pub fn ask_until<T>(
    pc: &mut Pc,
    question: &str,
    given: &str,
    mut accept: impl FnMut(&str) -> Result<T, Trouble>,
) -> Result<Option<T>, Trouble> {
    if !given.is_empty() {
        return accept(given).map(Some);
    }
    while let Some(answer) = pc.ask(question)? {
        match accept(answer.trim()) {
            Ok(value) => return Ok(Some(value)),
            Err(trouble) => style::say(pc, FAULT, &trouble.message()?)?,
        }
    }
    Ok(None)
}

fn confirm(pc: &mut Pc, setting: &str, value: &str) -> Result<(), Stop> {
    style::print_pieces(pc, &[(LABEL, setting), (LABEL, " is "), (VALUE, value), (LABEL, ".")])
}

fn toggle(pc: &mut Pc, switch: &mut bool, name: &str) -> Result<(), Stop> {
    *switch = !*switch;
    confirm(pc, name, status::on_or_off(*switch))
}

fn set_match(pc: &mut Pc, session: &mut Session, given: &str) -> Result<(), Trouble> {
    let question = "How many of the latest games (0 or Enter for all)? ";
    ask_until(pc, question, given, |typed| session.set_match(typed))?;
    Ok(confirm(pc, "Match", &status::matched(session))?)
}

fn set_graph_character(pc: &mut Pc, session: &mut Session, given: &str) -> Result<(), Trouble> {
    let old = session.graph_character;
    let question = format!("Graph character (Enter for {old}): ");
    let chosen =
        ask_until(pc, &question, given, |typed| match typed.chars().collect::<Vec<_>>()[..] {
            [] => Ok(old),
            [character] if !character.is_control() => Ok(character),
            _ => Err(Trouble::Refused("The graph is drawn with one character, such as #.".into())),
        })?;
    session.graph_character = chosen.unwrap_or(old);
    Ok(confirm(pc, "Graph character", &session.graph_character.to_string())?)
}

fn reset(pc: &mut Pc, session: &mut Session) -> Result<(), Stop> {
    // If the first folder has gone, the present one must do.
    pc.disk.go_to(&session.first_folder).ok();
    *session = Session::new(pc);
    style::say(pc, GOOD, "Everything is reset, and no file is loaded.")
}
