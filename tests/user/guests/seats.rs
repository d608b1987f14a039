//! What the host can do about a guest who is slow or away.

use super::{ANN, BOB, arrive, frozen_war, join_as, link_on, returning, start_game};

#[test]
fn passing_for_an_absent_guest_sends_the_orders_that_were_given() {
    let (mut host, link) = frozen_war(|_| {});
    host.keys("F2 F1 Down p").expect("ANN is not awaited").expect("away, awaited");
    host.keys("Down p").expect("Year 3");
    returning(&link, BOB).until("Year 3").expect("C to H    6");
}

#[test]
fn a_rival_plays_a_seat_until_it_is_given_back() {
    let (mut host, link) = frozen_war(|_| {});
    let (mut ann, mut bob) = (returning(&link, ANN), returning(&link, BOB));
    host.keys("F1 Up r Esc F2");
    bob.until("Year 3").expect("A rival has your seat").line("CE1").expect_no("Sent");
    ann.until("BOB sent").expect("Awaited: NOVA ANN\n");
    host.keys("F1 Up r").expect("BOB's seat is given back");
    bob.until("Awaited: NOVA ANN BOB").line("CE1").expect("Sent 1 ship");
}

#[test]
fn with_rivals_in_every_seat_the_war_waits_for_the_host() {
    let (mut host, _) = frozen_war(|_| {});
    host.keys("F1 r Down r Down r")
        .expect("each year waits for P")
        .expect("Year 2")
        .keys("p Down p")
        .expect("Year 3");
}

#[test]
fn the_year_ends_when_its_time_is_up() {
    let (mut host, link) = frozen_war(|_| {});
    let mut bob = returning(&link, BOB);
    host.keys("F1 t t t t t t t").expect("24 hours a year").keys("Esc").expect("h");
    host.step("wait 86000000").expect("Year 2");
    bob.until("6:").expect("Year 2");
    host.step("wait 400000");
    bob.until("Year 3").expect("Time ran out last year").expect("C to H    6");
    host.keys("F1 t").expect("no time limit").step("wait 90000000").expect("Year 3");
}

#[test]
fn a_seat_can_be_opened_to_a_newcomer_who_then_has_its_orders() {
    let (mut host, link) = frozen_war(|_| {});
    let mut bob = returning(&link, BOB);
    bob.until("Admiral BOB");
    host.keys("F1 Up h").expect("A guest has BOB's seat").keys("Del y").expect("BOB  (nobody)");
    bob.until("The host has removed you");
    host.keys("h").expect("You have a seat already").keys("o").screen();
    let mut dee = arrive(&link_on(&mut host));
    dee.until("You will be Admiral BOB").line("Dee").until("C to H       6");
    host.until("BOB  Dee");
}

#[test]
fn a_television_shows_no_orders_and_a_late_guest_can_have_a_seat_that_was_kept() {
    let (mut host, _, [mut ann]) = start_game("warp /g", ["Ann"]);
    ann.until("The host is setting up the war");
    host.keys("Left").expect("Host watches").keys("Down Right").expect("Guest");
    host.keys("Down Right").expect("Late guest").keys("Enter").expect("Awaited: ANN NOVA");
    ann.until("Admiral ANN").line("AE12").keys("F2");
    host.until("Awaited: NOVA").expect_no("A to E");
    join_as(&link_on(host.keys("F1")), "Late").until("Admiral NOVA").keys("F2").until("Year 2");
}

#[test]
fn the_years_time_stands_still_while_the_host_reads_a_report() {
    let (mut host, _) = frozen_war(|_| {});
    host.keys("F1 t t t t Esc").step("wait 330000").expect(" 4:");
    host.keys("Shift+F9").step("wait 900000").keys("Esc").expect("Year 2").expect(" 4:");
}
