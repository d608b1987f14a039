//! Encodes the difference between two screens as bytes. `web/guest/cells.js` decodes it too.
//!
//! Each command is a byte, with its kind in the top two bits and a count of cells in the rest.

use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Cell, Screen};

/// The command that leaves a count of cells as they are. With a count of 0, it ends the screen's
/// changes.
const SKIP: u8 = 0x00;
/// The command that writes a count of cells. One character byte follows for each.
const TEXT: u8 = 0x40;
/// The command that fills a count of cells with one character, whose byte follows.
const REPEAT: u8 = 0x80;
/// The command that makes a count of cells blank, in grey on black. With a count of 0, it instead
/// sets the colours of later characters to the attribute byte that follows.
const BLANKS: u8 = 0xC0;
/// The one-byte commands from here up set the colour of later characters, on a black background.
/// They take the place of the 16 highest counts of the `BLANKS` command.
const ON_BLACK: u8 = 0xF0;
const BLANK: Cell = Cell::blank(Attribute::NORMAL);
const COUNT: u8 = 0x3F;
/// A shorter run of equal or unchanged cells takes fewer bytes inside a `TEXT` command.
const SHORTEST_RUN: usize = 3;

pub fn write_difference(old: &Screen, new: &Screen, bytes: &mut Vec<u8>) {
    let (old, new) = (old.lines().as_flattened(), new.lines().as_flattened());
    let end = (0..new.len()).rfind(|&at| old[at] != new[at]).map_or(0, |last| last + 1);
    let run = |from: usize, goes_on: &dyn Fn(usize) -> bool| {
        (from..end).take(COUNT.into()).take_while(|&at| goes_on(at)).count()
    };
    let unchanged = |from| run(from, &|at| old[at] == new[at]);
    let repeated = |from: usize| run(from, &|at| new[at] == new[from]);
    let (mut at, mut attribute) = (0, None);
    while at < end {
        if let count @ 1.. = unchanged(at) {
            bytes.push(SKIP | count as u8);
            at += count;
            continue;
        }
        let first = new[at];
        if first == BLANK {
            let count = repeated(at).min((ON_BLACK - BLANKS - 1).into());
            bytes.push(BLANKS | count as u8);
            at += count;
            continue;
        } else if attribute.replace(first.attribute) != Some(first.attribute) {
            match first.attribute.byte() {
                colour @ 0..16 => bytes.push(ON_BLACK | colour),
                byte => bytes.extend([BLANKS, byte]),
            }
        }
        if let count @ SHORTEST_RUN.. = repeated(at) {
            bytes.extend([REPEAT | count as u8, first.glyph]);
            at += count;
        } else {
            let count = run(at, &|next| {
                new[next].attribute == first.attribute
                    && unchanged(next).max(repeated(next)) < SHORTEST_RUN
            });
            bytes.push(TEXT | count as u8);
            bytes.extend(new[at..at + count].iter().map(|cell| cell.glyph));
            at += count;
        }
    }
    bytes.push(SKIP);
}

/// Applies the next difference in `bytes`; `None` if that is cut short or runs off the screen.
pub fn apply_difference(screen: &mut Screen, bytes: &mut impl Iterator<Item = u8>) -> Option<()> {
    let (mut at, mut attribute) = (0, Attribute::NORMAL);
    while at <= ROWS * COLUMNS {
        let command = bytes.next()?;
        if let BLANKS | ON_BLACK.. = command {
            let byte = if command == BLANKS { bytes.next()? } else { command - ON_BLACK };
            attribute = Attribute::from_byte(byte);
            continue;
        }
        let count = usize::from(command & COUNT);
        let cell = |glyph| Cell { glyph, attribute };
        let cells = match (command & !COUNT, count) {
            (SKIP, 0) => return Some(()),
            (SKIP, _) => Vec::new(),
            (TEXT, _) => bytes.take(count).map(cell).collect(),
            (REPEAT, _) => vec![cell(bytes.next()?); count],
            _ => vec![BLANK; count],
        };
        for (at, cell) in (at..).zip(cells) {
            screen.set(at / COLUMNS + 1, at % COLUMNS + 1, cell);
        }
        at += count;
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn paint(screen: &mut Screen, strokes: &[(usize, usize, u8, u8)]) {
        for &(start, length, glyph, attribute) in strokes {
            for at in start..start + length {
                let cell = Cell { glyph, attribute: Attribute::from_byte(attribute) };
                screen.set(at / COLUMNS + 1, at % COLUMNS + 1, cell);
            }
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_difference_turns_each_screen_into_the_next(
            steps in vec(vec((0..2000_usize, prop_oneof![1..4_usize, 1..200_usize], prop_oneof![Just(b' '), any::<u8>()], prop_oneof![Just(7_u8), 14..18_u8]), 0..300), 1..4)
        ) {
            let (mut sent, mut received) = (Screen::default(), Screen::default());
            for strokes in steps {
                let (old, mut bytes) = (sent.clone(), Vec::new());
                paint(&mut sent, &strokes);
                write_difference(&old, &sent, &mut bytes);
                let mut bytes = bytes.into_iter();
                prop_assert_eq!(apply_difference(&mut received, &mut bytes), Some(()));
                prop_assert_eq!((&received, bytes.len()), (&sent, 0));
            }
        }
    }
}
