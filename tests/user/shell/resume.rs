//! RESUME, and the list of unfinished work.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use super::said;
use crate::support::{Home, Machine, project_file};

const NONE: &str = "There is no unfinished work.\n";

/// The list's numbers, programs and descriptions, one piece of work to a line, without the dates.
fn listed(home: &Home) -> Vec<String> {
    let shown = said(home, "RESUME");
    let mut list: Vec<String> = Vec::new();
    for line in shown.lines().filter(|line| line.starts_with(' ')) {
        let text = line.chars().take(60).collect::<String>();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match list.last_mut().filter(|_| line.starts_with("      ")) {
            Some(first_part) => *first_part += &format!(" {text}"),
            None => list.push(text),
        }
    }
    list
}

/// Puts a frozen sample among the recovery files, last written at noon on this day of 2001.
fn leave(home: &Home, sample: &str, name: &str, day: u64) {
    let name = format!(".dosette/recovery/{name}");
    home.write(&name, fs::read(project_file(&format!("tests/data/{sample}"))).unwrap());
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(978_264_000 + day * 86_400);
    File::options().write(true).open(home.drive().join(name)).unwrap().set_modified(time).unwrap();
}

/// Starts a story, gives its first answer, and is killed.
fn half_told(home: &Home, answer: &str) {
    home.write("TALE.FIL", "The @n met the @b.");
    home.boot(&["ALFIE TALE"]).line(answer).expect("an animal");
}

fn finish_story(mut alfie: Machine, first_answer: &str) {
    alfie.expect_no("Resume").line("yak").keys("Space");
    alfie.expect(&format!("The {first_answer} met the yak.")).keys("q").screen();
}

#[test]
fn two_wars_that_were_declined_both_come_back() {
    let home = Home::new();
    leave(&home, "warp/WARP-1.json", "WARP-1.json", 1);
    home.boot(&["WARP"]).expect("Resume").line("n").screen();
    leave(&home, "warp/recovery-2.json", "WARP-1.json", 2);
    home.boot(&["WARP"]).expect("Resume").line("n").screen();
    home.boot(&["WARP"]).expect_no("Resume");
    let list = listed(&home);
    assert_eq!(list.len(), 2, "{list:?}");
    for (number, line) in (1..).zip(&list) {
        let description = line.strip_prefix(&format!("{number} WARP ")).unwrap();
        let copy = Home::new();
        for file in fs::read_dir(home.drive().join(".dosette/recovery")).unwrap().flatten() {
            let name = format!(".dosette/recovery/{}", file.file_name().display());
            copy.write(&name, home.bytes(&name));
            let time = file.metadata().unwrap().modified().unwrap();
            File::options()
                .write(true)
                .open(copy.drive().join(name))
                .unwrap()
                .set_modified(time)
                .unwrap();
        }
        copy.boot(&[&format!("RESUME {number}")]).expect_no("(Y/N)");
        // Once it has been opened, the war is offered again after a kill.
        copy.boot(&["WARP"]).expect(&format!("Resume {description}"));
        assert_eq!(listed(&copy).len(), 2);
    }
}

#[test]
fn every_kind_of_work_is_listed_newest_first_with_the_first_releases_aside_files() {
    let home = Home::new();
    assert_eq!(said(&home, "RESUME"), NONE);
    leave(&home, "warp/WARP-1.json", "WARP.aside", 1);
    leave(&home, "warp/recovery-guests.json", "WARP.E6784D14B4E31600.aside", 2);
    leave(&home, "warp/lobby-1.json", "WARP.LOBBY-1.json", 3);
    leave(&home, "alfie/recovery-1.json", "ALFIE.aside", 4);
    leave(&home, "alfie/guests-1.json", "ALFIE.GUESTS.aside", 5);
    leave(&home, "edlin/EDLIN.49EF5FB3EB5A7951-1.json", "EDLIN.49EF5FB3EB5A7951.aside", 6);
    leave(&home, "ted/TED.49EF5FB3EB5A7951-1.json", "TED.49EF5FB3EB5A7951.aside", 7);
    leave(&home, "alfie/history-1.json", "ALFIE.HISTORY-1.json", 8);
    leave(&home, "join/GUEST.B3AF783B0FFEAE24-1.json", "GUEST.B3AF783B0FFEAE24-1.json", 9);
    home.write("CLUB/BEN.BBW", fs::read(project_file("tests/data/bbase/WAITING.BBW")).unwrap());
    let list = listed(&home);
    let programs: Vec<_> = list.iter().map(|line| line.split(' ').nth(1).unwrap()).collect();
    assert_eq!(programs, ["BBASE", "TED", "EDLIN", "ALFIE", "ALFIE", "WARP", "WARP", "WARP"]);
    assert_eq!(list[0], "1 BBASE the games not yet written to BEN.BCF");
    assert!(said(&home, "RESUME").contains(" 2001-01-0"));
    home.boot(&["RESUME 2"]).expect_no("Resume").keys("F7 Enter").screen();
    assert!(listed(&home)[1].starts_with("2 EDLIN"));
    home.boot(&["RESUME 2"]).expect_no("Resume").line("E").screen();
    assert!(listed(&home)[1].starts_with("2 ALFIE"));
    home.boot(&["RESUME 1"]).expect("BEN.BCF");
}

#[test]
fn the_chosen_work_opens_without_a_question_and_leaves_the_list_when_it_is_finished() {
    let home = Home::new();
    half_told(&home, "teapot");
    home.boot(&["ALFIE"]).expect("Resume").line("n").expect("RESUME");
    half_told(&home, "tuba");
    assert_eq!(listed(&home)[1], "2 ALFIE TALE.FIL, with 1 of 2 blanks filled in");
    finish_story(home.boot(&["RESUME 2"]), "teapot");
    finish_story(home.boot(&["RESUME 1"]), "tuba");
    assert_eq!(said(&home, "RESUME"), NONE);
}

#[test]
fn an_editor_goes_back_to_its_own_file_from_any_directory() {
    for (editor, typing, saving) in
        [("TED", "type kept", "key F7 Enter"), ("EDLIN", "line I\nline kept", "line E")]
    {
        let home = Home::new();
        home.write("My notes/Monday night.txt", "");
        let command = format!(r#"{editor} "My notes\Monday night.txt""#);
        home.boot(&[&command]).step(typing).screen();
        home.boot(&["RESUME 1"]).step(saving).screen();
        assert_eq!(home.text("My notes/Monday night.txt").trim(), "kept", "{editor}");

        // If the file's directory has gone, the text is opened in the current one.
        home.boot(&[&command]).step(typing).screen();
        fs::remove_dir_all(home.drive().join("My notes")).unwrap();
        home.boot(&["RESUME 1"]).step(saving).screen();
        assert_eq!(home.text("Monday night.txt").matches("kept").count(), 2, "{editor}");
    }
}

#[test]
fn discard_asks_first_and_removes_only_that_work() {
    let home = Home::new();
    leave(&home, "alfie/recovery-1.json", "ALFIE.aside", 1);
    half_told(&home, "tuba");
    let mut machine = home.boot(&[]);
    machine.line("RESUME 2 /DISCARD").expect("Discard it for good").line("n");
    machine.line("resume 2/discard").keys("Esc").screen();
    assert_eq!(listed(&home).len(), 2);
    machine.line("RESUME 2 /DISCARD").line("y").expect("It is discarded.");
    assert_eq!(listed(&home), ["1 ALFIE TALE.FIL, with 1 of 2 blanks filled in"]);
}

#[test]
fn work_that_another_machine_is_doing_is_neither_listed_nor_discarded() {
    let home = Home::new();
    half_told(&home, "tuba");
    let mut discarding = home.boot(&["RESUME 1 /DISCARD"]);
    discarding.expect("Discard it for good");
    let mut working = home.boot(&["RESUME 1"]);
    working.expect("an animal");
    assert_eq!(said(&home, "RESUME"), NONE);
    discarding.line("y").expect("so it is kept");
    finish_story(working, "tuba");
}

#[test]
fn a_wrong_number_or_switch_is_explained_and_fails() {
    let home = Home::new();
    assert_eq!(said(&home, "RESUME 1"), NONE);
    half_told(&home, "tuba");
    for (tail, message) in [
        ("0", "no number 0"),
        ("2", "no number 2"),
        ("ALFIE", "no number ALFIE"),
        ("99999999999999999999999", "no number 9"),
        ("1 2", "Give one number"),
        ("/DISCARD", "Give one number"),
        ("1 /X", "Invalid switch - /X"),
    ] {
        let run = home.run(&[&format!("RESUME {tail}")]);
        assert!(run.status == Some(1) && run.stdout.contains(message), "{tail}: {}", run.stdout);
    }
}

#[test]
fn the_editors_frozen_samples_lead_back_to_their_file() {
    for (sample, name, saving) in [
        ("ted/recovery-3.json", "TED-1.1.aside", "key F7 Enter"),
        ("edlin/recovery-2.json", "EDLIN-1.1.aside", "line E"),
    ] {
        let home = Home::new();
        home.write("My notes/.keep", "");
        leave(&home, sample, name, 1);
        home.boot(&["RESUME 1"]).step(saving).screen();
        assert_eq!(home.text("My notes/Monday night.txt").trim(), "kept", "{sample}");
    }
}

#[test]
fn a_war_with_guests_opens_without_a_question() {
    let home = Home::new();
    leave(&home, "warp/recovery-guests.json", "WARP.E6784D14B4E31600.aside", 1);
    home.boot(&["--guests", "127.0.0.1:0", "RESUME 1"]).expect_no("(Y/N)").expect("Year");
    assert_eq!(listed(&home).len(), 1);
}

#[test]
fn text_that_the_first_release_left_in_a_directory_goes_back_there() {
    for saving in ["key F7 Enter", "key Ctrl+Break\nline RESUME 1\nkey F7 Enter"] {
        let home = Home::new();
        home.write("MYLEAGUE/.keep", "");
        home.write("CHAPTERO.TXT", "a namesake");
        leave(&home, "ted/TED.FF066E9FB2012C0D-1.json", "TED.FF066E9FB2012C0D.aside", 1);
        assert_eq!(listed(&home), [r"1 TED the unsaved text of MYLEAGUE\CHAPTERO.TXT"]);
        home.boot(&[]).line("RESUME 1").step(saving).screen();
        assert_eq!(home.text("MYLEAGUE/CHAPTERO.TXT"), "in folder");
        assert_eq!(home.text("CHAPTERO.TXT"), "a namesake");
    }
}

#[test]
fn an_editor_says_what_it_has_resumed_and_that_the_file_has_changed_since() {
    for (editor, typing, news) in
        [("TED", "type kept", "kept"), ("EDLIN", "line I\nline kept", "back, in 1 line.")]
    {
        let home = Home::new();
        home.boot(&[&format!("{editor} A.TXT")]).step(typing).screen();
        home.write("A.TXT", "written since");
        home.boot(&["RESUME 1"]).expect(news).expect("The file on disk has changed");
    }
}
