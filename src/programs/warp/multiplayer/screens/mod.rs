//! The screens of a war with guests. None of them waits: each is drawn onto any screen and fed one
//! event at a time, so that one program can serve everybody at once.

pub mod public;
pub mod seats;
pub mod station;
