//! The keys at a prompt.

use std::collections::BTreeSet;

use super::{QUESTION, answer, attribute_of, field, prompt, start, told};

#[test]
fn no_word_of_the_story_shows_before_the_last_key() {
    let (_home, mut machine) = start("Zanzibar\n\nZanzibar @n Zanzibar @d Zanzibar");
    machine.expect("1 of 2").expect_no("Zanzibar").line("mop");
    machine.expect("2 of 2").expect("loudly").expect_no("Zanzibar").line("sadly");
    machine.expect("Press any key").expect_no("Zanzibar").keys("F5").expect("Zanzibar mop");
}

#[test]
fn the_example_is_dim_beside_a_bright_prompt() {
    let (_home, mut machine) = start("@d");
    assert_eq!(attribute_of(&mut machine, "an adverb") & 8, 8);
    assert_eq!(attribute_of(&mut machine, "loudly") & 8, 0);
}

#[test]
fn an_empty_answer_is_asked_again() {
    let (_home, mut machine) = start("<@n>");
    machine.line("").expect("1 of 1").line("   ").expect("1 of 1");
    answer(&mut machine, &["  spare  tire "]);
    machine.expect("<spare  tire>");
}

#[test]
fn up_goes_back_and_the_old_answer_can_be_replaced_edited_or_kept() {
    let (_home, mut machine) = start("@n1 @a @v @l @\"1");
    machine.keys("Up").expect("1 of 4").line("cat").line("red").line("hop").keys("Up Up Up Up");
    assert_eq!((prompt(&mut machine), field(&mut machine)), ("a noun".into(), "cat".into()));
    machine.line("yak").keys("Backspace").line("al").keys("Enter").expect("4 of 4");
    answer(&mut machine, &["home"]);
    machine.expect("yak real hop home yak");
}

#[test]
fn tab_offers_a_new_word_of_the_right_kind_each_time() {
    let (_home, mut machine) = start("<@V> <@d>");
    let offers: BTreeSet<_> = (0..12).map(|_| field(machine.keys("Tab"))).collect();
    assert!(offers.len() == 12 && offers.iter().all(|word| word.ends_with("ing")), "{offers:?}");
    let taken = field(machine.keys(&"Tab ".repeat(50)));
    assert!(field(machine.keys("Enter Tab")).ends_with("ly"));
    answer(&mut machine, &["my way"]);
    machine.expect(&format!("<{taken}> <my way>"));
}

#[test]
fn tab_does_not_offer_a_word_that_the_story_already_has() {
    let (_home, mut machine) = start("@n ".repeat(20));
    let mut offered = std::collections::BTreeSet::new();
    for _ in 0..20 {
        assert!(offered.insert(field(machine.keys("Tab"))), "{offered:?}");
        machine.keys("Enter");
    }
}

#[test]
fn tab_has_a_word_for_a_special_prompt_too() {
    let (_home, mut machine) = start("@s1a green Vegetable\n@s2a fish\nSo @s1 @s2.");
    let offers: BTreeSet<_> = (0..20).map(|_| field(machine.keys("Tab"))).collect();
    assert!(offers.contains("rutabaga"), "{offers:?}");
    assert_ne!(field(machine.keys("Enter Tab").expect("made one up")), "");
}

#[test]
fn esc_leaves_only_after_a_yes() {
    let (_home, mut machine) = start("@n @n");
    machine.line("cat").type_text("ya").keys("Esc").expect("(Y/N)").line("n");
    assert_eq!(field(machine.expect("2 of 2")), "ya");
    machine.keys("Esc Esc").expect_no("(Y/N)");
    machine.keys("Esc").line("maybe").expect("Type Y or N").line("y").expect(QUESTION);
}

#[test]
fn a_long_answer_is_kept_whole_and_the_limit_is_announced() {
    assert_eq!(told("@n", &[&"x".repeat(255)]).replace('\n', ""), "x".repeat(255));
    let (_home, mut machine) = start("@n");
    machine.type_text(&"x".repeat(256)).expect("the limit is 255");
}

#[test]
fn control_keys_never_enter_an_answer() {
    let (_home, mut machine) = start("<@n>");
    machine.keys("a Ctrl+l Ctrl+z Ctrl+g Ctrl+o b Enter Space").expect("<ab>");
}

#[test]
fn up_at_all_done_goes_back_one_blank_and_shows_nothing_of_the_story() {
    let (_home, mut machine) = start("Secret @n @a.");
    machine.line("mop").line("dmap").expect("All done!").keys("Up").expect("2 of 2");
    assert_eq!(field(machine.expect_no("Secret")), "dmap");
    machine.line("damp").expect("All done!").keys("Up Up").expect("1 of 2").keys("Enter Enter");
    machine.keys("Down").expect("Secret mop damp.");
}
