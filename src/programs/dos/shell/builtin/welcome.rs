//! WELCOME: the first screen. It draws straight into video memory, so it needs no ANSI.SYS.

use crate::pc::Colour::{self, Blue, Grey, LightCyan, LightMagenta, LightRed, White, Yellow};
use crate::pc::{Attribute, Border, Pc, Port, Rect, Result, Screen};
use crate::programs::dos::shell::arguments::exactly;

const HEIGHT: usize = 22;
const PANEL_WIDTH: usize = 76;

const FRAME: Attribute = Attribute::ink(LightCyan).on(Blue);
const TEXT: Attribute = Attribute::ink(White).on(Blue);
const ASIDE: Attribute = Attribute::ink(Grey).on(Blue);
const TO_TYPE: Attribute = Attribute::ink(Yellow).on(Blue);

/// The rows of the logo, which is striped like the badge on the PC's case.
const LOGO: [(Colour, &str); 7] = [
    (White, "▄▄▄▄▄▄▄▄     ▄▄▄▄▄▄    ▄▄▄▄▄▄▄▄ ▄▄▄▄▄▄▄▄▄ ▄▄▄▄▄▄▄▄▄ ▄▄▄▄▄▄▄▄▄ ▄▄▄▄▄▄▄▄▄"),
    (Yellow, " ▄▄▄  ▄▄▄  ▄▄▄    ▄▄▄ ▄▄▄    ▄▄  ▄▄▄   ▄▄ ▄▄ ▄▄▄ ▄▄ ▄▄ ▄▄▄ ▄▄  ▄▄▄   ▄▄"),
    (Yellow, " ▄▄▄   ▄▄▄ ▄▄▄    ▄▄▄ ▄▄▄        ▄▄▄         ▄▄▄       ▄▄▄     ▄▄▄     "),
    (LightRed, " ▄▄▄   ▄▄▄ ▄▄▄    ▄▄▄  ▄▄▄▄▄▄▄   ▄▄▄▄▄▄      ▄▄▄       ▄▄▄     ▄▄▄▄▄▄  "),
    (LightRed, " ▄▄▄   ▄▄▄ ▄▄▄    ▄▄▄       ▄▄▄  ▄▄▄         ▄▄▄       ▄▄▄     ▄▄▄     "),
    (LightMagenta, " ▄▄▄  ▄▄▄  ▄▄▄    ▄▄▄ ▄▄    ▄▄▄  ▄▄▄   ▄▄    ▄▄▄       ▄▄▄     ▄▄▄   ▄▄"),
    (LightMagenta, "▄▄▄▄▄▄▄▄     ▄▄▄▄▄▄   ▄▄▄▄▄▄▄▄  ▄▄▄▄▄▄▄▄▄   ▄▄▄▄▄     ▄▄▄▄▄   ▄▄▄▄▄▄▄▄▄"),
];

/// What to type, what it does, and who wrote the original.
const MENU: [(&str, &str, &str); 6] = [
    ("WARP /W", "Conquer the galaxy from the war room", ""),
    ("WARP /C", "The same war, as it was played in 1988", "Marc Nowell"),
    ("ALFIE", "Trade a few words for a silly story", "Barbara L. Baser"),
    ("P", "Sum up a bowling season with PINS", "Kasemodel & Vollano"),
    ("BBASE", "Enter your own games for PINS", "E. Kasey Kasemodel"),
    ("HELP", "See the commands and the manuals", ""),
];
/// With `--guests`, these stand for the menu's first and third rows.
const WITH_GUESTS: [(&str, &str, &str); 2] = [
    ("WARP /G", "Conquer the galaxy with your guests", ""),
    ("ALFIE /G", "Gather a story's words from phones", "Barbara L. Baser"),
];

pub fn run(pc: &mut Pc, tail: &str) -> Result<()> {
    let [] = exactly(tail)?;
    // The screen is scrolled and not cleared, so that any complaint about CONFIG.SYS stays in view.
    pc.alert(&"\n".repeat(HEIGHT))?;
    let top = pc.screen.cursor().0.saturating_sub(HEIGHT);
    let capture = pc.paper_name(Port::Lpt1);
    let mut rows = MENU;
    if pc.has_server() {
        [rows[0], rows[2]] = WITH_GUESTS;
    }
    let screen = &mut pc.screen;
    for (row, (colour, line)) in (top..).zip(LOGO) {
        screen.put_centred(row, Attribute::ink(colour), line);
    }
    let motto = "A 1988 PC, with the shareware left in";
    screen.put_centred(top + 8, Attribute::ink(LightCyan), &format!("──── {motto} ────"));
    menu(screen, Rect::centred(top + 10, 12, PANEL_WIDTH), &rows, &capture);
    Ok(())
}

fn menu(screen: &mut Screen, area: Rect, rows: &[(&str, &str, &str)], capture: &str) {
    let (left, right) = (area.left + 3, area.right() - 2);
    screen.panel(area, Border::Double, FRAME);
    screen.put_centred(area.top, TEXT, " Type a name, then press Enter ");
    for (row, (name, purpose, author)) in (area.top + 2..).zip(rows) {
        screen.put(row, left, TO_TYPE, name);
        screen.put(row, left + 10, TEXT, purpose);
        screen.put(row, right - author.len(), ASIDE, author);
    }
    let row = area.bottom() - 1;
    screen.put(row - 1, area.left, FRAME, &format!("╟{}╢", "─".repeat(area.width - 2)));
    let exit = right - "EXIT switches off".len();
    let column = screen.put(row, left, ASIDE, "Printing goes to ");
    screen.put(row, column, TEXT, &last_part(capture, exit - column - 2));
    let column = screen.put(row, exit, TO_TYPE, "EXIT");
    screen.put(row, column, ASIDE, " switches off");
}

/// As much of the end of `text` as fits in `width` cells.
fn last_part(text: &str, width: usize) -> String {
    match text.chars().count().saturating_sub(width) {
        0 => text.to_string(),
        excess => "...".chars().chain(text.chars().skip(excess + 3)).collect(),
    }
}
