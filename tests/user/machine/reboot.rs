//! Rebooting with Ctrl+Alt+Del, or with Ctrl+Shift+R.

use crate::support::{Home, Machine};

const WELCOME: &str = "WARP /C";

#[test]
fn each_program_has_its_work_after_a_reboot() {
    let home = Home::new();
    home.write("TALE.FIL", "The @n met the @b.");
    let mut machine = home.boot(&[]);
    for (command, work, key, offer) in [
        ("alfie tale", &["teapot"][..], "Ctrl+Alt+Del", "Resume"),
        ("ted note.txt", &["unsaved words"], "Ctrl+Shift+R", "unsaved words"),
        ("edlin list.txt", &["i", "milk"], "Ctrl+Alt+Del", "Resume the unsaved edits of LIST.TXT"),
    ] {
        machine.line("cls").line(command);
        for line in work {
            machine.line(line);
        }
        machine.keys(key).expect(WELCOME).line("cls");
        machine.line(command.trim_end_matches(" tale")).expect(offer).keys(key).expect(WELCOME);
    }
}

#[test]
fn a_reboot_ends_long_work_and_leaves_a_half_written_file_as_it_was() {
    let home = Home::new();
    home.write("LOOP.BAT", ":AGAIN\r\nECHO more\r\nGOTO AGAIN\r\n");
    home.write("OUT.TXT", "old");
    let mut machine = home.boot(&[]);
    machine.line("set a=1").type_text("loop > out.txt").keys("Enter Ctrl+Alt+Del");
    machine.expect(WELCOME).expect_no("Terminate").line("set").expect_no("A=1");
    assert_eq!(home.text("OUT.TXT"), "old");
}

#[test]
fn a_reboot_is_recorded_by_its_name() {
    let home = Home::new();
    home.script(&["--record", "run.txt"], "key Ctrl+Shift+R\n");
    let recording = std::fs::read_to_string(home.path().join("run.txt")).unwrap();
    assert!(recording.ends_with("key Ctrl+Alt+Del\n"), "{recording}");
}

#[test]
fn an_editor_whose_text_cannot_be_kept_refuses_to_reboot() {
    let home = Home::new();
    home.write(".dosette/recovery", "a file, where the folder should be");
    let refuses = |machine: &mut Machine| {
        machine.line("precious").keys("Ctrl+Alt+Del").expect("cannot be kept").expect("precious");
    };
    refuses(&mut home.boot(&["ted", "a.txt"]));
    refuses(home.boot(&["edlin", "a.txt"]).line("i"));
}
