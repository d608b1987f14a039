use super::{at_prompt, batch, drive, last_line, said, shown};

const MENU: &str = "\
@ECHO OFF
:NEXT
IF \"%1\"==\"\" GOTO USAGE
FOR %%C IN (LIST CHECK QUIT) DO IF %1==%%C GOTO %%C
ECHO %1 is not on the menu
GOTO DONE
:LIST
FOR %%F IN (*.TXT) DO CALL SHOW %%F
GOTO DONE
:CHECK
SHIFT
COMMAND /C EXIT %1
IF ERRORLEVEL 2 ECHO two or more
IF ERRORLEVEL 1 IF NOT ERRORLEVEL 2 ECHO just one
IF NOT ERRORLEVEL 1 ECHO none
:DONE
SHIFT
GOTO NEXT
:USAGE
ECHO Choose LIST, CHECK or QUIT
:QUIT
";

#[test]
fn a_menu_steers_by_if_goto_for_call_and_error_levels() {
    let show = "IF EXIST %1 ECHO %0 has %1\nTYPE %1\n";
    let home = drive(&[("MENU.BAT", MENU), ("SHOW.BAT", show), ("A.TXT", "a\n"), ("B.TXT", "b\n")]);
    let mut machine = at_prompt(&home);
    let line = "MENU LIST CHECK 0 CHECK 1 CHECK 9 list QUIT LIST";
    let expected = format!(
        "C>{line}\nSHOW has A.TXT\na\nSHOW has B.TXT\nb\nnone\njust one\ntwo or more\n\
         list is not on the menu\n\nC>menu\nChoose LIST, CHECK or QUIT\n\nC>"
    );
    assert_eq!(shown(machine.line(line).line("menu")), expected);
}

#[test]
fn lines_are_echoed_behind_the_prompt_unless_hidden() {
    let text = "REM %1\n:label\n\n@ECHO hidden\nFOR %%X IN (a) DO ECHO %%X\nECHO OFF\nECHO quiet\n";
    let home = drive(&[("GO.BAT", text)]);
    let expected = "C>GO now\n\nC>REM now\nhidden\n\nC>FOR %X IN (a) DO ECHO %X\n\nC>ECHO a\na\n\n\
                    C>ECHO OFF\nquiet\n\nC>ECHO\nECHO is on\n\nC>";
    assert_eq!(shown(at_prompt(&home).line("GO now").line("ECHO")), expected);
}

#[test]
fn parameters_and_variables_are_filled_in() {
    let text = "@ECHO OFF\nSET V=%1\nECHO %0:%1:%2:%3:%9:%v%:%NONE%:100%%\nSHIFT\nECHO %0:%9\n";
    let home = drive(&[("GO.BAT", text)]);
    assert_eq!(
        said(&home, "go a,\"b c\";/d 4 5 6 7 8=9 ten"),
        "go:a:\"b c\":/d:9:a::100%\na:ten\n"
    );
    assert_eq!(said(&home, "GO/X"), "GO:/X::::/X::100%\n/X:\n");
}

#[test]
fn every_kind_of_condition_holds_or_not() {
    let home = drive(&[("SUB/A.TXT", "")]);
    for (condition, holds) in [
        ("a==a", true),
        ("a == A", false),
        ("\"a b\"==\"a b\"", true),
        (r"exist sub\a.txt", true),
        (r"EXIST SUB\*.TXT", true),
        ("EXIST *.TXT", false),
        ("EXIST SUB", false),
        (r"EXIST SUB\NUL", true),
        (r"EXIST NONE\NUL", false),
        ("EXIST Q:A", false),
        ("ERRORLEVEL 0", true),
        ("errorlevel==1", false),
    ] {
        let lines = format!("IF {condition} ECHO true\nif not {condition} ECHO false");
        assert_eq!(batch(&home, &lines), format!("{holds}\n"), "{condition}");
    }
}

#[test]
fn only_a_program_changes_the_error_level() {
    let test = "IF ERRORLEVEL 1 ECHO set";
    let lines = format!("TYPE NONE\n{test}\nTED /X\nCD \\\n{test}\nTED /? > NUL\n{test}");
    assert_eq!(batch(&drive(&[]), &lines), "File not found\nInvalid parameter\nset\n");
}

#[test]
fn a_label_is_case_blind_and_eight_letters_of_it_are_enough() {
    let lines = "GOTO :Second\n:FIRSTLABEL\nECHO first\nGOTO END\n  :second remark\nECHO second\n\
                 goto firstlab\n:END";
    assert_eq!(batch(&drive(&[]), lines), "second\nfirst\n");
}

#[test]
fn call_comes_back_and_a_bare_name_does_not() {
    let home = drive(&[("SUB.BAT", "ECHO sub %1\nSET LEFT=%1\n")]);
    let lines = "CALL SUB one\nECHO %LEFT%\nCOMMAND /C @SUB two > NUL\nECHO %LEFT%\nSUB three\nVER";
    assert_eq!(batch(&home, lines), "sub one\none\none\nsub three\n");
}

#[test]
fn for_takes_words_and_wildcards_at_the_prompt_too() {
    let home = drive(&[("SUB/A.TXT", ""), ("SUB/B.TXT", ""), ("SUB/C.TXT/D", "")]);
    let line = r"FOR %F IN (x,y;sub\*.txt *.NO) DO @ECHO [%F]";
    assert_eq!(said(&home, line), "[x]\n[y]\n[sub\\A.TXT]\n[sub\\B.TXT]\n");
}

#[test]
fn mistakes_get_the_messages_of_dos() {
    let home = drive(&[]);
    for (line, expected) in [
        ("GOTO NOWHERE", "Label not found\n"),
        ("GOTO", "Label not found\n"),
        ("DEL GO.BAT", "Batch file missing\n"),
        ("FOR %%A IN (*.BAT) DO COMMAND /C DEL %%A", "Batch file missing\n"),
        ("IF %1==a VER", "Syntax error\nwent on\n"),
        ("IF EXIST GO.BAT", "Syntax error\nwent on\n"),
        ("FOR %%A IN a DO VER", "Syntax error\nwent on\n"),
        ("FOR %%A IN (a) DO FOR %%B IN (b) DO VER", "FOR cannot be nested\nwent on\n"),
        ("CALL NONE", "Bad command or file name\nwent on\n"),
    ] {
        assert_eq!(batch(&home, &format!("{line}\nECHO went on")), expected, "{line}");
    }
}

#[test]
fn a_batch_file_that_is_not_text_is_refused() {
    let home = drive(&[("GO.BAT", "{\\rtf1 DEL *.BAT}")]);
    assert!(said(&home, "GO").starts_with("GO.BAT: Not a text file: it is rich text"));
}

#[test]
fn pause_waits_and_a_break_there_asks_whether_to_go_on() {
    let home = drive(&[("GO.BAT", "@ECHO OFF\nCALL IN\nECHO outer\n"), ("IN.BAT", "PAUSE\nVER\n")]);
    let mut machine = at_prompt(&home);
    assert_eq!(shown(machine.line("GO")), "C>GO\nStrike a key when ready . . .");
    machine.keys("Space").expect("Version 3.30\nouter");
    machine.line("CLS").line("GO").keys("Ctrl+c x n").expect("Version 3.30\nouter");
    machine.expect("ready . . . ^C\n\nTerminate batch job (Y/N)? X\n");
    machine.line("CLS").line("GO").keys("Ctrl+Break y").expect_no("Version").expect_no("outer");
    assert_eq!(last_line(&mut machine), "C>");
}
