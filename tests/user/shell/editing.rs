//! The template keys, history and completion.

use super::{at_prompt, drive, last_line, shown};

/// The line that is being typed after `keys` are pressed, if the line before was `rem one two`.
fn over_template(keys: &str) -> String {
    let home = drive(&[]);
    last_line(at_prompt(&home).line("rem one two").keys(keys))[2..].into()
}

#[test]
fn the_template_keys_copy_and_skip() {
    for (keys, expected) in [
        ("F1 Right F1", "rem"),
        ("F3", "rem one two"),
        ("F3 F1 F3", "rem one two"),
        ("F2 t", "rem one"),
        ("F2 o F2 o", "rem one tw"),
        ("F2 z", ""),
        ("F4 t F3", "two"),
        ("F4 z F3", "rem one two"),
        ("Del Del F3", "m one two"),
        ("x y F3", "xym one two"),
        ("Ins x y F3", "xyrem one two"),
        ("Ins x Ins y F3", "xyem one two"),
        ("F3 Left Backspace", "rem one t"),
        ("F3 Left Left Left x F3", "rem one xwo"),
        ("Backspace Left F1", "r"),
        ("a F6", "a^Z"),
        ("a F6 Backspace", "a"),
    ] {
        assert_eq!(over_template(keys), expected, "{keys}");
    }
}

#[test]
fn esc_and_f5_start_again_below() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("rem old").type_text("junk").keys("Esc F3").keys("Esc");
    machine.type_text("echo new").keys("F5 F3 Enter");
    let expected = "C>rem old\n\nC>junk\\\n  rem old\\\n  echo new@\n  echo new\nnew\n\nC>";
    assert_eq!(shown(&mut machine), expected);
}

#[test]
fn ctrl_c_drops_the_line() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.type_text("ver").keys("Ctrl+c v Ctrl+Break Enter");
    assert_eq!(shown(&mut machine), "C>ver^C\n\nC>v^C\n\nC>\n\nC>");
}

#[test]
fn a_line_takes_127_characters_and_wraps() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line(&format!(">A ECHO {}", "x".repeat(200))).screen();
    assert_eq!(home.text("A"), "x".repeat(119) + "\n");
    machine.line("CLS").type_text(&"y".repeat(80));
    assert_eq!(machine.cells().cursor, (3, 3));
    assert_eq!(machine.keys("Left Left Left").cells().cursor, (2, 80));
    assert_eq!(shown(&mut machine), format!("C>{}", "y".repeat(77)));
}

#[test]
fn up_and_down_walk_the_history_and_come_back_to_the_draft() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    machine.line("rem one").line("rem two").line("rem two").keys("Enter").type_text("draft");
    for (keys, expected) in [
        ("Up", "rem two"),
        ("Up", "rem one"),
        ("Up Up Up", "CLS"),
        ("Down Left Left Right", "rem on"),
        ("Down Down Down", "draft"),
    ] {
        assert_eq!(last_line(machine.keys(keys)), format!("C>{expected}"), "{keys}");
    }
}

#[test]
fn tab_completes_commands_files_and_directories() {
    let names = ["GALAXY.TXT", "GAMES/KASE.BCF", "GAMES/KASE.BWL", "MENU.BAT", "Long name.txt"];
    let home = drive(&names.map(|name| (name, "")));
    let mut machine = at_prompt(&home);
    for (typed, keys, expected) in [
        ("alf", "Tab", "ALFIE"),
        ("me", "Tab", "MENU.BAT"),
        ("help alf", "Tab", "help ALFIE"),
        ("dir |mo", "Tab", "dir |MORE"),
        ("type ga", "Tab", "type GALAXY.TXT"),
        ("type ga", "Tab Tab", "type GAMES"),
        ("type ga", "Tab Tab Tab", "type GALAXY.TXT"),
        ("cd ga", "Tab", "cd GAMES"),
        (r"see games\", "Shift+Tab", r"see games\KASE.BWL"),
        ("copy z:kase.b", "Tab", "copy z:KASE.BCF"),
        ("ted lo", "Tab", "ted LONGNA~1.TXT"),
        (r"type none\x", "Tab", r"type none\x"),
    ] {
        assert_eq!(last_line(machine.type_text(typed).keys(keys)), format!("C>{expected}"));
        machine.keys("Ctrl+c");
    }
}
