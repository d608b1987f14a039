//! The sounds of a hard disk whose heads are moved by a stepper motor.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};

use super::SAMPLES_A_SECOND;
use crate::pc::Dice;

/// The moves of one seek: when each starts, in seconds, and how many tracks it crosses.
const MOVES: [(f32, u8); 3] = [(0.0, 9), (0.055, 3), (0.095, 6)];
const SECONDS_A_TRACK: f32 = 0.003;
/// Each step of the motor makes the case ring. These are the frequency of each ring, its loudness,
/// and the seconds in which it dies away.
const RINGS: [(f32, f32, f32); 3] =
    [(180.0, 0.03, 0.008), (1150.0, 0.05, 0.002), (2900.0, 0.04, 0.001)];

/// How fast the hard disk's platters turn at full speed: 3,600 turns a minute.
const TURNS_A_SECOND: f32 = 60.0;
/// The motor's hum and whine, as multiples of the platters' speed, with the loudness of each.
const HARMONICS: [(f32, f32); 4] = [(2.0, 0.03), (6.0, 0.02), (18.0, 0.012), (36.0, 0.005)];

fn seconds(sample: usize) -> f32 {
    sample as f32 / SAMPLES_A_SECOND as f32
}

/// The chatter of the heads, as `count` samples.
pub fn seek(count: usize) -> impl Iterator<Item = f32> {
    let ring = |age: f32| -> f32 {
        let part = |(hertz, loudness, life): (f32, f32, f32)| {
            loudness * (-age / life).exp() * (TAU * hertz * age).sin()
        };
        RINGS.into_iter().map(part).sum()
    };
    let one_step: Vec<f32> = (0..count / 4).map(seconds).map(ring).collect();
    let mut samples = vec![0.0; count];
    for (start, tracks) in MOVES {
        for track in 0..tracks {
            let time = start + f32::from(track) * SECONDS_A_TRACK;
            let later = samples.iter_mut().skip((time * SAMPLES_A_SECOND as f32) as usize);
            later.zip(&one_step).for_each(|(sample, level)| *sample += level);
        }
    }
    samples.into_iter()
}

/// The rising whine of the platters, and the air that they move, as `count` samples. It fades out
/// at full speed, so that an idle machine needs no sound card.
pub fn spin_up(count: usize) -> impl Iterator<Item = f32> {
    let (mut dice, mut air, mut angle) = (Dice::seed_from_u64(0), 0.0, 0.0);
    (0..count).map(move |sample| {
        let progress = sample as f32 / count as f32;
        let speed = 1.0 - (1.0 - progress).powi(3);
        angle = (angle + TAU * TURNS_A_SECOND * speed * seconds(1)) % TAU;
        // Averaging the noise takes the hiss out of it.
        air += (dice.random_range(-0.1..0.1) - air) * 0.1;
        let motor = HARMONICS.map(|(multiple, loudness)| loudness * (multiple * angle).sin());
        (motor.iter().sum::<f32>() + air * speed) * speed.sqrt() * (3.0 * (1.0 - progress)).min(1.0)
    })
}
