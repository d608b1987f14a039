//! The host's end of one WebSocket. This runs on the connection's own thread.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use tungstenite::Message;

use super::keep_awake::KeepAwake;
use super::socket::{HEARTBEAT, LONGEST_SILENCE, Socket, SocketError};
use super::{lock, secret};
use crate::desktop::waker;
use crate::guests::hub::{ConnectionId, Hub};
use crate::guests::protocol::{self, FromHost, Goodbye, Greeting, ViewCodec};
use crate::pc::remote::Token;

/// Serves a peer who must say hello by `deadline`. `on_admission` is called once one is let in.
pub fn serve(
    mut socket: Socket,
    hub: &Mutex<Hub>,
    code: &str,
    deadline: Instant,
    on_admission: impl FnOnce(),
) {
    match greet(&mut socket, hub, code, deadline) {
        Ok(Ok((id, token))) => {
            on_admission();
            waker::wake();
            let _awake = KeepAwake::start();
            let end = exchange_messages(&mut socket, hub, id, token);
            let misbehaved = end == Err(SocketError::Misused);
            say_goodbye(&mut socket, end);
            lock(hub).leave(id, misbehaved);
            waker::wake();
        }
        Ok(Err(refusal)) => say_goodbye(&mut socket, Ok(refusal)),
        Err(error) => say_goodbye(&mut socket, Err(error)),
    }
    socket.close();
}

fn say_goodbye(socket: &mut Socket, end: Result<Goodbye, SocketError>) {
    if end == Err(SocketError::Closed) {
        return;
    }
    let misuse = "The host hung up: a message was too long, too fast or made no sense.";
    let goodbye = end.unwrap_or(Goodbye::Refused(misuse.into()));
    socket.send(FromHost::Goodbye(goodbye).line()).ok();
}

/// Waits for the peer's hello, and then admits the peer or gives the reason not to.
fn greet(
    socket: &mut Socket,
    hub: &Mutex<Hub>,
    code: &str,
    deadline: Instant,
) -> Result<Result<(ConnectionId, Token), Goodbye>, SocketError> {
    let Greeting::Hello { version, token, others, device } = loop {
        if let Some(message) = socket.receive()? {
            break serde_json::from_slice(&message).or(Err(SocketError::Misused))?;
        }
        socket.sleep(deadline.checked_duration_since(Instant::now()).ok_or(SocketError::Closed)?);
    };
    if !(1..=protocol::VERSION).contains(&version) {
        let text = "The host has another version of Dosette. Open the link in a browser.";
        return Ok(Err(Goodbye::Refused(text.into())));
    }
    let tokens = Vec::from_iter(token.into_iter().chain(others).flat_map(Token::try_from));
    let fresh = secret().ok_or(Goodbye::Later("The host could not make a token for you.".into()));
    let waker = socket.waker.clone();
    let wake = Box::new(move || drop(waker.wake()));
    Ok(fresh.and_then(|fresh| lock(hub).admit(code, &tokens, Token(fresh), device, wake)))
}

fn exchange_messages(
    socket: &mut Socket,
    hub: &Mutex<Hub>,
    id: ConnectionId,
    token: Token,
) -> Result<Goodbye, SocketError> {
    socket.send(FromHost::Welcome(token).line())?;
    let mut codec = ViewCodec::default();
    let connected = Instant::now();
    let (mut last_beat, mut last_flushed) = (Instant::now(), Instant::now());
    loop {
        while let Some(message) = socket.receive()? {
            let (prompt, inputs) = protocol::read_inputs(&message).ok_or(SocketError::Misused)?;
            if !lock(hub).deliver(id, prompt, inputs, connected.elapsed()) {
                return Err(SocketError::Misused);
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
                // A browser answers a ping even in a hidden tab, but does not tell its page of it,
                // so the page needs a message of its own.
                socket.send(Message::Ping(Default::default()))?;
                socket.send(FromHost::Alive.line())?;
            }
        }
        if let Some(goodbye) = outbox.goodbye {
            return Ok(goodbye);
        } else if socket.last_received.min(last_flushed).elapsed() > LONGEST_SILENCE {
            return Err(SocketError::Closed);
        }
        socket.sleep(HEARTBEAT.saturating_sub(last_beat.elapsed()).max(Duration::from_secs(1)));
    }
}
