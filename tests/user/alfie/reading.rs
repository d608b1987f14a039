//! Reflow, paging and the choices under the story.

use super::{CHOICES, QUESTION, attribute_of, play, told};

const MORE: &str = "-- More --";

fn numbered_lines(count: usize) -> String {
    (1..=count).map(|number| format!("line-{number}.\n\n")).collect()
}

#[test]
fn lines_are_joined_with_one_space_and_inner_spaces_are_kept() {
    assert_eq!(told("  One.  Two \n   three\tfour\n", &[]), "  One.  Two three        four");
}

#[test]
fn a_run_of_blank_lines_gives_one_fewer() {
    let story = "\na\n\nb\n\n\nc\n  \n\t\n\nd\n\n\n\n";
    assert_eq!(told(story, &[]), "a\nb\n\nc\n\n\nd");
    assert_eq!(told("\n\na", &[]), "\na");
}

#[test]
fn lines_wrap_at_79_columns_after_the_answers_are_in() {
    let (fits, spills) = ("x".repeat(77), "x".repeat(78));
    assert_eq!(told("a @n  b", &[&fits]), format!("a {fits}\nb"));
    assert_eq!(told("a @n  b", &[&spills]), format!("a\n{spills}\nb"));
    assert_eq!(told("a @n\n\nb", &[&fits]), format!("a {fits}\nb"));
}

#[test]
fn a_word_wider_than_a_line_is_split() {
    let line = "x".repeat(79);
    assert_eq!(told(format!("a {line}{line}yz b"), &[]), format!("a\n{line}\n{line}\nyz b"));
}

#[test]
fn the_guests_words_stand_out() {
    let (_home, mut machine) = play("Behold @n1! Twice %\"1", &["mop"]);
    let inks = ["Behold", "mop", "! Twice", "Mop"].map(|text| attribute_of(&mut machine, text));
    assert_eq!(inks, [0x07, 0x0E, 0x07, 0x0E]);
}

#[test]
fn every_line_is_shown_once_and_more_never_follows_the_last_page() {
    for count in [1, 21, 22, 23, 44, 45, 100] {
        let (_home, mut machine) = play(format!("@n {}", numbered_lines(count)), &["Go"]);
        let mut seen = machine.screen();
        while machine.screen().contains(MORE) {
            seen += &machine.expect_no(CHOICES).keys("q").screen();
        }
        machine.expect(CHOICES).expect(&format!("line-{count}."));
        let lines: Vec<_> = seen.split_whitespace().filter(|w| w.starts_with("line-")).collect();
        assert_eq!(lines, numbered_lines(count).split_whitespace().collect::<Vec<_>>());
        assert_eq!(seen.matches(MORE).count(), (count - 1) / 22);
    }
}

#[test]
fn esc_stops_the_paging_and_r_starts_it_again() {
    let (home, mut machine) = play(numbered_lines(60), &[]);
    machine.keys("Space Esc").expect(CHOICES).expect_no(MORE).keys("p").expect("Printed");
    assert_eq!(home.printed(1), numbered_lines(60).replace("\n\n", "\n") + "\x0C");
    machine.keys("r").expect("line-1.").expect(MORE);
}

#[test]
fn the_choices_ignore_other_keys_and_a_or_esc_asks_for_another_story() {
    let (_home, mut machine) = play("Hello.", &[]);
    machine.keys("Enter Space x Esc").line("n").expect("Hello.").expect(CHOICES);
    machine.keys("Esc").line("y").expect(QUESTION).line("t").keys("Shift+a").expect(QUESTION);
}
