//! The sound card on Linux and macOS.

use std::any::Any;
use std::sync::mpsc::{Sender, channel};

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// The default audio device, which is open until this is dropped.
pub struct Output {
    waves: Sender<Vec<f32>>,
    _device: Box<dyn Any>,
}

impl Output {
    pub fn open() -> Option<Self> {
        let (waves, received) = channel::<Vec<f32>>();
        let mut playing = Vec::new().into_iter();
        let mut fill = move |buffer: &mut [f32]| {
            if let Ok(wave) = received.try_recv() {
                playing = wave.into_iter();
            }
            buffer.fill_with(|| playing.next().unwrap_or(0.0));
        };
        // ALSA complains on standard error when there is no card, so that is pointed elsewhere for
        // a moment. Holding its lock makes our own messages wait until it is back.
        let stderr = std::io::stderr().lock();
        let real_stderr = rustix::io::dup(&stderr).ok()?;
        rustix::stdio::dup2_stderr(std::fs::File::create("/dev/null").ok()?).ok()?;
        let device = DeviceBuilder::playback()
            .f32()
            .playback_channels(1)
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, buffer| fill(buffer))
            .and_then(|mut device| device.device_start().map(|()| device));
        rustix::stdio::dup2_stderr(real_stderr).ok();
        Some(Self { waves, _device: Box::new(device.ok()?) })
    }

    /// Starts playing `wave` in place of any other.
    pub fn start(&mut self, wave: Vec<f32>) {
        self.waves.send(wave).ok();
    }
}
