//! The [`GuestServer`] that programs see. It decides when and where to listen.

use std::cell::RefCell;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::listener::Listener;
use super::{ListenAddress, lock};
use crate::desktop::{SystemError, waker};
use crate::guests::hub::Hub;
use crate::guests::links;
use crate::pc::Result;
use crate::pc::remote::{
    CloseReason, GuestEvent, GuestServer, GuestView, Invitation, Peer, Token, ViewContent,
};

/// The port that a new game tries first, when `--guests` has named none.
const USUAL_PORT: u16 = 1988;
/// How long `close` waits for its last messages to be sent, as the process may be about to end.
const TIME_FOR_GOODBYES: Duration = Duration::from_millis(500);

pub struct NetworkServer {
    /// The value of `--guests`, if it was given.
    address: Option<ListenAddress>,
    hub: Arc<Mutex<Hub>>,
    listener: RefCell<Option<Listener>>,
}

impl NetworkServer {
    /// Makes the server for guests. A fixed port is opened at once, so that a fault shows before
    /// anybody is invited. Otherwise listening waits until a game starts, because a resumed game
    /// wants its old port back.
    pub fn new(address: Option<ListenAddress>) -> Result<Self, SystemError> {
        let server = Self { address, hub: Arc::default(), listener: RefCell::default() };
        if let Some(ListenAddress { port: port @ 1.., .. }) = address {
            server.listen(port).map_err(SystemError::Failed)?;
        }
        Ok(server)
    }

    fn listen(&self, port: u16) -> Result<SocketAddr, String> {
        if let Some(listener) = &*self.listener.borrow() {
            return Ok(listener.place);
        }
        waker::install();
        let socket = self.address.unwrap_or_default().listen(port)?;
        let listener = Listener::start(socket, self.hub.clone())
            .map_err(|error| format!("cannot listen for guests: {error}"))?;
        Ok(self.listener.borrow_mut().insert(listener).place)
    }
}

impl GuestServer for NetworkServer {
    fn needs_permission(&self) -> bool {
        self.address.is_none()
    }

    fn new_code(&self) -> Result<String> {
        let secret = super::secret().ok_or("This computer gives no random numbers for a link.")?;
        Ok(links::code_from(secret))
    }

    fn open(&self, invitation: &mut Invitation) -> Result<Vec<String>> {
        let is_usual = invitation.port == 0 && self.address.is_none();
        let port = if is_usual { USUAL_PORT } else { invitation.port };
        // The invitation is registered before the port opens, so that a guest who is already
        // retrying finds the game.
        self.update(invitation);
        let place = self.listen(port).or_else(|_| self.listen(0));
        let place = place.map_err(|cause| format!("No guests can come: {cause}."))?;
        invitation.port = place.port();
        let link = |place| format!("http://{place}/{}", invitation.code);
        Ok(self.address.unwrap_or_default().of_listener(place).into_iter().map(link).collect())
    }

    fn update(&self, invitation: &Invitation) {
        lock(&self.hub).update(invitation);
    }

    fn close(&self, closing: CloseReason) {
        lock(&self.hub).close(closing);
        if self.needs_permission() {
            self.listener.take();
        }
        let began = Instant::now();
        while !lock(&self.hub).is_empty()
            && let Some(left) = TIME_FOR_GOODBYES.checked_sub(began.elapsed())
        {
            waker::sleep(left);
        }
    }

    fn peers(&self) -> Vec<Peer> {
        lock(&self.hub).peers()
    }

    fn next(&self) -> Option<GuestEvent> {
        lock(&self.hub).next()
    }

    fn show(&self, peer: Token, view: GuestView) {
        lock(&self.hub).show(peer, view);
    }

    fn pause(&self, body: ViewContent) {
        lock(&self.hub).pause(body);
    }

    fn disconnect(&self, peer: Token, reason: &str) {
        lock(&self.hub).disconnect(peer, reason);
    }
}
