//! All that the machine shares with the connections' threads. Nothing here waits, or grows without
//! a limit: each visitor has a short inbox, and only the latest view.

use std::collections::VecDeque;
use std::sync::Arc;

use mio::Waker;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::guests::protocol::Goodbye;
use crate::pc::remote::{
    Body, GuestEvent, GuestInput, GuestView, Invitation, Peer, PromptId, Token,
};
use crate::pc::{Event, remote};

/// How many visitors who have given no name may be connected. One more displaces the oldest.
const MOST_UNNAMED: usize = 32;
/// How many keys of one visitor's may wait for the machine.
const MOST_WAITING: usize = 1024;
/// No program's scene has this number.
const PAUSE: PromptId = PromptId::MAX;

/// The number of one connection.
pub type VisitId = u64;

#[derive(Default)]
pub struct Hub {
    /// `None` while no program has the door open.
    invitation: Option<Invitation>,
    /// The code of the last game that came to its end.
    ended: Option<String>,
    /// In the order in which they will next be served.
    visits: VecDeque<Visit>,
    last_id: VisitId,
    pause: Option<Arc<GuestView>>,
    has_come_or_left: bool,
}

struct Visit {
    id: VisitId,
    visitor: Peer,
    /// `None` once the connection has gone. The keys that it sent are still obeyed.
    waker: Option<Arc<Waker>>,
    inbox: VecDeque<Item>,
    /// How many messages the machine has taken.
    taken: u64,
    outbox: Outbox,
}

enum Item {
    Input(PromptId, GuestInput),
    EndOfMessage,
}

/// What a connection should tell its guest.
#[derive(Clone, Default)]
pub struct Outbox {
    /// How many of the guest's messages `view` takes account of.
    pub seen: u64,
    pub view: Option<Arc<GuestView>>,
    pub goodbye: Option<Goodbye>,
}

/// A number from the system's generator, on which `--seed` has no effect.
pub fn secret() -> Option<u128> {
    let mut bytes = [0; 16];
    SysRng.try_fill_bytes(&mut bytes).ok().map(|()| u128::from_le_bytes(bytes))
}

/// Compares in a time that does not tell how much of a guess was right.
fn is_same_code(guess: &str, code: &str) -> bool {
    let pairs = guess.bytes().zip(code.bytes());
    let wrong =
        pairs.fold(0, |wrong, (a, b)| wrong | a.to_ascii_lowercase() ^ b.to_ascii_lowercase());
    guess.len() == code.len() && wrong == 0
}

impl Visit {
    fn wake(&self) {
        self.waker.iter().for_each(|waker| drop(waker.wake()));
    }

    fn is_here(&self) -> bool {
        self.waker.is_some() && self.outbox.goodbye.is_none()
    }

    fn dismiss(&mut self, goodbye: Goodbye) {
        self.outbox.goodbye.get_or_insert(goodbye);
        self.inbox.clear();
        self.wake();
    }

    fn show(&mut self, view: Option<Arc<GuestView>>) {
        if (self.outbox.seen, &self.outbox.view) != (self.taken, &view) {
            (self.outbox.seen, self.outbox.view) = (self.taken, view);
            self.wake();
        }
    }

    /// The next input that belongs to the scene on show. A click on a button becomes its key.
    fn take(&mut self) -> Option<GuestInput> {
        let mut found = None;
        let is_end = |item: &Item| matches!(item, Item::EndOfMessage);
        while found.is_none() || self.inbox.front().is_some_and(is_end) {
            match (self.inbox.pop_front()?, self.outbox.view.as_deref()) {
                (Item::EndOfMessage, _) => self.taken += 1,
                (Item::Input(scene, input), Some(view))
                    if scene == view.prompt && scene != PAUSE =>
                {
                    found = Some(match (&input, &view.body) {
                        (GuestInput::Event(Event::Click(click)), Body::Screen(shown)) => {
                            let key = shown.screen.button_at(*click).map(Event::Key);
                            key.map_or(input, GuestInput::Event)
                        }
                        _ => input,
                    });
                }
                (Item::Input(..), _) => {}
            }
        }
        found
    }
}

/// What the connections' threads do.
impl Hub {
    pub fn check_code(&self, code: &str) -> Result<&Invitation, Goodbye> {
        match &self.invitation {
            Some(invitation) if is_same_code(code, &invitation.code) => Ok(invitation),
            _ if self.ended.as_ref().is_some_and(|ended| is_same_code(code, ended)) => {
                Err(Goodbye::Refused("That game is over. Ask the host for a new link.".into()))
            }
            Some(_) => Err(Goodbye::Refused(
                "This link is wrong, or too old. Ask the host for the one on the screen.".into(),
            )),
            None => Err(Goodbye::Later("The host has no game open at the moment.".into())),
        }
    }

    /// Lets a visitor in, with a new token unless the one that was `presented` is a guest's.
    pub fn admit(
        &mut self,
        code: &str,
        presented: Option<Token>,
        has_colour: bool,
        waker: Arc<Waker>,
    ) -> Result<(VisitId, Token), Goodbye> {
        let invitation = self.check_code(code)?.clone();
        if presented.is_some_and(|token| invitation.removed.contains(&token)) {
            return Err(Goodbye::Refused(remote::REMOVED.into()));
        }
        let known = presented.filter(|&token| invitation.guest(token).is_some());
        let no_token = || Goodbye::Later("The host could not make a token for you.".into());
        let token = known.or_else(|| secret().map(Token)).ok_or_else(no_token)?;
        // What the guest sent just before a reload is still to be obeyed.
        let waiting = self.visits_of(token).flat_map(|visit| std::mem::take(&mut visit.inbox));
        let inbox = waiting.filter(|item| matches!(item, Item::Input(..))).collect();
        self.turn_away(token, "Your seat has been opened in another window.");
        let mut unnamed = Vec::from_iter(
            self.visits
                .iter_mut()
                .filter(|it| it.is_here() && invitation.guest(it.visitor.token).is_none()),
        );
        if known.is_none() && unnamed.len() >= MOST_UNNAMED {
            unnamed.sort_by_key(|visit| visit.id);
            unnamed[0]
                .dismiss(Goodbye::Refused("Too many were waiting. Open the link again.".into()));
        }
        self.last_id += 1;
        self.has_come_or_left = true;
        self.visits.push_back(Visit {
            id: self.last_id,
            visitor: Peer { token, has_colour },
            waker: Some(waker),
            inbox,
            taken: 0,
            outbox: Outbox { view: self.pause.clone(), ..Outbox::default() },
        });
        Ok((self.last_id, token))
    }

    /// Returns false if the visitor has sent more than the machine will keep.
    pub fn deliver(&mut self, id: VisitId, scene: PromptId, inputs: Vec<GuestInput>) -> bool {
        let is_paused = self.pause.is_some();
        let Some(visit) = self.visits.iter_mut().find(|it| it.id == id && it.is_here()) else {
            return true;
        };
        if is_paused {
            visit.taken += 1;
            visit.outbox.seen = visit.taken;
        } else {
            visit.inbox.extend(inputs.into_iter().map(|input| Item::Input(scene, input)));
            visit.inbox.push_back(Item::EndOfMessage);
        }
        visit.inbox.len() <= MOST_WAITING
    }

    pub fn outbox(&self, id: VisitId) -> Outbox {
        self.visits.iter().find(|it| it.id == id).map(|it| it.outbox.clone()).unwrap_or_default()
    }

    /// Ends a visit. What it sent is still obeyed, unless it `misbehaved`.
    pub fn leave(&mut self, id: VisitId, misbehaved: bool) {
        if let Some(visit) = self.visits.iter_mut().find(|it| it.id == id) {
            visit.waker = None;
            // A stranger's last keys are not kept, as there could be any number of strangers.
            let is_guest = |it: &Invitation| it.guest(visit.visitor.token).is_some();
            if misbehaved || !self.invitation.as_ref().is_some_and(is_guest) {
                visit.inbox.clear();
            }
        }
        self.forget_finished_visits();
        self.has_come_or_left = true;
    }

    fn forget_finished_visits(&mut self) {
        self.visits.retain(|visit| visit.waker.is_some() || !visit.inbox.is_empty());
    }
}

/// What the machine does. See [`remote::GuestServer`].
impl Hub {
    pub fn update(&mut self, invitation: &Invitation) {
        self.invitation = Some(invitation.clone());
    }

    pub fn close(&mut self, is_over: bool) {
        let Some(invitation) = self.invitation.take() else { return };
        let goodbye = match is_over {
            true => Goodbye::Over("The host has ended the game. Thank you for playing.".into()),
            false => Goodbye::Later("The host has left the game, and may come back to it.".into()),
        };
        self.visits.iter_mut().for_each(|visit| visit.dismiss(goodbye.clone()));
        self.forget_finished_visits();
        (self.ended, self.pause) = (is_over.then_some(invitation.code), None);
    }

    pub fn is_empty(&self) -> bool {
        self.visits.is_empty()
    }

    pub fn visitors(&self) -> Vec<Peer> {
        self.visits.iter().filter(|visit| visit.is_here()).map(|visit| visit.visitor).collect()
    }

    pub fn next(&mut self) -> Option<GuestEvent> {
        self.pause = None;
        self.forget_finished_visits();
        if std::mem::take(&mut self.has_come_or_left) {
            return Some(GuestEvent::Refresh);
        }
        for _ in 0..self.visits.len() {
            self.visits.rotate_left(1);
            let visit = self.visits.back_mut()?;
            if let Some(input) = visit.take() {
                return Some(GuestEvent::Input(visit.visitor.token, input));
            }
            // Messages that came to nothing are answered too.
            visit.show(visit.outbox.view.clone());
        }
        None
    }

    pub fn show(&mut self, visitor: Token, view: GuestView) {
        self.pause = None;
        let view = Arc::new(view);
        self.visits_of(visitor).for_each(|visit| visit.show(Some(view.clone())));
    }

    pub fn pause(&mut self, body: Body) {
        self.pause = Some(Arc::new(GuestView { prompt: PAUSE, body }));
        for visit in &mut self.visits {
            let ends = visit.inbox.drain(..).filter(|item| matches!(item, Item::EndOfMessage));
            visit.taken += ends.count() as u64;
            visit.show(self.pause.clone());
        }
    }

    pub fn turn_away(&mut self, visitor: Token, reason: &str) {
        self.visits_of(visitor).for_each(|visit| visit.dismiss(Goodbye::Refused(reason.into())));
    }

    fn visits_of(&mut self, visitor: Token) -> impl Iterator<Item = &mut Visit> {
        self.visits.iter_mut().filter(move |visit| visit.visitor.token == visitor)
    }
}
