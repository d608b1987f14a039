//! The `png` and `photo` steps.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use font8x8::UnicodeFonts;

use crate::support::Home;

/// Pixels as `0xRRGGBB`, in rows.
pub struct Picture(pub Vec<Vec<u32>>);

impl Picture {
    pub fn open(path: &Path) -> Self {
        let file = BufReader::new(File::open(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixel = |rgb: &[u8]| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]);
        Self(bytes.chunks(frame.line_size).map(|row| row.chunks(3).map(pixel).collect()).collect())
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0[0].len(), self.0.len())
    }
}

#[test]
fn each_adapter_has_its_own_size_and_cursor() {
    let adapters = [
        ("cga", (640, 400), 12..16, 0xAAAAAA),
        ("ega", (640, 350), 11..13, 0xAAAAAA),
        ("mono", (720, 350), 11..13, 0x00AA00),
    ];
    for (adapter, size, cursor_lines, ink) in adapters {
        let home = Home::new();
        let cells = home.boot(&["--adapter", adapter, "keytest"]).step("png a.png").cells();
        let picture = Picture::open(&home.path().join("a.png"));
        assert_eq!(picture.size(), size);
        let (width, height, (row, column)) = (size.0 / 80, size.1 / 25, cells.cursor);
        for y in 0..height {
            let line = &picture.0[(row - 1) * height + y][(column - 1) * width..][..width];
            let colour = if cursor_lines.contains(&y) { ink } else { 0 };
            assert_eq!(line, vec![colour; width], "{adapter} line {y}");
        }
    }
}

#[test]
fn cga_draws_font8x8_in_the_monitors_colours_with_blinking_text_lit() {
    // The colours are listed in the order of ANSI's colour numbers.
    let dark = [0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xAAAAAA];
    let light = [0x555555, 0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF];
    let home = Home::new();
    let pair = |n| format!("\x1B[0;5;3{n};4{}mR\x1B[1mR", 7 - n);
    home.write("ALL.ANS", format!("\x1B[2J{}", (0..8).map(pair).collect::<String>()));
    assert_eq!(home.script(&["type", "all.ans"], "png a.png").status, Some(0));
    let picture = Picture::open(&home.path().join("a.png"));
    let letter = font8x8::BASIC_FONTS.get('R').unwrap();
    for (y, line) in picture.0[..16].iter().enumerate() {
        for (x, &pixel) in line[..128].iter().enumerate() {
            let ink = if x % 16 < 8 { dark[x / 16] } else { light[x / 16] };
            let lit = letter[y / 2] >> (x % 8) & 1 == 1;
            assert_eq!(pixel, if lit { ink } else { dark[7 - x / 16] }, "{x}, {y}");
        }
    }
}

#[test]
fn a_picture_that_cannot_be_saved_is_an_error_that_names_the_file() {
    let run = Home::new().script(&["keytest"], "png nowhere/a.png");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("cannot save nowhere/a.png"), "{}", run.stderr);
}

#[test]
fn a_photo_is_four_by_three_and_896_high_unless_told() {
    let home = Home::new();
    let run = home.script(&["keytest"], "photo my shot.png\nphoto shot 2.png  301\n");
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    assert_eq!(Picture::open(&home.path().join("my shot.png")).size(), (1194, 896));
    assert_eq!(Picture::open(&home.path().join("shot 2.png")).size(), (401, 301));
    for height in ["0", "-5", "1.5", "4321", "99999999999999999999"] {
        let run = home.script(&["keytest"], &format!("photo a.png {height}"));
        assert!(run.status == Some(2) && run.stderr.contains("120 to 4320"), "{}", run.stderr);
    }
}

#[test]
fn a_photo_is_of_the_monitor_that_the_flags_choose() {
    let home = Home::new();
    home.write("BLUE.ANS", "\x1B[44m\x1B[2J");
    // This looks at the corner's colour, and at the shades of blue down the middle.
    let look = |flags: &[&str]| {
        home.script(&[flags, &["type", "blue.ans"]].concat(), "photo a.png 672");
        let picture = Picture::open(&home.path().join("a.png"));
        let shades: BTreeSet<u32> = picture.0[300..400].iter().map(|line| line[400]).collect();
        (picture.0[671][0], shades)
    };
    let (corner, shades) = look(&[]);
    assert!(corner == 0 && shades.len() > 1 && shades.last().unwrap() & 0xFF > 0xC0, "{shades:X?}");
    assert_eq!(look(&["--monitor", "flat"]), (0xAA, BTreeSet::from([0xAA])));
    let (corner, lined) = look(&["--scan-lines"]);
    assert!(corner != 0 && lined.len() > 1 && lined.last() == Some(&0xAA), "{lined:X?}");
    assert_eq!(look(&["--scan-lines", "--monitor", "ibm"]), (0, shades));
}
