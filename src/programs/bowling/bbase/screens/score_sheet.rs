//! A game drawn as the paper sheet at the lanes.

use crate::pc::{Attribute, Colour, Rect, Screen};
use crate::programs::bowling::frames::{FRAMES, Sheet};

const PENCIL: Attribute = Attribute::REVERSE;
const SPLIT: Attribute = Attribute::ink(Colour::Red).on(Colour::Grey);
const NUMBER: Attribute = Attribute::ink(Colour::LightCyan).on(Colour::Blue);
const LEFT: usize = 3;

/// The five rows of the sheet's left edge, of each of the first nine frames, and of the tenth.
const EDGE: [&str; 5] = ["┌", "│", "│", "│", "└"];
const FRAME: [&str; 5] = ["────┬─┬", "    │ │", "    └─┤", "      │", "──────┴"];
const TENTH: [&str; 5] =
    ["───┬───┬───┐", "   │   │   │", "   └───┴───┤", "           │", "───────────┘"];

/// Draws the sheet on the six rows from `top` down.
pub fn draw(screen: &mut Screen, top: usize, sheet: &Sheet) {
    screen.fill(Rect::new(top, 1, 6, 80), NUMBER, ' ');
    screen.fill(Rect::new(top + 1, 2, 5, 78), PENCIL, ' ');
    for line in 0..EDGE.len() {
        let ruling = [EDGE[line], &FRAME[line].repeat(FRAMES - 1), TENTH[line]].concat();
        screen.put(top + 1 + line, LEFT, PENCIL, &ruling);
    }
    let mut totals = sheet.running_totals();
    for frame in 0..FRAMES {
        let (left, balls) = (LEFT + 1 + frame * FRAME[0].chars().count(), sheet.frame(frame));
        // `boxes` has each ball's distance from the left of its frame.
        let (width, boxes): (usize, &[usize]) = match balls {
            _ if frame == FRAMES - 1 => (11, &[1, 5, 9]),
            [only] if only.mark() == 'X' => (6, &[5]),
            _ => (6, &[2, 5]),
        };
        screen.put(top, left, NUMBER, &format!("{:^width$}", frame + 1));
        for (ball, offset) in balls.iter().zip(boxes) {
            let (mark, column) = (ball.mark(), left + offset);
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
