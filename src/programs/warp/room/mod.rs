//! The war room: the map, the orders and their odds on one screen.
//!
//! A [`Room`] is one seat's turn. It is given only that seat's [`View`] of the game, so it cannot
//! show a secret. It never waits and never changes the game: the caller draws it, passes it one
//! event at a time, and carries out each [`Request`] that comes back. [`turn`] does that for a
//! player at this keyboard, and `multiplayer` does it for several guests at once.

pub mod battles;
pub mod form;
mod handover;
mod order_editor;
mod panel_lists;
pub mod prompt;
mod renderer;
mod seat_view;
#[cfg(test)]
mod secrecy_tests;
mod target;
pub mod turn;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::action::Action;
use super::classic::map;
use super::common::{function_keys, statistics};
use super::palette::Palette;
use super::rules::{Drive, Estimate, View, estimates};
use super::widgets::news::{NewsItem, NewsWriter};
use super::widgets::panel::Line;
use crate::pc::{Event, Key, Screen};
use crate::ui::Message;
use order_editor::{Input, OrderEditor, Step};
use renderer::Renderer;
use seat_view::SeatView;

/// A player who pauses for this long is assumed to have read the screen.
const READING_TIME: SignedDuration = SignedDuration::from_secs(1);

/// What the player wants the room's caller to do.
pub enum Request {
    /// The action has been checked against the seat's view. The rules can still refuse it if the
    /// calendar is full, and the caller then calls [`Room::refuse_for_full_calendar`].
    Act(Action),
    /// One of [`function_keys::KEYS`], for the menu, the printer or DOS.
    Command(Key),
}

/// One seat's war room, for one turn.
pub struct Room {
    palette: &'static Palette,
    // The news and the estimates need the whole history, so they are worked out once a turn.
    pub news_items: Vec<NewsItem>,
    estimates: Vec<Estimate>,
    renderer: Renderer,
    pub editor: OrderEditor,
    /// F3 or F5, while the screen that it opened covers the room.
    pub covered_by: Option<Key>,
    /// When the room opened, or last took an event.
    last_event: DateTime,
    /// A message from the caller, such as the printer's answer. It stays until the next event.
    pub message: Option<Message>,
    /// A guest lacks the keys for the host's menu, printer and DOS.
    pub is_guest: bool,
    /// In a war with guests, a line that says which admirals have yet to pass.
    pub status: Option<Line>,
}

impl Room {
    pub fn new(palette: &'static Palette, view: &View, now: DateTime) -> Self {
        let writer = NewsWriter { palette, options: view.options, reader: Some(view.seat) };
        Self {
            palette,
            news_items: writer.news(view),
            estimates: estimates(view),
            renderer: Renderer::default(),
            editor: OrderEditor::default(),
            covered_by: None,
            last_event: now,
            message: None,
            is_guest: false,
            status: None,
        }
    }

    /// Draws the room. `drive` is the one that the next order will use.
    pub fn draw(&mut self, screen: &mut Screen, view: View, drive: Drive) {
        match self.covered_by {
            Some(Key::F3) => return map::draw_for(screen, self.palette, &view),
            Some(_) => return statistics::draw(screen, self.palette, &view),
            None => {}
        }
        let seat_view = SeatView {
            is_guest: self.is_guest,
            status: self.status.as_ref(),
            message: self.message.as_ref(),
            news_items: &self.news_items,
            ..SeatView::new(self.palette, view, &self.estimates, drive)
        };
        self.renderer.draw(screen, &seat_view, &self.editor);
    }

    /// Handles the events that only change what is shown, and returns any other. It is all that a
    /// seat may do once its turn is over.
    pub fn browse(&mut self, event: Event, now: DateTime) -> Option<Event> {
        if now.duration_since(std::mem::replace(&mut self.last_event, now)) >= READING_TIME {
            self.editor.note_pause();
        }
        match event.with_alternate_keys() {
            _ if self.covered_by.take().is_some() => {}
            Event::Key(key @ (Key::F3 | Key::F5)) => {
                (self.covered_by, self.message) = (Some(key), None)
            }
            event if self.renderer.lists.turn_page(event) => {}
            event => return Some(event),
        }
        None
    }

    /// Handles a key, or a click on the screen that was drawn last.
    pub fn handle(
        &mut self,
        event: Event,
        now: DateTime,
        view: View,
        drive: Drive,
    ) -> Option<Request> {
        let showed_keys = std::mem::take(&mut self.renderer.shows_keys);
        let event = self.browse(event, now)?;
        let seat_view = SeatView::new(self.palette, view, &self.estimates, drive);
        let input = match event {
            Event::Key(key) => Input::Key(key),
            Event::Click(click) => match self.renderer.meaning_of_click(click, &seat_view)? {
                Input::Key(key) if [Key::F3, Key::F5, Key::PGUP, Key::CTRL_PGDN].contains(&key) => {
                    self.browse(Event::Key(key), now);
                    return None;
                }
                input => input,
            },
        };
        self.message = None;
        let action = match input {
            Input::Key(key) if key.text() == Some('?') => {
                self.renderer.shows_keys = !showed_keys;
                return None;
            }
            Input::Key(key) if function_keys::KEYS.contains(&key) => {
                return Some(Request::Command(key));
            }
            Input::Key(Key::F2) => {
                if let Step::Ships(from, to) = self.editor.step {
                    self.editor.refuse_unfinished(from, to, &seat_view);
                }
                Action::Pass
            }
            _ => self.editor.handle(input, &seat_view)?,
        };
        if action.ends_turn() {
            self.editor.reset();
        }
        Some(Request::Act(action))
    }

    pub fn refuse_for_full_calendar(&mut self) {
        self.editor
            .refuse("The calendar is full at 500 fleets, so these ships stay in port.".into());
    }
}
