//! The window on X11. minifb opens it, and a second connection to the server then reads its events
//! and draws in it. minifb would drop PrtSc, the French digit row and quick clicks.

mod keyboard;
mod server;
mod xlib;

use std::os::fd::AsFd;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ConnectionExt};

use crate::desktop::window::keys::Input;
use crate::desktop::{signals, waker};
use crate::devices::video::{Area, Canvas, Size};
use crate::pc::{Error, Result};
use keyboard::KeyReader;
use server::{X11Connection, X11Result};
use xlib::MinifbWindow;

const LEFT_BUTTON: xproto::Button = 1;

/// minifb's window, and our own connection to its server.
pub struct NativeWindow {
    server: X11Connection,
    window: MinifbWindow,
    context: xproto::Gcontext,
    size: Size,
    keys: KeyReader,
    contents: WindowContents,
}

/// Whether the X server has our picture in the window.
#[derive(Clone, Copy)]
enum WindowContents {
    /// The window has not appeared yet, so anything that we sent would be thrown away.
    NotShown,
    /// The window has appeared or been uncovered, and needs the whole picture.
    Lost,
    Current,
}

impl NativeWindow {
    /// Whether showing a small change costs less than showing the whole picture.
    pub const PRESENTS_PARTS: bool = true;

    /// Opens a window of the size that `choose_size` gives for the display's.
    pub fn open(choose_size: impl Fn(Size) -> Size, fullscreen: bool) -> Result<Self, String> {
        Self::try_open(choose_size, fullscreen).map_err(|error| error.to_string())
    }

    fn try_open(choose_size: impl Fn(Size) -> Size, fullscreen: bool) -> X11Result<Self> {
        let server = X11Connection::connect()?;
        let (size, window) = (choose_size(server.display_size()), MinifbWindow::open(fullscreen)?);
        let (conn, id, context) = (&server.conn, window.id, server.conn.generate_id()?);
        server.adopt(id, size, fullscreen)?;
        conn.create_gc(context, id, &Default::default())?;
        // The window's size is read now, because a tiling window manager may have shown and sized
        // it before we asked for events.
        let (keys, shape) = (KeyReader::new(conn)?, conn.get_geometry(id)?.reply()?);
        let state = conn.get_window_attributes(id)?.reply()?.map_state;
        let size = if shape.width > 1 { server::size(shape.width, shape.height) } else { size };
        let is_shown = shape.width > 1 && state == xproto::MapState::VIEWABLE;
        let contents = if is_shown { WindowContents::Lost } else { WindowContents::NotShown };
        let mut surface = Self { server, window, context, size, keys, contents };
        // An `Expose` that was left in the queue would have the first picture sent twice.
        surface.take_events(&mut Vec::new())?;
        Ok(surface)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn set_title(&mut self, title: &str) {
        // An error is ignored here, because the next call of `listen` reports a broken connection.
        self.server.set_title(self.window.id, title).ok();
    }

    pub fn show_pointer(&mut self, is_shown: bool) {
        self.server.show_pointer(self.window.id, is_shown).ok();
    }

    /// Shows `canvas`, which differs from the last one shown only in `changed`.
    pub fn present(&mut self, canvas: &Canvas, changed: &[Area]) {
        let areas = match self.contents {
            WindowContents::NotShown => return,
            WindowContents::Lost => &[canvas.size.whole()],
            WindowContents::Current => changed,
        };
        self.contents = WindowContents::Current;
        for area in areas {
            canvas.paint_in_bands(area, |band, pixels| self.send(band, pixels));
        }
        self.server.conn.flush().ok();
    }

    /// Adds keys and clicks to `inputs`, waiting up to `limit` for something to happen.
    pub fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        self.try_listen(limit, inputs).or(Err(Error::PowerOff))
    }

    fn try_listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> X11Result<()> {
        let minifb = self.window.socket;
        if self.take_events(inputs)?
            || !waker::sleep_until_readable(&[self.server.conn.stream().as_fd(), minifb], limit)
            || self.take_events(inputs)?
            || !signals::sleep_until_readable(&[minifb], Some(Duration::ZERO))
        {
            return Ok(());
        }
        // Asking for the window's size checks that the window and the server still exist. If not,
        // we stop here, because Xlib would end the process.
        self.server.conn.get_geometry(self.window.id)?.reply()?;
        if self.window.is_open() { Ok(()) } else { Err("the window was closed".into()) }
    }

    fn send(&self, Area { x, y }: &Area, pixels: &[u32]) {
        let (left, top) = (x.start as i16, y.start as i16);
        let (width, height) = (x.len() as u16, y.len() as u16);
        let (format, bytes) = (xproto::ImageFormat::Z_PIXMAP, bytemuck::cast_slice(pixels));
        let (conn, id) = (&self.server.conn, self.window.id);
        // An error is ignored here, because the next call of `listen` reports a broken connection.
        conn.put_image(format, id, self.context, width, height, left, top, 0, 24, bytes).ok();
    }

    /// Handles the events that have arrived, and says whether there were any. An error means that
    /// the window or the server has gone.
    fn take_events(&mut self, inputs: &mut Vec<Input>) -> X11Result<bool> {
        let conn = &self.server.conn;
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
                Event::Expose(_) => self.contents = WindowContents::Lost,
                Event::DestroyNotify(_) => return Err("the window has gone".into()),
                event => inputs.extend(self.keys.handle(conn, &event)?),
            }
        }
        Ok(any)
    }
}

impl Drop for NativeWindow {
    fn drop(&mut self) {
        self.server.conn.destroy_window(self.window.id).ok();
        self.server.conn.flush().ok();
    }
}
