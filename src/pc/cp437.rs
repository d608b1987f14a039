//! Code page 437, the PC's character set.
//!
//! A byte below 0x20 has two meanings. In video memory it is a picture, such as an arrow. In a file
//! or on its way to a device it may be a control code, such as Ctrl-Z. [`picture`] and [`glyph`] are
//! for the screen. [`decode`] and [`encode`] are for files and devices, and never turn a picture
//! into a control code.

use unicode_normalization::UnicodeNormalization;

#[rustfmt::skip]
const PICTURES: [char; 256] = [
    ' ', '☺', '☻', '♥', '♦', '♣', '♠', '•', '◘', '○', '◙', '♂', '♀', '♪', '♫', '☼',
    '►', '◄', '↕', '‼', '¶', '§', '▬', '↨', '↑', '↓', '→', '←', '∟', '↔', '▲', '▼',
    ' ', '!', '"', '#', '$', '%', '&', '\'', '(', ')', '*', '+', ',', '-', '.', '/',
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', ':', ';', '<', '=', '>', '?',
    '@', 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O',
    'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z', '[', '\\', ']', '^', '_',
    '`', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o',
    'p', 'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y', 'z', '{', '|', '}', '~', '⌂',
    'Ç', 'ü', 'é', 'â', 'ä', 'à', 'å', 'ç', 'ê', 'ë', 'è', 'ï', 'î', 'ì', 'Ä', 'Å',
    'É', 'æ', 'Æ', 'ô', 'ö', 'ò', 'û', 'ù', 'ÿ', 'Ö', 'Ü', '¢', '£', '¥', '₧', 'ƒ',
    'á', 'í', 'ó', 'ú', 'ñ', 'Ñ', 'ª', 'º', '¿', '⌐', '¬', '½', '¼', '¡', '«', '»',
    '░', '▒', '▓', '│', '┤', '╡', '╢', '╖', '╕', '╣', '║', '╗', '╝', '╜', '╛', '┐',
    '└', '┴', '┬', '├', '─', '┼', '╞', '╟', '╚', '╔', '╩', '╦', '╠', '═', '╬', '╧',
    '╨', '╤', '╥', '╙', '╘', '╒', '╓', '╫', '╪', '┘', '┌', '█', '▄', '▌', '▐', '▀',
    'α', 'ß', 'Γ', 'π', 'Σ', 'σ', 'µ', 'τ', 'Φ', 'Θ', 'Ω', 'δ', '∞', 'φ', 'ε', '∩',
    '≡', '±', '≥', '≤', '⌠', '⌡', '÷', '≈', '°', '∙', '·', '√', 'ⁿ', '²', '■', '\u{A0}',
];

pub const END_OF_FILE: u8 = 0x1A;
pub const ESCAPE: u8 = 0x1B;

/// What `byte` looks like on the screen.
pub fn picture(byte: u8) -> char {
    PICTURES[usize::from(byte)]
}

/// The byte that shows `c` on the screen.
pub fn glyph(c: char) -> Option<u8> {
    if matches!(c, ' '..='~') {
        return Some(c as u8);
    }
    (0..=u8::MAX).find(|&byte| picture(byte) == c)
}

/// Whether DOS, ANSI.SYS or an Epson printer acts on `byte` rather than showing it.
pub fn is_control_code(byte: u8) -> bool {
    matches!(byte, 0 | 0x07..=0x0F | 0x11..=0x14 | 0x18 | END_OF_FILE | ESCAPE | 0x7F)
}

/// The text of a file's bytes. Control codes become control characters, not pictures.
pub fn decode(bytes: &[u8]) -> String {
    let decoded = |&byte: &u8| if is_control_code(byte) { char::from(byte) } else { picture(byte) };
    bytes.iter().map(decoded).collect()
}

/// Text as bytes for a file or a device. Only a control character becomes a control code.
pub fn encode(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return text.as_bytes().to_vec();
    }
    let encoded = |c: char| if c.is_ascii() { c as u8 } else { glyph(c).unwrap_or(b'?') };
    plain(text).text.chars().map(encoded).collect()
}

/// Text that has only the characters of the code page.
pub struct Narrowed {
    pub text: String,
    /// How many characters had no stand-in, and became `?`.
    pub lost: usize,
}

/// Replaces each character outside the code page with a stand-in that looks like it, or with `?`.
pub fn plain(text: &str) -> Narrowed {
    let mut plain = Narrowed { text: String::with_capacity(text.len()), lost: 0 };
    for c in text.nfc() {
        if c.is_ascii() || c != '\u{A0}' && glyph(c).is_some_and(|byte| !is_control_code(byte)) {
            plain.text.push(c);
        } else if let Some(stand_in) = stand_in(c) {
            plain.text.push_str(stand_in);
        } else {
            plain.text.push('?');
            plain.lost += 1;
        }
    }
    plain
}

fn stand_in(c: char) -> Option<&'static str> {
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some("-"),
        '\u{2018}'..='\u{201B}' => Some("'"),
        '\u{201C}'..='\u{201F}' => Some("\""),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some("\n"),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {
            Some("")
        }
        '•' => Some("∙"),
        '←' | '◄' => Some("<"),
        '→' => Some(">"),
        '↑' => Some("^"),
        // Latin, Greek, Cyrillic and punctuation have stand-ins; spelling out other scripts and
        // emoji would put words in the writer's mouth.
        '\u{A0}'..='\u{52F}'
        | '\u{1E00}'..='\u{218F}'
        | '\u{2500}'..='\u{25FF}'
        | '\u{3000}'
        | '\u{FB00}'..='\u{FB06}'
        | '\u{FF01}'..='\u{FF5E}' => {
            deunicode::deunicode_char(c).filter(|text| !text.contains(char::is_control))
        }
        _ => None,
    }
}

/// `c` as a capital, where the code page has one.
pub fn upper(c: char) -> char {
    let mut capitals = c.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) if glyph(capital).is_some() => capital,
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_but_the_blank_at_zero_has_its_own_byte() {
        for byte in 1..=u8::MAX {
            assert_eq!(glyph(picture(byte)), Some(byte));
        }
    }

    #[test]
    fn no_picture_is_encoded_as_a_control_code() {
        for byte in 0..=u8::MAX {
            let encoded = encode(&picture(byte).to_string());
            assert!(!encoded.iter().any(|&byte| is_control_code(byte)), "{byte:02X}");
        }
    }

    #[test]
    fn typography_becomes_plain_and_the_rest_is_counted() {
        let plain = plain("“Cafe\u{301}”\u{A0}— it’s Łódź… 猫");
        assert_eq!(plain.text, "\"Café\" - it's Lódz... ?");
        assert_eq!(plain.lost, 1);
    }
}
