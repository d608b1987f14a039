//! The screens and keys that the 1988 mode and the war room have in common.

pub mod boss;
pub mod dialog;
pub mod function_keys;
pub mod menu;
pub mod statistics;
pub mod system_table;
pub mod title;
