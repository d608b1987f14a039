//! Drawing the screen as the window does, and sending the page what has changed.

use std::time::Duration;

use super::page::{self, Message};
use crate::devices::Presenter;
use crate::devices::video::{Area, Canvas, Look, Size};
use crate::pc::{Screen, View};

/// The picture on the page's canvas element, and the copy of its text for screen readers.
#[derive(Default)]
pub struct PageOutput {
    /// Nothing is drawn until the page has said how much room there is.
    pub size: Option<Size>,
    pub look: Look,
    pub presenter: Presenter,
    /// The screen and the title that the page has as text.
    sent: Option<(Screen, String)>,
}

impl PageOutput {
    /// Shows `view`, and returns the time until the picture next changes by itself.
    pub fn show(&mut self, view: View, now: Duration) -> Duration {
        if let Some(text) = self.presenter.accept_notice(view, now) {
            page::tell(Message::Notice { text }, &[]);
        }
        let Some(size) = self.size else { return Duration::ZERO };
        if self.presenter.canvas().is_none_or(|canvas| canvas.size != size) {
            page::tell(Message::NewPicture { width: size.width, height: size.height }, &[]);
        }
        let send = |canvas: &Canvas, changed: &[Area]| {
            changed.iter().for_each(|area| send_pixels(canvas, area));
        };
        let still_for = self.presenter.draw(view.screen, (size, self.look), now, false, send);
        if !self.sent.as_ref().is_some_and(|sent| sent.0 == *view.screen && sent.1 == view.title) {
            let (text, (row, _)) = (view.screen.text(), view.screen.cursor());
            page::tell(Message::Text { text: &text, title: view.title, row }, &[]);
            self.sent = Some((view.screen.clone(), view.title.into()));
        }
        still_for
    }
}

/// Sends an area in bands of a few rows, which avoids growing WebAssembly's memory for one big copy.
fn send_pixels(canvas: &Canvas, Area { x, y }: &Area) {
    const BAND_ROWS: usize = 32;
    for top in y.clone().step_by(BAND_ROWS).filter(|_| !x.is_empty()) {
        let mut band = Vec::with_capacity(BAND_ROWS * x.len());
        for row in top..y.end.min(top + BAND_ROWS) {
            band.extend_from_slice(&canvas.pixels[row * canvas.size.width..][x.clone()]);
        }
        for pixel in &mut band {
            // This turns 0x00RRGGBB into the bytes red, green, blue and opacity.
            *pixel = (*pixel & 0xFF00FF).rotate_left(16) | *pixel & 0xFF00 | 0xFF00_0000;
        }
        let message = Message::Pixels { x: x.start, y: top, width: x.len() };
        page::tell(message, bytemuck::cast_slice(&band));
    }
}
