//! The 256 characters of the code page, and the bytes that stand for them.

use std::sync::LazyLock;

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

/// The reverse of [`PICTURES`]: the byte that shows a character, indexed by its Unicode value.
static BYTES: LazyLock<Vec<Option<u8>>> = LazyLock::new(|| {
    let mut bytes = vec![None; '♫' as usize + 1];
    for byte in 1..=u8::MAX {
        bytes[picture(byte) as usize] = Some(byte);
    }
    bytes
});

pub const END_OF_FILE: u8 = 0x1A;
pub const ESCAPE: u8 = 0x1B;
/// [`marked`] adds this to an ASCII code, which moves it into one of Unicode's private use areas.
const FIRST_MARKED: u32 = 0xF_0000;

/// What `byte` looks like on the screen.
pub fn picture(byte: u8) -> char {
    PICTURES[usize::from(byte)]
}

/// The byte that shows `c` on the screen.
pub fn glyph(c: char) -> Option<u8> {
    *BYTES.get(unmarked(c) as usize)?
}

/// A private character that is shown and saved as the ASCII `sign`, but that no parser acts on. For
/// example, the `?` that replaces a Chinese character is marked, so that it is not a wildcard.
pub fn marked(sign: u8) -> char {
    char::from_u32(FIRST_MARKED + u32::from(sign)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// Turns a [`marked`] character back into its ASCII sign, and leaves any other as it is.
pub fn unmarked(c: char) -> char {
    match u32::from(c).checked_sub(FIRST_MARKED) {
        Some(sign @ 0x20..=0x7E) => char::from(sign as u8),
        _ => c,
    }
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

/// Returns `c` as a capital letter, or unchanged if code page 437 has no capital for it.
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
}
