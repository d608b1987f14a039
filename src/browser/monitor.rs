//! Drawing the screen as the window does, and sending the page what has changed.

use std::time::Duration;

use super::page::{self, Message};
use crate::devices::Presenter;
use crate::devices::video::{Area, Canvas, DisplaySettings, Size, web_display};
use crate::pc::{FrontendView, Screen};

/// The picture on the page's canvas element, and the copy of its text for screen readers.
#[derive(Default)]
pub struct PageOutput {
    /// The room that the page has for the picture, in pixels. Nothing is drawn until the page has
    /// given it.
    pub size: Option<Size>,
    pub look: DisplaySettings,
    pub presenter: Presenter,
    /// Whether the page shows its layout for phones. It draws that by itself from the character
    /// cells, so then no pixels are made.
    is_phone_view: bool,
    has_sent_display: bool,
    /// The screen and the title that were last sent to the page as text, kept so that they are sent
    /// only when they change.
    sent: Option<(Screen, String)>,
}

impl PageOutput {
    /// Shows `view`, and returns the time until the picture next changes by itself.
    pub fn show(&mut self, view: FrontendView, now: Duration) -> Duration {
        if let Some(text) = self.presenter.accept_notice(view, now) {
            page::tell(Message::Notice { text }, &[]);
        }
        let still_for = match self.size {
            _ if self.is_phone_view => Duration::MAX,
            Some(size) => self.draw(view.screen, size, now),
            None => return Duration::ZERO,
        };
        if !self.sent.as_ref().is_some_and(|sent| sent.0 == *view.screen && sent.1 == view.title) {
            if self.is_phone_view {
                self.send_cells(view.screen);
            }
            let (text, (row, _)) = (view.screen.text(), view.screen.cursor());
            let has_cursor = view.screen.cursor_shown();
            page::tell(Message::Text { text: &text, title: view.title, row, has_cursor }, &[]);
            self.sent = Some((view.screen.clone(), view.title.into()));
        }
        still_for
    }

    pub fn is_phone_view(&self) -> bool {
        self.is_phone_view
    }

    /// Switches between the page's layout for phones and the monitor's picture. Returns whether
    /// that was a change.
    pub fn use_phone_view(&mut self, is_phone_view: bool) -> bool {
        self.sent = None;
        std::mem::replace(&mut self.is_phone_view, is_phone_view) != is_phone_view
    }

    fn draw(&mut self, screen: &Screen, size: Size, now: Duration) -> Duration {
        if self.presenter.canvas().is_none_or(|canvas| canvas.size != size) {
            page::tell(Message::NewPicture { width: size.width, height: size.height }, &[]);
        }
        let send = |canvas: &Canvas, changed: &[Area]| {
            changed.iter().for_each(|area| canvas.paint_in_bands(area, send_pixels));
        };
        self.presenter.draw(screen, (size, self.look), now, false, send)
    }

    fn send_cells(&mut self, screen: &Screen) {
        let cells = screen.lines().as_flattened().iter();
        let bytes = Vec::from_iter(cells.flat_map(|cell| [cell.glyph, cell.attribute.byte()]));
        let display = (!std::mem::replace(&mut self.has_sent_display, true)).then(web_display);
        page::tell(Message::Cells { layout: screen.layout(), display }, &bytes);
    }
}

fn send_pixels(band: &Area, pixels: &mut [u32]) {
    for pixel in &mut *pixels {
        // This turns 0x00RRGGBB into the bytes red, green, blue and opacity.
        *pixel = (*pixel & 0xFF00FF).rotate_left(16) | *pixel & 0xFF00 | 0xFF00_0000;
    }
    let message = Message::Pixels { x: band.x.start, y: band.y.start, width: band.x.len() };
    page::tell(message, bytemuck::cast_slice(pixels));
}
