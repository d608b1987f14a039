//! A window by minifb alone: for Windows and macOS, and for X11 when `DOSETTE_PLAIN_WINDOW` is set.
//! It cannot wait for events or show part of a picture, so it polls, and sends the whole picture
//! when any of it changes.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Code, MouseButton, MouseMode, Window};

use super::keys::Input;
use super::portable_keys::{Event, KeyReader, System};
use super::portable_system as system;
use super::surface::Surface;
use crate::devices::video::{Area, Canvas, Size};
use crate::pc::{Error, Result};

const POLL_INTERVAL: Duration = Duration::from_millis(8);
/// minifb does not say when the window has been uncovered, so even a still picture is sent again.
const REFRESH_INTERVAL: Duration = Duration::from_millis(500);

pub struct PortableWindow {
    window: Window,
    events: Receiver<Event>,
    keys: KeyReader,
    focused: bool,
    button_down: bool,
    presented: Instant,
}

impl PortableWindow {
    pub fn new(mut window: Window, fullscreen: bool) -> Self {
        let (sender, events) = channel();
        window.set_input_callback(Box::new(EventSender(sender)));
        if fullscreen {
            window.set_position(0, 0);
        }
        let keys = KeyReader::new(System::THIS);
        Self { window, events, keys, focused: false, button_down: false, presented: Instant::now() }
    }
}

impl Surface for PortableWindow {
    fn size(&self) -> Size {
        // A minimised window has no size, and minifb refuses an empty picture.
        let (width, height) = self.window.get_size();
        Size { width: width.max(1), height: height.max(1) }
    }

    fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    fn show_pointer(&mut self, is_shown: bool) {
        self.window.set_cursor_visibility(is_shown);
    }

    fn present(&mut self, canvas: &Canvas, changed: &[Area]) {
        if !changed.is_empty() || self.presented.elapsed() >= REFRESH_INTERVAL {
            self.presented = Instant::now();
            let Size { width, height } = canvas.size;
            // It fails only for a buffer that is smaller than its stated size.
            self.window.update_with_buffer(&canvas.pixels, width, height).ok();
        }
    }

    fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        crate::desktop::waker::sleep(limit.min(POLL_INTERVAL));
        self.window.update();
        inputs.extend(self.keys.read(self.events.try_iter()));
        let is_down = self.window.get_mouse_down(MouseButton::Left);
        if !std::mem::replace(&mut self.button_down, is_down) && is_down {
            let place = self.window.get_mouse_pos(MouseMode::Discard);
            inputs.extend(place.map(|(x, y)| Input::Click { x: x as usize, y: y as usize }));
        }
        let was_focused = std::mem::replace(&mut self.focused, system::has_focus(&mut self.window));
        if was_focused && !self.focused {
            self.keys.release_all();
        }
        let is_open = self.window.is_open() && !self.keys.asks_to_close;
        if is_open { Ok(()) } else { Err(Error::PowerOff) }
    }
}

/// Queues events from minifb's callbacks, because its lists of pressed keys lose their order.
struct EventSender(Sender<Event>);

impl InputCallback for EventSender {
    fn add_char(&mut self, code: u32) {
        if let Some(c) = char::from_u32(code) {
            self.0.send(Event::Text(c)).ok();
        }
    }

    fn set_key_state(&mut self, code: Code, down: bool) {
        let event = if down { Event::Down(code, system::key_details()) } else { Event::Up(code) };
        self.0.send(event).ok();
    }
}
