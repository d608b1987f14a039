//! For the property tests and the fuzzer: letters that are properly sealed, but hold anything.
//! A stranger can make one, because an invitation brings its own keys.

use super::letter::{Bulletin, Letter, SeatKeys, WarId};
use super::sealed::SecretKey;
use crate::pc::SystemRandom;
use crate::programs::warp::rules::Seat;

/// The text of an invitation whose two parts are read from `bytes`, if they can be.
pub fn invitation(bytes: &[u8]) -> Option<String> {
    let (public, private) = postcard::from_bytes(bytes).ok()?;
    let zeros = SystemRandom(|_| true);
    let key = SecretKey([0; 32]);
    let keys = SeatKeys { seat: Seat(1), group: key, own: key };
    let bulletin = Bulletin::seal(&public, &[(keys, private)], zeros).ok()?;
    Letter::Invitation(WarId([0; 3]), keys, bulletin).to_text().ok()
}
