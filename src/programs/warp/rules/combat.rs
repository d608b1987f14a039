//! Battles, and the losses of the Crazy Eddie drive.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::chance::{percent_chance, roll};
use super::units::Ships;
use crate::pc::Dice;

/// The range from which each side's gunnery is drawn. Gunnery is the chance, in percent, that one
/// shot destroys a ship.
pub(super) const GUNNERY: RangeInclusive<u32> = 30..=70;

/// What is left of both sides after one of them has fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub attackers: Ships,
    pub defenders: Ships,
}

/// Fights until one side has no ships. The volleys alternate, and the first is the defender's.
pub fn battle(dice: &mut Dice, mut attackers: Ships, mut defenders: Ships) -> Vec<Volley> {
    let (attack, defence) = (roll(dice, GUNNERY), roll(dice, GUNNERY));
    let mut volleys = Vec::new();
    while attackers > 0 && defenders > 0 {
        if volleys.len() % 2 == 0 {
            attackers -= kills(dice, defenders, defence, attackers);
        } else {
            defenders -= kills(dice, attackers, attack, defenders);
        }
        volleys.push(Volley { attackers, defenders });
    }
    volleys
}

/// Each of `guns` ships fires once, until no targets are left.
fn kills(dice: &mut Dice, guns: Ships, gunnery: u32, targets: Ships) -> Ships {
    (0..guns).filter(|_| percent_chance(dice, gunnery)).take(targets as usize).count() as Ships
}

/// How many ships the Crazy Eddie drive may destroy: a quarter to three quarters of the fleet. A
/// lone ship is lost half the time.
pub fn crazy_eddie_losses(ships: Ships) -> RangeInclusive<Ships> {
    if ships <= 1 { 0..=ships } else { ships.div_ceil(4)..=3 * ships / 4 }
}

pub fn crazy_eddie_loss(dice: &mut Dice, ships: Ships) -> Ships {
    roll(dice, crazy_eddie_losses(ships))
}
