//! The war room: the map, the orders and their odds on one screen.
//!
//! A [`Room`] is one seat's turn. It is given only that seat's [`View`] of the game, so it cannot
//! show a secret. It never waits and never changes the game: the caller draws it, passes it one
//! event at a time, and carries out each [`RoomRequest`] that comes back. [`turn`] does that for a
//! player at this keyboard, and `multiplayer` does it for several guests at once.
//!
//! The room has two looks, which F3 switches between: `chart_screen`, and `lists_screen`, which has
//! a narrow map beside a panel of lists. Both give orders through the one `order_editor`.

mod amounts;
pub mod battles;
mod chart_foot;
mod chart_screen;
pub mod form;
mod handover;
mod key_list;
mod lists_screen;
mod order_editor;
mod panel_lists;
mod prompt;
mod renderer;
mod seat_view;
#[cfg(test)]
pub mod secrecy_tests;
mod target;
pub mod turn;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::action::Action;

use super::common::{function_keys, statistics};
use super::palette::Palette;
use super::rules::{Drive, Estimate, View, estimates};
use super::widgets::chart;
use super::widgets::news::{NewsItem, NewsWriter};
use super::widgets::panel::ColouredLine;
use super::widgets::star_map::{Position, StarMap};
use crate::pc::{Event, Key, Screen};
use crate::ui::Message;
use order_editor::{Input, OrderEditor};
use renderer::Renderer;
use seat_view::SeatView;

/// A player who pauses for this long is assumed to have read the screen.
const READING_TIME: SignedDuration = SignedDuration::from_secs(1);

/// What the player wants the room's caller to do.
pub enum RoomRequest {
    /// An action for the caller to carry out. It has been checked against the seat's view, but the
    /// rules can still refuse it if the table of fleets under way is full. The caller then calls
    /// [`Room::refuse_for_full_calendar`].
    Act(Action),
    /// One of [`function_keys::KEYS`], for the menu, the printer or DOS.
    Command(Key),
}

/// What stands in place of the prompt while a seat has nothing to do.
pub struct NoTurnNotice {
    pub title: &'static str,
    pub text: String,
    /// Whether the seat has passed, and may still take that back with F2.
    pub can_take_back: bool,
}

/// One seat's war room, for one turn.
pub struct Room {
    palette: &'static Palette,
    // The news, the estimates and the chart's layout are slow, so they are worked out once a turn.
    pub news_items: Vec<NewsItem>,
    estimates: Vec<Estimate>,
    chart_positions: Vec<Position>,
    renderer: Renderer,

    pub editor: OrderEditor,
    /// Whether the players' totals, which F5 opens, are being shown over the war room.
    shows_totals: bool,
    /// Whether the player last chose, with F3, the chart and not the lists. It is `None` until F3
    /// is pressed, and the caller keeps it from turn to turn.
    pub prefers_chart: Option<bool>,
    /// Whether the screen is a phone's, which is too narrow for the full-width chart.
    pub is_narrow: bool,
    /// When the room opened, or last took an event.
    last_event: DateTime,
    /// A message from the caller, such as the printer's answer. It stays until the next event.
    pub message: Option<Message>,
    /// Whether the player is a guest, who has no keys for the host's menu, printer and DOS.
    pub is_guest: bool,
    pub is_by_mail: bool,
    /// In a war with guests, a line that says which admirals have yet to pass.
    pub status: Option<ColouredLine>,
    pub idle: Option<NoTurnNotice>,
}

/// Whether a seat sees the chart rather than the lists, given what F3 last chose.
pub fn shows_chart(prefers_chart: Option<bool>, is_narrow: bool) -> bool {
    !is_narrow && prefers_chart != Some(false)
}

impl Room {
    pub fn new(palette: &'static Palette, view: &View, now: DateTime) -> Self {
        let writer = NewsWriter { palette, options: view.options, reader: Some(view.seat) };
        let map = StarMap::new(palette, view.options, &view.systems, Some(view.seat));
        Self {
            palette,
            news_items: writer.news(view),
            estimates: estimates(view),
            chart_positions: chart::positions(&map),
            renderer: Renderer::default(),
            editor: OrderEditor::default(),
            shows_totals: false,
            prefers_chart: None,
            is_narrow: false,
            last_event: now,
            message: None,
            is_guest: false,
            is_by_mail: false,
            status: None,
            idle: None,
        }
    }

    pub fn shows_chart(&self) -> bool {
        shows_chart(self.prefers_chart, self.is_narrow)
    }

    /// Draws the room. `drive` is the one that the next order will use.
    pub fn draw(&mut self, screen: &mut Screen, view: View, drive: Drive) {
        if self.shows_totals {
            return statistics::draw(screen, self.palette, &view);
        }
        let chart = self.shows_chart().then_some(&*self.chart_positions);
        let seat_view = SeatView {
            is_guest: self.is_guest,
            is_by_mail: self.is_by_mail,
            is_narrow: self.is_narrow,
            status: self.status.as_ref(),
            idle: self.idle.as_ref(),
            message: self.message.as_ref(),
            news_items: &self.news_items,
            ..SeatView::new(self.palette, view, &self.estimates, drive, chart)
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
            _ if std::mem::take(&mut self.shows_totals) => {}
            Event::Key(Key::F3) if self.is_narrow => {}
            Event::Key(Key::F3) => self.prefers_chart = Some(!self.shows_chart()),
            Event::Key(Key::F5) => (self.shows_totals, self.message) = (true, None),
            event if self.renderer.turn_page(event) => {}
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
    ) -> Option<RoomRequest> {
        let showed_keys = std::mem::take(&mut self.renderer.shows_keys);
        let event = self.browse(event, now)?;
        let chart = self.shows_chart().then_some(&*self.chart_positions);
        let seat_view = SeatView::new(self.palette, view, &self.estimates, drive, chart);
        let input = match event {
            Event::Key(key) => Input::Key(key),
            // A click beside the list of keys only closes it.
            Event::Click(_) if showed_keys => return None,
            Event::Click(click) => self.renderer.meaning_of_click(click, &seat_view)?,
        };
        self.message = None;
        match input {
            _ if self.editor.holds_up(input, &seat_view) => None,
            Input::Key(key) if key.text() == Some('?') => {
                self.renderer.shows_keys = !showed_keys;
                None
            }
            Input::Key(key) if function_keys::KEYS.contains(&key) => {
                Some(RoomRequest::Command(key))
            }
            _ => self.editor.handle(input, &seat_view).map(RoomRequest::Act),
        }
    }

    pub fn refuse_for_full_calendar(&mut self) {
        self.editor
            .refuse("The calendar is full at 500 fleets, so these ships stay in port.".into());
    }
}
