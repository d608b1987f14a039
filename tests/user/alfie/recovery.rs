//! The answers so far outlive the machine.

use std::fs;

use super::{CHOICES, MEGABYTE, QUESTION, answer, play, start};
use crate::support::{Home, project_file};

const STORY: &str = "@n1, @a, @v and @\"1.";
const KEPT: &str = ".dosette/recovery/ALFIE-1.json";

fn frozen_sample() -> String {
    fs::read_to_string(project_file("tests/data/alfie/recovery-1.json")).unwrap()
}

#[test]
fn answers_outlive_a_kill_a_closed_window_and_a_break() {
    let (home, mut machine) = start(STORY);
    machine.line("cat").keys("Up").line("yak").expect("2 of 3");
    machine.kill();
    let mut machine = home.boot(&["alfie"]);
    machine.expect("Resume").expect("T.FIL, with 1 of 3").line("y").expect("2 of 3").line("red");
    machine.power_off();
    let mut machine = home.boot(&["alfie"]);
    machine.line("y").expect("3 of 3").line("hop").keys("Ctrl+Break");
    machine.power_off();
    let mut machine = home.boot(&["alfie"]);
    machine.line("y").expect("Press any key").keys("Space").expect("yak, red, hop and yak.");
}

#[test]
fn a_resumed_story_is_the_one_that_was_begun_though_its_file_has_changed() {
    let (home, mut machine) = start(STORY);
    machine.line("cat").line("red");
    machine.power_off();
    home.write("T.FIL", "Something @l else.");
    let mut machine = home.boot(&["alfie"]);
    answer(machine.line("y"), &["hop"]);
    machine.expect("cat, red, hop and cat.").keys("s").line("t.fil").expect("own input");
}

#[test]
fn a_named_story_starts_afresh_and_no_sets_the_answers_aside() {
    let (home, mut machine) = start(STORY);
    machine.line("cat");
    machine.power_off();
    home.boot(&["alfie", "t"]).expect_no("Resume").expect("1 of 3");
    home.boot(&["alfie"]).expect("Resume").keys("Esc").expect(QUESTION);
    home.boot(&["alfie"]).expect("Resume").line("n").expect("set aside").expect(QUESTION);
    home.boot(&["alfie"]).expect_no("Resume");
}

#[test]
fn a_story_that_was_left_saved_or_printed_leaves_nothing_to_resume() {
    for steps in ["key q", "key a", "key Esc y Enter", "key p", "key s k Enter"] {
        let (home, mut machine) = play(STORY, &["a", "b", "c"]);
        machine.expect(CHOICES).step(steps);
        machine.power_off();
        home.boot(&["alfie"]).expect_no("Resume").expect(QUESTION);
    }
    let (home, mut machine) = start(STORY);
    machine.line("cat").keys("Esc").line("y");
    machine.power_off();
    home.boot(&["alfie"]).expect_no("Resume");
}

#[test]
fn a_failed_save_still_leaves_the_answers_to_resume() {
    let (home, mut machine) = play(STORY, &["a", "b", "c"]);
    machine.keys("s").line("z:keep").expect("Not saved");
    machine.kill();
    home.boot(&["alfie"]).expect("with 3 of 3");
}

#[test]
fn the_frozen_sample_resumes() {
    let home = Home::bare();
    home.write(KEPT, frozen_sample());
    let mut machine = home.boot(&["alfie"]);
    answer(machine.expect("FISH.FIL, with 2 of 3").line("y"), &["Peru"]);
    machine.expect("The piñata met a haddock in Peru. Piñata!");
}

#[test]
fn an_entry_that_a_kill_cut_short_is_asked_again() {
    let home = Home::bare();
    home.write(KEPT, frozen_sample() + "\n{\"blank\":2,\"ans");
    let mut machine = home.boot(&["alfie"]);
    machine.expect("with 2 of 3").line("y").line("Peru").expect("Press any key");
    machine.kill();
    home.boot(&["alfie"]).expect("with 3 of 3");
}

#[test]
fn the_next_answer_makes_good_a_recovery_file_that_was_deleted_or_out_of_reach() {
    let (home, mut machine) = start("@n @n @n @n @n");
    let away = home.path().join("away");
    machine.line("a").expect("2 of 5");
    fs::remove_file(home.drive().join(KEPT)).unwrap();
    machine.line("b").expect("3 of 5");
    assert!(home.has(KEPT));
    fs::rename(home.drive(), &away).unwrap();
    machine.line("c").expect("4 of 5");
    fs::rename(&away, home.drive()).unwrap();
    machine.line("d").expect("5 of 5");
    machine.kill();
    let mut machine = home.boot(&["alfie"]);
    answer(machine.line("y"), &["e"]);
    machine.expect("a b c d e");
}

#[test]
fn answers_that_make_no_sense_are_set_aside() {
    for (good, bad) in
        [("\"blank\":1", "\"blank\":7"), ("haddock", "\\u001b[2J"), ("haddock", ""), ("@", "")]
    {
        let home = Home::bare();
        home.write(KEPT, frozen_sample().replace(good, bad));
        home.boot(&["alfie"]).expect("is damaged").expect(QUESTION);
        assert!(home.has(".dosette/recovery/ALFIE.damaged") && !home.has(KEPT));
    }
}

#[test]
fn a_file_from_a_newer_dosette_is_left_alone() {
    for field in ["\"version\":", "\"program_version\":"] {
        let (home, newer) = (Home::new(), frozen_sample().replace(field, &format!("{field}9")));
        home.write(KEPT, &newer);
        home.boot(&["alfie"]).expect("a newer Dosette").line("spy").line("7").expect("2 of");
        assert_eq!(home.text(KEPT), newer);
        home.boot(&["alfie"]).expect("SPY.FIL").line("y").expect("2 of");
    }
}

#[test]
fn answers_are_not_offered_while_their_machine_runs_and_come_back_if_renamed() {
    let (home, mut machine) = start(STORY);
    machine.line("cat").expect("2 of 3");
    home.boot(&["alfie"]).expect_no("Resume");
    machine.kill();
    home.boot(&["alfie"]).line("n").expect(QUESTION);
    fs::rename(home.drive().join(".dosette/recovery/ALFIE-1.1.aside"), home.drive().join(KEPT))
        .unwrap();
    home.boot(&["alfie"]).line("y").expect("2 of 3");
}

#[test]
fn an_answer_adds_to_the_recovery_file_and_does_not_rewrite_a_huge_story() {
    let (home, mut machine) = start("@n".repeat(MEGABYTE / 2));
    machine.line("first").expect("2 of 524288");
    let after_one = home.bytes(KEPT);
    for _ in 0..500 {
        machine.line("mop");
    }
    machine.expect("502 of 524288");
    machine.kill();
    assert!(home.bytes(KEPT).starts_with(&after_one));
    home.boot(&["alfie"]).line("y").expect("502 of 524288");
}

#[test]
fn answers_that_the_drive_missed_are_stored_when_it_is_back_however_the_run_ends() {
    for answers in [&["cat"][..], &["cat", "red"], &["cat", "red", "hop"]] {
        for (last_key, is_killed) in [(None, false), (Some("Ctrl+Break"), false), (Some("x"), true)]
        {
            let (home, mut machine) = start(STORY);
            let (last, earlier) = answers.split_last().unwrap();
            let away = home.path().join("away");
            for answer in earlier {
                machine.line(answer);
            }
            machine.screen();
            fs::rename(home.drive(), &away).unwrap();
            machine.line(last).screen();
            fs::rename(&away, home.drive()).unwrap();
            if let Some(key) = last_key {
                machine.keys(key).screen();
            }
            if is_killed {
                machine.kill()
            } else {
                _ = machine.power_off()
            }
            home.boot(&["alfie"])
                .expect(&format!("with {} of 3", answers.len()))
                .line("n")
                .screen();
            home.boot(&["alfie"]).expect_no("Resume");
        }
    }
}

#[test]
fn a_version_1_story_with_a_spaced_special_prompt_keeps_the_blanks_that_it_had() {
    let home = Home::bare();
    let work = r#"{"path":"C:\\T.FIL","source":"\n@s1 fish\nSo @s1","answers":["a"]}"#;
    let envelope =
        r#""format":"dosette-recovery","version":1,"program":"ALFIE","program_version":1"#;
    home.write(KEPT, format!(r#"{{{envelope},"work":{work}}}"#));
    let mut machine = home.boot(&["alfie"]);
    answer(machine.expect("with 1 of 2").line("y"), &["b"]);
    machine.expect("a fish So b");
}
