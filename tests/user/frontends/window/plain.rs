//! The window by minifb alone.

use super::desktop::{Desktop, until};
use super::keys::assert_types;
use super::looks::expect_lit;

#[test]
#[ignore = "needs Xvfb"]
fn keys_arrive_once_and_in_order_and_a_held_function_key_does_not_repeat() {
    let desktop = Desktop::plain().open(&["keytest"]);
    assert_types(&desktop, "h 50+31 comma space 50+10", "hI, !");
    let named = desktop.strokes_of("67 76 Return Tab BackSpace Escape 119 Left 87 37+38 64+11");
    assert_eq!(named.join(" "), "F1 F10 Enter Tab Backspace Esc Del Left End Ctrl+a Alt+2");
    assert_eq!(desktop.strokes_of_held("68"), ["F2"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_layouts_letters_altgr_and_dead_keys_arrive() {
    let desktop = Desktop::plain();
    desktop.run("setxkbmap", "de");
    assert_types(&desktop.open(&["keytest"]), "29 47 50+48 108+24 21 26", "zöÄ@é");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_windows_own_keys_work_and_the_window_closes() {
    let mut desktop = Desktop::plain().open(&["keytest"]);
    desktop.keys("95");
    desktop.expect("Scan lines");
    desktop.keys("95 96");
    desktop.expect_title("KEYTEST - Dosette - Saved dosette-001.png");
    assert!(desktop.strokes_of("ctrl+shift+v").concat().contains("SpacecardSpace"));
    desktop.close();
    assert_eq!(desktop.status().code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_still_picture_is_four_by_three_and_comes_back_when_uncovered() {
    let desktop = Desktop::plain().open(&["--monitor", "flat", "see", "kase.bcf"]);
    desktop.on_window("windowsize", "1000 480");
    expect_lit(&desktop, [180, 0, 640, 480]);
    // The card hides the cursor, so that nothing blinks.
    desktop.keys("95");
    desktop.expect("Scan lines");
    desktop.on_window("windowunmap --sync", "");
    desktop.on_window("windowmap --sync", "");
    // The server forgets what an unmapped window showed.
    until(|| desktop.picture().0.concat().iter().any(|&pixel| pixel != 0), |&drawn| drawn);
}
