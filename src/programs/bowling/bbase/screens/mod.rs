//! BBASE's screens.

pub mod commands;
pub mod directory;
mod field;
pub mod form;
pub mod home;
pub mod list;
pub mod parts;
