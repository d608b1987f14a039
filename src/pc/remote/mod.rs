//! Other people's screens. A guest's phone or Dosette is a terminal: it is sent what to show, and
//! sends back keys, clicks and answers. All the state stays in the program that has the guests.

mod client;
mod invitation;
mod server;
mod view;

pub use client::{ClientEvent, GuestClient};
pub use invitation::{Guest, Invitation, LONGEST_NAME, Token, name_matches_seat};
pub use server::{GuestEvent, GuestInput, GuestServer, Peer, REMOVED};
pub use view::{Animation, Body, Card, Field, GuestScreen, GuestView, PromptId};
