//! What to expect of a battle: a curve fitted to the rules of combat.

/// The expected result of one battle.
pub struct Odds {
    /// The chance that the attacker wins.
    pub win: f64,
    pub attackers_lost: f64,
    pub defenders_lost: f64,
}

pub fn odds(attackers: f64, defenders: f64) -> Odds {
    if defenders < 0.5 {
        return Odds { win: attackers.min(1.0), attackers_lost: 0.0, defenders_lost: 0.0 };
    }
    let ratio = attackers / defenders;
    // The attacker needs 1.3 ships to each defender for an even chance, as the defender fires
    // first. The curve is flatter for small battles, where luck matters more.
    let spread = 0.6 + 1.6 / defenders;
    let edge = ((ratio - 1.3) / spread).clamp(-1.0, 1.0);
    let win = 0.5 + edge * (1.0 - 0.5 * edge.abs());
    Odds {
        win,
        attackers_lost: (defenders * (0.48 + 0.8 / (ratio * ratio + 0.1))).min(attackers),
        defenders_lost: defenders * ((ratio - 0.5) / 1.1).clamp(0.0, 1.0),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use crate::pc::Dice;
    use crate::programs::warp::rules::battle;

    #[test]
    fn the_curve_fits_real_battles() {
        let mut dice = Dice::seed_from_u64(1);
        for (a, d) in [(1, 1), (3, 2), (5, 10), (20, 10), (40, 40), (50, 40), (60, 40), (160, 40)] {
            let ends: Vec<_> = (0..1000).filter_map(|_| battle(&mut dice, a, d).pop()).collect();
            let mean = |total: u32| f64::from(total) / 1000.0;
            let wins = mean(ends.iter().map(|end| u32::from(end.attackers > 0)).sum());
            let lost = mean(ends.iter().map(|end| a - end.attackers).sum());
            let killed = mean(ends.iter().map(|end| d - end.defenders).sum());
            let odds = super::odds(a.into(), d.into());
            let slack = 0.3 + 0.15 * f64::from(d);
            assert!((odds.win - wins).abs() < 0.08, "{a} against {d} wins {wins}");
            assert!((odds.attackers_lost - lost).abs() < slack, "{a} against {d} loses {lost}");
            assert!((odds.defenders_lost - killed).abs() < slack, "{a} against {d} kills {killed}");
        }
    }
}
