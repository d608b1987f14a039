//! The score file, `NAME.BCF`, which PINS and BBASE share: its games, and how their rows, dates and
//! cash are read.

mod cash;
mod caution;
mod date;
mod date_order;
mod fields;
mod file;
mod game;
#[cfg(test)]
pub mod properties;
mod row;
mod timeline;

pub use cash::Cents;
pub use caution::why_impossible;
pub use date::{Date, ParsedDate, read_month_or_year};
pub use date_order::DateOrder;
pub use file::{
    BOWLER_LABEL, COMMENT_LINES, COPY_EXTENSION, EXTENSION, MOST_GAMES, MOST_MEGABYTES, ScoreFile,
    TOO_MANY_GAMES, UNWRITTEN_EXTENSION, load_at_once, recent_bowlers, with_score_extension,
};
pub use game::{COLUMN_GUIDE, CountColumn, Game, PERFECT_GAME, multiset_difference};
pub use row::{read_cash, read_count, read_date, read_pins, read_row};
pub use timeline::{first_assumed_year, following, sorted_by_date, timeline, with_likely_year};
