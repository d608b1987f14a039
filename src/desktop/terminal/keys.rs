//! Converts a terminal's key and mouse events to the PC's keystrokes and clicks.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Click, Key, Modifiers, Stroke};

pub fn strokes(event: KeyEvent) -> Vec<Stroke> {
    let has = |modifier| event.modifiers.contains(modifier);
    let held = Modifiers {
        shift: has(KeyModifiers::SHIFT) || event.code == KeyCode::BackTab,
        ctrl: has(KeyModifiers::CONTROL),
        alt: has(KeyModifiers::ALT),
    };
    if event.kind == KeyEventKind::Release {
        return Vec::new();
    }
    let KeyCode::Char(c) = event.code else {
        return named_key(event.code)
            .and_then(|key| Stroke::press(key, held))
            .into_iter()
            .collect();
    };
    let typed = Key::typing(c.encode_utf8(&mut [0; 4])).into_iter();
    match (held.ctrl, held.alt, c.to_ascii_lowercase()) {
        // Ctrl+C stands in for Ctrl+Break, and Ctrl+P for PrtSc. Terminals have neither key, and
        // most send Ctrl+Shift+P as Ctrl+P.
        (true, false, 'c') => vec![Stroke::Break],
        (true, false, 'p') => vec![Stroke::PrintScreen],
        // Ctrl with Alt is text too, because that is how Windows reports AltGr.
        (ctrl, alt, _) if ctrl == alt => typed.map(Stroke::Key).collect(),
        _ => typed.filter_map(|key| Stroke::press(key, held)).collect(),
    }
}

/// A press of the left button on the PC's screen, which is in the terminal's top left corner.
pub fn click(event: MouseEvent) -> Option<Stroke> {
    let (row, column) = (usize::from(event.row) + 1, usize::from(event.column) + 1);
    let is_click = event.kind == MouseEventKind::Down(MouseButton::Left);
    (is_click && row <= ROWS && column <= COLUMNS).then_some(Stroke::Click(Click { row, column }))
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Enter => Key::ENTER,
        KeyCode::Esc => Key::ESC,
        KeyCode::Tab | KeyCode::BackTab => Key::TAB,
        KeyCode::Backspace => Key::BACKSPACE,
        KeyCode::Up => Key::UP,
        KeyCode::Down => Key::DOWN,
        KeyCode::Left => Key::LEFT,
        KeyCode::Right => Key::RIGHT,
        KeyCode::Home => Key::HOME,
        KeyCode::End => Key::END,
        KeyCode::PageUp => Key::PGUP,
        KeyCode::PageDown => Key::PGDN,
        KeyCode::Insert => Key::INS,
        KeyCode::Delete => Key::DEL,
        KeyCode::F(number) => *Key::FUNCTIONS.get(usize::from(number).checked_sub(1)?)?,
        _ => return None,
    })
}
