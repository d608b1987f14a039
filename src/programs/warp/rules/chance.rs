//! All of the game's randomness. Only raw 64-bit numbers are taken from `rand`, because its ranges
//! and shuffles may change between versions, and a seed or a saved game must play the same in every
//! release.

use std::ops::RangeInclusive;

use rand::Rng;

use super::units::{LONGEST_GAME, Year};
use crate::pc::Dice;

/// A number in `range`, each as likely as any other.
pub fn roll(dice: &mut Dice, range: RangeInclusive<u32>) -> u32 {
    let (low, high) = range.into_inner();
    let span = u64::from(high.saturating_sub(low)) + 1;
    low + (dice.next_u64() % span) as u32
}

pub fn percent_chance(dice: &mut Dice, percent: u32) -> bool {
    dice.next_u64() % 100 < u64::from(percent)
}

pub fn shuffle<T>(dice: &mut Dice, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, roll(dice, 0..=last as u32) as usize);
    }
}

/// The secret length of a game, clumped around 65 and 105 years.
pub fn random_length(dice: &mut Dice) -> Year {
    if percent_chance(dice, 10) {
        return Year(roll(dice, 1..=LONGEST_GAME.0));
    }
    let clump = if percent_chance(dice, 50) { 65 } else { 105 };
    Year(clump + roll(dice, 0..=20) - roll(dice, 0..=20))
}
