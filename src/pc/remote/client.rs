//! The guest's side of a connection, which `dosette --join` uses.

use super::{GuestInput, GuestView, PromptId, Token};

/// Something that has happened on a guest's connection to the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientEvent {
    /// The host has accepted the connection. The token gets the same seat back later.
    Welcome(Token),
    View(GuestView),
    /// The host cannot be reached at present, for this reason. The client keeps trying.
    Interrupted(String),
    /// The host has ended the game.
    Over(String),
    /// The host could never be reached, or does not accept this guest. The client has given up.
    Refused(String),
}

/// A connection to a game that another computer hosts.
pub trait GuestClient {
    /// The secret code at the end of the link, which identifies the game.
    fn code(&self) -> &str;

    /// Starts connecting. A `token` from an earlier connection reclaims its seat.
    fn connect(&mut self, token: Option<Token>, has_colour: bool);

    /// Returns the oldest unread event, without waiting.
    fn next(&mut self) -> Option<ClientEvent>;

    /// Sends what the guest did while the view with this `prompt` was shown.
    fn send(&mut self, prompt: PromptId, input: GuestInput);
}
