//! The menu screen: the banner, the keys, the bowler's figures, and the latest news.

use super::directory::data_folder;
use super::pages::{self, ListingExit};
use super::{QUESTION_ROW, key_for, put_latest_games, put_notes, read_event, standing};
use crate::pc::text::{counted, shortened};
use crate::pc::{Attribute, Border, Colour, Event, Key, Pane, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::bbase::theme::{
    FRAME, HEADING, LABEL, THEME, THIN_PANEL, UNWRITTEN, VALUE, on_blue,
};
use crate::programs::bowling::scores::Date;
use crate::ui::Message;

const NOTES_ROW: usize = 20;
pub(super) const MENU_PANEL: Rect = Rect::new(8, 1, 12, 42);
const FILE_PANEL: Rect = Rect::new(8, 43, 12, 38);
const WELCOME: &str = "Press F to name a score file, E to enter games, and then W.";
const WELCOME_FOR_TOUCH: &str = "Score a game as you bowl it, and then see your average.";

/// Each menu key, its name on a key bar, and its description on the menu. A plus marks a command
/// that the original BBASE did not have.
const COMMANDS: [(&str, &str, &str); 10] = [
    ("F", "File", "Set the file name"),
    ("E", "Enter", "Enter games"),
    ("W", "Write", "Write them to the .BCF for PINS"),
    ("L", "List", "List, correct or delete games"),
    ("D", "Dir", "Directory"),
    ("B", "Bowl", "+ Bowl a game, ball by ball"),
    ("P", "Report", "+ PINS's report and trend"),
    ("I", "Import", "+ Import a spreadsheet"),
    ("S", "Sort", "+ Sort by date"),
    ("Q", "Quit", "Quit to DOS"),
];
/// The area of the menu's `B` (score ball by ball) and `P` (report) rows, which a phone shows as
/// large buttons. The other keys are in the phone's key bar.
const MAIN_CHOICES: Rect = Rect::new(MENU_PANEL.top + 6, 2, 2, MENU_PANEL.width - 2);

const BANNER: [(Colour, &str); 5] = [
    (Colour::White, "██████▄  ██████▄  ▄█████▄  ▄█████▄  ███████"),
    (Colour::Yellow, "██   ██  ██   ██  ██   ██  ██   ▀▀  ██     "),
    (Colour::Yellow, "██████   ██████   ██▄▄▄██  ▀█████▄  █████  "),
    (Colour::LightRed, "██   ██  ██   ██  ██▀▀▀██  ▄▄   ██  ██     "),
    (Colour::LightRed, "██████▀  ██████▀  ██   ██  ▀█████▀  ███████"),
];

/// Whether this is one of the menu's keys, which also work at the end of a listing.
pub fn is_command(key: Key) -> bool {
    key.letter().is_some_and(|letter| COMMANDS.iter().any(|(key, ..)| key.starts_with(letter)))
}

/// Returns the menu keys and their labels for a screen's key bar, without those in `left_out`,
/// because the bar has no room for them all.
fn key_bar(left_out: &str) -> Vec<(&'static str, &'static str)> {
    COMMANDS
        .iter()
        .filter(|it| !left_out.contains(it.0))
        .map(|&(key, name, _)| (key, name))
        .collect()
}

pub fn keys_after_a_listing() -> Vec<(&'static str, &'static str)> {
    [key_bar("DS"), vec![("Esc", "Menu")]].concat()
}

/// Rewords `press W` as `tap Write`, and so on for each key of the menu.
pub fn for_touch(text: &str) -> String {
    COMMANDS.iter().fold(text.replace(WELCOME, WELCOME_FOR_TOUCH), |text, (key, name, _)| {
        text.replace(&format!("Press {key} "), &format!("Tap {name} "))
            .replace(&format!("press {key} "), &format!("tap {name} "))
    })
}

/// Shows the menu and waits for one of its keys. Notes that do not fit under the menu are shown
/// on pages of their own instead.
pub fn show(pc: &mut Pc, book: Option<&ScoreBook>, notes: &[Message]) -> Result<ListingExit> {
    let lines = pages::wrap_notes(notes);
    if NOTES_ROW + lines.len() > QUESTION_ROW + 1 {
        return pages::show(pc, "REPORT", &lines);
    }
    let welcome = [Message::plain(WELCOME)];
    draw(pc, book, &[]);
    let (is_narrow, screen) = (pc.is_narrow(), &mut pc.screen);
    put_notes(
        screen,
        NOTES_ROW,
        QUESTION_ROW,
        if book.is_none() && notes.is_empty() { &welcome } else { notes },
    );
    for (row, (key, _, purpose)) in (MENU_PANEL.top + 1..).zip(COMMANDS) {
        let area = Rect::new(row, 3, 1, MENU_PANEL.width - 4);
        screen.add_button_over(area, key_for(key.chars().next().unwrap_or_default()));
        screen.reword(area, &[(HEADING, purpose.trim_start_matches("+ "))]);
    }
    THEME.key_bar.draw(screen, &key_bar(if is_narrow { "BPS" } else { "S" }));
    screen.set_extra_buttons([("Sort", key_for('S').into())]);
    screen.stack(&[
        Pane::Text(Rect::new(3, 50, 1, 28)),
        Pane::Text(FILE_PANEL),
        Pane::Text(MAIN_CHOICES),
    ]);
    loop {
        if let Event::Key(key) = read_event(pc)?
            && is_command(key)
        {
            return Ok(ListingExit::Key(key));
        }
    }
}

/// Draws the menu without its buttons, as the background for a question.
pub fn draw(pc: &mut Pc, book: Option<&ScoreBook>, notes: &[Message]) {
    let (today, screen) = (pc.clock.now().into(), &mut pc.screen);
    screen.clear(Attribute::NORMAL);
    screen.panel(Rect::new(1, 1, 7, 80), Border::Double, FRAME);
    for (row, (colour, line)) in (2..).zip(BANNER) {
        screen.put(row, 4, on_blue(colour), line);
    }
    screen.put(3, 52, VALUE, "THE BOWLING GAME EDITOR");
    screen.put(4, 51, FRAME, "─────────────────────────");
    screen.put(5, 51, LABEL, "after E. Kasey Kasemodel");
    THIN_PANEL.draw(screen, MENU_PANEL, "MENU");
    for (row, (key, _, purpose)) in (MENU_PANEL.top + 1..).zip(COMMANDS) {
        let (mark, purpose) = purpose.split_at(if purpose.starts_with('+') { 2 } else { 0 });
        screen.put_all(
            row,
            4,
            &[(HEADING, key), (FRAME, &format!(" {mark:2} ")), (VALUE, purpose)],
        );
    }
    screen.put(MENU_PANEL.bottom(), 21, FRAME, " + a Dosette extra ");
    draw_file(screen, book, today);
    put_notes(screen, NOTES_ROW, QUESTION_ROW - 1, notes);
    screen.stack(&[Pane::Text(FILE_PANEL)]);
}

fn draw_file(screen: &mut Screen, book: Option<&ScoreBook>, today: Date) {
    let Rect { top, left, height, width } = FILE_PANEL;
    let Some(book) = book else {
        THIN_PANEL.draw(screen, FILE_PANEL, "FILE");
        screen.put(top + 5, left + 11, LABEL, "No file is set.");
        return;
    };
    let path = book.path.in_full();
    let title =
        if path.chars().count() <= width - 6 { path } else { shortened(&book.name(), width - 6) };
    THIN_PANEL.draw(screen, FILE_PANEL, &title);
    standing::draw(screen, top + 1, left + 2, book, today);
    if book.count() == 0 {
        return;
    }
    put_latest_games(screen, Rect::new(top + 4, left, height - 5, width), book);
    let row = FILE_PANEL.bottom() - 1;
    let column = screen.put(row, left + 2, VALUE, &counted(book.count(), "game"));
    if !book.unwritten.is_empty() {
        screen.put(row, column, UNWRITTEN, &format!(", {} unwritten *", book.unwritten.len()));
    }
}

/// What to say about a file that has just been set. Only the first of its `warnings` is shown,
/// because PINS lists them all.
pub fn introduce(pc: &mut Pc, book: &ScoreBook, warnings: &[String]) -> Result<Vec<Message>> {
    let (name, mut notes) = (book.name(), Vec::new());
    if pc.disk.is_file(&book.path) {
        notes.push(Message::done(format!("{name} has {}.", counted(book.written.len(), "game"))));
    } else {
        notes.push(Message::done(name + " is a new file. E enters games, and W writes it."));
        let folder = data_folder(pc).map(Some).or_else(|it| it.into_message().map(|_| None))?;
        let namesake = folder.zip(book.path.name()).map(|(folder, name)| folder.join(name.clone()));
        // DOS and Dosette's first release cut a long file name to eight letters, so if a file with
        // the cut name exists, the user is asked whether that one was meant.
        let cut = pc.disk.resolve_path_to_read(&book.path.in_full()).ok();
        if let Some(path) = cut.into_iter().chain(namesake).find(|path| pc.disk.is_file(path)) {
            let path = path.in_full();
            let advice = format!("If you meant {path}, press F and give its path.");
            notes.push(Message::warning(advice));
        }
    }
    if !book.unwritten.is_empty() {
        let (games, waiting) = (book.unwritten_in_words(), book.unwritten_name());
        notes.push(Message::warning(format!("Picked up from {waiting}: {games} not yet written.")));
    }
    match book.frames(pc) {
        Ok(frames) => notes.extend(frames.notice().map(Message::warning)),
        Err(error) => notes.push(Message::fault(error.into_message()?)),
    }
    let more = if warnings.len() > 1 { " PINS has more to say of this file." } else { "" };
    notes.extend(warnings.first().map(|first| Message::warning(format!("{first}{more}"))));
    Ok(notes)
}
