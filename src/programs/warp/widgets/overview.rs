//! The map, the standings and the news, as everybody may see them.

use super::lists::ListPages;
use super::news::{self, NewsItem, NewsWriter};
use super::panel;
use super::star_map::StarMap;
use crate::pc::Screen;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::reports::date;
use crate::programs::warp::rules::{Game, Seat, Year};

/// The screen that shows the war without any secrets, between turns and to spectators.
pub struct PublicOverview {
    pub palette: &'static Palette,
    news_items: Vec<NewsItem>,
    pub lists: ListPages<()>,
}

impl PublicOverview {
    pub fn new(palette: &'static Palette, game: &Game) -> Self {
        let writer = NewsWriter { palette, options: game.options(), reader: None };
        // The news is public and the same in every seat's view, so the first seat's view is used.
        Self { palette, news_items: writer.news(&game.view(Seat(0))), lists: ListPages::default() }
    }

    /// Draws the public map, standings and news. The news ends in a line across the panel at row
    /// `foot`, and the rows under that are left blank.
    pub fn draw(&mut self, screen: &mut Screen, game: &Game, title: &str, foot: usize) {
        let palette = self.palette;
        let map = StarMap::new(palette, game.options(), &game.systems_seen(None), None);
        panel::draw_frame(screen, palette, title, &date(game.year(), game.last_year()));
        map.draw_stars(screen, &[]);
        let top = panel::draw_standings(screen, palette, game.options(), &map.owners);
        let news = news::list(palette, &self.news_items, Year(game.year().0 - 1), None);
        let used = self.lists.draw(screen, palette, top..foot, vec![news]);
        panel::stack(screen, used, foot, None);
        panel::draw_heading(screen, palette, foot, "");
    }
}
