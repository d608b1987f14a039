//! What every program with guests needs: a [`GameHost`] that takes their names, and a [`Roster`]
//! that shows the link and who has come.

mod game_host;
mod qr;
mod roster;

pub use game_host::GameHost;
pub use roster::{Roster, RosterAction, RosterRow, lobby};
