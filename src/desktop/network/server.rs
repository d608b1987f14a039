//! The listening socket, and the [`GuestServer`] that programs see.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::{Address, connection, http, lock};
use crate::desktop::{SystemError, waker};
use crate::guests::hub::Hub;
use crate::pc::Result;
use crate::pc::remote::{Body, GuestEvent, GuestServer, GuestView, Invitation, Peer, Token};

/// The characters of a code. None can be mistaken for another.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// Twelve characters make 60 bits.
const CODE_LENGTH: usize = 12;
/// Connections are taken no faster than this, which also limits how fast codes can be tried.
const TIME_BETWEEN_CONNECTIONS: Duration = Duration::from_millis(4);
/// How many connections may be open that have not been admitted. Past this, the oldest is dropped.
const MOST_PENDING: usize = 64;
/// A connection that has not been admitted after this long is dropped.
const ADMISSION_TIMEOUT: Duration = Duration::from_secs(10);
/// How long `close` waits for its last messages to be sent, as the process may be about to end.
const TIME_FOR_GOODBYES: Duration = Duration::from_millis(500);

pub struct NetworkServer {
    address: Address,
    hub: Arc<Mutex<Hub>>,
    listening_at: OnceCell<SocketAddr>,
}

impl NetworkServer {
    /// A fixed port is opened at once, so that a fault shows before anybody is invited. With port 0,
    /// listening waits until a game starts, because a resumed game wants its old port back.
    pub fn new(address: Address) -> Result<Self, SystemError> {
        waker::install();
        let server = Self { address, hub: Arc::default(), listening_at: OnceCell::new() };
        if address.port != 0 {
            server.listen(address.port).map_err(SystemError::Failed)?;
        }
        Ok(server)
    }

    fn listen(&self, port: u16) -> Result<SocketAddr, String> {
        if let Some(&place) = self.listening_at.get() {
            return Ok(place);
        }
        let (listener, hub) = (self.address.listen(port)?, self.hub.clone());
        let started = listener.local_addr().and_then(|place| {
            thread::Builder::new().spawn(move || accept(&listener, &hub)).map(|_| place)
        });
        let place = started.map_err(|error| format!("cannot listen for guests: {error}"))?;
        Ok(*self.listening_at.get_or_init(|| place))
    }
}

fn accept(listener: &TcpListener, hub: &Arc<Mutex<Hub>>) {
    let pending: Arc<Mutex<VecDeque<(usize, TcpStream)>>> = Arc::default();
    for (number, stream) in listener.incoming().enumerate() {
        if let Ok((handle, stream)) = stream.and_then(|it| Ok((it.try_clone()?, it))) {
            let mut waiting = lock(&pending);
            waiting.push_back((number, handle));
            if waiting.len() > MOST_PENDING {
                waiting.pop_front().map(|(_, oldest)| oldest.shutdown(Shutdown::Both));
            }
            let (hub, pending) = (hub.clone(), pending.clone());
            let serve = move || {
                let deadline = Instant::now() + ADMISSION_TIMEOUT;
                let remove_from_pending = || lock(&pending).retain(|&(other, _)| other != number);
                if let Ok(Some((socket, code))) = http::answer(stream, &hub, deadline) {
                    connection::serve(socket, &hub, &code, deadline, remove_from_pending);
                }
                remove_from_pending();
            };
            // If no thread can be started, the connection stays pending until newer ones push it out.
            thread::Builder::new().stack_size(256 * 1024).spawn(serve).ok();
        }
        thread::sleep(TIME_BETWEEN_CONNECTIONS);
    }
}

impl GuestServer for NetworkServer {
    fn invite(&self) -> Result<Invitation> {
        let secret = super::secret().ok_or("This computer gives no random numbers for a link.")?;
        let character = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
        let code = secret.to_le_bytes().iter().take(CODE_LENGTH).map(character).collect();
        Ok(Invitation { code, ..Invitation::default() })
    }

    fn open(&self, invitation: &mut Invitation) -> Result<Vec<String>> {
        let place = self.listen(invitation.port).or_else(|_| self.listen(0));
        let place = place.map_err(|cause| format!("No guests can come: {cause}."))?;
        invitation.port = place.port();
        self.update(invitation);
        let link = |place| format!("http://{place}/{}", invitation.code);
        Ok(self.address.of_listener(place).into_iter().map(link).collect())
    }

    fn update(&self, invitation: &Invitation) {
        lock(&self.hub).update(invitation);
    }

    fn close(&self, is_over: bool) {
        lock(&self.hub).close(is_over);
        let began = Instant::now();
        while !lock(&self.hub).is_empty() && began.elapsed() < TIME_FOR_GOODBYES {
            waker::sleep(Duration::from_millis(10));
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

    fn pause(&self, body: Body) {
        lock(&self.hub).pause(body);
    }

    fn disconnect(&self, peer: Token, reason: &str) {
        lock(&self.hub).disconnect(peer, reason);
    }
}
