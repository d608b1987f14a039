//! The host's side: the server that guests connect to, and the events that come from it.

use serde::{Deserialize, Serialize};

use super::{GuestView, Invitation, Token, ViewContent};
use crate::pc::{Event, Result};

/// What a guest whom the host has removed is told.
pub const REMOVED: &str = "The host has removed you from this game.";

/// What a guest has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestInput {
    Event(Event),
    /// A key or click that cut an animation short. The program decides if it has any other effect.
    Skip(Event),
    /// The guest's typed answer to a question. It has only characters that can be typed on this
    /// machine.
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
    /// Somebody is trying to join and cannot, and the host should be told.
    CannotJoin(JoinProblem),
    /// Nobody gave any input, but the screens should be redrawn, because time has passed or
    /// somebody has connected or disconnected.
    Refresh,
}

/// Why somebody who has opened a link cannot join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinProblem {
    NoSeat,
    /// The person opened the link of another game than the one that is being hosted now.
    OtherLink,
}

/// How a game is left, which decides what its guests are told.
#[derive(Clone, Debug)]
pub enum CloseReason {
    /// The host has left the game unfinished. The guests' devices keep trying to connect, and
    /// return when the game is resumed.
    Paused,
    /// The game has ended. A guest who was away is shown this result.
    Over(ViewContent),
}

/// Somebody who is connected to the server now, and who may not have given a name yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer {
    pub token: Token,
    pub device: DeviceTraits,
}

/// What a guest's device says about itself when it connects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceTraits {
    #[serde(rename = "colour")]
    pub has_colour: bool,
    /// Whether the guest's screen is narrow, as on a phone that is held upright.
    #[serde(rename = "narrow", default)]
    pub is_narrow: bool,
    /// Whether a person is clicking, so that the second click of a double click is ignored. It is
    /// false for a script, whose clicks all count.
    #[serde(rename = "interactive", default)]
    pub is_interactive: bool,
}

/// The server that guests connect to. Only `close` ever waits for the network.
pub trait GuestServer {
    /// Whether the user must agree before `open` starts listening on the network. This is so unless
    /// Dosette was started with `--guests`, and the server then listens only until `close`.
    fn needs_permission(&self) -> bool;

    /// Makes a secret code for a link.
    fn new_code(&self) -> Result<String>;

    /// Starts admitting those who have this invitation's code, and stores the port in it. Returns
    /// the link at each of this computer's addresses, with the one most likely to work first.
    fn open(&self, invitation: &mut Invitation) -> Result<Vec<String>>;

    /// Tells the server that the invitation's guests or its code have changed.
    fn update(&self, invitation: &Invitation);

    /// Disconnects everybody.
    fn close(&self, closing: CloseReason);

    fn peers(&self) -> Vec<Peer>;

    /// Returns the next event from the network, if there is one. The peers are served in turn,
    /// so that one who types very fast cannot delay the others.
    fn next(&self) -> Option<GuestEvent>;

    /// Sets what one peer sees, and ends any pause. Showing the same view again sends nothing.
    fn show(&self, peer: Token, view: GuestView);

    /// Shows everybody the same thing and ignores their keys, while the host is busy elsewhere.
    fn pause(&self, body: ViewContent);

    /// Disconnects one peer, who is told the `reason` and does not try again.
    fn disconnect(&self, peer: Token, reason: &str);
}
