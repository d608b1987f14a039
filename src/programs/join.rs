//! `dosette --join`: this machine as a terminal on somebody else's. It is not on `Z:`, since it is
//! all that such a machine runs.

use serde::{Deserialize, Serialize};

use crate::pc::Colour::{LightCyan, Yellow};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::remote::{
    Animation, Body, Card, ClientEvent, GuestClient, GuestInput, GuestView, Token,
};
use crate::pc::{Attribute, Error, ErrorLevel, Event, Journal, Key, Pc, Recoverable, Rect, Result};
use crate::ui::{self, LineInput, Theme};

const THEME: Theme = Theme::named("Guest");
const HEADING: Rect = Rect::centred(3, 2, 70);
const TEXT: Rect = Rect::centred(6, 18, HEADING.width);
const ANSWER: Rect = Rect::centred(12, 5, HEADING.width + 6);

/// The token is kept as a browser keeps it, so that the same link leads to the same seat. It
/// outlasts the end of a game, because the host may have saved that game.
#[derive(Serialize, Deserialize)]
struct Pass {
    token: Token,
}

impl Recoverable for Pass {
    const PROGRAM: &'static str = "GUEST";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        "a guest's seat".into()
    }

    fn is_sound(&self) -> bool {
        true
    }
}

struct Terminal {
    journal: Journal,
    view: GuestView,
    field: LineInput,
    /// How many lines of a card's text have been scrolled away.
    scrolled: usize,
    is_connected: bool,
}

/// Runs until the guest leaves or the game ends. A refusal is an [`Error::Message`].
pub fn join(pc: &mut Pc, line: &mut dyn GuestClient) -> Result<ErrorLevel> {
    let mut journal = pc.journal::<Pass>(Some(&line.code().to_ascii_lowercase()));
    let token = journal.take::<Pass>().0.map(|pass| pass.token);
    pc.set_title("Guest - Dosette");
    line.connect(token, pc.has_colour());
    let view = Card::new("", "Calling the host", "").into_view(0);
    let mut terminal =
        Terminal { journal, view, field: new_field(0), scrolled: 0, is_connected: false };
    loop {
        terminal.draw(pc);
        let mut received = None;
        let typed = pc.read_event_until(|| {
            received = line.next();
            received.is_some()
        })?;
        let event = match received {
            Some(ClientEvent::Over(text)) => {
                return terminal.show_last(pc, &text).map(|()| ErrorLevel::OK);
            }
            Some(ClientEvent::Refused(text)) if terminal.is_connected => {
                // The refusal is the outcome, even if the machine is switched off while it shows.
                terminal.show_last(pc, &text).ok();
                return Err(Error::Message(text));
            }
            Some(news) => terminal.take(pc, news)?,
            None => typed,
        };
        if let Some(input) = event.and_then(|event| terminal.handle(event)) {
            line.send(terminal.view.prompt, input);
        }
    }
}

fn new_field(limit: usize) -> LineInput {
    let ink = Attribute::ink(Yellow);
    LineInput::field(ANSWER.top + 2, HEADING.left, HEADING.width, ink).limited_to(limit)
}

/// Returns a letter or digit that cut the film short, as it may begin an order.
fn play(pc: &mut Pc, film: &Animation) -> Result<Option<Event>> {
    for (picture, milliseconds) in film.iter() {
        pc.screen.clone_from(picture);
        if let Some(event) = pc.pause_for_event(*milliseconds)? {
            let is_typing = event.key().and_then(Key::text).is_some_and(char::is_alphanumeric);
            return Ok(is_typing.then_some(event));
        }
    }
    Ok(None)
}

impl Terminal {
    /// Returns any key that was pressed meanwhile.
    fn take(&mut self, pc: &mut Pc, news: ClientEvent) -> Result<Option<Event>> {
        match news {
            ClientEvent::Welcome(token) => {
                self.is_connected = true;
                pc.checkpoint(&mut self.journal, &Pass { token });
            }
            ClientEvent::Interrupted(text) => {
                self.view = Card::new("", "Trying to reach the host", &text).into_view(0);
            }
            ClientEvent::Over(text) | ClientEvent::Refused(text) => {
                return Err(Error::Message(text));
            }
            ClientEvent::View(view) => {
                let old = std::mem::replace(&mut self.view, view);
                match (&self.view.body, old.body) {
                    (Body::Screen(shown), _) => return play(pc, &shown.animation),
                    (Body::Card(new), Body::Card(card))
                        if old.prompt == self.view.prompt && card.field == new.field => {}
                    (Body::Card(Card { field, .. }), _) => {
                        let field = field.clone().unwrap_or_default();
                        (self.field, self.scrolled) = (new_field(field.limit), 0);
                        self.field.offer(&field.offer);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Returns what the host should be sent.
    fn handle(&mut self, event: Event) -> Option<GuestInput> {
        let Body::Card(card) = &self.view.body else {
            return Some(GuestInput::Event(event));
        };
        let last_page = ui::wrap(&card.text, TEXT.width).len().saturating_sub(TEXT.height);
        match (event.key()?, &card.field) {
            (Key::ENTER, Some(_)) => return Some(GuestInput::Answer(self.field.text())),
            (Key::TAB, Some(_)) => return Some(GuestInput::Event(event)),
            (key, Some(_)) => drop(self.field.edit(key)),
            (Key::PGDN, None) => self.scrolled = (self.scrolled + TEXT.height).min(last_page),
            (Key::PGUP, None) => self.scrolled = self.scrolled.saturating_sub(TEXT.height),
            _ => {}
        }
        None
    }

    fn draw(&mut self, pc: &mut Pc) {
        let screen = &mut pc.screen;
        let card = match &self.view.body {
            Body::Card(card) => card,
            Body::Screen(shown) => {
                screen.clone_from(&shown.screen);
                // A terminal reports clicks only while there is a button, and Space does no harm.
                return screen.add_button(1, COLUMNS..COLUMNS + 1, Key::SPACE);
            }
        };
        THEME.page(screen, &card.title, "");
        ui::paragraph(screen, HEADING, Attribute::ink(LightCyan), &card.heading);
        let lines = ui::wrap(&card.text, TEXT.width);
        for (row, line) in (TEXT.top..=TEXT.bottom()).zip(lines.iter().skip(self.scrolled)) {
            screen.put(row, TEXT.left, Attribute::NORMAL, line);
        }
        let mut keys = Vec::new();
        if let Some(field) = &card.field {
            THEME.panel.draw(screen, ANSWER, "Your answer");
            self.field.draw(screen);
            keys.push(("Enter", "Send"));
            keys.extend(field.tab.as_deref().map(|label| ("Tab", label)));
        } else if lines.len() > TEXT.height {
            keys.extend([("PgDn", "More"), ("PgUp", "Back")]);
        }
        keys.push(("Ctrl+C", "Leave"));
        THEME.key_bar.draw(screen, &keys);
    }

    /// The last screen stays in sight, under the host's last words.
    fn show_last(&mut self, pc: &mut Pc, text: &str) -> Result<()> {
        ui::bar(&mut pc.screen, ROWS - 1, THEME.accent, text);
        THEME.key_bar.draw(&mut pc.screen, &[("Any key", "Leave")]);
        pc.screen.show_cursor(false);
        pc.read_key().map(drop)
    }
}
