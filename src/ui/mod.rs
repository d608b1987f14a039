//! The parts that screens are made of. A program describes its colours once, in a [`Theme`], and
//! draws its pages, key bars, questions and messages through that.

mod choice;
mod console;
mod dialog;
mod form;
mod input_source;
mod key_bar;
mod line_input;
pub mod lobby;
mod message;
mod page;
mod pager;
mod progress;
mod question;
mod resume;
mod template_editor;
mod theme;
mod wrap;

pub use choice::{with_any_key_button, with_letter_buttons};
pub use console::{
    alert_wrapped, ask, ask_with_buttons, ask_yes_no, print_as_button, print_pieces, wrap_fault,
};
pub use form::QuestionArea;
pub use input_source::Source;
pub use key_bar::KeyBar;
pub use line_input::LineInput;
pub use message::{Message, MessageColours};
pub use page::{Panel, bar, gauge, hint, paragraph};
pub use progress::Progress;
pub use question::{ask_until, ask_until_yes_or_no, yes_or_no};
pub use resume::{ResumeAnswer, offer_to_resume};
pub use template_editor::TemplateEditor;
pub use theme::{QuestionLine, Theme, TitleBar};
pub use wrap::{text_of, wrap, wrap_letters};
