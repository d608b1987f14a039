use rand::{Rng, SeedableRng};

use super::{edited, edited_bytes, open, ted};
use crate::support::Home;

const LIMIT: usize = 16 << 20;

#[test]
fn noise_is_saved_unchanged_around_an_edit() {
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let starts: [(&[u8], &[u8]); 4] =
        [(b"", b"x"), (b"\xEF\xBB\xBF", b"x"), (b"\xFF\xFE", b"x\0"), (b"\xFE\xFF", b"\0x")];
    for (mark, typed) in starts {
        let mut noise = vec![0; 20_001];
        dice.fill_bytes(&mut noise);
        let saved = edited_bytes([mark, &noise].concat(), "PgDn End Ctrl+PgDn Left Ctrl+PgUp x");
        assert!(saved == [mark, typed, &noise].concat(), "{mark:?}");
    }
}

#[test]
fn a_file_that_is_not_text_opens_with_a_warning() {
    ted(b"a\0b\0c\0").1.expect("a b c").expect("UTF-16 with no byte-order mark");
}

#[test]
fn typing_follows_the_files_encoding() {
    let cases: [(&[u8], &[u8]); 7] = [
        (b"a", b"a\x82\r\n"),
        (b"sch\x94n", b"sch\x94n\x82\r\n"),
        (b"it\x92s", b"it\x92s\xE9\r\n"),
        (b"\xC3\xA4", b"\xC3\xA4\xC3\xA9\r\n"),
        (b"\xEF\xBB\xBF", b"\xEF\xBB\xBF\xC3\xA9\r\n"),
        (b"\xFF\xFEa\0\n\0", b"\xFF\xFEa\0\xE9\0\n\0\n\0"),
        (b"\xFE\xFF\0a", b"\xFE\xFF\0a\0\xE9\0\r\0\n"),
    ];
    for (before, after) in cases {
        assert_eq!(edited_bytes(before, "End é Enter"), after);
    }
}

#[test]
fn a_character_that_the_encoding_lacks_is_refused() {
    let (_home, mut ted) = ted(b"it\x92s");
    assert_eq!(ted.type_text("╔").expect("Windows text").row(1), "it's");
}

#[test]
fn typography_looks_plain_and_stays_as_it_was() {
    let text = "“cafe\u{301}”… 猫 x";
    ted(text).1.expect("\"café\"... ? x").expect("saved unchanged");
    assert_eq!(edited(text, "End Backspace y"), text.replace('x', "y"));
    assert_eq!(edited(text, "Right Right Right Right Del Right Del"), "“caf” 猫 x");
}

#[test]
fn enter_types_the_line_end_that_the_file_mostly_has() {
    assert_eq!(edited("a\r\nb\nc\nd\re", "Enter"), "\na\r\nb\nc\nd\re");
    assert_eq!(edited("a\nb\r\nc\r\n", "Enter"), "\r\na\nb\r\nc\r\n");
    assert_eq!(edited("a\rb\r", "End Enter x"), "a\rx\rb\r");
}

#[test]
fn enter_adds_a_line_even_beside_a_line_end_of_another_kind() {
    assert_eq!(edited("a\rb\nc\n", "Down Enter"), "a\r\rb\nc\n");
    assert_eq!(edited("a\nb\rc\r", "End Enter"), "a\r\n\nb\rc\r");
}

#[test]
fn a_last_ctrl_z_stays_last_and_any_other_stays_put() {
    assert_eq!(edited("a\r\n\x1A\0\0", "Ctrl+PgDn b Enter"), "a\r\nb\r\n\x1A\0\0");
    assert_eq!(edited("a\x1Ab", "Ctrl+PgDn c"), "a\x1Abc");
}

#[test]
fn one_line_of_16_megabytes_can_be_edited_but_cannot_grow() {
    let mut bytes = vec![b'x'; LIMIT - 1];
    let (home, mut ted) = ted(&bytes);
    ted.keys("End y z").expect("xxy").expect("the limit is 16 MB").keys("F7 Enter");
    assert_eq!(ted.power_off(), 0);
    bytes.push(b'y');
    assert!(home.bytes("A.TXT") == bytes);
}

#[test]
fn a_larger_file_is_refused() {
    let home = Home::new();
    std::fs::File::create(home.drive().join("A.TXT")).unwrap().set_len(LIMIT as u64 + 1).unwrap();
    open(&home).expect("the limit is 16 MB");
}
