//! The machine under the programs.

mod alternate_keys;
mod code_pages;
mod command_line;
mod disk;
mod echo;
mod faults;
mod keyboard;
mod locks;
mod mouse;
mod printer;
mod reboot;
mod recovery;
mod scripts;
mod signals;
mod sound;
mod system_folders;
mod text;
mod xt;
