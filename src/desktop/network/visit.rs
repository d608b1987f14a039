//! One visitor's WebSocket, from its hello to its end. This runs on the connection's own thread.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use tungstenite::Message;

use super::hub::{Hub, VisitId};
use super::lock;
use super::wire::{Broken, HEARTBEAT, LONGEST_SILENCE, Wire};
use crate::desktop::waker;
use crate::guests::protocol::{self, FromGuest, FromHost, Goodbye, Terminal};
use crate::pc::remote::Token;

/// Why a visit ends.
enum End {
    Broken(Broken),
    Goodbye(Goodbye),
}

impl From<Broken> for End {
    fn from(broken: Broken) -> Self {
        Self::Broken(broken)
    }
}

/// Serves a visitor who must say hello by `deadline`. `on_admission` is called once one is let in.
pub fn serve(
    mut wire: Wire,
    hub: &Mutex<Hub>,
    code: &str,
    deadline: Instant,
    on_admission: impl FnOnce(),
) {
    let end = match greet(&mut wire, hub, code, deadline) {
        Err(end) => end,
        Ok((id, token)) => {
            on_admission();
            waker::ring();
            let Err(end) = converse(&mut wire, hub, id, token);
            say_goodbye(&mut wire, &end);
            lock(hub).leave(id, matches!(end, End::Broken(Broken::Misused)));
            waker::ring();
            return wire.hang_up();
        }
    };
    say_goodbye(&mut wire, &end);
    wire.hang_up();
}

fn say_goodbye(wire: &mut Wire, end: &End) {
    let goodbye = match end {
        End::Broken(Broken::Closed) => return,
        End::Broken(Broken::Misused) => Goodbye::Refused(
            "The host hung up: a message was too long, too fast or made no sense.".into(),
        ),
        End::Goodbye(goodbye) => goodbye.clone(),
    };
    wire.send(FromHost::Goodbye(goodbye).line()).ok();
}

fn greet(
    wire: &mut Wire,
    hub: &Mutex<Hub>,
    code: &str,
    deadline: Instant,
) -> Result<(VisitId, Token), End> {
    let hello = loop {
        if let Some(message) = wire.receive()? {
            break serde_json::from_slice(&message);
        }
        wire.sleep(deadline.checked_duration_since(Instant::now()).ok_or(Broken::Closed)?);
    };
    match hello {
        Ok(FromGuest::Hello { version: protocol::VERSION, token, colour }) => {
            let token = token.and_then(|text| Token::try_from(text).ok());
            lock(hub).admit(code, token, colour, wire.waker.clone()).map_err(End::Goodbye)
        }
        Ok(FromGuest::Hello { .. }) => Err(End::Goodbye(Goodbye::Refused(
            "The host has another version of Dosette. Open the link in a browser.".into(),
        ))),
        _ => Err(Broken::Misused.into()),
    }
}

fn converse(
    wire: &mut Wire,
    hub: &Mutex<Hub>,
    id: VisitId,
    token: Token,
) -> Result<std::convert::Infallible, End> {
    wire.send(FromHost::Welcome(token).line())?;
    let mut terminal = Terminal::default();
    let (mut last_beat, mut last_flushed) = (Instant::now(), Instant::now());
    loop {
        while let Some(message) = wire.receive()? {
            let (scene, inputs) = protocol::read_inputs(&message).ok_or(Broken::Misused)?;
            if !lock(hub).deliver(id, scene, inputs) {
                return Err(Broken::Misused.into());
            }
            waker::ring();
        }
        let outbox = lock(hub).outbox(id);
        // A guest who reads slowly is sent nothing more until it has caught up, and then only the
        // latest view.
        if wire.flush()? {
            last_flushed = Instant::now();
            if let Some(update) = outbox.view.and_then(|view| terminal.update(outbox.seen, &view)) {
                wire.send(update)?;
            }
            if last_beat.elapsed() >= HEARTBEAT {
                last_beat = Instant::now();
                // A browser answers a ping even in a hidden tab, but tells its page nothing of it.
                wire.send(Message::Ping(Default::default()))?;
                wire.send(FromHost::Alive.line())?;
            }
        }
        if let Some(goodbye) = outbox.goodbye {
            return Err(End::Goodbye(goodbye));
        } else if wire.last_heard.min(last_flushed).elapsed() > LONGEST_SILENCE {
            return Err(Broken::Closed.into());
        }
        wire.sleep(HEARTBEAT.saturating_sub(last_beat.elapsed()).max(Duration::from_secs(1)));
    }
}
