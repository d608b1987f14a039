//! The home screen, and the other lines that take a click at the prompt.

use super::{at_prompt, batch, drive, last_line, said};
use crate::support::Home;

const HOME: &str = "Click a line, or type its name";
const HINT: &str = "MENU shows what to play";

#[test]
fn a_click_runs_a_line_in_place_of_any_typing_and_the_screen_comes_back() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.type_text("half a comm").click("silly story").expect("Name of story file");
    machine.keys("Esc").expect(HOME).expect_no("half a comm");
    assert_eq!(last_line(&mut machine), "C:\\>");
    machine.click("a word from each guest").expect("Guest's name").keys("Ctrl+C").expect(HOME);
    assert_eq!(last_line(machine.keys("F3")), "C:\\>ALFIE /PARTY");
}

#[test]
fn a_typed_command_does_not_bring_the_screen_back_but_menu_does() {
    let home = Home::new();
    let mut machine = at_prompt(&home);
    machine.line("ALFIE").keys("Esc").expect_no(HOME).line("menu").expect(HOME);
}

#[test]
fn an_answer_or_a_fault_stays_in_view_with_a_line_that_leads_back() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.click("words from phones").expect("--guests").click("goes back").expect(HOME);
    machine.click("See the commands").expect("Programs").expect_no(HOME);
    machine.click("copy or join").expect("Copies files").click("goes back").expect(HOME);
}

#[test]
fn a_line_does_nothing_while_something_else_is_asking() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.line("TIME").click("silly story").expect_no("Name of story file");
    machine.line("").click("silly story").expect("Name of story file");
}

#[test]
fn unfinished_work_comes_first_and_a_long_list_is_left_to_resume() {
    let home = Home::new();
    home.boot(&["alfie", "recipe"]).line("mop").expect("Word 2 of").keys("Ctrl+C").screen();
    let mut machine = home.boot(&[]);
    let screen = machine.screen();
    assert!(screen.find("Continue RECIPE.FIL").unwrap() < screen.find("WARP /W").unwrap());
    machine.click("Continue RECIPE.FIL").expect("Word 2 of").keys("Ctrl+C");
    for name in ["A", "B", "C"] {
        machine.line(&format!("TED {name}.TXT")).type_text(name).keys("Ctrl+C");
    }
    machine.line("MENU").expect("RESUME 2").click("List all 4").expect("TED");
    machine.click("RECIPE.FIL").expect("Word 2 of");
}

#[test]
fn only_a_typed_bad_command_gets_the_hint_and_only_once() {
    let home = drive(&[]);
    let mut machine = at_prompt(&home);
    assert_eq!(machine.line("play | now").screen().matches(HINT).count(), 1);
    machine.click(HINT).expect(HOME);
    home.write("B.BAT", "play\r\n");
    machine.line("CLS").line("B").expect("Bad command").expect_no(HINT);
    assert_eq!(said(&home, "play"), "Bad command or file name\n");
}

#[test]
fn a_users_own_menu_wins_even_when_it_runs_itself() {
    let menu = "ECHO mine %1\nIF \"%1\"==\"\" MENU again\n";
    assert_eq!(batch(&drive(&[("MENU.BAT", menu)]), "MENU"), "mine \nmine again\n");
}

#[test]
fn a_click_on_a_listed_file_opens_it_and_never_runs_it() {
    let home = drive(&[("GO.BAT", "DEL *.FIL\n"), ("A long story.fil", "A @n.")]);
    let mut machine = at_prompt(&home);
    machine.line("MD SUB").line("DIR/W").click("BAT").expect("DEL *.FIL").keys("Esc");
    machine.click("SUB").expect("Directory of  C:\\SUB").click("..").click("long story");
    machine.expect("A long story.fil").expect("Word 1 of 1");
}

#[test]
fn a_line_of_unfinished_work_never_opens_another_piece() {
    let home = Home::new();
    home.write("CONFIG.SYS", "ONE\r\nTWO\r\n");
    home.boot(&["alfie", "recipe"]).line("mop").expect("Word 2 of").keys("Ctrl+C").screen();
    let mut machine = home.boot(&[]);
    machine.expect("CONFIG.SYS, line 1").line("TED A.TXT").type_text("text").keys("Ctrl+C");
    machine.click("Continue RECIPE.FIL").expect_no("DelLn");
    machine.line("MENU").click("Continue RECIPE.FIL").expect("Word 2 of");
}
