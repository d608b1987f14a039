//! Splitting a script into lines as its bytes arrive.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::Fuse;

pub const LONGEST_LINE: usize = 16 * 1024 * 1024;

pub struct Lines {
    bytes: Fuse<Bytes<BufReader<Box<dyn Read + Send>>>>,
    after_cr: bool,
}

impl Lines {
    pub fn new(source: Box<dyn Read + Send>) -> Self {
        Self { bytes: BufReader::new(source).bytes().fuse(), after_cr: false }
    }

    /// The next line, cut at `LONGEST_LINE` bytes. CR, LF and CR LF each end a line. A line is
    /// returned at its CR and the LF is skipped later, because a program at the other end of a
    /// pipe may send no more until it has seen the step's result.
    pub fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE {
            let Some(byte) = self.bytes.next().transpose()? else { break };
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\r' | b'\n' => return Ok(Some(line)),
                _ => line.push(byte),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
