//! A door with no network behind it, through which every guest who is invited sends the same.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::guests::protocol;
use crate::pc::Result;
use crate::pc::remote::{
    Body, GuestEvent, GuestInput, GuestServer, GuestView, Invitation, Peer, Token,
};

pub const A_TURN: &str = r#"{"key":[0,"F2"]}
{"text":[0,"\tE1\n"]}
{"answer":[0,"kazoo"]}
{"key":[0,"F2"]}"#;

pub struct Crowd {
    inputs: Vec<GuestInput>,
    guests: RefCell<Vec<Token>>,
    knocks: RefCell<VecDeque<GuestEvent>>,
}

impl Crowd {
    /// `messages` has one on each line. Those that are malformed are left out.
    pub fn that_sends(messages: &[u8]) -> Self {
        let messages = messages.split(|&byte| byte == b'\n').filter_map(protocol::read_inputs);
        let inputs = messages.flat_map(|(_, inputs)| inputs).take(300).collect();
        Self { inputs, guests: RefCell::default(), knocks: RefCell::default() }
    }
}

impl GuestServer for Crowd {
    fn invite(&self) -> Result<Invitation> {
        Ok(Invitation { code: "abcdefgh".into(), ..Invitation::default() })
    }

    fn open(&self, invitation: &mut Invitation) -> Result<Vec<String>> {
        self.update(invitation);
        for &guest in self.guests.borrow().iter() {
            let knocks = self.inputs.iter().map(|input| GuestEvent::Input(guest, input.clone()));
            self.knocks.borrow_mut().extend(knocks);
        }
        Ok(vec![format!("http://localhost/{}", invitation.code)])
    }

    fn update(&self, invitation: &Invitation) {
        self.guests.replace(invitation.guests.iter().map(|guest| guest.token).collect());
    }

    fn visitors(&self) -> Vec<Peer> {
        self.guests.borrow().iter().map(|&token| Peer { token, has_colour: true }).collect()
    }

    fn next(&self) -> Option<GuestEvent> {
        self.knocks.borrow_mut().pop_front()
    }

    fn close(&self, _: bool) {}

    fn show(&self, _: Token, _: GuestView) {}

    fn pause(&self, _: Body) {}

    fn turn_away(&self, _: Token, _: &str) {}
}
