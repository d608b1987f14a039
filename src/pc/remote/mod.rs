//! What a program needs in order to host a game for guests, or to join one.
//!
//! A guest's phone or Dosette is only a remote display. It is sent what to show, and it sends back
//! keys, clicks and answers. The whole game stays in the host's program.

mod client;
mod invitation;
mod server;
mod view;

pub use client::{ClientEvent, GuestClient};
pub use invitation::{Guest, Invitation, LONGEST_NAME, Token, name_matches_seat};
pub use server::{
    CloseReason, DeviceTraits, GuestEvent, GuestInput, GuestServer, JoinProblem, Peer, REMOVED,
};
pub use view::{Animation, Field, GuestScreen, GuestView, MessageCard, PromptId, ViewContent};
