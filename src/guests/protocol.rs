//! The messages between a host and a guest. `docs/formats.md` describes them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::cells;
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::remote::{Body, Card, GuestInput, GuestScreen, GuestView, PromptId, Token};
use crate::pc::{Click, Event, Key, Screen, Stroke};

pub const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromGuest {
    /// The first message, and only the first.
    Hello {
        version: u32,
        token: Option<String>,
        colour: bool,
    },
    /// A key, by the name that a script gives it.
    Key(PromptId, String),
    Text(PromptId, String),
    /// The row and the column.
    Click(PromptId, usize, usize),
    Answer(PromptId, String),
}

impl FromGuest {
    pub fn of(scene: PromptId, input: GuestInput) -> Self {
        match input {
            GuestInput::Event(Event::Key(key)) => Self::Key(scene, Stroke::Key(key).name()),
            GuestInput::Event(Event::Click(Click { row, column })) => {
                Self::Click(scene, row, column)
            }
            GuestInput::Answer(text) => Self::Answer(scene, text),
        }
    }
}

/// Reads any message but a guest's first; `None` if it is malformed. What the BIOS would act on
/// itself, such as Ctrl+Break or Shift+PrtSc, has no place in a `GuestInput`, and is left out.
pub fn read_inputs(message: &[u8]) -> Option<(PromptId, Vec<GuestInput>)> {
    let press = |key| GuestInput::Event(Event::Key(key));
    Some(match serde_json::from_slice(message).ok()? {
        FromGuest::Key(scene, name) => match Stroke::named(&name) {
            Ok(Some(Stroke::Key(key))) => (scene, vec![press(key)]),
            _ => (scene, Vec::new()),
        },
        FromGuest::Text(scene, text) => {
            (scene, Key::typing(&text).into_iter().map(press).collect())
        }
        FromGuest::Click(scene, row @ 1..=ROWS, column @ 1..=COLUMNS) => {
            (scene, vec![GuestInput::Event(Event::Click(Click { row, column }))])
        }
        FromGuest::Answer(scene, text) => (scene, vec![GuestInput::Answer(as_typed(&text))]),
        FromGuest::Click(..) | FromGuest::Hello { .. } => return None,
    })
}

/// What a field on this machine would hold, had `text` been typed into it.
fn as_typed(text: &str) -> String {
    let keys = Key::typing(&text.replace(char::is_whitespace, " "));
    String::from_iter(keys.into_iter().filter_map(Key::text)).trim().into()
}

/// The line of JSON that begins each of the host's messages.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromHost {
    Welcome(Token),
    /// How many of the guest's messages have been acted on, and what has changed, if anything.
    Update {
        seen: u64,
        scene: PromptId,
        change: Option<Change>,
    },
    /// This is sent now and then, so that a guest can tell a quiet line from a dead one.
    Alive,
    Goodbye(Goodbye),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Card(Card),
    /// After the JSON comes a difference for each picture of the film, and one for the screen.
    Screen {
        film: Vec<u64>,
        cursor: Option<(usize, usize)>,
        halves: bool,
        /// The columns of each button on the bottom line.
        buttons: Vec<(usize, usize)>,
    },
}

/// Why the host is hanging up, in words for the guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goodbye {
    /// It is worth trying again.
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

    /// Reads a message's line, and returns the bytes after it too.
    pub fn read(message: &[u8]) -> Option<(Self, &[u8])> {
        let (line, rest) = message.split_at(memchr::memchr(b'\n', message)?);
        Some((serde_json::from_slice(line).ok()?, &rest[1..]))
    }
}

/// What a guest's terminal holds. Both ends keep one, so that only differences need be sent.
#[derive(Default)]
pub struct Terminal {
    seen: u64,
    view: Option<GuestView>,
    /// The last screen, which stays behind any card.
    screen: Screen,
}

impl Terminal {
    /// The message that brings the guest up to date, unless it is that already.
    pub fn update(&mut self, seen: u64, view: &GuestView) -> Option<Vec<u8>> {
        let is_same = self.view.as_ref() == Some(view);
        if std::mem::replace(&mut self.seen, seen) == seen && is_same {
            return None;
        }
        let mut differences = Vec::new();
        let change = (!is_same).then(|| self.change_to(view, &mut differences));
        Some([FromHost::Update { seen, scene: view.prompt, change }.line(), differences].concat())
    }

    fn change_to(&mut self, view: &GuestView, differences: &mut Vec<u8>) -> Change {
        let old = self.view.replace(view.clone());
        let GuestScreen { screen, animation: film, has_halves } = match &view.body {
            Body::Card(card) => return Change::Card(card.clone()),
            Body::Screen(shown) => shown,
        };
        // A guest who comes back, or was looking at a card, is not held up by an old film.
        let is_due = old.is_some_and(|old| match old.body {
            Body::Screen(_) => old.prompt != view.prompt,
            Body::Card(_) => false,
        });
        let film = if is_due { &film[..] } else { &[] };
        for picture in film.iter().map(|(picture, _)| picture).chain([screen]) {
            cells::write_difference(&self.screen, picture, differences);
            self.screen.clone_from(picture);
        }
        let ends = |columns: Range<usize>| (columns.start, columns.end - 1);
        Change::Screen {
            film: film.iter().map(|&(_, milliseconds)| milliseconds).collect(),
            cursor: screen.cursor_shown().then(|| screen.cursor()),
            halves: *has_halves,
            buttons: screen.buttons_on(ROWS).into_iter().map(ends).collect(),
        }
    }

    /// At the guest's end, what a change makes of the view; `None` if it is malformed.
    pub fn apply(&mut self, change: Change, differences: &[u8]) -> Option<Body> {
        /// A real film has a few dozen pictures, each shown for under a second.
        const LONGEST_FILM: usize = 500;
        let (times, cursor, has_halves) = match change {
            Change::Card(card) => return Some(Body::Card(card)),
            Change::Screen { film, .. } if film.len() > LONGEST_FILM => return None,
            Change::Screen { film, cursor, halves, .. } => (film, cursor, halves),
        };
        let mut bytes = differences.iter().copied();
        self.screen.show_cursor(false);
        let mut next =
            || cells::apply_difference(&mut self.screen, &mut bytes).map(|()| self.screen.clone());
        let film =
            times.into_iter().map(|time| Some((next()?, time.min(1000)))).collect::<Option<_>>()?;
        let mut screen = next()?;
        if let Some((row, column)) = cursor {
            screen.move_cursor(row, column);
            screen.show_cursor(true);
        }
        Some(Body::Screen(GuestScreen { screen, animation: film, has_halves }))
    }
}
