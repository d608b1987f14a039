//! Printer echo.

use crate::support::Home;

#[test]
fn what_is_typed_and_shown_is_printed_until_the_key_is_pressed_again() {
    for key in ["Ctrl+PrtSc", "Ctrl+P", "Alt+P"] {
        let home = Home::new();
        let mut machine = home.boot(&[]);
        machine.line("echo before").type_text("echo o").keys(key).line("ne");
        machine.line("echo two > nul").keys(key).line("echo after").screen();
        assert_eq!(home.printed(1), "echo one\none\n\nC:\\>echo two > nul\n\nC:\\>\n\x0C", "{key}");
    }
}

#[test]
fn ctrl_prtsc_works_inside_a_program_and_a_reboot_ends_the_echo() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("p").keys("Ctrl+PrtSc Space").line("l kase").keys("Ctrl+Alt+Del");
    machine.line("ver").screen();
    let printed = home.printed(1);
    assert!(printed.contains("Command> l kase\nKASE.BCF is loaded"), "{printed}");
    assert!(!printed.contains("MS-DOS"), "{printed}");
}

#[test]
fn colours_and_the_pictures_of_codes_do_not_command_the_printer() {
    let home = Home::new();
    home.write("ART.TXT", b"\x1B[31mred\x1B[0m \x0C\x0F\xC9\r\n");
    home.boot(&[]).keys("Ctrl+P").line("type art.txt").screen();
    assert_eq!(home.printed(1), "type art.txt\nred ??╔\n\nC:\\>\n\x0C");
}

#[test]
fn giving_up_on_the_printer_ends_the_echo() {
    let home = Home::new();
    let mut machine = home.boot(&["--lpt1", "missing/paper.txt"]);
    machine.keys("Ctrl+P").line("ver").expect("Abort, Retry").keys("a");
    machine.line("echo free").expect_no("Abort, Retry").expect("\nfree\n");
    assert_eq!(machine.power_off(), 0);
}
