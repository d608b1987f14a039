//! Reads a script's lines, directly at first. A machine that waits for the network must not block
//! on its script, so from then on a thread reads the lines and wakes the machine for each.

use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::lines::LineReader;
use crate::desktop::waker;

/// A line of the script, or `None` at its end.
type Line = io::Result<Option<Vec<u8>>>;

/// The source of a script's lines.
pub enum ScriptReader {
    Direct(LineReader),
    Threaded { lines: Receiver<Line>, arrived: Option<Line> },
}

impl ScriptReader {
    pub fn read(&mut self) -> Line {
        match self {
            Self::Direct(lines) => lines.read(),
            Self::Threaded { lines, arrived } => {
                arrived.take().or_else(|| lines.recv().ok()).unwrap_or(Ok(None))
            }
        }
    }

    /// Whether `read` would return at once.
    pub fn is_ready(&mut self) -> bool {
        match self {
            Self::Direct(_) => {
                self.start_thread();
                false
            }
            Self::Threaded { arrived: Some(_), .. } => true,
            Self::Threaded { lines, arrived } => match lines.try_recv() {
                Err(TryRecvError::Empty) => false,
                line => {
                    *arrived = line.ok();
                    true
                }
            },
        }
    }

    fn start_thread(&mut self) {
        let (sender, lines) = mpsc::sync_channel(1);
        let threaded = Self::Threaded { lines, arrived: None };
        let Self::Direct(mut lines) = std::mem::replace(self, threaded) else { return };
        let pass_on = move || {
            while let Some(line) = lines.read().transpose()
                && sender.send(line.map(Some)).is_ok()
            {
                waker::wake();
            }
            drop(sender);
            waker::wake();
        };
        if let (Err(error), Self::Threaded { arrived, .. }) =
            (std::thread::Builder::new().spawn(pass_on), self)
        {
            *arrived = Some(Err(error));
        }
    }
}
