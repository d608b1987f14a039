//! The services that all programs share: disks, keyboard, printers, sound, scripts and signals.

mod code_pages;
mod command_line;
mod disk;
mod echo;
mod faults;
mod keyboard;
mod locks;
mod mouse;
mod newer_files;
mod printer;
#[cfg(unix)]
mod privacy;
mod reboot;
mod recovery;
mod scripts;
mod signals;
mod sound;
mod substitutes;
mod system_folders;
mod text;
mod xt;
