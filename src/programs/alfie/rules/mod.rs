//! The rules of playing a story, alone or at a party. Nothing here draws or reads a file.

pub mod game;
pub mod party;
pub mod suggestions;
pub mod tidy;
