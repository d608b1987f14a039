//! The host's end of one WebSocket. This runs on the connection's own thread.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use tungstenite::Message;

use super::socket::{HEARTBEAT, LONGEST_SILENCE, Socket, SocketError};
use super::{lock, secret};
use crate::desktop::waker;
use crate::guests::hub::{ConnectionId, Hub};
use crate::guests::protocol::{self, FromHost, Goodbye, Greeting, ViewCodec};
use crate::pc::remote::Token;

/// Why a connection ends: its socket failed, or the host has something final to say.
enum End {
    Failed(SocketError),
    Goodbye(Goodbye),
}

impl From<SocketError> for End {
    fn from(error: SocketError) -> Self {
        Self::Failed(error)
    }
}

/// Serves a peer who must say hello by `deadline`. `on_admission` is called once one is let in.
pub fn serve(
    mut socket: Socket,
    hub: &Mutex<Hub>,
    code: &str,
    deadline: Instant,
    on_admission: impl FnOnce(),
) {
    let end = match greet(&mut socket, hub, code, deadline) {
        Err(end) => end,
        Ok((id, token)) => {
            on_admission();
            waker::wake();
            let Err(end) = exchange_messages(&mut socket, hub, id, token);
            say_goodbye(&mut socket, &end);
            lock(hub).leave(id, matches!(end, End::Failed(SocketError::Misused)));
            waker::wake();
            return socket.close();
        }
    };
    say_goodbye(&mut socket, &end);
    socket.close();
}

fn say_goodbye(socket: &mut Socket, end: &End) {
    let goodbye = match end {
        End::Failed(SocketError::Closed) => return,
        End::Failed(SocketError::Misused) => Goodbye::Refused(
            "The host hung up: a message was too long, too fast or made no sense.".into(),
        ),
        End::Goodbye(goodbye) => goodbye.clone(),
    };
    socket.send(FromHost::Goodbye(goodbye).line()).ok();
}

fn greet(
    socket: &mut Socket,
    hub: &Mutex<Hub>,
    code: &str,
    deadline: Instant,
) -> Result<(ConnectionId, Token), End> {
    let hello = loop {
        if let Some(message) = socket.receive()? {
            break serde_json::from_slice(&message);
        }
        socket.sleep(deadline.checked_duration_since(Instant::now()).ok_or(SocketError::Closed)?);
    };
    match hello {
        Ok(Greeting::Hello { version: 1..=protocol::VERSION, token, colour }) => {
            let token = token.and_then(|text| Token::try_from(text).ok());
            let no_token = || Goodbye::Later("The host could not make a token for you.".into());
            let fresh = secret().map(Token).ok_or_else(no_token).map_err(End::Goodbye)?;
            let waker = socket.waker.clone();
            let wake = Box::new(move || drop(waker.wake()));
            lock(hub).admit(code, token, fresh, colour, wake).map_err(End::Goodbye)
        }
        Ok(Greeting::Hello { .. }) => Err(End::Goodbye(Goodbye::Refused(
            "The host has another version of Dosette. Open the link in a browser.".into(),
        ))),
        _ => Err(SocketError::Misused.into()),
    }
}

fn exchange_messages(
    socket: &mut Socket,
    hub: &Mutex<Hub>,
    id: ConnectionId,
    token: Token,
) -> Result<std::convert::Infallible, End> {
    socket.send(FromHost::Welcome(token).line())?;
    let mut codec = ViewCodec::default();
    let (mut last_beat, mut last_flushed) = (Instant::now(), Instant::now());
    loop {
        while let Some(message) = socket.receive()? {
            let (prompt, inputs) = protocol::read_inputs(&message).ok_or(SocketError::Misused)?;
            if !lock(hub).deliver(id, prompt, inputs) {
                return Err(SocketError::Misused.into());
            }
            waker::wake();
        }
        let outbox = lock(hub).outbox(id);
        // A guest who reads slowly is sent nothing more until it has caught up, and then only the
        // latest view.
        if socket.flush()? {
            last_flushed = Instant::now();
            if let Some(update) = outbox.view.and_then(|view| codec.update(outbox.seen, &view)) {
                socket.send(update)?;
            }
            if last_beat.elapsed() >= HEARTBEAT {
                last_beat = Instant::now();
                // A browser answers a ping even in a hidden tab, but does not tell its page of it, so
                // the page needs a message of its own.
                socket.send(Message::Ping(Default::default()))?;
                socket.send(FromHost::Alive.line())?;
            }
        }
        if let Some(goodbye) = outbox.goodbye {
            return Err(End::Goodbye(goodbye));
        } else if socket.last_received.min(last_flushed).elapsed() > LONGEST_SILENCE {
            return Err(SocketError::Closed.into());
        }
        socket.sleep(HEARTBEAT.saturating_sub(last_beat.elapsed()).max(Duration::from_secs(1)));
    }
}
