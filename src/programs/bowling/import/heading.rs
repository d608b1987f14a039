//! What a heading suggests about its column, and what a label says about its row.

use super::plan::{ColumnRole, DayMonthOrder, unaccented};

/// What the number in a heading such as `Game 2` or `Frame 3` counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NumberedHeading {
    /// The heading numbers a game, as `Game 2` does on a sheet with several scores on each row.
    Game,
    Frame,
    /// The heading numbers a ball by its place in the whole game, and not within a frame.
    Roll,
    /// The heading numbers a ball within a frame, as `F3 B1` does. This holds the frame's number.
    Ball(usize),
}

/// For each role that a column can have, the headings that suggest it, most certain first. They are
/// written without blanks or accents.
#[rustfmt::skip]
const NAMES: [(ColumnRole, &str); 17] = [
    (ColumnRole::Date, "date datebowled dateplayed played playedon playedat bowled bowledon when datetime \
        timestamp datum fecha data dato"),
    (ColumnRole::Year, "year"),
    (ColumnRole::Month, "month"),
    (ColumnRole::Day, "day night"),
    (ColumnRole::Bowler, "bowler bowlername player playername name fullname firstname first who member \
        membername person user username bowlerid playerid memberid spieler joueur jugador nombre nom naam"),
    (ColumnRole::Surname, "surname lastname last familyname"),
    (ColumnRole::Score, "scratch raw rawscore scratchscore scorescratch scratchpins score scores finalscore pins pinfall pin \
        pinsknockeddown total final gross grossscore actual actualscore result points pts punkte ergebnis puntos puntaje"),
    (ColumnRole::Series, "series scratchseries seriesscratch seriesscore ss ser serie tot sum summe gesamt"),
    (ColumnRole::Skip, "blind isblind absent isabsent absentee vacant vacancy dummy forfeit excluded deleted"),
    (ColumnRole::Opens, "opens openframes open openframe o"),
    (ColumnRole::Spares, "spares spare sparesmade /"),
    (ColumnRole::Strikes, "strikes strike x xs"),
    (ColumnRole::Tenth, "tenth 10 10th 10thframe tenthframe tenthframepins tenthframescore 10thframepins 10thframescore"),
    (ColumnRole::Splits, "splits split s"),
    (ColumnRole::Converts, "converts splitsconverted convertedsplits splitconversions splitconverts splitsmade \
        converted conversions convrt conv c"),
    (ColumnRole::Cash, "cash money winnings wonlost amount cost spent paid fee price $ $$ $$$"),
    (ColumnRole::Frames, "frames rolls balls throws framebyframe ballbyball framedata framescores scoresheet \
        scorecard linescore pinsperball shots deliveries notation marks"),
];

/// Words that add nothing to a heading, as in `Number of strikes`, `strike_cnt` and `Game total`.
const FILLERS: &str = "total game count cnt number num no n of my";
const GAMES: &str = "g gm game score scratch scr spiel partie juego partida linea";
const ORDINALS: &str = "one first two second three third four fourth five fifth six sixth";
/// A heading with one of these words holds a derived figure, as `Strike %` does, and not a plain
/// count or score.
const DERIVED: &str = "% pct percent rate avg ave average mean hdcp hcp hdc hc hcap handicap birth";
const OTHER_FIGURES: &str = "team opponent opp their vs against frame running cumulative high highest hi hg hs low \
    lowest best worst min median series total tot target goal id week wk lane lanes weight speed age \
    temp temperature minutes duration pace rank diff net schnitt moyenne promedio";
const OTHER_WORDS: &str = "alley where location place venue center centre house site city town ort bahn \
    lieu lugar lane lanes ball balls league opponent opp vs against event tournament type kind category \
    session season day weekday month oil pattern patterns condition conditions hand mood feeling weather \
    result outcome status mode format game squad shift with partner note notes comment comments remark remarks";
/// A cell that starts or ends with one of these is a label, and no bowler's or place's name.
const TOTALS: &str = "total totals subtotal average averages avg gesamt summe schnitt \
    durchschnitt moyenne promedio totale totaal gemiddelde";
const NOT_BOWLERS: &str = "team handicap hdcp hcp with scratch series games pins points sum mean \
    opponents opposition";
/// Words that label a row of records, such as `High game`, but that can also be part of a bowler's
/// name.
const RECORDS: &str = "high highest low lowest best worst min median target goal count";
const ABSENCES: &str = "absent abs absentee blind vacant vacancy dummy bye forfeit dnb dnp";

/// A heading's role, and its rank among that role's names: the lowest is the surest.
pub fn role(heading: &str) -> Option<(ColumnRole, usize)> {
    let named =
        |name: &str| NAMES.iter().find_map(|&(role, names)| Some((role, rank(names, name)?)));
    let plain = words(heading.split(['(', '[']).next().unwrap_or_default());
    let telling = String::from_iter(plain.iter().filter(|it| rank(FILLERS, it).is_none()).cloned());
    let fallback = || match Vec::from_iter(plain.iter().map(String::as_str))[..] {
        _ if has_word(heading, "date") => Some((ColumnRole::Date, usize::MAX)),
        [.., "score"] if !has_word(heading, OTHER_FIGURES) => Some((ColumnRole::Score, usize::MAX)),
        [.., "bowler" | "player" | "member"] => Some((ColumnRole::Bowler, usize::MAX)),
        ["total", "game"] | ["game", "total"] | ["total"] => named("total"),
        ["game"] | ["game", "no" | "num" | "number"] => Some((ColumnRole::GameNumber, 0)),
        _ => None,
    };
    let found = named(heading).or_else(|| named(&telling)).or_else(fallback);
    found.filter(|_| !has_word(heading, DERIVED))
}

/// What a heading such as `Game 2` or `F3 B1` counts, and its number.
pub fn numbered(heading: &str) -> Option<(NumberedHeading, usize)> {
    let is_suffix = |word| rank("st nd rd th", word).is_some();
    let is_ball = |word| rank("b r t ball roll throw shot", word).is_some();
    let is_frame = |word| rank("f fr frame", word).is_some();
    let is_game = |word| rank(GAMES, word).is_some();
    let number = |word: &str| word.parse().ok().or_else(|| Some(rank(ORDINALS, word)? / 2 + 1));
    let ball = |frame, ball| {
        Some((
            NumberedHeading::Ball(number(frame)?),
            rank("a b c", ball).map(|at| at + 1).or(number(ball))?,
        ))
    };
    let words = words(heading);
    let (kind, n) = match Vec::from_iter(words.iter().map(String::as_str))[..] {
        [kind, n] | [kind, n, "score" | "scratch" | "pins"] if is_game(kind) => {
            (NumberedHeading::Game, n)
        }
        [n, "game"] | [n, _, "game"] => (NumberedHeading::Game, n),
        [kind, n] if is_frame(kind) => (NumberedHeading::Frame, n),
        [kind, n] if is_ball(kind) => (NumberedHeading::Roll, n),
        [n, th] | [n, th, "frame"] if is_suffix(th) => (NumberedHeading::Frame, n),
        [n] => (NumberedHeading::Frame, n),
        [kind, frame, word, n] if is_frame(kind) && is_ball(word) => return ball(frame, n),
        [kind, frame, n] if is_frame(kind) => return ball(frame, n),
        [frame, n] => return ball(frame, n),
        _ => return None,
    };
    Some((kind, number(n)?))
}

/// Whether a cell is a word that heads some kind of column that the import uses.
pub fn is_known(cell: &str) -> bool {
    cell.len() > 1
        && cell.contains(char::is_alphabetic)
        && (role(cell).is_some() || numbered(cell).is_some())
}

/// The name in a heading such as `Ann's score` or `Ann G1`. It is empty if there is none.
pub fn owner(heading: &str) -> String {
    let is_about_games = |part: &&str| {
        let is_plain = |word: &String| rank(GAMES, word).or(rank("week wk pins", word)).is_some();
        words(part).first().is_some_and(is_plain)
    };
    let parts = heading.split([' ', '_']).take_while(|part| !is_about_games(part));
    let name = Vec::from_iter(parts).join(" ");
    if numbered(heading).is_some() { String::new() } else { name.trim_end_matches("'s").into() }
}

/// The order that a heading such as `Date (dd/mm/yy)` gives its dates.
pub fn first_in_dates(heading: &str) -> Option<DayMonthOrder> {
    let heading = heading.to_lowercase();
    Some(if heading.find("dd")? < heading.find("mm")? {
        DayMonthOrder::Day
    } else {
        DayMonthOrder::Month
    })
}

pub fn is_about_other_figures(heading: &str) -> bool {
    has_word(heading, DERIVED) || has_word(heading, OTHER_FIGURES)
}

pub fn is_about_other_words(heading: &str) -> bool {
    has_word(heading, OTHER_WORDS)
}

/// What a cell's words suggest about a row that may not be a game, such as that it is a record, a
/// total or an absence. The variants go from the weakest sign to the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowHint {
    /// A word for a record, as in `High game`. It may also be a surname, such as `Best`.
    Record,
    /// A word that is not a bowler's name, such as `Handicap`. It may label a summary row, or name
    /// a kind of league.
    NotABowler,
    Absence,
    Total,
}

pub fn label(cell: &str) -> Option<RowHint> {
    let mut words = words(cell);
    words.retain(|word| !word.starts_with(|c: char| c.is_ascii_digit()));
    let (first, last) = (words.first()?, words.last()?);
    let is_in = |list, word: &String| rank(list, word).is_some();
    if is_in(TOTALS, last) || is_in(TOTALS, first) {
        Some(RowHint::Total)
    } else if is_in(ABSENCES, first) || is_in(ABSENCES, last) {
        Some(RowHint::Absence)
    } else if words.iter().all(|word| is_in(NOT_BOWLERS, word)) {
        Some(RowHint::NotABowler)
    } else {
        let is_named = is_in(RECORDS, first) && (is_in(GAMES, last) || is_in(NOT_BOWLERS, last));
        (is_named || is_in(RECORDS, last)).then_some(RowHint::Record)
    }
}

pub fn has_word(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| rank(list, word).is_some())
}

fn rank(list: &str, word: &str) -> Option<usize> {
    list.as_bytes().split(|&byte| byte == b' ').position(|known| known == word.as_bytes())
}

/// Splits a cell into lower-case words, each a run of letters, of digits or of `%`. A long text is
/// taken for prose and not a heading, and gives no words.
fn words(text: &str) -> Vec<String> {
    let kind = |c: char| [c.is_alphabetic(), c.is_ascii_digit(), c == '%'];
    let text = if text.len() > 80 { String::new() } else { unaccented(text) };
    let (mut words, mut rest) = (Vec::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let word;
        (word, rest) = rest.split_at(rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len()));
        words.extend(kind(first).contains(&true).then(|| word.into()));
    }
    words
}
