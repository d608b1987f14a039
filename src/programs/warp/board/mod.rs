//! The parts of a screen that has the map on its left and a panel on its right: the war room, its
//! form and curtain, and the replay.

pub mod buttons;
pub mod lists;
pub mod news;
pub mod panel;
pub mod public;
pub mod star_map;
