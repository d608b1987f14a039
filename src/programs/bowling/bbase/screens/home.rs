//! The menu screen: the banner, the keys, the file, and the latest news.

use super::directory::data_folder;
use super::{QUESTION_ROW, put_latest_games, put_lines, read_key, show_pages, wrap_notes};
use crate::pc::text::counted;
use crate::pc::{Attribute, Border, Colour, Key, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::Book;
use crate::programs::bowling::bbase::theme::{
    FRAME, HEADING, LABEL, THEME, THIN_PANEL, UNWRITTEN, VALUE, on_blue,
};
use crate::ui::Message;

const NOTES_ROW: usize = 19;
const MENU_PANEL: Rect = Rect::new(8, 1, 10, 42);
const FILE_PANEL: Rect = Rect::new(8, 43, 10, 38);

/// Each key, its name on a key bar, and its description on the menu.
const COMMANDS: [(&str, &str, &str); 8] = [
    ("F", "File", "Set the file name"),
    ("E", "Enter", "Enter games"),
    ("W", "Write", "Write them to the .BCF for PINS"),
    ("L", "List", "List, correct or delete games"),
    ("D", "Dir", "Directory"),
    ("I", "Import", "Import CSV (a Dosette extra)"),
    ("S", "Sort", "Sort by date (a Dosette extra)"),
    ("Q", "Quit", "Quit to DOS"),
];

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

pub fn key_bar() -> Vec<(&'static str, &'static str)> {
    COMMANDS.map(|(key, name, _)| (key, name)).to_vec()
}

/// Shows the menu and waits for one of its keys. Notes that do not fit under the menu are shown
/// on pages of their own instead.
pub fn show(pc: &mut Pc, book: Option<&Book>, notes: &[Message]) -> Result<Key> {
    let lines = wrap_notes(notes);
    if NOTES_ROW + lines.len() > QUESTION_ROW {
        return show_pages(pc, "REPORT", &lines);
    }
    let welcome = [Message::plain("Press F to name a score file, E to enter games, and then W.")];
    draw(&mut pc.screen, book, if book.is_none() && notes.is_empty() { &welcome } else { notes });
    THEME.key_bar.draw(&mut pc.screen, &key_bar());
    loop {
        let key = read_key(pc)?;
        if is_command(key) {
            return Ok(key);
        }
    }
}

pub fn draw(screen: &mut Screen, book: Option<&Book>, notes: &[Message]) {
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
        screen.put(row, 4, HEADING, key);
        screen.put(row, 8, VALUE, purpose);
    }
    draw_file(screen, book);
    put_lines(screen, NOTES_ROW, &wrap_notes(notes));
}

fn draw_file(screen: &mut Screen, book: Option<&Book>) {
    let Rect { top, left, height, width } = FILE_PANEL;
    let Some(book) = book else {
        THIN_PANEL.draw(screen, FILE_PANEL, "FILE");
        screen.put(top + 4, left + 11, LABEL, "No file is set.");
        return;
    };
    let path = book.path.to_string();
    let title = if path.chars().count() <= width - 6 { path } else { book.name() };
    THIN_PANEL.draw(screen, FILE_PANEL, &title);
    put_latest_games(screen, Rect::new(top, left, height - 1, width), book);
    let row = FILE_PANEL.bottom() - 1;
    let column = screen.put(row, left + 2, VALUE, &counted(book.count(), "game"));
    if !book.unwritten.is_empty() {
        screen.put(row, column, UNWRITTEN, &format!(", {} unwritten *", book.unwritten.len()));
    }
}

/// What to say about a file that has just been set. Only the first of its `warnings` is shown,
/// because PINS lists them all.
pub fn introduce(pc: &mut Pc, book: &Book, warnings: &[String]) -> Result<Vec<Message>> {
    let (name, mut notes) = (book.name(), Vec::new());
    if pc.disk.is_file(&book.path) {
        notes.push(Message::done(format!("{name} has {}.", counted(book.written.len(), "game"))));
    } else {
        notes.push(Message::done(name + " is a new file. E enters games, and W writes it."));
        let folder = data_folder(pc).map(Some).or_else(|it| it.into_message().map(|_| None))?;
        let namesake = folder.zip(book.path.name()).map(|(folder, name)| folder.join(name.clone()));
        // DOS and Dosette's first release cut a long name to eight letters.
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
