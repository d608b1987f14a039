//! The two help menus.

use crate::pc::{ClickAction, Pc, Result};
use crate::programs::bowling::pins::theme::{LABEL, THEME};

/// An entry that draws a line across the menu.
const RULE: (&str, &str) = ("", "");

pub const FIRST: &[(&str, &str)] = &[
    ("L, LOAD name", "Load a score file; try L KASE"),
    ("CA, CALC", "Calculate, and show the report"),
    ("VIEW", "List the games in memory"),
    RULE,
    ("DISK", "Report to NAME.BWL as well, on or off"),
    ("1", "Report to printer LPT1 as well, on or off"),
    ("2", "Report to printer LPT2 as well, on or off"),
    RULE,
    ("STAT", "Show the file and every setting"),
    ("NEW", "Reset everything"),
    ("MENU2", "More: graph, page two, files, trend, team"),
    ("Q, QUIT, EXIT", "Back to DOS"),
];

pub const SECOND: &[(&str, &str)] = &[
    ("GR", "Graph of every game, on or off"),
    ("GC character", "Choose what the graph is drawn with"),
    ("MATCH number", "Use only the latest games; 0 for all"),
    ("PG2", "Page two, for disk and printer, on or off"),
    RULE,
    ("DIR pattern", "List files; *.BCF unless you say"),
    ("CHD path", "Change drive and folder"),
    ("DEL name", "Delete a file, after asking"),
    ("MPH", "Write the ball speed chart to the file MPH"),
    RULE,
    ("+ FROM date", "Use no game before a day, a month or a year"),
    ("+ TO date", "Use no game after one"),
    ("+ TREND", "Every game and both averages, on one screen"),
    ("+ NIGHTS", "Page two, on the screen"),
    ("+ FRAMES", "First ball, spares, and each frame's average"),
    ("+ SHEET date", "That night's score sheets"),
    ("+ TEAM pattern", "Bowlers side by side; *.BCF unless you say"),
    ("+ HDCP 220 80", "League handicap, from a basis and a percentage"),
    RULE,
    ("Enter", "The first menu. A + marks a Dosette extra."),
];

/// Whether `word` is one of the commands that Dosette adds to PINS, which the second help menu
/// marks with a plus.
pub fn is_extra(word: &str) -> bool {
    SECOND.iter().any(|(name, _)| name.split(' ').take(2).eq(["+", word]))
}

pub fn show(pc: &mut Pc, title: &str, commands: &[(&str, &str)]) -> Result<()> {
    let rows: Vec<_> = commands.iter().map(|&(name, purpose)| (name, LABEL, purpose)).collect();
    THEME.print_panel(pc, title, &rows)?;
    // To make the menu's entries clickable, their rows are counted up from the cursor, which is
    // just below the panel's bottom edge. Each entry has taken one row.
    let bottom = pc.screen.cursor().0.saturating_sub(1);
    for (row, &(name, _)) in (1..bottom).rev().zip(commands.iter().rev()).filter(|it| *it.1 != RULE)
    {
        // A leading `+` stays in the command that a click types, so that it runs the command even
        // if a score file has the same name.
        let word = name
            .replace("+ ", "+")
            .split([' ', ','])
            .next()
            .unwrap_or_default()
            .replace("Enter", "");
        pc.screen.add_button(row, 3..73, ClickAction::Answer(word));
    }
    Ok(())
}
