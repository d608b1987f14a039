//! The stories on the first-boot disk.

use std::collections::BTreeSet;
use std::fs;

use super::{answer, fill_in_and_read, prompt};
use crate::support::{Home, project_file};

/// Each story's file name and text.
fn stories() -> Vec<(String, String)> {
    let files = fs::read_dir(project_file("dos")).unwrap().flatten();
    let names = files.map(|file| file.file_name().into_string().unwrap());
    let with_text = |name: String| {
        let text = fs::read_to_string(project_file("dos").join(&name)).unwrap();
        (name, text)
    };
    names.filter(|name| name.ends_with(".FIL")).map(with_text).collect()
}

#[test]
fn all_twenty_pass_the_check_and_between_them_use_every_code() {
    let home = Home::new();
    let mut codes = BTreeSet::new();
    assert_eq!(stories().len(), 20);
    for (name, text) in stories() {
        let run = home.run(&["alfie", "/check", &name]);
        assert_eq!(run.status, Some(0), "{}", run.stdout);
        let listed = run.stdout.lines().filter_map(|line| line.split_whitespace().nth(2));
        let blanks: Vec<_> = listed.filter(|code| code.starts_with(['@', '%'])).collect();
        assert!((12..=22).contains(&blanks.len()), "{}", run.stdout);
        assert!(text.contains("@\"") || text.contains("%\""), "{name} recalls nothing");
        let length = |code: &str| if code[1..].starts_with('s') { 3 } else { 2 };
        codes.extend(blanks.iter().map(|code| code[1..length(code)].to_string()));
    }
    let every = "a b c d e f F W l M n o p P t v V # s1 s2 s3";
    assert_eq!(codes, every.split(' ').map(String::from).collect());
}

#[test]
fn no_story_guesses_between_a_and_an() {
    for (name, text) in stories() {
        let words: Vec<_> = text.split_whitespace().collect();
        for pair in words.windows(2) {
            let is_article = ["a", "an"].contains(&pair[0].to_lowercase().as_str());
            assert!(!(is_article && pair[1].starts_with(['@', '%'])), "{name}: {pair:?}");
        }
    }
}

#[test]
fn each_is_listed_by_its_title_and_can_be_played_with_tab_alone() {
    let home = Home::new();
    let mut machine = home.boot(&["alfie"]);
    for (name, text) in stories() {
        let title = text.lines().find(|line| !line.starts_with("@s")).unwrap();
        machine.line("").expect(&format!("{name:12} {title}")).line(&name);
        let told = fill_in_and_read(&mut machine, |machine| _ = machine.keys("Tab Enter"));
        assert!(told.contains(title) && !told.contains(['@', '%']), "{told}");
        machine.keys("a");
    }
}

/// `dosette --script tests/data/alfie/NAME.txt alfie NAME` makes a sample anew.
#[test]
fn the_samples_are_what_a_real_run_saves() {
    for name in ["RECIPE", "PIRATE"] {
        let (home, sample) = (Home::new(), format!("{name}.LIB"));
        home.write(&sample, "stale");
        let script = project_file(&format!("tests/data/alfie/{}.txt", name.to_lowercase()));
        let run = home.run(&["--script", script.to_str().unwrap(), "alfie", name]);
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        assert_eq!(home.bytes(&sample), fs::read(project_file("dos").join(&sample)).unwrap());
    }
}

#[test]
fn the_example_in_our_manual_comes_out_as_it_says() {
    let home = Home::new();
    let manual = home.text("ALFIE.DOC");
    let block_after = |lead: &str| -> String {
        let block = manual.split_once(lead).unwrap().1.split("\n\n").nth(1).unwrap();
        block.lines().map(|line| format!("{}\n", line.trim())).collect()
    };
    home.write("T.FIL", block_after("This file:"));
    let mut machine = home.boot(&["alfie", "t"]);
    answer(&mut machine, &["yak", "Mabel", "turnip"]);
    machine.expect(&block_after("comes out as:"));
}

#[test]
fn every_story_reads_well_with_a_small_name_and_a_punctuated_shout() {
    let home = Home::new();
    for (name, _) in stories() {
        let mut machine = home.boot(&["alfie", &name]);
        fill_in_and_read(&mut machine, |machine| {
            let word = match prompt(machine).as_str() {
                "a man's name" | "a woman's name" | "a person" => "dave",
                "an expression" => "Holy cow!",
                _ => "thing",
            };
            machine.line(word);
        });
        machine.keys("s").line(&name.replace("FIL", "OUT")).expect("Saved");
        let told = home.text(&name.replace("FIL", "OUT"));
        assert!(!told.contains("dave"), "{told}");
        for after in told.split("cow!").skip(1) {
            assert!(
                !after.trim_start_matches(['"', '\'']).starts_with(['.', ',', '!', '?']),
                "{told}"
            );
        }
    }
}
