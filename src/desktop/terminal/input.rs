//! Waiting for keys, pastes and changes of size.

pub use platform::{EventReader, size};

/// crossterm's reader is not used here: it spins for ever on a terminal that has hung up, sleeps
/// through signals, and makes one Esc of two that arrive together.
#[cfg(unix)]
mod platform {
    use std::io::{self, ErrorKind, Read};
    use std::os::fd::AsFd;
    use std::os::unix::net::UnixStream;
    use std::time::{Duration, Instant};

    use crossterm::event::Event;
    use rustix::io::Errno;
    use signal_hook::consts::{SIGCONT, SIGWINCH};

    use crate::desktop::signals::sleep_until_readable;
    use crate::desktop::terminal::decode::Decoder;
    use crate::desktop::waker;

    /// Returns the terminal's size, as columns and rows.
    pub fn size() -> io::Result<(u16, u16)> {
        let size = rustix::termios::tcgetwinsize(io::stdout())?;
        Ok((size.ws_col, size.ws_row))
    }

    /// Reads keys, clicks, pastes and resizes from the terminal.
    pub struct EventReader {
        /// A socket that gets a byte when the terminal is resized, or the process is continued
        /// after a stop. Either means that the screen must be redrawn.
        redraw_signals: UnixStream,
        decoder: Decoder,
        last_read: Instant,
    }

    impl EventReader {
        pub fn open() -> io::Result<Self> {
            let (redraw_signals, writer) = UnixStream::pair()?;
            redraw_signals.set_nonblocking(true)?;
            for signal in [SIGWINCH, SIGCONT] {
                signal_hook::low_level::pipe::register(signal, writer.try_clone()?)?;
            }
            let decoder = Decoder::for_terminal(|name| std::env::var(name).unwrap_or_default());
            Ok(Self { redraw_signals, decoder, last_read: Instant::now() })
        }

        /// Waits up to `limit` for events, and may return early with none. An error means that the
        /// terminal has gone.
        pub fn read(&mut self, limit: Duration) -> io::Result<Vec<Event>> {
            let (keys, mut bytes, mut events) = (io::stdin(), [0; 4096], Vec::new());
            let limit = limit.min(self.time_left());
            waker::sleep_until_readable(&[keys.as_fd(), self.redraw_signals.as_fd()], limit);
            if self.redraw_signals.read(&mut bytes).is_ok() {
                events.push(Event::Resize(0, 0));
            }
            if sleep_until_readable(&[keys.as_fd()], Some(Duration::ZERO)) {
                match rustix::io::read(&keys, &mut bytes) {
                    Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                    Ok(count) => events.extend(self.decoder.feed(&bytes[..count])),
                    Err(Errno::INTR | Errno::AGAIN) => {}
                    Err(error) => return Err(error.into()),
                }
                self.last_read = Instant::now();
            } else if self.time_left().is_zero() {
                events.extend(self.decoder.flush());
            }
            Ok(events)
        }

        /// How much longer the decoder will wait for the rest of a sequence.
        fn time_left(&self) -> Duration {
            self.decoder.timeout().unwrap_or(Duration::MAX).saturating_sub(self.last_read.elapsed())
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::time::Duration;

    use crossterm::event::{self, Event};
    pub use crossterm::terminal::size;

    /// A signal does not end the wait here, so the caller must look for one this often.
    const LONGEST_WAIT: Duration = Duration::from_millis(250);

    pub struct EventReader;

    impl EventReader {
        pub fn open() -> io::Result<Self> {
            Ok(Self)
        }

        /// Waits up to `limit` for events, and may return early with none.
        pub fn read(&mut self, limit: Duration) -> io::Result<Vec<Event>> {
            let mut limit = limit.min(LONGEST_WAIT);
            let mut events = Vec::new();
            // Only the first poll waits, and the rest collect what has already come.
            while event::poll(std::mem::take(&mut limit))? {
                events.push(event::read()?);
            }
            Ok(events)
        }
    }
}
