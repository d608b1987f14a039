//! What a column holds, judged by its heading.

use crate::programs::bowling::scores::{Count, Date, ParsedDate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Date,
    Year,
    Month,
    Day,
    Bowler,
    Score,
    Count(Count),
    Cash,
    /// A whole game in one cell.
    Frames,
    /// Which frame a row is about, in a table that has a row for each.
    FrameNumber,
    /// Which game of the night a row is about.
    GameNumber,
    /// The numbers in this and the following roles count from 1.
    Frame(usize),
    Ball {
        frame: usize,
        ball: usize,
    },
    /// A ball numbered through the whole game.
    Roll(usize),
    /// One of several scores on a row.
    Game(usize),
}

/// The headings of each role, with their blanks left out, and the surest first.
#[rustfmt::skip]
const NAMES: [(Role, &str); 15] = [
    (Role::FrameNumber, "frame frameid"),
    (Role::Date, "date datebowled dateplayed played playedon playedat bowled bowledon when \
        datetime timestamp datum fecha"),
    (Role::Year, "year"),
    (Role::Month, "month"),
    (Role::Day, "day night"),
    (Role::Bowler, "bowler bowlername player playername name fullname who member person user \
        username bowlerid playerid spieler joueur"),
    (Role::Score, "scratch scratchscore scorescratch scratchpins score scores finalscore pins pinfall \
        pin pinsknockeddown total final gross grossscore result points pts punkte ergebnis"),
    (Role::Count(Count::Opens), "opens openframes open openframe o"),
    (Role::Count(Count::Spares), "spares spare sparesmade /"),
    (Role::Count(Count::Strikes), "strikes strike x xs"),
    (Role::Count(Count::Tenth), "tenth tenthframe tenthframepins tenthframescore 10thframepins \
        10thframescore"),
    (Role::Count(Count::Splits), "splits split s"),
    (Role::Count(Count::Converts), "converts splitsconverted convertedsplits splitconversions \
        splitconverts splitsmade converted conversions convrt conv c"),
    (Role::Cash, "cash money winnings wonlost amount cost spent paid fee price $ $$ $$$"),
    (Role::Frames, "frames rolls balls throws framebyframe ballbyball framedata framescores \
        scoresheet scorecard linescore pinsperball shots deliveries notation marks"),
];

/// Words that add nothing to a heading, as in `Number of strikes`, `strike_cnt` and `Game total`.
const FILLERS: &str = "total game count cnt number num no n of my";
/// With one of these words, a column is not the plain figure.
const DERIVED: &str = "% pct percent rate avg average hdcp handicap birth";
/// `Ann's score` is a game's score, if no column has a better claim. `Team score` is not.
const OTHER_SCORES: &str = "team opponent frame running";
/// Words for a figure that stands for many games. Some are also parts of names.
const SUMMARIES: &str = "avg ave average mean median high highest low lowest best worst max min \
    series cumulative target goal";
/// A cell that ends with one of these is no name of a bowler or a place.
const LABELS: &str = "total totals sum average averages avg mean";
/// The next two lists only spare the user a question. A column that they miss is at worst a doubt.
const OTHER_FIGURES: &str = "hcp hdc hcap opp opponents vs against id week lane lanes weight speed \
    age temp temperature minutes";
const OTHER_WORDS: &str = "alley where location place venue center centre house site city town \
    ball balls league team club opponent opp vs against event tournament type session season day \
    weekday month oil pattern condition conditions hand mood weather result outcome status note \
    notes comment comments remark remarks";

/// A heading's role, and its rank among that role's names: the lowest is the surest.
pub fn role(heading: &str) -> Option<(Role, usize)> {
    const LONGEST: usize = 80;
    if heading.len() > LONGEST {
        return None;
    }
    let heading = heading.trim().to_lowercase();
    if has_word(&heading, DERIVED) {
        return None;
    }
    let plain = words(heading.split(['(', '[']).next().unwrap_or_default());
    let telling: String = plain.iter().filter(|word| !has_word(word, FILLERS)).copied().collect();
    let fallback = || match plain[..] {
        _ if plain.contains(&"date") => Some((Role::Date, usize::MAX)),
        [.., "score"] if !has_word_of(&plain.join(" "), &[OTHER_SCORES, SUMMARIES]) => {
            Some((Role::Score, usize::MAX))
        }
        ["total", "game"] | ["game", "total"] | ["total"] => named("total"),
        ["game"] | ["game", "no" | "num" | "number"] => Some((Role::GameNumber, 0)),
        _ => None,
    };
    let numbered = numbered(&plain).map(|role| (role, 0));
    numbered.or_else(|| named(&heading)).or_else(|| named(&telling)).or_else(fallback)
}

/// How the dates are written, if their heading shows it as `Date (dd/mm/yy)` does.
pub fn date_order(heading: &str) -> Option<fn(Date) -> ParsedDate> {
    let heading = heading.to_lowercase();
    let is_day_first = heading.find("dd")? < heading.find("mm")?;
    Some(if is_day_first { ParsedDate::DayFirst } else { ParsedDate::MonthFirst })
}

pub fn is_about_other_figures(heading: &str) -> bool {
    has_word_of(heading, &[DERIVED, OTHER_SCORES, SUMMARIES, OTHER_FIGURES])
}

pub fn is_about_other_words(heading: &str) -> bool {
    has_word(heading, OTHER_WORDS)
}

/// Such as `Team member`, but not `Team name`.
pub fn is_about_people(heading: &str) -> bool {
    words(heading).last().is_some_and(|word| has_word(word, "bowler player member"))
}

pub fn is_about_summary(cell: &str) -> bool {
    has_word_of(cell, &[SUMMARIES, LABELS])
}

pub fn is_label(cell: &str) -> bool {
    let last_word = cell.trim_end_matches([':', '.']).rsplit(' ').next().unwrap_or("");
    LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(last_word))
}

pub fn is_about_years(heading: &str) -> bool {
    has_word(heading, "year yr season")
}

/// Whether `heading` names a score too, but less surely than `other`, as `Total` does beside
/// `Score`.
pub fn is_lesser_score(heading: &str, other: &str) -> bool {
    let rank = |heading| role(heading).filter(|it| it.0 == Role::Score).map(|it| it.1);
    rank(heading) > rank(other)
}

fn has_word(heading: &str, list: &str) -> bool {
    words(heading).iter().any(|word| list.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
}

fn has_word_of(heading: &str, lists: &[&str]) -> bool {
    lists.iter().any(|list| has_word(heading, list))
}

fn named(name: &str) -> Option<(Role, usize)> {
    let rank = |names: &str| names.split(' ').position(|known| known == name);
    NAMES.iter().find_map(|&(role, names)| Some((role, rank(names)?)))
}

fn numbered(words: &[&str]) -> Option<Role> {
    let is_ordinal = |word: &str| matches!(word, "st" | "nd" | "rd" | "th");
    let is_ball = |word: &str| matches!(word, "b" | "r" | "t" | "ball" | "roll" | "throw" | "shot");
    let is_frame = |word: &str| matches!(word, "f" | "fr" | "frame");
    let is_game = |word: &str| matches!(word, "g" | "gm" | "game" | "score");
    let number = |word: &str| word.parse().ok().filter(|&number| number > 0);
    let ball = |frame: &str, ball: &str| {
        let letter = ["a", "b", "c"].iter().position(|&letter| letter == ball).map(|at| at + 1);
        Some(Role::Ball { frame: number(frame)?, ball: letter.or(number(ball))? })
    };
    match *words {
        [kind, n] | [kind, n, "score"] if is_game(kind) => number(n).map(Role::Game),
        [n, th, "game"] if is_ordinal(th) => number(n).map(Role::Game),
        [kind, n] if is_frame(kind) => number(n).map(Role::Frame),
        [kind, n] if is_ball(kind) => number(n).map(Role::Roll),
        [n, th] | [n, th, "frame"] if is_ordinal(th) => number(n).map(Role::Frame),
        [n] => number(n).map(Role::Frame),
        [kind, frame, word, n] if is_frame(kind) && is_ball(word) => ball(frame, n),
        [kind, frame, n] if is_frame(kind) => ball(frame, n),
        [frame, n] => ball(frame, n),
        _ => None,
    }
}

/// Each run of letters, of digits or of `%`.
fn words(text: &str) -> Vec<&str> {
    let kind = |c: char| [c.is_alphabetic(), c.is_ascii_digit(), c == '%'];
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let word;
        (word, rest) = rest.split_at(rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len()));
        words.extend(kind(first).contains(&true).then_some(word));
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_are_known_by_their_usual_variants() {
        let cases: [(Option<Role>, &[&str]); 9] = [
            (
                Some(Role::Date),
                &["Date", " GAME DATE ", "date_bowled", "Date (dd/mm)", "League date"],
            ),
            (
                Some(Role::Score),
                &["Score", "Total", "Total Pins", "finalScore", "Game total", "Ann's score"],
            ),
            (
                Some(Role::Count(Count::Strikes)),
                &["X", "strike_cnt", "# Strikes", "No. of strikes"],
            ),
            (Some(Role::Cash), &["$$$", "Cash ($)", "Won/Lost"]),
            (Some(Role::Frame(10)), &["10", "10th", "10th_FRAME", "Frame 10", "F10"]),
            (Some(Role::Ball { frame: 3, ball: 2 }), &["f3_t2", "Frame 3 Ball 2", "3b", "F3-2"]),
            (Some(Role::Game(2)), &["Game 2", "G2", "2nd game", "Game #2 score"]),
            (Some(Role::GameNumber), &["Game", "game_num"]),
            (None, &["Strike %", "Score (hdcp)", "High score", "Total games", ""]),
        ];
        for (expected, headings) in cases {
            for heading in headings {
                assert_eq!(role(heading).map(|(role, _)| role), expected, "{heading}");
            }
        }
    }
}
