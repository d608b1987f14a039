//! Using the F11 card with the mouse, and what it opens.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::desktop::{Desktop, until};

const FLAGS: [&str; 5] = ["--scale", "2", "--monitor", "flat", "keytest"];

/// Clicks on the first letter of `word`. With `FLAGS`, a cell is 16 pixels by 38.4.
fn click_on(desktop: &Desktop, word: &str) {
    let card = desktop.expect(word);
    let (row, line) = card.lines().enumerate().find(|(_, line)| line.contains(word)).unwrap();
    let column = line.split(word).next().unwrap().chars().count();
    desktop.click(16 * column + 8, row * 384 / 10 + 19);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_second_key_shows_the_card_and_clicks_and_arrows_change_its_choices() {
    let mut desktop = Desktop::new().open(&FLAGS);
    let has_colour = |desktop: &Desktop, colour| desktop.picture().0[480].contains(&colour);
    desktop.keys("ctrl+shift+s");
    click_on(&desktop, "EGA");
    desktop.expect("(•) EGA");
    // Each step of brightness takes 12% off the card's blue.
    desktop.keys("Down");
    until(|| has_colour(&desktop, 0x000096), |&dimmed| dimmed);
    click_on(&desktop, "↓");
    until(|| has_colour(&desktop, 0x000081), |&dimmed| dimmed);
    // The second half of this double click must not reach the program.
    desktop.on_window("mousemove --window", "2 2 click --repeat 2 --delay 0 1");
    desktop.expect("Press keys");
    assert_eq!(desktop.strokes_of("a"), ["a"]);
    assert!(!fs::read_to_string(desktop.home.path().join("keys.txt")).unwrap().contains("click"));

    desktop = desktop.reopen(&FLAGS);
    desktop.keys("95");
    until(|| has_colour(&desktop, 0x000081), |&remembered| remembered);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_drive_and_the_printout_open_in_the_systems_program() {
    let desktop = Desktop::new();
    let folder = desktop.home.path().canonicalize().unwrap();
    let opener = folder.join("xdg-open");
    fs::write(&opener, "#!/bin/sh\necho \"$1 $XMODIFIERS\" >> \"$HOME/opened\"\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = desktop.home.command(&FLAGS);
    command.env("PATH", &folder);
    let desktop = desktop.open_with(command);
    let expect_opened = |name: &str| {
        let wanted = format!("{} @im=absent\n", folder.join(name).display());
        until(
            || fs::read_to_string(folder.join("opened")).unwrap_or_default(),
            |all| all.ends_with(&wanted),
        );
    };
    desktop.keys("95 1");
    desktop.expect_title("KEYTEST - Dosette - Nothing has been printed there yet");
    desktop.keys("c");
    expect_opened("c");
    desktop.keys("ctrl+shift+p");
    until(|| desktop.home.printed(1), |page| !page.is_empty());
    desktop.keys("95");
    click_on(&desktop, "LPT1  ");
    expect_opened("lpt1.txt");
}
