//! Which column gives what.

use super::heading::{self, Role};
use super::row::Row;
use crate::pc::cp437;
use crate::pc::text::{excerpt, listed};
use crate::programs::bowling::frames::FRAMES;
use crate::programs::bowling::scores::Count;

/// The fewest balls in a game.
const FEWEST_ROLLS: usize = 11;

/// The columns that tell how a game went, ball by ball.
#[derive(Default)]
pub enum Detail {
    #[default]
    None,
    Whole(usize),
    Frames(Vec<usize>),
    /// For each frame, its balls.
    Balls(Vec<Vec<usize>>),
    Rolls(Vec<usize>),
}

#[derive(Default)]
pub struct Layout {
    /// Where the headings are.
    pub line: usize,
    pub headings: Vec<String>,
    /// One column, or those of the month, the day and perhaps the year.
    pub date: Vec<usize>,
    pub bowler: Option<usize>,
    /// Several, where a row is a whole night.
    pub scores: Vec<usize>,
    pub counts: [Option<usize>; 6],
    pub cash: Option<usize>,
    pub detail: Detail,
    pub frame_number: Option<usize>,
    /// The rightmost column in use.
    pub last_used: usize,
    free_text: Vec<bool>,
}

/// The role and rank of each column.
struct Roles(Vec<Option<(Role, usize)>>);

impl Roles {
    fn best(&self, wanted: Role) -> Option<usize> {
        let rank = |(column, role): (usize, &Option<(Role, usize)>)| {
            role.filter(|&(role, _)| role == wanted).map(|(_, rank)| (rank, column))
        };
        self.0.iter().enumerate().filter_map(rank).min().map(|(_, column)| column)
    }

    /// The columns numbered from 1 without a gap. No number may come twice, as it would in a row of
    /// figures.
    fn series(&self, role: impl Fn(usize) -> Role) -> Vec<usize> {
        const LONGEST: usize = 50;
        let count = |wanted| self.0.iter().flatten().filter(|(role, _)| *role == wanted).count();
        let only = |number| self.best(role(number)).filter(|_| count(role(number)) == 1);
        (1..=LONGEST).map_while(only).collect()
    }

    fn detail(&self) -> Detail {
        let balls_of = |frame| self.series(|ball| Role::Ball { frame, ball });
        let balls: Vec<_> = (1..=FRAMES).map(balls_of).collect();
        let (rolls, frames) = (self.series(Role::Roll), self.series(Role::Frame));
        if balls.iter().all(|frame| frame.len() >= 2) {
            Detail::Balls(balls)
        } else if rolls.len() >= FEWEST_ROLLS {
            Detail::Rolls(rolls)
        } else if frames.len() == FRAMES {
            Detail::Frames(frames)
        } else {
            self.best(Role::Frames).map_or(Detail::None, Detail::Whole)
        }
    }

    fn date(&self) -> Vec<usize> {
        match [Role::Date, Role::Month, Role::Day].map(|role| self.best(role)) {
            [None, Some(month), Some(day)] => {
                [month, day].into_iter().chain(self.best(Role::Year)).collect()
            }
            [date, _, day] => date.or(day).into_iter().collect(),
        }
    }
}

impl Detail {
    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::None => Vec::new(),
            Self::Whole(column) => vec![*column],
            Self::Frames(columns) | Self::Rolls(columns) => columns.clone(),
            Self::Balls(frames) => frames.concat(),
        }
    }
}

impl Layout {
    /// Where no column names the bowlers, one may be headed with the name of `bowler`.
    pub fn of(row: &Row, bowler: Option<&str>) -> Self {
        let layout = Self::of_headings(&Vec::from_iter(row.cells().map(String::from)), bowler);
        let used = layout.used();
        let is_free = |column| layout.bowler == Some(column) || !used.contains(&column);
        Self {
            line: row.line,
            last_used: used.iter().copied().max().unwrap_or(0),
            free_text: (0..layout.headings.len()).map(is_free).collect(),
            ..layout
        }
    }

    fn of_headings(headings: &[String], bowler: Option<&str>) -> Self {
        let roles = Roles(headings.iter().map(|heading| heading::role(heading)).collect());
        let mut layout = Self {
            headings: headings.to_vec(),
            date: roles.date(),
            bowler: roles.best(Role::Bowler),
            frame_number: roles.best(Role::FrameNumber),
            scores: roles.series(Role::Game),
            ..Self::default()
        };
        if layout.scores.len() > 1 {
            return layout;
        }
        let is_own = |heading: &String| bowler.is_some_and(|name| is_same_name(heading, name));
        let own = headings.iter().position(is_own).filter(|_| layout.bowler.is_none());
        if let Some(score) = roles.best(Role::Score).filter(|_| own.is_none()).or(own) {
            layout.scores = vec![score];
        }
        layout.counts = Count::ALL.map(|count| roles.best(Role::Count(count)));
        layout.cash = roles.best(Role::Cash);
        layout.detail = roles.detail();
        if roles.best(Role::Frame(1)).is_none() {
            let tenth = &mut layout.counts[Count::Tenth as usize];
            *tenth = tenth.or(roles.best(Role::Frame(FRAMES)));
        }
        layout
    }

    /// Whether `row` has these very headings, as far as they are used.
    pub fn is_headed_by(&self, row: &Row) -> bool {
        let width = row.width().max(self.last_used + 1);
        row.cells().take(width).eq(self.headings.iter().take(width))
    }

    pub fn has_scores(&self) -> bool {
        !self.scores.is_empty() || !matches!(self.detail, Detail::None)
    }

    /// Whether frames are in the last column, and so may spill over it for want of quotes.
    pub fn may_spill(&self) -> bool {
        matches!(self.detail, Detail::Whole(column) if column + 1 == self.headings.len())
    }

    /// Whether a column may hold any words: it is the bowler's, or is ignored.
    pub fn is_free_text(&self, column: usize) -> bool {
        self.free_text.get(column).is_none_or(|&is_free| is_free)
    }

    pub fn used(&self) -> Vec<usize> {
        self.purposes().into_iter().flat_map(|(_, columns)| columns).collect()
    }

    /// Sentences on the columns that are used, and on those that are ignored.
    pub fn describe(&self) -> [String; 2] {
        let name = |column: &usize| excerpt(&self.headings[*column]);
        let describe = |(purpose, columns): (String, Vec<usize>)| match &columns[..] {
            [] => None,
            [only] if name(only).eq_ignore_ascii_case(&purpose) => Some(name(only)),
            [only] => Some(format!("{} ({purpose})", name(only))),
            [first, _, _, .., last] => {
                Some(format!("{} to {} ({purpose})", name(first), name(last)))
            }
            few => {
                Some(format!("{} ({purpose})", few.iter().map(name).collect::<Vec<_>>().join(", ")))
            }
        };
        let used: Vec<String> = self.purposes().into_iter().filter_map(describe).collect();
        let columns = self.used();
        let is_ignored =
            |column: &usize| !columns.contains(column) && !self.headings[*column].is_empty();
        let ignored: Vec<_> =
            (0..self.headings.len()).filter(is_ignored).map(|it| name(&it)).collect();
        let ignored = if ignored.is_empty() { "none".into() } else { listed(&ignored, 30) };
        [format!("Columns used: {}.", used.join(", ")), format!("Columns ignored: {ignored}.")]
    }

    fn purposes(&self) -> Vec<(String, Vec<usize>)> {
        let mut purposes = vec![
            ("bowler".into(), Vec::from_iter(self.bowler)),
            ("date".into(), self.date.clone()),
            ("pins".into(), self.scores.clone()),
            ("frames".into(), self.detail.columns()),
        ];
        for (count, column) in Count::ALL.into_iter().zip(self.counts) {
            purposes.push((count.name().to_lowercase(), Vec::from_iter(column)));
        }
        purposes.push(("cash".into(), Vec::from_iter(self.cash)));
        purposes
    }
}

/// A name as it is compared: as a PC shows it, without case or spare blanks.
pub fn folded(name: &str) -> String {
    cp437::plain(name).text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    folded(a) == folded(b)
}
