//! The script's lines. While guests are being served the machine cannot sleep on its script, so a
//! thread reads that, and rings the doorbell for each line.

use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::lines::Lines;
use crate::desktop::waker;

/// `None` is the script's end.
type Line = io::Result<Option<Vec<u8>>>;

pub enum Feed {
    Direct(Lines),
    Threaded { lines: Receiver<Line>, arrived: Option<Line> },
}

impl Feed {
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
                waker::ring();
            }
            drop(sender);
            waker::ring();
        };
        if let (Err(error), Self::Threaded { arrived, .. }) =
            (std::thread::Builder::new().spawn(pass_on), self)
        {
            *arrived = Some(Err(error));
        }
    }
}
