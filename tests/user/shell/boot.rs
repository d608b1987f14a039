//! CONFIG.SYS, AUTOEXEC.BAT, REBOOT, the first-boot disk and PRMPT.

use super::{at_prompt, drive, last_line, listing, said, shown};
use crate::support::{Home, Machine};

/// Checks that the screen ends with the two lines of PRMPT's prompt, in colour.
#[track_caller]
fn assert_colour_prompt(machine: &mut Machine, path: &str) {
    let expected = format!(" {path:63}Sat 12-16-1989\n{:70} 0:00:00", format!("{path}>"));
    let screen = shown(machine);
    assert!(screen.ends_with(&expected), "{screen}");
    let cells = machine.cells();
    let (row, column) = cells.cursor;
    assert_eq!(column, path.len() + 2);
    assert!(cells.rows[row - 2].iter().all(|(_, attribute)| attribute >> 4 == 1));
    assert_eq!([cells.rows[row - 1][0].1, cells.rows[row - 1][77].1], [0x0E, 0x0B]);
}

#[test]
fn prmpt_is_set_up_as_the_pins_manual_says() {
    let home = drive(&[("CONFIG.SYS", "FILES=20\n")]);
    let mut machine = at_prompt(&home);
    machine.line("PRMPT").expect("PRMPT needs ANSI.SYS");
    machine.line("TED CONFIG.SYS").line("DEVICE=ANSI.SYS").keys("F7 Enter");
    assert_eq!(last_line(machine.line("PRMPT")), "C>");
    assert_colour_prompt(machine.line("REBOOT").line("PRMPT"), "C:\\");
    assert_eq!(last_line(machine.line("REBOOT")), "C>");
    machine.line("TED AUTOEXEC.BAT").line("PRMPT").keys("F7 Enter");
    assert_colour_prompt(machine.line("REBOOT"), "C:\\");
    assert_eq!(home.text("CONFIG.SYS"), "DEVICE=ANSI.SYS\nFILES=20\n");
}

#[test]
fn prmpt_follows_the_path_at_the_foot_of_the_screen_and_leaves_output_plain() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("PRMPT").line("MD DBK").line("CD DBK").line("DIR Z:").line("VER");
    assert_colour_prompt(&mut machine, "C:\\DBK");
    assert!(machine.cells().rows[21].iter().all(|&(_, attribute)| attribute == 0x07));
    machine.line(&format!("ECHO {}", "x".repeat(100))).expect(&"x".repeat(80));
}

#[test]
fn a_first_boot_says_what_to_type_and_where_printing_goes() {
    let home = Home::bare();
    let mut machine = home.boot(&["--lpt1", "paper.txt"]);
    for text in [
        "WARP /W ",
        "WARP /C ",
        " ALFIE ",
        " P ",
        " BBASE ",
        " HELP ",
        "Printing goes to paper.txt",
    ] {
        machine.expect(text);
    }
    assert_eq!(last_line(&mut machine), "C:\\>");
    assert!(machine.cells().rows.concat().contains(&(b'W', 0x1E)));
    assert!(listing(&home, "").contains("ANSI.SYS AUTOEXEC.BAT"));
    let first = machine.screen();
    assert_eq!(machine.line("DIR").line("REBOOT").screen(), first);
}

#[test]
fn config_sys_takes_what_old_ones_held_and_names_what_it_cannot() {
    let config = "; mine\nREM too\nbuffers = 20\n\ndevice = c:\\dos\\ansi.sys /x\n\
                  DEVICE=MOUSE.SYS\nDEVISE=X\n";
    let home = drive(&[("CONFIG.SYS", config)]);
    let expected = "Bad or missing MOUSE.SYS\nUnrecognized command in CONFIG.SYS, line 7\nplain\n";
    assert_eq!(said(&home, "ECHO \x1B[0mplain"), expected);
    home.write("CONFIG.SYS", "REM DEVICE=ANSI.SYS");
    assert_eq!(said(&home, "ECHO \x1B[0mraw"), "←[0mraw\n");
}

#[test]
fn a_complaint_about_config_sys_stays_above_the_welcome() {
    let home = Home::new();
    home.write("CONFIG.SYS", b"\0\x01binary");
    home.boot(&[]).expect("CONFIG.SYS: Not a text file").expect("WARP /C").expect("C:\\>");
}

#[test]
fn autoexec_runs_at_a_boot_and_not_for_a_command() {
    let home = drive(&[("autoexec.bat", "@ECHO good morning\n")]);
    assert_eq!(shown(&mut home.boot(&[])), "good morning\n\nC>");
    assert_eq!(said(&home, "ECHO alone"), "alone\n");
}

#[test]
fn reboot_forgets_all_but_the_disk_and_the_clock() {
    let home = drive(&[("SUB/GO.BAT", "REBOOT\nECHO not reached\n")]);
    let mut machine = at_prompt(&home);
    machine.line("SET A=1").line("DATE 1-1-80").line("CD SUB").line("Z:").line("COMMAND");
    machine.line("C:GO").line("SET").line("PROMPT $P $D").expect_no("A=1").expect_no("not reached");
    assert_eq!(last_line(&mut machine), "C:\\ Tue  1-01-1980");
}

#[test]
fn an_autoexec_that_never_ends_can_be_broken_off() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("ECHO REBOOT> AUTOEXEC.BAT").type_text("REBOOT").keys("Enter Ctrl+Break");
    machine.expect("^C").keys("y Enter").line("VER").expect("MS-DOS");
}
