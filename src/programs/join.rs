//! `dosette --join`: shows what another computer's game sends, and sends back the keys. It is not
//! listed on `Z:`, because a machine that joins a game runs nothing else.

use serde::{Deserialize, Serialize};

use crate::pc::Colour::{LightCyan, Yellow};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::remote::{
    Animation, ClientEvent, Field, GuestClient, GuestInput, GuestView, MessageCard, PromptId,
    Token, ViewContent,
};
use crate::pc::{Attribute, Error, ErrorLevel, Event, Key, Pc, Recoverable, Rect, Result};
use crate::ui::{self, LineInput, Theme};

const THEME: Theme = Theme::named("Guest");
const HEADING: Rect = Rect::centred(3, 2, 70);
const TEXT: Rect = Rect::centred(6, 18, HEADING.width);
const ANSWER: Rect = Rect::centred(12, 5, HEADING.width + 6);

/// The token by which the host recognises this guest. It is stored so that joining by the same link
/// makes the guest the same player again, even after the game ends, since the host may have saved
/// it.
#[derive(Serialize, Deserialize)]
struct SavedToken {
    token: Token,
}

impl Recoverable for SavedToken {
    const PROGRAM: &'static str = "GUEST";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        "a guest's seat".into()
    }

    fn is_sound(&self) -> bool {
        true
    }
}

/// What the guest is looking at, and any answer that is being typed.
struct GuestDisplay {
    view: GuestView,
    field: LineInput,
    /// The host's question that the input field is answering. It is remembered so that typed text
    /// is kept if the same question comes again after a pause or a broken connection.
    question: Option<(PromptId, Field)>,
    /// How many lines the guest has scrolled down, with PgDn, in a page of text that the host sent.
    scrolled: usize,
    is_connected: bool,
}

/// Joins another computer's game as a guest, and runs until the guest leaves or the game ends. If
/// the host refuses the guest, the reason is returned as an [`Error::Message`].
pub fn join(pc: &mut Pc, client: &mut dyn GuestClient) -> Result<ErrorLevel> {
    let mut journal = pc.journal::<SavedToken>(Some(&client.code().to_ascii_lowercase()));
    let token = journal.take::<SavedToken>().0.map(|saved| saved.token);
    pc.set_title("Guest - Dosette");
    // The host's game may be WARP, where Del cancels an order. Del's auto-repeat is switched off,
    // so that holding the key cannot cancel several.
    pc.stop_del_repeating();
    client.connect(token, pc.has_colour());
    let view = MessageCard::new("", "Calling the host", "").into_view(0);
    let mut display = GuestDisplay {
        view,
        field: new_field(0),
        question: None,
        scrolled: 0,
        is_connected: false,
    };
    loop {
        display.draw(pc);
        let mut received = None;
        let typed = pc.read_event_until(|| {
            received = client.next();
            received.is_some()
        })?;
        let input = match received {
            Some(ClientEvent::Over(text)) => {
                return display.show_last(pc, &text).map(|()| ErrorLevel::OK);
            }
            Some(ClientEvent::Refused(text)) => {
                if display.is_connected {
                    // The host's refusal is returned as the error, even if the machine is switched
                    // off while it is shown.
                    display.show_last(pc, &text).ok();
                }
                return Err(Error::Message(text));
            }
            Some(ClientEvent::Welcome(token)) => {
                display.is_connected = true;
                pc.checkpoint(&mut journal, &SavedToken { token });
                None
            }
            Some(ClientEvent::Interrupted(text)) => {
                display.view = MessageCard::new("", "Waiting for the host", &text).into_view(0);
                None
            }
            Some(ClientEvent::View(view)) => display.show(pc, view)?.map(GuestInput::Skip),
            None => typed.and_then(|event| display.handle(event)),
        };
        if let Some(input) = input {
            client.send(display.view.prompt, input);
        }
    }
}

fn new_field(limit: usize) -> LineInput {
    let ink = Attribute::ink(Yellow);
    LineInput::field(ANSWER.top + 2, HEADING.left, HEADING.width, ink).limited_to(limit)
}

/// Plays an animation, and returns the key or click that cut it short, if any.
fn play(pc: &mut Pc, animation: &Animation) -> Result<Option<Event>> {
    for (frame, milliseconds) in animation.iter() {
        pc.screen.clone_from(frame);
        if let Some(event) = pc.pause_for_event(*milliseconds)? {
            return Ok(Some(event));
        }
    }
    Ok(None)
}

impl GuestDisplay {
    /// Changes to a new view, and returns any key or click that cut its animation short.
    fn show(&mut self, pc: &mut Pc, view: GuestView) -> Result<Option<Event>> {
        if std::mem::replace(&mut self.view, view) != self.view {
            self.scrolled = 0;
        }
        match &self.view.body {
            ViewContent::Screen(shown) => return play(pc, &shown.animation),
            ViewContent::Card(MessageCard { field: Some(field), .. }) => {
                let question = Some((self.view.prompt, field.clone()));
                if std::mem::replace(&mut self.question, question) != self.question {
                    self.field = new_field(field.limit);
                    self.field.offer(&field.offer);
                }
            }
            ViewContent::Card(_) => {}
        }
        Ok(None)
    }

    /// Handles a key or a click, and returns anything that must be sent to the host.
    fn handle(&mut self, event: Event) -> Option<GuestInput> {
        let ViewContent::Card(card) = &self.view.body else {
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
            ViewContent::Card(card) => card,
            ViewContent::Screen(shown) => {
                screen.clone_from(&shown.screen);
                // A terminal reports clicks only while the screen has a button, so we add one
                // that lies off its edge.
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

    /// Shows the host's final message at the foot of the last screen, and waits for a key.
    fn show_last(&mut self, pc: &mut Pc, text: &str) -> Result<()> {
        ui::bar(&mut pc.screen, ROWS - 1, THEME.accent, text);
        THEME.key_bar.draw(&mut pc.screen, &[("Any key", "Leave")]);
        pc.screen.show_cursor(false);
        pc.read_key().map(drop)
    }
}
