//! What the window shows.

use std::collections::BTreeSet;

use super::desktop::{Desktop, until};
use crate::frontends::picture::Picture;

const RED: u32 = 0xAA0000;

/// A flat red screen with one blinking white block at its top left, and the cursor after it.
fn red(desktop: Desktop, args: &[&str]) -> Desktop {
    desktop.home.write("AUTOEXEC.BAT", b"@PROMPT $e[41m$e[2J$e[5;1;37m\xDB$e[0;41m\r\n");
    desktop.open(&[&["--monitor", "flat"], args].concat())
}

/// The left, top, width and height of what is not black.
fn lit(picture: &Picture) -> Option<[usize; 4]> {
    let shows = |line: &Vec<u32>| line.iter().any(|&pixel| pixel != 0);
    let (top, bottom) = (picture.0.iter().position(shows)?, picture.0.iter().rposition(shows)?);
    let left = picture.0[bottom].iter().position(|&pixel| pixel != 0)?;
    let right = picture.0[bottom].iter().rposition(|&pixel| pixel != 0)?;
    Some([left, top, right + 1 - left, bottom + 1 - top])
}

#[track_caller]
fn expect_lit(desktop: &Desktop, wanted: [usize; 4]) {
    until(|| lit(&desktop.picture()), |&area| area == Some(wanted));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_stays_four_by_three_and_comes_back_when_uncovered() {
    let desktop = red(Desktop::new(), &[]);
    expect_lit(&desktop, [0, 0, 960, 720]);
    desktop.on_window("windowmove", "0 0");
    desktop.on_window("windowsize", "1200 600");
    expect_lit(&desktop, [200, 0, 800, 600]);
    desktop.on_window("windowsize", "1 1");
    desktop.on_window("windowsize", "500 775");
    expect_lit(&desktop, [0, 200, 500, 375]);
    desktop.on_window("windowunmap --sync", "");
    desktop.on_window("windowmap --sync", "");
    expect_lit(&desktop, [0, 200, 500, 375]);
}

#[test]
#[ignore = "needs Xvfb"]
fn scale_and_fullscreen_set_the_size_under_a_window_manager() {
    let sizes = [("--scale=2", [0, 0, 1280, 960]), ("--fullscreen", [240, 0, 1440, 1080])];
    for (flag, area) in sizes {
        let mut desktop = Desktop::new();
        desktop.start("openbox", "--sm-disable");
        // Openbox takes the focus as its start-up ends, and obeys an order only after that.
        let order = || desktop.run("xdotool", "set_num_desktops 1 get_num_desktops");
        until(order, |count| count.trim() == "1");
        let desktop = red(desktop, &[flag]);
        expect_lit(&desktop, area);
        assert_eq!(desktop.strokes_of("a"), ["a"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_cursor_and_blinking_text_blink() {
    let desktop = red(Desktop::new(), &["--scale", "1"]);
    let mut seen = BTreeSet::new();
    let look = || {
        let picture = desktop.picture();
        seen.insert((picture.0[5][4], picture.0[17][12]));
        seen.clone()
    };
    let states = [(RED, RED), (RED, 0xAAAAAA), (0xFFFFFF, RED), (0xFFFFFF, 0xAAAAAA)];
    until(look, |seen| states.iter().all(|state| seen.contains(state)));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_card_says_where_things_are_and_changes_adapter_and_scan_lines() {
    const BLUE: u32 = 0x0000AA;
    let desktop = Desktop::new().open(&["--monitor", "flat"]);
    // These pixels are just inside the card's frame, where only its background shows.
    let margin = || desktop.picture().0[300..330].iter().map(|line| line[54]).collect();
    desktop.keys("95");
    let card = desktop.expect("Ctrl+Shift+V");
    for place in [desktop.home.drive(), desktop.home.path().join("lpt2.txt")] {
        let folded = card.replace(['║', ' ', '\n'], "");
        assert!(folded.contains(&place.to_str().unwrap().replace(' ', "")), "{card}");
    }
    desktop.keys("s");
    until(margin, |shades: &BTreeSet<u32>| shades.len() > 1 && shades.contains(&BLUE));
    desktop.keys("s");
    until(margin, |shades| *shades == BTreeSet::from([BLUE]));
    desktop.keys("a a");
    until(margin, |shades| *shades == BTreeSet::from([0]));
    assert_eq!(desktop.strokes_of("Escape a 95 69 s"), ["a", "F3", "s"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn f12_saves_numbered_pictures_and_replaces_no_file() {
    let desktop = Desktop::new().open(&["keytest"]);
    let file = |number| desktop.home.path().join(format!("dosette-00{number}.png"));
    std::fs::write(file(2), "mine").unwrap();
    desktop.keys("96 95 m 95 96");
    desktop.expect_title("KEYTEST - Dosette - Saved dosette-003.png");
    desktop.home.script(&["keytest"], "photo script.png");
    assert!(Picture::open(&file(1)).0 == Picture::open(&desktop.home.path().join("script.png")).0);
    assert_eq!(std::fs::read(file(2)).unwrap(), b"mine");
    let flat = Picture::open(&file(3));
    assert_eq!(flat.size(), (1194, 896));
    until(|| desktop.picture().0 == flat.0, |&same| same);
}

/// Waits until the window shows what `photo` saves for the same `args`.
#[track_caller]
fn expect_photo(desktop: &Desktop, args: &[&str]) {
    desktop.home.script(args, &format!("photo photo.png {}", desktop.size().1));
    let photo = Picture::open(&desktop.home.path().join("photo.png"));
    until(|| desktop.picture().0 == photo.0, |&same| same);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_cards_choices_are_remembered_but_flags_win_and_are_not() {
    let mut desktop = Desktop::new().open(&["keytest"]);
    expect_photo(&desktop, &["keytest"]);
    desktop.keys("95 a 95");
    expect_photo(&desktop, &["--adapter", "ega", "keytest"]);

    desktop = desktop.reopen(&["--adapter", "mono", "keytest"]);
    expect_photo(&desktop, &["--adapter", "mono", "keytest"]);
    desktop.keys("95 m");
    desktop.expect("(•) Flat");

    desktop = desktop.reopen(&["keytest"]);
    expect_photo(&desktop, &["--adapter", "ega", "--monitor", "flat", "keytest"]);
    desktop = desktop.reopen(&["--monitor", "ibm", "keytest"]);
    expect_photo(&desktop, &["--adapter", "ega", "keytest"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn damaged_choices_are_named_in_the_title_and_the_card_still_works() {
    let desktop = Desktop::new();
    std::fs::write(desktop.home.path().join("dosette.json"), "{").unwrap();
    let desktop = desktop.open(&["keytest"]);
    let notice = || {
        desktop.keys("95 m 95");
        desktop.on_window("getwindowname", "")
    };
    until(notice, |title| title.contains("F11 choices in") && title.contains("dosette.json"));
    desktop.keys("95 a");
    desktop.expect("(•) EGA");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_green_tube_leaves_no_trace_of_what_has_faded() {
    let args = ["--adapter", "mono", "see", "kase.bcf"];
    let desktop = Desktop::new().open(&args);
    desktop.keys("95");
    desktop.expect("IBM 5151");
    desktop.keys("95");
    expect_photo(&desktop, &args);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_xt_snows_while_it_writes_and_not_afterwards() {
    let desktop = Desktop::new();
    // This writes only on the top line, so anything that shows in the lower half is snow.
    let line = |letter: &str| format!("ECHO \x1B[H{}\r\n", letter.repeat(70));
    let batch = format!("@ECHO OFF\r\nCLS\r\n:TOP\r\n{}{}GOTO TOP\r\n", line("E"), line("N"));
    desktop.home.write("AUTOEXEC.BAT", batch);
    let desktop = desktop.open(&["--xt", "--monitor", "flat", "--scale", "1"]);
    let has_snow = || desktop.picture().0[240..].concat().iter().any(|&pixel| pixel != 0);
    desktop.keys("space");
    desktop.expect("Enter new date");
    desktop.keys("Return Return");
    desktop.expect("NNNNNNNN");
    until(has_snow, |&seen| seen);
    desktop.keys("ctrl+shift+b");
    desktop.expect("Terminate");
    until(has_snow, |&seen| !seen);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_drives_light_is_on_while_the_disk_works_and_then_goes_out() {
    let desktop = Desktop::new();
    desktop.home.write("BUSY.BAT", "@ECHO OFF\r\n:AGAIN\r\nTYPE CONFIG.SYS >NUL\r\nGOTO AGAIN\r\n");
    let desktop = desktop.open(&["--scale", "1"]);
    let is_lit = || desktop.picture().0[440..].concat().contains(&0xFF3820);
    until(is_lit, |&lit| !lit);
    desktop.keys("b u s y Return");
    until(is_lit, |&lit| lit);
    desktop.keys("ctrl+shift+b");
    until(is_lit, |&lit| !lit);
}
