//! The one rule for where a line ends: at CR LF, LF or CR, mixed in any way. CR CR LF also counts
//! as one line end, because a file has that after its line ends were converted twice.

use std::ops::Range;

use memchr::memchr2;

use super::Encoding;

const CR: Option<u16> = Some(b'\r' as u16);
const LF: Option<u16> = Some(b'\n' as u16);

/// The length in bytes of the line end that `bytes` start with, if they do.
#[inline]
pub fn line_end_length(bytes: &[u8], encoding: Encoding) -> Option<usize> {
    let unit = |index: usize| encoding.first_unit(bytes.get(index * encoding.unit()..)?);
    let units = match unit(0) {
        CR if unit(1) == LF => 2,
        CR if unit(1) == CR && unit(2) == LF => 3,
        CR | LF => 1,
        _ => return None,
    };
    Some(units * encoding.unit())
}

/// Where each line end in `bytes` is.
pub fn line_ends(bytes: &[u8], encoding: Encoding) -> impl Iterator<Item = Range<usize>> {
    let mut searched = 0;
    std::iter::from_fn(move || {
        loop {
            let found = searched + memchr2(b'\r', b'\n', &bytes[searched..])?;
            // In UTF-16 the byte that was found may be either half of any character.
            let start = found & !(encoding.unit() - 1);
            let length = line_end_length(&bytes[start..], encoding);
            searched = length.map_or(found + 1, |length| start + length);
            if length.is_some() {
                return Some(start..searched);
            }
        }
    })
}

/// `text` with `\n` for every line end.
pub fn with_line_feeds(text: &str) -> String {
    let (mut uniform, mut copied) = (String::with_capacity(text.len()), 0);
    for end in line_ends(text.as_bytes(), Encoding::Utf8 { marked: false }) {
        uniform.push_str(&text[copied..end.start]);
        uniform.push('\n');
        copied = end.end;
    }
    uniform + &text[copied..]
}
