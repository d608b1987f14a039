//! One screen to a file; `dialog` and `status` are what they share.

pub mod banner;
mod battle;
mod boss;
mod dialog;
mod draft;
pub mod endgame;
pub mod entry;
mod entry_view;
pub mod events;
pub mod map;
pub mod menu;
mod report;
pub mod setup;
mod statistics;
mod status;
