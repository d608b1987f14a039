//! The window on Windows and macOS, where minifb runs the event loop and reports the keys.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use minifb::{InputCallback, Key as Code, Window};

use super::events::{Event, EventReader};
#[cfg(target_os = "macos")]
use super::macos as system;
#[cfg(windows)]
use super::windows as system;
use crate::desktop::window::keys::Input;
use crate::desktop::window::open;
use crate::devices::video::{Area, Canvas, Size};
use crate::pc::{Error, Result};

thread_local! {
    /// What the system's callbacks have reported since the last `listen`, in order.
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

/// Whether another thread has called `wake` since the last sleep.
static IS_WOKEN: AtomicBool = AtomicBool::new(false);

pub fn report(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

/// Ends the window's sleep, or its next one. Any thread may call this.
pub fn wake() {
    if !IS_WOKEN.swap(true, Ordering::SeqCst) {
        system::interrupt_sleep();
    }
}

/// minifb's window, with the system's helper attached.
pub struct NativeWindow {
    window: Window,
    /// The pixels of the whole picture. On Windows, minifb repaints an uncovered window from a
    /// pointer to them, so they must be dropped after the window, and minifb must be told at once
    /// when they are replaced.
    pixels: Vec<u32>,
    reader: EventReader,
    has_focus: bool,
}

impl NativeWindow {
    /// Whether showing a small change costs less than showing the whole picture.
    pub const PRESENTS_PARTS: bool = cfg!(windows);

    /// Opens a window of the size that `choose_size` gives for the display's.
    pub fn open(choose_size: impl Fn(Size) -> Size, fullscreen: bool) -> Result<Self, String> {
        let mut window = open::window(choose_size(system::display_size()), fullscreen)?;
        window.set_input_callback(Box::new(KeyCallback));
        if fullscreen {
            window.set_position(0, 0);
        }
        system::attach(&window);
        Ok(Self {
            window,
            pixels: Vec::new(),
            reader: EventReader::new(system::SYSTEM),
            has_focus: false,
        })
    }

    pub fn size(&self) -> Size {
        // A minimised window has a size of zero, which must not be passed on: minifb refuses an
        // empty picture.
        let (width, height) = self.window.get_size();
        Size { width: width.max(1), height: height.max(1) }
    }

    pub fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    pub fn show_pointer(&mut self, is_shown: bool) {
        self.window.set_cursor_visibility(is_shown);
    }

    /// Shows `canvas`, which differs from the last one shown only in `changed`.
    pub fn present(&mut self, canvas: &Canvas, changed: &[Area]) {
        let whole = canvas.size.whole();
        if changed.contains(&whole) {
            self.pixels = canvas.pixels();
        } else {
            changed.iter().for_each(|area| canvas.paint(area, &whole, &mut self.pixels));
            #[cfg(windows)]
            return system::present_parts(&self.window, &self.pixels, canvas.size, changed);
        }
        if !changed.is_empty() {
            let Size { width, height } = canvas.size;
            // The error is ignored, because minifb fails here only for a buffer that is smaller
            // than its stated size.
            self.window.update_with_buffer(&self.pixels, width, height).ok();
        }
    }

    /// Adds keys and clicks to `inputs`, waiting up to `limit` for something to happen.
    pub fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        // minifb also handles events while it presents a picture, so some may be here already.
        let has_events = EVENTS.with_borrow(|events| !events.is_empty());
        if !has_events && !IS_WOKEN.load(Ordering::SeqCst) && self.window.is_open() {
            system::sleep(limit);
        }
        IS_WOKEN.store(false, Ordering::SeqCst);
        self.window.update();
        let has_focus = system::has_focus(&mut self.window);
        if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
            report(Event::FocusLost);
        }
        inputs.extend(self.reader.read(EVENTS.take().into_iter()));
        let is_open = self.window.is_open() && !self.reader.asks_to_close;
        if is_open { Ok(()) } else { Err(Error::PowerOff) }
    }
}

/// Takes keys from minifb as they come, because its lists of pressed keys lose their order.
struct KeyCallback;

impl InputCallback for KeyCallback {
    fn add_char(&mut self, code: u32) {
        if let Some(c) = char::from_u32(code) {
            report(Event::Text(c));
        }
    }

    fn set_key_state(&mut self, code: Code, is_down: bool) {
        report(if is_down { Event::Down(code, system::key_details()) } else { Event::Up(code) });
    }
}
