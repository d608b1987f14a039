//! The parts of the screens that have a star map and a panel of lists: the war room, its form, the
//! handover between turns, and the replay.

pub mod buttons;
pub mod lists;
pub mod news;
pub mod overview;
pub mod panel;
pub mod star_map;
