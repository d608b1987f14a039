//! A seeded property test: known games are laid out in many ways, with absences, totals and decoy
//! columns. They are imported exactly or not at all, and exactly when their roles are given.

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::support::Home;

const SHEETS: u64 = 150;
const NAMES: [&str; 3] = ["Ann", "Bo", "Max"];
const SCORES: [[&str; 3]; 7] = [
    ["Game 1", "Game 2", "Game 3"],
    ["Game One", "Game Two", "Last game"],
    ["Score", "Score", "Score"],
    ["Score", "", ""],
    ["Pins", "Average", "Lane"],
    ["1st", "2nd", "3rd"],
    ["Holz", "Mitte", "Ende"],
];

/// A heading, and the cell under it for a week and a bowler's games.
type Decoy = (&'static str, fn(usize, &[u32]) -> String);
const DECOYS: [Decoy; 8] = [
    ("Series", |_, games| games.iter().sum::<u32>().to_string()),
    ("Total", |_, games| (games.iter().sum::<u32>() + 40).to_string()),
    ("Avg", |_, games| (games.iter().sum::<u32>() / games.len() as u32).to_string()),
    ("Lanes", |week, _| (week * 7 % 24 + 1).to_string()),
    ("Hdcp", |_, _| "40".into()),
    ("Opponent", |week, games| (90 + (games[0] as usize * 37 + week * 53) % 120).to_string()),
    ("Alley", |week, _| ["Star", "High Street"][week % 2].into()),
    ("Notes", |week, _| ["oily", "", "new ball"][week % 3].into()),
];

struct Sheet {
    csv: String,
    /// The switches that give each column's role.
    roles: String,
    /// Each bowler's games, as the starts of their rows in a score file.
    games: Vec<Vec<String>>,
}

fn sheet(dice: &mut Dice) -> Sheet {
    let (bowlers, weeks, width) =
        (dice.random_range(1..=3), dice.random_range(3..8), dice.random_range(1..=3));
    let mut decoys = DECOYS.to_vec();
    decoys.shuffle(dice);
    decoys.truncate(dice.random_range(0..4));
    let before = dice.random_range(0..=decoys.len());
    let arrange = |start: [String; 2], games: Vec<String>, mut decoys: Vec<String>, flag: &str| {
        let after = decoys.split_off(before);
        [start.into(), decoys, games, after, vec![flag.into()]].concat()
    };
    let mut pick = |words: &[&'static str]| *words.choose(dice).unwrap();
    let (date, name) = (pick(&["Date", "Day", "Tag"]), pick(&["Bowler", "Name", "Kegler"]));
    let (absence, total) =
        (pick(&["", "0", "abs", "b140", "flag"]), pick(&["", "Team Total", "Totals"]));
    let (foot, separator) = (pick(&["", "Season Avg", "Schnitt"]), pick(&[",", ";", "\t"]));
    let (title, flag) =
        (pick(&["", "Tuesday league\n\n"]), if absence == "flag" { "Blind" } else { "Paid up" });
    let (is_day_first, repeats_dates) = (dice.random_bool(0.3), dice.random_bool(0.7));
    let scores = SCORES.choose(dice).unwrap()[..width].iter().map(|it| it.to_string()).collect();
    let headings = decoys.iter().map(|it| it.0.into()).collect();
    let mut rows = vec![arrange([date.into(), name.into()], scores, headings, flag)];
    let (mut games, mut all) = (vec![Vec::new(); bowlers], Vec::new());
    let summary = |start, rows: &[Vec<u32>], divisor: usize| {
        let figure =
            |at: usize| (rows.iter().map(|it| it[at]).sum::<u32>() / divisor as u32).to_string();
        arrange(start, (0..width).map(figure).collect(), vec![String::new(); decoys.len()], "")
    };
    for week in 0..weeks {
        let (day, first) = (1 + 4 * week, all.len());
        let date =
            if is_day_first { format!("{day}/11/1989") } else { format!("1989-11-{day:02}") };
        for (bowler, games) in games.iter_mut().enumerate() {
            let pins = Vec::from_iter((0..width).map(|_| dice.random_range(70..=260)));
            let is_absent = week > 0 && dice.random_bool(0.15);
            let cell = |it: &u32| {
                if is_absent && absence != "flag" { absence.into() } else { it.to_string() }
            };
            let shown = if is_absent && absence != "flag" { vec![0] } else { pins.clone() };
            let start = [
                if bowler == 0 || repeats_dates { &date } else { "" }.into(),
                NAMES[bowler].into(),
            ];
            let extras = decoys.iter().map(|it| it.1(week, &shown)).collect();
            let flag = if is_absent && absence == "flag" { "x" } else { "" };
            rows.push(arrange(start, pins.iter().map(cell).collect(), extras, flag));
            if !is_absent {
                games.extend(pins.iter().map(|it| format!("NOV-{day:02}-1989 {it:03}")));
                all.push(pins);
            }
        }
        rows.extend((!total.is_empty()).then(|| summary([date, total.into()], &all[first..], 1)));
    }
    rows.extend((!foot.is_empty()).then(|| summary([foot.into(), String::new()], &all, all.len())));
    let scores =
        Vec::from_iter((0..width).map(|at| char::from(b'C' + (before + at) as u8).to_string()));
    Sheet {
        csv: title.to_string()
            + &Vec::from_iter(rows.iter().map(|it| it.join(separator))).join("\n"),
        roles: format!("/date:a /name:b /score:{} /skip:\"{flag}\" /dates:dmy", scores.join("+")),
        games,
    }
}

fn imported(home: &Home, folder: &str) -> Vec<Vec<String>> {
    let files = std::fs::read_dir(home.drive().join(folder)).into_iter().flatten();
    let mut paths = Vec::from_iter(files.map(|it| it.unwrap().path()));
    paths.sort();
    let games = |text: String| text.lines().skip(3).map(|row| row[..15].to_string()).collect();
    paths.iter().map(|path| games(std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn known_games_are_imported_exactly_or_not_at_all() {
    let home = Home::new();
    let sheets = Vec::from_iter((0..SHEETS).map(|seed| sheet(&mut Dice::seed_from_u64(seed))));
    let (mut unasked, mut reviewed) = (String::new(), String::new());
    for (number, sheet) in sheets.iter().enumerate() {
        home.write(&format!("{number}.CSV"), &sheet.csv);
        unasked += &format!("line bbase /import {number} U{number} /bowler:*\n");
        reviewed += &format!(
            "line bbase /import {number} R{number} /bowler:* /review {}\nkey Enter\n",
            sheet.roles
        );
    }
    home.script(&[], &(unasked + &reviewed));
    let mut stops = 0;
    for (number, sheet) in sheets.iter().enumerate() {
        let unasked = imported(&home, &format!("U{number}"));
        stops += u64::from(unasked.is_empty());
        assert!(unasked.is_empty() || unasked == sheet.games, "{unasked:?} from\n{}", sheet.csv);
        assert_eq!(
            imported(&home, &format!("R{number}")),
            sheet.games,
            "{}\n{}",
            sheet.roles,
            sheet.csv
        );
    }
    assert!(stops < SHEETS * 9 / 10, "{stops} sheets stopped, so little was tested");
}
