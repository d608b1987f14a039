//! The shell, DOS's own utilities such as FIND and SORT, and a few small tools of ours.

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
