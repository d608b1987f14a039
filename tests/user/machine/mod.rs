//! The machine under the programs.

mod code_pages;
mod command_line;
mod disk;
mod faults;
mod host_folders;
mod keyboard;
mod layers;
mod locks;
mod mouse;
mod printer;
mod recovery;
mod scripts;
mod signals;
mod sound;
mod stand_ins;
mod text;
