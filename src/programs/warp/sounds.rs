//! WARP's sound effects.

use crate::pc::{Sound, Tone};

/// The attacker's volley and the defender's: a falling zap, high for one and low for the other.
pub const VOLLEYS: [Sound; 2] = [
    Sound::Effect(&[
        Tone::new(1800, 20),
        Tone::new(1350, 20),
        Tone::new(1000, 20),
        Tone::new(750, 25),
        Tone::rest(15),
    ]),
    Sound::Effect(&[
        Tone::new(700, 20),
        Tone::new(520, 20),
        Tone::new(390, 20),
        Tone::new(290, 25),
        Tone::rest(15),
    ]),
];

/// The fanfare at the end of a war.
pub const VICTORY: Sound = Sound::Effect(&[
    Tone::new(392, 110),
    Tone::new(523, 110),
    Tone::new(659, 110),
    Tone::new(784, 200),
    Tone::rest(40),
    Tone::new(659, 110),
    Tone::new(784, 420),
]);
