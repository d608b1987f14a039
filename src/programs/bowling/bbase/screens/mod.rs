//! BBASE's screens.

mod column;
pub mod commands;
pub mod directory;
pub mod form;
pub mod home;
pub mod list;
pub mod parts;
