//! The shell, and the utilities that came with DOS or that were found beside it.

pub mod attrib;
pub mod chkdsk;
pub mod choice;
pub mod edlin;
pub mod find;
pub mod keytest;
pub mod mode;
pub mod prmpt;
pub mod resume;
pub mod shell;
pub mod sort;
pub mod tree;
