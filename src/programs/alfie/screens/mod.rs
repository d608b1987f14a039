//! ALFIE's screens, one to a file.

mod dialog;
mod keeping;
mod look;
mod picker;
pub mod prompts;
pub mod reading;
pub mod title;
