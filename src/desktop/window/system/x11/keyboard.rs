//! X11's key events as inputs, by way of the user's layout.

use x11rb::connection::RequestConnection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, MapPart};
use x11rb::protocol::xproto::{self, KeyButMask, KeyPressEvent};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::server::X11Result;
use crate::desktop::window::keys::{Input, WindowKey};
use crate::pc::{Key, Modifiers, cp437};

/// XKB's name for the main keyboard, `XkbUseCoreKbd`.
const KEYBOARD: xkb::DeviceSpec = 0x100;

pub struct KeyReader {
    keymap: xkb::GetMapReply,
    /// Which keys are held, by key code.
    down: [bool; 256],
    /// The modifiers that were held when a key last went down, repeats aside.
    pressed_with: KeyButMask,
}

impl KeyReader {
    /// Asks to hear of changes of layout, and for a held key to repeat without being released.
    pub fn new(conn: &RustConnection) -> X11Result<Self> {
        let layouts = xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY;
        let (none, parts) = (0_u16.into(), MapPart::KEY_TYPES | MapPart::KEY_SYMS);
        xkb::select_events(conn, KEYBOARD, none, layouts, parts, parts, &Default::default())?;
        let (repeat, none) = (xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT, 0_u32.into());
        xkb::per_client_flags(conn, KEYBOARD, repeat, repeat, none, none, none)?;
        Ok(Self { keymap: keymap(conn)?, down: [false; 256], pressed_with: KeyButMask::default() })
    }

    pub fn handle(&mut self, conn: &RustConnection, event: &Event) -> X11Result<Option<Input>> {
        match event {
            Event::KeyPress(press) => return Ok(self.read(press)),
            Event::KeyRelease(key) => self.down[usize::from(key.detail)] = false,
            // A list of the keys that are down comes whenever the window gains the focus. It
            // replaces ours, as keys may have gone up or down in another window.
            Event::KeymapNotify(map) => (8..256)
                .for_each(|code| self.down[code] = map.keys[code / 8 - 1] >> (code % 8) & 1 == 1),
            Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => self.keymap = keymap(conn)?,
            _ => {}
        }
        Ok(None)
    }

    fn read(&mut self, press: &KeyPressEvent) -> Option<Input> {
        let repeated = std::mem::replace(&mut self.down[usize::from(press.detail)], true);
        // A held key's repeats are dropped once the modifiers change. Otherwise, releasing Alt+2
        // with Alt a moment early would type a 2.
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

fn keymap(conn: &RustConnection) -> X11Result<xkb::GetMapReply> {
    let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
    let request = xkb::GetMapRequest { device_spec: KEYBOARD, full, ..Default::default() };
    Ok(conn.send_trait_request_with_reply(request)?.reply()?)
}

fn named_key(symbol: Keysym) -> Option<WindowKey> {
    Some(WindowKey::Pc(match symbol {
        Keysym::F11 => return Some(WindowKey::F11),
        Keysym::F12 => return Some(WindowKey::F12),
        Keysym::Pause | Keysym::Break => return Some(WindowKey::Pause),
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
fn chord_key(code: u8, bare: Keysym) -> Option<WindowKey> {
    let key = match bare.key_char()? {
        // An ASCII letter or digit goes by its symbol and not by its key code, because an on-screen
        // keyboard may give a letter any code.
        c @ ' '..='~' if c.is_ascii_alphanumeric() || !(10..20).contains(&code) => {
            Key::from_byte(c as u8)
        }
        _ => (b'0'..=b'9')
            .chain(b'a'..=b'z')
            .map(Key::from_byte)
            .find(|key| (key.word() >> 8) + 8 == u16::from(code))?,
    };
    Some(WindowKey::Pc(key))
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
