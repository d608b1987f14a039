//! Clicks in the window.

use std::fs;
use std::time::Duration;

use super::desktop::{Desktop, until};

#[test]
#[ignore = "needs Xvfb"]
fn a_click_reaches_the_cell_under_it_and_the_border_takes_none() {
    // At this size a flat cell is 16 pixels by 38.4. The 5153's text starts at 80 across and 80
    // down, and its cells are 14 by 32.
    let flat = [(3, 3), (652, 480), (1277, 957)];
    let tube = [(20, 20), (83, 83), (650, 480), (1197, 877)];
    for (desktop, monitor, pixels) in [
        (Desktop::new(), "flat", &flat[..]),
        (Desktop::new(), "ibm", &tube),
        (Desktop::plain(), "ibm", &tube),
    ] {
        let desktop = desktop.open(&["--scale", "2", "--monitor", monitor, "keytest"]);
        for (x, y) in pixels {
            desktop.on_window("mousemove --window", &format!("{x} {y}"));
            for order in ["mousedown 1", "mouseup 1"] {
                desktop.run("xdotool", order);
                std::thread::sleep(Duration::from_millis(300));
            }
        }
        let clicks = || -> Vec<String> {
            let steps = fs::read_to_string(desktop.home.path().join("keys.txt")).unwrap();
            steps.lines().filter_map(|step| Some(step.strip_prefix("click ")?.into())).collect()
        };
        assert_eq!(until(clicks, |clicks| clicks.len() >= 3), ["1 1", "13 41", "25 80"]);
    }
}
