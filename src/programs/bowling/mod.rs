//! Bowling: PINS reports on a score file, and BBASE adds games to one.

pub mod bbase;
mod frames;
#[allow(dead_code, reason = "neither program keeps frames yet")]
mod frames_file;
pub mod pins;
#[allow(dead_code, reason = "neither program draws with it yet")]
mod score_sheet;
mod scores;
mod spreadsheet;
