//! ALFIE's words from phones.

use serde_json::json;

use super::socket::Socket;
use super::{host, join_as, link_on, lobby, sample, start_game};
use crate::support::Home;

#[test]
fn guests_answer_at_once_and_see_the_story_only_after_the_reveal() {
    let (mut host, _, [mut ann, mut bob]) = start_game("alfie /g four", ["Ann", "Bob"]);
    bob.until("Please type in a noun").line("").expect("word 1 of 2").line("a tuba!").line("yak");
    bob.expect("Thank you!");
    host.until("2 of 4 words").expect_no("tuba");
    ann.until("word 1 of 2").line("mop").keys("Tab").line("igloo").until("Look at the big screen");
    host.until("Press Space to see the story")
        .keys("Space")
        .expect("Secret: mop, tuba, igloo, yak.");
    ann.until("Secret: mop, tuba, igloo, yak.");
    host.keys("Space").expect("Bob   tuba ∙ yak").keys("p").screen();
    assert!(host.home.printed(1).contains("mop, tuba, igloo, yak."));
    host.keys("a").expect("0 of ");
    bob.until("word 1 of");
    host.keys("Esc").line("Y").expect("Who is playing?").keys("Esc");
    assert_eq!(host.machine.power_off(), 0);
    host.home.boot(&["alfie /last"]).expect("mop, tuba, igloo, yak.");
}

#[test]
fn a_slow_guests_blanks_go_to_one_who_is_done_and_the_late_word_is_ignored() {
    let (mut host, link) = lobby("alfie /g four");
    let (mut slow, mut bob) = (Socket::named(&link, "Slow"), join_as(&link, "Bob"));
    host.until("Bob").keys("Enter").screen();
    slow.keys("Space");
    let first_blank = slow.prompt;
    // Nothing is taken away while Bob is busy with his own.
    bob.until("word 1 of 2").line("one").screen();
    host.step("wait 61000").expect("0 of 2");
    bob.line("two").until("word 3 of 4");
    slow.send(json!({"answer": [first_blank, "late"]}));
    bob.line("three").line("four");
    host.until("Press Space").keys("Space").expect("three, one, four, two.");
}

#[test]
fn an_absent_guests_blanks_are_dealt_again_and_so_are_anyones_at_r() {
    let (mut host, link, [ann, mut bob]) = start_game("alfie /g four", ["Ann", "Bob"]);
    bob.until("word 1 of 2").line("one").line("two").expect("Thank you!");
    drop(ann);
    host.at_length("away, 0 of 2").step("wait 15000");
    bob.until("word 3 of 4").line("three").screen();
    let mut late = join_as(&link, "Late");
    late.expect("Thank you!");
    host.keys("r");
    late.until("word 1 of 1").line("four");
    host.until("Press Space").keys("Space Space").expect("Late   four").expect_no("Ann");
}

#[test]
fn answers_stay_text_on_the_screen_and_on_paper() {
    let (mut host, link) = lobby("alfie /g four");
    let mut ann = Socket::named(&link, "Ann");
    host.keys("Enter").screen();
    ann.keys("Space");
    for answer in ["\u{1B}E\u{C}bold", "two\r\nlines", "@n %a 😀", &"é".repeat(300)] {
        ann.send(json!({"answer": [ann.prompt, answer]}));
    }
    host.until("Press Space").keys("Space p").screen();
    let paper = host.home.printed(1);
    assert!(paper.contains("Secret: E bold, two  lines, @n %a ?,"), "{paper}");
    assert_eq!(paper.matches('é').count(), 255);
}

#[test]
fn the_frozen_party_opens_with_its_guests_and_its_word() {
    let home = Home::new();
    home.write(".dosette/recovery/ALFIE.GUESTS-1.json", sample("alfie/guests-1.json"));
    let mut host = host(&home, "alfie /g");
    host.expect("a party of 2 guests, with 1 of 16 blanks").line("Y").expect("away, 1 of 8");
    let mut ann = Socket::join(&link_on(&mut host), Some("172030012921c6e50308fb77cf083c50"));
    host.keys("Down Del y").screen();
    for _ in 0..15 {
        ann.send(json!({"answer": [ann.prompt, "word"]}));
    }
    host.until("Press Space").keys("Space Space").expect("addock");
}

#[test]
fn an_emoji_is_asked_for_again_and_a_changed_word_reaches_the_phones_and_is_kept() {
    let (mut pc, _, [mut ann]) = start_game("alfie /g four", ["Ann"]);
    ann.until("word 1 of 4").line("😀").until("Please use Latin letters").keys("Backspace");
    ann.line("mop").line("yak").line("igloo").line("tuba😀");
    pc.until("Press Space").keys("Space e Enter").line("kazoo").expect("kazoo, yak");
    ann.until("Secret: kazoo, yak, igloo, tuba?");
    pc.machine.kill();
    host(&pc.home, "alfie /g").line("Y").keys("Space").expect("kazoo, yak");
    pc.home.boot(&["alfie"]).expect_no("Resume");
}
