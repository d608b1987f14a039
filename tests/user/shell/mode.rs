use super::{at_prompt, check, drive, said, shown};
use crate::support::Machine;

fn has_colour(machine: &mut Machine) -> bool {
    let is_plain = |attribute: u8| matches!(attribute & 0x7F, 0x00 | 0x07 | 0x0F | 0x70);
    !machine.cells().rows.concat().iter().all(|&(_, attribute)| is_plain(attribute))
}

#[test]
fn a_screen_mode_clears_the_screen_and_switches_the_colours() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    for (mode, colour) in [("BW80", false), ("80", false), ("co80", true), ("MONO", false)] {
        assert_eq!(shown(machine.line(&format!("MODE {mode}"))), "C>");
        assert_eq!(has_colour(machine.line("WELCOME").expect("WARP")), colour, "{mode}");
    }
    assert!(!has_colour(machine.line("TED")));
    assert!(has_colour(machine.keys("Ctrl+Break").line("REBOOT").line("WELCOME")));
}

#[test]
fn a_printer_mode_is_confirmed_and_uses_no_paper() {
    let home = drive(&[]);
    let set =
        "\nLPT1: not rerouted\n\nLPT1: set for 132\n\nNo retry on parallel printer time-out\n";
    assert_eq!(said(&home, "MODE LPT1:132"), set);
    let all = said(&home, "mode lpt2 80, 8, p");
    assert!(
        all.contains("LPT2: set for 80\n\nPrinter lines per inch set\n\nInfinite retry"),
        "{all}"
    );
    assert_eq!(home.printed(1) + &home.printed(2), "");
}

#[test]
fn mistakes_get_the_messages_of_dos() {
    check(
        &drive(&[]),
        &[
            ("MODE", "Invalid parameters\n"),
            ("MODE LPT1:66", "Invalid parameters\n"),
            ("MODE CO40", "Invalid parameters: the screen has 80 columns only\n"),
            ("MODE COM1:96", "Illegal device name\n"),
        ],
    );
}
