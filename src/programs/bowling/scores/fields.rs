//! Cutting a row into fields, whatever separates them. For speed, nothing here allocates.

/// Enough fields for a row whose date is spelled out in several words. Any more are only counted.
const MOST_KEPT: usize = 16;
/// In a row with at least this many commas, every comma separates fields. In a row with fewer, a
/// comma before a digit belongs to the date or the cash, as in `0,75`.
const COMMAS_OF_CSV: usize = 3;

pub struct Fields<'a> {
    line: &'a str,
    /// Where each field starts and ends in the line.
    bounds: [(usize, usize); MOST_KEPT],
    count: usize,
    /// Whether an empty cell lies between two fields.
    pub has_empty_column: bool,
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

    /// A field without its quotes. Past the last field, the text is empty.
    pub fn get(&self, index: usize) -> &'a str {
        self.span(index, index)
    }

    /// The text from the start of one field to the end of another.
    pub fn span(&self, first: usize, last: usize) -> &'a str {
        match (self.bounds.get(first), self.bounds.get(last)) {
            (Some(&(start, _)), Some(&(_, end))) => self.line.get(start..end).unwrap_or(""),
            _ => "",
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> {
        (0..self.count.min(MOST_KEPT)).map(|index| self.get(index))
    }

    fn split(line: &'a str) -> Self {
        let bytes = line.as_bytes();
        let mut fields =
            Self { line, bounds: [(0, 0); MOST_KEPT], count: 0, has_empty_column: false };
        let mut is_csv = None;
        let mut ends_field = |at: usize| match bytes[at] {
            b' ' | b'\t' | b'\x0C' | b';' | b'|' => true,
            b',' => {
                !bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
                    || *is_csv.get_or_insert_with(|| commas_between_values(line) >= COMMAS_OF_CSV)
            }
            _ => false,
        };
        let (mut at, mut separators) = (0, 0);
        while let Some(&byte) = bytes.get(at) {
            if ends_field(at) {
                // Any run of blanks is one gap, but two commas in a row leave an empty column.
                separators += usize::from(!matches!(byte, b' ' | b'\t' | b'\x0C'));
                at += 1;
                continue;
            }
            let (start, end);
            if let Some(inside) = quoted(&bytes[at..]) {
                let blanks = inside.len() - inside.trim_ascii_start().len();
                start = at + 1 + blanks;
                end = start + inside.trim_ascii().len();
                at += inside.len() + 2;
            } else {
                start = at;
                end = (at + 1..bytes.len()).find(|&at| ends_field(at)).unwrap_or(bytes.len());
                at = end;
            }
            if start < end {
                fields.has_empty_column |= fields.count > 0 && separators > 1;
                if let Some(bounds) = fields.bounds.get_mut(fields.count) {
                    *bounds = (start, end);
                }
                fields.count += 1;
                separators = 0;
            }
        }
        fields
    }
}

fn commas_between_values(line: &str) -> usize {
    line.trim_end_matches([',', ' ']).bytes().filter(|&byte| byte == b',').count()
}

/// If `bytes` start with a quote, what lies between it and the quote that closes it.
fn quoted(bytes: &[u8]) -> Option<&[u8]> {
    let [quote @ (b'"' | b'\''), rest @ ..] = bytes else { return None };
    Some(&rest[..rest.iter().position(|byte| byte == quote)?])
}
