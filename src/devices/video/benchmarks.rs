//! The timings behind `benches/monitor.py`, which cannot reach a canvas from outside.

// A benchmark needs the real clock, and prints its results.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::raster::{AdapterRaster, BlinkPhase};
use super::tests::random_screen;
use super::{Adapter, Canvas, DisplaySettings, Size};
use crate::pc::Dice;

const ROUNDS: u32 = 200;

/// Prints a line for each round: the adapter, the height, and the nanoseconds that it took to
/// draw a screen on which every cell is new, and then to copy its pixels.
#[test]
#[ignore = "a measurement, run by benches/monitor.py"]
fn whole_screens() {
    let mut dice = Dice::seed_from_u64(1);
    for height in [1080, 2160] {
        for adapter in [Adapter::Cga, Adapter::Ega, Adapter::Mono] {
            let mut canvas = Canvas::new(
                Size::four_by_three(height),
                DisplaySettings { adapter, ..DisplaySettings::default() },
            );
            let whole = canvas.size.whole();
            let [mut pixels, mut copy] = [(); 2].map(|()| vec![1; whole.x.len() * height]);
            for round in 0..ROUNDS {
                let (screen, now) = (random_screen(&mut dice), Duration::from_millis(40) * round);
                let began = Instant::now();
                canvas.draw(
                    AdapterRaster::of(adapter).tiles(&screen, BlinkPhase::LIT).collect(),
                    now,
                );
                canvas.paint(&whole, &whole, &mut pixels);
                let drawn = Instant::now();
                black_box(&mut copy).copy_from_slice(&pixels);
                let (drawing, copying) = (drawn - began, drawn.elapsed());
                println!(
                    "timed {adapter:?} {height} {} {}",
                    drawing.as_nanos(),
                    copying.as_nanos()
                );
            }
        }
    }
}
