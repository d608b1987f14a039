//! What was remarkable in a war, in a sentence each.

use crate::pc::text::counted;
use crate::programs::warp::rules::{ArrivalEvent, ArrivalOutcome, Game, WarHistory};

pub const LABELS: [&str; 4] = ["Turning point", "Biggest battle", "Crazy Eddie", "The luck"];

/// Returns four sentences about the notable events of a finished war, one for each heading in
/// [`LABELS`].
pub fn of(game: &Game, review: &WarHistory) -> [String; 4] {
    [turning_point, biggest_battle, eddies_toll, luck].map(|sentence| sentence(game, review))
}

fn turning_point(game: &Game, review: &WarHistory) -> String {
    let Some((seat, year)) = review.turning_point() else {
        return "None, as no admiral overtook all the others for good.".into();
    };
    let (options, name) = (game.options(), game.options().name(seat));
    let events = game.history().iter().filter(|it| it.year == year && it.attacker == seat);
    let captures =
        events.filter(|it| matches!(it.outcome, ArrivalOutcome::Taken | ArrivalOutcome::Occupied));
    let greatest = captures.max_by_key(|it| (it.defender.is_some(), it.garrison));
    let how = greatest.map_or(String::new(), |it| {
        format!(", taking {} from {}", options.system_name(it.system), options.name(it.defender))
    });
    format!("Year {year}: {name} took the lead for good{how}.")
}

fn biggest_battle(game: &Game, review: &WarHistory) -> String {
    let Some(&ArrivalEvent { year, system, attacker, ships, defender, garrison, outcome, .. }) =
        review.biggest_battle()
    else {
        return "Not a shot was fired.".into();
    };
    let [attacker, defender] = [Some(attacker), defender].map(|it| game.options().name(it));
    let verb = if outcome == ArrivalOutcome::Taken { "beat" } else { "fell to" };
    let system = game.options().system_name(system);
    format!("Year {year}: {attacker}'s {ships} {verb} {defender}'s {garrison} at {system}.")
}

fn eddies_toll(game: &Game, review: &WarHistory) -> String {
    let losses = || game.options().seats().map(|seat| (review.eddie_losses(seat), seat));
    let total: u64 = losses().map(|(ships, _)| u64::from(ships)).sum();
    match losses().max() {
        Some((most @ 1.., seat)) => {
            let share = if u64::from(most) == total { "all".into() } else { most.to_string() };
            let name = game.options().name(seat);
            format!("Wrecked {}, {share} of them {name}'s.", counted(total, "ship"))
        }
        _ => "Wrecked no ships.".into(),
    }
}

fn luck(game: &Game, review: &WarHistory) -> String {
    let luckiest =
        review.luck().into_iter().zip(game.options().seats()).max_by(|a, b| a.0.total_cmp(&b.0));
    match luckiest {
        Some((wins, seat)) if wins >= 0.05 => {
            let name = game.options().name(seat);
            format!("{name} had it, winning {wins:.1} battles more than the odds gave.")
        }
        _ => "No admiral won more battles than the odds gave.".into(),
    }
}
