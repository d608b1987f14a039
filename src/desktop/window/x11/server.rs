//! Connecting to the X server, and making a window on it.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::properties::WmHints;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, EventMask, PropMode};
use x11rb::protocol::{xinerama, xkb};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT};

use crate::devices::video::Size;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        WM_PROTOCOLS,
        WM_DELETE_WINDOW,
        UTF8_STRING,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

pub struct Server {
    pub conn: RustConnection,
    pub atoms: Atoms,
    screen: xproto::Screen,
}

impl Server {
    /// Fails for a server whose pixels are not laid out as ours are, or that lacks XKB.
    pub fn connect() -> Outcome<Self> {
        let (conn, number) = RustConnection::connect(None)?;
        let screen = conn.setup().roots.get(number).ok_or("no such screen")?.clone();
        let low_byte_first = conn.setup().image_byte_order == xproto::ImageOrder::LSB_FIRST;
        let suits = screen.root_depth == 24 && low_byte_first == cfg!(target_endian = "little");
        if !suits || !xkb::use_extension(&conn, 1, 0)?.reply()?.supported {
            return Err("an unusual server".into());
        }
        let atoms = Atoms::new(&conn)?.reply()?;
        Ok(Self { conn, atoms, screen })
    }

    /// The first monitor's size.
    pub fn display_size(&self) -> Size {
        let monitors = xinerama::query_screens(&self.conn).ok().and_then(|ask| ask.reply().ok());
        match monitors.as_ref().and_then(|monitors| monitors.screen_info.first()) {
            Some(monitor) => size(monitor.width, monitor.height),
            None => size(self.screen.width_in_pixels, self.screen.height_in_pixels),
        }
    }

    /// Shows a black window in the middle of the display, unless a window manager moves it.
    pub fn create_window(&self, size: Size, fullscreen: bool) -> Outcome<xproto::Window> {
        let (Self { conn, atoms, screen }, id) = (self, self.conn.generate_id()?);
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::KEYMAP_STATE;
        let attributes =
            xproto::CreateWindowAux::new().background_pixel(screen.black_pixel).event_mask(
                keys | EventMask::BUTTON_PRESS | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY,
            );
        let (w, h) = (size.width as u16, size.height as u16);
        let x = (screen.width_in_pixels.saturating_sub(w) / 2) as i16;
        let y = (screen.height_in_pixels.saturating_sub(h) / 2) as i16;
        let (depth, visual) = (COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT);
        let class = xproto::WindowClass::INPUT_OUTPUT;
        conn.create_window(depth, id, screen.root, x, y, w, h, 0, class, visual, &attributes)?;

        let list = |name, atom| {
            conn.change_property32(PropMode::REPLACE, id, name, AtomEnum::ATOM, &[atom])
        };
        list(atoms.WM_PROTOCOLS, atoms.WM_DELETE_WINDOW)?;
        if fullscreen {
            list(atoms._NET_WM_STATE, atoms._NET_WM_STATE_FULLSCREEN)?;
        }
        // A window manager need not give the keyboard to a window that does not ask for it.
        WmHints { input: Some(true), ..WmHints::new() }.set(conn, id)?;
        self.set_text(
            id,
            AtomEnum::WM_CLASS.into(),
            AtomEnum::STRING.into(),
            "dosette\0Dosette\0",
        )?;
        self.set_title(id, "Dosette")?;
        conn.map_window(id)?;
        Ok(id)
    }

    pub fn set_title(&self, id: xproto::Window, title: &str) -> Outcome<()> {
        self.set_text(id, AtomEnum::WM_NAME.into(), AtomEnum::STRING.into(), title)?;
        self.set_text(id, self.atoms._NET_WM_NAME, self.atoms.UTF8_STRING, title)
    }

    fn set_text(&self, id: xproto::Window, property: u32, kind: u32, text: &str) -> Outcome<()> {
        self.conn.change_property8(PropMode::REPLACE, id, property, kind, text.as_bytes())?;
        Ok(())
    }

    pub fn show_pointer(&self, id: xproto::Window, is_shown: bool) -> Outcome<()> {
        let cursor = if is_shown { x11rb::NONE } else { self.invisible_cursor()? };
        let attributes = xproto::ChangeWindowAttributesAux::new().cursor(cursor);
        self.conn.change_window_attributes(id, &attributes)?;
        if !is_shown {
            // The server keeps a cursor for as long as a window uses it.
            self.conn.free_cursor(cursor)?;
        }
        Ok(())
    }

    /// A mouse pointer of one transparent pixel.
    fn invisible_cursor(&self) -> Outcome<xproto::Cursor> {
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

pub fn size(width: u16, height: u16) -> Size {
    Size { width: width.into(), height: height.into() }
}
