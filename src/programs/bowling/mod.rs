//! Bowling: PINS reports on a score file, and BBASE adds games to one.

mod backup;
pub mod bbase;
mod frames;
mod frames_file;
mod import;
pub mod pins;
mod score_sheet;
mod scores;
