//! A guest's end: the connection to somebody else's machine.

use super::{GuestInput, GuestView, PromptId, Token};

/// What has come from the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientEvent {
    /// The token with which this guest can come back.
    Welcome(Token),
    View(GuestView),
    /// The host cannot be reached at present, for this reason. The line keeps trying.
    Interrupted(String),
    /// The host has ended the game.
    Over(String),
    /// The host cannot be reached at all, or will not have this guest.
    Refused(String),
}

/// A guest's own end of the connection, for `--join`.
pub trait GuestClient {
    /// What tells this game from others.
    fn code(&self) -> &str;

    fn connect(&mut self, token: Option<Token>, has_colour: bool);

    fn next(&mut self) -> Option<ClientEvent>;

    /// Sends what the guest did while `scene` was shown.
    fn send(&mut self, scene: PromptId, input: GuestInput);
}
