//! The scrolling console, which is what a program writes to when it does not draw on the screen.

pub mod echo;
pub mod pace;
pub mod paging;
pub mod teletype;
