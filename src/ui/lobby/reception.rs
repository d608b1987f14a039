//! Standing at the door. A newcomer is asked for a name here, so a program meets only its guests.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::pc::remote::{
    Body, Card, Field, Guest, GuestInput, GuestServer, GuestView, Invitation, Knock, LONGEST_NAME,
    REMOVED, Scene, Token, Visitor, is_called,
};
use crate::pc::{Event, Heard, Pc, Result};

/// A program's own scenes are numbered from 1.
const NAMING: Scene = 0;
/// While the host watches a film, the door is attended to this often, in milliseconds.
const GLANCE: u64 = 5;

/// What a program should attend to. After any of these, it shows everybody their screens again.
pub enum Call {
    Host(Event),
    Guest(Token, GuestInput),
    /// The invitation has a new guest.
    Joined,
    /// Time has passed, or somebody has come or left.
    Nothing,
}

/// Dropping this closes the door in such a way that the guests wait for the game to be resumed.
pub struct Reception {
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

impl Reception {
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
    pub fn present(&self) -> Vec<Visitor> {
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

    /// Shows the host's screen, and waits for anybody, but for no more than a second.
    pub fn next(&mut self, pc: &mut Pc) -> Result<Call> {
        self.greet_newcomers();
        Ok(match pc.read_event_or(|| self.door.next())? {
            Heard::Event(event) => Call::Host(event.with_stand_ins()),
            Heard::Other(knock) => self.answer(knock),
            Heard::Tick => Call::Nothing,
        })
    }

    /// As [`Reception::next`], during a pause of the host's, from whose milliseconds it takes those
    /// that pass.
    pub fn next_in_pause(&mut self, pc: &mut Pc, left: &mut u64) -> Result<Call> {
        self.greet_newcomers();
        while *left > 0 {
            if let Some(knock) = self.door.next() {
                return pc.poll().map(|()| self.answer(knock));
            } else if let Some(event) = pc.pause_for_event(GLANCE.min(*left))? {
                return Ok(Call::Host(event.with_stand_ins()));
            }
            *left = left.saturating_sub(GLANCE);
        }
        Ok(Call::Nothing)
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
                self.door.show(token, card.in_scene(NAMING));
            }
        }
    }

    fn is_full(&self) -> bool {
        self.invitation.guests.len() >= self.capacity
    }

    fn answer(&mut self, knock: Knock) -> Call {
        match knock {
            Knock::Input(token, input) if self.invitation.guest(token).is_some() => {
                Call::Guest(token, input)
            }
            Knock::Input(token, GuestInput::Answer(name)) if !self.is_full() => {
                if let Some(complaint) = self.complaint(&name) {
                    self.complaints.insert(token, complaint);
                    return Call::Nothing;
                }
                self.invitation.guests.push(Guest { token, name });
                self.door.update(&self.invitation);
                Call::Joined
            }
            Knock::Input(..) | Knock::CameOrLeft => Call::Nothing,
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
        } else if self.seats.len() > 1 && !self.seats.iter().any(|seat| is_called(name, seat)) {
            Some(format!(
                "No free seat is called that. Give one of these: {}.",
                self.seats.join(", ")
            ))
        } else {
            None
        }
    }
}

impl Drop for Reception {
    fn drop(&mut self) {
        self.door.close(false);
    }
}
