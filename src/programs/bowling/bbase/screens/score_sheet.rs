//! A game drawn as the paper sheet at the lanes.

use crate::pc::{Attribute, Colour, Rect, Screen};
use crate::programs::bowling::frames::{FRAMES, Sheet};

const PENCIL: Attribute = Attribute::REVERSE;
const SPLIT: Attribute = Attribute::ink(Colour::Red).on(Colour::Grey);
const NUMBER: Attribute = Attribute::ink(Colour::LightCyan).on(Colour::Blue);
const LEFT: usize = 3;

/// Each part's rows, below the row of frame numbers.
const EDGE: [&str; 5] = ["┌", "│", "│", "│", "└"];
const FRAME: [&str; 5] = ["────┬─┬", "    │ │", "    └─┤", "      │", "──────┴"];
const TENTH: [&str; 5] =
    ["───┬───┬───┐", "   │   │   │", "   └───┴───┤", "           │", "───────────┘"];

/// Takes six rows from `top`.
pub fn draw(screen: &mut Screen, top: usize, sheet: &Sheet) {
    screen.fill(Rect::new(top, 1, 6, 80), NUMBER, ' ');
    screen.fill(Rect::new(top + 1, 2, 5, 78), PENCIL, ' ');
    let mut part = |left: usize, rows: [&str; 5]| {
        (top + 1..).zip(rows).fold(left, |_, (row, text)| screen.put(row, left, PENCIL, text))
    };
    let mut lefts = [part(LEFT, EDGE); FRAMES];
    for frame in 1..FRAMES {
        lefts[frame] = part(lefts[frame - 1], FRAME);
    }
    part(lefts[FRAMES - 1], TENTH);
    let mut totals = sheet.running_totals();
    for (frame, left) in lefts.into_iter().enumerate() {
        let balls = sheet.frame(frame);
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
