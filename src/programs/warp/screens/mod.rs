//! One screen to a file. The 1988 screens are here, the war room's are in [`room`], those
//! after the game are in [`ending`], and those of a war with guests are in `guests`.

pub mod banner;
mod battle;
mod board;
mod boss;
pub mod commands;
mod dialog;
mod draft;
pub mod ending;
pub mod entry;
mod entry_view;
pub mod events;
#[cfg(desktop)]
pub mod guests;
pub mod map;
pub mod menu;
mod report;
pub mod room;
pub mod setup;
mod statistics;
mod status;
