//! Titles, long work, recording, and the ways in which a window ends.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::desktop::{Desktop, until};
use crate::support::Home;

#[test]
#[ignore = "needs Xvfb"]
fn the_title_names_the_program_and_a_notice_passes() {
    let mut desktop = Desktop::new().open(&[]);
    desktop.keys("k e y t e s t Return");
    desktop.expect_title("KEYTEST - Dosette");
    desktop.keys("ctrl+shift+c");
    desktop.expect_title("KEYTEST - Dosette - Copied the screen");
    desktop.expect_title("KEYTEST - Dosette");
    desktop.keys("Escape Escape e x i t Return");
    assert_eq!(desktop.status().code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_machine_powers_off_however_its_window_ends() {
    let endings: [fn(&mut Desktop); 4] = [
        |desktop| desktop.close(),
        |desktop| _ = desktop.on_window("windowclose", ""),
        |desktop| _ = desktop.on_window("windowkill", ""),
        |desktop| desktop.server.signal(Signal::TERM),
    ];
    for (number, end) in endings.into_iter().enumerate() {
        let mut desktop = Desktop::new().open(&["keytest"]);
        end(&mut desktop);
        assert_eq!(desktop.status().code(), Some(0), "ending {number}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn unsaved_text_survives_the_close_button_and_each_signal() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let mut desktop = Desktop::new().open(&["ted", "new.txt"]);
        desktop.keys("k e p t");
        desktop.expect("kept");
        match signal {
            Some(signal) => desktop.machine.as_mut().unwrap().signal(signal),
            None => desktop.close(),
        }
        assert_eq!(desktop.status().signal(), signal.map(Signal::as_raw));
        desktop.home.boot(&["ted", "new.txt"]).expect("Resume").line("y").expect("kept");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn endless_work_is_drawn_and_can_be_broken_or_closed() {
    let desktop = Desktop::new();
    desktop.home.write("LOOP.BAT", "@ECHO OFF\r\nECHO Working\r\n:AGAIN\r\nGOTO AGAIN\r\n");
    let mut desktop = desktop.open(&["--monitor", "flat"]);
    desktop.keys("l o o p Return");
    desktop.expect("Working");
    // The F11 card is showing if its blue background is in the middle row.
    let card = |desktop: &Desktop| desktop.picture().0[360].contains(&0x0000AA);
    desktop.keys("ctrl+shift+b");
    desktop.expect("Terminate batch job");
    desktop.keys("y Return c l s Return l o o p Return");
    until(|| desktop.expect("Working"), |screen| !screen.contains("Terminate"));
    assert!(!card(&desktop));
    desktop.keys("95");
    until(|| card(&desktop), |&shown| shown);
    desktop.close();
    assert_eq!(desktop.status().code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_huge_paste_is_drawn_as_it_goes_and_can_be_broken() {
    // The text is under a megabyte, because xclip sends more than that in pieces, and arboard gives
    // up if a piece takes over 10 ms.
    let text = "Pasted words\n".repeat(70_000);
    let mut desktop = Desktop::new().open(&["--monitor", "flat", "ted", "new.txt"]);
    desktop.set_clipboard(&text);
    desktop.keys("ctrl+shift+v");
    // The left end of the tenth row, which is blank until then.
    let row = || desktop.picture().0.get(270).map(|line| line[..144].to_vec()).unwrap_or_default();
    until(row, |pixels| pixels.iter().any(|&pixel| pixel != pixels[0]));
    desktop.keys("ctrl+shift+b");
    let last = || desktop.strokes().pop();
    until(last, |name| name.as_deref() == Some("Ctrl+Break"));
    assert!(desktop.strokes().len() < text.len());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recording_made_in_the_window_replays_exactly() {
    let mut desktop = Desktop::new().open(&[]);
    // This prompt shows the time to a hundredth of a second, so the replay must be exact. The keys
    // for the F11 card (95) must not be recorded.
    desktop.keys("p r o m p t space dollar t greater Return 95 s Escape");
    desktop.run("xdotool", "key --delay 30 v e r Return x BackSpace 69 Return");
    desktop.keys("e c h o space d o n e Return");
    let shown = desktop.expect("\ndone\n");
    desktop.close();
    assert_eq!(desktop.status().code(), Some(0));
    let steps = fs::read_to_string(desktop.home.path().join("keys.txt")).unwrap();
    assert!(steps.contains("\nwait "), "{steps}");
    let replay = desktop.home.script(&[], &(steps + "screen\n"));
    assert_eq!(replay.stdout.trim_end(), shown.trim_end());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_begun_with_a_key_at_its_banner_replays_exactly() {
    let game = ["warp", "/c", "/p", "/d", "/s"];
    let mut desktop = Desktop::new().open(&game);
    // The x ends the banner, or on a very slow machine spoils the answer; either must replay.
    desktop.keys("x y Return");
    let answered = |screen: &String| screen.contains("Main menu") || screen.contains("Please type");
    let shown = until(|| desktop.expect("\n"), answered);
    desktop.close();
    desktop.status();
    let steps = fs::read_to_string(desktop.home.path().join("keys.txt")).unwrap();
    assert_eq!(
        Home::new().script(&game, &(steps + "screen\n")).stdout.trim_end(),
        shown.trim_end()
    );
}
