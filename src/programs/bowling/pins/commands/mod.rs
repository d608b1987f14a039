//! The `Command>` prompt of PINS, and the commands that change a setting.

mod files;
mod menus;
mod output;
mod reporting;
mod status;

use super::reports::mph;
use super::selection::period::Period;
use super::selection::{LoadedFile, games_in};
use super::session::Session;
use super::theme::{COMMAND, LABEL, THEME, VALUE};
use crate::pc::text::excerpt;
use crate::pc::{Error, ExplainDiskError, Pc, Rect, Result};
use crate::ui::{self, Message};

/// The commands that a phone has buttons for, each after its label.
const BUTTONS: &[(&str, &str)] = &[
    ("Load", "LOAD"),
    ("Report", "CA"),
    ("Trend", "+TREND"),
    ("Nights", "+NIGHTS"),
    ("Team", "+TEAM"),
    ("Menu", "MENU"),
    ("Quit", "QUIT"),
];

/// Takes commands until one quits, after loading the file named on the command line.
pub fn prompt(pc: &mut Pc, session: &mut Session, name: Option<&str>) -> Result<()> {
    let mut outcome = name.map_or(Ok(()), |name| files::load(pc, session, name));
    loop {
        if let Err(error) = outcome {
            THEME.say(pc, &Message::fault(error.into_message()?))?;
        }
        pc.print_in(COMMAND, "\nCommand> ")?;
        let line = ui::ask_with_buttons(pc, "", BUTTONS)?;
        // The buttons of any menu still on the screen are removed, so that a click on one cannot be
        // taken as the answer to a question that the command asks.
        pc.screen.remove_buttons(Rect::SCREEN);
        let Some(line) = line else {
            outcome = Ok(());
            continue;
        };
        let line = line.trim();
        // A plus, as in `+TEAM`, asks for the command even if a score file has the same name.
        let command = line.strip_prefix('+').map_or(line, str::trim_start);
        // As in DOS, `DIR/W` and `CHD\` need no blank.
        let end_of_word = command.find([' ', '/', '\\']).unwrap_or(command.len());
        let (word, value) = command.split_at(end_of_word);
        outcome = match word.to_ascii_uppercase().as_str() {
            "Q" | "QUIT" | "EXIT" => return Ok(()),
            word => run_command(pc, session, word, value.trim(), line),
        };
    }
}

/// Carries out the command `word`. A `line` that is no command may be the name of a file to load.
fn run_command(
    pc: &mut Pc,
    session: &mut Session,
    word: &str,
    value: &str,
    line: &str,
) -> Result<()> {
    match word {
        "" | "MENU" | "MENU1" | "HELP" | "?" => menus::show(pc, "PINS MENU 1", menus::FIRST),
        "MENU2" => menus::show(pc, "PINS MENU 2", menus::SECOND),
        "L" | "LOAD" => files::load(pc, session, value),
        "CA" | "CALC" => reporting::calculate(pc, session),
        "DISK" => toggle(pc, &mut session.disk, "Disk output"),
        "1" => toggle(pc, &mut session.printers[0], "Printer LPT1"),
        "2" => toggle(pc, &mut session.printers[1], "Printer LPT2"),
        "GR" => toggle(pc, &mut session.graph, "Graph"),
        "PG2" => toggle(pc, &mut session.page_two, "Page two"),
        "GC" => set_graph_character(pc, session, value),
        "MATCH" => set_match(pc, session, value),
        "STAT" => status::show(pc, session),
        "VIEW" => status::view(pc, session),
        "NEW" => reset(pc, session),
        "DIR" => files::list(pc, value),
        "CHD" => files::change_directory(pc, value),
        "DEL" => files::delete(pc, value),
        "MPH" => write_speed_chart(pc),
        "HDCP" => reporting::handicap(pc, session, value),
        // A score file may be called TEAM.BCF, so an existing file's name takes priority over the
        // commands that are matched below.
        _ if LoadedFile::locate(pc, line).is_ok_and(|path| pc.disk.is_file(&path)) => {
            files::load(pc, session, line)?;
            if value.is_empty() && menus::is_extra(word) {
                THEME.say(pc, &Message::plain(format!("For the command, type +{word}.")))?;
            }
            Ok(())
        }
        "FROM" => set_period(pc, session, "First", value, Period::starting),
        "TO" => set_period(pc, session, "Last", value, Period::ending),
        "TREND" => reporting::trend(pc, session),
        "NIGHTS" => reporting::nights(pc, session),
        "FRAMES" => reporting::frames(pc, session),
        "SHEET" => reporting::sheets(pc, session, value),
        "TEAM" => reporting::team(pc, session, value),
        _ => Err(format!("Unknown command {}. {}", excerpt(word), menu_hint(pc)).into()),
    }
}

pub fn menu_hint(pc: &Pc) -> &'static str {
    if pc.is_narrow() { "Tap Menu for the commands." } else { "Press Enter for the menu." }
}

/// Says what a setting has become, as in `Graph is ON.`
fn confirm(pc: &mut Pc, setting: &str, value: &str) -> Result<()> {
    ui::print_pieces(pc, &[(LABEL, setting), (LABEL, " is "), (VALUE, value), (LABEL, ".")])
}

fn toggle(pc: &mut Pc, switch: &mut bool, name: &str) -> Result<()> {
    *switch = !*switch;
    confirm(pc, name, status::on_or_off(*switch))
}

fn set_match(pc: &mut Pc, session: &mut Session, given: &str) -> Result<()> {
    let question = "How many of the latest games (0 or Enter for all)? ";
    ask_until(pc, question, given, |typed| session.limits.set_match(typed))?;
    confirm(pc, "Match", &status::describe_match(session))
}

/// `FROM` and `TO`. A date that would leave the loaded file with no games is refused.
fn set_period(
    pc: &mut Pc,
    session: &mut Session,
    which: &str,
    given: &str,
    change: fn(&Period, &str) -> Result<Period>,
) -> Result<()> {
    let question = format!("{which} day, month or year (Enter for no limit): ");
    let accept = |typed: &str| {
        let period = change(&session.limits.period, typed)?;
        if let Some(loaded) = session.loaded.as_ref().filter(|_| !typed.is_empty()) {
            games_in(loaded, &period)?;
        }
        Ok(period)
    };
    if let Some(period) = ask_until(pc, &question, given, accept)? {
        session.limits.period = period;
    }
    status::show_period(pc, session)
}

fn set_graph_character(pc: &mut Pc, session: &mut Session, given: &str) -> Result<()> {
    let old = session.graph_character;
    let question = format!("Graph character (Enter for {old}): ");
    let chosen =
        ask_until(pc, &question, given, |typed| match typed.chars().collect::<Vec<_>>()[..] {
            [] => Ok(old),
            [character] if !character.is_control() => Ok(character),
            _ => Err(Error::from("The graph is drawn with one character, such as #.")),
        })?;
    session.graph_character = chosen.unwrap_or(old);
    confirm(pc, "Graph character", &session.graph_character.to_string())
}

fn reset(pc: &mut Pc, session: &mut Session) -> Result<()> {
    // PINS goes back to the folder that it started in. If that has been removed meanwhile, it stays
    // where it is.
    pc.disk.go_to(&session.first_folder).ok();
    *session = Session::new(pc, session.handicap.as_at_start());
    THEME.say(pc, &Message::done("Everything is reset, and no file is loaded."))
}

/// Passes `accept` the value that was `given` after the command, as in `MATCH 20`. If none was,
/// asks `question` until `accept` takes the answer. Returns `None` if the user presses Esc.
fn ask_until<T>(
    pc: &mut Pc,
    question: &str,
    given: &str,
    mut accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    if !given.is_empty() {
        return accept(given).map(Some);
    }
    let ask = |pc: &mut Pc, complaint: Option<String>| {
        if let Some(complaint) = complaint {
            THEME.say(pc, &Message::Fault(complaint))?;
        }
        ui::ask(pc, question)
    };
    ui::ask_until(pc, ask, accept)
}

fn write_speed_chart(pc: &mut Pc) -> Result<()> {
    let path = pc.disk.resolve_path("MPH").about("MPH")?;
    pc.save_text(&path.clone().into(), &mph::page()).about(&path.full_name())?;
    let news = "The file MPH is written. To print it, quit and type COPY MPH LPT1.";
    THEME.say(pc, &Message::done(news))
}
