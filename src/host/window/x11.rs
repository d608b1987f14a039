//! All that is specific to X11: a second connection to minifb's window.
//!
//! minifb cannot sleep until an event, can show only whole pictures, and drops PrtSc and the French
//! digit row. So it keeps the window and its title, and this connection draws and reads the keys.

use std::error::Error;
use std::os::fd::AsFd;
use std::time::Duration;

use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xkb::{self, MapPart};
use x11rb::protocol::xproto::{self, ConnectionExt, EventMask, KeyButMask, KeyPressEvent};
use x11rb::protocol::{Event, xinerama};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::canvas::{Area, Canvas, Size};
use super::keys::{Cap, Input};
use super::surface::Surface;
use crate::host::signals;
use crate::pc::{Key, Modifiers, PowerOff, cp437};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// `XkbUseCoreKbd`.
const KEYBOARD: xkb::DeviceSpec = 0x100;
/// Every server takes a request of 256 KB.
const PIXELS_IN_A_REQUEST: usize = 60_000;

pub struct Server {
    link: RustConnection,
    screen: xproto::Screen,
}

impl Server {
    pub fn connect() -> Outcome<Self> {
        let (link, number) = RustConnection::connect(None)?;
        let screen = link.setup().roots.get(number).ok_or("no such screen")?.clone();
        let order = link.setup().image_byte_order;
        let suits = screen.root_depth == 24 && order == xproto::ImageOrder::LSB_FIRST;
        if !suits || !xkb::use_extension(&link, 1, 0)?.reply()?.supported {
            return Err("an unusual server".into());
        }
        Ok(Self { link, screen })
    }

    /// The first monitor's size.
    pub fn display_size(&self) -> Size {
        let monitors = xinerama::query_screens(&self.link).ok().and_then(|ask| ask.reply().ok());
        match monitors.as_ref().and_then(|monitors| monitors.screen_info.first()) {
            Some(monitor) => size(monitor.width, monitor.height),
            None => size(self.screen.width_in_pixels, self.screen.height_in_pixels),
        }
    }

    pub fn attach(self, mut window: Window, fullscreen: bool) -> Outcome<X11> {
        let (link, id) = (self.link, window.get_window_handle() as u32);
        // A round trip, after which the server knows the window.
        window.update();
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::KEYMAP_STATE;
        let events = keys | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY;
        let attributes = xproto::ChangeWindowAttributesAux::new().event_mask(events);
        link.change_window_attributes(id, &attributes)?;
        let layouts = xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY;
        let (none, parts) = (0_u16.into(), MapPart::KEY_TYPES | MapPart::KEY_SYMS);
        xkb::select_events(&link, KEYBOARD, none, layouts, parts, parts, &Default::default())?;
        let (repeat, none) = (xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT, 0_u32.into());
        xkb::per_client_flags(&link, KEYBOARD, repeat, repeat, none, none, none)?;
        if fullscreen {
            let atom = |name| Outcome::Ok(link.intern_atom(false, name)?.reply()?.atom);
            let add = [1, atom(b"_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
            let message = xproto::ClientMessageEvent::new(32, id, atom(b"_NET_WM_STATE")?, add);
            let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            link.send_event(false, self.screen.root, manager, message)?;
        }
        let pen = link.generate_id()?;
        link.create_gc(pen, id, &Default::default())?;
        let shape = link.get_geometry(id)?.reply()?;
        let (size, layout) = (size(shape.width, shape.height), layout(&link)?);
        let (window, down, pressed_with) = (Some(window), [false; 256], KeyButMask::default());
        Ok(X11 { window, link, id, pen, size, layout, down, pressed_with, exposed: false })
    }
}

pub struct X11 {
    /// `None` once the window or the server has gone.
    window: Option<Window>,
    link: RustConnection,
    id: xproto::Window,
    pen: xproto::Gcontext,
    size: Size,
    layout: xkb::GetMapReply,
    down: [bool; 256],
    /// The modifiers of the latest press that was no repeat.
    pressed_with: KeyButMask,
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
                let pixels = &canvas.pixels()[line * canvas.size().width..][x.clone()];
                bytes.extend(pixels.iter().flat_map(|pixel| pixel.to_le_bytes()));
            }
            let (format, left, top) = (xproto::ImageFormat::Z_PIXMAP, x.start as i16, top as i16);
            self.link.put_image(format, self.id, self.pen, w, h, left, top, 0, 24, &bytes)?;
        }
        Ok(())
    }

    /// Says whether there was any event.
    fn take_events(&mut self, inputs: &mut Vec<Input>) -> Outcome<bool> {
        self.link.flush()?;
        let mut any = false;
        while let Some(event) = self.link.poll_for_event()? {
            any = true;
            match event {
                Event::KeyPress(press) => inputs.extend(self.read(&press)),
                Event::KeyRelease(key) => self.down[usize::from(key.detail)] = false,
                // On gaining the focus: keys may have gone up or down elsewhere.
                Event::KeymapNotify(map) => (8..256).for_each(|code| {
                    self.down[code] = map.keys[code / 8 - 1] >> (code % 8) & 1 == 1
                }),
                Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                    self.layout = layout(&self.link)?;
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
        if signals::sleep_until_readable(&[self.link.stream().as_fd()], Some(limit)) {
            return self.take_events(inputs).map(drop);
        }
        // Only minifb hears the close button. It is asked at a blink, when this link is quiet and
        // so the window is known to exist.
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
        let cap = match (named(symbol), symbol.key_char().filter(|c| !c.is_control())) {
            (Some(cap), _) => cap,
            _ if ctrl || alt => named(bare).or_else(|| chord(press.detail, bare))?,
            (_, Some(c)) => return Some(Input::Text(if capital { cp437::upper(c) } else { c })),
            _ if symbol == Keysym::Multi_key => return Some(Input::Compose),
            _ => return accent(symbol).map(Input::Accent),
        };
        Some(Input::Press { cap, held: Modifiers { shift, ctrl, alt }, repeated })
    }

    /// The key's symbol alone and with the held modifiers, and whether Caps Lock is yet to act.
    fn look_up(&self, press: &KeyPressEvent) -> Option<(Keysym, Keysym, bool)> {
        let (state, map) = (u16::from(press.state), &self.layout.map);
        let place = press.detail.checked_sub(self.layout.first_key_sym)?;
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
        // `listen` reports a broken link.
        areas.iter().try_for_each(|area| self.send(canvas, area)).ok();
    }

    fn listen(&mut self, limit: Duration, inputs: &mut Vec<Input>) -> Result<(), PowerOff> {
        if self.wait(limit, inputs).is_err() {
            // Xlib would end the process at the next word about a window that has gone.
            std::mem::forget(self.window.take());
        }
        if self.window.as_ref().is_some_and(Window::is_open) { Ok(()) } else { Err(PowerOff) }
    }
}

fn size(width: u16, height: u16) -> Size {
    Size { width: width.into(), height: height.into() }
}

fn layout(link: &RustConnection) -> Outcome<xkb::GetMapReply> {
    use x11rb::connection::RequestConnection;
    let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
    let request = xkb::GetMapRequest { device_spec: KEYBOARD, full, ..Default::default() };
    Ok(link.send_trait_request_with_reply(request)?.reply()?)
}

fn named(symbol: Keysym) -> Option<Cap> {
    Some(Cap::Key(match symbol {
        Keysym::F11 => return Some(Cap::F11),
        Keysym::F12 => return Some(Cap::F12),
        Keysym::Pause | Keysym::Break => return Some(Cap::Pause),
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
fn chord(code: u8, bare: Keysym) -> Option<Cap> {
    let key = match bare.key_char()? {
        c @ ' '..='~' if !(10..20).contains(&code) => Key::from_byte(c as u8),
        _ => (b'0'..=b'9')
            .chain(b'a'..=b'z')
            .map(Key::from_byte)
            .find(|key| (key.word() >> 8) + 8 == u16::from(code))?,
    };
    Some(Cap::Key(key))
}

fn accent(symbol: Keysym) -> Option<char> {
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
