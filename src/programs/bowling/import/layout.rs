//! Which column gives what, according to one row of headings.

use super::choices::{Choices, Setting, is_same_name};
use super::heading::{self, Role};
use super::table::Row;
use crate::pc::text::{excerpt, listed};
use crate::programs::bowling::frames::FRAMES;
use crate::programs::bowling::scores::Count;

const FEWEST_BALLS_IN_A_GAME: usize = 11;
const MOST_NUMBERED_COLUMNS: usize = 50;

#[derive(Default)]
pub struct Layout {
    /// The line that the headings are on.
    pub line: usize,
    pub headings: Vec<String>,
    /// One column, or the columns of the month, the day and perhaps the year.
    pub date: Vec<usize>,
    pub name: Vec<usize>,
    /// Several, where a row is a whole night.
    pub scores: Vec<usize>,
    /// Whether the user chose the scores' columns, which leaves no doubt about them.
    pub has_chosen_scores: bool,
    pub counts: [Option<usize>; 6],
    pub cash: Option<usize>,
    /// The columns that tell a game ball by ball: a group for each frame, or one for the whole
    /// game.
    pub frames: Vec<Vec<usize>>,
    pub frame_number: Option<usize>,
    pub game_number: Option<usize>,
    /// Every column that gives part of a game, from left to right.
    pub used: Vec<usize>,
}

impl Layout {
    /// A row that lacks a column which the user named gives a layout with no scores.
    pub fn of(row: &Row, choices: &Choices) -> Self {
        let headings = Vec::from_iter(row.cells().map(String::from));
        let roles = Vec::from_iter(headings.iter().map(|heading| heading::role(heading)));
        let all = |wanted: Role| {
            let columns = roles.iter().zip(0..).filter_map(|(role, at)| Some(((*role)?, at)));
            columns.filter(move |((role, _), _)| *role == wanted).map(|((_, rank), at)| (rank, at))
        };
        let best = |role| all(role).min().map(|(_, column)| column);
        // The columns numbered from 1 without a gap. In a row of figures, a number may come twice.
        let series = |role: &dyn Fn(usize) -> Role| -> Vec<usize> {
            let only = |number| best(role(number)).filter(|_| all(role(number)).count() == 1);
            (1..=MOST_NUMBERED_COLUMNS).map_while(only).collect()
        };
        let chosen = |setting| choices.columns(setting, &headings);
        let date = chosen(Setting::Date).unwrap_or(Ok(
            match [Role::Date, Role::Month, Role::Day, Role::Year].map(best) {
                [None, Some(month), Some(day), year] => {
                    [month, day].into_iter().chain(year).collect()
                }
                [date, _, day, _] => Vec::from_iter(date.or(day)),
            },
        ));
        let name = chosen(Setting::Name).unwrap_or(Ok(Vec::from_iter(best(Role::Bowler))));
        let mut layout = Self { line: row.line, ..Self::default() };
        if let (Ok(date), Ok(name), Ok(scores)) = (date, name, chosen(Setting::Score).transpose()) {
            // Where no column names the bowlers, one may be headed with the bowler's own name.
            let bowler = choices.get(Setting::Bowler).filter(|_| name.is_empty());
            let own = bowler.and_then(|name| headings.iter().position(|it| is_same_name(it, name)));
            let games = series(&Role::Game);
            let scores = scores.or(own.filter(|_| games.len() < 2).map(|column| vec![column]));
            let single = best(Role::Score).filter(|_| games.len() < 2).map(|column| vec![column]);
            (layout.date, layout.name, layout.has_chosen_scores) = (date, name, scores.is_some());
            layout.scores = scores.or(single).unwrap_or(games);
            (layout.frame_number, layout.game_number) =
                (best(Role::FrameNumber), best(Role::GameNumber));
            // On a row of several games, a count or an amount belongs to no one game.
            if layout.scores.len() < 2 {
                let balls = (1..=FRAMES).map(|frame| series(&|ball| Role::Ball { frame, ball }));
                layout.frames =
                    match (Vec::from_iter(balls), series(&Role::Roll), series(&Role::Frame)) {
                        (balls, ..) if balls.iter().all(|frame| frame.len() >= 2) => balls,
                        (_, rolls, _) if rolls.len() >= FEWEST_BALLS_IN_A_GAME => vec![rolls],
                        (.., frames) if frames.len() == FRAMES => {
                            frames.chunks(1).map(Vec::from).collect()
                        }
                        _ => Vec::from_iter(best(Role::Frames).map(|column| vec![column])),
                    };
                layout.counts = Count::ALL.map(|count| best(Role::Count(count)));
                let lone_tenth =
                    best(Role::Frame(FRAMES)).filter(|_| best(Role::Frame(1)).is_none());
                layout.counts[Count::Tenth as usize] =
                    best(Role::Count(Count::Tenth)).or(lone_tenth);
                layout.cash = best(Role::Cash);
            }
        }
        layout.used = layout.purposes().into_iter().flat_map(|(_, columns)| columns).collect();
        layout.used.sort_unstable();
        Self { headings, ..layout }
    }

    pub fn has_scores(&self) -> bool {
        !self.scores.is_empty() || !self.frames.is_empty()
    }

    /// Whether `row` has a number in a score column.
    pub fn finds_score(&self, row: &Row) -> bool {
        self.scores.iter().any(|&column| row.number(column).is_some())
    }

    pub fn last_used(&self) -> usize {
        self.used.last().copied().unwrap_or(0)
    }

    pub fn unused(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(|column| self.used.binary_search(column).is_err())
    }

    /// Whether a whole game is in the last column, and so may spill past it for want of quotes.
    pub fn may_spill(&self) -> bool {
        matches!(&self.frames[..], [only] if only[..] == [self.headings.len() - 1])
    }

    /// Empty past the last column.
    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// A sentence on the columns that are used, and one on those that are ignored.
    pub fn describe(&self) -> [String; 2] {
        let describe = |(purpose, columns): (String, Vec<usize>)| {
            let names = Vec::from_iter(columns.iter().map(|&at| excerpt(self.heading(at))));
            Some(match &names[..] {
                [] => return None,
                [only] if only.eq_ignore_ascii_case(&purpose) => only.clone(),
                [first, _, _, .., last] => format!("{first} to {last} ({purpose})"),
                few => format!("{} ({purpose})", few.join(", ")),
            })
        };
        let used = Vec::from_iter(self.purposes().into_iter().filter_map(describe)).join(", ");
        let ignored = self.unused().map(|at| self.heading(at)).filter(|name| !name.is_empty());
        let ignored = listed(&Vec::from_iter(ignored), 30);
        let ignored = if ignored.is_empty() { "none" } else { &ignored };
        [format!("Columns used: {used}."), format!("Columns ignored: {ignored}.")]
    }

    fn purposes(&self) -> Vec<(String, Vec<usize>)> {
        let (frames, cash) = (self.frames.concat(), Vec::from_iter(self.cash));
        let first = [
            ("bowler", &self.name),
            ("date", &self.date),
            ("pins", &self.scores),
            ("frames", &frames),
        ];
        let counts = Count::ALL.into_iter().zip(self.counts);
        let counts = counts.map(|(count, at)| (count.name().to_lowercase(), Vec::from_iter(at)));
        let first = first.into_iter().map(|(purpose, columns)| (purpose.into(), columns.clone()));
        first.chain(counts).chain([("cash".into(), cash)]).collect()
    }
}
