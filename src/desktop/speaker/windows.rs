//! The sound card on Windows, through `PlaySound`, which opens and closes the device itself.

use std::io::Cursor;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_ASYNC, SND_MEMORY, SND_NODEFAULT};

use super::capture::{FORMAT, sixteen_bit};

/// Holds the WAV file that Windows is playing from.
pub struct Output(Vec<u8>);

#[allow(unsafe_code)]
impl Output {
    pub fn open() -> Option<Self> {
        Some(Self(Vec::new()))
    }

    /// Starts playing `wave` in place of any other.
    pub fn start(&mut self, wave: Vec<f32>) {
        self.stop();
        self.0.clear();
        let written =
            hound::WavWriter::new(Cursor::new(&mut self.0), FORMAT).and_then(|mut wav| {
                wave.into_iter().try_for_each(|level| wav.write_sample(sixteen_bit(level)))?;
                wav.finalize()
            });
        if written.is_ok() {
            let flags = SND_MEMORY | SND_ASYNC | SND_NODEFAULT;
            // SAFETY: the bytes are a whole WAV file, and `stop` is called before they change.
            unsafe { PlaySoundW(self.0.as_ptr().cast(), null_mut(), flags) };
        }
    }

    fn stop(&self) {
        // SAFETY: a null sound means "stop", and returns once the last one is no longer read.
        unsafe { PlaySoundW(null(), null_mut(), 0) };
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.stop();
    }
}
