//! A window on X11, without minifb, which cannot sleep until an event, can show only whole
//! pictures, and drops PrtSc and the French digit row.

mod keyboard;
mod server;

use std::os::fd::AsFd;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ConnectionExt};

use super::keys::Input;
use super::surface::Surface;
use crate::desktop::waker;
use crate::devices::video::{Area, Canvas, Size};
use crate::pc::{Error, Result};
use keyboard::KeyReader;
use server::Outcome;
pub use server::Server;

/// Every server takes a request of 256 KB.
const PIXELS_IN_A_REQUEST: usize = 60_000;
const LEFT_BUTTON: xproto::Button = 1;

pub struct X11Window {
    server: Server,
    id: xproto::Window,
    context: xproto::Gcontext,
    size: Size,
    keys: KeyReader,
    contents: Contents,
}

/// What the server has of our picture.
#[derive(Clone, Copy)]
enum Contents {
    /// The window has not appeared yet, so anything that we sent would be thrown away.
    NotShown,
    /// The window has appeared or been uncovered, and needs the whole picture.
    Lost,
    Current,
}

impl X11Window {
    pub fn open(server: Server, size: Size, fullscreen: bool) -> Outcome<Self> {
        let (id, context) = (server.create_window(size, fullscreen)?, server.conn.generate_id()?);
        server.conn.create_gc(context, id, &Default::default())?;
        let keys = KeyReader::new(&server.conn)?;
        Ok(Self { server, id, context, size, keys, contents: Contents::NotShown })
    }

    fn send(&self, canvas: &Canvas, Area { x, y }: &Area) -> Outcome<()> {
        let band = (PIXELS_IN_A_REQUEST / x.len().max(1)).max(1);
        let mut pixels = Vec::new();
        for top in y.clone().step_by(band) {
            let lines = top..y.end.min(top + band);
            let (w, h) = (x.len() as u16, lines.len() as u16);
            pixels.clear();
            for line in lines {
                pixels.extend_from_slice(&canvas.pixels[line * canvas.size.width..][x.clone()]);
            }
            let (format, left, top) = (xproto::ImageFormat::Z_PIXMAP, x.start as i16, top as i16);
            let (conn, bytes) = (&self.server.conn, bytemuck::cast_slice(&pixels));
            conn.put_image(format, self.id, self.context, w, h, left, top, 0, 24, bytes)?;
        }
        Ok(())
    }

    /// Handles the events that have arrived, and says whether there were any. An error means that
    /// the window was closed, or the server has gone.
    fn take_events(&mut self, inputs: &mut Vec<Input>) -> Outcome<bool> {
        let Server { conn, atoms, .. } = &self.server;
        conn.flush()?;
        let mut any = false;
        while let Some(event) = conn.poll_for_event()? {
            any = true;
            match event {
                Event::ConfigureNotify(shape) => {
                    self.size = server::size(shape.width, shape.height)
                }
                Event::ButtonPress(press) if press.detail == LEFT_BUTTON => {
                    let [x, y] = [press.event_x, press.event_y].map(|pixel| pixel.max(0) as usize);
                    inputs.push(Input::Click { x, y });
                }
                Event::Expose(_) => self.contents = Contents::Lost,
                Event::DestroyNotify(_) => return Err("the window has gone".into()),
                Event::ClientMessage(message)
                    if message.data.as_data32()[0] == atoms.WM_DELETE_WINDOW =>
                {
                    return Err("the window was closed".into());
                }
                event => inputs.extend(self.keys.handle(conn, &event)?),
            }
        }
        Ok(any)
    }
}

impl Surface for X11Window {
    fn size(&self) -> Size {
        self.size
    }

    fn set_title(&mut self, title: &str) {
        // `listen` reports a broken connection.
        self.server.set_title(self.id, title).ok();
    }

    fn show_pointer(&mut self, is_shown: bool) {
        self.server.show_pointer(self.id, is_shown).ok();
    }

    fn can_present_parts(&self) -> bool {
        true
    }

    fn present(&mut self, canvas: &Canvas, changed: &[Area]) {
        let areas = match self.contents {
            Contents::NotShown => return,
            Contents::Lost => &[canvas.size.whole()],
            Contents::Current => changed,
        };
        self.contents = Contents::Current;
        areas.iter().try_for_each(|area| self.send(canvas, area)).ok();
        self.server.conn.flush().ok();
    }

    fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        if !self.take_events(inputs).or(Err(Error::PowerOff))?
            && waker::sleep_until_readable(&[self.server.conn.stream().as_fd()], limit)
        {
            self.take_events(inputs).or(Err(Error::PowerOff))?;
        }
        Ok(())
    }
}
