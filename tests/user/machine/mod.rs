//! The machine under the programs.

mod code_pages;
mod command_line;
mod disk;
mod echo;
mod faults;
mod host_folders;
mod keyboard;
mod locks;
mod mouse;
mod printer;
mod reboot;
mod recovery;
mod scripts;
mod signals;
mod sound;
mod stand_ins;
mod text;
mod xt;
