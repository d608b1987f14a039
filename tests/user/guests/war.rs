//! Planning at once, and keeping the plans.

use serde_json::{Value, json};

use super::socket::Socket;
use super::{
    ANN, BOB, WAR_FILE, arrive, frozen_war, host, join_as, link_on, returning, sample, start_game,
};
use crate::support::Home;

/// All that is stored of a war that is over, its dice and its record included, but for the table.
fn finished(home: &Home, file: &str) -> Value {
    let mut stored: Value = serde_json::from_slice(&home.bytes(file)).unwrap();
    stored["work"].as_object_mut().unwrap().remove("table");
    stored
}

/// What an admiral does in a year. It has a cancelled order, Crazy Eddie and a standing order.
fn orders(seat: usize, year: usize) -> String {
    let (home, target) =
        (["a", "b", "c"][seat], ["l", "s", "v", "m", "i", "w"][(seat + 3 * year) % 6]);
    match year {
        0 => format!("{home} e 5 Enter {home} {target} 9 0 Enter Del Up Del {home} g 7 Enter F2"),
        1 => format!("F8 {home} {target} 8 0 Enter Shift+F7 {home} o F2"),
        2 if seat == 1 => "F7 c y".into(),
        _ => format!("{home} {target} 3 Enter F2"),
    }
}

#[test]
fn the_same_orders_give_the_same_war_as_at_one_keyboard_whenever_they_arrive() {
    const YEARS: usize = 9;
    let home = Home::new();
    let mut pc = home.boot(&["warp /w /r1"]);
    pc.keys("Down Left Left").type_text("ANN").keys("Down").type_text("BOB").keys("Down Left Left");
    let nine_years = "Up Up Up Up Up 9 Enter";
    pc.keys("Up Up Up").keys(nine_years);
    for year in 0..YEARS {
        let mut screen = pc.screen();
        while screen.contains(&format!("Year {} of", year + 1)) {
            let is_called = |name: &&str| screen.contains(&format!("Admiral {name}, press"));
            let seat = ["NOVA", "ANN", "BOB"].iter().position(is_called).unwrap();
            screen = pc.keys("Enter").keys(&orders(seat, year)).screen();
        }
    }
    pc.until("Game over");
    let at_one_keyboard = finished(&home, ".dosette/recovery/WARP-1.json");
    assert!(at_one_keyboard["work"]["history"].as_array().unwrap().len() > 10);

    for arrival in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let (mut host, _, [mut ann, mut bob]) = start_game("warp /g /r1", ["Ann", "Bob"]);
        host.keys(nine_years);
        let players = [&mut host, &mut ann, &mut bob];
        for year in 0..YEARS {
            for turn in 0..3 {
                let seat = arrival[(turn + year) % 3];
                players[seat]
                    .until(&format!("Year {} of", year + 1))
                    .keys(&orders(seat, year))
                    .screen();
            }
        }
        host.until("Game over");
        assert_eq!(finished(&host.home, WAR_FILE), at_one_keyboard, "{arrival:?}");
    }
}

#[test]
fn the_frozen_war_opens_with_everybodys_orders_and_a_pass_can_be_taken_back() {
    let (mut host, link) = frozen_war(|_| {});
    let (mut ann, mut bob) = (returning(&link, ANN), returning(&link, BOB));
    bob.until("C to H       5").expect("C to H       6").expect("Awaited: NOVA BOB\n");
    ann.until("You have given 1 order.").line("BE9").expect_no("B to E       9");
    ann.click("Take it back").line("BE9").expect("Sent 9 ships");
    bob.until("Awaited: NOVA ANN BOB").keys("F7 e y").expect("All your ships will go to E.");
    bob.keys("F2").expect("From\n").keys("F2");
    host.keys("F2").until("Awaited: ANN\n");
    ann.keys("F2").until("Year 3").expect("B to E    9");
    bob.until("Year 3").expect_no("C to E");
}

#[test]
fn a_key_that_was_meant_for_last_year_does_nothing() {
    let (mut host, link) = frozen_war(|_| {});
    let mut bob = Socket::join(&link, Some(BOB));
    let last_year = bob.prompt;
    host.keys("F2").screen();
    bob.keys("F2");
    bob.send(json!({"key": [last_year, "F2"]}));
    host.until("Year 3").expect("Awaited: NOVA ANN BOB");
}

#[test]
fn a_seat_and_its_orders_outlive_the_guest_and_the_host() {
    let (mut pc, link, [mut ann]) = start_game("warp /g", ["Ann"]);
    pc.keys("Enter F3").line("AE11").screen();
    ann.until("Admiral ANN").keys("F3").line("BE12").keys("F8").expect("Crazy Eddie is on");
    let mut ann = ann.restart(&link);
    ann.until("B to E      12").expect("Crazy Eddie is on");
    let home = pc.kill();
    ann.at_length("The host has gone");
    // The war is offered only with /G.
    home.boot(&["warp /w"]).expect("A new war");
    let mut pc = host(&home, "warp /g");
    pc.expect("Resume the game of NOVA, ANN, in year 1").line("Y").expect("A to E      11");
    ann.until("B to E      12").keys("F2");
    pc.keys("F2").until("Year 2");
}

#[test]
fn a_second_window_takes_the_seat_from_the_first() {
    let (_host, link) = frozen_war(|_| {});
    let mut first = returning(&link, BOB);
    first.until("Admiral BOB");
    returning(&link, BOB).until("C to H       5");
    first.until("opened in another window");
}

#[test]
fn an_order_that_the_calendar_refuses_is_news_and_its_ships_stay() {
    let (mut host, link) = frozen_war(|campaign| {
        // The host's fleets leave room for two more, and BOB's turn comes first.
        let fleet = json!({"owner": 0, "from": 0, "to": 6, "ships": 1, "drive": "Normal", "sent": 1, "arrives": 14});
        campaign["calendar"] = Value::Array(vec![fleet; 498]);
        campaign["turns"] = json!([2, 0, 1, 3]);
    });
    let (mut ann, mut bob) = (returning(&link, ANN), returning(&link, BOB));
    // Nothing tells BOB of the others' fleets while he plans. His second order is cancelled after
    // his third has found no room, and his fourth takes its place.
    bob.until("Admiral BOB")
        .line("CE40")
        .expect("Sent 40")
        .keys("Del Up Del")
        .line("CG7")
        .keys("F2");
    host.keys("F2");
    bob.until("Year 3").expect("some of your ships stayed").expect("No room for C to E: 40 stayed");
    bob.expect("C to H    5").expect("C to G    7").expect_no("C to H    6");
    ann.until("No room for B to G: 7 stayed").expect("B       10     474");
}

#[test]
fn the_frozen_saved_war_needs_a_server_and_keeps_its_link_and_plans() {
    let home = Home::new();
    home.write("V3.WRP", sample("warp/V3.WRP"));
    home.boot(&[]).line("warp v3").expect("Guests cannot join");
    let mut pc = host(&home, "warp v3");
    let link = link_on(pc.keys("F1"));
    assert!(link.ends_with("/hnz62g4nc7a7"));
    returning(&link, BOB).until("Admiral BOB").keys("F3").expect("C to H       6");
    pc.keys("m 9").line("AGAIN").screen();
    assert!(home.text("AGAIN.WRP").starts_with("WARP ATTACK saved game, version 4\n"));
}

#[test]
fn a_war_from_one_keyboard_goes_on_with_guests_who_claim_their_admirals() {
    let home = Home::new();
    let mut pc = home.boot(&["warp /w /r1"]);
    pc.keys("Down Left Left").type_text("ANN").keys("Enter");
    let (name, from) =
        if pc.screen().contains("Admiral ANN") { ("Ann", 'B') } else { ("Nova", 'A') };
    pc.keys("Enter F3").line(&format!("{from}E25")).keys("F1 9").line("OLD").screen();
    assert!(home.text("OLD.WRP").starts_with("WARP ATTACK saved game, version 4\n"));
    let mut pc = host(&home, "warp /g old");
    let link = link_on(pc.expect("ANN  (open)"));
    let mut guest = arrive(&link);
    guest
        .until("these free admirals: NOVA, ANN")
        .line("X")
        .until("No free seat is called that")
        .keys("Backspace")
        .line(name)
        .until(&format!("{from} to E      25"));
    guest.keys("Del Del").line(&format!("{from}F26")).keys("F2");
    pc.keys(if from == 'A' { "Down h Esc F2" } else { "h Esc F2" });
    guest.until("Year 2").expect(&format!("{from} to F      26")).expect_no("to E");
}

#[test]
fn guests_watch_the_battles_and_a_letter_cuts_them_short_and_begins_an_order() {
    let (mut host, link) = frozen_war(|campaign| {
        campaign["calendar"] = json!([
            {"owner": 2, "from": 2, "to": 5, "ships": 30, "drive": "Normal", "sent": 1, "arrives": 2}
        ])
    });
    let mut bob = returning(&link, BOB);
    host.keys("F2").step("pauses on").screen();
    bob.until("Awaited: BOB").step("pauses on").keys("F2").expect("Battle for F");
    host.until("Battle for F").step("wait 3000").until("Year 3");
    bob.keys("c").expect("From C to");
}

#[test]
fn the_host_prints_a_report_of_the_plan_and_a_rematch_keeps_everybody_seated() {
    let (mut host, _, [mut ann]) = start_game("warp /g /p", ["Ann"]);
    host.keys("Enter").line("AE77").keys("F9").expect("Printed your report");
    assert!(host.home.printed(1).contains(" 77 "), "{}", host.home.printed(1));
    ann.until("Admiral ANN").keys("F3").line("BE12").screen();
    host.keys("F1 m 8").line("Y").keys("m").expect("Admiral NOVA");
    ann.until("Year 1 of").expect_no("B to E");
    host.keys("F1 m 7").line("Y").expect("Who is playing?").keys("Enter Enter");
    ann.until("Admiral ANN");
}

#[test]
fn a_guest_with_a_monochrome_adapter_gets_owners_by_number() {
    let home = Home::new();
    let mut pc = host(&home, "warp /g");
    let mut ann = home.boot(&["--adapter", "mono", "--join", &link_on(&mut pc)]);
    ann.line("Ann");
    pc.until("Ann").keys("Enter Enter").expect_no("2=ANN");
    ann.until("2=ANN");
}

#[test]
fn a_newcomer_gets_the_seat_whose_name_fits_best() {
    let (mut host, link, [ann, anna]) = start_game("warp /g", ["Ann", "Anna"]);
    host.keys("Enter F1 Down o").expect("ANN's guest is still here");
    drop(ann);
    host.at_length("away").keys("o").expect_no("away");
    drop(anna);
    host.at_length("away").keys("Down o").expect("ANNA (open)");
    join_as(&link, "Ánna").until("Admiral ANNA");
}

#[test]
fn a_guest_keeps_the_seat_of_a_war_that_the_host_saves_and_quits() {
    let (mut pc, link, [mut ann]) = start_game("warp /g", ["Ann"]);
    pc.keys("Enter").screen();
    ann.until("Admiral ANN").keys("F3").line("BE12").screen();
    pc.keys("F1 m")
        .expect("Next to move       everybody")
        .keys("9")
        .line("FRIDAY")
        .keys("8")
        .line("Y")
        .keys("q");
    ann.until("The host has ended the game");
    assert_eq!(pc.machine.power_off(), 0);
    let mut pc = host(&pc.home, "warp friday");
    assert_eq!(link_on(pc.keys("F1")), link);
    ann.restart(&link).until("B to E      12");
}

#[test]
fn the_lobby_outlives_the_host() {
    let (pc, link, [mut ann]) = start_game("warp /g", ["Ann"]);
    let home = pc.kill();
    let mut pc = host(&home, "warp /g");
    assert_eq!(link_on(pc.expect("Resume the lobby, with 1 guest").line("Y")), link);
    ann.until("Welcome, Ann");
    pc.keys("Enter Enter").expect("Admiral NOVA");
    pc.kill();
    host(&home, "warp /g").expect("Resume the game").line("N").until("Who is playing?");
}

#[test]
fn the_frozen_lobbies_open_with_their_guest() {
    for name in ["warp/lobby-1.json", "warp/lobby-2.json"] {
        let home = Home::new();
        home.write(".dosette/recovery/WARP.LOBBY-1.json", sample(name));
        host(&home, "warp /g").line("Y").expect("Ann").expect("away");
    }
}

#[test]
fn what_a_guest_sent_just_before_going_is_obeyed_safely() {
    let (mut host, link) = frozen_war(|_| {});
    let row = returning(&link, BOB).until("C to H       6").screen();
    let row = 1 + row.lines().position(|line| line.contains("C to H       5")).unwrap();
    let mut bob = Socket::join(&link, Some(BOB));
    let (prompt, click) = (bob.prompt, json!({"click": [bob.prompt, row, 50]}));
    let key = |name| json!({"key": [prompt, name]});
    // The spaces keep the host busy until the guest has gone, so the list is not drawn again.
    bob.say(json!({"text": [prompt, " ".repeat(900)]}).to_string());
    for message in [&click, &key("Del"), &click, &key("Del"), &click, &key("Up"), &key("Esc")] {
        bob.say(message.to_string());
    }
    bob.say(json!({"text": [prompt, "CE7\n"]}).to_string());
    bob.socket.close(None).unwrap();
    bob.goodbye();
    returning(&link, BOB).until("C to E       7").expect_no("C to H");
    host.expect("Year 2");
}

#[test]
fn a_plan_for_a_system_that_is_not_there_is_refused() {
    let home = Home::new();
    let sample = sample("warp/recovery-guests.json");
    let order = json!({"from": 0, "to": 99, "ships": 5, "drive": "Normal"});
    home.write(WAR_FILE, format!("{}{}\n", sample, json!({"Act": [0, {"Send": order}]})));
    host(&home, "warp /g").expect_no("Resume").until("Who is playing?");
}

#[test]
fn a_guests_double_click_on_end_turn_ends_one_turn_but_a_scripts_clicks_all_count() {
    for (is_interactive, awaited) in
        [(true, "Awaited: NOVA ANN BOB"), (false, "Awaited: NOVA ANN\n")]
    {
        let (mut host, link) = frozen_war(|_| {});
        let screen = returning(&link, BOB).until("End turn").screen();
        let column =
            1 + screen.lines().last().unwrap().split("End turn").next().unwrap().chars().count();
        let hello =
            json!({"version": 2, "token": BOB, "colour": true, "interactive": is_interactive});
        let mut bob = Socket::greeting(&link, hello);
        host.keys("F2").screen();
        // Both clicks are sent in one packet, so that a busy machine cannot space them out.
        for prompt in [bob.prompt, bob.prompt + 1] {
            bob.socket.write(json!({"click": [prompt, 25, column]}).to_string().into()).unwrap();
        }
        bob.socket.flush().unwrap();
        while bob.read()["update"]["seen"] != 2 {}
        host.until("Year 3").expect(awaited);
    }
}

#[test]
fn shift_f2_passes_for_one_guest_until_there_is_news_and_can_be_taken_back() {
    let (mut host, _, [mut ann]) = start_game("warp /g", ["Ann"]);
    host.keys("Enter").screen();
    ann.until("Admiral ANN").expect("F3 Lists").keys("Shift+F2").expect("until there is news");
    host.until("Awaited: NOVA\n").keys("F2").until("Year 2").expect("Awaited: NOVA\n");
    ann.until("Year 2").click("Take it back").expect("Send a fleet");
    host.until("Awaited: NOVA ANN").keys("Shift+F2").expect("Year 2");
    let screen = ann.keys("Tab").screen();
    let (_, near) = screen.split_once("Near, and enough: ").unwrap();
    let (target, years) = (&near[..1], near[2..3].parse::<u32>().unwrap());
    ann.line(&format!("{target}1")).keys("Shift+F2").until("Your scout saw");
    host.until(&format!("Year {} ", 2 + years)).expect("Awaited: ANN\n");
}

#[test]
fn a_war_that_the_host_leaves_is_paused_and_its_guests_come_back_by_themselves() {
    let home = Home::new();
    let mut pc = home.boot(&["--guests", "127.0.0.1:0"]);
    let mut ann = join_as(&link_on(pc.line("warp /g")), "Ann");
    pc.until("Ann").keys("Enter Enter").screen();
    ann.until("Admiral ANN").keys("F3").line("BE12").screen();
    pc.keys("F1 m q").expect("Type WARP /G to go on");
    ann.until("paused").expect_no("wins");
    pc.line("warp /g").line("y").expect("Admiral NOVA");
    ann.at_length("B to E      12");
}

#[test]
fn a_guests_turn_waits_for_an_order_that_lacks_only_its_enter() {
    let (mut host, link) = frozen_war(|_| {});
    let mut bob = returning(&link, BOB);
    host.keys("F2").screen();
    bob.until("Awaited: BOB")
        .type_text("CE9")
        .keys("F2")
        .expect("is not sent yet")
        .expect("Year 2");
    bob.keys("Enter F2").until("Year 3").expect("C to E    9");
}
