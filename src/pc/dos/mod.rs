//! The services that DOS gave a program: the console, files, and running other programs.

pub mod console;
pub mod files;
pub mod process;
