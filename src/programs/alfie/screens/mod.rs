//! ALFIE's screens, one to a file.

mod answer_field;
mod picker;
mod print_and_save;
pub mod prompts;
pub mod reading;
pub mod title;
