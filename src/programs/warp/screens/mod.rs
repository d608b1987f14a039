//! One screen to a file; `look`, `dialog` and `status` are what they share.

pub mod banner;
mod battle;
mod boss;
mod dialog;
mod draft;
pub mod endgame;
pub mod entry;
mod entry_view;
pub mod events;
mod look;
pub mod map;
pub mod menu;
mod report;
pub mod setup;
mod statistics;
mod status;

pub use look::Look;

/// What the players want once they leave a game.
#[derive(Clone, Copy)]
pub enum Next {
    SameOptions,
    NewOptions,
    Quit,
}
