//! Lists that share the height of the panel. One that does not fit is cut into pages.

use std::collections::BTreeMap;
use std::ops::Range;

use super::buttons::Buttons;
use super::panel::{ColouredLine, PANEL, draw_heading, put_line};
use crate::pc::{Event, Key, Rect, Screen};
use crate::programs::warp::palette::Palette;

/// The title of the list that PgUp and PgDn turn.
pub const NEWS: &str = "News";

/// One titled list in the panel. `Meaning` is what a click on an entry gives.
pub struct List<'a, Meaning> {
    pub title: &'static str,
    /// The text after the list's title that explains its columns.
    pub legend: String,
    pub count: usize,
    /// How many entries at the start of the list are important. The rest are shown only in rows
    /// that no other list needs.
    pub wanted: usize,
    /// How many entries share a row.
    pub across: usize,
    /// The entry whose page must be shown.
    pub chosen: Option<usize>,
    /// Builds the line for the entry at an index. It is only called for entries that are shown.
    pub entry: Box<dyn Fn(usize) -> ColouredLine + 'a>,
    /// What a click on each entry means, if anything.
    pub clicks: Vec<Meaning>,
}

impl<'a, Meaning> List<'a, Meaning> {
    /// Makes a one-column list in which every item is important enough to claim a row of the panel.
    pub fn of<T: 'a>(
        title: &'static str,
        items: Vec<T>,
        entry: impl Fn(&T) -> ColouredLine + 'a,
    ) -> Self {
        let (count, entry) = (items.len(), Box::new(move |index: usize| entry(&items[index])));
        let (legend, clicks) = Default::default();
        Self { title, legend, count, wanted: count, across: 1, chosen: None, entry, clicks }
    }
}

/// The page that each list is on, and where its entries and arrows were last drawn.
pub struct ListPages<Meaning> {
    pages: BTreeMap<&'static str, Page>,
    arrows: Buttons<(&'static str, isize)>,
    pub entries: Buttons<Meaning>,
}

impl<Meaning> Default for ListPages<Meaning> {
    fn default() -> Self {
        Self { pages: BTreeMap::new(), arrows: Buttons::default(), entries: Buttons::default() }
    }
}

/// Which page of a list is shown, and how many it has.
#[derive(Clone, Copy, Default)]
struct Page {
    number: usize,
    count: usize,
}

impl<Meaning: Copy> ListPages<Meaning> {
    /// Draws the lists that have entries, one under another, on some of the panel's rows. Returns
    /// the rows that they took.
    pub fn draw(
        &mut self,
        screen: &mut Screen,
        palette: &Palette,
        rows: Range<usize>,
        mut lists: Vec<List<Meaning>>,
    ) -> Range<usize> {
        (self.arrows, self.entries) = Default::default();
        lists.retain(|list| list.count > 0);
        lists.truncate(rows.len() / 2);
        let mut top = rows.start;
        for (list, height) in lists.iter().zip(heights(&lists, rows.len())) {
            let each = height * list.across;
            let page = self.pages.entry(list.title).or_default();
            page.count = list.count.div_ceil(each);
            page.number = list.chosen.map_or(page.number, |it| it / each).min(page.count - 1);
            let shown = page.number * each..list.count.min((page.number + 1) * each);
            self.draw_title(screen, palette, top, list, &shown);
            let width = (PANEL.width + 1) / list.across;
            for (slot, index) in shown.enumerate() {
                let row = top + 1 + slot / list.across;
                let column = PANEL.left + width * (slot % list.across);
                put_line(screen, row, column, &(list.entry)(index));
                if let Some(&click) = list.clicks.get(index) {
                    self.entries.add(screen, Rect::new(row, column, 1, width), click);
                }
            }
            top += 1 + height;
        }
        rows.start..top
    }

    fn draw_title(
        &mut self,
        screen: &mut Screen,
        palette: &Palette,
        row: usize,
        list: &List<Meaning>,
        shown: &Range<usize>,
    ) {
        let column = draw_heading(screen, palette, row, list.title);
        screen.put(row, column, palette.heading, &list.legend);
        let more = match list.wanted.saturating_sub(shown.end) {
            0 => " ▼ ".into(),
            unseen => format!(" +{unseen}▼ "),
        };
        let right = PANEL.right() + 1 - more.chars().count();
        if shown.end < list.count {
            self.arrows.put(screen, (row, right), palette.accent, &more, (list.title, 1));
        }
        if shown.start > 0 {
            self.arrows.put(screen, (row, right - 2), palette.accent, " ▲", (list.title, -1));
        }
    }

    /// Turns a page if the event asks for that, and says whether it did. The news runs from the
    /// newest to the oldest, so PgUp, for older news, goes on to its next page.
    pub fn turn_page(&mut self, event: Event) -> bool {
        match event {
            Event::Key(Key::PGUP) => self.turn(|title| title == NEWS, 1),
            Event::Key(Key::PGDN) => self.turn(|title| title == NEWS, -1),
            Event::Key(Key::CTRL_PGUP) => self.turn(|title| title != NEWS, -1),
            Event::Key(Key::CTRL_PGDN) => self.turn(|title| title != NEWS, 1),
            Event::Key(_) => return false,
            Event::Click(click) => match self.arrows.at(click) {
                Some((clicked, pages)) => self.turn(|title| title == clicked, pages),
                None => return false,
            },
        }
        true
    }

    fn turn(&mut self, is_meant: impl Fn(&str) -> bool, pages: isize) {
        for (_, page) in self.pages.iter_mut().filter(|(title, _)| is_meant(title)) {
            page.number = page.number.saturating_add_signed(pages).min(page.count - 1);
        }
    }
}

/// Shares the rows among the lists, one at a time: first for their wanted entries, and then for the
/// rest. Every list gets a heading and at least one row.
fn heights<Meaning>(lists: &[List<Meaning>], rows: usize) -> Vec<usize> {
    let mut heights = vec![1; lists.len()];
    let mut spare = rows - 2 * lists.len();
    for entries in [|list: &List<Meaning>| list.wanted, |list: &List<Meaning>| list.count] {
        for _ in 0..rows {
            for (height, list) in heights.iter_mut().zip(lists) {
                if spare > 0 && *height * list.across < entries(list) {
                    *height += 1;
                    spare -= 1;
                }
            }
        }
    }
    heights
}
