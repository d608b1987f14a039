//! One seat's war room for one turn. It changes no game, and only says what the player asks for.

use super::desk::{Input, OrderEditor, Step};
use super::outlook::SeatView;
use super::picture::Picture;
use crate::pc::{Event, Key, Screen};
use crate::programs::warp::action::Action;
use crate::programs::warp::board::news::{Reporter, Story};
use crate::programs::warp::board::panel::Line;
use crate::programs::warp::common::commands;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::rules::{Drive, Estimate, Game, Seat, estimates};
use crate::ui::Message;

pub enum Request {
    Act(Action),
    /// One of [`commands::KEYS`], which lead out of the room.
    Command(Key),
}

pub struct Room {
    palette: &'static Palette,
    seat: Seat,
    // These two need the whole history, so they are worked out once a turn and not at every key.
    pub stories: Vec<Story>,
    estimates: Vec<Estimate>,
    pub picture: Picture,
    pub desk: OrderEditor,
    /// A message from outside the room, such as the printer's. It stays until the next event.
    pub message: Option<Message>,
    /// These two are passed on to the [`SeatView`].
    pub is_guest: bool,
    pub status: Option<Line>,
}

impl Room {
    pub fn new(palette: &'static Palette, game: &Game, seat: Seat) -> Self {
        let (chart, options, view) = (game.chart(), game.options(), game.view(seat));
        Self {
            palette,
            seat,
            stories: Reporter { palette, chart, options, reader: Some(seat) }.news(&view),
            estimates: estimates(&view),
            picture: Picture::default(),
            desk: OrderEditor::default(),
            message: None,
            is_guest: false,
            status: None,
        }
    }

    /// `drive` is the one that the next order will use.
    pub fn draw(&mut self, screen: &mut Screen, game: &Game, drive: Drive) {
        let outlook = SeatView::new(self.palette, game, self.seat, &self.estimates, drive);
        let outlook = SeatView { is_guest: self.is_guest, status: self.status.as_ref(), ..outlook };
        self.picture.draw(screen, &outlook, &self.desk, &self.stories, self.message.as_ref());
    }

    /// Takes a key, or a click on the screen that was drawn last.
    pub fn handle(&mut self, event: Event, game: &Game, drive: Drive) -> Option<Request> {
        let outlook = SeatView::new(self.palette, game, self.seat, &self.estimates, drive);
        let showed_keys = std::mem::take(&mut self.picture.shows_keys);
        if self.picture.lists.turn_page(event) {
            return None;
        }
        let input = match event.with_alternate_keys() {
            Event::Key(key) => Input::Key(key),
            Event::Click(click) => self.picture.meaning_of_click(click, &outlook)?,
        };
        self.message = None;
        match input {
            Input::Key(key) if key.text() == Some('?') => {
                self.picture.shows_keys = !showed_keys;
                None
            }
            Input::Key(Key::F2) => {
                if let Step::Ships(from, to) = self.desk.step {
                    self.desk.refuse_unfinished(from, to, &outlook);
                }
                Some(Request::Act(Action::Pass))
            }
            Input::Key(key) if commands::KEYS.contains(&key) => Some(Request::Command(key)),
            Input::Key(key) if self.picture.lists.turn_page(Event::Key(key)) => None,
            _ => self.desk.obey(input, &outlook).map(Request::Act),
        }
    }
}
