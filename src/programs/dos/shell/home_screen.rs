//! The home screen, which `WELCOME` and `MENU` show. Each of its lines is a command that a click
//! runs.
//!
//! It is drawn straight into video memory, so it needs no ANSI.SYS. It does not wait for a key: the
//! DOS prompt follows it, and that is what takes the click.

use super::arguments::exactly;
use crate::pc::Colour::{
    self, Blue, Grey, LightCyan, LightGreen, LightMagenta, LightRed, White, Yellow,
};
use crate::pc::display::screen::ROWS;
use crate::pc::text::shortened;
use crate::pc::{Attribute, Border, ClickAction, ErrorLevel, Pc, Port, Rect, Result, Screen};
use crate::ui;

const PANEL_WIDTH: usize = 76;
const COMMAND_WIDTH: usize = 14;
const MOST_UNFINISHED_ROWS: usize = 3;
const CAPTION: &str = " Click a line, or type its name and press Enter ";
const MOTTO: &str = "A 1988 PC, with the shareware left in";

const FRAME: Attribute = Attribute::ink(LightCyan).on(Blue);
const TEXT: Attribute = Attribute::ink(White).on(Blue);
const UNFINISHED: Attribute = Attribute::ink(LightGreen).on(Blue);
const ASIDE: Attribute = Attribute::ink(Grey).on(Blue);
const TO_TYPE: Attribute = Attribute::ink(Yellow).on(Blue);

/// The rows of the logo, which is striped like the badge on the PC's case.
const LOGO: [(Colour, &str); 7] = [
    (White, "▀▀▀▀▀▀▀▀     ▀▀▀▀▀▀    ▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀ ▀▀▀▀▀▀▀▀▀"),
    (Yellow, " ▀▀▀  ▀▀▀  ▀▀▀    ▀▀▀ ▀▀▀    ▀▀  ▀▀▀   ▀▀ ▀▀ ▀▀▀ ▀▀ ▀▀ ▀▀▀ ▀▀  ▀▀▀   ▀▀"),
    (Yellow, " ▀▀▀   ▀▀▀ ▀▀▀    ▀▀▀ ▀▀▀        ▀▀▀         ▀▀▀       ▀▀▀     ▀▀▀     "),
    (LightRed, " ▀▀▀   ▀▀▀ ▀▀▀    ▀▀▀  ▀▀▀▀▀▀▀   ▀▀▀▀▀▀      ▀▀▀       ▀▀▀     ▀▀▀▀▀▀  "),
    (LightRed, " ▀▀▀   ▀▀▀ ▀▀▀    ▀▀▀       ▀▀▀  ▀▀▀         ▀▀▀       ▀▀▀     ▀▀▀     "),
    (LightMagenta, " ▀▀▀  ▀▀▀  ▀▀▀    ▀▀▀ ▀▀    ▀▀▀  ▀▀▀   ▀▀    ▀▀▀       ▀▀▀     ▀▀▀   ▀▀"),
    (LightMagenta, "▀▀▀▀▀▀▀▀     ▀▀▀▀▀▀   ▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀▀▀   ▀▀▀▀▀     ▀▀▀▀▀   ▀▀▀▀▀▀▀▀▀"),
];

/// The home screen's menu. Each line has a command, what it does, and the original program's
/// author.
const MENU: [(&str, &str, &str); 10] = [
    ("WARP /W", "Conquer the galaxy from the war room", ""),
    ("WARP /C", "The same war, as played in 1988", "Marc Nowell"),
    ("WARP /G", "A war with friends, on their phones", ""),
    ("WARP /MAIL", "A war by mail, a year at a time", ""),
    ("ALFIE", "Trade a few words for a silly story", "Barbara L. Baser"),
    ("ALFIE /PARTY", "A party, with a word from each guest", ""),
    ("ALFIE /G", "A party, with words from phones", ""),
    ("BBASE", "Score your bowling games", "E. Kasey Kasemodel"),
    ("P", "Sum up a bowling season with PINS", "Kasemodel & Vollano"),
    ("HELP", "See the commands and the manuals", ""),
];

pub fn run(pc: &mut Pc, tail: &str) -> Result<()> {
    let [] = exactly(tail)?;
    let unfinished = unfinished_rows(pc);
    let unfinished_height = if unfinished.is_empty() { 0 } else { unfinished.len() + 1 };
    let panel_height = unfinished_height + MENU.len() + 2;
    // The screen is scrolled and not cleared, so that any error about CONFIG.SYS stays in view. A
    // list of unfinished work replaces the motto, and also the logo if those errors would otherwise
    // scroll away.
    let spare_rows = ROWS.checked_sub(pc.screen.cursor().0 + panel_height + 1);
    let heading_height = match spare_rows {
        _ if unfinished.is_empty() => LOGO.len() + 3,
        Some(rows) if rows < LOGO.len() => 0,
        _ => LOGO.len(),
    };
    pc.alert(&"\n".repeat(heading_height + panel_height))?;
    let top = pc.screen.cursor().0.saturating_sub(heading_height + panel_height);
    let panel = Rect::centred(top + heading_height, panel_height, PANEL_WIDTH);
    let paper = pc.paper_name(Port::Lpt1);
    let screen = &mut pc.screen;
    draw_heading(screen, top, heading_height);
    draw_frame(screen, panel, &paper);
    for (row, (command, purpose)) in (panel.top + 1..).zip(&unfinished) {
        draw_choice(screen, Rect { top: row, ..panel }, command, (UNFINISHED, purpose), "");
    }
    if !unfinished.is_empty() {
        let rule = format!("╟{}╢", "─".repeat(panel.width - 2));
        screen.put(panel.top + unfinished_height, panel.left, FRAME, &rule);
    }
    for (row, (command, purpose, author)) in (panel.top + 1 + unfinished_height..).zip(MENU) {
        draw_choice(screen, Rect { top: row, ..panel }, command, (TEXT, purpose), author);
    }
    Ok(())
}

/// Runs after a command that was clicked on the home screen, and shows the home screen again. If
/// that would scroll away an error or output such as HELP's, it prints a line that offers the home
/// screen instead.
pub fn come_back(pc: &mut Pc, command: &str, level: ErrorLevel) -> Result<()> {
    let is_answer = command.starts_with("HELP") || command == "RESUME";
    let is_ours = command.starts_with("RESUME ") || MENU.iter().any(|line| line.0 == command);
    if is_answer || is_ours && level != ErrorLevel::OK {
        offer_menu(pc, " goes back to the home screen.")
    } else if is_ours {
        run(pc, "")
    } else {
        Ok(())
    }
}

/// Calls `read` to read a command. While it waits, a phone gets a button for the home screen, if
/// that is no longer showing.
pub fn with_phone_button(
    pc: &mut Pc,
    read: impl FnOnce(&mut Pc) -> Result<String>,
) -> Result<String> {
    if pc.is_narrow() && !pc.screen.text().contains(CAPTION) {
        pc.screen.set_extra_buttons([("Home screen", ClickAction::Command("WELCOME".into()))]);
    }
    let line = read(pc);
    pc.screen.set_extra_buttons([]);
    line
}

/// Runs a command by calling `run`. If the command changes the list of unfinished work, any
/// clickable `RESUME n` lines still on the screen are disabled, because their numbers may now open
/// other work.
pub fn watching_unfinished_work<T>(pc: &mut Pc, run: impl FnOnce(&mut Pc) -> T) -> T {
    let list = |pc: &Pc| Vec::from_iter(pc.unfinished_work().into_iter().map(|it| it.description));
    let before = (!pc.screen.command_buttons("RESUME ").is_empty()).then(|| list(pc));
    let result = run(pc);
    if before.is_some_and(|before| before != list(pc)) {
        pc.screen
            .command_buttons("RESUME ")
            .into_iter()
            .for_each(|it| pc.screen.remove_buttons(it));
    }
    result
}

pub fn hint_after_bad_command(pc: &mut Pc) -> Result<()> {
    offer_menu(pc, " shows what to play, and HELP lists every command.")
}

fn offer_menu(pc: &mut Pc, words: &str) -> Result<()> {
    ui::print_as_button(pc, "MENU", |pc| {
        pc.print_in(Attribute::ink(Yellow), "MENU")?;
        pc.print(words)
    })?;
    pc.print("\n")
}

/// Returns the home screen's rows for the newest unfinished work, such as a game or an unsaved
/// edit. Each row is a RESUME command and a description.
fn unfinished_rows(pc: &Pc) -> Vec<(String, String)> {
    let list = pc.unfinished_work();
    let mut rows = Vec::from_iter((1..).zip(&list).map(|(number, work)| {
        (format!("RESUME {number}"), format!("Continue {}", work.description))
    }));
    if rows.len() > MOST_UNFINISHED_ROWS {
        rows.truncate(MOST_UNFINISHED_ROWS - 1);
        rows.push(("RESUME".into(), format!("List all {} pieces of unfinished work", list.len())));
    }
    rows
}

fn draw_heading(screen: &mut Screen, top: usize, height: usize) {
    // The logo is hidden from phones row by row, because its rows scroll off the screen one at a
    // time.
    for (row, (colour, line)) in (top..top + height).zip(LOGO) {
        screen.put_centred(row, Attribute::ink(colour), line);
        screen.hide_from_phones(Rect::row(row));
    }
    if height > LOGO.len() {
        let row = top + LOGO.len() + 1;
        screen.put_centred(row, Attribute::ink(LightCyan), &format!("──── {MOTTO} ────"));
        screen.hide_from_phones(Rect::row(row));
    }
}

fn draw_frame(screen: &mut Screen, panel: Rect, paper: &str) {
    screen.panel(panel, Border::Double, FRAME);
    screen.put_centred(panel.top, TEXT, CAPTION);
    let title = [(TO_TYPE, "DOSETTE"), (TEXT, ", a 1988 PC. Tap a line.")];
    let (row, left) = (panel.bottom(), panel.left + 2);
    let exit = panel.right() - 1 - " EXIT switches off ".len();
    let column = screen.put(row, left, ASIDE, " Printing goes to ");
    screen.put(row, column, TEXT, &format!("{} ", last_part(paper, exit - column - 2)));
    let end = screen.put_all(row, exit, &[(TO_TYPE, " EXIT"), (ASIDE, " switches off ")]);
    screen.add_button(row, exit..end, ClickAction::Command("EXIT".into()));
    screen.reword(Rect::row(panel.top), &title);
    screen.hide_from_phones(Rect::row(row));
}

/// Draws one clickable line of the home screen's menu, on the top row of the rectangle `panel`.
fn draw_choice(
    screen: &mut Screen,
    panel: Rect,
    command: &str,
    (ink, purpose): (Attribute, &str),
    author: &str,
) {
    let line = Rect::new(panel.top, panel.left + 1, 1, panel.width - 2);
    let (left, right) = (line.left + 2, line.right() - 1);
    screen.put(line.top, left, TO_TYPE, command);
    let shown = shortened(purpose, right - left - COMMAND_WIDTH);
    screen.put(line.top, left + COMMAND_WIDTH, ink, &shown);
    screen.put(line.top, right - author.len(), ASIDE, author);
    screen.add_button_over(line, ClickAction::Command(command.into()));
    screen.reword(line, &[(ink, purpose), (ink, "\n"), (ASIDE, command)]);
}

/// As much of the end of `text` as fits in `width` cells.
fn last_part(text: &str, width: usize) -> String {
    match text.chars().count().saturating_sub(width) {
        0 => text.to_string(),
        excess => "...".chars().chain(text.chars().skip(excess + 3)).collect(),
    }
}
