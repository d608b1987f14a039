//! A WebSocket on which one thread can wait both for the network and for another thread.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token, Waker};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

/// The host sends an `Alive` message this often, so that a guest can tell an idle connection from a
/// broken one.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// Either end disconnects after receiving nothing for this long.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(40);

const LONGEST_GUEST_MESSAGE: usize = 2048;
const LONGEST_HOST_MESSAGE: usize = 256 * 1024;
/// A guest may send this many bytes a second, or twice as many in one burst.
const BYTES_A_SECOND: f64 = 16_384.0;

/// Why a socket cannot be used any more.
#[derive(Debug, PartialEq, Eq)]
pub enum SocketError {
    Closed,
    /// The other end sent too much, too fast, or something that makes no sense.
    Misused,
}

impl From<io::Error> for SocketError {
    fn from(_: io::Error) -> Self {
        Self::Closed
    }
}

/// A stream that fails if bytes arrive too fast. The limit is applied below the WebSocket, so that
/// it also covers pings and empty frames.
struct RateLimited {
    stream: TcpStream,
    /// How many bytes the rate limit still allows to be read, and when that was worked out. `None`
    /// is no limit.
    allowance: Option<(f64, Instant)>,
}

impl Read for RateLimited {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        if let Some((left, since)) = &mut self.allowance {
            let earned =
                BYTES_A_SECOND * std::mem::replace(since, Instant::now()).elapsed().as_secs_f64();
            *left = (*left + earned).min(2.0 * BYTES_A_SECOND) - count as f64;
            if *left < 0.0 {
                return Err(ErrorKind::QuotaExceeded.into());
            }
        }
        Ok(count)
    }
}

impl Write for RateLimited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// A non-blocking WebSocket, whose thread can sleep until data arrives or another thread wakes it.
pub struct Socket {
    socket: WebSocket<RateLimited>,
    poll: Poll,
    events: Events,
    /// Ends a `sleep`, from any thread.
    pub waker: Arc<Waker>,
    pub last_received: Instant,
}

impl Socket {
    /// Takes over a stream whose handshake is done. `early` is what was read past the handshake.
    pub fn new(stream: std::net::TcpStream, early: Vec<u8>, role: Role) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_nonblocking(true)?;
        let (mut stream, poll) = (TcpStream::from_std(stream), Poll::new()?);
        poll.registry().register(&mut stream, Token(0), Interest::READABLE | Interest::WRITABLE)?;
        let (is_host, now) = (role == Role::Server, Instant::now());
        let longest = Some(if is_host { LONGEST_GUEST_MESSAGE } else { LONGEST_HOST_MESSAGE });
        let config = WebSocketConfig::default()
            .read_buffer_size(4096)
            .write_buffer_size(0)
            .max_write_buffer_size(2 * LONGEST_HOST_MESSAGE)
            .max_message_size(longest)
            .max_frame_size(longest);
        let stream =
            RateLimited { stream, allowance: is_host.then_some((2.0 * BYTES_A_SECOND, now)) };
        Ok(Self {
            socket: WebSocket::from_partially_read(stream, early, role, Some(config)),
            waker: Arc::new(Waker::new(poll.registry(), Token(1))?),
            events: Events::with_capacity(2),
            poll,
            last_received: now,
        })
    }

    /// The next message that has come, if any.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, SocketError> {
        while let Some(message) = unless_blocked(self.socket.read())? {
            self.last_received = Instant::now();
            if message.is_text() || message.is_binary() {
                return Ok(Some(message.into_data().into()));
            }
        }
        Ok(None)
    }

    /// Sends without waiting. Whatever the network cannot take yet is kept for `flush`.
    pub fn send(&mut self, message: impl Into<Message>) -> Result<(), SocketError> {
        unless_blocked(self.socket.send(message.into())).map(drop)
    }

    /// Sends what is still queued, without waiting. Returns whether everything has now been sent.
    pub fn flush(&mut self) -> Result<bool, SocketError> {
        Ok(unless_blocked(self.socket.flush())?.is_some())
    }

    /// Sleeps until the socket is ready, another thread wakes it, or `limit` passes. It may return
    /// early. Call it only once `receive` has given `None`, or a buffered message would be left
    /// waiting.
    pub fn sleep(&mut self, limit: Duration) {
        self.poll.poll(&mut self.events, Some(limit)).ok();
    }

    /// Reads what is left before closing. Closing a socket with unread bytes would reset the
    /// connection, and the other end could then lose our last message.
    pub fn close(mut self) {
        let deadline = Instant::now() + Duration::from_millis(250);
        self.socket.close(None).ok();
        let stream = &mut self.socket.get_mut().stream;
        stream.shutdown(std::net::Shutdown::Write).ok();
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match stream.read(&mut [0; 4096]) {
                Ok(1..) => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.poll.poll(&mut self.events, Some(left)).ok();
                }
                _ => break,
            }
        }
    }
}

fn unless_blocked<T>(result: tungstenite::Result<T>) -> Result<Option<T>, SocketError> {
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Io(error)) => match error.kind() {
            ErrorKind::WouldBlock => Ok(None),
            ErrorKind::QuotaExceeded => Err(SocketError::Misused),
            _ => Err(SocketError::Closed),
        },
        Err(Error::Protocol(ResetWithoutClosingHandshake)) => Err(SocketError::Closed),
        Err(Error::Capacity(_) | Error::Protocol(_) | Error::Utf8(_)) => Err(SocketError::Misused),
        Err(_) => Err(SocketError::Closed),
    }
}
