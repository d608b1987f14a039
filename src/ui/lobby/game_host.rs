//! The part of hosting that every game shares. Newcomers are asked for their names here, so a
//! program only ever deals with named guests.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::pc::remote::{
    Body, Card, Field, Guest, GuestEvent, GuestInput, GuestServer, GuestView, Invitation,
    LONGEST_NAME, Peer, PromptId, REMOVED, Token, name_matches_seat,
};
use crate::pc::{Pc, Result};

/// The ID of the question "What is your name?". A program's own prompts are numbered from 1.
const NAMING: PromptId = 0;

/// A game that is open to guests. It admits them, shows them their views and collects their input.
///
/// If it is dropped without [`GameHost::end`], the guests wait for the game to be resumed.
pub struct GameHost {
    server: Rc<dyn GuestServer>,
    pub title: &'static str,
    pub invitation: Invitation,
    /// How many guests there is room for.
    pub capacity: usize,
    /// The text that a newcomer sees under "What is your name?".
    pub advice: String,
    /// The seats that are free. If there are several, a newcomer's name must say which is meant.
    pub seats: Vec<String>,
    /// The link at each of this computer's addresses. The first is shown.
    pub(super) links: Vec<String>,
    /// Why each newcomer's last name was refused.
    name_faults: BTreeMap<Token, String>,
}

impl GameHost {
    /// Starts admitting guests, with the `earlier` invitation of a resumed game or with a new one.
    pub fn open(
        server: Rc<dyn GuestServer>,
        title: &'static str,
        earlier: Option<Invitation>,
    ) -> Result<Self> {
        let mut invitation = earlier.map_or_else(|| server.invite(), Ok)?;
        let links = server.open(&mut invitation)?;
        let (advice, seats, name_faults) = Default::default();
        Ok(Self { server, title, invitation, capacity: 0, advice, seats, links, name_faults })
    }

    /// The guests who are connected now.
    pub fn present(&self) -> Vec<Peer> {
        let mut peers = self.server.peers();
        peers.retain(|peer| self.invitation.guest(peer.token).is_some());
        peers
    }

    pub fn is_present(&self, guest: Token) -> bool {
        self.server.peers().iter().any(|peer| peer.token == guest)
    }

    pub fn show(&self, guest: Token, view: GuestView) {
        self.server.show(guest, view);
    }

    /// See [`GuestServer::pause`].
    pub fn pause(&self, body: Body) {
        self.server.pause(body);
    }

    pub fn pause_with(&self, heading: &str, text: &str) {
        self.pause(Body::Card(Card::new(self.title, heading, text)));
    }

    /// Takes a guest off the invitation. One who `is_banned` cannot come back with the same token.
    pub fn remove(&mut self, guest: Token, is_banned: bool) {
        self.invitation.guests.retain(|it| it.token != guest);
        self.invitation.removed.extend(is_banned.then_some(guest));
        self.server.update(&self.invitation);
        let freed = "Your seat is free. Open the link again to have it.";
        self.server.disconnect(guest, if is_banned { REMOVED } else { freed });
    }

    /// Tells the guests that the game is over, so that they stop trying to reconnect.
    pub fn end(self) {
        self.server.close(true);
    }

    /// Shows the host's screen, and waits up to a second for the host or a guest to do something. If
    /// the host is watching a `pause`, it waits for that many milliseconds, less those that pass.
    pub fn next(&mut self, pc: &mut Pc, pause: Option<&mut u64>) -> Result<GuestEvent> {
        self.ask_for_names();
        let mut received = None;
        let has_news = || {
            received = self.server.next();
            received.is_some()
        };
        let typed = match pause {
            Some(left) => pc.pause_until(left, has_news)?,
            None => pc.read_event_until(has_news)?,
        };
        Ok(match typed {
            Some(event) => GuestEvent::Host(event.with_alternate_keys()),
            None => received.map_or(GuestEvent::Refresh, |event| self.admit_or_pass_on(event)),
        })
    }

    fn ask_for_names(&mut self) {
        let mut newcomers = Vec::from_iter(self.server.peers().iter().map(|it| it.token));
        newcomers.retain(|&token| self.invitation.guest(token).is_none());
        self.name_faults.retain(|token, _| newcomers.contains(token));
        for token in newcomers {
            if self.is_full() {
                self.server.disconnect(
                    token,
                    "This game is full. Ask for a seat, and open the link again.",
                );
            } else {
                let text = self.name_faults.get(&token).unwrap_or(&self.advice);
                let field = Some(Field { limit: LONGEST_NAME, ..Field::default() });
                let card = Card { field, ..Card::new(self.title, "What is your name?", text) };
                self.server.show(token, card.into_view(NAMING));
            }
        }
    }

    fn is_full(&self) -> bool {
        self.invitation.guests.len() >= self.capacity
    }

    fn admit_or_pass_on(&mut self, event: GuestEvent) -> GuestEvent {
        match event {
            GuestEvent::Input(token, _) if self.invitation.guest(token).is_some() => event,
            GuestEvent::Input(token, GuestInput::Answer(name)) if !self.is_full() => {
                if let Some(name_fault) = self.name_fault(&name) {
                    self.name_faults.insert(token, name_fault);
                    return GuestEvent::Refresh;
                }
                self.invitation.guests.push(Guest { token, name });
                self.server.update(&self.invitation);
                GuestEvent::Joined
            }
            _ => GuestEvent::Refresh,
        }
    }

    fn name_fault(&self, name: &str) -> Option<String> {
        let is_same = |guest: &Guest| guest.name.to_lowercase() == name.to_lowercase();
        if !name.contains(char::is_alphanumeric) {
            Some("A name needs a Latin letter or a digit, as this PC is from 1988.".into())
        } else if name.chars().count() > LONGEST_NAME {
            Some(format!("That is too long: the limit is {LONGEST_NAME} characters."))
        } else if self.invitation.guests.iter().any(is_same) {
            Some(format!("{name} is here already. Add an initial, or ask the host for your seat."))
        } else if self.seats.len() > 1
            && !self.seats.iter().any(|seat| name_matches_seat(name, seat))
        {
            Some(format!(
                "No free seat is called that. Give one of these: {}.",
                self.seats.join(", ")
            ))
        } else {
            None
        }
    }
}

impl Drop for GameHost {
    fn drop(&mut self) {
        self.server.close(false);
    }
}
