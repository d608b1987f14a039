//! The host's end: the way in for guests, and what comes through it.

use super::{Body, GuestView, Invitation, Token};
use crate::pc::{Event, Result};

/// What a guest whom the host has removed is told.
pub const REMOVED: &str = "The host has removed you from this game.";

/// What a guest has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestInput {
    Event(Event),
    /// The text in a card's field. It has only characters that can be typed on this machine.
    Answer(String),
}

/// Something that the program which hosts a game must handle. After each of these it redraws
/// everybody's screen.
#[derive(Debug, PartialEq, Eq)]
pub enum GuestEvent {
    /// The host has pressed a key or clicked.
    Host(Event),
    /// The guest with this token has pressed a key, clicked or answered.
    Input(Token, GuestInput),
    /// A new guest has given a name, and is now on the invitation.
    Joined,
    /// Time has passed, or somebody has connected or disconnected.
    Refresh,
}

/// Somebody who is connected now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer {
    pub token: Token,
    pub has_colour: bool,
}

/// The way in for guests. No method but `close` waits for the network.
pub trait GuestServer {
    /// An invitation with a new code, and nobody on it.
    fn invite(&self) -> Result<Invitation>;

    /// Lets in those who have this invitation's code, and notes the port in it. Returns its link
    /// for each of this computer's addresses, the likeliest first.
    fn open(&self, invitation: &mut Invitation) -> Result<Vec<String>>;

    /// Takes note of a change in who is on the invitation.
    fn update(&self, invitation: &Invitation);

    /// Sends everybody away. Unless the game `is_over`, they keep trying to come back.
    fn close(&self, is_over: bool);

    fn visitors(&self) -> Vec<Peer>;

    /// The next knock, if there is one. Visitors take turns, so that none can crowd out another.
    fn next(&self) -> Option<GuestEvent>;

    /// Sets what one visitor sees, and ends any pause. Showing the same again sends nothing.
    fn show(&self, visitor: Token, view: GuestView);

    /// Shows everybody the same and ignores their keys, while the program is busy with the host.
    fn pause(&self, body: Body);

    fn turn_away(&self, visitor: Token, reason: &str);
}
