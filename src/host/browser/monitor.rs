//! Drawing the screen as the window does, and sending the page what has changed.

use std::time::Duration;

use super::page::{self, Message};
use crate::host::video::raster::Raster;
use crate::host::video::{Area, Canvas, Look, Size};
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

    pub fn cell_at(&self, x: usize, y: usize) -> Option<Click> {
        self.canvas.as_ref()?.cell_at(x, y)
    }
}

fn send_pixels(canvas: &Canvas, Area { x, y }: Area) {
    if x.is_empty() || y.is_empty() {
        return;
    }
    let mut rgba = vec![[0_u8; 4]; x.len() * y.len()];
    for (row, line) in y.clone().zip(rgba.chunks_exact_mut(x.len())) {
        for (bytes, pixel) in
            line.iter_mut().zip(&canvas.pixels[row * canvas.size.width + x.start..])
        {
            *bytes = (pixel << 8 | 0xFF).to_be_bytes();
        }
    }
    page::tell(Message::Pixels { x: x.start, y: y.start, width: x.len() }, rgba.as_flattened());
}
