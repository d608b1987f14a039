//! The terminal front end, tested through a pseudo-terminal.
#![cfg(unix)]

pub mod pty;

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::support::Home;
use crate::warp::mail::{chat_with_a_reply, copy_frozen, letter};
use pty::Terminal;

const KEYTEST: &str = "Press keys";

#[test]
fn with_no_display_the_terminal_shows_what_a_script_sees() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    let (screen, cursor) = (machine.type_text("größe").screen(), machine.cells().cursor);
    let mut terminal = Terminal::start(&home, &[], 80, 25);
    terminal.expect(">").send("größe");
    terminal.wait_until("the script's screen and cursor", |terminal| {
        let (row, column) = terminal.screen().cursor_position();
        terminal.text() == screen && (usize::from(row) + 1, usize::from(column) + 1) == cursor
    });
    terminal.send("\x7F\x7F\x7F\x7F\x7Fexit\r");
    assert!(terminal.expect_restored().success());
}

#[test]
fn function_keys_and_alternate_keys_reach_the_program_in_its_own_colours() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["--terminal", "keytest"], 80, 25);
    terminal.expect(KEYTEST).send("\x1BOP\x1BOQ\x1BOR\x1BOS\x1B[15~\x1B[17~\x1B[18~\x1B[19~");
    terminal.send("\x1B[20~\x1B[21~\x1B1\x1B").expect("011B");
    let text = terminal.text();
    let words: Vec<&str> = text.lines().skip(1).filter_map(|line| line.get(..4)).collect();
    assert_eq!(words.join(" "), "3B00 3C00 3D00 3E00 3F00 4000 4100 4200 4300 4400 7800 011B");
    let yellow = vt100::Color::Rgb(0xFF, 0xFF, 0x55);
    assert_eq!(terminal.screen().cell(1, 0).unwrap().fgcolor(), yellow);
    terminal.send("\x03").expect_restored();
    // Without these, xterm sends Alt+1 as `±`.
    let received = String::from_utf8_lossy(&terminal.received);
    assert!(received.contains("\x1B[?1036s\x1B[?1036h") && received.contains("\x1B[?1036r"));
}

#[test]
fn a_typed_letter_costs_a_few_bytes() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &[], 80, 25);
    let before = terminal.expect(">").send("a").expect(">a").received.len();
    let sent = terminal.send("b").expect(">ab").received.len() - before;
    assert!(sent < 80, "{sent} bytes");
}

#[test]
fn a_long_paste_arrives_whole_and_its_control_codes_do_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["copy", "con", "lpt2"], 80, 25);
    let text: String = (0..1000).map(|n| format!("{n:04} olé!\n")).collect();
    terminal.send(&format!("\x1B[200~\x03\x10{text}\x1B[201~\x1A\r")).expect_restored();
    assert_eq!(home.printed(2), text + "\x0C");
    assert_eq!(home.printed(1), "");
}

#[test]
fn letters_of_a_war_by_mail_are_copied_by_the_terminal_and_pasted_from_a_chat() {
    let home = Home::new();
    copy_frozen(&home, "WM0");
    let mut terminal = Terminal::start(&home, &["warp /mail"], 80, 25);
    terminal.expect("year 2").send("\r").expect("ANN   awaited").send("i").expect("only to ANN");
    let copied = data_encoding::BASE64.encode(letter(&home, "ANN", "INVITATION").as_bytes());
    assert!(String::from_utf8_lossy(&terminal.received).contains(&format!("\x1B]52;c;{copied}")));
    terminal.send(&format!("\x1B[200~{}\x1B[201~", chat_with_a_reply()));
    terminal.expect("ANN's reply for year 2 is in").expect("BOB   awaited");
}

#[test]
fn ctrl_p_prints_the_screen_and_the_notice_names_the_file_harmlessly() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["--lpt1", "\x1B[2J.txt", "keytest"], 80, 30);
    terminal.expect("Ctrl+P Print screen").send("\x10").expect("Printed to ?[2J.txt");
    assert!(terminal.text().starts_with(KEYTEST));
    let received = String::from_utf8_lossy(&terminal.received);
    assert!(received.contains("\x1B]0;Printed to ?[2J.txt - KEYTEST - Dosette\x07"));
    assert!(std::fs::read_to_string(home.path().join("\x1B[2J.txt")).unwrap().starts_with(KEYTEST));
}

#[test]
fn a_small_terminal_gets_a_message_until_it_is_enlarged() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["keytest"], 80, 24);
    terminal.expect("needs 80x25").expect("is 80x24");
    terminal.resize(100, 40).expect(KEYTEST).send("a").expect("1E61");
    terminal.resize(30, 25).expect("is 30x25");
    terminal.resize(80, 25).expect("1E61");
    terminal.resize(1, 1).wait_until("a D", |terminal| terminal.text() == "D\n");
    terminal.send("\x03").expect_restored();
}

#[test]
fn a_signal_restores_the_terminal() {
    let home = Home::new();
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = Terminal::start(&home, &["keytest"], 80, 25);
        terminal.expect(KEYTEST).send("\x1B[200~half a paste").signal(signal);
        assert_eq!(terminal.expect_restored().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn a_stopped_machine_takes_the_terminal_again_when_it_is_continued() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["keytest"], 80, 25);
    terminal.expect(KEYTEST).signal(Signal::STOP).use_as_a_shell().signal(Signal::CONT);
    terminal.wait_until("the take-over", |terminal| terminal.screen().bracketed_paste());
    terminal.expect(KEYTEST).send("a").expect("1E61");
    terminal.send("\x03").expect_restored();
}

#[test]
fn the_machine_powers_off_when_its_terminal_vanishes_without_a_signal() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["keytest"], 80, 25);
    terminal.expect(KEYTEST);
    assert!(terminal.hang_up().success());
}

#[test]
fn the_flag_without_a_terminal_is_one_line_of_error() {
    let run = Home::new().run(&["--terminal"]);
    assert_eq!((run.status, run.stdout.as_str(), run.stderr.lines().count()), (Some(1), "", 1));
    assert!(run.stderr.contains("cannot use the terminal"), "{}", run.stderr);
}

#[test]
fn a_pasted_command_is_only_text() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["command"], 80, 25);
    terminal.expect("C>").send("\x1B[200~echo\tone\ttwo → A.TXT\n\x1B[201~");
    terminal.expect("\none two » A.TXT");
    assert!(!home.has("A.TXT"));
}

#[test]
fn clicks_are_asked_for_only_while_there_is_something_to_click() {
    use vt100::MouseProtocolMode::{None as Off, PressRelease};
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["command"], 80, 25);
    terminal.expect("C>").send("ted\r").expect("Abort");
    assert_eq!(terminal.screen().mouse_protocol_mode(), PressRelease);
    // The wheel and a release come before the click on F1, and must not act or type.
    terminal.send("\x1B[<64;40;25M\x1B[<0;40;25m\x1B[<0;2;25M").expect("lose any changes");
    terminal.send("y\r").expect("C>ted");
    assert_eq!(terminal.screen().mouse_protocol_mode(), Off);
}

#[test]
fn bel_rings_the_terminals_bell_unless_the_sound_is_off() {
    let home = Home::new();
    home.write("RING.BAT", "@echo \x07rang");
    for (level, rings) in [("beeps", true), ("off", false)] {
        let mut terminal = Terminal::start(&home, &["--sound", level], 80, 25);
        terminal.expect(">").send("ring\r").expect("rang").send("exit\r").expect_restored();
        // A BEL also ends each change of title.
        let received = String::from_utf8_lossy(&terminal.received);
        assert_eq!(received.matches('\x07').count() > received.matches("\x1B]").count(), rings);
    }
}

#[test]
fn alt_p_starts_the_printer_echo_and_ctrl_alt_del_reboots_an_xt() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["--xt"], 80, 30);
    terminal.expect("KB OK").send(" ").expect("Enter new date").send("\r\r").expect("C:\\>");
    terminal.send("\x1Bpver\r").expect("MS-DOS Version").send("cls\r\x1Bp");
    terminal.wait_until("the printed line", |_| home.printed(1).contains("MS-DOS Version"));
    terminal.wait_until("a cleared screen", |terminal| !terminal.text().contains("Enter new"));
    terminal.send("\x1B[3;7~").expect("Enter new date");
}

#[test]
fn a_double_click_ends_one_year_and_its_second_click_presses_no_new_button() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["warp", "/w", "/s"], 80, 25);
    let double_click = |terminal: &mut Terminal, label: &str| {
        let text = terminal.expect(label).text();
        let column = 1 + text.lines().last().unwrap().split(label).next().unwrap().chars().count();
        terminal.send(&format!("\x1B[<0;{column};25M\x1B[<0;{column};25m").repeat(2));
    };
    double_click(&mut terminal, "End year");
    terminal.send("AB1\r").expect("Sent 1 ship").expect("Year 2 ");
    terminal.send("\x1B[18~C").expect("Yes");
    double_click(&mut terminal, "No");
    terminal.send("AB2\r").expect("Sent 2 ships").expect("Year 2 ");
}

#[test]
fn a_held_del_asks_to_cancel_an_order_and_does_not_answer() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["warp", "/w", "/s"], 80, 25);
    terminal.expect("End year").send("\x1BORAB1\rAC2\rAD3\r").expect("Sent 3 ships");
    terminal.send(&"\x1B[3~".repeat(20)).send("\x1B[15~").expect("any key");
    terminal.send(" ").expect("A to B").expect("A to C").expect("Cancel A to D?");
}
