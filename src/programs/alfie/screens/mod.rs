//! ALFIE's screens, one to a file.

mod keeping;

mod picker;
pub mod prompts;
pub mod reading;
pub mod title;
