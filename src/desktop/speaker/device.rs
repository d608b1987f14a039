//! Playing through the sound card, on a thread of its own so that no key waits for it.

use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use crate::devices::samples::{self, SAMPLES_A_SECOND};
use crate::pc::Sound;

/// More sounds than this are dropped, so that the speaker never lags far behind the screen.
const MOST_WAITING: usize = 3;
/// The device is closed after this much silence, as an open one keeps the processor awake.
const CLOSES_AFTER: Duration = Duration::from_secs(2);

/// Plays sounds on the computer's default audio device.
#[derive(Default)]
pub struct Speaker {
    /// The thread starts at the first sound.
    queue: Option<SyncSender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let queue = self.queue.get_or_insert_with(|| {
            let (queue, sounds) = sync_channel(MOST_WAITING);
            thread::Builder::new().spawn(move || play_all(&sounds)).ok();
            queue
        });
        queue.try_send(sound).ok();
    }
}

fn play_all(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        let (to_device, waves) = channel::<Vec<f32>>();
        let mut playing = Vec::new().into_iter();
        let device = open(move |buffer| {
            for sample in buffer {
                if playing.len() == 0 {
                    playing = waves.try_recv().unwrap_or_default().into_iter();
                }
                *sample = playing.next().unwrap_or(0.0);
            }
        });
        // Each sound takes its time even if no device could be opened, so that opening is not
        // retried in a tight loop.
        let later = std::iter::from_fn(|| sounds.recv_timeout(CLOSES_AFTER).ok());
        for sound in std::iter::once(first).chain(later) {
            let wave: Vec<f32> = samples::samples(sound).collect();
            let length = Duration::from_secs(wave.len() as u64) / SAMPLES_A_SECOND;
            to_device.send(wave).ok();
            thread::sleep(length);
        }
        drop(device);
    }
}

/// Starts the default device, which calls `fill` for samples until the result is dropped.
#[cfg(unix)]
fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    // ALSA complains on standard error when there is no card, so that is pointed elsewhere for a
    // moment. Holding its lock makes our own messages wait until it is back.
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
    device.ok()
}

/// The same for Windows. tinyaudio contains no C, so a Windows build can be made and tested on
/// Linux.
#[cfg(windows)]
fn open(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate: SAMPLES_A_SECOND as usize,
        channels_count: 1,
        channel_sample_count: SAMPLES_A_SECOND as usize / 25,
    };
    tinyaudio::run_output_device(format, fill).ok()
}
