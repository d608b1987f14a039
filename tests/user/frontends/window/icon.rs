//! Dosette as a file manager or a desktop's menu starts it.

use std::fs;
use std::process::Command;

use super::desktop::{Desktop, until};

#[test]
#[ignore = "needs Xvfb"]
fn printouts_and_pictures_go_to_documents_only_after_a_double_click() {
    for (start_in, saves_in) in [("/", "Documents/Dosette"), ("c", "c")] {
        let desktop = Desktop::new();
        let home = desktop.home.path().to_owned();
        let mut command = Command::new(env!("CARGO_BIN_EXE_dosette"));
        command.current_dir(home.join(start_in)).env("XDG_DATA_HOME", &home);
        let desktop = desktop.open_with(command);
        desktop.expect("C:\\>");
        assert!(!home.join("Documents").exists());
        desktop.keys("ctrl+shift+p 96");
        let printout =
            || fs::read_to_string(home.join(saves_in).join("lpt1.txt")).unwrap_or_default();
        until(printout, |page| page.contains("C:\\>"));
        until(|| home.join(saves_in).join("dosette-001.png").exists(), |&saved| saved);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_fault_at_start_up_is_shown_in_a_window() {
    let faults = [("--mount=A=none", "Cannot mount none", 1), ("--loud", "--loud", 2)];
    for (flag, cause, status) in faults {
        let mut desktop = Desktop::new().open(&["--from-icon", flag]);
        desktop.expect(cause);
        desktop.keys("Escape");
        assert_eq!(desktop.status().code(), Some(status));
    }
}
