//! The score file, which PINS and BBASE share.

mod cash;
mod caution;
mod date;
mod date_order;
mod exact_row;
mod fields;
mod file;
mod game;
#[cfg(test)]
pub mod properties;
mod row;
mod timeline;

pub use cash::Cents;
pub use caution::why_impossible;
pub use date::{Date, Written, read_month_or_year};
pub use date_order::DateOrder;
pub use file::{
    COMMENT_LINES, EXTENSION, MOST_GAMES, MOST_MEGABYTES, ScoreFile, TOO_MANY_GAMES,
    WAITING_EXTENSION,
};
pub use game::{COLUMN_GUIDE, Count, Game, PERFECT_GAME};
pub use row::{read_cash, read_count, read_date, read_pins, read_row};
pub use timeline::{first_assumed_year, following, timeline, with_likely_year};
