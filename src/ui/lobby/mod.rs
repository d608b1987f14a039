//! What every program with guests needs. A [`GameHost`] admits them, a [`LobbyPage`] shows the link
//! and who has come, and [`lobby`] is the screen on which the host waits for everybody.

mod game_host;
mod permission;
mod qr;
mod roster;

pub use game_host::GameHost;
pub use permission::ask_for_server;
pub use roster::{LobbyPage, RosterAction, RosterRow, lobby};
