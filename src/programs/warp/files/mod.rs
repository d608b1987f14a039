//! The files that WARP keeps: saved games, logs and the hall of fame.

#[cfg(test)]
mod damage_tests;
pub mod format;
pub mod hall_of_fame;
pub mod logs;
pub mod saved_game;
