//! The guest's end of a WebSocket, for `--join`. A thread holds the connection, and reconnects
//! whenever it breaks.

use std::collections::VecDeque;
use std::net::{TcpStream, ToSocketAddrs};
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use mio::Waker;
use tungstenite::http::Uri;
use tungstenite::protocol::Role;

use super::lock;
use super::socket::{LONGEST_SILENCE, Socket, SocketError};
use crate::desktop::{harmless, signals, waker};
use crate::guests::protocol::{self, FromGuest, FromHost, Goodbye, Greeting, ViewCodec};
use crate::pc::remote::{
    ClientEvent, DeviceTraits, GuestClient, GuestInput, GuestView, PromptId, Token,
};

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// The least time between two keys sent to the host. It keeps a paste or a script under the host's
/// rate limit.
const TIME_BETWEEN_KEYS: Duration = Duration::from_millis(3);
/// If the machine has this many events unread, the oldest is dropped.
const MOST_EVENTS: usize = 64;

/// The web link for joining a game, as the host shows it on the screen where guests gather.
#[derive(Clone)]
pub struct JoinUrl(Uri);

impl FromStr for JoinUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let usage =
            "give the whole link from the host's screen, as in http://192.168.1.5:1988/code";
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        if scheme.eq_ignore_ascii_case("https") {
            return Err(
                "Dosette has no TLS; open an https link in a browser, or use an ssh tunnel",
            );
        }
        let link = Self(format!("ws://{rest}").parse().or(Err(usage))?);
        let is_whole = scheme.eq_ignore_ascii_case("http") && !link.code().is_empty();
        if is_whole { Ok(link) } else { Err(usage) }
    }
}

impl JoinUrl {
    fn code(&self) -> &str {
        self.0.path().split('/').rfind(|part| !part.is_empty()).unwrap_or_default()
    }

    /// Opens a WebSocket to the host. The error is a sentence for the user.
    fn connect(&self) -> Result<Socket, String> {
        let (host, port) = (self.0.host().unwrap_or_default(), self.0.port_u16().unwrap_or(80));
        let places = (host.trim_matches(['[', ']']), port).to_socket_addrs().into_iter().flatten();
        let mut streams =
            places.flat_map(|place| TcpStream::connect_timeout(&place, TIME_TO_CONNECT));
        let place = harmless(&format!("{host}:{port}"));
        let stream = streams.next().ok_or(format!(
            "Nobody answers at {place}. The host may have gone, or be on another network."
        ))?;
        let shake_hands = || {
            stream.set_read_timeout(Some(TIME_TO_CONNECT)).ok()?;
            // The host sends nothing until the guest says hello, so the WebSocket handshake cannot
            // swallow a message by reading ahead.
            tungstenite::client(&self.0, &stream).ok()?;
            Socket::new(stream, Vec::new(), Role::Client).ok()
        };
        shake_hands().ok_or(format!("What answers at {place} is not a game of Dosette's."))
    }
}

/// The connection's state, which the machine's thread and the network thread share.
#[derive(Default)]
struct ClientState {
    events: VecDeque<ClientEvent>,
    /// Wakes the network thread. It is `None` while there is no connection.
    waker: Option<Arc<Waker>>,
    outgoing: Vec<FromGuest>,
    /// How many messages were given to this connection, and how many of them the host has acted on.
    sent: u64,
    seen: u64,
}

/// The [`GuestClient`] that `--join` uses.
pub struct NetworkClient {
    link: JoinUrl,
    shared: Arc<Mutex<ClientState>>,
    is_scripted: bool,
    last_sent: Instant,
}

impl NetworkClient {
    pub fn new(link: JoinUrl, is_scripted: bool) -> Self {
        waker::install();
        Self { link, shared: Arc::default(), is_scripted, last_sent: Instant::now() }
    }

    /// Blocks until `is_done`, when running a script. A script's next step must see what its last
    /// one did, so a script waits for every answer from the host.
    fn wait_until(&self, is_done: fn(&ClientState) -> bool) {
        let began = Instant::now();
        while self.is_scripted
            && !is_done(&lock(&self.shared))
            && began.elapsed() < LONGEST_SILENCE
            && !signals::received()
        {
            waker::sleep(Duration::from_millis(50));
        }
    }
}

impl GuestClient for NetworkClient {
    fn code(&self) -> &str {
        self.link.code()
    }

    fn connect(&mut self, token: Option<Token>, has_colour: bool) {
        let device =
            DeviceTraits { has_colour, is_narrow: false, is_interactive: !self.is_scripted };
        let mut client = ClientThread { shared: self.shared.clone(), token, device };
        let link = self.link.clone();
        if let Err(error) = thread::Builder::new().spawn(move || client.run(&link)) {
            let refusal = ClientEvent::Refused(format!("Cannot join: {error}."));
            lock(&self.shared).events.push_back(refusal);
        }
        self.wait_until(|shared| {
            shared.events.iter().any(|event| !matches!(event, ClientEvent::Welcome(_)))
        });
    }

    fn next(&mut self) -> Option<ClientEvent> {
        lock(&self.shared).events.pop_front()
    }

    fn send(&mut self, prompt: PromptId, input: GuestInput) {
        thread::sleep(TIME_BETWEEN_KEYS.saturating_sub(self.last_sent.elapsed()));
        self.last_sent = Instant::now();
        let mut shared = lock(&self.shared);
        if let Some(waker) = shared.waker.clone() {
            shared.outgoing.push(FromGuest::of(prompt, input));
            shared.sent += 1;
            waker.wake().ok();
        }
        drop(shared);
        self.wait_until(|shared| shared.waker.is_none() || shared.seen >= shared.sent);
    }
}

/// The state of the thread that talks to the host.
struct ClientThread {
    shared: Arc<Mutex<ClientState>>,
    token: Option<Token>,
    device: DeviceTraits,
}

impl ClientThread {
    fn run(&mut self, link: &JoinUrl) {
        // Why the connection was last lost, as told to the guest while it reconnects. It is `None`
        // until the host has been reached.
        let mut reason = None;
        loop {
            let goodbye = match link.connect().map(|socket| self.exchange_messages(socket)) {
                Ok(Ok(goodbye)) => goodbye,
                Ok(Err(_)) if lock(&self.shared).waker.is_some() => Goodbye::Later(
                    "The host has gone, and may come back. Your seat is kept.".into(),
                ),
                Ok(Err(_)) => {
                    reason.map_or(Goodbye::Refused("The host hung up.".into()), Goodbye::Later)
                }
                Err(fault) => reason.map_or(Goodbye::Refused(fault), Goodbye::Later),
            };
            let event = match &goodbye {
                Goodbye::Later(text) => ClientEvent::Interrupted(harmless(text)),
                Goodbye::Refused(text) => ClientEvent::Refused(harmless(text)),
                Goodbye::Over(text) => ClientEvent::Over(harmless(text)),
            };
            self.tell(Some(event), |shared| shared.waker = None);
            let Goodbye::Later(text) = goodbye else { return };
            reason = Some(text);
            thread::sleep(TIME_BETWEEN_TRIES);
        }
    }

    fn exchange_messages(&mut self, mut socket: Socket) -> Result<Goodbye, SocketError> {
        let (token, device) = (self.token.map(String::from), self.device);
        let others = Vec::new();
        socket.send(as_json(&Greeting::Hello {
            version: protocol::VERSION,
            token,
            others,
            device,
        }))?;
        let mut codec = ViewCodec::default();
        while socket.last_received.elapsed() < LONGEST_SILENCE {
            while let Some(message) = socket.receive()? {
                match FromHost::read(&message).ok_or(SocketError::Misused)? {
                    (FromHost::Welcome(token), _) => {
                        self.token = Some(token);
                        self.tell(Some(ClientEvent::Welcome(token)), |shared| {
                            (shared.sent, shared.seen) = (0, 0);
                            (shared.waker, shared.outgoing) =
                                (Some(socket.waker.clone()), Vec::new());
                        });
                    }
                    (FromHost::Update { seen, prompt, change }, differences) => {
                        let decode = |it| codec.apply(it, differences).ok_or(SocketError::Misused);
                        let body = change.map(decode).transpose()?;
                        let event = body.map(|body| ClientEvent::View(GuestView { prompt, body }));
                        self.tell(event, |shared| shared.seen = seen);
                    }
                    (FromHost::Alive, _) => {}
                    (FromHost::Goodbye(goodbye), _) => return Ok(goodbye),
                }
            }
            let outgoing = std::mem::take(&mut lock(&self.shared).outgoing);
            outgoing.iter().try_for_each(|message| socket.send(as_json(message)))?;
            socket.flush()?;
            socket.sleep(LONGEST_SILENCE.saturating_sub(socket.last_received.elapsed()));
        }
        Err(SocketError::Closed)
    }

    /// Gives the machine an `event` and a `change` in the shared state, under one lock.
    fn tell(&self, event: Option<ClientEvent>, change: impl FnOnce(&mut ClientState)) {
        let mut shared = lock(&self.shared);
        shared.events.extend(event);
        if shared.events.len() > MOST_EVENTS {
            shared.events.pop_front();
        }
        change(&mut shared);
        waker::wake();
    }
}

fn as_json(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}
