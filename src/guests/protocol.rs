//! The messages between a host and a guest. `docs/formats.md` describes them.

use serde::{Deserialize, Serialize};

use super::cells;
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::remote::{
    DeviceTraits, GuestInput, GuestScreen, GuestView, MessageCard, PromptId, Token, ViewContent,
};
use crate::pc::{Click, Event, Key, Screen, Stroke, cp437};

/// The version that our own clients speak. The host also accepts every earlier one.
pub const VERSION: u32 = 2;

/// The first message from a guest.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Greeting {
    Hello {
        version: u32,
        token: Option<String>,
        /// The tokens that a browser was given at this host's other links. One of them keeps a
        /// guest's seat when the link is opened in another form, or after it has been replaced.
        #[serde(default)]
        others: Vec<String>,
        #[serde(flatten)]
        device: DeviceTraits,
    },
}

/// A message from a guest to the host, after the greeting that opens the connection.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromGuest {
    Answer(PromptId, String),
    /// A key or click with which the guest cut an animation short.
    Skip(KeyOrClick),
    #[serde(untagged)]
    Press(KeyOrClick),
}

/// Keyboard or mouse input from a guest.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyOrClick {
    /// A key that the guest pressed: the ID of the prompt that it answers, and the key's name as a
    /// script writes it.
    Key(PromptId, String),
    Text(PromptId, String),
    /// A click on the guest's screen: the ID of the prompt that it answers, the row and the column.
    Click(PromptId, usize, usize),
}

impl FromGuest {
    pub fn of(prompt: PromptId, input: GuestInput) -> Self {
        let press = |event| match event {
            Event::Key(key) => KeyOrClick::Key(prompt, Stroke::Key(key).name()),
            Event::Click(Click { row, column }) => KeyOrClick::Click(prompt, row, column),
        };
        match input {
            GuestInput::Event(event) => Self::Press(press(event)),
            GuestInput::Skip(event) => Self::Skip(press(event)),
            GuestInput::Answer(text) => Self::Answer(prompt, text),
        }
    }
}

/// Parses a [`FromGuest`] message, or gives `None` if it is malformed. Keys that control the
/// machine itself, such as Ctrl+Break and Shift+PrtSc, are left out.
pub fn read_inputs(message: &[u8]) -> Option<(PromptId, Vec<GuestInput>)> {
    let (press, is_skip) = match serde_json::from_slice(message).ok()? {
        FromGuest::Answer(prompt, text) => {
            return Some((prompt, vec![GuestInput::Answer(as_typed(&text))]));
        }
        FromGuest::Skip(press) => (press, true),
        FromGuest::Press(press) => (press, false),
    };
    let (prompt, events) = match press {
        KeyOrClick::Key(prompt, name) => match Stroke::named(&name) {
            Ok(Some(Stroke::Key(key))) => (prompt, vec![Event::Key(key)]),
            _ => (prompt, Vec::new()),
        },
        KeyOrClick::Text(prompt, text) => {
            (prompt, Key::typing(&text).into_iter().map(Event::Key).collect())
        }
        KeyOrClick::Click(prompt, row @ 1..=ROWS, column @ 1..=COLUMNS) => {
            (prompt, vec![Event::Click(Click { row, column })])
        }
        KeyOrClick::Click(..) => return None,
    };
    let input = |(index, event)| match index {
        0 if is_skip => GuestInput::Skip(event),
        _ => GuestInput::Event(event),
    };
    Some((prompt, events.into_iter().enumerate().map(input).collect()))
}

/// Reduces a guest's `text` to one line of the characters that can be typed on this machine. Those
/// that it lacks, such as emoji, are dropped. If that would leave nothing, each becomes a question
/// mark instead, marked so that the program can tell the guest what is wrong.
fn as_typed(text: &str) -> String {
    let keys = Key::typing(&text.replace(char::is_whitespace, " "));
    let (typed, lacking) =
        (String::from_iter(keys.into_iter().filter_map(Key::text)), cp437::marked(b'?'));
    let words = typed.split(' ').filter(|word| word.is_empty() || word.contains(|c| c != lacking));
    let kept = Vec::from_iter(words).join(" ").replace(lacking, "");
    if kept.trim().is_empty() { typed.trim().into() } else { kept.trim().into() }
}

/// The line of JSON that begins each of the host's messages.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromHost {
    Welcome(Token),
    /// How many of the guest's messages have been acted on, and what has changed, if anything.
    Update {
        seen: u64,
        #[serde(rename = "scene")]
        prompt: PromptId,
        change: Option<ViewChange>,
    },
    /// This is sent now and then, so that a guest can tell an idle connection from a broken one.
    Alive,
    Goodbye(Goodbye),
}

/// The new content of a guest's view.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ViewChange {
    Card(MessageCard),
    /// The JSON is followed by the changed cells of each animation frame, and then of the screen.
    Screen {
        /// The milliseconds for which each frame is shown.
        #[serde(rename = "film")]
        frame_times: Vec<u64>,
        cursor: Option<(usize, usize)>,
        #[serde(default)]
        awaited: bool,
        /// `halves` is always false and `buttons` always empty. They are sent because a client of
        /// protocol version 1 requires both fields.
        halves: bool,
        buttons: Vec<(usize, usize)>,
        /// What has changed in the screen's layout at each frame, and then at the screen.
        /// Only a phone needs it.
        #[serde(skip_deserializing)]
        layouts: Vec<serde_json::Map<String, serde_json::Value>>,
    },
}

/// Why the host is closing a connection. Each variant holds a message for the guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goodbye {
    /// The client should keep trying to reconnect.
    Later(String),
    Over(String),
    Refused(String),
}

impl FromHost {
    pub fn line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).unwrap_or_default();
        line.push(b'\n');
        line
    }

    /// Parses the line of JSON that begins a message from the host, and returns it with the bytes
    /// that follow it.
    pub fn read(message: &[u8]) -> Option<(Self, &[u8])> {
        let (line, rest) = message.split_at(memchr::memchr(b'\n', message)?);
        Some((serde_json::from_slice(line).ok()?, &rest[1..]))
    }
}

/// Encodes views as changes at the host, and decodes them at the guest. Both ends remember what was
/// last sent, so that only the differences cross the network.
#[derive(Default)]
pub struct ViewCodec {
    seen: u64,
    view: Option<GuestView>,
    /// The last screen that was sent, from which the next differences are taken. It is kept while
    /// the guest is shown a card (a plain message or form) in place of a screen.
    screen: Screen,
}

impl ViewCodec {
    /// Returns the message that brings the guest up to date, if one is needed.
    pub fn update(&mut self, seen: u64, view: &GuestView) -> Option<Vec<u8>> {
        let is_same = self.view.as_ref() == Some(view);
        if std::mem::replace(&mut self.seen, seen) == seen && is_same {
            return None;
        }
        let mut differences = Vec::new();
        let change = (!is_same).then(|| self.change_to(view, &mut differences));
        Some([FromHost::Update { seen, prompt: view.prompt, change }.line(), differences].concat())
    }

    fn change_to(&mut self, view: &GuestView, differences: &mut Vec<u8>) -> ViewChange {
        let old = self.view.replace(view.clone());
        let GuestScreen { screen, animation, is_awaited } = match &view.body {
            ViewContent::Card(card) => return ViewChange::Card(card.clone()),
            ViewContent::Screen(shown) => shown,
        };
        // A guest who has just reconnected, or was looking at a card (a plain message or form) and
        // not a screen, skips the animation.
        let is_due = old.is_some_and(|old| match old.body {
            ViewContent::Screen(_) => old.prompt != view.prompt,
            ViewContent::Card(_) => false,
        });
        let mut layouts = Vec::new();
        let frames = if is_due { &animation[..] } else { &[] };
        for frame in frames.iter().map(|(frame, _)| frame).chain([screen]) {
            cells::write_difference(&self.screen, frame, differences);
            layouts.push(frame.layout().changes_from(&self.screen.layout()));
            self.screen.clone_from(frame);
        }
        ViewChange::Screen {
            frame_times: frames.iter().map(|&(_, milliseconds)| milliseconds).collect(),
            cursor: screen.cursor_shown().then(|| screen.cursor()),
            halves: false,
            awaited: *is_awaited,
            buttons: Vec::new(),
            layouts,
        }
    }

    /// Decodes a change at the guest's end. Gives `None` if it is malformed.
    pub fn apply(&mut self, change: ViewChange, differences: &[u8]) -> Option<ViewContent> {
        /// The most frames accepted in an animation from the host, so that a bad message cannot
        /// stall the guest. A real one has a few dozen, each shown for under a second.
        const MOST_FRAMES: usize = 500;
        let (times, cursor, is_awaited) = match change {
            ViewChange::Card(card) => return Some(ViewContent::Card(card)),
            ViewChange::Screen { frame_times, .. } if frame_times.len() > MOST_FRAMES => {
                return None;
            }
            ViewChange::Screen { frame_times, cursor, awaited, .. } => {
                (frame_times, cursor, awaited)
            }
        };
        let mut bytes = differences.iter().copied();
        self.screen.show_cursor(false);
        let mut next =
            || cells::apply_difference(&mut self.screen, &mut bytes).map(|()| self.screen.clone());
        let animation =
            times.into_iter().map(|time| Some((next()?, time.min(1000)))).collect::<Option<_>>()?;
        let mut screen = next()?;
        if let Some((row, column)) = cursor {
            screen.move_cursor(row, column);
            screen.show_cursor(true);
        }
        Some(ViewContent::Screen(GuestScreen { screen, animation, is_awaited }))
    }
}
