//! A letter as text that survives a chat: `WARPMAIL.1.`, the bytes in base 64, and `.END`.
//!
//! The 1 is the version of the letters' format. The bytes end with a CRC-32, which tells a letter
//! that was damaged on its way from one that is meant for somebody else.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use crate::pc::Result;

/// The text with which every letter starts.
const START: &str = "WARPMAIL.";
const VERSION: u32 = 1;
const END: &str = ".END";
/// The most characters in a letter. The largest war needs less than half of this.
const LONGEST_LETTER: usize = 65_536;
/// The base 64 alphabet. Its last two digits are not `_` or `/`, because chat apps take an
/// underscore for italics and a slash for a path.
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-+";

static BASE64: LazyLock<Encoding> = LazyLock::new(|| {
    let specification = Specification { symbols: DIGITS.into(), ..Specification::new() };
    specification.encoding().expect("there are 64 different digits")
});

pub fn wrap(bytes: &[u8]) -> String {
    let checksum = crc32fast::hash(bytes).to_le_bytes();
    format!("{START}{VERSION}.{}{END}", BASE64.encode(&[bytes, &checksum].concat()))
}

/// Drops whatever cannot be part of a letter, such as the line breaks and the `>` marks that a chat
/// or a mail program adds. In a link, those and the plus signs may have been escaped.
fn cleaned(text: &str) -> String {
    let text = text.replace("%2B", "+").replace("%2b", "+");
    let text = ["%0D", "%0A", "%20", "%3E"].iter().fold(text, |text, it| text.replace(it, ""));
    text.chars().filter(|&c| c.is_ascii_alphanumeric() || "-+.".contains(c)).collect()
}

pub fn has_letter(text: &str) -> bool {
    cleaned(text).contains(START)
}

/// Finds every letter in `text`, and gives its bytes or the reason why it cannot be read.
pub fn unwrap_all(text: &str) -> Vec<Result<Vec<u8>>> {
    if !has_letter(text) {
        return vec![Err(format!("There is no letter in that. One starts with {START}").into())];
    }
    cleaned(text).split(START).skip(1).map(unwrap).collect()
}

/// Decodes one letter's bytes from the text that follows its opening marker, [`START`].
fn unwrap(text: &str) -> Result<Vec<u8>> {
    const CUT_SHORT: &str = "This letter is cut short. Copy all of it, as far as .END.";
    const ALTERED: &str = "This letter was altered on its way. Ask for it again.";
    let (version, rest) = text.split_once('.').ok_or(CUT_SHORT)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => {
            return Err("This letter is from a newer Dosette. Update yours to open it.".into());
        }
        _ => return Err(ALTERED.into()),
    }
    let (digits, end) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
    if digits.len() > LONGEST_LETTER {
        return Err(
            format!("This letter is too large: the limit is {LONGEST_LETTER} characters.").into()
        );
    } else if !end.starts_with(END) {
        return Err(CUT_SHORT.into());
    }
    let bytes = BASE64.decode(digits.as_bytes()).map_err(|_| ALTERED)?;
    match bytes.split_last_chunk() {
        Some((bytes, &sum)) if u32::from_le_bytes(sum) == crc32fast::hash(bytes) => {
            Ok(bytes.to_vec())
        }
        _ => Err(ALTERED.into()),
    }
}
