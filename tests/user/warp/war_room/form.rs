//! `WARP /W` and its form.

use super::super::{ALONE, resume, squeezed};
use super::{TO_YEARS, map, play_out, start_in};
use crate::support::Home;

#[test]
fn enter_alone_starts_the_usual_game_in_this_weeks_galaxy() {
    let home = Home::bare();
    let mut machine = home.boot(&["warp /w"]);
    let preview = map(&machine.expect("198950").expect("this week's").screen());
    let room = machine.keys("Enter F3").expect("Year 1 of 40").expect("KRAX 1").screen();
    assert_eq!(map(&room), preview);
    assert_eq!(preview.concat().replace(' ', "").len(), 24);
    assert_eq!(machine.keys("F1").screen().matches("normal rival").count(), 2);
    machine.expect("Rebuilding         yes").expect("Black Hole         no");
    home.boot(&["--date", "1990-01-01", "warp /w"]).expect("199001");
}

#[test]
fn every_answer_can_be_changed_and_r_presets_the_rivals() {
    let home = Home::bare();
    let mut machine = home.boot(&["warp /w /r1h /r2e"]);
    machine.expect("Hard rival").type_text("Kirkby").keys("Down Down Down Down").type_text("Sulu");
    machine.keys("Down Down").type_text("30").keys("Right Down").type_text("0").expect("Secret");
    machine.keys("Down n Down Space Down Left Enter").expect("press Enter").keys("F1");
    for text in ["1 Kirk", "hard rival", "4 VOLT", "5 Sulu", "systems       31", "secret"] {
        machine.expect(text);
    }
    machine.expect("Rebuilding         no").expect("Black Hole         yes");
}

#[test]
fn a_form_that_makes_no_game_says_why_and_does_not_start() {
    for (keys, complaint) in [
        ("Right", "must be a person"),
        ("c o m p", "already taken"),
        ("x Down x", "already taken"),
        ("Up 0", "numbered from 1 to"),
        ("Up 1 2 3 4 5 6 7 8 9 0 1 2", "numbered from 1 to"),
        (&format!("{TO_YEARS} 2 0 1"), "at most 200 years"),
        (&format!("{TO_YEARS} Up 5 5"), "from 5 to 54"),
    ] {
        let home = Home::bare();
        home.boot(&["warp /w"]).keys(keys).keys("Enter").expect(complaint).expect("A new war");
    }
}

/// Friends compare results across releases, so a number's galaxy is frozen here.
#[test]
fn a_galaxys_number_fixes_the_map_and_the_dice_whatever_the_seed() {
    let war = |seed: &str, galaxy: &str| {
        let home = Home::bare();
        let mut machine = home.boot(&["--seed", seed, "warp /w"]);
        machine.keys(TO_YEARS).type_text("9").keys("Down Down Down Down").line(galaxy).keys("F3");
        play_out(&mut machine, 3);
        machine.keys("F3").screen()
    };
    assert_eq!(war("1", "7"), war("2", "7"));
    assert_ne!(war("1", "7"), war("1", "8"));
    let end = squeezed(&war("3", "7"));
    for standing in ["KRAX 8 systems 695 ships", "ZORG 6 systems 677", "NOVA 4 systems 618"] {
        assert!(end.contains(standing), "{end}");
    }
}

#[test]
fn shift_f3_moves_a_game_into_the_war_room_and_back_and_the_choice_lasts() {
    let (home, mut machine) = super::super::start("", ALONE);
    machine.line("AB17").keys("Shift+F3 F3").expect("A to B      17").keys("F2").expect("Yours");
    machine.keys("F1 9").line("room").expect("Saved");
    machine.kill();
    let mut machine = resume(&home);
    machine.keys("1").expect("Yours").keys("Shift+F3").expect("Command entry");
    machine.keys("F1 9").line("plain").expect("Saved");
    home.boot(&["warp room"]).keys("1").expect("Yours");
    home.boot(&["warp plain"]).keys("1").expect("Command entry");
    home.boot(&["warp plain /w"]).expect("Yours").expect("Year 2");
}

#[test]
fn a_monochrome_adapter_gets_no_colour_whatever_is_asked_for() {
    for (command, keys) in [("warp /w", "Enter Tab F1 5"), ("warp /c /s", "y Enter 5 1")] {
        let home = Home::bare();
        let mut machine = home.boot(&["--adapter", "mono", command]);
        for key in keys.split(' ') {
            let cells = machine.keys(key).cells().rows.concat();
            assert!(cells.iter().all(|(_, attribute)| [7, 15, 0x70].contains(attribute)), "{key}");
        }
    }
    let colour = Home::bare();
    assert!(
        start_in(&colour, "", 9).cells().rows[0].iter().any(|&(_, attribute)| attribute == 0x1F)
    );
}
