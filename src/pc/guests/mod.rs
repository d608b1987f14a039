//! Other people's screens. A guest's phone or Dosette is a terminal: it is sent what to show, and
//! sends back keys, clicks and answers. All the state stays in the program that has the guests.

mod door;
mod invitation;
mod line;
mod view;

pub use door::{Door, GuestInput, Knock, REMOVED, Visitor};
pub use invitation::{Guest, Invitation, LONGEST_NAME, Token, is_called};
pub use line::{Line, News};
pub use view::{Body, Card, Field, Film, GuestScreen, GuestView, Scene};
