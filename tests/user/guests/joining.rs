//! Starting the server, joining a game, and the message for each way in which that can fail.

use std::net::TcpListener;

use super::socket::{Socket, ask};
use super::{BOB, arrive, frozen_war, host, join_as, link_on, lobby, sample, start_game};
use crate::support::Home;

#[track_caller]
fn assert_refused(link: &str, cause: &str) {
    let run = Home::bare().script(&["--join", link], "expect never shown");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains(cause) && run.stderr.lines().count() == 1, "{}", run.stderr);
}

#[test]
fn without_the_flag_g_says_how_to_start() {
    let mut pc = Home::new().script(&[], "line warp /g\nline alfie /g\nscreen").stdout;
    pc.retain(|c| c != '\n');
    assert_eq!(pc.matches("like this:  dosette --guests 1988").count(), 2, "{pc}");
}

#[test]
fn a_port_that_is_taken_and_bad_flags_get_one_plain_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let place = taken.local_addr().unwrap().to_string();
    for (flags, status, cause) in [
        (&["--guests", &place][..], 1, "is taken; give --guests another"),
        (&["--guests", "65536"], 2, "give a port up to 65535"),
        (&["--guests", "kitchen:1988"], 2, "an IP address and a port"),
        (&["--join", "http://127.0.0.1:1988"], 2, "give the whole link"),
        (&["--join", "https://127.0.0.1/abc"], 2, "no TLS"),
        (&["--join", "127.0.0.1/abc", "--guests", "127.0.0.1:0"], 2, "cannot be used with"),
    ] {
        let run = Home::new().script(flags, "");
        assert_eq!((run.status, run.stderr.lines().count()), (Some(status), 1), "{}", run.stderr);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_wrong_link_an_old_one_and_a_host_that_has_gone_are_each_named() {
    let home = Home::new();
    let mut pc = home.boot(&["--guests", "localhost:0"]);
    let link = link_on(pc.line("alfie /g"));
    assert_refused(&format!("{link}x"), "This link is wrong, or too old.");
    join_as(&link.to_uppercase(), "Shouted").until("Welcome, Shouted");
    pc.keys("Ctrl+Break").expect(r"C:\>");
    arrive(&link).until("The host has paused this game");
    arrive(&format!("{}/23456789abcd", link.rsplit_once('/').unwrap().0)).until("no game open");
    pc.line("alfie /g").line("Y").until("Shouted").keys("Esc").expect(r"C:\>");
    assert_refused(&link, "That game is over.");
    assert_eq!(pc.power_off(), 0);
    assert_refused(&link, "Nobody answers at 127.0.0.1:");
}

#[test]
fn the_seed_has_no_part_in_the_code() {
    let codes = [(); 2].map(|()| lobby("warp /g").1.rsplit('/').next().unwrap().to_string());
    assert!(codes[0] != codes[1] && codes[0].len() == 12, "{codes:?}");
}

#[test]
fn a_seventh_guest_is_told_that_the_war_is_full_and_six_leave_the_host_no_seat() {
    let (mut host, link) = lobby("warp /g");
    let names = ["Ann", "Anna", "Annabel", "Comp", "Zoë Ball", "É"];
    let _guests = names.map(|name| Socket::named(&link, name));
    let mut seventh = arrive(&link);
    seventh.until("This game is full");
    host.until("1 more is waiting for a seat");
    let form = host.keys("Enter").screen();
    for admiral in ["1 ANN ", "2 ANNA", "3 ANN2", "4 COM2", "5 ZOE ", "6 E "] {
        assert!(form.contains(admiral), "{form}");
    }
    host.keys("Enter").expect("The war so far");
    seventh.until("The game has begun");
}

#[test]
fn names_are_checked_and_stay_text() {
    let (mut host, link) = lobby("alfie /g");
    host.keys("Enter").expect("Nobody has come yet");
    let _odd = Socket::named(&link, " \u{1B}[2J\u{7}Al\r\nB\u{202E} ");
    let _long = Socket::named(&link, &"x".repeat(21));
    host.until("[2JAl  B").expect("1 guest");
    let _smiling = Socket::named(&link, "Zo😀e 🎉 Ball 👍🏽");
    host.until("Zoe Ball  ");
    let mut guest = arrive(&link);
    guest.line("?!").expect("needs a Latin letter").keys("Backspace Backspace");
    guest.line("Bo").until("Welcome, Bo");
    arrive(&link).line("BO").expect("BO is here already");
}

#[test]
fn a_guest_who_is_removed_cannot_come_back() {
    let (mut host, link) = lobby("alfie /g");
    let [_ann, mut bob] = ["Ann", "Bob"].map(|name| join_as(&link, name));
    host.until("Bob").keys("Down Del").expect("Remove Bob").keys("n").expect("2 guests");
    host.keys("Del y").expect("1 guest").expect_no("Bob");
    bob.until("The host has removed you");
    let run = bob.kill().script(&["--join", &link], "expect never shown");
    assert!(run.status == Some(1) && run.stderr.contains("removed you"), "{}", run.stderr);
}

#[test]
fn removing_a_guest_changes_the_link_for_newcomers_and_the_seated_stay() {
    let (mut pc, old) = lobby("alfie /g");
    let [ann, _bob] = ["Ann", "Bob"].map(|name| join_as(&old, name));
    let mut bobs_spare = arrive(&old);
    bobs_spare.until("What is your name?");
    pc.until("1 more is typing a name").keys("Down Del y").expect("1 guest");
    bobs_spare.until("This link has been replaced");
    assert_refused(&old, "This link has been replaced");
    let new = link_on(&mut pc);
    join_as(&new, "Cy").until("Welcome, Cy");
    // Both links mean the same after the host is killed.
    let home = pc.kill();
    let mut pc = host(&home, "alfie /g");
    assert_eq!(link_on(pc.line("Y")), new);
    ann.restart(&old).until("Welcome, Ann");
    assert_refused(&old, "This link has been replaced");
}

#[test]
fn a_guest_who_is_typing_a_name_when_the_war_starts_waits_and_gets_a_seat_that_is_opened() {
    let (mut host, link) = lobby("warp /g");
    let (_ann, mut late) = (join_as(&link, "Ann"), arrive(&link));
    late.until("What is your name?").type_text("La").screen();
    host.until("1 more is typing a name").keys("Enter").expect("Somebody is still typing a name");
    host.keys("Enter").until("Somebody is waiting for a seat");
    late.until("The game has begun").expect_no("full");
    host.keys("F1").expect("1 more is waiting for a seat").keys("o").screen();
    late.until("You will be Admiral NOVA").line("te").until("Admiral NOVA");
    host.until("NOVA Late");
}

#[test]
fn the_other_programs_link_waits_for_its_game_and_the_host_is_told() {
    let (mut pc, link, [ann]) = start_game("warp /g", ["Ann"]);
    pc.keys("Enter").expect("Admiral NOVA");
    let (home, anns_home) = (pc.kill(), ann.kill());
    let mut pc = home.boot(&["--guests", link.split('/').nth(2).unwrap()]);
    pc.line("alfie /g").until("Who is playing?");
    let mut ann = anns_home.boot(&["--join", &link]);
    ann.until("The host has another game open just now");
    pc.until("Somebody has another game's link").keys("Esc").line("warp /g").line("Y").screen();
    ann.until("Admiral ANN");
}

#[test]
fn a_guest_who_was_away_at_the_end_sees_the_result_or_the_story() {
    let home = Home::new();
    home.write("ONE.FIL", "The end: @n.\r\n");
    let mut pc = home.boot(&["--guests", "127.0.0.1:0"]);
    let war = link_on(pc.line("warp /g"));
    let anns_home = join_as(&war, "Ann").kill();
    pc.keys("Enter Enter F1 m 8").line("Y").keys("q");
    let party = link_on(pc.line("alfie /g one"));
    let (mut bob, cys_home) = (join_as(&party, "Bob"), join_as(&party, "Cy").kill());
    pc.keys("Enter").screen();
    bob.until("word 1 of 1").line("kazoo");
    pc.until("Press Space").keys("Space Space q").expect(r"C:\>");
    anns_home.boot(&["--join", &war]).until("has ended the game").expect("The war is called off");
    cys_home.boot(&["--join", &party]).until("has ended the game").expect("The end: kazoo.");
    assert_refused(&party, "That game is over.");
}

#[test]
fn guests_hear_that_the_game_has_ended_and_leave_with_no_fault() {
    let (mut host, _, [mut ann]) = start_game("warp /g", ["Ann"]);
    host.keys("Enter F1 m");
    ann.until("The host is at the main menu");
    host.keys("8").line("Y").expect("Game over");
    ann.until("The war is called off");
    host.keys("q");
    ann.until("The host has ended the game").keys("Space");
    assert_eq!((ann.machine.power_off(), host.machine.power_off()), (0, 0));
}

#[test]
fn a_second_program_cannot_take_the_guests() {
    let (mut host, _, [mut ann]) = start_game("warp /g /d", ["Ann"]);
    host.keys("Enter F10").line("alfie /g").expect("Another program has the guests");
    ann.until("The host has stepped out");
    host.line("exit");
    ann.until("Admiral ANN");
}

#[test]
fn only_the_pages_own_files_are_served() {
    let (_host, link) = lobby("alfie /g");
    let code = link.rsplit('/').next().unwrap();
    for (path, status) in [
        (format!("/{code}"), "200"),
        (format!("/behind/a/proxy/{code}/?from=chat"), "200"),
        ("/guest.js".into(), "200"),
        ("/23456789abcd".into(), "503"),
        ("/".into(), "404"),
        ("/../c/AUTOEXEC.BAT".into(), "404"),
        (format!("/{code}/<script>"), "404"),
    ] {
        let answer = ask(&link, format!("GET {path} HTTP/1.0\r\n\r\n"));
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{path}: {answer}");
        assert!(answer.contains("frame-ancestors 'none'") && !answer.contains("<script>"));
    }
}

#[test]
fn the_frozen_messages_of_both_versions_are_understood() {
    for name in ["join/messages.txt", "join/messages-2.txt"] {
        let (_host, link) = frozen_war(|_| {});
        let (mut guest, messages) = (Socket::open(&link), sample(name));
        messages.lines().for_each(|message| assert!(guest.say(message)));
        assert_eq!(guest.read()["welcome"] == BOB, messages.contains(BOB));
        let count = messages.lines().count() - 1;
        let updates = std::iter::from_fn(|| guest.read().get("update").cloned());
        assert!(updates.map(|update| update["seen"].clone()).any(|seen| seen == count), "{name}");
    }
}
