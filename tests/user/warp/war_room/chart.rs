//! The chart, on which a new war room opens.

use std::collections::BTreeMap;

use super::super::player::distance;
use super::super::{NAMES, arrange, entries, give, resume, start};
use super::{places, start_on_chart};
use crate::support::{Home, Machine};

/// The chart's rows, each with all 80 of its characters.
fn chart(machine: &mut Machine) -> Vec<Vec<char>> {
    machine
        .screen()
        .lines()
        .skip(1)
        .take(20)
        .map(|line| format!("{line:80}").chars().collect())
        .collect()
}

/// The row and column of each system on the screen. A capital after an arrow is a fleet's goal.
fn stars(machine: &mut Machine) -> BTreeMap<char, (usize, usize)> {
    let mut stars = BTreeMap::new();
    for (row, line) in (2..).zip(chart(machine)) {
        for (index, &name) in line.iter().enumerate().filter(|(_, it)| it.is_ascii_uppercase()) {
            if index == 0 || !"◄►▲▼".contains(line[index - 1]) {
                stars.insert(name, (row, index + 1));
            }
        }
    }
    stars
}

#[track_caller]
fn click_star(machine: &mut Machine, name: char) -> &mut Machine {
    let (row, column) = stars(machine)[&name];
    machine.step(&format!("click {row} {column}"))
}

fn usual(switches: &str) -> (Home, Machine) {
    let home = Home::bare();
    let machine = start_on_chart(&home, switches, 40);
    (home, machine)
}

/// On the monitor, a cell is 2.4 times as high as it is wide. This gives light-years.
fn apparent_distance(from: (usize, usize), to: (usize, usize)) -> f64 {
    (2.4 * from.0.abs_diff(to.0) as f64).hypot(from.1.abs_diff(to.1) as f64) / 2.0
}

#[test]
fn voyages_look_as_long_as_they_are_and_reach_is_round() {
    let (_home, mut machine) = usual("");
    let (places, stars) = (places(&mut machine), stars(&mut machine));
    assert_eq!(stars.len(), 24);
    for (&from, &to) in stars.keys().flat_map(|from| stars.keys().map(move |to| (from, to))) {
        let real = distance(&places, from, to).unwrap();
        let seen = apparent_distance(stars[&from], stars[&to]);
        assert!(real <= 6.0 || (seen / real - 1.0).abs() < 0.1, "{from}{to}: {real} looks {seen}");
    }
    let mut shaded = 0;
    for (row, line) in (2..).zip(chart(machine.keys("Tab"))) {
        for (column, shade) in (1..).zip(line) {
            if let Some(index) = ['▓', '▒', '░'].iter().position(|&it| it == shade) {
                let years = apparent_distance(stars[&'A'], (row, column)) / 3.0;
                assert!(
                    (index as f64 - 0.01..index as f64 + 1.01).contains(&years),
                    "{row}, {column}"
                );
                shaded += 1;
            }
        }
    }
    assert!(shaded > 100);
}

#[test]
fn each_star_has_what_the_seat_knows_and_a_guess_is_marked() {
    let (_home, mut machine) = usual("");
    machine.expect("A 445+10").expect("U ?").line("AU1").expect("A 444+10");
    let screen = machine.keys("Shift+F2").screen();
    let seen: u32 =
        screen.split_once("scout saw ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    let label = screen.split_once("U ").unwrap().1.split_whitespace().next().unwrap();
    let (ships, growth) = label.strip_suffix('?').expect(&screen).split_once('+').unwrap();
    assert!(
        (seen..=seen + 10).contains(&ships.parse().unwrap())
            && growth.parse::<u32>().unwrap() <= 10
    );
}

#[test]
fn f3_switches_to_the_lists_and_the_choice_lasts() {
    let (home, mut machine) = usual("");
    machine.type_text("AD12").keys("F3").expect("Yours").expect("From A to D, ships 12");
    machine.keys("Enter F2").expect("Yours").keys("F3 F3").screen();
    machine.kill();
    let mut machine = resume(&home);
    machine.expect("Yours").keys("F1 9 Enter 6").line("y").expect("Year 1 ").expect("Yours");
    home.boot(&["warp war1 /w"]).expect("Yours").keys("F3").expect_no("Yours");
    Home::bare().boot(&["warp /w"]).keys("Enter").expect("F3 Lists");
}

#[test]
fn every_kind_of_order_is_given_and_cancelled_by_keys() {
    let (home, mut machine) = usual("/l");
    machine
        .line("AD11")
        .keys("Tab e = Enter F8")
        .expect("Crazy Eddie is on")
        .line("AF33")
        .expect("33»");
    machine
        .keys("Up Enter Right")
        .expect("Distance")
        .keys("Enter 4 4 Enter")
        .expect("Sent 44")
        .expect("11▲D");
    machine
        .keys("Del")
        .expect("      44  lands yr")
        .keys("Del Del Up Up Del")
        .expect("A to D is cancelled");
    machine.keys("F4 a b").expect("light-years").keys("Shift+F7 a i 4 0 Enter").expect("all-40");
    machine.keys("Del Down Del").expect_no("all-40").keys("F7 i y").expect("Year 2 ");
    let sent = entries(&home, "WARP.ACT");
    let taken_back = home.text("WARP.ACT").matches("Taken back").count();
    let targets = sent.iter().filter_map(|it| it.strip_prefix("1 NOVA A ")?.chars().next());
    assert_eq!((String::from_iter(targets), taken_back), ("DEFI".into(), 1));
}

#[test]
fn every_kind_of_order_is_given_and_cancelled_by_clicks() {
    let (_home, mut machine) = usual("");
    let machine = &mut machine;
    click_star(machine, 'B').expect("System B: ZORG has");
    // A click beside a star, or on its label, is meant for that star.
    let (row, column) = stars(machine)[&'I'];
    machine.click("445+10").expect("From A to").step(&format!("click {} {column}", row + 1));
    machine.expect("From A to I").click("[Half]").expect("Enter sends 223");
    machine.step("click 23 77").expect("Enter sends 445").click("[One]").step("click 23 79");
    machine.click("Send").expect("Sent 2 ships");
    click_star(machine, 'A').click("U ").expect("From A to U").click("[All]").click("[Every year]");
    machine.click("[40]").click("Keep").expect("all but 40").click("all-40").click("Cancel it");
    click_star(click_star(machine, 'A'), 'B').click("[Half]").click("Send").expect("Sent 222");
    let screen = machine.keys("Esc").screen();
    assert!(!screen.contains("all-40") && screen.matches("222").count() == 1, "{screen}");
    machine.click("222").expect("Cancel A to B?").click("Cancel it").expect("A 443+10");
    machine.click("Skip").expect_no("Year 1 ");
}

#[test]
fn a_click_that_misses_never_ends_a_turn() {
    let (_home, mut machine) = usual("");
    for look in ["Esc", "F3"] {
        machine.keys(look);
        for (row, column) in (1..=24).flat_map(|row| (1..=80).step_by(7).map(move |it| (row, it))) {
            machine.step(&format!("click {row} {column}"));
        }
        machine.expect("Year 1 ").keys("Esc");
    }
}

#[test]
fn from_5_to_55_systems_with_six_digit_fleets_every_star_shows_and_the_chosen_has_its_figures() {
    for (count, switches) in [(5, "/c"), (6, ""), (27, ""), (54, "/c"), (55, "/s")] {
        let answers = ["1", &count.to_string(), "y", "y", "NOVA"];
        let (home, machine) = start(switches, if count == 55 { &[] } else { &answers });
        let mut machine = arrange(&home, machine, |game| {
            (0..count).for_each(|index| give(game, index, 300_000 + index))
        });
        let names: Vec<char> = NAMES.chars().take(count - 1).chain(['.']).collect();
        let shown = String::from_iter(chart(machine.keys("Shift+F3")).concat());
        let owner = if switches == "/c" { "" } else { "1" };
        assert!(
            names.iter().all(|name| shown.contains(&format!("{name}{owner}"))),
            "{}",
            machine.screen()
        );
        assert!(shown.matches("300k").count() >= count * 3 / 4, "{}", machine.screen());
        for (index, name) in names.iter().enumerate() {
            machine
                .keys("Tab")
                .expect(&format!("From {name} to"))
                .expect(&(300_000 + index).to_string());
        }
    }
}

#[test]
fn six_admirals_and_the_year_fit_on_the_top_line_without_colour() {
    let (home, machine) = start("/s /r5", &[]);
    let mut machine = arrange(&home, machine, |game| {
        game["year"] = 200.into();
        game["turns"] = vec![0].into();
        for (index, system) in game["systems"].as_array_mut().unwrap().iter_mut().enumerate() {
            system["owner"] = (if index < 5 { index + 1 } else { index % 5 }).into();
        }
    });
    machine.keys("Shift+F3");
    let top = machine.row(1);
    assert!(top.matches('=').count() == 6 && top.contains("200"), "{top}");
}

#[test]
fn each_of_many_orders_from_one_system_has_its_marker() {
    let (_home, mut machine) = usual("");
    for target in "IMRGUWFN".chars() {
        machine.line(&format!("A{target}50"));
    }
    let chart = String::from_iter(chart(&mut machine).concat());
    assert_eq!(chart.matches(['◄', '►', '▲', '▼']).count(), 8, "{}", machine.screen());
}
