//! Code page 437, the PC's character set.
//!
//! A byte below 0x20 has two meanings. In video memory it is a picture, such as an arrow. In a file
//! or on its way to a device it may be a control code, such as Ctrl-Z. [`picture`] and [`glyph`]
//! are for the screen. [`decode`] and [`encode`] are for files and devices, and never turn a
//! picture into a control code.

mod substitutes;
mod table;

pub use substitutes::{encode, in_ascii, narrow, plain, spelling};
pub use table::{
    END_OF_FILE, ESCAPE, decode, glyph, is_control_code, marked, picture, unmarked, upper,
};
