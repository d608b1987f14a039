//! Writing to standard output.

use std::io::{self, Write};

/// Writes `text` at once. Unlike `print!`, it does not panic when the output has been closed.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = open();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Standard output, wrapped so that SIGTERM and the like can interrupt a write. Otherwise a full
/// pipe that nobody reads would keep Dosette from ending.
#[cfg(unix)]
pub fn open() -> impl Write {
    use std::os::fd::AsFd;

    /// A pipe that reports itself writable accepts this many bytes without blocking (`PIPE_BUF`).
    const PIECE: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

    struct UntilSignal;

    impl Write for UntilSignal {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if !super::signals::sleep_until_writable(io::stdout().as_fd()) {
                return Err(io::ErrorKind::TimedOut.into());
            }
            Ok(rustix::io::write(io::stdout(), &bytes[..bytes.len().min(PIECE)])?)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    io::BufWriter::new(UntilSignal)
}

#[cfg(not(unix))]
pub fn open() -> impl Write {
    io::stdout().lock()
}
