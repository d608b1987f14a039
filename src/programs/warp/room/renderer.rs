//! Draws the war room in either of its looks, and tells what a click on it means.

use super::order_editor::{Input, OrderEditor};
use super::seat_view::SeatView;
use super::{chart_foot, chart_screen, key_list, lists_screen, prompt};
use crate::pc::{Click, Event, Key, Screen};
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::lists::ListPages;

/// Remembers which pages are shown, and where the buttons and list entries are for the next click.
#[derive(Default)]
pub struct Renderer {
    /// Whether the list of keys covers the map.
    pub shows_keys: bool,
    lists: ListPages<Input>,
    /// Which page of the news is under the chart, or `None` while the lists are shown.
    news_page: Option<usize>,
    buttons: Buttons<Input>,
}

impl Renderer {
    pub fn meaning_of_click(&self, click: Click, seat_view: &SeatView) -> Option<Input> {
        let on_map = seat_view.map.clicked(click).map(Input::System);
        self.buttons.at(click).or(self.lists.entries.at(click)).or(on_map)
    }

    /// Turns a page if the event asks for that, and says whether it did.
    pub fn turn_page(&mut self, event: Event) -> bool {
        match (&mut self.news_page, event) {
            (Some(page), Event::Key(Key::PGUP)) => *page += 1,
            (Some(page), Event::Key(Key::PGDN)) => *page = page.saturating_sub(1),
            _ => return self.lists.turn_page(event),
        }
        true
    }

    pub fn draw(&mut self, screen: &mut Screen, seat_view: &SeatView, editor: &OrderEditor) {
        self.buttons = Buttons::default();
        if seat_view.map.is_chart() {
            self.lists = ListPages::default();
            chart_screen::draw(screen, seat_view, editor, &mut self.buttons);
            let news_page = self.news_page.get_or_insert(0);
            chart_foot::draw(screen, seat_view, editor, news_page, &mut self.buttons);
        } else {
            self.news_page = None;
            lists_screen::draw(screen, seat_view, editor, &mut self.lists, &mut self.buttons);
        }
        prompt::draw_keys(screen, seat_view, editor);
        if self.shows_keys {
            key_list::draw(screen, seat_view);
        }
    }
}
