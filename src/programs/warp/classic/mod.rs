//! The 1988 screens for setting up a game, giving orders and watching battles. Orders are typed
//! blind, because all the players look at the one screen.

mod battle;
pub mod entry;
pub mod events;
pub mod map;
pub mod setup;
