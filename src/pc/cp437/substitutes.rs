//! Stand-ins for the characters that the code page lacks.
//!
//! A stand-in must never act as an operator, a wildcard, a code or a separator: `echo Saved → A.TXT`
//! must not write a file. So `<`, `>`, `|` and `*` never stand in for anything, and other signs are
//! [`marked`], which keeps every reader from taking them for the real thing.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::char::compose;

use super::table::{glyph, is_control_code, marked, unmarked};

/// The plain spelling of each letter and sign that has one. `build.rs` makes the list.
static SPELLINGS: LazyLock<HashMap<char, &str>> = LazyLock::new(|| {
    let lines =
        include_str!(concat!(env!("OUT_DIR"), "/spellings.txt")).split('\n').map(str::chars);
    lines.filter_map(|mut line| Some((line.next()?, line.as_str()))).collect()
});

/// Text that has only the characters of the code page.
pub struct Narrowed {
    pub text: String,
    /// How many characters had no stand-in, and became `?`.
    pub lost: usize,
}

/// Replaces each character outside the code page with a stand-in that looks like it, or with `?`.
/// This is for text that a program will read, so signs that stand in are marked.
pub fn narrow(text: &str) -> Narrowed {
    let mut narrowed = Narrowed { text: String::with_capacity(text.len()), lost: 0 };
    for line in text.split_inclusive(['\n', '\r']) {
        if line.is_ascii() {
            narrowed.text.push_str(line);
            continue;
        }
        let quote = if uses_curly_quotes(line) { '"' } else { marked(b'"') };
        for c in with_accents_joined(line) {
            if is_in_code_page(c) {
                narrowed.text.push(c);
            } else if is_curly_quote(c) {
                narrowed.text.push(quote);
            } else if let Some(stand_in) = stand_in(c) {
                narrowed.text.extend(stand_in.chars().map(|sign| made_harmless(sign, stand_in)));
            } else {
                narrowed.text.push(marked(b'?'));
                narrowed.lost += 1;
            }
        }
    }
    narrowed
}

/// As [`narrow`], for text that is only shown or compared, and so needs no marks.
pub fn plain(text: &str) -> Narrowed {
    let narrowed = narrow(text);
    Narrowed { text: narrowed.text.chars().map(unmarked).collect(), ..narrowed }
}

/// Text as bytes for a file or a device. Only a control character becomes a control code.
pub fn encode(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return text.as_bytes().to_vec();
    }
    let encoded = |c: char| if c.is_ascii() { c as u8 } else { glyph(c).unwrap_or(b'?') };
    narrow(text).text.chars().map(encoded).collect()
}

/// Makes one character of a letter and the accents after it, as macOS stores them apart. Full
/// normalisation would do the same here, with tables that add a fifth to the browser's download.
pub fn with_accents_joined(text: &str) -> Vec<char> {
    let mut joined: Vec<char> = Vec::with_capacity(text.len());
    for c in text.chars() {
        match joined.last_mut().and_then(|last| Some((compose(*last, c)?, last))) {
            Some((accented, last)) => *last = accented,
            None => joined.push(c),
        }
    }
    joined
}

fn is_in_code_page(c: char) -> bool {
    c.is_ascii() || c != '\u{A0}' && glyph(c).is_some_and(|byte| !is_control_code(byte))
}

fn is_curly_quote(c: char) -> bool {
    matches!(c, '\u{201C}'..='\u{201F}')
}

/// Whether the curly quotes on a line are what a word processor made of typed ones, as in `@”1`.
/// They are only text if the line has straight quotes too, or if one opens and never closes.
fn uses_curly_quotes(line: &str) -> bool {
    let count = line.chars().filter(|&c| is_curly_quote(c)).count();
    !line.contains('"') && (count > 1 || !line.contains(['“', '„']))
}

fn made_harmless(c: char, stand_in: &str) -> char {
    match c {
        // These have look-alikes, which stay harmless even after they are saved in a batch file.
        '<' => '«',
        '>' => '»',
        '|' => '│',
        '*' => '∙',
        // A dash, an apostrophe and a blank of any width mean what their plain forms mean.
        '-' | '\'' => c,
        ' ' if stand_in.trim().is_empty() => c,
        _ if c == ' ' || c.is_ascii_punctuation() => marked(c as u8),
        _ => c,
    }
}

/// `c` in ASCII, as `e` for `é` or `zh` for `ж`.
pub fn spelling(c: char) -> Option<&'static str> {
    SPELLINGS.get(&c).copied()
}

/// `text` in ASCII, with `_` for each character that has no spelling.
pub fn in_ascii(text: &str) -> String {
    let spelled =
        |c: char| if c.is_ascii() { c.into() } else { spelling(c).unwrap_or("_").to_string() };
    with_accents_joined(text).into_iter().map(spelled).collect()
}

fn stand_in(c: char) -> Option<&'static str> {
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some("-"),
        '\u{2018}'..='\u{201B}' => Some("'"),
        // Unicode's own line separators do not end a command or a row.
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some(" "),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {
            Some("")
        }
        '•' => Some("∙"),
        '←' | '◄' => Some("«"),
        '→' => Some("»"),
        '↑' => Some("^"),
        // Unicode has these twice: as the Angstrom and ohm signs, and as Greek punctuation.
        '\u{212B}' => Some("Å"),
        '\u{2126}' => Some("Ω"),
        '\u{387}' => Some("·"),
        '\u{37E}' => Some(";"),
        _ => spelling(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::cp437::picture;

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

    #[test]
    fn no_character_stands_in_as_a_sign_that_a_reader_acts_on() {
        for c in '\u{80}'..='\u{FFFF}' {
            let (narrowed, bytes) = (narrow(&format!("\"{c}")).text, encode(&c.to_string()));
            let is_sign = |c: char| c.is_ascii_control() || c.is_ascii_punctuation();
            let signs: String = narrowed[1..].chars().filter(|&c| is_sign(c)).collect();
            assert_eq!(signs.replace(['-', '\''], ""), "", "U+{:04X}", u32::from(c));
            assert!(!bytes.iter().any(|byte| b"<>|*".contains(byte)), "U+{:04X}", u32::from(c));
        }
    }
}
