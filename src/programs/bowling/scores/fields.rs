//! Cutting a row into fields, whatever separates them. For speed, nothing here allocates.

use std::ops::Range;

/// In a row with at least this many commas, every comma separates fields. In a row with fewer, a
/// comma before a digit belongs to the date or the cash, as in `0,75`.
const COMMAS_OF_CSV: usize = 3;

/// An iterator over the fields of one row, which gives each without its quotes.
#[derive(Clone)]
pub struct Fields<'a> {
    line: &'a str,
    /// Where in the line the search for the next field starts.
    at: usize,
    /// Where the field that was returned last is in the line.
    pub latest: Range<usize>,
    /// Whether every comma separates fields. It is only worked out for a row that has a comma.
    is_csv: Option<bool>,
    /// Whether there was an empty cell between two of the fields that were returned.
    pub has_empty_column: bool,
}

impl<'a> Fields<'a> {
    pub fn of(line: &'a str) -> Self {
        Self { line, at: 0, latest: 0..0, is_csv: None, has_empty_column: false }
    }

    /// The text from position `start` in the line to the end of the latest field.
    pub fn text_from(&self, start: usize) -> &'a str {
        self.line.get(start..self.latest.end).unwrap_or("")
    }

    /// Whether `byte`, which is at position `at` in the line, separates two fields.
    #[inline]
    fn is_separator(&mut self, byte: u8, at: usize) -> bool {
        match byte {
            // Digits, dashes and points never separate fields. They are tested first for speed,
            // because nearly every byte is one of them.
            b'-'..=b'9' => false,
            b',' => self.is_separating_comma(at),
            _ => matches!(byte, b' ' | b'\t' | b'\x0C' | b';' | b'|'),
        }
    }

    #[inline(never)]
    fn is_separating_comma(&mut self, at: usize) -> bool {
        let line = self.line;
        !line.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit)
            || *self.is_csv.get_or_insert_with(|| has_commas_of_csv(line))
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    // Returns the next field. It is inlined because it is most of the work of reading a large file,
    // and a function call costs as much as reading a short field.
    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        let (line, mut at, mut separators) = (self.line, self.at, 0);
        let bytes = line.as_bytes();
        let field = loop {
            let (start, byte) = (at, *bytes.get(at)?);
            at += 1;
            if self.is_separator(byte, start) {
                // Any run of blanks is one gap, but two commas in a row leave an empty column.
                separators += usize::from(byte > b' ');
            } else if let Some(inside) = quoted(&bytes[start..]) {
                at += inside.len() + 1;
                let start = at - 1 - inside.trim_ascii_start().len();
                if start < at - 1 {
                    break start..start + inside.trim_ascii().len();
                }
            } else {
                while at < bytes.len() && !self.is_separator(bytes[at], at) {
                    at += 1;
                }
                break start..at;
            }
        };
        if separators > 1 && self.at > 0 {
            self.has_empty_column = true;
        }
        (self.at, self.latest) = (at, field.clone());
        line.get(field)
    }
}

fn has_commas_of_csv(line: &str) -> bool {
    line.trim_end_matches([',', ' ']).bytes().filter(|&byte| byte == b',').count() >= COMMAS_OF_CSV
}

/// If `bytes` start with a quote, what lies between it and the quote that closes it.
fn quoted(bytes: &[u8]) -> Option<&[u8]> {
    let [quote @ (b'"' | b'\''), rest @ ..] = bytes else { return None };
    Some(&rest[..rest.iter().position(|byte| byte == quote)?])
}
