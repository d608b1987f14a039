//! A game drawn as the paper score sheet at the lanes, for BBASE and PINS alike.

use super::frames::{FRAMES, ScoreSheet};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Colour, Rect, Screen};

/// A row of frame numbers, and five rows of boxes.
pub const HEIGHT: usize = 6;
const LEFT: usize = 3;
const PENCIL: Attribute = Attribute::REVERSE;
const SPLIT: Attribute = Attribute::ink(Colour::Red).on(Colour::Grey);

/// The lines of the sheet's left edge, of each of the first nine frames, and of the tenth.
const EDGE: [&str; 5] = ["┌", "│", "│", "│", "└"];
const FRAME: [&str; 5] = ["────┬─┬", "    │ │", "    └─┤", "      │", "──────┴"];
const TENTH: [&str; 5] =
    ["───┬───┬───┐", "   │   │   │", "   └───┴───┤", "           │", "───────────┘"];
const FRAME_WIDTH: usize = 7;

/// Draws a game, or the start of one, on [`HEIGHT`] whole rows from `top`. The frame numbers and
/// the margins are in the colours of `surround`.
pub fn draw(screen: &mut Screen, top: usize, sheet: &ScoreSheet, surround: Attribute) {
    screen.fill(Rect::new(top, 1, HEIGHT, COLUMNS), surround, ' ');
    screen.fill(Rect::new(top + 1, LEFT - 1, HEIGHT - 1, COLUMNS - 2), PENCIL, ' ');
    for row in 0..HEIGHT - 1 {
        let boxes = [EDGE[row], &FRAME[row].repeat(FRAMES - 1), TENTH[row]].concat();
        screen.put(top + 1 + row, LEFT, PENCIL, &boxes);
    }
    let mut totals = sheet.running_totals();
    for frame in 0..FRAMES {
        let (left, balls) = (LEFT + 1 + frame * FRAME_WIDTH, sheet.frame(frame));
        // The width inside the frame, and where in it each ball's mark goes.
        let (width, places): (usize, &[usize]) = match balls {
            _ if frame == FRAMES - 1 => (11, &[1, 5, 9]),
            [only] if only.is_strike() => (6, &[5]),
            _ => (6, &[2, 5]),
        };
        screen.put(top, left, surround, &format!("{:^width$}", frame + 1));
        for (ball, place) in balls.iter().zip(places) {
            let (mark, column) = (ball.mark(), left + place);
            if ball.leaves_split {
                screen.put(top + 2, column - 1, SPLIT, &format!("S{mark}"));
            } else {
                screen.put(top + 2, column, PENCIL, &mark.to_string());
            }
        }
        if let Some(total) = totals.next() {
            screen.put(top + 4, left, PENCIL, &format!("{total:^width$}"));
        }
    }
}
