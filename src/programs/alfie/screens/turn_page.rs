//! The page that tells the whole room whose turn it is at a party. It shows the guest's name, and
//! the kind of word to give, in big letters.

use super::big_letters::{self, BigLine};
use super::theme::{THEME, guest_colour};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Rect, Screen};
use crate::programs::alfie::rules::party::Party;

/// The panel under the big letters, for whoever is at the keyboard.
pub const PANEL: Rect = Rect::centred(18, 7, 76);
/// The words shown after a guest's name once every blank is filled, to make that guest the reader.
pub const READS_IT_OUT: &str = "reads it out";
/// The rows between the title bar and the panel.
const ROWS: usize = PANEL.top - 2;
const MOST_LINES: usize = ROWS / big_letters::HEIGHT;

/// Draws the name of the guest who fills in `blank`, and what is `wanted`, above an empty panel.
/// The story's name is not shown, as it would give the story away.
pub fn draw(screen: &mut Screen, party: &Party, blank: usize, wanted: &str, caption: &str) {
    let seat = party.turn(blank);
    let guest = &party.guests[seat];
    THEME.page(screen, "A secret story", "");
    THEME.panel.draw(screen, PANEL, &format!("{caption} ─ {guest}'s turn"));
    // The prompt for a verb ending in "ing" is shortened, as it is the only standard prompt that is
    // too long to draw in big letters.
    let wanted = if wanted == "a verb ending in \"ing\"" { "an -ing verb" } else { wanted };
    let (mut name_lines, mut wanted_lines) = (BigLine::wrap(guest), BigLine::wrap(wanted));
    // Big letters that do not fit are dropped, since the panel repeats the words in small ones.
    wanted_lines.truncate(MOST_LINES - 1);
    name_lines.truncate(MOST_LINES - wanted_lines.len());
    let spare = ROWS - (name_lines.len() + wanted_lines.len()) * big_letters::HEIGHT;
    let gap = spare.min(2);
    let mut top = 2 + (spare - gap).div_ceil(2);
    // If no blank row fits between the guest's name and the prompt, the prompt is drawn dimmer, so
    // that the two can be told apart on a monochrome monitor.
    let wanted_ink = if gap == 0 { Attribute::NORMAL } else { Attribute::BRIGHT };
    for (lines, ink) in [(name_lines, guest_colour(seat)), (wanted_lines, wanted_ink)] {
        for line in lines {
            line.draw(screen, top, ink);
            top += big_letters::HEIGHT;
        }
        top += gap;
    }
    let call = match wanted {
        READS_IT_OUT => format!("{guest} {wanted}."),
        _ => format!("{guest}, it is your turn."),
    };
    screen.reword(Rect::new(2, 1, ROWS, COLUMNS), &[(guest_colour(seat), &call)]);
    screen.reword(Rect { height: 1, ..PANEL }, &[(THEME.panel.caption, caption)]);
}
