//! A bowler's average, the night's series, and what it would take to raise the average.

use crate::pc::Screen;
use crate::pc::text::counted;
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::bbase::theme::{HEADING, LABEL, VALUE};
use crate::programs::bowling::figures::RunningStats;
use crate::programs::bowling::scores::{Date, Game};

/// With more games than this in a night, only their number is shown.
const MOST_LISTED: usize = 4;

/// Draws the bowler's average, the night's games and what would raise the average, in three rows of
/// up to 33 columns. Games that are not in the score file yet are counted too.
pub fn draw(screen: &mut Screen, top: usize, left: usize, book: &ScoreBook, today: Date) {
    let games = || book.written.iter().chain(&book.unwritten);
    let Some(Game { date: latest, .. }) = games().next_back() else {
        screen.put(top, left, LABEL, "No games yet.");
        return;
    };
    let pins = RunningStats::of(games().map(|game| game.pins));
    screen.put_all(top, left, &[(LABEL, "Average  "), (HEADING, &pins.average())]);

    let night = games().rev().take_while(|game| game.date.is_same_day(*latest));
    let scores = Vec::from_iter(night.map(|game| game.pins));
    let total = RunningStats::of(scores.iter().copied()).total;
    let series = match scores.len() {
        1 => total.to_string(),
        count if count > MOST_LISTED => format!("{} = {total}", counted(count, "game")),
        _ => format!(
            "{}= {total}",
            String::from_iter(scores.iter().rev().map(|it| format!("{it} ")))
        ),
    };
    let when = if latest.is_same_day(today) {
        "Tonight".into()
    } else {
        latest.without_year().to_string()
    };
    screen.put_all(top + 1, left, &[(LABEL, &format!("{when:9}")), (VALUE, &series)]);

    if let Some((games, score)) = pins.needed_for_a_pin() {
        let needed = if games == 1 { score.to_string() } else { format!("{games} x {score}") };
        let gain = format!(" to raise {} to {}", pins.whole_average(), pins.whole_average() + 1);
        screen.put_all(top + 2, left, &[(LABEL, "Bowl "), (VALUE, &needed), (LABEL, &gain)]);
    }
}
