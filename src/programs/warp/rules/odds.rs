//! The chance of winning a battle, worked out from the rules of combat rather than by playing it.
//!
//! For given gunnery there is one ratio of attackers to defenders at which, with average shooting,
//! the two sides would dwindle together for ever. Above it the attacker wins, and below it the
//! defender. The luck of single shots blurs that line by a roughly normal amount. The chance is
//! the average of this over the gunnery that the sides may draw.
//!
//! Only operations that IEEE 754 defines exactly are used, so every machine gets the same figures.

use std::sync::LazyLock;

use super::combat::{GUNNERY, crazy_eddie_losses};
use super::units::{Drive, Ships};

/// How many evenly spread values of each side's gunnery (its chance to hit) are sampled to work out
/// the odds of a battle.
const GUNNERY_SAMPLES: u32 = 40;
/// The pairs of gunnery values are merged into this many bands, so that the odds are quick to find.
const BANDS: usize = 16;
/// How many evenly spread values are sampled for the ships that the risky Crazy Eddie drive
/// destroys on the way.
const LOSS_SAMPLES: u32 = 8;
/// The chance of winning at which a fleet counts as large enough for an attack.
const GOOD_ODDS: f64 = 0.8;

/// The ratio of attackers to defenders at which a battle is even, for one pair of gunnery values or
/// a band of similar pairs.
struct BreakEvenRatio {
    attackers_a_defender: f64,
    /// How much the luck of single shots varies the break-even number of attackers: its variance
    /// for each defender.
    luck: f64,
    /// The variance of the break-even ratio of attackers to defenders, among the pairs of hit
    /// chances that were merged into this band.
    spread: f64,
}

static BALANCES: LazyLock<Vec<BreakEvenRatio>> = LazyLock::new(|| {
    let (low, high) = (f64::from(*GUNNERY.start()) - 0.5, f64::from(*GUNNERY.end()) + 0.5);
    let gunnery = || evenly(GUNNERY_SAMPLES).map(move |it| (low + it * (high - low)) / 100.0);
    let mut all: Vec<_> = gunnery()
        .flat_map(|attack| gunnery().map(move |defence| balance(attack, defence)))
        .collect();
    all.sort_by(|a, b| a.attackers_a_defender.total_cmp(&b.attackers_a_defender));
    all.chunks(all.len() / BANDS).map(merged).collect()
});

fn merged(band: &[BreakEvenRatio]) -> BreakEvenRatio {
    let mean =
        |of: &dyn Fn(&BreakEvenRatio) -> f64| band.iter().map(of).sum::<f64>() / band.len() as f64;
    let ratio = mean(&|it| it.attackers_a_defender);
    let spread = mean(&|it| (it.attackers_a_defender - ratio) * (it.attackers_a_defender - ratio));
    BreakEvenRatio { attackers_a_defender: ratio, luck: mean(&|it| it.luck), spread }
}

/// The middles of `count` equal parts of the range from 0 to 1.
fn evenly(count: u32) -> impl Iterator<Item = f64> {
    (0..count).map(move |part| (f64::from(part) + 0.5) / f64::from(count))
}

fn balance(attack: f64, defence: f64) -> BreakEvenRatio {
    let both = attack * defence;
    // At the break-even ratio, each exchange of volleys leaves this share of both sides.
    let share_left = 1.0 + both / 2.0 - (both + both * both / 4.0).sqrt();
    let ratio = defence / (1.0 - share_left);
    let cube = |x: f64| x * x * x;
    let first_exchange =
        defence * (1.0 - defence) + attack * (1.0 - attack) * cube(ratio * share_left);
    let luck = first_exchange / (1.0 - cube(share_left));
    BreakEvenRatio { attackers_a_defender: ratio, luck, spread: 0.0 }
}

/// The normal distribution function, by formula 26.2.18 of Abramowitz and Stegun.
fn normal_below(z: f64) -> f64 {
    let x = z.abs();
    let sum = 1.0 + x * (0.196_854 + x * (0.115_194 + x * (0.000_344 + x * 0.019_527)));
    let tail = 0.5 / (sum * sum * sum * sum);
    if z < 0.0 { tail } else { 1.0 - tail }
}

/// The chance, from 0 to 1, that the ships which arrive at a system take it.
pub fn chance_in_battle(attackers: Ships, defenders: Ships) -> f64 {
    if attackers == 0 || defenders == 0 {
        return f64::from(attackers.min(1));
    }
    // The two small offsets fit the normal curve to the exact odds of the very smallest battles.
    let (attackers, defenders) = (f64::from(attackers) - 0.05, f64::from(defenders));
    let chance = |it: &BreakEvenRatio| {
        let variance = it.luck * (defenders + 0.25) + it.spread * defenders * defenders;
        normal_below((attackers - it.attackers_a_defender * defenders) / variance.sqrt())
    };
    BALANCES.iter().map(chance).sum::<f64>() / BALANCES.len() as f64
}

/// The chance that a fleet takes a system, if each of `garrisons` is as likely to be found there.
pub fn chance_to_win(ships: Ships, drive: Drive, garrisons: &[Ships]) -> f64 {
    let arrivals = match drive {
        Drive::Normal => vec![ships],
        Drive::Eddie => {
            let losses = crazy_eddie_losses(ships);
            let (least, count) = (*losses.start(), losses.end() + 1 - losses.start());
            let lost = |fraction: f64| least + (fraction * f64::from(count)) as Ships;
            evenly(count.min(LOSS_SAMPLES)).map(|fraction| ships - lost(fraction)).collect()
        }
    };
    let against = |&garrison| arrivals.iter().map(move |&ships| chance_in_battle(ships, garrison));
    garrisons.iter().flat_map(against).sum::<f64>() / (arrivals.len() * garrisons.len()) as f64
}

/// Returns the fewest ships to send for an attack to win four times in five, if each of `garrisons`
/// is equally likely.
pub fn enough_to_win(drive: Drive, garrisons: &[Ships]) -> Ships {
    let largest = garrisons.iter().copied().max().unwrap_or(0);
    let (mut too_few, mut enough) = (0, 5 * largest + 8);
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if chance_to_win(middle, drive, garrisons) >= GOOD_ODDS {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    enough
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::combat::{battle, crazy_eddie_loss};
    use super::*;
    use crate::pc::Dice;

    fn simulated(ships: Ships, drive: Drive, garrison: Ships) -> f64 {
        const BATTLES: u32 = 6000;
        let dice = &mut Dice::seed_from_u64(1988);
        let wins = (0..BATTLES).filter(|_| {
            let lost = if drive == Drive::Eddie { crazy_eddie_loss(dice, ships) } else { 0 };
            let volleys = battle(dice, ships - lost, garrison);
            volleys.last().map_or(ships - lost, |last| last.attackers) > 0
        });
        wins.count() as f64 / f64::from(BATTLES)
    }

    #[test]
    fn the_odds_are_within_three_points_of_simulated_battles() {
        let small = (1..=9).flat_map(|ships| (0..=5).map(move |garrison| (ships, garrison)));
        let large = [10, 30, 100].into_iter().flat_map(|garrison| {
            [10, 13, 16, 22, 30].map(|tenths| (garrison * tenths / 10, garrison))
        });
        for (ships, garrison) in small.chain(large).chain([(650, 500)]) {
            for drive in [Drive::Normal, Drive::Eddie] {
                let shown = chance_to_win(ships, drive, &[garrison]);
                let found = simulated(ships, drive, garrison);
                assert!((shown - found).abs() < 0.025, "{ships} v {garrison}: {shown}, {found}");
            }
        }
    }

    #[test]
    fn enough_is_the_fewest_that_win_four_times_in_five() {
        for garrison in [0, 1, 2, 7, 70, 999_999, 20_000_000] {
            for drive in [Drive::Normal, Drive::Eddie] {
                let enough = enough_to_win(drive, &[garrison]);
                let chance = |ships| chance_to_win(ships, drive, &[garrison]);
                assert!(chance(enough) >= 0.8 && chance(enough - 1) < 0.8, "{garrison}: {enough}");
            }
        }
    }
}
