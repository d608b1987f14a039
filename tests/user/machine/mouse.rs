//! Clicks: every key bar takes them, and nothing else sees them unless it asks.

use crate::support::Home;

#[test]
fn each_programs_key_bar_can_be_clicked() {
    let home = Home::new();
    home.write("A.TXT", "one");
    home.boot(&["alfie recipe"]).click("Suggest a word").click("Next").expect("Word 2 of");
    home.boot(&["bbase kase"]).click("List").expect("LIST").click("Menu").expect("Set the file");
    home.boot(&["see a.txt"]).click("find").expect("Find:");
    home.boot(&["ted a.txt"]).click("DelLn").expect_no("one").click("F10").expect("one");
    home.boot(&["warp /s"]).line("y").keys("1").click("Statistics").expect("Share of the galaxy");
}

#[test]
fn where_one_label_has_several_keys_each_name_is_its_own_button() {
    let home = Home::new();
    let [mut clicked, mut typed] = [(); 2].map(|()| home.boot(&["bbase kase"]));
    clicked.keys("L").click("Home").click("↓").click("↓").click("Choose");
    typed.keys("L Home Down Down");
    assert_eq!(clicked.cells(), typed.cells());
}

#[test]
fn a_click_on_nothing_is_not_any_key() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("pause").step("click 23 1").step("click 1 1");
    assert!(machine.screen().trim_end().ends_with("Strike a key when ready . . ."));
    let steps = "pauses on\nclick 5 5\nexpect Marc Nowell\nkey Space\nexpect How many players\n";
    assert_eq!(home.script(&["warp"], steps).status, Some(0));
}

#[test]
fn a_button_that_is_covered_or_gone_does_nothing() {
    let home = Home::new();
    home.write("A.TXT", "one");
    let mut machine = home.boot(&[]);
    let before = machine.line("ted a.txt").keys("F7").cells();
    for column in 1..=80 {
        machine.step(&format!("click 25 {column}"));
    }
    assert_eq!(machine.cells(), before);
    let before = machine.keys("Enter").line("dir").cells();
    assert_eq!(machine.step("click 25 2").cells(), before);
}

#[test]
fn clicks_are_recorded_and_replayed() {
    let steps = "click 3 4\nclick 25 45\nkey Enter\ncells\n";
    let (home, again) = (Home::new(), Home::new());
    let first = home.script(&["--record", "again.txt", "ted"], steps).stdout;
    let recording = std::fs::read_to_string(home.path().join("again.txt")).unwrap();
    assert!(recording.contains("click 3 4\nclick 25 45\n"), "{recording}");
    assert_eq!(again.script(&["ted"], &format!("{recording}cells\n")).stdout, first);
}

#[test]
fn a_click_off_the_screen_is_a_malformed_step() {
    for step in
        ["click", "click 1", "click 0 1", "click 26 1", "click 1 81", "click a b", "click 1 2 3"]
    {
        let run = Home::new().script(&[], step);
        assert_eq!(run.status, Some(2), "{step}");
        assert!(run.stderr.contains("a row from 1 to 25"), "{}", run.stderr);
    }
}

#[test]
fn whatever_looks_like_a_choice_takes_a_click() {
    let home = Home::new();
    let mut alfie = home.boot(&["alfie"]);
    alfie.click("for a list").click("RECIPE.FIL").expect("Word 1 of");
    alfie
        .keys("Esc")
        .click("N)?")
        .expect("Word 1 of")
        .keys("Esc")
        .click("Y/N")
        .expect("Which story");
    let mut dos = home.boot(&[]);
    dos.line("CHOICE /C:ABC").click("B,").expect("]?B").line("PAUSE").click("Strike a key");
    dos.line("HELP WARP").click("-- More --").expect_no("HELP WARP");
    home.write("A.TXT", "one\r\ntwo\r\n");
    let mut ted = home.boot(&["ted a.txt"]);
    ted.click("wo").type_text("-").expect("t-wo").step("click 1 60").type_text("!").expect("one!");
    ted.keys("Ctrl+C").screen();
    drop(ted);
    home.boot(&["ted a.txt"]).click("Y/N").expect("t-wo").expect("DelLn");
}
