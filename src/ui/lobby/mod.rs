//! What every program with guests needs: a [`Reception`] that takes their names, and a [`Roster`]
//! that shows the link and who has come.

mod qr;
mod reception;
mod roster;

pub use reception::{Call, Reception};
pub use roster::{Choice, Roster, Row, lobby};
