//! Bowling: PINS reports on a score file, and BBASE adds games to one.
//!
//! The other modules are what the two programs share: the score file (`scores`), the rules of
//! scoring (`frames`), the file that keeps each game's balls (`frames_file`), averages and series
//! (`figures`), and spreadsheets (`import`, `export`).

mod backup;
pub mod bbase;
mod export;
mod figures;
mod frames;
mod frames_file;
mod import;
pub mod pins;
mod score_sheet;
mod scores;
