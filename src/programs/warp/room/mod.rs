//! The war room: a whole turn on one screen.
//!
//! An [`outlook`] is all that one seat may know. The [`desk`] turns keys and clicks into orders,
//! and [`picture`] draws both. A [`state::Room`] holds these for one seat. It is drawn onto any
//! screen and fed one event at a time, so only [`turn`] touches the machine or changes the game,
//! and a war with guests can have a room for each.

pub mod battles;
mod briefing;
mod curtain;
mod desk;
pub mod form;
pub mod form_fields;
mod outlook;
mod picture;
pub(super) mod prompt;
#[cfg(test)]
mod properties;
pub(super) mod state;
mod target;
pub mod turn;
