use super::{at_prompt, drive, last_line};

const MENU: &str = "@ECHO OFF\n:TOP\nCHOICE /C:abq Which one\nIF ERRORLEVEL 3 GOTO END\n\
                    IF ERRORLEVEL 2 ECHO second\nGOTO TOP\n:END\nECHO bye\n";

#[test]
fn a_menu_waits_for_one_of_its_keys() {
    let home = drive(&[("MENU.BAT", MENU)]);
    let mut machine = at_prompt(&home);
    assert_eq!(last_line(machine.line("MENU").keys("x Enter F1")), "Which one[A,B,Q]?");
    machine.keys("b").expect("[A,B,Q]?B\nsecond\n").keys("Ctrl+c").expect("Terminate batch job");
    machine.keys("n q").expect("bye");
}

#[test]
fn the_error_level_is_the_keys_place() {
    let home = drive(&[]);
    for (line, shown, level) in [
        ("ECHO y| CHOICE", "[Y,N]?Y\n", 1),
        ("ECHO n| CHOICE /N Sure? ", "Sure? N\n", 2),
        (r#"ECHO A| CHOICE "a/b: " /S/CaA"#, "a/b: [a,A]?A\n", 2),
        ("CHOICE /C", "CHOICE: invalid choice switch syntax. Expected form: /C[:]choices\n", 255),
        ("CHOICE /T:Q,5", "CHOICE: Timeout default not in specified (or default) choices.\n", 255),
        (
            "CHOICE /TY,100",
            "CHOICE: Incorrect timeout syntax.  Expected form Tc,nn or T:c,nn\n",
            255,
        ),
        ("CHOICE /é", "CHOICE: invalid switch /é. CHOICE /? lists the switches.\n", 255),
    ] {
        let run = home.run(&[line]);
        assert_eq!((&*run.stdout, run.status), (shown, Some(level)), "{line}");
    }
}

#[test]
fn a_timeout_chooses_the_default_unless_a_key_comes_first() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.step("pauses on").line("CHOICE /T:n,5").step("wait 4900");
    assert_eq!(last_line(&mut machine), "[Y,N]?");
    machine.step("wait 200").expect("[Y,N]?N").line("CHOICE /T:n,5").keys("y").expect("[Y,N]?Y");
}
