//! A game drawn as the paper score sheet at the lanes, for BBASE and PINS alike.

use super::frames::{FRAMES, ScoreSheet};
use crate::pc::display::screen::COLUMNS;
use crate::pc::{Attribute, Colour, Rect, Screen};

/// The height of a drawn score sheet in screen rows: one of frame numbers, and five of boxes.
pub const HEIGHT: usize = 6;
/// The columns that the sheet for a phone takes, from the left edge of the screen.
pub const NARROW_WIDTH: usize = 46;
const PENCIL: Attribute = Attribute::REVERSE;
const SPLIT: Attribute = Attribute::ink(Colour::Red).on(Colour::Grey);
const LEFT_EDGE: [&str; 5] = ["┌", "│", "│", "│", "└"];

/// The shape of one frame's box on the drawn score sheet: its lines, and where the balls' marks go.
struct FrameBox {
    /// The five rows of text that draw a frame's box, including its right edge but not its left.
    lines: [&'static str; 5],
    /// The column within a frame's box at which each ball's mark is drawn. A split's S goes just
    /// before it.
    places: &'static [usize],
}

/// The box shapes of the full-width score sheet: one for each of the first nine frames, and one for
/// the tenth.
const WIDE: [FrameBox; 2] = [
    FrameBox {
        lines: ["────┬─┬", "    │ │", "    └─┤", "      │", "──────┴"], places: &[2, 5]
    },
    FrameBox {
        lines: ["───┬───┬───┐", "   │   │   │", "   └───┴───┤", "           │", "───────────┘"],
        places: &[1, 5, 9],
    },
];
const NARROW: [FrameBox; 2] = [
    FrameBox {
        lines: ["───┬", "   │", "───┼", "   │", "───┴"], places: &[1, 2]
    },
    FrameBox {
        lines: ["──────┐", "      │", "──────┤", "      │", "──────┘"], places: &[1, 3, 5]
    },
];

/// Draws a game, or the start of one, on [`HEIGHT`] rows from `top`. The frame numbers and the
/// margins are in the colours of `surround`.
pub fn draw(
    screen: &mut Screen,
    top: usize,
    sheet: &ScoreSheet,
    surround: Attribute,
    is_narrow: bool,
) {
    let (boxes, width, edge) =
        if is_narrow { (&NARROW, NARROW_WIDTH, 2) } else { (&WIDE, COLUMNS, 3) };
    screen.fill(Rect::new(top, 1, HEIGHT, width), surround, ' ');
    screen.fill(Rect::new(top + 1, edge - 1, HEIGHT - 1, width + 4 - 2 * edge), PENCIL, ' ');
    for (row, line) in (top + 1..).zip(LEFT_EDGE) {
        screen.put(row, edge, PENCIL, if is_narrow && row == top + 3 { "├" } else { line });
    }
    let (mut totals, mut left) = (sheet.running_totals(), edge + 1);
    for frame in 0..FRAMES {
        let FrameBox { lines, places } = boxes[usize::from(frame == FRAMES - 1)];
        let (balls, width) = (sheet.frame(frame), lines[0].chars().count() - 1);
        screen.put(top, left, surround, &format!("{:^width$}", frame + 1));
        for (row, line) in (top + 1..).zip(lines) {
            screen.put(row, left, PENCIL, line);
        }
        // A strike goes in the second ball's place, except in the tenth frame.
        let is_strike = frame < FRAMES - 1 && balls.first().is_some_and(|ball| ball.is_strike());
        for (ball, place) in balls.iter().zip(&places[usize::from(is_strike)..]) {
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
        left += width + 1;
    }
}
