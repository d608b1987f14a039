//! Screens and keys that are the same on the 1988 screens and in the war room.

pub mod boss;
pub mod commands;
pub mod dialog;
pub mod report;
