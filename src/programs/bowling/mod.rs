//! Bowling: PINS reports on a score file, and BBASE adds games to one.

pub mod bbase;
mod frames;
pub mod pins;
mod scores;
mod spreadsheet;
