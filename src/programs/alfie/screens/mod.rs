//! ALFIE's screens, one to a file.

mod answer_field;
mod big_letters;
pub mod choices;
mod credits;
pub mod guest_list;
pub mod phones;
mod picker;
mod print_and_save;
pub mod prompts;
pub mod reading;
pub mod reveal;
pub mod theme;
pub mod title;
mod turn_page;
mod word_list;
