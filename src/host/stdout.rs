//! Writing to standard output.

use std::io::{self, Write};

/// Writes `text` at once. Unlike `print!`, it does not panic when the output has been closed.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
