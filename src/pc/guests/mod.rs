//! Other people's screens. A guest's phone or Dosette is a terminal: it is sent what to show, and
//! sends back keys, clicks and answers. All the state stays in the program that has the guests.

mod invitation;
mod view;

use std::rc::Rc;

use super::{Event, Pc, Result};
pub use invitation::{Guest, Invitation, LONGEST_NAME, Token};
pub use view::{Body, Card, Field, Film, GuestScreen, GuestView, Scene};

/// What a guest whom the host has removed is told.
pub const REMOVED: &str = "The host has removed you from this game.";

/// What a guest has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestInput {
    Event(Event),
    /// The text in a card's field. It has only characters that can be typed on this machine.
    Answer(String),
}

/// Why a program should attend to the door.
#[derive(Debug, PartialEq, Eq)]
pub enum Knock {
    CameOrLeft,
    Input(Token, GuestInput),
}

/// Somebody who is connected now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub token: Token,
    pub has_colour: bool,
}

/// The way in for guests. No method but `close` waits for the network.
pub trait Door {
    /// An invitation with a new code, and nobody on it.
    fn invite(&self) -> Result<Invitation>;

    /// Lets in those who have this invitation's code, and notes the port in it. Returns its link
    /// for each of this computer's addresses, the likeliest first.
    fn open(&self, invitation: &mut Invitation) -> Result<Vec<String>>;

    /// Takes note of a change in who is on the invitation.
    fn update(&self, invitation: &Invitation);

    /// Sends everybody away. Unless the game `is_over`, they keep trying to come back.
    fn close(&self, is_over: bool);

    fn visitors(&self) -> Vec<Visitor>;

    /// The next knock, if there is one. Visitors take turns, so that none can crowd out another.
    fn next(&self) -> Option<Knock>;

    /// Sets what one visitor sees, and ends any pause. Showing the same again sends nothing.
    fn show(&self, visitor: Token, view: GuestView);

    /// Shows everybody the same and ignores their keys, while the program is busy with the host.
    fn pause(&self, body: Body);

    fn turn_away(&self, visitor: Token, reason: &str);
}

/// What has come from the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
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
pub trait Line {
    /// What tells this game from others.
    fn code(&self) -> &str;

    fn connect(&mut self, token: Option<Token>, has_colour: bool);

    fn next(&mut self) -> Option<News>;

    /// Sends what the guest did while `scene` was shown.
    fn send(&mut self, scene: Scene, input: GuestInput);
}

impl Pc<'_> {
    pub fn fit_door(&mut self, door: Rc<dyn Door>) {
        self.door = Some(door);
    }

    /// The door, which one program may have at a time.
    pub fn door(&self) -> Result<Rc<dyn Door>> {
        match &self.door {
            None => Err("/G needs a door for the guests. Start Dosette with one, like this:\n  \
                         dosette --guests 1988"
                .into()),
            Some(door) if Rc::strong_count(door) > 1 => {
                Err("Another program has the guests. Type EXIT to go back to it.".into())
            }
            Some(door) => Ok(door.clone()),
        }
    }
}
