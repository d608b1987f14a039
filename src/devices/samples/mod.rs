//! The machine's sounds as audio samples. All of them are synthesised.

mod drive;
mod speaker;

use crate::pc::Sound;

pub const SAMPLES_A_SECOND: u32 = 48_000;

/// The samples of `sound`, each between -1 and 1.
pub fn samples(sound: Sound) -> impl Iterator<Item = f32> + Send {
    let count = sample_count(sound.milliseconds());
    let samples: Box<dyn Iterator<Item = f32> + Send> = match sound {
        Sound::Seek => Box::new(drive::seek(count)),
        Sound::SpinUp => Box::new(drive::spin_up(count)),
        _ => Box::new(sound.tones().iter().copied().flat_map(speaker::tone)),
    };
    samples
}

fn sample_count(milliseconds: u32) -> usize {
    (milliseconds * (SAMPLES_A_SECOND / 1000)) as usize
}
