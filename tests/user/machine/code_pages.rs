//! Eight-bit text may be DOS's or Windows's.

use crate::support::Home;

#[test]
fn what_dos_shows_leans_to_its_own_code_page() {
    let art: [(&[u8], &str); 7] = [
        (b"\x1B[31m\xDC\x1B[33m\xDF", "▄▀"),
        (b"\x1B[1m\xC9\x1B[0mx\xE4y", "╔xΣy"),
        (b"\xC3Menu\xB4", "├Menu┤"),
        (b"\xF9First \xFASecond", "∙First ·Second"),
        (b"10\xE6s at 20\xF8C, 5 k\xEA", "10µs at 20°C, 5 kΩ"),
        (b"\xDA\xC4\xC4\xBF\xC0a\xD9", "┌──┐└a┘"),
        (b"Name \xB3 Score \xBD", "Name │ Score ╜"),
    ];
    let home = Home::new();
    for (bytes, shown) in art {
        home.write("ART.ANS", bytes);
        assert_eq!(home.run(&["type art.ans"]).stdout.trim(), shown);
    }
}

#[test]
fn a_story_that_could_be_either_says_which_was_assumed() {
    let stories: [(&[u8], &str, Option<&str>); 6] = [
        (b"Bake \xBD of it at 350\xB0.", "½ of it at 350°", Some("Windows")),
        (b"Add \xBD a cup.", "½ a cup", Some("Windows")),
        (b"It cost 5 \x80.", "5 EUR", Some("Windows")),
        (b"Add \xAB a cup.", "½ a cup", Some("DOS")),
        (b"A sch\x94nes caf\x82.", "schönes café", None),
        ("Bake ½ of it at 350°.".as_bytes(), "½ of it at 350°", None),
    ];
    let home = Home::new();
    for (bytes, shown, assumed) in stories {
        home.write("S.FIL", [b"@n ", bytes].concat());
        let mut alfie = home.boot(&["alfie s"]);
        match assumed {
            Some(system) => alfie.expect(&format!("Read as {system} text")).expect("UTF-8"),
            None => alfie.expect_no("Read as"),
        };
        alfie.line("cat").keys("Space").expect(shown);
    }
}

#[test]
fn a_spreadsheet_with_only_euro_signs_is_windows_text() {
    for cash in [&b"\x800.75"[..], b"0.75\x80", b"0.75 \x80"] {
        let home = Home::new();
        home.write("S.CSV", [b"Date,Score,Cash\r\nNOV-02,150,", cash].concat());
        let said = home.run(&["bbase /import s.csv s"]).stdout;
        assert!(said.contains("Read as Windows text") && said.contains("UTF-8"), "{said}");
        assert!(home.text("S.BCF").ends_with(" 0.75\n"), "{said}");
    }
}
