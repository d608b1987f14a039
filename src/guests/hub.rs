//! The state of each of the host's connections, which the machine shares with the network threads.
//!
//! Nothing here waits or grows without a limit. Each connection has a short inbox for its keys, and
//! holds only the latest view, so that no guest can slow the machine down.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::links::{self, LinkTarget, OpenAndClosedGames};
use super::protocol::Goodbye;
use crate::pc::input::double_click::DoubleClickFilter;
use crate::pc::remote::{
    CloseReason, DeviceTraits, GuestEvent, GuestInput, GuestScreen, GuestView, Invitation,
    JoinProblem, Peer, PromptId, Token, ViewContent,
};
use crate::pc::{Event, remote};

/// How many peers may be connected without having given a name. Past this, the oldest is dropped.
const MOST_UNNAMED: usize = 32;
/// How many inputs from one peer may be waiting for the machine.
const MOST_WAITING: usize = 1024;
/// The prompt ID of the view that is shown during a pause. No program uses it.
const PAUSE: PromptId = PromptId::MAX;

const OVER: &str = "The host has ended the game. Thank you for playing.";
const LINK_REPLACED: &str = "This link has been replaced. Ask the host for the one on the screen.";

pub type ConnectionId = u64;

/// Wakes a connection's thread, when there is something new for it to send.
pub type ThreadWaker = Box<dyn Fn() + Send>;

/// All of the host's connections, and the invitation that admits them.
#[derive(Default)]
pub struct Hub {
    games: OpenAndClosedGames,
    /// The guests' connections, which take turns to have their input read. The next is at the
    /// front.
    connections: VecDeque<Connection>,
    last_id: ConnectionId,
    pause: Option<Arc<GuestView>>,
    have_peers_changed: bool,
    /// Whether somebody has opened the link of a game other than the open one, and the host's
    /// program has yet to be told.
    has_other_link: bool,
}

struct Connection {
    id: ConnectionId,
    peer: Peer,
    /// Wakes the connection's thread. It is `None` once the socket has closed, though keys that are
    /// still in the inbox are then handled as usual.
    waker: Option<ThreadWaker>,
    inbox: VecDeque<InboxItem>,
    /// How many of this guest's messages the machine has taken from the inbox, so that they can be
    /// acknowledged.
    taken: u64,
    outbox: Outbox,
    double_clicks: DoubleClickFilter,
}

/// An entry in the queue of a guest's input. One message may hold many inputs, so its end has an
/// entry too, at which the message can be acknowledged.
enum InboxItem {
    /// An input, with the time at which it arrived.
    Input(PromptId, GuestInput, Duration),
    EndOfMessage,
}

/// What a connection should tell its guest.
#[derive(Clone, Default)]
pub struct Outbox {
    /// How many of the guest's messages had been handled when `view` was drawn.
    pub seen: u64,
    pub view: Option<Arc<GuestView>>,
    pub goodbye: Option<Goodbye>,
}

impl Connection {
    fn wake(&self) {
        self.waker.iter().for_each(|waker| waker());
    }

    fn is_open(&self) -> bool {
        self.waker.is_some() && self.outbox.goodbye.is_none()
    }

    fn say_goodbye(&mut self, goodbye: Goodbye) {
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

    /// Takes the guest's next key or other input that was meant for the screen now shown to that
    /// guest.
    fn take(&mut self) -> Option<GuestInput> {
        let mut found = None;
        let is_end = |item: &InboxItem| matches!(item, InboxItem::EndOfMessage);
        while found.is_none() || self.inbox.front().is_some_and(is_end) {
            match self.inbox.pop_front()? {
                InboxItem::EndOfMessage => self.taken += 1,
                InboxItem::Input(prompt, input, time) => found = self.accept(prompt, input, time),
            }
        }
        found
    }

    /// Decides whether a guest's input reaches the program. It is dropped if it answers an earlier
    /// prompt, or is the second click of a double click. A click on a button becomes its key.
    fn accept(
        &mut self,
        prompt: PromptId,
        input: GuestInput,
        time: Duration,
    ) -> Option<GuestInput> {
        let view =
            self.outbox.view.as_deref().filter(|it| it.prompt == prompt && prompt != PAUSE)?;
        let (
            GuestInput::Event(Event::Click(click)) | GuestInput::Skip(Event::Click(click)),
            ViewContent::Screen(GuestScreen { screen, .. }),
        ) = (&input, &view.body)
        else {
            self.double_clicks.reset();
            return Some(input);
        };
        if self.peer.device.is_interactive && self.double_clicks.rejects(*click, screen, time) {
            return None;
        }
        self.double_clicks.note(*click, screen, time);
        Some(match (&input, screen.button_at(*click)) {
            (GuestInput::Event(_), Some(key)) => GuestInput::Event(Event::Key(key)),
            _ => input,
        })
    }
}

/// The methods that the network threads call.
impl Hub {
    /// Says why a link's `code` leads to no game, if it does not.
    pub fn check_code(&mut self, code: &str) -> Result<(), Goodbye> {
        let found = self.games.find(code).map(drop);
        self.has_other_link |= self.games.open.is_some() && matches!(found, Err(Goodbye::Later(_)));
        found
    }

    /// Admits a peer. If any of the `presented` tokens is a guest's, the peer is that guest.
    /// Otherwise it is a newcomer, who gets the `fresh` token.
    pub fn admit(
        &mut self,
        code: &str,
        presented: &[Token],
        fresh: Token,
        device: DeviceTraits,
        waker: ThreadWaker,
    ) -> Result<(ConnectionId, Token), Goodbye> {
        self.check_code(code)?;
        let refuse = |text: &str| Err(Goodbye::Refused(text.into()));
        let game = self.games.find(code)?;
        let (LinkTarget::Open(invitation) | LinkTarget::Over(invitation, _)) = game;
        let known = presented.iter().copied().find(|&token| invitation.guest(token).is_some());
        let outbox = match (game, known) {
            (LinkTarget::Over(..), None) => {
                return refuse("That game is over. Ask the host for a new link.");
            }
            (LinkTarget::Over(_, result), Some(_)) => Outbox {
                view: Some(Arc::new(GuestView { prompt: PAUSE, body: result.clone() })),
                goodbye: Some(Goodbye::Over(OVER.into())),
                seen: 0,
            },
            (_, None) if presented.iter().any(|token| invitation.removed.contains(token)) => {
                return refuse(remote::REMOVED);
            }
            (_, None) if !links::is_same_code(code, &invitation.code) => {
                return refuse(LINK_REPLACED);
            }
            _ => Outbox { view: self.pause.clone(), ..Outbox::default() },
        };
        let token = known.unwrap_or(fresh);
        // Input that the guest sent just before reloading the page is kept, to be handled as usual.
        let waiting =
            self.connections_of(token).flat_map(|connection| std::mem::take(&mut connection.inbox));
        let inbox = waiting.filter(|item| matches!(item, InboxItem::Input(..))).collect();
        self.disconnect(token, "Your seat has been opened in another window.");
        let mut unnamed = Vec::from_iter(self.unnamed());
        if known.is_none() && unnamed.len() >= MOST_UNNAMED {
            unnamed.sort_by_key(|connection| connection.id);
            let text = "Too many were waiting. Open the link again.";
            unnamed[0].say_goodbye(Goodbye::Refused(text.into()));
        }
        self.last_id += 1;
        self.have_peers_changed = true;
        self.connections.push_back(Connection {
            id: self.last_id,
            peer: Peer { token, device },
            waker: Some(waker),
            inbox,
            taken: 0,
            outbox,
            double_clicks: DoubleClickFilter::default(),
        });
        Ok((self.last_id, token))
    }

    /// The open connections of those who have not given a name.
    fn unnamed(&mut self) -> impl Iterator<Item = &mut Connection> {
        let is_guest = |token| self.games.open.as_ref().is_some_and(|it| it.guest(token).is_some());
        self.connections.iter_mut().filter(move |it| it.is_open() && !is_guest(it.peer.token))
    }

    /// Queues the inputs of one message from a peer. Returns false if the peer has sent more than
    /// the machine will keep.
    pub fn deliver(
        &mut self,
        id: ConnectionId,
        prompt: PromptId,
        inputs: Vec<GuestInput>,
        time: Duration,
    ) -> bool {
        let is_paused = self.pause.is_some();
        let Some(connection) = self.connections.iter_mut().find(|it| it.id == id && it.is_open())
        else {
            return true;
        };
        if is_paused {
            connection.taken += 1;
            connection.outbox.seen = connection.taken;
        } else {
            let inputs = inputs.into_iter().map(|input| InboxItem::Input(prompt, input, time));
            connection.inbox.extend(inputs.chain([InboxItem::EndOfMessage]));
        }
        connection.inbox.len() <= MOST_WAITING
    }

    pub fn outbox(&self, id: ConnectionId) -> Outbox {
        let connection = self.connections.iter().find(|it| it.id == id);
        connection.map(|it| it.outbox.clone()).unwrap_or_default()
    }

    /// Ends a connection. Input that it has already sent is still handled, unless it `misbehaved`.
    pub fn leave(&mut self, id: ConnectionId, misbehaved: bool) {
        if let Some(connection) = self.connections.iter_mut().find(|it| it.id == id) {
            connection.waker = None;
            // Only named guests' keys are kept, as unnamed peers could come and go without limit.
            let is_guest = |it: &Invitation| it.guest(connection.peer.token).is_some();
            if misbehaved || !self.games.open.as_ref().is_some_and(is_guest) {
                connection.inbox.clear();
            }
        }
        self.forget_finished();
        self.have_peers_changed = true;
    }

    fn forget_finished(&mut self) {
        self.connections
            .retain(|connection| connection.waker.is_some() || !connection.inbox.is_empty());
    }
}

/// The methods that the machine calls. See [`remote::GuestServer`].
impl Hub {
    pub fn update(&mut self, invitation: &Invitation) {
        let old = self.games.open.replace(invitation.clone());
        if old.is_some_and(|old| old.code != invitation.code) {
            // Every connection that has not given a name is closed too, because a guest whom the
            // host has removed may already be waiting under another token.
            self.unnamed().for_each(|it| it.say_goodbye(Goodbye::Refused(LINK_REPLACED.into())));
        }
    }

    pub fn close(&mut self, closing: CloseReason) {
        let goodbye = match closing {
            CloseReason::Over(_) => Goodbye::Over(OVER.into()),
            CloseReason::Paused => Goodbye::Later(links::PAUSED.into()),
        };
        self.connections.iter_mut().for_each(|connection| connection.say_goodbye(goodbye.clone()));
        self.forget_finished();
        self.games.close(closing);
        (self.pause, self.has_other_link) = (None, false);
    }

    pub fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub fn peers(&self) -> Vec<Peer> {
        self.connections.iter().filter(|it| it.is_open()).map(|it| it.peer).collect()
    }

    pub fn next(&mut self) -> Option<GuestEvent> {
        self.pause = None;
        self.forget_finished();
        if std::mem::take(&mut self.have_peers_changed) {
            return Some(GuestEvent::Refresh);
        } else if std::mem::take(&mut self.has_other_link) {
            return Some(GuestEvent::CannotJoin(JoinProblem::OtherLink));
        }
        for _ in 0..self.connections.len() {
            self.connections.rotate_left(1);
            let connection = self.connections.back_mut()?;
            if let Some(input) = connection.take() {
                return Some(GuestEvent::Input(connection.peer.token, input));
            }
            // The current view is offered again, because its update acknowledges the guest's
            // messages, even those that were ignored.
            connection.show(connection.outbox.view.clone());
        }
        None
    }

    pub fn show(&mut self, peer: Token, view: GuestView) {
        self.pause = None;
        let view = Arc::new(view);
        self.connections_of(peer).for_each(|connection| connection.show(Some(view.clone())));
    }

    pub fn pause(&mut self, body: ViewContent) {
        self.pause = Some(Arc::new(GuestView { prompt: PAUSE, body }));
        for connection in &mut self.connections {
            let ends =
                connection.inbox.drain(..).filter(|item| matches!(item, InboxItem::EndOfMessage));
            connection.taken += ends.count() as u64;
            connection.show(self.pause.clone());
        }
    }

    pub fn disconnect(&mut self, peer: Token, reason: &str) {
        self.connections_of(peer)
            .for_each(|connection| connection.say_goodbye(Goodbye::Refused(reason.into())));
    }

    fn connections_of(&mut self, peer: Token) -> impl Iterator<Item = &mut Connection> {
        self.connections.iter_mut().filter(move |connection| connection.peer.token == peer)
    }
}
