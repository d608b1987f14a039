//! DATE, TIME, VER, ECHO, SET, PATH, PROMPT, CLS, COMMAND and EXIT.

use super::{at_prompt, batch, check, drive, last_line, said, shown};

#[test]
fn date_asks_until_the_answer_is_a_date() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("DATE").line("2-30-88").line("1/1/80").line("date").keys("Enter");
    let expected = "C>DATE\nCurrent date is Sat 12-16-1989\nEnter new date (mm-dd-yy): 2-30-88\n\n\
                    Invalid date\nEnter new date (mm-dd-yy): 1/1/80\n\n\
                    C>date\nCurrent date is Tue  1-01-1980\nEnter new date (mm-dd-yy):\n\nC>";
    assert_eq!(shown(&mut machine), expected);
}

#[test]
fn time_asks_until_the_answer_is_a_time_and_then_runs_on() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("TIME").line("24:00").line("9:05:01.27").step("wait 2000").line("TIME");
    let expected = "C>TIME\nCurrent time is  0:00:00.00\nEnter new time: 24:00\n\n\
                    Invalid time\nEnter new time: 9:05:01.27\n\n\
                    C>TIME\nCurrent time is  9:05:03.27\nEnter new time:";
    assert_eq!(shown(&mut machine), expected);
}

#[test]
fn an_argument_skips_the_question() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("PROMPT $D $T");
    for (line, now) in [
        ("DATE 2.29.2000", "Tue  2-29-2000  0:00:00.00"),
        ("TIME 17", "Tue  2-29-2000 17:00:00.00"),
        ("date 12-31-99", "Fri 12-31-1999 17:00:00.00"),
        ("time 23:59:59", "Fri 12-31-1999 23:59:59.00"),
    ] {
        assert_eq!(last_line(machine.line(line)), now);
    }
    for bad in ["DATE 1-1-79", "DATE 1-1-2100", "DATE 13-1-88", "DATE 1-1", "TIME 1:60", "TIME x"] {
        machine.line("CLS").line(bad).expect("Invalid").keys("Enter");
        assert_eq!(last_line(&mut machine), "Fri 12-31-1999 23:59:59.00");
    }
}

#[test]
fn ver_echo_and_the_switches_answer_as_dos_does() {
    check(
        &drive(&[]),
        &[
            ("VER", "\nMS-DOS Version 3.30\n"),
            ("ECHO", "ECHO is on\n"),
            ("echo  Two, Blanks", " Two, Blanks\n"),
            ("ECHO.", "\n"),
            ("ECHO on and on", "on and on\n"),
            ("BREAK", "BREAK is off\n"),
            ("VERIFY MAYBE", "Must specify ON or OFF\n"),
            ("REBOOT /X", "Invalid parameter\n"),
        ],
    );
    assert_eq!(batch(&drive(&[]), "ECHO\nVERIFY ON\nVERIFY"), "ECHO is off\nVERIFY is on\n");
}

#[test]
fn echo_off_hides_the_prompt() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("ECHO OFF").line("ECHO").line("ECHO ON");
    assert_eq!(shown(&mut machine), "C>ECHO OFF\nECHO\nECHO is off\nECHO ON\n\nC>");
}

#[test]
fn set_and_path_keep_the_environment() {
    let home = drive(&[]);
    let lines = "PATH\npath=c:\\bin;z:\\\nPATH\nset name=Ann = Lee\nSET B=1\nSET B=\nSET\n\
                 PATH ;\nPATH\nSET NAME";
    let expected = "No Path\nPATH=C:\\BIN;Z:\\\n\
                    COMSPEC=Z:\\COMMAND.COM\nPATH=C:\\BIN;Z:\\\nNAME=Ann = Lee\n\
                    No Path\nSyntax error\n";
    assert_eq!(batch(&home, lines), expected);
    assert_eq!(said(&home, "ECHO %comspec% 5% %NONE%"), "Z:\\COMMAND.COM 5% %NONE%\n");
}

#[test]
fn every_prompt_code_shows_its_text() {
    let home = drive(&[("SUB/A", "")]);
    let mut machine = at_prompt(&home);
    machine.line("CD SUB");
    for (codes, prompt) in [
        ("$p$g", "C:\\SUB>"),
        ("$N$L$B$Q$$", "C<|=$"),
        ("$V$_$d", "MS-DOS Version 3.30\nSat 12-16-1989"),
        ("$T$H$H$H", " 0:00:00"),
        ("a$Xb$e$", "ab←"),
        ("", "C>"),
    ] {
        assert_eq!(shown(machine.line(&format!("PROMPT {codes}")).line("CLS")), prompt);
    }
}

#[test]
fn a_second_shell_has_its_own_environment_and_shares_the_disk() {
    let home = drive(&[("SUB/A", "")]);
    let mut machine = at_prompt(&home);
    machine.line("PROMPT $P$G").line("COMMAND").expect("Type EXIT").line("PROMPT inner");
    assert_eq!(last_line(machine.line("CD SUB")), "inner");
    assert_eq!(last_line(machine.line("EXIT")), "C:\\SUB>");
    machine.line("EXIT 3");
    assert_eq!(machine.power_off(), 3);
}

#[test]
fn the_exit_status_says_whether_a_command_worked() {
    let home = drive(&[]);
    for (line, status) in [("VER", 0), ("NONE", 1), ("TYPE NONE", 1), ("COMMAND/C EXIT 7", 7)] {
        assert_eq!(home.run(&[line]).status, Some(status), "{line}");
    }
}

#[test]
fn a_drive_that_has_gone_gets_abort_retry_fail() {
    let home = drive(&[("GO.BAT", "@DIR A:\n@ECHO went on\n")]);
    let floppy = home.path().join("a");
    std::fs::create_dir(&floppy).unwrap();
    let mut machine = home.boot(&["--mount", "A=a"]);
    machine.line("CLS").screen();
    std::fs::remove_dir(&floppy).unwrap();
    let question = "Abort, Retry, Fail?";
    let expected = format!("C>GO\n\nNot ready error reading drive A\n{question} X\n{question}");
    assert_eq!(shown(machine.line("GO").keys("x")), expected);
    machine.keys("a").expect_no("went on").line("GO").keys("f").expect("went on");
    machine.line("GO").screen();
    std::fs::create_dir(&floppy).unwrap();
    machine.keys("r").expect("Directory of  A:\\");
}

#[test]
fn the_set_switches_of_windows_are_refused_and_end_every_batch_file() {
    for line in [
        "set /p pick=Which? ",
        "SET/P \"pick=1\"",
        "IF 1==1 set /a n+=1",
        "Set /A 2",
        "<NUL SET /Px=",
    ] {
        let home =
            drive(&[("ASK.BAT", line), ("MENU.BAT", "@ECHO OFF\n:TOP\nCALL ASK\nGOTO TOP\n")]);
        let run = home.run(&["MENU"]);
        assert_eq!((run.status, run.stdout.lines().count()), (Some(1), 2), "{line}");
        assert!(run.stdout.contains("CHOICE"), "{line}");
        home.boot(&[]).line(line).expect("from Windows").line("CLS").line("SET").expect_no("/");
    }
}
