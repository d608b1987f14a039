//! Cutting a row into fields, whatever separates them. Nothing here allocates.

/// Room for a row whose date is spelled out in several words. Further fields are only counted.
const KEPT: usize = 16;
/// A row with fewer commas has them in its date or its cash.
const COMMAS_OF_A_LIST: usize = 3;

pub struct Fields<'a> {
    line: &'a str,
    spans: [(usize, usize); KEPT],
    count: usize,
    /// Whether an empty cell lies between two fields.
    pub has_hole: bool,
}

impl<'a> Fields<'a> {
    pub fn of(line: &'a str) -> Self {
        let fields = Self::split(line);
        // A spreadsheet that holds each row in one cell quotes it whole.
        if fields.count == 1 { Self::split(fields.get(0)) } else { fields }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Without its quotes; empty past the last.
    pub fn get(&self, index: usize) -> &'a str {
        self.stretch(index, index)
    }

    /// The text from the start of one field to the end of another.
    pub fn stretch(&self, first: usize, last: usize) -> &'a str {
        match (self.spans.get(first), self.spans.get(last)) {
            (Some(&(start, _)), Some(&(_, end))) => self.line.get(start..end).unwrap_or(""),
            _ => "",
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> {
        (0..self.count.min(KEPT)).map(|index| self.get(index))
    }

    fn split(line: &'a str) -> Self {
        let bytes = line.as_bytes();
        let mut fields = Self { line, spans: [(0, 0); KEPT], count: 0, has_hole: false };
        let mut is_list = None;
        let mut ends_field = |at: usize| match bytes[at] {
            b' ' | b'\t' | b'\x0C' | b';' | b'|' => true,
            b',' => {
                !bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
                    || *is_list
                        .get_or_insert_with(|| commas_between_values(line) >= COMMAS_OF_A_LIST)
            }
            _ => false,
        };
        let (mut at, mut cell_ends) = (0, 0);
        while let Some(&byte) = bytes.get(at) {
            let (start, end);
            if matches!(byte, b' ' | b'\t' | b'\x0C') {
                at += 1;
                continue;
            } else if ends_field(at) {
                cell_ends += 1;
                at += 1;
                continue;
            } else if let Some(length) = quoted_length(&bytes[at..]) {
                let inside = &bytes[at + 1..at + 1 + length];
                start = at + 1 + length - inside.trim_ascii_start().len();
                end = start + inside.trim_ascii().len();
                at += length + 2;
            } else {
                start = at;
                at += 1;
                while at < bytes.len() && !ends_field(at) {
                    at += 1;
                }
                end = at;
            }
            if start < end {
                fields.has_hole |= fields.count > 0 && cell_ends > 1;
                if let Some(span) = fields.spans.get_mut(fields.count) {
                    *span = (start, end);
                }
                fields.count += 1;
                cell_ends = 0;
            }
        }
        fields
    }
}

fn commas_between_values(line: &str) -> usize {
    line.trim_end_matches([',', ' ']).bytes().filter(|&byte| byte == b',').count()
}

/// How much lies between the quote that `bytes` start with and its partner.
fn quoted_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [quote @ (b'"' | b'\''), rest @ ..] => rest.iter().position(|byte| byte == quote),
        _ => None,
    }
}
