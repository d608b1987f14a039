//! The two help menus.

use super::theme::{LABEL, THEME};
use crate::pc::{Pc, Result};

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
    ("MENU2", "More commands: graph, page two, files"),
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
    RULE,
    ("MPH", "Write the ball speed chart to the file MPH"),
    ("HDCP basis percent", "League handicap (a Dosette extra)"),
    ("Enter", "The first menu"),
];

pub fn show(pc: &mut Pc, title: &str, commands: &[(&str, &str)]) -> Result<()> {
    let rows: Vec<_> = commands.iter().map(|&(name, purpose)| (name, LABEL, purpose)).collect();
    THEME.print_panel(pc, title, &rows)
}
