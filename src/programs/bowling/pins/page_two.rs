//! Page two: each night, each month, and how often the bowler strikes, spares and converts.

use std::collections::HashMap;

use super::figures::{Tally, nights, runs, tenths};
use super::report::{self, Line, figure, section};
use super::session::Selection;
use crate::programs::bowling::scores::{Count, Date, Game};

/// Made as they are wanted: a file may have a million nights.
pub fn lines(selection: Selection<'_>, today: Date) -> impl Iterator<Item = String> {
    let games = selection.games;
    let mut years = games.iter().filter_map(|game| game.date.year);
    let shows_years = years.next().is_some_and(|first| years.any(|year| year != first));
    let shown = move |date: Date| if shows_years { date } else { date.without_year() };

    let mut so_far = Tally::default();
    let nights = nights(games).map(move |(date, night)| {
        night.iter().for_each(|game| so_far.add(game.pins));
        format!("{}{:>10}", row(&shown(date).to_string(), Tally::of_pins(night)), so_far.average())
    });
    let months = months(games).into_iter().map(move |(date, pins)| {
        let year = shown(date).year.map_or_else(String::new, |year| format!("-{year}"));
        row(&format!("{}{year}", date.month_name()), pins)
    });
    let text = |lines: Vec<Line>| lines.into_iter().map(|line| line.to_string());
    text(vec![report::title(selection, today)])
        .chain(text(section("P A G E   T W O  /  N I G H T   B Y   N I G H T")))
        .chain(["DATE         GAMES      TOTAL   AVERAGE   RUNNING".into()])
        .chain(nights)
        .chain(text(section("M O N T H   B Y   M O N T H")))
        .chain(["MONTH        GAMES      TOTAL   AVERAGE".into()])
        .chain(months)
        .chain(text(rates(games)))
}

fn row(label: &str, pins: Tally) -> String {
    format!("{label:11}{:>7}{:>11}{:>10}", pins.count, pins.total, pins.average())
}

/// A month that comes round again is another season's, unless its year says that it is the same.
fn months(games: &[Game]) -> Vec<(Date, Tally)> {
    let mut months: Vec<(Date, Tally)> = Vec::new();
    let mut places = HashMap::new();
    for (date, run) in runs(games, Date::month) {
        let place = match date.year {
            Some(year) => *places.entry((year, date.month())).or_insert(months.len()),
            None => months.len(),
        };
        if place == months.len() {
            months.push((date, Tally::default()));
        }
        run.iter().for_each(|game| months[place].1.add(game.pins));
    }
    months
}

fn rates(games: &[Game]) -> Vec<Line> {
    use Count::{Converts, Opens, Spares, Splits, Strikes};
    let mut lines = section("R A T E S  /  P E R   C E N T");
    lines.extend([
        rate("STRIKE RATE", games, Strikes, &[Strikes, Spares, Opens]),
        rate("SPARE RATE", games, Spares, &[Spares, Opens]),
        rate("SPLIT CONVERSION", games, Converts, &[Splits]),
    ]);
    lines
}

/// Over the games that have every count in it.
fn rate(label: &str, games: &[Game], made: Count, chances: &[Count]) -> Line {
    let of_game = |game: &Game| {
        let chances = chances.iter().map(|&count| game[count].map(i64::from));
        game[made].map(i64::from).zip(chances.sum::<Option<i64>>())
    };
    let (made, chances) =
        games.iter().filter_map(of_game).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    let share = Game::figure((chances > 0).then(|| tenths(100 * made, chances)));
    figure(&format!("{label} ({made} OF {chances})"), format!("{share:>9}"))
}
