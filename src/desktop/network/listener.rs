//! The thread that accepts connections, and starts another thread for each.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use mio::{Events, Interest, Poll, Token, Waker};

use super::{connection, http, lock};
use crate::guests::hub::Hub;

/// Connections are taken no faster than this, which also limits how fast codes can be tried.
const TIME_BETWEEN_CONNECTIONS: Duration = Duration::from_millis(4);
/// How many connections may be open that have not been admitted. Past this, the oldest is dropped.
const MOST_PENDING: usize = 64;
/// A connection that has not been admitted after this long is dropped.
const ADMISSION_TIMEOUT: Duration = Duration::from_secs(10);

/// The connections that have not been admitted yet, oldest first, each with a serial number.
type PendingConnections = Arc<Mutex<VecDeque<(u64, TcpStream)>>>;

/// A port that is being listened on. Dropping this closes the port.
pub struct Listener {
    pub place: SocketAddr,
    must_stop: Arc<AtomicBool>,
    waker: Waker,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    pub fn start(socket: TcpListener, hub: Arc<Mutex<Hub>>) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let (place, poll) = (socket.local_addr()?, Poll::new()?);
        let mut socket = mio::net::TcpListener::from_std(socket);
        poll.registry().register(&mut socket, Token(0), Interest::READABLE)?;
        let (waker, must_stop) = (Waker::new(poll.registry(), Token(1))?, Arc::default());
        let flag = Arc::clone(&must_stop);
        let thread = thread::Builder::new().spawn(move || accept(&socket, poll, &flag, &hub))?;
        Ok(Self { place, must_stop, waker, thread: Some(thread) })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.must_stop.store(true, Ordering::SeqCst);
        if self.waker.wake().is_ok() {
            self.thread.take().map(JoinHandle::join);
        }
    }
}

fn accept(
    socket: &mio::net::TcpListener,
    mut poll: Poll,
    must_stop: &AtomicBool,
    hub: &Arc<Mutex<Hub>>,
) {
    let (pending, mut events, mut number) =
        (PendingConnections::default(), Events::with_capacity(2), 0);
    while !must_stop.load(Ordering::SeqCst) {
        match socket.accept() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                drop(poll.poll(&mut events, None))
            }
            accepted => {
                number += 1;
                // A connection that cannot be served is dropped, and the guest's device tries
                // again.
                accepted.and_then(|(stream, _)| serve(stream.into(), number, &pending, hub)).ok();
                thread::sleep(TIME_BETWEEN_CONNECTIONS);
            }
        }
    }
    lock(&pending).drain(..).for_each(|(_, stream)| drop(stream.shutdown(Shutdown::Both)));
}

/// Starts a connection's thread.
fn serve(
    stream: TcpStream,
    number: u64,
    pending: &PendingConnections,
    hub: &Arc<Mutex<Hub>>,
) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    let mut waiting = lock(pending);
    waiting.push_back((number, stream.try_clone()?));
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
    thread::Builder::new().stack_size(256 * 1024).spawn(serve).map(drop)
}
