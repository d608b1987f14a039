//! The electron beam: how the lines of dots become rows of pixels.

use wide::{u8x16, u16x8};

use super::dots::{self, DotColours};
use super::layout::Layout;
use super::model::{MonitorModel, Palette};
use super::scale::{GridPosition, PackedRgb, PixelToGridMap, pack, smoothstep};

/// The fraction of the distance between two scan lines over which one blends into the other.
const OVERLAP: f32 = 0.2;
/// What rows of pixels add in turn before they are rounded down to eight bits. This dither keeps
/// the glow from showing bands where it fades into the glass.
const DITHER: [u16; 4] = [0x20, 0xA0, 0x60, 0xE0];

/// The channels in one SIMD vector.
const LANES: usize = 8;

/// Lookup tables that say which dots light each pixel, and how brightly.
pub struct BeamTables {
    pub across: Vec<GridPosition>,
    pub down: Vec<GridPosition>,
    /// The colour in the middle of a scan line, for each one-byte colour code that a dot can have.
    pub colours: [PackedRgb; 256],
    /// For each row of pixels, the fraction of its scan line's full colour that reaches it.
    pub strengths: Vec<RowBrightness>,
}

/// How much of a scan line's light reaches one row of pixels, out of 65,536. A bright beam is
/// wider, so more of it reaches the gap between lines.
#[derive(Clone, Copy)]
pub struct RowBrightness {
    when_dim: u16,
    added_when_bright: u16,
    dither: u16,
}

impl BeamTables {
    pub fn new(
        model: &MonitorModel,
        palette: &Palette,
        layout: &Layout,
        dots: &DotColours,
    ) -> Self {
        let (Layout { face, text, pitch }, margin) = (layout, dots::MARGIN);
        let columns = PixelToGridMap {
            text: text.x.clone(),
            dots: dots.size.width,
            step: 1,
            margin,
            shifted: false,
        };
        // Shifting the lines by half a pixel puts one row of pixels exactly in each gap, which
        // keeps them crisp.
        let shifted = pitch.is_some();
        let lines = PixelToGridMap {
            text: text.y.clone(),
            dots: dots.size.height,
            step: 1,
            margin,
            shifted,
        };
        let [dim_gap, bright_gap] = if pitch.is_some() { model.gap } else { [0.0; 2] };
        let strength = |row: usize| {
            let (_, fraction) = lines.locate(row);
            let into_gap = smoothstep(2.0 * fraction.min(1.0 - fraction));
            let darkness = into_gap * into_gap.sqrt();
            let when_dim = ((1.0 - dim_gap * darkness) * 65535.0) as u16;
            let when_bright = ((1.0 - bright_gap * darkness) * 65535.0) as u16;
            let dither = DITHER[row % DITHER.len()];
            RowBrightness { when_dim, added_when_bright: when_bright - when_dim, dither }
        };
        let level = |level: f32| (level * 255.0).round() as u16;
        Self {
            across: columns.samples(face.x.len(), edge(&columns, model.rise)),
            down: lines.samples(face.y.len(), edge(&lines, OVERLAP)),
            colours: palette.map(|colour| pack(colour.map(level))),
            strengths: (0..face.y.len()).map(strength).collect(),
        }
    }
}

/// Returns the curve by which one dot's colour blends into the next along a scan line. It is
/// `softness` dots long, and a pixel more so that an edge looks the same wherever it falls. Where
/// pixels are as large as dots, it is a straight line.
fn edge(grid: &PixelToGridMap, softness: f32) -> impl Fn(f32) -> f32 {
    let length = softness + grid.dots as f32 / grid.text.len().max(1) as f32;
    let straightness = (2.0 * (length - 1.0)).clamp(0.0, 1.0);
    move |fraction| {
        let curved = smoothstep((fraction - 0.5) / length.min(1.0) + 0.5);
        curved + (fraction - curved) * straightness
    }
}

/// Two rows of colour channels to blend, and how much of the second to take, from 0 to 256.
pub struct RowBlend<'a>(pub [&'a [u16]; 2], pub u16);

/// Makes a row of pixels from the `signal` of the two nearest lines, and the `glow` over it.
///
/// Most of the time of drawing is spent here, so it works on eight channels (two pixels) at once.
pub fn shade(pixels: &mut [u8], signal: RowBlend<'_>, strength: RowBrightness, glow: RowBlend<'_>) {
    let (pairs, odd_pixel) = pixels.as_chunks_mut::<LANES>();
    let count = pairs.len();
    let [a, b, c, d] = [signal.0[0], signal.0[1], glow.0[0], glow.0[1]];
    let (a, b, c, d) = (groups(a, count), groups(b, count), groups(c, count), groups(d, count));
    // These SIMD vectors are made outside the loops, because a build optimised for size would
    // otherwise make them again on every pass.
    let light = [strength.when_dim, strength.added_when_bright, strength.dither].map(u16x8::splat);
    let [signal_share, glow_share] =
        [signal.1, glow.1].map(|share| u16x8::splat(share.saturating_mul(256)));
    match signal.1 {
        // Most rows of pixels lie within one line, and need no blending.
        0 | 256 => {
            let line = if signal.1 == 0 { a } else { b };
            for n in 0..count {
                pairs[n] = shade_pair(u16x8::new(line[n]), light, mix(c[n], d[n], glow_share));
            }
        }
        _ => {
            for n in 0..count {
                let line = mix(a[n], b[n], signal_share);
                pairs[n] = shade_pair(line, light, mix(c[n], d[n], glow_share));
            }
        }
    }
    // Pixels are shaded two at a time, so the last one in a row of odd length is paired with a copy
    // of itself.
    if !odd_pixel.is_empty() {
        let twice = |row: &[u16]| -> [u16; LANES] {
            std::array::from_fn(|lane| row[count * LANES + lane % odd_pixel.len()])
        };
        let ([a, b], [c, d]) = (signal.0.map(twice), glow.0.map(twice));
        let mut pair = [0; LANES];
        shade(&mut pair, RowBlend([&a, &b], signal.1), strength, RowBlend([&c, &d], glow.1));
        odd_pixel.copy_from_slice(&pair[..LANES / 2]);
    }
}

/// The first `count` groups of eight channels in a row.
#[inline(always)]
fn groups(row: &[u16], count: usize) -> &[[u16; LANES]] {
    &row.as_chunks().0[..count]
}

/// The channels of two finished pixels. Every number here is a fraction of 65,536, so a product is
/// the high half of a multiplication.
#[inline(always)]
fn shade_pair(signal: u16x8, light: [u16x8; 3], glow: u16x8) -> [u8; LANES] {
    let [when_dim, added_when_bright, dither] = light;
    let lit =
        signal.mul_keep_high(signal.mul_keep_high(added_when_bright).saturating_add(when_dim));
    // The brightness is raised by an eighth, to make up for the light lost in scan-line gaps and
    // soft edges. The brightest colours are at their limit already, so their strokes get wider
    // instead.
    let lit = lit.saturating_add(lit >> 3).saturating_add(dither);
    // The glow counts for less where the beam is bright, as it would if light were added.
    let levels = bytemuck::cast(lit.saturating_add(glow.mul_keep_high(!lit)) >> 8);
    bytemuck::cast::<_, [[u8; LANES]; 2]>(u8x16::narrow_i16x8(levels, levels))[0]
}

/// Takes `share` 65,536ths of `second`, and the rest from `first`.
#[inline(always)]
fn mix(first: [u16; LANES], second: [u16; LANES], share: u16x8) -> u16x8 {
    u16x8::new(first).mul_keep_high(!share).saturating_add(u16x8::new(second).mul_keep_high(share))
}
