//! A [`GuestServer`] with no network, on which every invited guest sends the same messages.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::guests::protocol;
use crate::pc::Result;
use crate::pc::remote::{
    CloseReason, DeviceTraits, GuestEvent, GuestInput, GuestServer, GuestView, Invitation, Peer,
    Token, ViewContent,
};

/// Messages that make a move in either game.
pub const A_TURN: &str = r#"{"key":[0,"F2"]}
{"text":[0,"\tE1\n"]}
{"answer":[0,"kazoo"]}
{"key":[0,"F2"]}"#;

pub struct FakeServer {
    inputs: Vec<GuestInput>,
    guests: RefCell<Vec<Token>>,
    events: RefCell<VecDeque<GuestEvent>>,
}

impl FakeServer {
    /// `messages` has one on each line. Those that are malformed are left out.
    pub fn that_sends(messages: &[u8]) -> Self {
        let messages = messages.split(|&byte| byte == b'\n').filter_map(protocol::read_inputs);
        let inputs = messages.flat_map(|(_, inputs)| inputs).take(300).collect();
        Self { inputs, guests: RefCell::default(), events: RefCell::default() }
    }
}

impl GuestServer for FakeServer {
    fn needs_permission(&self) -> bool {
        false
    }

    fn new_code(&self) -> Result<String> {
        Ok("abcdefgh".into())
    }

    fn open(&self, invitation: &mut Invitation) -> Result<Vec<String>> {
        self.update(invitation);
        for &guest in self.guests.borrow().iter() {
            let events = self.inputs.iter().map(|input| GuestEvent::Input(guest, input.clone()));
            self.events.borrow_mut().extend(events);
        }
        Ok(vec![format!("http://localhost/{}", invitation.code)])
    }

    fn update(&self, invitation: &Invitation) {
        self.guests.replace(invitation.guests.iter().map(|guest| guest.token).collect());
    }

    fn peers(&self) -> Vec<Peer> {
        self.guests
            .borrow()
            .iter()
            .map(|&token| Peer { token, device: DeviceTraits::default() })
            .collect()
    }

    fn next(&self) -> Option<GuestEvent> {
        self.events.borrow_mut().pop_front()
    }

    fn close(&self, _: CloseReason) {}

    fn show(&self, _: Token, _: GuestView) {}

    fn pause(&self, _: ViewContent) {}

    fn disconnect(&self, _: Token, _: &str) {}
}
