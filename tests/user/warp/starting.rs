//! The switches, the banner, the questions and the first map.

use super::player::map;
use super::{ALONE, DUEL, at_menu, start};
use crate::support::{Home, Machine};

#[test]
fn an_unknown_switch_prints_the_usage_line() {
    for switch in [
        "/x",
        "/cl",
        "/",
        "/r0",
        "/r6",
        "/r2x",
        "/r3/r3",
        "/r99999999999999999999",
        "/galaxy",
        "/galaxy:0",
        "/galaxy:1000000",
        "/galaxy:x",
    ] {
        let run = Home::bare().run(&["warp", switch]);
        assert_eq!(run.status, Some(1), "{switch}");
        assert!(run.stdout.contains("Usage: WARP [/C][/L][/S][/P][/D]"), "{}", run.stdout);
    }
}

#[test]
fn the_key_bar_names_the_switch_that_a_key_needs() {
    let (home, mut machine) = start("", ALONE);
    machine.expect("F9 needs /P").expect("F10 needs /D").keys("F9 F10").expect("started with /D");
    assert!(!home.has("WARP.ACT") && home.printed(1).is_empty());
    let (home, mut machine) = start("/d/P /S", &[]);
    machine.expect("F9 Print").expect("F10 DOS").expect("Year 1 of 200");
    assert!(home.has("WARP.ACT") && home.has("WARP.EVN"));
}

#[test]
fn the_banner_passes_by_itself_or_on_a_key() {
    for step in ["wait 3000", "key 5"] {
        let home = Home::bare();
        let mut machine = home.boot(&[]);
        machine.step("pauses on").line("warp").expect("Marc Nowell").step(step);
        machine.expect("How many players").line("1").expect("How many star systems");
    }
}

#[test]
fn a_bad_answer_says_what_is_allowed_and_is_asked_again() {
    let home = Home::bare();
    let mut machine = home.boot(&["warp"]);
    let questions: [(&str, &[&str], &str, &str); 8] = [
        ("players", &["0", "7", "", "two", "-1"], "from 1 to 6", "6"),
        ("star systems", &["5", "55", "99999999999999999999"], "from 6 to 54", "6"),
        ("Black Hole", &["", "maybe"], "Y or N", "No"),
        ("years", &["0", "201", "1.5"], "from 1 to 200", ""),
        ("Rebuilding", &["1"], "Y or N", "y"),
        ("player 1", &["SPOCK", "A B", "Zoë"], "1 to 4 ASCII", "VEGA"),
        ("player 2", &["vega", "COMP"], "taken", ""),
        ("player 3", &["NOVA"], "taken", ""),
    ];
    for (question, wrong, allowed, right) in questions {
        machine.expect(question).expect_no(allowed);
        for answer in wrong {
            machine.line(answer).expect(allowed);
        }
        machine.line(right);
    }
    machine.line("").line("").line("").line("ok").expect("Y or N").line("y");
    machine.expect("1 VEGA").expect("2 NOVA").expect("3 LYRA").expect("6 ARGO").expect("secret");
    machine.keys("1").expect("Year 1").expect_no("Year 1 of");
}

#[test]
fn esc_goes_back_a_question_and_then_leaves() {
    let home = Home::bare();
    let mut machine = home.boot(&[]);
    machine.line("warp /r2").line("5").expect("from 1 to 4").line("4").expect("(6-54)");
    machine.keys("Esc").line("1").expect("(5-54)").keys("Esc Esc").expect("C:\\>");
}

#[test]
fn maps_are_offered_until_one_is_approved() {
    let home = Home::bare();
    let mut machine = home.boot(&["warp", "/s"]);
    let first = map(&machine.screen());
    let second = map(&machine.line("n").screen());
    assert_ne!(first, second);
    assert_eq!(map(&machine.line("y").keys("1 F3").screen()), second);
}

#[test]
fn there_is_colour_only_when_it_is_asked_for() {
    fn is_plain(machine: &mut Machine) -> bool {
        let rows = machine.cells().rows;
        rows.concat().iter().all(|(_, attribute)| [0x00, 0x07, 0x0F, 0x70].contains(attribute))
    }
    for (switch, plain) in [("", true), ("/c", false)] {
        let home = Home::bare();
        let mut machine = home.boot(&["warp", switch]);
        for answer in DUEL.iter().chain(&["y"]) {
            assert_eq!(is_plain(&mut machine), plain);
            machine.line(answer);
        }
        let tour = ["1", "F3", "x F4 a b", "x F5", "x F6", "q F8", "F7 a", "F7 b"];
        for keys in tour {
            assert_eq!(is_plain(machine.keys(keys)), plain, "{keys}");
        }
        machine.step("pauses on");
        while !machine.screen().contains("Game over") {
            assert_eq!(is_plain(machine.step("wait 900")), plain);
            machine.keys("F2");
        }
        assert_eq!(is_plain(&mut machine), plain);
    }
    let home = Home::bare();
    assert!(!is_plain(at_menu(&home, "", ALONE).keys("5")));
}

#[test]
fn a_name_is_only_ever_text() {
    let (home, mut machine) = start("/p", &["2", "5", "n", "5", "n", "$e[H", "..\\%"]);
    for keys in ["F2", "F1 2"] {
        machine.line("AC1").line("BC1").keys(keys);
    }
    machine.expect("Printed");
    for text in [home.text("WARP.ACT"), home.printed(1)] {
        assert!(text.contains("$e[H") && text.contains("..\\%"), "{text}");
    }
}

#[test]
fn a_galaxys_number_on_the_command_line_gives_the_same_map_on_any_day_with_any_seed() {
    for (switches, keys) in [("/w", "Enter"), ("/w /s", "Esc"), ("/s", "Space")] {
        let map = |seed, date, galaxy| {
            let (home, command) = (Home::bare(), format!("warp {switches} /galaxy:{galaxy}"));
            home.boot(&["--seed", seed, "--date", date, &command]).keys(keys).screen()
        };
        assert_eq!(map("1", "1989-12-16", 7), map("2", "2030-06-01", 7));
        assert_ne!(map("1", "1989-12-16", 7), map("1", "1989-12-16", 8));
    }
}

#[test]
fn the_games_full_name_starts_it_unless_a_saved_game_has_that_name() {
    let home = Home::bare();
    home.boot(&["warp attack"]).expect("How many players");
    home.write("ATTACK.WRP", super::sample("V1.WRP"));
    home.boot(&["WARP ATTACK"]).expect("Year 6 of 30");
}

#[test]
fn the_form_says_where_a_declined_war_has_gone() {
    let (home, machine) = start("", ALONE);
    machine.power_off();
    home.boot(&["warp /w"]).line("n").expect("A new war").expect("RESUME");
}
