use super::{at_prompt, batch, drive, last_line, said};

const MEGABYTE: usize = 1024 * 1024;
const TOO_DEEP: &str = "Too many nested shells and batch calls: the limit is 32";
const QUESTION: &str = "Terminate batch job (Y/N)?";

#[test]
fn a_batch_file_may_be_one_megabyte_and_no_more() {
    let home = drive(&[]);
    let mut text =
        "@GOTO END\r\n".to_string() + &"REM\r\n".repeat(200_000) + ":END\r\n@ECHO ran\r\n";
    text += &" ".repeat(MEGABYTE - text.len());
    home.write("GO.BAT", &text);
    assert_eq!(said(&home, "GO"), "ran\n");
    home.write("GO.BAT", text + " ");
    assert_eq!(said(&home, "GO"), "GO.BAT: File too large: the limit is 1 MB\n");
}

#[test]
fn calls_nest_32_deep_and_then_all_end() {
    let home = drive(&[("GO.BAT", "@ECHO deeper\n@CALL GO\n@CALL GO\n")]);
    assert_eq!(said(&home, "GO"), format!("{}{TOO_DEEP}\n", "deeper\n".repeat(32)));
    at_prompt(&home).line("GO").expect(TOO_DEEP).line("VER").expect("MS-DOS");
}

#[test]
fn shells_nest_32_deep_and_the_machine_goes_on() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("PROMPT first");
    for _ in 0..32 {
        machine.line("COMMAND").line("PROMPT inner");
    }
    machine.expect_no(TOO_DEEP).line("COMMAND").expect(TOO_DEEP);
    for _ in 0..31 {
        machine.line("EXIT");
    }
    assert_eq!(last_line(&mut machine), "inner");
    assert_eq!(last_line(machine.line("EXIT")), "first");
}

#[test]
fn handing_over_to_another_batch_file_is_not_nesting() {
    let again = format!("IF NOT %1=={} AGAIN x%1\nECHO done\n", "x".repeat(100));
    assert_eq!(batch(&drive(&[("AGAIN.BAT", &again)]), "AGAIN x"), "done\n");
}

#[test]
fn ctrl_break_ends_any_endless_batch_file() {
    for text in [":A\nGOTO A", "@GO", "@ECHO OFF\n:A\nFOR %%X IN (1 2) DO DIR Z: > NUL\nGOTO A"] {
        let home = drive(&[("GO.BAT", text)]);
        let mut machine = at_prompt(&home);
        assert_eq!(last_line(machine.keys("g o Enter Ctrl+Break")), QUESTION);
        assert_eq!(last_line(machine.keys("y")), "C>");
    }
}

#[test]
fn going_on_after_a_break_between_lines_skips_none() {
    let home = drive(&[("GO.BAT", ":A\n@GOTO A\n@ECHO fell through\n")]);
    let mut machine = at_prompt(&home);
    machine.keys("g o Enter Ctrl+Break").keys("n Ctrl+Break").expect_no("fell through");
    assert_eq!(last_line(&mut machine), QUESTION);
}

#[test]
fn ending_a_second_shells_batch_file_offers_to_end_its_caller() {
    let home = drive(&[("GO.BAT", ":A\n@COMMAND /C WAIT\n@GOTO A\n"), ("WAIT.BAT", "@PAUSE")]);
    let mut machine = at_prompt(&home);
    assert_eq!(last_line(machine.line("GO").keys("Ctrl+Break y")), QUESTION);
    assert_eq!(last_line(machine.keys("y")), "C>");
}

#[test]
fn a_variable_cannot_grow_for_ever() {
    let home = drive(&[]);
    let doubled = batch(&home, &format!("SET A=x{}", "\nSET A=%A%%A%".repeat(13)));
    assert_eq!(doubled, "Line too long: the limit is 8191 characters\n");
    let filled = batch(&home, &format!("FOR %%V IN (A B C D E) DO SET %%V={}", "x".repeat(8000)));
    assert_eq!(filled, "Out of environment space: the limit is 32 KB\n");
}

#[test]
fn the_limits_on_a_path_a_typed_line_and_an_error_level_are_stated() {
    let home = drive(&[]);
    let deep = batch(&home, &("MD D\nCD D\n".repeat(64) + "MD D"));
    assert!(deep.ends_with("the path is too deep; the limit is 64 levels\n"), "{deep}");
    assert_eq!(said(&home, "EXIT 256"), "Invalid parameter: an error level is from 0 to 255\n");
    let mut machine = at_prompt(&home);
    machine.line(&format!("REM {}", "x".repeat(123))).expect_no("limit");
    machine.line(&format!("REM {}", "x".repeat(124))).expect("the limit is 127 characters");
}

#[test]
fn a_line_of_nothing_but_prefixes_uses_up_no_stack() {
    let home = drive(&[]);
    assert_eq!(batch(&home, &("IF A==A ".repeat(100_000) + "ECHO deep")), "deep\n");
    assert_eq!(batch(&home, &("CALL ".repeat(1600) + "ECHO deep")), "deep\n");
}

#[test]
fn an_answer_that_is_cut_short_states_the_limit() {
    let home = drive(&[]);
    let mut pc = home.boot(&["date"]);
    pc.line(&"9".repeat(127)).expect_no("cut short");
    pc.line(&"9".repeat(128)).expect("Line cut short: the limit is 127 characters");
}
