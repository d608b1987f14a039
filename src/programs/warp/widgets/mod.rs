//! The parts of the screens that show the galaxy: the war room, its form, the handover between
//! turns, the ending and the replay. Such a screen has either the `chart` across its whole width,
//! or two halves: the `star_map`, and a `panel` of `lists`.

pub mod buttons;
pub mod chart;
pub mod lists;
pub mod news;
pub mod overview;
pub mod panel;
pub mod star_map;
pub mod ticker;
