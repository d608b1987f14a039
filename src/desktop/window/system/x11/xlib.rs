//! minifb's window and its Xlib connection. They are used only to detect a click on the close
//! button.

use std::mem::ManuallyDrop;
use std::os::fd::BorrowedFd;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11rb::protocol::xproto;

use super::server::X11Result;
use crate::desktop::window::open;
use crate::devices::video::Size;

/// The variable that names an input method's server, such as IBus.
const INPUT_METHOD: &str = "XMODIFIERS";

/// A window that minifb has opened, and whose keys and clicks are free for another connection.
pub struct MinifbWindow {
    /// Xlib ends the process if it touches a window or a server that has gone, so this is never
    /// dropped, and its connection stays open.
    window: ManuallyDrop<minifb::Window>,
    pub id: xproto::Window,
    /// The socket of minifb's X connection. It is readable when there are events for `is_open` to
    /// check.
    pub socket: BorrowedFd<'static>,
}

impl MinifbWindow {
    /// Opens a window of one pixel, which the caller enlarges. minifb keeps a copy of the picture
    /// at the size that it knows of, and that copy would never be used.
    #[allow(unsafe_code)]
    pub fn open(fullscreen: bool) -> X11Result<Self> {
        let window =
            without_input_method(|| open::window(Size { width: 1, height: 1 }, fullscreen));
        let window = ManuallyDrop::new(window?);
        let handle = window.display_handle().map_err(|error| error.to_string())?;
        let RawDisplayHandle::Xlib(handle) = handle.as_raw() else { Err("this is not X11")? };
        let display = handle.display.ok_or("there is no display")?.as_ptr().cast();
        let (xlib, id) = (x11_dl::xlib::Xlib::open()?, window.get_window_handle().addr());
        // SAFETY: the display and the window are minifb's, and it never closes them.
        let socket = unsafe {
            // minifb's connection gives up the window's events, because only one connection at a
            // time may ask for its clicks, and ours needs them.
            (xlib.XSelectInput)(display, id as _, x11_dl::xlib::NoEventMask);
            (xlib.XSync)(display, x11_dl::xlib::False);
            BorrowedFd::borrow_raw((xlib.XConnectionNumber)(display))
        };
        Ok(Self { window, id: id as _, socket })
    }

    /// Returns false once the window's close button has been pressed. Call it only while the window
    /// still exists, or Xlib ends the process.
    pub fn is_open(&mut self) -> bool {
        self.window.update();
        self.window.is_open()
    }
}

/// minifb refuses to open a window if the input method's server is not running. We read the keys
/// ourselves, so it is told that there is none.
#[allow(unsafe_code)]
fn without_input_method<T>(open: impl FnOnce() -> T) -> T {
    let Some(server) = std::env::var_os(INPUT_METHOD) else { return open() };
    // SAFETY: replacing a variable that exists swaps one pointer and frees nothing that the process
    // started with, and no other thread of ours reads this one.
    let set = |value: &std::ffi::OsStr| unsafe { std::env::set_var(INPUT_METHOD, value) };
    set("@im=none".as_ref());
    let opened = open();
    set(&server);
    opened
}
