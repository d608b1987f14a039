//! Other people's screens. A guest's phone or Dosette is a terminal: it is sent what to show, and
//! sends back keys, clicks and answers. All the state stays in the program that has the guests.

mod client;
mod invitation;
mod server;
mod view;

pub use client::{GuestClient, News};
pub use invitation::{Guest, Invitation, LONGEST_NAME, Token, is_called};
pub use server::{GuestInput, GuestServer, Knock, REMOVED, Visitor};
pub use view::{Body, Card, Field, Film, GuestScreen, GuestView, Scene};
