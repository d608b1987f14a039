//! Keys, layouts and the clipboard. Numbers are X's key codes, which name a key by its place.

use std::fs;

use super::desktop::{Desktop, recorded, until};
use crate::support::{Home, project_file};

fn keytest(layout: &str) -> Desktop {
    let desktop = Desktop::new().open(&["keytest"]);
    // The layout is set after the window opens, as when a user changes it.
    desktop.run("setxkbmap", layout);
    desktop
}

/// The names that a recording gives to the strokes of script `steps`.
fn scripted(steps: &str) -> Vec<String> {
    let home = Home::new();
    assert_eq!(home.script(&["--record", "keys.txt", "keytest"], steps).stderr, "");
    recorded(&home)
}

#[track_caller]
fn assert_types(desktop: &Desktop, keys: &str, text: &str) {
    assert_eq!(desktop.strokes_of(keys), scripted(&format!("type {text}")), "{text}");
}

#[test]
#[ignore = "needs Xvfb"]
fn every_measured_keystroke_arrives_once_and_in_order() {
    let table = fs::read_to_string(project_file("tests/data/keys.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let code = |name: &str| match name {
        "Shift" => "50".into(),
        "Ctrl" => "37".into(),
        "Alt" => "64".into(),
        "Esc" => "Escape".into(),
        "PrtSc" => "107".into(),
        "Home" | "Up" | "Left" | "Right" | "End" | "Down" => name.into(),
        "PgUp" => "Prior".into(),
        "PgDn" => "Next".into(),
        "Ins" => "118".into(),
        "Del" => "119".into(),
        _ => {
            let word = rows.iter().find(|row| row[0] == name).unwrap()[1];
            (u8::from_str_radix(&word[..2], 16).unwrap() + 8).to_string()
        }
    };
    let names: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    let chord = |name: &&str| name.split('+').map(code).collect::<Vec<String>>().join("+");
    let chords: Vec<String> = names.iter().map(chord).collect();
    let wanted = scripted(&format!("key {}", names.join(" ")));
    assert_eq!(wanted.len(), rows.len());
    assert_eq!(keytest("us").strokes_of(&chords.join(" ")), wanted);
}

#[test]
#[ignore = "needs Xvfb"]
fn keytest_shows_f1_to_f10() {
    let desktop = keytest("us");
    desktop.keys("67 68 69 70 71 72 73 74 75 76");
    let screen = desktop.expect("4400");
    let words: Vec<&str> = screen.lines().skip(1).map(|line| &line[..4]).collect();
    assert_eq!(words.join(" "), "3B00 3C00 3D00 3E00 3F00 4000 4100 4200 4300 4400");
}

#[test]
#[ignore = "needs Xvfb"]
fn text_typed_by_a_program_arrives_with_its_line_ends() {
    let desktop = keytest("us");
    let line = "The quick brown fox, at 9:30, jumps over (or under?) the lazy dog!";
    fs::write(desktop.home.path().join("text.txt"), format!("{line}\n").repeat(15)).unwrap();
    let typed =
        desktop.strokes_during(|| _ = desktop.run("xdotool", "type --delay 0 --file text.txt"));
    assert_eq!(typed, scripted(&format!("line {line}\n").repeat(15)));
}

#[test]
#[ignore = "needs Xvfb"]
fn german_has_umlauts_altgr_dead_keys_and_caps_lock() {
    let desktop = keytest("de");
    assert_types(&desktop, "29 52 47 48 34 20 50+47 50+16 50+12", "zyöäüßÖ/§");
    assert_types(&desktop, "108+24 108+20 108+94 108+17 108+11", "@\\|[²");
    assert_types(&desktop, "21 26 50+21 38 49 32 49 65 21 50+26", "éàô^É");
    assert_types(&desktop, "66 38 47 10 50+38 66 38", "AÖ1aa");
    assert_eq!(desktop.strokes_of("37+29 64+52 91"), ["Ctrl+z", "Alt+y", "Del"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn french_has_its_digit_row_and_the_function_key_alternate_keys() {
    let desktop = keytest("fr");
    assert_types(&desktop, "24 38 10 11 16 18 19 48 50+10 50+19", "aq&éèçàù10");
    assert_types(&desktop, "108+19 108+17 34 26 50+34 31 66 11 66", "@\\êïÉ");
    let chords = desktop.strokes_of("64+10 64+11 64+15 64+19 37+24");
    assert_eq!(chords, ["Alt+1", "Alt+2", "Alt+6", "Alt+0", "Ctrl+a"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn us_international_has_dead_quotes_and_altgr() {
    let desktop = keytest("us -variant intl");
    assert_types(&desktop, "48 26 50+48 30 50+49 57 49 38 48 54", "éüñàç");
    assert_types(&desktop, "48 65 50+48 65 31 28 48 39", "'\"it's");
    assert_types(&desktop, "108+24 108+39 108+61", "äß¿");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_layout_and_the_compose_key_work() {
    let desktop = keytest("us,de,ru -option compose:menu");
    // xdotool changes to the layout that has a named symbol.
    assert_types(&desktop, "29 135 48 26 odiaeresis 47", "yéö;");
    assert_eq!(desktop.strokes_of("37+Cyrillic_ef"), ["Ctrl+a"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_follows_num_lock_and_shift_leaves_arrows_plain() {
    let desktop = keytest("us");
    let moves = desktop.strokes_of("79 80 81 83 84 85 87 88 89 90 91 104 50+113 50+115");
    assert_eq!(moves.join(" "), "Home Up PgUp Left Right End Down PgDn Ins Del Enter Left End");
    assert_types(&desktop, "77 79 80 81 83 84 85 87 88 89 90 91 106 63 82 86", "7894561230./*-+");
    assert_eq!(desktop.strokes_of("50+83"), ["Left"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn held_keys_repeat_but_not_function_keys_or_their_alternate_keys() {
    let desktop = keytest("us");
    let repeats = desktop.hold("113", || _ = until(|| desktop.strokes(), |all| all.len() > 3));
    assert!(repeats.iter().all(|name| name == "Left"), "{repeats:?}");
    assert_eq!(desktop.strokes_of_held("68"), ["F2"]);
    assert_eq!(desktop.strokes_of_held("64+11"), ["Alt+2"]);
    let alt_let_go_first = || _ = desktop.run("xdotool", "sleep 0.8 keyup 64 sleep 0.3");
    assert_eq!(desktop.hold("64+11", alt_let_go_first), ["Alt+2"]);
    assert_eq!(desktop.strokes_of("68 68"), ["F2", "F2"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paste_of_ten_thousand_characters_arrives_whole_between_its_neighbours() {
    let mut desktop = keytest("us");
    desktop.keys("ctrl+shift+v");
    desktop.expect_title("KEYTEST - Dosette - No text came from the clipboard");
    let lines: Vec<String> = (0..1000).map(|n| format!("{n:04} Café")).collect();
    let text = lines.join("\r\n") + "\n";
    desktop.set_clipboard(&text);
    let wanted = scripted(&format!("key a\nline {}\nkey b", lines.join("\nline ")));
    assert_eq!(wanted.len(), 10_002);
    assert!(desktop.strokes_of("a ctrl+shift+v b") == wanted);
}

#[test]
#[ignore = "needs Xvfb"]
fn print_screen_and_break_work_by_their_keys_and_their_alternate_keys() {
    for (print, stop) in [("50+107", "37+127"), ("ctrl+shift+p", "ctrl+shift+b")] {
        let mut desktop = keytest("us");
        desktop.keys(&format!("a {print} b"));
        desktop.expect_title("KEYTEST - Dosette - Printed to lpt1.txt");
        let page = desktop.home.printed(1);
        assert!(page.contains("1E61") && !page.contains("3062"), "{page}");
        desktop.keys(stop);
        desktop.status();
        assert_eq!(desktop.strokes(), ["a", "Shift+PrtSc", "b", "Ctrl+Break"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn printer_echo_and_reboot_work_by_their_keys_and_their_alternate_keys() {
    for (echo, reboot) in [("37+107", "ctrl+alt+Delete"), ("ctrl+p", "ctrl+shift+r")] {
        let desktop = Desktop::new().open(&[]);
        desktop.keys(&format!("c l s Return {echo} v e r Return"));
        until(|| desktop.home.printed(1), |page| page.contains("MS-DOS Version"));
        desktop.keys(reboot);
        desktop.expect("WARP /C");
    }
}
