//! A short cut for rows in the manual's own format, which is nearly all rows of a large file.
//!
//! It reports no faults. Any row that it cannot read goes to the full reader in `row.rs`.

use super::{Cents, Count, Date, Game, PERFECT_GAME};

/// Reads a row such as `NOV-12 099 3 5 2 09 0 0 -0.75`.
pub fn read(line: &str) -> Option<Game> {
    let (&month, rest) = line.as_bytes().split_first_chunk()?;
    let mut rest = rest.strip_prefix(b"-")?;
    let date = Date::new(None, Date::month_named(month)?, take_number(&mut rest, 2, b' ')?.into())?;
    let pins = take_number(&mut rest, 3, b' ').filter(|&pins| pins <= PERFECT_GAME)?;
    let mut game = Game { date, pins, counts: [None; 6], cash: None };
    for count in &mut game.counts {
        *count = Some(take_number(&mut rest, 2, b' ')?);
    }
    let (sign, mut rest) = rest.strip_prefix(b"-").map_or((1, rest), |rest| (-1, rest));
    let dollars = i64::from(take_number(&mut rest, 4, b'.')?);
    let &[tens @ b'0'..=b'9', units @ b'0'..=b'9'] = rest else { return None };
    let cents = i64::from((tens - b'0') * 10 + (units - b'0'));
    game.cash = Some(Cents(sign * (dollars * 100 + cents)));
    (game[Count::Tenth] <= Some(Count::Tenth.most())).then_some(game)
}

/// Removes a number of up to `most` digits from the start of `rest`, with the byte `end` that must
/// follow it.
fn take_number(rest: &mut &[u8], most: usize, end: u8) -> Option<u16> {
    let mut value = 0;
    for (at, &byte) in rest.iter().enumerate() {
        if byte == end && at > 0 {
            *rest = &rest[at + 1..];
            return Some(value);
        } else if !byte.is_ascii_digit() || at == most {
            break;
        }
        value = value * 10 + u16::from(byte - b'0');
    }
    None
}
