//! Follows the print head and the paper as they move, and lays out what is printed on pages.

use std::mem::take;

use super::characters::CustomCharacter;
use super::settings::Settings;
use super::style::PICA;
use super::{BitImage, Page, PieceContent, PrintedPiece};

/// The width at which a printed line wraps: 132 columns, which fit once the page is condensed.
const LONGEST_LINE: u32 = 132 * PICA;
/// The height of a line of letters. A line with less room than this goes on the next page.
const LINE_DEPTH: u32 = 24;
/// After this many blank pages in a row, more are left out, so that a runaway job stays small.
const MOST_BLANK_PAGES: u32 = 10;
/// The most marks (runs of text or strips of a picture) on one page. After that a new page starts,
/// so that printing which never feeds the paper cannot grow one page without limit.
const MOST_MARKS: usize = 20_000;

/// The print head's position, and the pages that it has printed.
#[derive(Default)]
pub struct Carriage {
    pub page: Page,
    pub finished: Vec<Page>,
    /// Where the print head is. It may be past the end of the line or the form, because the paper
    /// moves on only when it must. So a full page and its form feed leave no blank sheet.
    x: u32,
    y: u32,
    /// Whether this line has ink that cannot be condensed, and so must wrap at eight inches.
    has_fixed_width: bool,
    /// How many of the page's marks are in the output file already. New text is never joined onto
    /// one of those marks.
    stored_marks: usize,
    blank_pages: u32,
}

impl Carriage {
    pub fn clear_stored(&mut self) {
        self.finished.clear();
        self.stored_marks = self.page.marks.len();
    }

    pub fn strike(&mut self, glyph: u8, settings: &Settings) {
        let style = settings.style();
        let (advance, space) = (style.advance(glyph), style.advance(b' '));
        if glyph == b' ' && !style.underlined {
            return self.move_to(self.head(settings) + advance);
        }
        let (left, top) = self.pass_over(advance, settings);
        // Words on one line are stored as one run of text, with spaces for the gaps. Underlined
        // words are not joined across a gap, as the gap would get underlined too.
        let spaces_from = |x: u32| match left.checked_sub(x)? {
            0 => Some(0),
            gap => (gap % space == 0 && !style.underlined).then_some((gap / space) as usize),
        };
        let last = self.page.marks[self.stored_marks..].last_mut().filter(|mark| mark.top == top);
        if let Some(PrintedPiece {
            right,
            ink: PieceContent::Text { style: last_style, glyphs },
            ..
        }) = last
            && *last_style == style
            && let Some(spaces) = spaces_from(*right)
        {
            glyphs.resize(glyphs.len() + spaces, b' ');
            glyphs.push(glyph);
            *right = self.x;
        } else {
            let ink = PieceContent::Text { style, glyphs: vec![glyph] };
            self.add(PrintedPiece { left, right: self.x, top, ink }, settings);
        }
    }

    pub fn strike_custom(&mut self, character: CustomCharacter, settings: &Settings) {
        let style = settings.style();
        let (left, top) = self.pass_over(style.custom_advance(&character), settings);
        self.add(
            PrintedPiece {
                left,
                right: self.x,
                top,
                ink: PieceContent::Custom { style, character },
            },
            settings,
        );
    }

    /// Moves the head past a character of this width, and returns the character's left and top.
    fn pass_over(&mut self, width: u32, settings: &Settings) -> (u32, u32) {
        self.wrap_to_fit(width, settings);
        self.next_page_if_full(LINE_DEPTH, settings);
        self.has_fixed_width |= settings.style().condensed;
        let left = self.head(settings);
        self.x = left + width;
        (left, self.y)
    }

    /// Prints a bit image. Columns beyond the right margin are lost, as they were on the FX-80.
    pub fn draw(&mut self, mut image: BitImage, settings: &Settings) {
        let left = self.head(settings);
        let room = settings.right_margin.unwrap_or(Page::WIDTH).saturating_sub(left) / image.step;
        image.columns.truncate(room as usize);
        self.x = left + image.step * image.columns.len() as u32;
        if image.columns.iter().any(|&column| column != 0) {
            self.next_page_if_full(LINE_DEPTH, settings);
            self.has_fixed_width = true;
            self.add(
                PrintedPiece { left, right: self.x, top: self.y, ink: PieceContent::Image(image) },
                settings,
            );
        }
    }

    /// How far down the next vertical tab stop is, if this form has one.
    pub fn distance_to_vertical_tab(&mut self, settings: &Settings) -> Option<u32> {
        self.next_page_if_full(1, settings);
        let stops = settings.vertical_tab_stops().iter();
        let stop =
            stops.filter(|&&stop| stop < settings.form_length).find(|&&stop| stop > self.y)?;
        Some(stop - self.y)
    }

    pub fn tab(&mut self, settings: &Settings) {
        self.move_to(settings.tab_stop_after(self.x).unwrap_or(self.x));
    }

    pub fn backspace(&mut self, settings: &Settings) {
        let last_glyph = match self.page.marks.last() {
            Some(PrintedPiece { right, ink: PieceContent::Text { glyphs, .. }, .. })
                if *right == self.x =>
            {
                glyphs.last().copied()
            }
            _ => None,
        };
        self.x = self.x.saturating_sub(settings.style().advance(last_glyph.unwrap_or(b' ')));
    }

    pub fn carriage_return(&mut self) {
        self.x = 0;
    }

    pub fn feed(&mut self, distance: u32, settings: &Settings) {
        self.next_page_if_full(1, settings);
        self.y += distance;
        self.has_fixed_width = false;
    }

    pub fn feed_back(&mut self, distance: u32) {
        self.y = self.y.saturating_sub(distance);
    }

    pub fn form_feed(&mut self, settings: &Settings) {
        self.next_page(settings);
        (self.x, self.y, self.has_fixed_width) = (0, 0, false);
    }

    /// Takes the page out if it has been printed on, and goes to the top of a form.
    pub fn eject(&mut self, settings: &Settings) {
        if !self.page.marks.is_empty() {
            self.next_page(settings);
        }
        *self = Self { finished: take(&mut self.finished), ..Self::default() };
    }

    fn head(&self, settings: &Settings) -> u32 {
        self.x.max(settings.left_margin)
    }

    /// Moves the head to the right. The limit keeps a flood of spaces or tabs from making pages.
    fn move_to(&mut self, x: u32) {
        self.x = x.min(2 * LONGEST_LINE);
    }

    /// Goes on to the next line if `width` does not fit on this one. Spaces that ran past the end
    /// are carried over.
    fn wrap_to_fit(&mut self, width: u32, settings: &Settings) {
        let has_fixed_width = self.has_fixed_width || settings.style().condensed;
        let end = settings.right_margin.unwrap_or(if has_fixed_width {
            Page::WIDTH
        } else {
            LONGEST_LINE
        });
        if self.head(settings) + width > end {
            self.feed(settings.line_spacing, settings);
            self.x = (settings.left_margin + self.x.saturating_sub(end)).min(end - width);
        }
    }

    fn next_page_if_full(&mut self, room_needed: u32, settings: &Settings) {
        while self.y + room_needed > settings.form_length - settings.skip {
            self.next_page(settings);
            self.y = self.y.saturating_sub(settings.form_length) % settings.form_length;
        }
    }

    fn add(&mut self, mark: PrintedPiece, settings: &Settings) {
        if self.page.marks.len() == MOST_MARKS {
            self.next_page(settings);
        }
        self.page.length = self.page.length.max(settings.form_length);
        self.page.marks.push(mark);
    }

    fn next_page(&mut self, settings: &Settings) {
        let mut page = take(&mut self.page);
        self.stored_marks = 0;
        if page.marks.is_empty() {
            page.length = settings.form_length;
            self.blank_pages = self.blank_pages.saturating_add(1);
        } else {
            self.blank_pages = 0;
        }
        if self.blank_pages <= MOST_BLANK_PAGES {
            self.finished.push(page);
        }
    }
}
