//! Bit images, which programs use to print pictures, and the codes that need a later printer.

/// The dots to an inch across the page, for each mode of `ESC *`.
const DOTS_PER_INCH: [u32; 8] = [60, 120, 120, 240, 80, 72, 90, 144];
/// The codes that print a bit image in a preset mode.
const SHORT_CODES: &[u8] = b"KLYZ";

/// One pass of the print head that prints a strip of a picture.
#[derive(Clone)]
pub struct BitImage {
    /// The distance between columns, in 720ths of an inch.
    pub step: u32,
    /// For each column, a bit for each of the nine pins, with the top pin in the highest bit.
    pub columns: Vec<u16>,
}

/// The modes in which `ESC K`, `L`, `Y` and `Z` print.
#[derive(Clone, Copy)]
pub struct ImageModes([u8; 4]);

impl Default for ImageModes {
    fn default() -> Self {
        Self([0, 1, 2, 3])
    }
}

impl ImageModes {
    /// Obeys `ESC ?`, which gives one of the four codes another mode.
    pub fn assign(&mut self, letter: u8, mode: u8) {
        if let Some(index) = short_code(letter).filter(|_| usize::from(mode) < DOTS_PER_INCH.len())
        {
            self.0[index] = mode;
        }
    }

    /// The image that `escape` prints, if it is one that an FX-80 can print.
    pub fn bit_image(self, escape: &[u8]) -> Option<BitImage> {
        let (mode, data, bytes_in_column) = match escape {
            [b'^', mode, _, _, data @ ..] => (*mode, data, 2),
            [b'*', mode, _, _, data @ ..] => (*mode, data, 1),
            [letter, _, _, data @ ..] => (self.0[short_code(*letter)?], data, 1),
            _ => return None,
        };
        // Of a nine-pin column's second byte, only the top bit is used.
        let column =
            |bytes: &[u8]| u16::from_be_bytes([bytes[0], bytes.get(1).unwrap_or(&0) & 0x80]);
        Some(BitImage {
            step: 720 / DOTS_PER_INCH.get(usize::from(mode))?,
            columns: data.chunks_exact(bytes_in_column).map(column).collect(),
        })
    }
}

fn short_code(letter: u8) -> Option<usize> {
    SHORT_CODES.iter().position(|&code| code == letter)
}

/// Returns the name of the feature that `escape` uses, if only a later printer than the FX-80 has
/// it.
pub fn needs_later_printer(escape: &[u8]) -> Option<&'static str> {
    // A code that switches an unsupported feature off is not reported as left out. It draws
    // nothing, and many programs send it at the start of every job.
    let is_on = |n: u8| n != 0 && n != b'0';
    Some(match *escape {
        [b'*', 32..64, ..] => "a 24-pin picture",
        [b'*', 64..=255, ..] => "a 48-dot picture",
        [b'.', ..] => "an ink-jet picture",
        [b'(', b'B', ..] => "a bar code",
        [b'(', b'-', ..] => "lines through or over the text",
        [b'r', n] if is_on(n) => "colour",
        [b'k', n] if is_on(n) => "a typeface",
        [b'q', n] if is_on(n) => "outlined or shadowed letters",
        [b'w', n] if is_on(n) => "double-height letters",
        _ => return None,
    })
}
