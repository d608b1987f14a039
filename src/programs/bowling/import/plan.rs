//! How a sheet is to be read: which rows are headings, and the role of each column under them.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::cells::CellKindCounts;
use super::heading::NumberedHeading;
use crate::pc::cp437;
use crate::pc::text::excerpt;

/// The bowler's name that stands for every bowler.
pub const EVERYONE: &str = "*";

/// What a column holds. Remembered roles are stored under these names, which must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum ColumnRole {
    Unused, Score, Date, Bowler, Frames, Series, Skip, HeadedScore, Surname, Month, Day, Year, GameNumber,
    Opens, Spares, Strikes, Tenth, Splits, Converts, Cash,
}

/// Each role in the order of the enum, with its label and what it means.
pub const ROLES: [(ColumnRole, &str, &str); 20] = [
    (ColumnRole::Unused, "unused", "Ignore this column"),
    (ColumnRole::Score, "SCORE", "One game's score"),
    (ColumnRole::Date, "DATE", "The day of the games"),
    (ColumnRole::Bowler, "BOWLER", "Whose games they are"),
    (ColumnRole::Frames, "FRAMES", "A whole game, a frame or a ball"),
    (ColumnRole::Series, "SERIES", "The row's total, as a check"),
    (ColumnRole::Skip, "SKIP IF", "Skip the row if this is set"),
    (ColumnRole::HeadedScore, "THEIRS", "A score of the bowler named above"),
    (ColumnRole::Surname, "SURNAME", "The rest of the bowler's name"),
    (ColumnRole::Month, "MONTH", "Part of the date"),
    (ColumnRole::Day, "DAY", "Part of the date"),
    (ColumnRole::Year, "YEAR", "Part of the date"),
    (ColumnRole::GameNumber, "ORDER", "Which game of the night"),
    (ColumnRole::Opens, "OPENS", "How many open frames"),
    (ColumnRole::Spares, "SPARES", "How many spares"),
    (ColumnRole::Strikes, "STRIKES", "How many strikes"),
    (ColumnRole::Tenth, "TENTH", "Pins in the tenth frame"),
    (ColumnRole::Splits, "SPLITS", "How many splits"),
    (ColumnRole::Converts, "CONVERTS", "How many splits were converted"),
    (ColumnRole::Cash, "CASH", "Money won or spent"),
];

/// The roles of a game's counts, in the order of `Count::ALL`.
pub const COUNTS: [ColumnRole; 6] = [
    ColumnRole::Opens,
    ColumnRole::Spares,
    ColumnRole::Strikes,
    ColumnRole::Tenth,
    ColumnRole::Splits,
    ColumnRole::Converts,
];

/// What a question about columns is about. Each topic has a switch that settles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionTopic {
    Score,
    Date,
    Name,
    Skip,
}

impl QuestionTopic {
    pub const ALL: [Self; 4] = [Self::Score, Self::Date, Self::Name, Self::Skip];

    pub fn switch(self) -> &'static str {
        ["SCORE", "DATE", "NAME", "SKIP"][self as usize]
    }
}

impl ColumnRole {
    pub fn label(self) -> &'static str {
        ROLES[self as usize].1
    }

    pub fn topic(self) -> Option<QuestionTopic> {
        match self {
            Self::Score | Self::HeadedScore => Some(QuestionTopic::Score),
            Self::Date | Self::Month | Self::Day | Self::Year => Some(QuestionTopic::Date),
            Self::Bowler | Self::Surname => Some(QuestionTopic::Name),
            Self::Skip => Some(QuestionTopic::Skip),
            _ => None,
        }
    }
}

/// Which comes first in a date such as 3/4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DayMonthOrder {
    Month,
    Day,
}

/// How to read one sheet: its rows of headings, its columns' roles and the user's choices.
#[derive(Clone, Default)]
pub struct ReadingPlan {
    /// The index of the sheet in its file.
    pub sheet: usize,
    pub sections: Vec<Section>,
    /// Whether dates such as 3/4 have the month or the day first, if the user has said which.
    pub first: Option<DayMonthOrder>,
    /// Whether to assume the month or the day first when the dates themselves do not show it. It
    /// comes from a heading such as `dd/mm/yy`, or from an earlier review.
    pub usual_first: Option<DayMonthOrder>,
    /// The bowler whose games are wanted, or [`EVERYONE`].
    pub bowler: Option<String>,
    /// The user's decisions to include or leave out single rows, by row index.
    pub verdicts: BTreeMap<usize, bool>,
    /// Whether the columns' roles were recalled from the user's review of an earlier import, and
    /// not guessed.
    pub is_remembered: bool,
}

/// A row of headings, and the rows that it heads. A sheet may have several.
#[derive(Clone, Default)]
pub struct Section {
    /// The index of the row of headings, if there is one.
    pub heading: Option<usize>,
    pub rows: Range<usize>,
    pub columns: Vec<Column>,
    /// For each [`QuestionTopic`], whether the user has chosen the columns, so that they raise no
    /// question.
    pub settled: [bool; 4],
}

/// One column of a sheet, with its heading and the role that it has been given.
#[derive(Clone)]
pub struct Column {
    pub role: ColumnRole,
    pub heading: String,
    /// The role, such as score or date, that this column's heading suggests, and how surely: the
    /// lowest rank is the surest.
    pub hint: Option<(ColumnRole, usize)>,
    /// What the heading counts, if it is like `Game 2`.
    pub counts: Option<NumberedHeading>,
    /// The nearest cell at or before this column on the row above the headings, which may name the
    /// bowler or the date of a group of columns.
    pub group: String,
    pub profile: CellKindCounts,
}

impl Column {
    pub fn is_headed(&self, role: ColumnRole) -> bool {
        self.hint.is_some_and(|it| it.0 == role)
    }

    /// Whether the heading is a word for a score, as `Pins` is and `Ann's score` is not.
    pub fn is_plain_score(&self) -> bool {
        self.hint.is_some_and(|it| it.0 == ColumnRole::Score && it.1 < usize::MAX)
    }
}

impl ReadingPlan {
    pub fn is_for_everyone(&self) -> bool {
        self.bowler.as_deref() == Some(EVERYONE)
    }

    pub fn widest(&self) -> &Section {
        self.sections.iter().max_by_key(|it| it.columns.len()).unwrap_or(&self.sections[0])
    }

    /// The index of the section that a row is in or heads.
    pub fn section_of(&self, row: usize) -> usize {
        self.sections.partition_point(|it| it.heading.unwrap_or(0) <= row).saturating_sub(1)
    }
}

impl Section {
    /// The indexes of the columns whose roles pass `test`.
    pub fn find(&self, test: impl Fn(ColumnRole) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&at| test(self.columns[at].role)).collect()
    }

    pub fn with(&self, role: ColumnRole) -> Vec<usize> {
        self.find(|it| it == role)
    }

    pub fn about(&self, topic: QuestionTopic) -> Vec<usize> {
        self.find(|it| it.topic() == Some(topic))
    }

    /// The indexes of the unused columns that pass `test`.
    pub fn unused(&self, test: impl Fn(&Column) -> bool) -> Vec<usize> {
        self.with(ColumnRole::Unused).into_iter().filter(|&at| test(&self.columns[at])).collect()
    }

    pub fn headings(&self) -> Vec<&str> {
        self.columns.iter().map(|it| it.heading.as_str()).collect()
    }

    pub fn assign(&mut self, columns: &[usize], role: ColumnRole) {
        columns.iter().for_each(|&at| self.columns[at].role = role);
    }

    /// Gives a column the role that the user has chosen for it.
    pub fn choose(&mut self, column: usize, role: ColumnRole) {
        let old = std::mem::replace(&mut self.columns[column].role, role);
        for topic in [old.topic(), role.topic()].into_iter().flatten() {
            self.settled[topic as usize] = true;
        }
    }

    pub fn has_scores(&self) -> bool {
        !self
            .find(|it| it.topic() == Some(QuestionTopic::Score) || it == ColumnRole::Frames)
            .is_empty()
    }

    /// Names a column for a message to the user, such as `column 2 "Game One"`.
    pub fn describe(&self, at: usize) -> String {
        format!("column {} \"{}\"", at + 1, excerpt(&self.columns[at].heading)).replace(" \"\"", "")
    }
}

/// Returns a name in the PC's characters, in lower case and without spare blanks, so that different
/// typings of one bowler's name compare equal.
pub fn folded(name: &str) -> String {
    cp437::plain(name).text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Returns a name in lower case and without accents, for matching what the user typed, since few
/// people can type accents at a DOS prompt.
pub fn unaccented(name: &str) -> String {
    cp437::in_ascii(&folded(name))
}
