//! `ALFIE /PARTY`.

use std::collections::BTreeSet;

use super::{CHOICES, QUESTION, attribute_of, field, fill_in_and_read, prompt};
use crate::support::{Home, Machine, project_file};

const STORY: &str = "SECRET TITLE\n\n\nFirst @n.\n\nSecond @a.\n\nThird @v, at last.";
const NAMES: &str = "Guest's name:";

/// A party on a drive whose only story is `story`, at its first prompt.
fn party(story: &str, guests: &[&str]) -> (Home, Machine) {
    let home = Home::bare();
    home.write("HIDDEN.FIL", story);
    let mut machine = home.boot(&["alfie", "/party"]);
    invite(&mut machine, guests);
    (home, machine)
}

fn invite(machine: &mut Machine, guests: &[&str]) {
    for guest in guests {
        machine.expect(NAMES).line(guest);
    }
    machine.line("");
}

/// Plays a story, and returns its title bar.
fn play_with_tab(machine: &mut Machine) -> String {
    fill_in_and_read(machine, |machine| _ = machine.keys("Tab Enter"));
    machine.row(1)
}

/// The big letters on the screen, a string for each row that has any.
fn big_rows(machine: &mut Machine) -> Vec<String> {
    let screen = machine.screen();
    screen.lines().filter(|row| row.contains(['█', '▀', '▄'])).map(String::from).collect()
}

#[test]
fn guests_are_called_in_turn_and_nothing_gives_the_story_away() {
    let (_home, mut machine) = party(STORY, &["ann", "Bob"]);
    for (turn, word) in [("Ann's turn", "mop"), ("Bob's turn", "damp"), ("Ann's turn", "hop")] {
        machine.expect(turn).expect_no("HIDDEN").expect_no("SECRET").line(word);
    }
    machine.expect("All done!").expect("Bob's turn").expect_no("HIDDEN").keys("Up");
    assert_eq!(field(machine.expect("Ann's turn")), "hop");
}

#[test]
fn the_name_is_drawn_in_big_letters_whose_colour_changes_with_the_guest() {
    let (_home, mut machine) = party("@n @n", &["I", "I"]);
    let rows = big_rows(&mut machine);
    let letter: Vec<_> = rows[..4].iter().map(|row| row.trim()).collect();
    assert_eq!(letter, ["▀██▀", "██", "██", "▀▀▀▀"]);
    let first = machine.cells().rows;
    assert_eq!(big_rows(machine.line("mop")), rows);
    assert_ne!(machine.cells().rows[..16], first[..16]);
}

#[test]
fn the_longest_name_and_prompt_leave_the_panel_whole() {
    let (name, wanted) = ("W".repeat(20), "WWWWWWWWW ".repeat(3));
    let (_home, mut machine) = party(&format!("@s1{wanted}\nSo @s1"), &[&name]);
    assert_eq!(prompt(machine.expect(&format!("{name}'s turn"))), wanted.trim());
    assert_eq!(big_rows(&mut machine).len(), 16);
}

#[test]
fn only_space_reveals_and_it_shows_one_paragraph() {
    let (_home, mut machine) = party(STORY, &["Ann", "Bob"]);
    machine.line("mop").line("damp").line("hop").line("stray").expect("All done!");
    machine.keys("Space").expect("SECRET TITLE").keys("Enter q Down PgDn").expect_no("First");
    machine.keys("Space").expect("First mop.").expect_no("Second").keys("Space").expect_no("Third");
    assert_eq!(["First", "Second"].map(|text| attribute_of(&mut machine, text)), [0x07, 0x0F]);
    machine.expect_no(CHOICES).keys("Space").expect("Third hop").expect(CHOICES);
}

#[test]
fn no_line_of_a_long_story_or_a_tall_paragraph_goes_unseen() {
    let tall: String = (0..50).map(|n| format!("tall-{n}-{} ", "x".repeat(60))).collect();
    let short: String = (0..30).map(|n| format!("short-{n}-\n\n\n")).collect();
    let (_home, mut machine) = party(&format!("@n\n\n{tall}\n\n{short}"), &["Ann"]);
    let mut seen = machine.line("mop").screen();
    while !seen.contains(CHOICES) {
        seen += &machine.keys("Space").screen();
    }
    assert!(tall.split_whitespace().chain(short.split_whitespace()).all(|it| seen.contains(it)));
}

#[test]
fn the_credits_follow_and_the_next_story_carries_the_turns_on() {
    let (_home, mut machine) = party("@n @a @v", &["Ann", "Bob"]);
    machine.line("mop").line("damp").line("hop").keys("Space Space").expect("Who gave which word");
    machine.expect("Ann   mop ∙ hop").expect("Bob   damp").expect("next story").keys("a");
    machine.expect("Bob's turn").line("tuba").line("red").line("sing").keys("Space Space");
    machine.expect("Ann   red").expect("Bob   tuba ∙ sing");
}

#[test]
fn no_story_comes_again_until_all_have_been_played_even_on_another_evening() {
    let home = Home::new();
    let mut titles = vec![play_with_tab(&mut home.boot(&["alfie", "recipe"]))];
    for _evening in 0..4 {
        let mut machine = home.boot(&["--seed", "1", "alfie", "/party"]);
        invite(&mut machine, &["Ann"]);
        for story in 0..5 {
            titles.push(play_with_tab(&mut machine));
            machine.keys(if story < 4 { "a" } else { "q" });
        }
        machine.power_off();
    }
    assert_eq!(titles[..20].iter().collect::<BTreeSet<_>>().len(), 20);
    assert_eq!(titles[20], titles[0]);
}

#[test]
fn the_seed_chooses_the_story() {
    let first_story = |seed| {
        let home = Home::new();
        let mut machine = home.boot(&["--seed", seed, "alfie", "/party"]);
        invite(&mut machine, &["Ann"]);
        play_with_tab(&mut machine)
    };
    let stories = ["1", "1", "2", "3", "4"].map(first_story);
    assert!(stories[0] == stories[1] && stories.iter().any(|story| *story != stories[0]));
}

#[test]
fn a_named_story_comes_first_and_one_that_cannot_be_played_is_never_picked() {
    let home = Home::bare();
    home.write("EMPTY.FIL", "");
    home.write("PLAIN.FIL", "No blanks.");
    let run = home.script(&["alfie", "/party"], "line Ann\nline\nexpect can be played\n");
    assert_eq!(run.status, Some(1), "{}", run.stderr);
    home.write("GOOD.FIL", "@n");
    home.write("MINE.TXT", "@c");
    let mut machine = home.boot(&["alfie", "/party", "mine.txt"]);
    invite(&mut machine, &["Ann"]);
    machine.expect("a color").line("red").keys("Space a").expect("a noun");
    machine.line("mop").keys("Space a").expect("a noun");
}

#[test]
fn the_guest_list_can_be_mended_and_states_its_limits() {
    let (home, mut machine) = party(STORY, &[]);
    machine.expect("at least one guest").line(&"x".repeat(21)).expect("limit is 20");
    machine.line("Ann").line("Bbo").keys("Up Backspace Backspace").line("ob").expect("2 Bob");
    for number in 3..=31 {
        machine.line(&format!("G{number}"));
    }
    machine.expect("limit is 30").expect("30 G30").line("").expect("Ann's turn");
    machine.keys("Esc").line("y").expect("30 G30").keys("Esc");
    assert_eq!(machine.power_off(), 0);
    home.boot(&["alfie", "/party"]).expect_no("Bob").keys("Tab").expect("2 Bob").expect("30 G30");
}

#[test]
fn careless_answers_are_made_to_fit_but_a_changed_word_stays_as_typed() {
    for (code, typed, told) in [
        ("@M", "dave", "Dave"),
        ("@W", "joan of arc!", "Joan of Arc"),
        ("@W", "émilie-anne McGee", "Émilie-Anne McGee"),
        ("@P", "elvis presley", "Elvis Presley"),
        ("@P", "my barber.", "my barber"),
        ("@b", "A moose!!", "moose"),
        ("@n", "the", "the"),
        ("@n", "???", "???"),
        ("@v", "to sneeze", "sneeze"),
        ("@l", "Washington, D.C.", "Washington, D.C."),
        ("@l", "the moon", "the moon"),
        ("@#", "a zillion", "a zillion"),
        ("@#", "2.5.", "2.5"),
        ("@e", "Holy cow!", "Holy cow!"),
        ("@e", "Yikes.", "Yikes"),
        ("@s1", "a carrot", "carrot"),
        ("@s1", "A Night at the Opera", "A Night at the Opera"),
    ] {
        let (_home, mut machine) = party(&format!("So <{code}>"), &["Ann"]);
        machine.line(typed).keys("Space").expect(&format!("<{told}>"));
        machine.keys("e Enter").line(typed).expect(&format!("<{typed}>"));
    }
}

#[test]
fn a_shout_gives_up_its_punctuation_where_the_author_has_supplied_some() {
    let (_home, mut machine) = party("<%e.> <%e1> <%\"1!> <%e>", &["Ann"]);
    machine.line("Holy cow!").line("what?!").line("wow!").keys("Space");
    machine.expect("<Holy cow.> <What> <What!> <Wow!>");
}

#[test]
fn a_party_resumes_with_its_guests_and_its_secret() {
    for command in [&["alfie"][..], &["alfie", "/party"]] {
        let (home, mut machine) = party(STORY, &["Ann", "Bob"]);
        machine.line("mop").expect("Bob's turn");
        machine.kill();
        let mut machine = home.boot(command);
        machine.expect("a party's story, with 1 of 3").expect_no("HIDDEN").line("y");
        machine.expect("Bob's turn").expect_no("HIDDEN");
    }
}

#[test]
fn a_party_leaves_an_ordinary_unfinished_story_for_later() {
    let (home, mut machine) = super::start("@n @n");
    machine.line("mop");
    machine.power_off();
    let mut machine = home.boot(&["alfie", "/party"]);
    invite(&mut machine, &["Ann"]);
    machine.line("a").line("b").keys("Space q");
    machine.power_off();
    home.boot(&["alfie"]).expect("T.FIL, with 1 of 2");
}

#[test]
fn the_frozen_party_resumes_unless_its_guests_make_no_sense() {
    let sample = std::fs::read_to_string(project_file("tests/data/alfie/recovery-2.json")).unwrap();
    let home = Home::bare();
    home.write(".dosette/recovery/ALFIE-1.json", &sample);
    let mut machine = home.boot(&["alfie"]);
    machine.line("y").expect("Bob's turn").line("Peru").keys("Space");
    machine.expect("The tuba met a haddock in Peru.");
    for (good, bad) in [("\"first\":1", "\"first\":2"), ("\"Ann\",\"Bob\"", ""), ("Bob", "\\n")] {
        let home = Home::bare();
        home.write(".dosette/recovery/ALFIE-1.json", sample.replace(good, bad));
        home.boot(&["alfie"]).expect("is damaged").expect(QUESTION);
    }
}

#[test]
fn a_or_an_agrees_with_the_answer_and_an_emoji_is_dropped() {
    let (home, mut machine) = party("I ate a @n1 and an @n.  A @\"1!", &["ann 🎉 lee"]);
    machine.expect("Ann Lee's turn").type_text("an elephant 🐘 ear").expect_no("?").line("");
    machine.line("👍🏽").expect("not nothing").line("unicorn🦄").keys("Space");
    let story = "I ate an elephant ear and a unicorn.  An elephant ear!";
    machine.expect(story).keys("p").expect("Printed");
    assert!(home.printed(1).contains(story));
    home.boot(&["alfie", "/last"]).expect(story);
    assert_eq!(super::told("I ate a @n.", &["owl🦉"]), "I ate a owl.");
}

#[test]
fn an_answers_own_article_gives_way_to_the_authors() {
    let (_home, mut machine) = party("A @P1 in a @l met @\"1 at a \"@l\" sign.", &["ann"]);
    machine.line("an astronaut").line("The igloo").line("the end").keys("Space");
    machine.expect("An astronaut in an igloo met an astronaut at a \"the end\" sign.");
}
