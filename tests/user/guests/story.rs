//! ALFIE's words from phones.

use serde_json::{Value, json};

use super::socket::Socket;
use super::{host, join_as, link_on, lobby, sample, start_game};
use crate::support::Home;

#[test]
fn guests_answer_at_once_and_see_the_story_only_after_the_reveal() {
    let (mut host, _, [mut ann, mut bob]) = start_game("alfie /g four", ["Ann", "Bob"]);
    bob.until("Please type in a noun").line("").expect("word 2 of 4").line("a tuba!").screen();
    ann.until("word 1 of 4").line("mop").expect("word 4 of 4").keys("Tab");
    bob.expect("word 3 of 4").line("igloo").expect("Thank you!");
    host.until("3 of 4 words").expect_no("tuba");
    ann.line("yak").until("Look at the big screen");
    host.until("Press Space to see the story")
        .keys("Space")
        .expect("Secret: mop, tuba, igloo, yak.");
    ann.until("Secret: mop, tuba, igloo, yak.");
    host.keys("Space").expect("Bob   tuba ∙ igloo").keys("p").screen();
    assert!(host.home.printed(1).contains("mop, tuba, igloo, yak."));
    host.keys("a").expect("0 of ");
    bob.until(": word ");
    host.keys("Esc").line("Y").expect("Who is playing?").keys("Esc");
    assert_eq!(host.machine.power_off(), 0);
    host.home.boot(&["alfie /last"]).expect("mop, tuba, igloo, yak.");
}

#[test]
fn a_slow_guest_loses_only_one_word_after_a_countdown_and_is_told() {
    let (mut host, _, [mut slow, mut bob]) = start_game("alfie /g four", ["Slow", "Bob"]);
    slow.until("word 1 of 4").type_text("hippo").screen();
    // Nothing is taken away while Bob is busy with his own.
    bob.until("word 2 of 4").line("two").line("three").screen();
    host.keys("r").step("wait 40000").expect_no("s left");
    bob.line("four").expect("Thank you!");
    host.step("wait 3600000").until("s left");
    slow.until("Others are waiting").expect("hippo");
    host.step("wait 15000");
    slow.until("Time ran out, so your word went to another guest").expect_no("Thank you");
    bob.until("word 1 of 4").line("one");
    host.until("Press Space").keys("Space").expect("one, two, three, four.");
}

#[test]
fn a_word_that_comes_within_the_countdown_counts_and_a_later_one_is_ignored() {
    for (wait, story) in [("wait 1", "late, two"), ("wait 15000", "one, two")] {
        let (mut host, link) = lobby("alfie /g four");
        let (mut slow, mut bob) = (Socket::named(&link, "Slow"), join_as(&link, "Bob"));
        host.until("Bob").keys("Enter").screen();
        slow.keys("Space");
        let first_blank = slow.prompt;
        bob.until("word 2 of 4").line("two").line("three").line("four").expect("Thank you!");
        host.keys("r").until("s left").step(wait).screen();
        slow.send(json!({"answer": [first_blank, "late"]}));
        bob.line("one");
        host.until("Press Space").keys("Space").expect(story);
    }
}

#[test]
fn a_word_waits_for_a_guest_whose_phone_is_locked_when_the_story_starts() {
    let (mut host, link) = lobby("alfie /g four");
    let (anns_home, mut bob) = (join_as(&link, "Ann").kill(), join_as(&link, "Bob"));
    host.at_length("away").keys("Enter").screen();
    bob.until("word 1 of 4").line("one").screen();
    let mut ann = anns_home.boot(&["--join", &link]);
    ann.until("word 2 of 4").line("two").expect("word 4 of 4");
}

#[test]
fn an_absent_guests_word_goes_to_another_and_the_guest_is_told_on_return() {
    let (mut host, link, [ann, mut bob]) = start_game("alfie /g four", ["Ann", "Bob"]);
    bob.until("word 2 of 4").line("two").line("three").line("four").expect("Thank you!");
    let anns_home = ann.kill();
    host.at_length("s left").expect("away").step("wait 15000");
    bob.until("word 1 of 4");
    anns_home.boot(&["--join", &link]).until("While you were away, your word went to another");
    let mut late = join_as(&link, "Late");
    late.expect("No word for you yet");
    drop(bob);
    host.at_length("s left").keys("r");
    late.until("word 1 of 4").line("one");
    host.until("Press Space").keys("Space Space").expect("Late   one").expect_no("Ann");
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
    assert!(paper.contains("Secret: E bold, two lines, @n %a,"), "{paper}");
    assert_eq!(paper.matches('é').count(), 255);
}

#[test]
fn the_frozen_party_opens_with_its_guests_and_its_word() {
    let home = Home::new();
    home.write(".dosette/recovery/ALFIE.GUESTS-1.json", sample("alfie/guests-1.json"));
    let mut host = host(&home, "alfie /g");
    host.expect("a party of 2 guests, with 1 of 16 blanks").line("Y").expect("away, 1 word");
    let mut ann = Socket::join(&link_on(&mut host), Some("172030012921c6e50308fb77cf083c50"));
    host.keys("Down Del y").screen();
    for _ in 0..15 {
        ann.send(json!({"answer": [ann.prompt, "word"]}));
    }
    host.until("Press Space").keys("Space Space").expect("addock");
}

#[test]
fn the_frozen_party_of_version_2_opens_with_its_former_link_and_its_undealt_blanks() {
    let (home, party) = (Home::new(), sample("alfie/guests-2.json"));
    home.write(".dosette/recovery/ALFIE.GUESTS-1.json", &party);
    let mut host = host(&home, "alfie /g");
    let link = link_on(host.line("Y").expect("1 of 4 words"));
    let invitation = &serde_json::from_str::<Value>(&party).unwrap()["work"]["invitation"];
    let former = link.replace(
        invitation["code"].as_str().unwrap(),
        invitation["former_codes"][0].as_str().unwrap(),
    );
    let mut ann = Socket::join(&former, invitation["guests"][0]["token"].as_str());
    for word in ["two", "three", "four"] {
        ann.send(json!({"answer": [ann.prompt, word]}));
    }
    host.until("Press Space").keys("Space").expect("one, two, three, four.");
}

#[test]
fn an_emoji_is_asked_for_again_and_a_changed_word_reaches_the_phones_and_is_kept() {
    let (mut pc, _, [mut ann]) = start_game("alfie /g four", ["Ann"]);
    ann.until("word 1 of 4").line("😀").until("Please use Latin letters").keys("Backspace");
    ann.line("mop").line("yak").line("igloo").line("tuba😀");
    pc.until("Press Space").keys("Space e Enter").line("kazoo").expect("kazoo, yak");
    ann.until("Secret: kazoo, yak, igloo, tuba.");
    pc.machine.kill();
    host(&pc.home, "alfie /g").line("Y").keys("Space").expect("kazoo, yak");
    pc.home.boot(&["alfie"]).expect_no("Resume");
}
