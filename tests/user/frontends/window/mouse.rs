//! Clicks in the window.

use std::fs;

use super::desktop::{Desktop, until};

/// Waits for `count` clicks to be recorded, and returns the row and column of each.
#[track_caller]
fn clicks(desktop: &Desktop, count: usize) -> Vec<String> {
    let recorded = || -> Vec<String> {
        let steps = fs::read_to_string(desktop.home.path().join("keys.txt")).unwrap();
        steps.lines().filter_map(|step| Some(step.strip_prefix("click ")?.into())).collect()
    };
    until(recorded, |clicks| clicks.len() >= count)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_reaches_the_cell_under_it_and_the_border_takes_none() {
    // At this size a flat cell is 16 pixels by 38.4. The 5153's text starts at 80 across and 80
    // down, and its cells are 14 by 32.
    let flat = [(3, 3), (652, 480), (1277, 957)];
    let tube = [(20, 20), (83, 83), (650, 480), (1197, 877)];
    for (monitor, pixels) in [("flat", &flat[..]), ("ibm", &tube)] {
        let desktop = Desktop::new().open(&["--scale", "2", "--monitor", monitor, "keytest"]);
        pixels.iter().for_each(|&(x, y)| desktop.click(x, y));
        assert_eq!(clicks(&desktop, 3), ["1 1", "13 41", "25 80"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn twenty_instant_clicks_all_arrive() {
    let desktop = Desktop::new().open(&["--scale", "2", "--monitor", "flat", "keytest"]);
    desktop.on_window("mousemove --window", "652 480 click --repeat 20 --delay 0 1");
    assert_eq!(clicks(&desktop, 20), ["13 41"; 20]);
}
