//! The colours of PINS, and its ways of saying things.

use crate::pc::screen::COLUMNS;
use crate::pc::{Attribute, Colour, Pc, Stop};
use crate::programs::bowling::scores::words::wrap;

pub const HEADING: Attribute = Attribute::ink(Colour::Yellow);
pub const FRAME: Attribute = Attribute::ink(Colour::Cyan);
pub const LABEL: Attribute = Attribute::NORMAL;
pub const LEADER: Attribute = Attribute::ink(Colour::Cyan);
pub const VALUE: Attribute = Attribute::BRIGHT;
pub const COMMAND: Attribute = Attribute::ink(Colour::LightCyan);
pub const GOOD: Attribute = Attribute::ink(Colour::LightGreen);
pub const WARNING: Attribute = Attribute::ink(Colour::Yellow);
pub const FAULT: Attribute = Attribute::ink(Colour::LightRed);

/// The width of a panel between its sides.
const INSIDE: usize = 72;

/// One or more sentences, broken between words.
pub fn say(pc: &mut Pc, attribute: Attribute, text: &str) -> Result<(), Stop> {
    wrap(text, COLUMNS - 1).iter().try_for_each(|line| print_pieces(pc, &[(attribute, line)]))
}

/// As [`say`], on the screen even when the report is redirected.
pub fn alert(pc: &mut Pc, text: &str) -> Result<(), Stop> {
    wrap(text, COLUMNS - 1).iter().try_for_each(|line| pc.alert(&format!("{line}\n")))
}

/// One line in several colours.
pub fn print_pieces(pc: &mut Pc, pieces: &[(Attribute, &str)]) -> Result<(), Stop> {
    for &(attribute, text) in pieces {
        pc.print_in(attribute, text)?;
    }
    pc.print("\n")
}

/// A box of two columns: a name, and some words about it. An empty name draws a rule.
pub fn print_panel(pc: &mut Pc, title: &str, rows: &[(&str, Attribute, &str)]) -> Result<(), Stop> {
    const NAME: usize = 20;
    const WORDS: usize = INSIDE - NAME - 3;
    let rest = "═".repeat(INSIDE - 4 - title.len());
    print_pieces(pc, &[(FRAME, "╔══ "), (HEADING, title), (FRAME, &format!(" {rest}╗"))])?;
    for &(name, attribute, words) in rows {
        if name.is_empty() {
            print_pieces(pc, &[(FRAME, &format!("╟{}╢", "─".repeat(INSIDE)))])?;
            continue;
        }
        for (name, line) in [name].into_iter().chain(std::iter::repeat("")).zip(wrap(words, WORDS))
        {
            let (name, line) = (format!("  {name:NAME$}"), format!("{line:WORDS$} "));
            print_pieces(pc, &[(FRAME, "║"), (COMMAND, &name), (attribute, &line), (FRAME, "║")])?;
        }
    }
    print_pieces(pc, &[(FRAME, &format!("╚{}╝", "═".repeat(INSIDE)))])
}
