//! The secret codes in links, and which game each one leads to.

use std::collections::VecDeque;

use super::protocol::Goodbye;
use crate::pc::remote::{CloseReason, Invitation, ViewContent};

/// The characters of a code. None can be mistaken for another.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// The number of characters in a link's secret code. Twelve make 60 random bits.
const CODE_LENGTH: usize = 12;
/// How many closed games are remembered, so that a guest who opens an old link can be told what
/// became of it.
const MOST_CLOSED: usize = 16;

pub const PAUSED: &str = "The host has paused this game. Your seat is kept, and you will be let back in when it goes on.";

/// Makes a link's code from a random number.
pub fn code_from(secret: u128) -> String {
    let character = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
    secret.to_le_bytes().iter().take(CODE_LENGTH).map(character).collect()
}

/// Whether `text` has the form of a code, so that it may be that of a game which is not open.
pub fn could_be_a_code(text: &str) -> bool {
    text.len() == CODE_LENGTH && text.bytes().all(|it| ALPHABET.contains(&it.to_ascii_lowercase()))
}

/// Compares two codes in constant time, so that the timing cannot help anybody to guess one.
pub fn is_same_code(guess: &str, code: &str) -> bool {
    let pairs = guess.bytes().zip(code.bytes());
    let wrong =
        pairs.fold(0, |wrong, (a, b)| wrong | a.to_ascii_lowercase() ^ b.to_ascii_lowercase());
    guess.len() == code.len() && wrong == 0
}

fn is_code_of(guess: &str, game: &Invitation) -> bool {
    game.former_codes.iter().chain([&game.code]).any(|code| is_same_code(guess, code))
}

/// The game that is open, and those that were closed since Dosette started.
#[derive(Default)]
pub struct OpenAndClosedGames {
    pub open: Option<Invitation>,
    /// The games that have been closed, each with the reason, and the latest at the front.
    closed: VecDeque<(Invitation, CloseReason)>,
}

/// A game that a link leads to.
pub enum LinkTarget<'a> {
    Open(&'a Invitation),
    /// The game has ended, with a result that its guests may still see.
    Over(&'a Invitation, &'a ViewContent),
}

impl OpenAndClosedGames {
    pub fn close(&mut self, closing: CloseReason) {
        if let Some(invitation) = self.open.take() {
            self.closed.push_front((invitation, closing));
            self.closed.truncate(MOST_CLOSED);
        }
    }

    /// Finds the game that has this code, or says why there is none.
    pub fn find(&self, code: &str) -> Result<LinkTarget<'_>, Goodbye> {
        if let Some(invitation) = self.open.as_ref().filter(|it| is_code_of(code, it)) {
            return Ok(LinkTarget::Open(invitation));
        }
        let later = |text: &str| Err(Goodbye::Later(text.into()));
        match self.closed.iter().find(|(invitation, _)| is_code_of(code, invitation)) {
            Some((invitation, CloseReason::Over(result))) => {
                Ok(LinkTarget::Over(invitation, result))
            }
            Some((_, CloseReason::Paused)) => later(PAUSED),
            None if !could_be_a_code(code) => Err(Goodbye::Refused(
                "This link is wrong, or too old. Ask the host for the one on the screen.".into(),
            )),
            None if self.open.is_some() => later(
                "The host has another game open just now. You will be let in when yours is. To join \
                 this one, ask for the link on the host's screen.",
            ),
            None => {
                later("The host has no game open at the moment. You will be let in when yours is.")
            }
        }
    }
}
