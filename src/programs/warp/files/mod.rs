//! The files that WARP keeps: saved games, logs and the hall of fame.

pub mod hall_of_fame;
pub mod log_file;
pub mod logs;
#[cfg(test)]
pub mod properties;
pub mod saved_game;
pub mod sections;
