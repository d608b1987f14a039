//! Running a program: its arguments, its environment, and its standard input and output.

pub mod args;
pub mod environment;
pub mod exec;
pub mod stdio;
