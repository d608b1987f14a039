//! The electron beam: how the lines of dots become rows of pixels.

use super::dots::{self, Dots};
use super::layout::Layout;
use super::model::Model;
use super::scale::{Grid, Sample, Wide, smoothstep, wide};

/// How much of the distance between two lines it takes for one to give way to the other.
const OVERLAP: f32 = 0.2;
/// What rows of pixels add in turn before they are rounded down to eight bits. This dither keeps
/// the glow from showing bands where it fades into the glass.
const DITHER: [u16; 4] = [0x20, 0xA0, 0x60, 0xE0];

pub struct Beam {
    pub across: Vec<Sample>,
    pub down: Vec<Sample>,
    /// The colour in the middle of a line, by the dot's code.
    pub colours: [Wide; 256],
    /// For each row of pixels, the fraction of that colour which reaches it.
    pub strengths: Vec<Strength>,
}

/// A fraction of 65,536 that grows with the beam's brightness.
#[derive(Clone, Copy)]
pub struct Strength {
    when_dim: u16,
    added_when_bright: u16,
    dither: u16,
}

impl Beam {
    pub fn new(model: &Model, layout: &Layout, dots: &Dots) -> Self {
        let (Layout { face, text, pitch }, margin) = (layout, dots::MARGIN);
        let columns =
            Grid { text: text.x.clone(), dots: dots.size.width, step: 1, margin, nudged: false };
        // The nudge puts one row of pixels exactly in each gap, which keeps the lines crisp.
        let nudged = pitch.is_some();
        let lines = Grid { text: text.y.clone(), dots: dots.size.height, step: 1, margin, nudged };
        let [dim_gap, bright_gap] = if pitch.is_some() { model.gap } else { [0.0; 2] };
        let strength = |row: usize| {
            let (_, fraction) = lines.locate(row);
            let into_gap = smoothstep(2.0 * fraction.min(1.0 - fraction));
            let darkness = into_gap * into_gap.sqrt();
            let when_dim = ((1.0 - dim_gap * darkness) * 65535.0) as u16;
            let when_bright = ((1.0 - bright_gap * darkness) * 65535.0) as u16;
            let dither = DITHER[row % DITHER.len()];
            Strength { when_dim, added_when_bright: when_bright - when_dim, dither }
        };
        let level = |level: f32| (level * 255.0).round() as u16;
        Self {
            across: columns.samples(face.x.len(), edge(&columns, model.rise)),
            down: lines.samples(face.y.len(), edge(&lines, OVERLAP)),
            colours: std::array::from_fn(|code| wide(model.phosphor.colour(code as u8).map(level))),
            strengths: (0..face.y.len()).map(strength).collect(),
        }
    }
}

/// The curve from one dot to the next. It is `softness` dots long, and a pixel more so that an
/// edge looks the same wherever it falls. Where pixels are as large as dots, it is a straight line.
fn edge(grid: &Grid, softness: f32) -> impl Fn(f32) -> f32 {
    let length = softness + grid.dots as f32 / grid.text.len().max(1) as f32;
    let straightness = (2.0 * (length - 1.0)).clamp(0.0, 1.0);
    move |fraction| {
        let curved = smoothstep((fraction - 0.5) / length.min(1.0) + 0.5);
        curved + (fraction - curved) * straightness
    }
}

/// Two stretched rows of channels, and how much of the second to take, from 0 to 256.
pub struct Blend<'a>(pub [&'a [u16]; 2], pub u16);

/// Makes a row of pixels from the `signal` of the two nearest lines, and the `glow` over it.
/// Most of the time of drawing goes here. Every step is one vector instruction for eight channels.
/// The sums cannot overflow, but with a plain `+` the compiler would widen them to 32 bits.
pub fn shade(pixels: &mut [u8], signal: Blend<'_>, strength: Strength, glow: Blend<'_>) {
    #[cfg(target_family = "wasm")]
    if pixels.len() >= vectors::LANES {
        return vectors::shade(pixels, signal, strength, glow);
    }
    match signal {
        // Most rows lie within one line.
        Blend([line, _], 0) | Blend([_, line], 256) => {
            shade_with(pixels, line.iter().copied(), strength, glow.channels());
        }
        _ => shade_with(pixels, signal.channels(), strength, glow.channels()),
    }
}

fn shade_with(
    pixels: &mut [u8],
    signal: impl Iterator<Item = u16>,
    Strength { when_dim, added_when_bright, dither }: Strength,
    glow: impl Iterator<Item = u16>,
) {
    for ((pixel, signal), glow) in pixels.iter_mut().zip(signal).zip(glow) {
        let lit = times(signal, when_dim.saturating_add(times(signal, added_when_bright)));
        // The beam is turned up by an eighth, for the light that gaps and soft edges lose. The
        // brightest colours cannot get brighter, so their strokes get fatter.
        let lit = lit.saturating_add(lit / 8).saturating_add(dither);
        // The glow counts for less where the beam is bright, as it would if light were added.
        *pixel = (lit.saturating_add(times(glow, !lit)) >> 8) as u8;
    }
}

impl Blend<'_> {
    fn channels(&self) -> impl Iterator<Item = u16> {
        let Self([first, second], blend) = *self;
        let share = blend.saturating_mul(256);
        let blended = move |(&a, &b)| times(a, !share).saturating_add(times(b, share));
        first.iter().zip(second).map(blended)
    }
}

/// Multiplies two fractions of 65,536.
fn times(a: u16, b: u16) -> u16 {
    ((u32::from(a) * u32::from(b)) >> 16) as u16
}

/// The browser's build is optimised for size, so its compiler makes no vector instructions. Here is
/// the same arithmetic with them spelled out, which draws a screen several times as fast.
#[cfg(target_family = "wasm")]
mod vectors {
    use std::arch::wasm32::{
        u8x16_narrow_i16x8, u16x8_add_sat, u16x8_shr, u16x8_shuffle, u16x8_splat,
        u32x4_extmul_high_u16x8, u32x4_extmul_low_u16x8, u64x2_extract_lane, v128, v128_not,
    };

    use super::{Blend, Strength};

    pub const LANES: usize = 8;

    pub fn shade(pixels: &mut [u8], signal: Blend<'_>, strength: Strength, glow: Blend<'_>) {
        let [when_dim, added_when_bright, dither] =
            [strength.when_dim, strength.added_when_bright, strength.dither]
                .map(|it| u16x8_splat(it));
        let mut at = 0;
        while at < pixels.len() {
            // The last vector of a row may overlap the one before it.
            at = at.min(pixels.len() - LANES);
            let signal = match signal {
                Blend([line, _], 0) | Blend([_, line], 256) => load(line, at),
                _ => blended(&signal, at),
            };
            let lit = times(signal, u16x8_add_sat(when_dim, times(signal, added_when_bright)));
            let lit = u16x8_add_sat(u16x8_add_sat(lit, u16x8_shr(lit, 3)), dither);
            let levels = u16x8_shr(u16x8_add_sat(lit, times(blended(&glow, at), v128_not(lit))), 8);
            let bytes = u64x2_extract_lane::<0>(u8x16_narrow_i16x8(levels, levels)).to_le_bytes();
            if let Some(place) = pixels[at..].first_chunk_mut() {
                *place = bytes;
            }
            at += LANES;
        }
    }

    #[inline(always)]
    fn load(row: &[u16], at: usize) -> v128 {
        row[at..].first_chunk::<LANES>().map_or(u16x8_splat(0), |&lanes| bytemuck::cast(lanes))
    }

    #[inline(always)]
    fn blended(&Blend([first, second], blend): &Blend<'_>, at: usize) -> v128 {
        let share = u16x8_splat(blend.saturating_mul(256));
        u16x8_add_sat(times(load(first, at), v128_not(share)), times(load(second, at), share))
    }

    #[inline(always)]
    fn times(a: v128, b: v128) -> v128 {
        let (low, high) = (u32x4_extmul_low_u16x8(a, b), u32x4_extmul_high_u16x8(a, b));
        u16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>(low, high)
    }
}
