//! Turns tones into audio samples that sound like the PC speaker: a square wave through a small
//! loudspeaker cone.

use std::f32::consts::TAU;

use super::{SAMPLES_A_SECOND, sample_count};
use crate::pc::Tone;

/// The ends of the PC speaker's range of frequencies. Harmonics outside it are made much quieter.
const LOWEST_HERTZ: f32 = 120.0;
const HIGHEST_HERTZ: f32 = 4300.0;
const LOUDNESS: f32 = 0.2;
/// Each tone fades in and out over a millisecond, because a sudden edge would click.
const FADE_SAMPLES: usize = 48;
const STEPS_IN_A_CYCLE: usize = 512;

pub fn tone(tone: Tone) -> impl Iterator<Item = f32> {
    let count = sample_count(tone.milliseconds.into());
    let cycle = tone.hertz().map_or([0.0; STEPS_IN_A_CYCLE], one_cycle);
    let steps_a_sample =
        tone.hertz().unwrap_or(0.0) * STEPS_IN_A_CYCLE as f32 / SAMPLES_A_SECOND as f32;
    (0..count).map(move |at| {
        let fade = at.min(count - at).min(FADE_SAMPLES) as f32 / FADE_SAMPLES as f32;
        fade * cycle[(at as f32 * steps_a_sample) as usize % STEPS_IN_A_CYCLE]
    })
}

/// One period of the filtered square wave, built as the sum of its odd harmonics. Those above half
/// the sample rate are left out, because they would alias.
fn one_cycle(hertz: f32) -> [f32; STEPS_IN_A_CYCLE] {
    let mut cycle = [0.0; STEPS_IN_A_CYCLE];
    let harmonics = (1..STEPS_IN_A_CYCLE / 2).step_by(2).map(|number| number as f32);
    for harmonic in harmonics.take_while(|number| number * hertz < SAMPLES_A_SECOND as f32 / 2.0) {
        let strength = LOUDNESS * cone_gain(harmonic * hertz) / harmonic;
        for (step, level) in cycle.iter_mut().enumerate() {
            *level += strength * (TAU * harmonic * step as f32 / STEPS_IN_A_CYCLE as f32).sin();
        }
    }
    cycle
}

/// How much of a frequency passes a third-order Butterworth filter at each end of the cone's range.
fn cone_gain(hertz: f32) -> f32 {
    let roll_off = |ratio: f32| (1.0 + ratio.powi(6)).sqrt().recip();
    roll_off(LOWEST_HERTZ / hertz) * roll_off(hertz / HIGHEST_HERTZ)
}
