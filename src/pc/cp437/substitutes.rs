//! Substitutes for the characters that code page 437 lacks, such as `-` for a dash.
//!
//! A substitute must never act as an operator, a wildcard or a separator: `echo Saved → A.TXT` must
//! not write a file. So `<`, `>`, `|` and `*` are never substitutes, and other punctuation is
//! [`marked`], so that a parser does not take it for punctuation that the user typed.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::table::{glyph, is_control_code, marked, unmarked};

/// Only Latin, Greek, Cyrillic and punctuation are transliterated. The ASCII for an emoji or a
/// Chinese character is a whole word, which the writer never wrote.
const TRANSLITERATED: [RangeInclusive<char>; 6] = [
    '\u{A0}'..='\u{52F}',
    '\u{1E00}'..='\u{218F}',
    '\u{2500}'..='\u{25FF}',
    '\u{3000}'..='\u{3000}',
    '\u{FB00}'..='\u{FB06}',
    '\u{FF01}'..='\u{FF5E}',
];

/// The result of reducing Unicode text to the characters of the code page.
pub struct SubstitutedText {
    pub text: String,
    /// How many characters had no substitute, and became `?`.
    pub lost: usize,
}

/// Replaces each character outside the code page with a substitute that looks like it, or with `?`.
/// This is for text that a program will read, so substituted punctuation is marked.
pub fn narrow(text: &str) -> SubstitutedText {
    let mut narrowed = SubstitutedText { text: String::with_capacity(text.len()), lost: 0 };
    for line in text.split_inclusive(['\n', '\r']) {
        if line.is_ascii() {
            narrowed.text.push_str(line);
            continue;
        }
        let quote = if uses_curly_quotes(line) { '"' } else { marked(b'"') };
        for c in normalised(line) {
            if is_in_code_page(c) {
                narrowed.text.push(c);
            } else if is_curly_quote(c) {
                narrowed.text.push(quote);
            } else if let Some(substitute) = substitute(c) {
                narrowed
                    .text
                    .extend(substitute.chars().map(|sign| made_harmless(sign, substitute)));
            } else {
                narrowed.text.push(marked(b'?'));
                narrowed.lost += 1;
            }
        }
    }
    narrowed
}

/// Replaces characters as [`narrow`] does, but with ordinary punctuation and not [`marked`] signs.
/// This is for text that is only shown or compared.
pub fn plain(text: &str) -> SubstitutedText {
    let narrowed = narrow(text);
    SubstitutedText { text: narrowed.text.chars().map(unmarked).collect(), ..narrowed }
}

/// Encodes text for a file or a device. A picture such as `→` never becomes a control code.
pub fn encode(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return text.as_bytes().to_vec();
    }
    let encoded = |c: char| if c.is_ascii() { c as u8 } else { glyph(c).unwrap_or(b'?') };
    narrow(text).text.chars().map(encoded).collect()
}

/// Joins each letter with the accents after it, which macOS stores as separate characters.
fn normalised(text: &str) -> impl Iterator<Item = char> {
    // Unicode normalisation would turn two Greek signs into ASCII punctuation that a parser acts
    // on, so they are first replaced with inert ("marked") versions of that punctuation.
    let protect = |c| match c {
        '\u{37E}' => marked(b';'),
        '\u{1FEF}' => marked(b'`'),
        _ => c,
    };
    text.chars().map(protect).nfc()
}

fn is_in_code_page(c: char) -> bool {
    c.is_ascii() || c != '\u{A0}' && glyph(c).is_some_and(|byte| !is_control_code(byte))
}

fn is_curly_quote(c: char) -> bool {
    matches!(c, '\u{201C}'..='\u{201F}')
}

/// Whether a word processor has curled the straight quotes that the user typed on this line, as in
/// ALFIE's `@”1`. They then work as straight quotes. If the line also has straight quotes, or a
/// single opening one, its curly quotes are ordinary text.
fn uses_curly_quotes(line: &str) -> bool {
    let count = line.chars().filter(|&c| is_curly_quote(c)).count();
    !line.contains('"') && (count > 1 || !line.contains(['“', '„']))
}

/// Changes one character of a substitute so that no parser acts on it.
fn made_harmless(c: char, substitute: &str) -> char {
    match c {
        // Signs that DOS would act on, such as `<`, are replaced with look-alikes, such as `«`,
        // which stay harmless even after they are saved in a batch file.
        '<' => '«',
        '>' => '»',
        '|' => '│',
        '*' => '∙',
        // A substituted dash, apostrophe or blank is left as plain ASCII, because the original
        // character meant the same thing.
        '-' | '\'' => c,
        ' ' if substitute.trim().is_empty() => c,
        _ if c == ' ' || c.is_ascii_punctuation() => marked(c as u8),
        _ => c,
    }
}

/// Spells a character in ASCII, such as `e` for `é` or `zh` for `ж`.
pub fn spelling(c: char) -> Option<&'static str> {
    // An ASCII spelling that has a question mark is rejected. The character then counts as lost,
    // and the user is told so.
    let is_usable = |text: &&str| !text.contains(|c: char| c.is_control() || c == '?');
    let is_transliterated = TRANSLITERATED.iter().any(|range| range.contains(&c));
    deunicode::deunicode_char(c).filter(|text| is_transliterated && is_usable(text))
}

/// `text` in ASCII, with `_` for each character that has no spelling.
pub fn in_ascii(text: &str) -> String {
    let spelled =
        |c: char| if c.is_ascii() { c.into() } else { spelling(c).unwrap_or("_").to_string() };
    text.nfc().map(spelled).collect()
}

fn substitute(c: char) -> Option<&'static str> {
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some("-"),
        '\u{2018}'..='\u{201B}' => Some("'"),
        // Unicode's own line separators must not end a command or a row of a table.
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some(" "),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {
            Some("")
        }
        '•' => Some("∙"),
        '←' | '◄' => Some("«"),
        '→' => Some("»"),
        '↑' => Some("^"),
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
    fn no_character_is_replaced_by_a_sign_that_a_parser_acts_on() {
        for c in '\u{80}'..='\u{FFFF}' {
            let (narrowed, bytes) = (narrow(&format!("\"{c}")).text, encode(&c.to_string()));
            let is_sign = |c: char| c.is_ascii_control() || c.is_ascii_punctuation();
            let signs: String = narrowed[1..].chars().filter(|&c| is_sign(c)).collect();
            assert_eq!(signs.replace(['-', '\''], ""), "", "U+{:04X}", u32::from(c));
            assert!(!bytes.iter().any(|byte| b"<>|*".contains(byte)), "U+{:04X}", u32::from(c));
        }
    }
}
