//! Drawing the screen as the window does, and sending the page what has changed.

use std::time::Duration;

use super::page::{self, Message};
use crate::devices::video::raster::Raster;
use crate::devices::video::{Area, Canvas, Look, Size};
use crate::pc::{Click, Screen, View};

#[derive(Default)]
pub struct Monitor {
    /// Nothing is drawn until the page has said how much room there is.
    pub size: Option<Size>,
    pub look: Look,
    canvas: Option<Canvas>,
    /// The screen and the title that the page has as text.
    sent: Option<(Screen, String)>,
}

impl Monitor {
    /// Shows `view`, and returns the time until the next blink or step of a fade.
    pub fn show(&mut self, view: View, now: Duration) -> Duration {
        let Some(size) = self.size else { return Duration::ZERO };
        self.canvas.take_if(|canvas| canvas.size != size || canvas.look != self.look);
        let canvas = self.canvas.get_or_insert_with(|| {
            page::tell(Message::NewPicture { width: size.width, height: size.height }, &[]);
            Canvas::new(size, self.look)
        });
        let raster = Raster::of(self.look.adapter);
        let (blink, until_blink) = raster.blink(now);
        for area in canvas.draw(raster.tiles(view.screen, blink).collect(), now) {
            send_pixels(canvas, area);
        }
        if !self.sent.as_ref().is_some_and(|sent| sent.0 == *view.screen && sent.1 == view.title) {
            let (text, (row, _)) = (view.screen.text(), view.screen.cursor());
            page::tell(Message::Text { text: &text, title: view.title, row }, &[]);
            self.sent = Some((view.screen.clone(), view.title.into()));
        }
        until_blink.min(canvas.until_fade(now))
    }

    pub fn has_drawn(&self) -> bool {
        self.canvas.is_some()
    }

    pub fn cell_at(&self, x: usize, y: usize) -> Option<Click> {
        self.canvas.as_ref()?.cell_at(x, y)
    }
}

/// A large area goes in bands, because memory that is used for the first time is slow.
fn send_pixels(canvas: &Canvas, Area { x, y }: Area) {
    const BAND_ROWS: usize = 32;
    for top in y.clone().step_by(BAND_ROWS).filter(|_| !x.is_empty()) {
        let mut band = Vec::with_capacity(BAND_ROWS * x.len());
        for row in top..y.end.min(top + BAND_ROWS) {
            band.extend_from_slice(&canvas.pixels[row * canvas.size.width..][x.clone()]);
        }
        for pixel in &mut band {
            // In memory this is red, green, blue and opacity.
            *pixel = (*pixel & 0xFF00FF).rotate_left(16) | *pixel & 0xFF00 | 0xFF00_0000;
        }
        let message = Message::Pixels { x: x.start, y: top, width: x.len() };
        page::tell(message, bytemuck::cast_slice(&band));
    }
}
