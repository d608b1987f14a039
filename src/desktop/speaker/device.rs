//! Playing through the sound card, on a thread of its own so that no key waits for it.

use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::Output;
use crate::devices::samples;
use crate::pc::Sound;

/// The most sounds that may wait to be played. Any more are dropped, so that the speaker never lags
/// far behind the screen.
const MOST_WAITING: usize = 3;
/// The device is closed after this much silence, as an open one keeps the processor awake.
const CLOSES_AFTER: Duration = Duration::from_secs(2);
/// A sound may start this late, so the next one waits that much longer before cutting it off.
const LATENCY: Duration = Duration::from_millis(30);

/// Plays sounds on the computer's default audio device, one at a time. The speaker's sounds wait
/// for one another. The drive's are heard only when nothing else is playing, and give way at once.
#[derive(Default)]
pub struct Speaker {
    /// The channel to the playback thread, which is started for the first sound.
    queue: Option<SyncSender<Sound>>,
    busy_until: Option<Instant>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let now = Instant::now();
        let busy_until = self.busy_until.filter(|&time| now < time);
        if sound.is_background() && busy_until.is_some() {
            return;
        }
        let queue = self.queue.get_or_insert_with(|| {
            let (queue, sounds) = sync_channel(MOST_WAITING);
            thread::Builder::new().spawn(move || play_all(&sounds)).ok();
            queue
        });
        match queue.try_send(sound) {
            Ok(()) => self.busy_until = Some(busy_until.unwrap_or(now) + length(sound)),
            Err(TrySendError::Full(_)) => {}
            // The thread has died, so the next sound starts another.
            Err(TrySendError::Disconnected(_)) => self.queue = None,
        }
    }
}

fn length(sound: Sound) -> Duration {
    Duration::from_millis(sound.milliseconds().into())
}

fn play_all(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        // Each sound takes its time even if no device could be opened, so that opening is not
        // retried in a tight loop.
        let (mut output, mut next) = (Output::open(), Some(first));
        while let Some(sound) = next {
            if let Some(output) = &mut output {
                output.start(samples::samples(sound).collect());
            }
            next = if sound.is_background() {
                sounds.recv_timeout(length(sound) + CLOSES_AFTER).ok()
            } else {
                thread::sleep(length(sound) + LATENCY);
                sounds.recv_timeout(CLOSES_AFTER).ok()
            };
        }
    }
}
