//! The part of hosting that every game shares. Newcomers are asked for their names here, so a
//! program only ever deals with named guests.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::pc::remote::{
    CloseReason, Field, Guest, GuestEvent, GuestInput, GuestServer, GuestView, Invitation,
    JoinProblem, LONGEST_NAME, MessageCard, Peer, PromptId, REMOVED, Token, ViewContent,
    name_matches_seat,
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
    /// The names of the players' seats that no guest has taken. If there are several, the name that
    /// a newcomer types must match one of them.
    pub seats: Vec<String>,
    /// Whether the game is under way. If so, that is the reason given to a newcomer who finds no
    /// seat.
    pub has_begun: bool,
    /// The link for joining the game, at each of this computer's network addresses. The first is
    /// shown.
    pub(super) links: Vec<String>,
    /// Why each newcomer's last name was refused.
    name_faults: BTreeMap<Token, String>,
    /// The result or the story of the last game, for guests who were away when it ended.
    result: Option<ViewContent>,
    is_over: bool,
    /// Whether a newcomer was waiting to join a full game at the last check. The host is told only
    /// when that changes to true.
    had_queue: bool,
    /// Whether somebody has tried another game's link since the last guest joined. It keeps the
    /// host from being told of every retry.
    has_other_link: bool,
}

impl GameHost {
    /// Starts admitting guests, with the `earlier` invitation of a resumed game or with a new one.
    pub fn open(
        server: Rc<dyn GuestServer>,
        title: &'static str,
        earlier: Option<Invitation>,
    ) -> Result<Self> {
        let new = || server.new_code().map(|code| Invitation { code, ..Invitation::default() });
        let mut invitation = earlier.map_or_else(new, Ok)?;
        let links = server.open(&mut invitation)?;
        Ok(Self {
            server,
            title,
            invitation,
            capacity: 0,
            advice: String::new(),
            seats: Vec::new(),
            has_begun: false,
            links,
            name_faults: BTreeMap::new(),
            result: None,
            is_over: false,
            had_queue: false,
            has_other_link: false,
        })
    }

    /// Returns the tokens of the people who have connected but have not yet given a name.
    pub fn newcomers(&self) -> Vec<Token> {
        let tokens = self.server.peers().into_iter().map(|peer| peer.token);
        tokens.filter(|&token| self.invitation.guest(token).is_none()).collect()
    }

    /// A few words for the host about anybody who is trying to join.
    pub(super) fn newcomer_status(&self) -> Option<String> {
        let count = self.newcomers().len();
        let who = format!("{count} more {}", if count == 1 { "is" } else { "are" });
        match count {
            0 => self.has_other_link.then(|| "Somebody has another game's link".into()),
            _ if self.is_full() => Some(format!("{who} waiting for a seat")),
            _ => Some(format!("{who} typing a name")),
        }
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

    /// Shows every guest `body` and ignores their keys while the host is busy. See
    /// [`GuestServer::pause`].
    pub fn pause(&self, body: ViewContent) {
        self.server.pause(body);
    }

    pub fn pause_with(&self, heading: &str, text: &str) {
        self.pause(ViewContent::Card(MessageCard::new(self.title, heading, text)));
    }

    /// Shows every guest the game's result, as [`GameHost::pause`] does, and keeps it so that
    /// guests who are away can see it later.
    pub fn show_result(&mut self, body: ViewContent) {
        self.pause(body.clone());
        self.result = Some(body);
    }

    /// Returns the message page for a guest who has nothing to do. Under `text` it has the story
    /// from the last game, if there is one.
    pub fn waiting_card(&self, heading: &str, text: &str) -> MessageCard {
        match &self.result {
            Some(ViewContent::Card(last)) => MessageCard::new(
                self.title,
                heading,
                &format!("{text}\n\nThe last story:\n\n{}", last.text),
            ),
            _ => MessageCard::new(self.title, heading, text),
        }
    }

    /// Takes a guest off the guest list. The guest may join again by giving a name.
    pub fn unseat(&mut self, guest: Token) {
        self.invitation.guests.retain(|it| it.token != guest);
        self.server.disconnect(guest, "Your seat is free. Open the link again to have it.");
        self.server.update(&self.invitation);
    }

    /// Removes a guest for good. The link changes, so that the guest cannot come back as a newcomer
    /// from another browser. The old link still works for the other guests.
    pub fn remove(&mut self, guest: Token) -> Result<()> {
        let code = self.server.new_code()?;
        let old = std::mem::replace(&mut self.invitation.code, code);
        self.links.iter_mut().for_each(|link| *link = link.replace(&old, &self.invitation.code));
        self.invitation.former_codes.push(old);
        self.invitation.removed.push(guest);
        // The guest is told of the removal first, because only the first reason for a disconnection
        // is sent.
        self.server.disconnect(guest, REMOVED);
        self.unseat(guest);
        Ok(())
    }

    /// Tells the guests that the game is over, so that they stop trying to reconnect.
    pub fn end(mut self) {
        self.is_over = true;
    }

    /// Shows the host's screen, and waits up to a second for the host or a guest to do something.
    /// With a `pause`, it waits up to that many milliseconds instead, and subtracts the time that
    /// passes.
    pub fn next(&mut self, pc: &mut Pc, pause: Option<&mut u64>) -> Result<GuestEvent> {
        let has_queue = self.greet_newcomers() && self.is_full();
        if !std::mem::replace(&mut self.had_queue, has_queue) && has_queue {
            return Ok(GuestEvent::CannotJoin(JoinProblem::NoSeat));
        }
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

    /// Asks each newly connected person for a name, or says why there is no seat. Returns whether
    /// any such person is connected.
    fn greet_newcomers(&mut self) -> bool {
        let newcomers = self.newcomers();
        self.name_faults.retain(|token, _| newcomers.contains(token));
        for &token in &newcomers {
            let card = if self.is_full() {
                let heading =
                    if self.has_begun { "The game has begun" } else { "This game is full" };
                let text = "No seat is free. The host has been told that you are here, and you \
                            will be let in as soon as one is opened.";
                MessageCard::new(self.title, heading, text)
            } else {
                let text = self.name_faults.get(&token).unwrap_or(&self.advice);
                let field = Some(Field { limit: LONGEST_NAME, ..Field::default() });
                MessageCard { field, ..MessageCard::new(self.title, "What is your name?", text) }
            };
            self.server.show(token, card.into_view(NAMING));
        }
        !newcomers.is_empty()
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
                self.has_other_link = false;
                GuestEvent::Joined
            }
            // A device with another game's link retries every few seconds, so the host is told only
            // the first time.
            GuestEvent::CannotJoin(_) if !std::mem::replace(&mut self.has_other_link, true) => {
                event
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
        if self.is_over {
            let nothing = || ViewContent::Card(MessageCard::new(self.title, "Game over", ""));
            self.server.close(CloseReason::Over(self.result.take().unwrap_or_else(nothing)));
        } else {
            self.pause_with("The game is paused", "");
            self.server.close(CloseReason::Paused);
        }
    }
}
