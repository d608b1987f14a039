//! What a canvas shows, flat and on each monitor.

use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::raster::{AdapterRaster, BlinkPhase, Rgb};
use super::{Adapter, Area, Canvas, DisplaySettings, KnobPosition, Monitor, Size};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Cell, Colour, Dice, Rect, Screen};

const ADAPTERS: [Adapter; 3] = [Adapter::Cga, Adapter::Ega, Adapter::Mono];

fn draw(canvas: &mut Canvas, screen: &Screen, now: Duration) -> Vec<Area> {
    canvas
        .draw(AdapterRaster::of(canvas.look.adapter).tiles(screen, BlinkPhase::LIT).collect(), now)
}

fn drawn(screen: &Screen, look: DisplaySettings, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size, look);
    draw(&mut canvas, screen, Duration::ZERO);
    canvas
}

fn flat(screen: &Screen, adapter: Adapter, size: Size, scan_lines: bool) -> Canvas {
    drawn(
        screen,
        DisplaySettings {
            adapter,
            monitor: Monitor::Flat,
            scan_lines,
            ..DisplaySettings::default()
        },
        size,
    )
}

fn tube(screen: &Screen, adapter: Adapter, size: Size) -> Canvas {
    drawn(screen, DisplaySettings { adapter, ..DisplaySettings::default() }, size)
}

fn filled(attribute: Attribute, c: char) -> Screen {
    let mut screen = Screen::default();
    screen.fill(Rect::SCREEN, attribute, c);
    screen
}

fn green(pixel: u32) -> u8 {
    Rgb(pixel).channels()[1]
}

#[test]
fn the_picture_is_four_by_three_between_black_bars() {
    let screen = filled(Attribute::BRIGHT, '█');
    for (width, height, x, y) in [(640, 360, 80..560, 0..360), (400, 500, 0..400, 100..400)] {
        let canvas = flat(&screen, Adapter::Ega, Size { width, height }, false);
        for (index, &pixel) in canvas.pixels().iter().enumerate() {
            let inside = x.contains(&(index % width)) && y.contains(&(index / width));
            assert_eq!(pixel, if inside { 0xFFFFFF } else { 0 });
        }
    }
}

#[test]
fn every_stroke_has_the_same_light_and_a_solid_core() {
    let mut screen = Screen::default();
    screen.fill(Rect::row(2), Attribute::BRIGHT, '│');
    for width in [700, 804, 1000] {
        let height = width * 3 / 4;
        let canvas = flat(&screen, Adapter::Ega, Size { width, height }, false);
        let line = &canvas.pixels()[height * 3 / 50 * width..][..width];
        let strokes: Vec<&[u32]> =
            line.split(|&pixel| pixel == 0).filter(|run| !run.is_empty()).collect();
        assert_eq!(strokes.len(), COLUMNS);
        for stroke in strokes {
            let light = stroke.iter().map(|pixel| (f64::from(pixel & 0xFF) / 255.0).powi(2));
            assert!((light.sum::<f64>() - 2.0 * width as f64 / 640.0).abs() < 0.02);
            assert!(stroke.contains(&0xFFFFFF));
        }
    }
}

#[test]
fn scan_lines_are_as_deep_in_every_row_of_the_usual_windows() {
    let screen = filled(Attribute::BRIGHT, '█');
    for (adapter, height) in [(Adapter::Cga, 600), (Adapter::Cga, 720), (Adapter::Ega, 720)] {
        let width = height * 4 / 3;
        let canvas = flat(&screen, adapter, Size { width, height }, true);
        let column: Vec<u32> = canvas.pixels().iter().step_by(width).map(|p| p & 0xFF).collect();
        for run in column.windows(5) {
            assert!(run.contains(&0xFF) && run.iter().any(|&shade| shade < 0xB0), "{run:?}");
        }
    }
}

#[test]
fn a_tubes_scan_lines_are_all_alike_or_are_left_out() {
    let screen = filled(Attribute::NORMAL, '█');
    for (adapter, height, pitch) in [
        (Adapter::Cga, 600, 1),
        (Adapter::Cga, 701, 3),
        (Adapter::Cga, 896, 4),
        (Adapter::Cga, 1080, 5),
        (Adapter::Ega, 896, 1),
        (Adapter::Mono, 1111, 3),
    ] {
        let size = Size::four_by_three(height);
        let pixels = tube(&screen, adapter, size).pixels();
        let shade = |y: usize| green(pixels[y * size.width + size.width / 2]);
        let column: Vec<u8> = (height / 4..height * 3 / 4).map(shade).collect();
        let repeats = column.iter().zip(&column[pitch..]).all(|(a, b)| a.abs_diff(*b) <= 1);
        let depth = column.iter().max().unwrap() - column.iter().min().unwrap();
        assert!(repeats && (depth > 30) == (pitch > 1), "{adapter:?} {height} {column:?}");
    }
}

#[test]
fn a_tube_has_a_border_of_glass_that_glows_near_the_text() {
    let size = Size::four_by_three(672);
    let pixels = tube(&filled(Attribute::BRIGHT, '█'), Adapter::Cga, size).pixels();
    let [corner, glass, glow, text] =
        [0, 336 * 896 + 20, 336 * 896 + 45, 337 * 896 + 50].map(|place| green(pixels[place]));
    assert!(corner == 0 && (8..24).contains(&glass), "{corner} {glass}");
    assert!((glass + 8..80).contains(&glow) && text > 200, "{glow} {text}");
}

#[test]
fn the_glow_fades_into_the_glass_without_bands() {
    let mut screen = Screen::default();
    screen.fill(Rect::new(1, 1, ROWS, 40), Attribute::ink(Colour::DarkGrey), '█');
    let size = Size::four_by_three(1200);
    let pixels = tube(&screen, Adapter::Cga, size).pixels();
    // Four neighbouring rows are added up, as the eye averages them. A visible band, one whole
    // colour level brighter, would change the sum by 4.
    let seen = |x: usize| (600..604).map(|y| u32::from(green(pixels[y * size.width + x]))).sum();
    let fall: Vec<u32> = (805..860).map(seen).collect();
    assert!(fall[0] >= fall[54] + 8, "{fall:?}");
    assert!(fall.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 2), "{fall:?}");
}

#[test]
fn the_shadow_mask_tints_grey_but_does_not_dim_white() {
    let mut screen = filled(Attribute::NORMAL, '█');
    screen.fill(Rect::new(1, 1, ROWS, 40), Attribute::BRIGHT, '█');
    let size = Size::four_by_three(1600);
    let pixels = tube(&screen, Adapter::Cga, size).pixels();
    let [white, grey] = [600, 1500].map(|x| {
        let rows = (800..807).map(|y| &pixels[y * size.width + x..][..6]);
        rows.max_by_key(|row| green(row[0])).unwrap()
    });
    assert_eq!(white, [0xFFFFFF; 6]);
    assert!(grey.iter().any(|&pixel| green(pixel) + 16 < Rgb(pixel).channels()[0]), "{grey:X?}");
}

#[test]
fn only_the_green_tube_fades_and_then_it_rests() {
    let (size, mut dark) = (Size::four_by_three(240), Screen::default());
    dark.show_cursor(false);
    for adapter in ADAPTERS {
        let mut canvas = tube(&filled(Attribute::BRIGHT, '█'), adapter, size);
        // The green monitor's afterglow must start to fade when the picture goes dark, however long
        // it was lit before.
        let went_dark = Duration::from_secs(60);
        let (mut now, mut shades) = (went_dark, Vec::new());
        loop {
            draw(&mut canvas, &dark, now);
            shades.push(green(canvas.pixels()[120 * 320 + 160]));
            match canvas.until_fade(now) {
                Duration::MAX => break,
                wait => now += wait,
            }
        }
        let wanted = if adapter == Adapter::Mono { 200..=300 } else { 0..=0 };
        assert!(wanted.contains(&(now - went_dark).as_millis()), "{adapter:?} {shades:?}");
        assert!(shades.is_sorted_by(|a, b| a > b), "{shades:?}");
        assert!(canvas.pixels() == tube(&dark, adapter, size).pixels());
        assert_eq!(draw(&mut canvas, &dark, 2 * went_dark), []);
    }
}

fn random_cell(dice: &mut Dice) -> Cell {
    Cell { glyph: dice.random(), attribute: Attribute::from_byte(dice.random()) }
}

pub fn random_screen(dice: &mut Dice) -> Screen {
    let mut screen = Screen::default();
    for place in 0..ROWS * COLUMNS {
        screen.set(1 + place / COLUMNS, 1 + place % COLUMNS, random_cell(dice));
    }
    screen
}

/// Draws `screen`, and copies to `shown` only the areas that were reported, as a window does.
fn present(shown: &mut [u32], canvas: &mut Canvas, screen: &Screen, now: Duration) {
    let whole = canvas.size.whole();
    for area in draw(canvas, screen, now) {
        canvas.paint_in_bands(&area, |band, pixels| {
            let rows = band.rows_in(&whole, shown).zip(pixels.chunks(band.x.len()));
            rows.for_each(|(old, new)| old.copy_from_slice(new));
        });
    }
}

#[test]
fn redrawing_changed_cells_gives_the_same_pixels_as_drawing_afresh() {
    let mut dice = Dice::seed_from_u64(1);
    let mut cases = Vec::new();
    for monitor in [Monitor::Flat, Monitor::Ibm] {
        for round in 0..12 {
            let [brightness, contrast] =
                [(); 2].map(|()| KnobPosition::from(dice.random_range(-4..=4)));
            let look = DisplaySettings {
                adapter: ADAPTERS[round % 3],
                monitor,
                scan_lines: round % 2 == 0,
                brightness,
                contrast,
                is_smooth: false,
            };
            let mut side = || dice.random_range(0..=[3, 60, 400, 700][round / 3]);
            cases.push((look, Size { width: side(), height: side() }));
        }
    }
    // The windows tested are large enough to show scan lines, and the last to show the shadow mask.
    let mono = DisplaySettings { adapter: Adapter::Mono, ..DisplaySettings::default() };
    cases.push((mono, Size { width: 1441, height: 1083 }));
    cases.push((DisplaySettings::default(), Size { width: 2139, height: 1601 }));

    for (look, size) in cases {
        let (mut screen, mut now) = (random_screen(&mut dice), Duration::ZERO);
        let mut canvas = drawn(&screen, look, size);
        let mut shown = canvas.pixels();
        for step in 0..9 {
            let mut row = [1, ROWS - 1, dice.random_range(1..=ROWS)][dice.random_range(0..3)];
            // Cells at the edges and beside one another are the likeliest to go wrong.
            let mut column = [1, COLUMNS - 2, dice.random_range(1..=COLUMNS)][step / 3];
            for _ in 0..=step % 3 {
                screen.set(row, column, random_cell(&mut dice));
                (row, column) = (row + dice.random_range(0..=2), column + dice.random_range(0..=1));
            }
            screen.move_cursor(row.min(ROWS), column.min(COLUMNS));
            now += Duration::from_millis(dice.random_range(0..70));
            canvas.shows_drive_light = step < 8 && dice.random();
            present(&mut shown, &mut canvas, &screen, now);
        }
        while let Some(later) = now.checked_add(canvas.until_fade(now)) {
            now = later;
            present(&mut shown, &mut canvas, &screen, now);
        }
        assert!(shown == drawn(&screen, look, size).pixels(), "{look:?} {size:?}");
    }
}

#[test]
fn one_changed_cell_redraws_only_its_surroundings() {
    let size = Size::four_by_three(480);
    for (monitor, cells) in [(Monitor::Flat, 1), (Monitor::Ibm, 5)] {
        for adapter in ADAPTERS {
            let mut screen = Screen::default();
            let mut canvas = drawn(
                &screen,
                DisplaySettings { adapter, monitor, ..DisplaySettings::default() },
                size,
            );
            screen.put(12, 40, Attribute::BRIGHT, "#");
            let [Area { x, y }] = &draw(&mut canvas, &screen, Duration::ZERO)[..] else { panic!() };
            assert!(x.len() <= cells * size.width / COLUMNS + 2, "{x:?}");
            assert!(y.len() <= cells * size.height / ROWS + 2, "{y:?}");
        }
    }
}

#[test]
fn brightness_dims_every_shade_and_contrast_draws_them_together() {
    let mut screen = filled(Attribute::NORMAL, '█');
    screen.fill(Rect::new(1, 1, ROWS, 40), Attribute::NORMAL, ' ');
    let size = Size::four_by_three(240);
    for monitor in [Monitor::Flat, Monitor::Ibm] {
        for adapter in ADAPTERS {
            let shades = |brightness, contrast| {
                let look = DisplaySettings {
                    adapter,
                    monitor,
                    brightness,
                    contrast,
                    ..DisplaySettings::default()
                };
                let pixels = drawn(&screen, look, size).pixels();
                [80, 240].map(|x| i32::from(green(pixels[120 * size.width + x])))
            };
            let greys =
                KnobPosition::positions().map(|knob| shades(knob, KnobPosition::default())[1]);
            let greys = Vec::from_iter(greys);
            assert!(
                greys.is_sorted() && greys[0] + 60 < greys[4] && greys[4] < greys[8],
                "{greys:?}"
            );
            let spreads =
                KnobPosition::positions().map(|knob| shades(KnobPosition::default(), knob));
            let spreads = Vec::from_iter(spreads.map(|[black, grey]| grey - black));
            assert!(spreads.is_sorted_by(|a, b| a < b), "{spreads:?}");
        }
    }
}
