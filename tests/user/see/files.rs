use rand::{Rng, SeedableRng};

use super::{numbered, see, write_sparse};
use crate::support::Home;

#[test]
fn every_encoding_and_line_end_looks_the_same() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
    };
    let clean = see(b"\"caf\x82\"...\r\n\r\na\tb\r\n").1.screen();
    assert!(clean.starts_with("\"café\"...\n\na       b\n\n"), "{clean}");
    for end in ["\r\n", "\n", "\r", "\r\r\n"] {
        for last in ["", end, "\x1A", &format!("{end}\x1A\0\0")] {
            let text = format!("“cafe\u{301}”…{end}{end}a\tb{last}");
            let windows =
                [b"\x93caf\xE9\x94\x85", format!("{end}{end}a\tb{last}").as_bytes()].concat();
            for bytes in [
                text.clone().into_bytes(),
                format!("\u{FEFF}{text}").into_bytes(),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                windows,
            ] {
                let (_home, mut see) = see(&bytes);
                assert_eq!(see.keys("End").screen(), clean, "{bytes:02X?}");
            }
        }
    }
}

#[test]
fn the_encoding_is_found_however_late_the_first_accent_comes() {
    let text = numbered(30_000) + "déjà vu\r\n" + &numbered(30_000);
    let (_home, mut see) = see(text);
    assert_eq!(see.line("/DÉJ").row(1), "déjà vu");
}

#[test]
fn characters_that_cannot_be_shown_get_a_notice() {
    let (_home, mut see) = see("a 猫 b");
    see.expect("a ? b").expect("cannot show");
}

#[test]
fn control_codes_show_as_pictures_and_do_nothing() {
    let (_home, mut see) = see(b"one\r\n\x1B[2J\x07\x08\x1Atwo");
    assert!(see.screen().starts_with("one\n←[2J•◘→two\n"));
}

#[test]
fn noise_pages_back_the_way_it_came() {
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    for mark in [&b""[..], b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"] {
        let mut noise = vec![0; 100_001];
        dice.fill_bytes(&mut noise);
        noise.iter_mut().step_by(499).for_each(|byte| *byte = 0);
        noise.iter_mut().skip(1).step_by(499).for_each(|byte| *byte = b'\n');
        let (_home, mut see) = see([mark, &noise].concat());
        let top = see.cells();
        assert_ne!(see.keys("PgDn PgDn Right").cells(), top);
        assert_eq!(see.keys("PgUp PgUp Left").cells(), top);
        let bottom = see.keys("End").cells();
        assert_eq!(see.keys("PgUp PgDn").cells(), bottom);
    }
}

#[test]
fn an_empty_file_takes_every_key() {
    let (_home, mut see) = see("");
    see.keys("End PgDn Down Right PgUp Up Home")
        .expect("End of file")
        .line("/x")
        .expect("Not found");
}

#[test]
fn the_end_of_a_gigabyte_line_is_reached_without_reading_it() {
    let home = Home::new();
    write_sparse(&home, "first\r\n", 1 << 30, "\r\nlast\r\n");
    let mut see = home.boot(&["see", "a.txt"]);
    assert_eq!(see.row(1), "first");
    assert_eq!(see.keys("End").row(25), "last");
    if let Ok(counts) = std::fs::read_to_string(format!("/proc/{}/io", see.id())) {
        let read: u64 = counts.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(read < 32 << 20, "{read} bytes were read");
    }
}

#[test]
fn a_file_that_shrinks_gets_a_message() {
    let (home, mut see) = see(numbered(100_000));
    see.expect("line 1");
    home.write("A.TXT", "");
    see.keys("End").expect("shrank");
}
