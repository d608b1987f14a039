//! One screen to a file. The 1988 screens are here, the war room's are in [`room`], and those
//! after the game are in [`ending`].

pub mod banner;
mod battle;
mod board;
mod boss;
mod commands;
mod dialog;
mod draft;
pub mod ending;
pub mod entry;
mod entry_view;
pub mod events;
pub mod map;
pub mod menu;
mod report;
pub mod room;
pub mod setup;
mod statistics;
mod status;
