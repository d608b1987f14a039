//! One screen to a file. The 1988 screens are here, the war room's are in [`room`], those
//! after the game are in [`ending`], and those of a war with guests are in `guests`.

pub mod banner;
mod battle;
pub mod draft;
pub mod entry;
mod entry_view;
pub mod events;
pub mod map;
pub mod menu;
pub mod setup;
pub mod statistics;
pub mod status;
