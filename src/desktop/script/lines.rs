//! Opens a script, and splits it into lines as its bytes arrive.

use std::fs::File;
use std::io::{self, BufReader, Bytes, Read};
use std::iter::Fuse;
use std::path::Path;

pub const LONGEST_LINE: usize = 16 * 1024 * 1024;

pub struct LineReader {
    bytes: Fuse<Bytes<BufReader<Box<dyn Read + Send>>>>,
    after_cr: bool,
}

impl LineReader {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { bytes: BufReader::new(open(path)?).bytes().fuse(), after_cr: false })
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

/// Opens a script, or standard input for `-`. A signal that comes while we wait for more bytes
/// ends the script, so that the machine powers off in the usual way.
#[cfg(unix)]
fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    use std::os::fd::AsFd;

    use crate::desktop::signals;

    struct UntilSignal(File);

    impl Read for UntilSignal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            while !signals::received() {
                if signals::sleep_until_readable(&[self.0.as_fd()], None) {
                    return self.0.read(buffer);
                }
            }
            Ok(0)
        }
    }

    // `Stdin` is bypassed, because we would sleep while its buffer still held bytes.
    let file = if path == Path::new("-") {
        io::stdin().as_fd().try_clone_to_owned()?.into()
    } else {
        File::open(path)?
    };
    Ok(Box::new(UntilSignal(file)))
}

/// Opens a script, or standard input for `-`.
#[cfg(not(unix))]
fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
