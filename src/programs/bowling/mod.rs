//! Bowling: PINS reports on a score file, and BBASE adds games to one.

pub mod bbase;
mod frames;
#[allow(dead_code, reason = "BBASE does not write frames yet")]
mod frames_file;
pub mod pins;
mod score_sheet;
mod scores;
mod spreadsheet;
