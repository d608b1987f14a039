//! `--speaker FILE.wav`: the sounds in a file, one after another.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::devices::samples::{self, SAMPLES_A_SECOND};
use crate::pc::{Sound, SoundCapture};

/// The longest recording. Without a limit, typing a file full of BEL characters could fill the
/// disk.
const MOST_MINUTES: u32 = 10;

pub const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLES_A_SECOND,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

pub fn sixteen_bit(level: f32) -> i16 {
    (level * f32::from(i16::MAX)) as i16
}

/// A WAV file that records the sounds instead of playing them.
pub struct WavCapture {
    path: PathBuf,
    /// Writes to the WAV file. It is `None` after a write error, and later sounds are then dropped.
    writer: Option<WavWriter<BufWriter<File>>>,
}

impl WavCapture {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut writer = WavWriter::create(path, FORMAT).map_err(io::Error::other)?;
        writer.flush().map_err(io::Error::other)?;
        Ok(Self { path: path.into(), writer: Some(writer) })
    }
}

impl SoundCapture for WavCapture {
    fn add(&mut self, sound: Sound) -> Result<(), String> {
        let Some(mut writer) = self.writer.take() else { return Ok(()) };
        let stopped = |cause| format!("the sounds in {} stop early: {cause}", self.path.display());
        if writer.duration() >= MOST_MINUTES * 60 * SAMPLES_A_SECOND {
            return Err(stopped(format!("the limit is {MOST_MINUTES} minutes")));
        }
        samples::samples(sound)
            .try_for_each(|level| writer.write_sample(sixteen_bit(level)))
            // Flushing also corrects the lengths in the WAV header, so the file is whole even if
            // Dosette is killed.
            .and_then(|()| writer.flush())
            .map_err(|error| stopped(error.to_string()))?;
        self.writer = Some(writer);
        Ok(())
    }
}
