//! Our own connection to the X server, and the window's properties.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::properties::WmHints;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, EventMask, PropMode};
use x11rb::protocol::{xinerama, xkb};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::devices::video::Size;

const ICON: &[u8] = include_bytes!("../../../../../packaging/icons/48.png");

pub type X11Result<T> = Result<T, Box<dyn Error>>;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        UTF8_STRING,
        _NET_WM_ICON,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

pub struct X11Connection {
    pub conn: RustConnection,
    atoms: Atoms,
    screen: xproto::Screen,
    /// The part of the screen that the first monitor shows.
    monitor: xinerama::ScreenInfo,
}

impl X11Connection {
    /// Connects to the X server. Fails for one whose pixels are not laid out as ours are, or that
    /// lacks the XKB keyboard extension.
    pub fn connect() -> X11Result<Self> {
        let (conn, number) = RustConnection::connect(None)?;
        let screen = conn.setup().roots.get(number).ok_or("no such screen")?.clone();
        let low_byte_first = conn.setup().image_byte_order == xproto::ImageOrder::LSB_FIRST;
        let suits = screen.root_depth == 24 && low_byte_first == cfg!(target_endian = "little");
        if !suits || !xkb::use_extension(&conn, 1, 0)?.reply()?.supported {
            return Err("the X server lacks 24-bit colour or XKB".into());
        }
        let atoms = Atoms::new(&conn)?.reply()?;
        let monitors = xinerama::query_screens(&conn).ok().and_then(|ask| ask.reply().ok());
        let (width, height) = (screen.width_in_pixels, screen.height_in_pixels);
        let monitor = (monitors.and_then(|monitors| monitors.screen_info.first().copied()))
            .unwrap_or(xinerama::ScreenInfo { x_org: 0, y_org: 0, width, height });
        Ok(Self { conn, atoms, screen, monitor })
    }

    pub fn display_size(&self) -> Size {
        size(self.monitor.width, self.monitor.height)
    }

    /// Asks for a window's events, gives it its size in the middle of the display, and tells the
    /// window manager which application it belongs to.
    pub fn adopt(&self, id: xproto::Window, size: Size, fullscreen: bool) -> X11Result<()> {
        let Self { conn, atoms, screen, monitor } = self;
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::KEYMAP_STATE;
        let events =
            keys | EventMask::BUTTON_PRESS | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY;
        let attributes = xproto::ChangeWindowAttributesAux::new().event_mask(events);
        conn.change_window_attributes(id, &attributes)?;
        let centred = |start: i16, room: u16, length: usize| {
            i32::from(start) + i32::from(room.saturating_sub(length as u16) / 2)
        };
        let shape = xproto::ConfigureWindowAux::new()
            .x(centred(monitor.x_org, monitor.width, size.width))
            .y(centred(monitor.y_org, monitor.height, size.height));
        conn.configure_window(id, &shape.width(size.width as u32).height(size.height as u32))?;
        // A window manager need not give the keyboard to a window that does not ask for it.
        WmHints { input: Some(true), ..WmHints::new() }.set(conn, id)?;
        let (class, text) = (AtomEnum::WM_CLASS.into(), AtomEnum::STRING.into());
        self.set_text(id, class, text, "dosette\0Dosette\0")?;
        let (property, numbers) = (atoms._NET_WM_ICON, AtomEnum::CARDINAL);
        conn.change_property32(PropMode::REPLACE, id, property, numbers, &icon()?)?;
        if fullscreen {
            // The full-screen request to the window manager. Its first number means "add this
            // state", and the fourth "asked by an application".
            let request = [1, atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
            let message = xproto::ClientMessageEvent::new(32, id, atoms._NET_WM_STATE, request);
            let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            conn.send_event(false, screen.root, manager, message)?;
        }
        Ok(())
    }

    pub fn set_title(&self, id: xproto::Window, title: &str) -> X11Result<()> {
        self.set_text(id, AtomEnum::WM_NAME.into(), AtomEnum::STRING.into(), title)?;
        self.set_text(id, self.atoms._NET_WM_NAME, self.atoms.UTF8_STRING, title)
    }

    fn set_text(&self, id: xproto::Window, property: u32, kind: u32, text: &str) -> X11Result<()> {
        self.conn.change_property8(PropMode::REPLACE, id, property, kind, text.as_bytes())?;
        Ok(())
    }

    pub fn show_pointer(&self, id: xproto::Window, is_shown: bool) -> X11Result<()> {
        let cursor = if is_shown { x11rb::NONE } else { self.invisible_cursor()? };
        let attributes = xproto::ChangeWindowAttributesAux::new().cursor(cursor);
        self.conn.change_window_attributes(id, &attributes)?;
        if !is_shown {
            // The mouse cursor can be freed at once, because the server keeps it for as long as a
            // window uses it.
            self.conn.free_cursor(cursor)?;
        }
        Ok(())
    }

    /// A mouse pointer of one transparent pixel.
    fn invisible_cursor(&self) -> X11Result<xproto::Cursor> {
        let conn = &self.conn;
        let (pixel, context, cursor) =
            (conn.generate_id()?, conn.generate_id()?, conn.generate_id()?);
        conn.create_pixmap(1, pixel, self.screen.root, 1, 1)?;
        conn.create_gc(context, pixel, &xproto::CreateGCAux::new().foreground(0))?;
        conn.poly_point(
            xproto::CoordMode::ORIGIN,
            pixel,
            context,
            &[xproto::Point { x: 0, y: 0 }],
        )?;
        conn.create_cursor(cursor, pixel, pixel, 0, 0, 0, 0, 0, 0, 0, 0)?;
        conn.free_gc(context)?;
        conn.free_pixmap(pixel)?;
        Ok(cursor)
    }
}

/// The icon as `_NET_WM_ICON` holds it: the width, the height, and each pixel as `0xAARRGGBB`.
fn icon() -> X11Result<Vec<u32>> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(ICON)).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes)?;
    let pixels = bytes.as_chunks().0.iter().map(|&rgba| u32::from_be_bytes(rgba).rotate_right(8));
    Ok([frame.width, frame.height].into_iter().chain(pixels).collect())
}

pub fn size(width: u16, height: u16) -> Size {
    Size { width: width.into(), height: height.into() }
}
