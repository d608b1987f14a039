//! All that is specific to X11: a second connection to minifb's window.
//!
//! minifb cannot sleep until an event, can show only whole pictures, and drops PrtSc and the French
//! digit row. So it keeps the window and its title, and this connection draws and reads the keys.

use std::os::fd::AsFd;
use std::time::Duration;

use minifb::Window;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xkb::{self, MapPart};
use x11rb::protocol::xproto::{self, ConnectionExt, EventMask, KeyButMask, KeyPressEvent};
use x11rb::protocol::{Event, xinerama};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::canvas::{Area, Canvas, Size};
use super::keys::{HostKey, Input};
use super::surface::Surface;
use crate::host::signals;
use crate::pc::{Error, Key, Modifiers, Result, cp437};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// XKB's name for the main keyboard, `XkbUseCoreKbd`.
const KEYBOARD: xkb::DeviceSpec = 0x100;
/// Every server takes a request of 256 KB.
const PIXELS_IN_A_REQUEST: usize = 60_000;

pub struct Server {
    conn: RustConnection,
    screen: xproto::Screen,
}

impl Server {
    pub fn connect() -> Outcome<Self> {
        let (conn, number) = RustConnection::connect(None)?;
        let screen = conn.setup().roots.get(number).ok_or("no such screen")?.clone();
        let order = conn.setup().image_byte_order;
        let suits = screen.root_depth == 24 && order == xproto::ImageOrder::LSB_FIRST;
        if !suits || !xkb::use_extension(&conn, 1, 0)?.reply()?.supported {
            return Err("an unusual server".into());
        }
        Ok(Self { conn, screen })
    }

    /// The first monitor's size.
    pub fn display_size(&self) -> Size {
        let monitors = xinerama::query_screens(&self.conn).ok().and_then(|ask| ask.reply().ok());
        match monitors.as_ref().and_then(|monitors| monitors.screen_info.first()) {
            Some(monitor) => size(monitor.width, monitor.height),
            None => size(self.screen.width_in_pixels, self.screen.height_in_pixels),
        }
    }

    pub fn attach(self, mut window: Window, fullscreen: bool) -> Outcome<X11> {
        let (conn, id) = (self.conn, window.get_window_handle() as u32);
        // This waits for the server, so that the window exists before our connection names it.
        window.update();
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::KEYMAP_STATE;
        let events = keys | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY;
        let attributes = xproto::ChangeWindowAttributesAux::new().event_mask(events);
        conn.change_window_attributes(id, &attributes)?;
        let layouts = xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY;
        let (none, parts) = (0_u16.into(), MapPart::KEY_TYPES | MapPart::KEY_SYMS);
        xkb::select_events(&conn, KEYBOARD, none, layouts, parts, parts, &Default::default())?;
        let (repeat, none) = (xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT, 0_u32.into());
        xkb::per_client_flags(&conn, KEYBOARD, repeat, repeat, none, none, none)?;
        if fullscreen {
            let atom = |name| Outcome::Ok(conn.intern_atom(false, name)?.reply()?.atom);
            let add = [1, atom(b"_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
            let message = xproto::ClientMessageEvent::new(32, id, atom(b"_NET_WM_STATE")?, add);
            let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            conn.send_event(false, self.screen.root, manager, message)?;
        }
        let context = conn.generate_id()?;
        conn.create_gc(context, id, &Default::default())?;
        let shape = conn.get_geometry(id)?.reply()?;
        let (size, keymap) = (size(shape.width, shape.height), keymap(&conn)?);
        let (window, down, pressed_with) = (Some(window), [false; 256], KeyButMask::default());
        Ok(X11 { window, conn, id, context, size, keymap, down, pressed_with, exposed: false })
    }
}

pub struct X11 {
    /// `None` once the window or the server has gone.
    window: Option<Window>,
    conn: RustConnection,
    id: xproto::Window,
    context: xproto::Gcontext,
    size: Size,
    keymap: xkb::GetMapReply,
    /// Which keys are held, by key code.
    down: [bool; 256],
    /// The modifiers that were held when a key last went down, repeats aside.
    pressed_with: KeyButMask,
    /// The window was uncovered, so the whole picture must be sent again.
    exposed: bool,
}

impl X11 {
    fn send(&self, canvas: &Canvas, Area { x, y }: &Area) -> Outcome<()> {
        let band = (PIXELS_IN_A_REQUEST / x.len().max(1)).max(1);
        let mut bytes = Vec::new();
        for top in y.clone().step_by(band) {
            let lines = top..y.end.min(top + band);
            let (w, h) = (x.len() as u16, lines.len() as u16);
            bytes.clear();
            for line in lines {
                let pixels = &canvas.pixels[line * canvas.size.width..][x.clone()];
                bytes.extend(pixels.iter().flat_map(|pixel| pixel.to_le_bytes()));
            }
            let (format, left, top) = (xproto::ImageFormat::Z_PIXMAP, x.start as i16, top as i16);
            self.conn.put_image(format, self.id, self.context, w, h, left, top, 0, 24, &bytes)?;
        }
        Ok(())
    }

    /// Handles the events that have arrived, and says whether there were any.
    fn take_events(&mut self, inputs: &mut Vec<Input>) -> Outcome<bool> {
        self.conn.flush()?;
        let mut any = false;
        while let Some(event) = self.conn.poll_for_event()? {
            any = true;
            match event {
                Event::KeyPress(press) => inputs.extend(self.read(&press)),
                Event::KeyRelease(key) => self.down[usize::from(key.detail)] = false,
                // This comes with the focus, as keys may have gone up or down in another window.
                Event::KeymapNotify(map) => (8..256).for_each(|code| {
                    self.down[code] = map.keys[code / 8 - 1] >> (code % 8) & 1 == 1
                }),
                Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                    self.keymap = keymap(&self.conn)?;
                }
                Event::ConfigureNotify(shape) => self.size = size(shape.width, shape.height),
                Event::Expose(_) => self.exposed = true,
                Event::DestroyNotify(_) => return Err("the window has gone".into()),
                _ => {}
            }
        }
        Ok(any)
    }

    fn wait(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Outcome<()> {
        if self.take_events(inputs)? {
            return Ok(());
        }
        if signals::sleep_until_readable(&[self.conn.stream().as_fd()], Some(limit)) {
            return self.take_events(inputs).map(drop);
        }
        // Only minifb hears the close button. It is asked only when our connection has been quiet,
        // because the window is then known to exist.
        self.window.iter_mut().for_each(Window::update);
        Ok(())
    }

    fn read(&mut self, press: &KeyPressEvent) -> Option<Input> {
        let repeated = std::mem::replace(&mut self.down[usize::from(press.detail)], true);
        // Letting go of Alt a moment before 2 must not type a 2.
        if repeated && press.state != self.pressed_with {
            return None;
        }
        self.pressed_with = press.state;
        let [shift, ctrl, alt] = [KeyButMask::SHIFT, KeyButMask::CONTROL, KeyButMask::MOD1]
            .map(|modifier| press.state.contains(modifier));
        let (bare, symbol, capital) = self.look_up(press)?;
        let key = match (named_key(symbol), symbol.key_char().filter(|c| !c.is_control())) {
            (Some(key), _) => key,
            _ if ctrl || alt => named_key(bare).or_else(|| chord_key(press.detail, bare))?,
            (_, Some(c)) => return Some(Input::Text(if capital { cp437::upper(c) } else { c })),
            _ if symbol == Keysym::Multi_key => return Some(Input::Compose),
            _ => return dead_key_accent(symbol).map(Input::Accent),
        };
        Some(Input::Press { key, held: Modifiers { shift, ctrl, alt }, repeated })
    }

    /// Returns the key's symbol alone, its symbol with the held modifiers, and whether Caps Lock
    /// must still make that a capital.
    fn look_up(&self, press: &KeyPressEvent) -> Option<(Keysym, Keysym, bool)> {
        let (state, map) = (u16::from(press.state), &self.keymap.map);
        let place = press.detail.checked_sub(self.keymap.first_key_sym)?;
        let key = map.syms_rtrn.as_ref()?.get(usize::from(place))?;
        let group = usize::from(state >> 13 & 3).checked_rem(usize::from(key.group_info & 0xF))?;
        let kind = map.types_rtrn.as_ref()?.get(usize::from(key.kt_index[group]))?;
        let held = kind.mods_mask & state;
        let entry = kind.map.iter().find(|entry| entry.active && entry.mods_mask == held);
        let levels = key.syms.get(group * usize::from(key.width)..)?;
        let symbol = levels.get(entry.map_or(0, |entry| usize::from(entry.level)))?;
        let capital =
            press.state.contains(KeyButMask::LOCK) && !held.contains(xproto::ModMask::LOCK);
        Some((Keysym::new(*levels.first()?), Keysym::new(*symbol), capital))
    }
}

impl Surface for X11 {
    fn size(&self) -> Size {
        self.size
    }

    fn set_title(&mut self, title: &str) {
        self.window.iter_mut().for_each(|window| window.set_title(title));
    }

    fn present(&mut self, canvas: &Canvas, changed: &[Area]) {
        let whole = [canvas.whole()];
        let areas = if std::mem::take(&mut self.exposed) { &whole } else { changed };
        // `listen` reports a broken connection.
        areas.iter().try_for_each(|area| self.send(canvas, area)).ok();
    }

    fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        if self.wait(limit, inputs).is_err() {
            // Closing a window that has already gone would make Xlib end the process.
            std::mem::forget(self.window.take());
        }
        if self.window.as_ref().is_some_and(Window::is_open) {
            Ok(())
        } else {
            Err(Error::PowerOff)
        }
    }
}

fn size(width: u16, height: u16) -> Size {
    Size { width: width.into(), height: height.into() }
}

fn keymap(conn: &RustConnection) -> Outcome<xkb::GetMapReply> {
    let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
    let request = xkb::GetMapRequest { device_spec: KEYBOARD, full, ..Default::default() };
    Ok(conn.send_trait_request_with_reply(request)?.reply()?)
}

fn named_key(symbol: Keysym) -> Option<HostKey> {
    Some(HostKey::Pc(match symbol {
        Keysym::F11 => return Some(HostKey::F11),
        Keysym::F12 => return Some(HostKey::F12),
        Keysym::Pause | Keysym::Break => return Some(HostKey::Pause),
        Keysym::Return | Keysym::KP_Enter | Keysym::Linefeed => Key::ENTER,
        Keysym::Escape => Key::ESC,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::TAB,
        Keysym::BackSpace => Key::BACKSPACE,
        Keysym::Up | Keysym::KP_Up => Key::UP,
        Keysym::Down | Keysym::KP_Down => Key::DOWN,
        Keysym::Left | Keysym::KP_Left => Key::LEFT,
        Keysym::Right | Keysym::KP_Right => Key::RIGHT,
        Keysym::Home | Keysym::KP_Home => Key::HOME,
        Keysym::End | Keysym::KP_End => Key::END,
        Keysym::Prior | Keysym::KP_Prior => Key::PGUP,
        Keysym::Next | Keysym::KP_Next => Key::PGDN,
        Keysym::Insert | Keysym::KP_Insert => Key::INS,
        Keysym::Delete | Keysym::KP_Delete => Key::DEL,
        Keysym::Print => Key::PRTSC,
        _ => *Key::FUNCTIONS.get(symbol.raw().checked_sub(Keysym::F1.raw())? as usize)?,
    }))
}

/// The key in a Ctrl or Alt chord. The digit row, and letters outside ASCII, go by their place:
/// a key code is the PC's scan code plus 8.
fn chord_key(code: u8, bare: Keysym) -> Option<HostKey> {
    let key = match bare.key_char()? {
        c @ ' '..='~' if !(10..20).contains(&code) => Key::from_byte(c as u8),
        _ => (b'0'..=b'9')
            .chain(b'a'..=b'z')
            .map(Key::from_byte)
            .find(|key| (key.word() >> 8) + 8 == u16::from(code))?,
    };
    Some(HostKey::Pc(key))
}

fn dead_key_accent(symbol: Keysym) -> Option<char> {
    match symbol {
        Keysym::dead_grave => Some('`'),
        Keysym::dead_acute => Some('\''),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_tilde => Some('~'),
        Keysym::dead_diaeresis => Some('"'),
        Keysym::dead_abovering => Some('°'),
        Keysym::dead_cedilla => Some(','),
        _ => None,
    }
}
