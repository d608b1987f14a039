//! Standing at the door. A newcomer is asked for a name here, so a program meets only its guests.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::pc::remote::{
    Body, Card, Field, Guest, GuestEvent, GuestInput, GuestServer, GuestView, Invitation,
    LONGEST_NAME, Peer, PromptId, REMOVED, Token, name_matches_seat,
};
use crate::pc::{Pc, Result};

/// A program's own scenes are numbered from 1.
const NAMING: PromptId = 0;

/// Dropping this closes the door in such a way that the guests wait for the game to be resumed.
pub struct GameHost {
    door: Rc<dyn GuestServer>,
    pub title: &'static str,
    pub invitation: Invitation,
    /// How many guests there is room for.
    pub capacity: usize,
    /// What a newcomer is told, under the question.
    pub advice: String,
    /// The seats that are free. If there are several, a newcomer's name must say which is meant.
    pub seats: Vec<String>,
    /// The link at each of this computer's addresses. The first is shown.
    pub(super) links: Vec<String>,
    /// Why each newcomer's last answer was not taken.
    complaints: BTreeMap<Token, String>,
}

impl GameHost {
    /// Opens the door to an `earlier` invitation, or to a new one.
    pub fn open(
        door: Rc<dyn GuestServer>,
        title: &'static str,
        earlier: Option<Invitation>,
    ) -> Result<Self> {
        let mut invitation = earlier.map_or_else(|| door.invite(), Ok)?;
        let links = door.open(&mut invitation)?;
        let (advice, seats, complaints) = Default::default();
        Ok(Self { door, title, invitation, capacity: 0, advice, seats, links, complaints })
    }

    /// The guests who are connected now.
    pub fn present(&self) -> Vec<Peer> {
        let mut visitors = self.door.visitors();
        visitors.retain(|visitor| self.invitation.guest(visitor.token).is_some());
        visitors
    }

    pub fn is_present(&self, guest: Token) -> bool {
        self.door.visitors().iter().any(|visitor| visitor.token == guest)
    }

    pub fn show(&self, guest: Token, view: GuestView) {
        self.door.show(guest, view);
    }

    /// See [`GuestServer::pause`].
    pub fn pause(&self, body: Body) {
        self.door.pause(body);
    }

    pub fn pause_with(&self, heading: &str, text: &str) {
        self.pause(Body::Card(Card::new(self.title, heading, text)));
    }

    /// Strikes a guest off. One who `is_banned` cannot come back with the same token.
    pub fn remove(&mut self, guest: Token, is_banned: bool) {
        self.invitation.guests.retain(|it| it.token != guest);
        self.invitation.removed.extend(is_banned.then_some(guest));
        self.door.update(&self.invitation);
        let freed = "Your seat is free. Open the link again to have it.";
        self.door.turn_away(guest, if is_banned { REMOVED } else { freed });
    }

    /// Tells the guests that there is nothing to come back to.
    pub fn end(self) {
        self.door.close(true);
    }

    /// Shows the host's screen, and waits up to a second for the host or a guest to do something.
    pub fn next(&mut self, pc: &mut Pc) -> Result<GuestEvent> {
        self.wait(pc, None)
    }

    /// As [`GameHost::next`], while the host watches a pause that has `left` milliseconds to run.
    /// The time that passes is taken off `left`.
    pub fn next_in_pause(&mut self, pc: &mut Pc, left: &mut u64) -> Result<GuestEvent> {
        self.wait(pc, Some(left))
    }

    fn wait(&mut self, pc: &mut Pc, pause: Option<&mut u64>) -> Result<GuestEvent> {
        self.greet_newcomers();
        let mut received = None;
        let has_news = || {
            received = self.door.next();
            received.is_some()
        };
        let typed = match pause {
            Some(left) => pc.pause_until(left, has_news)?,
            None => pc.read_event_until(has_news)?,
        };
        Ok(match typed {
            Some(event) => GuestEvent::Host(event.with_alternate_keys()),
            None => received.map_or(GuestEvent::Refresh, |event| self.answer(event)),
        })
    }

    fn greet_newcomers(&mut self) {
        let mut newcomers = Vec::from_iter(self.door.visitors().iter().map(|it| it.token));
        newcomers.retain(|&token| self.invitation.guest(token).is_none());
        self.complaints.retain(|token, _| newcomers.contains(token));
        for token in newcomers {
            if self.is_full() {
                self.door.turn_away(
                    token,
                    "This game is full. Ask for a seat, and open the link again.",
                );
            } else {
                let text = self.complaints.get(&token).unwrap_or(&self.advice);
                let field = Some(Field { limit: LONGEST_NAME, ..Field::default() });
                let card = Card { field, ..Card::new(self.title, "What is your name?", text) };
                self.door.show(token, card.into_view(NAMING));
            }
        }
    }

    fn is_full(&self) -> bool {
        self.invitation.guests.len() >= self.capacity
    }

    fn answer(&mut self, knock: GuestEvent) -> GuestEvent {
        match knock {
            GuestEvent::Input(token, input) if self.invitation.guest(token).is_some() => {
                GuestEvent::Input(token, input)
            }
            GuestEvent::Input(token, GuestInput::Answer(name)) if !self.is_full() => {
                if let Some(complaint) = self.complaint(&name) {
                    self.complaints.insert(token, complaint);
                    return GuestEvent::Refresh;
                }
                self.invitation.guests.push(Guest { token, name });
                self.door.update(&self.invitation);
                GuestEvent::Joined
            }
            _ => GuestEvent::Refresh,
        }
    }

    fn complaint(&self, name: &str) -> Option<String> {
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
        self.door.close(false);
    }
}
