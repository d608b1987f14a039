//! A whole game with the mouse alone.

use super::{list, map};
use crate::support::{Home, Machine};

/// Clicks on the last place on the screen where `text` starts, or `offset` cells to its right.
#[track_caller]
fn click_near<'a>(machine: &'a mut Machine, text: &str, offset: usize) -> &'a mut Machine {
    let screen = machine.expect(text).screen();
    let found =
        (1..).zip(screen.lines()).filter_map(|(row, line)| Some((row, line.split_once(text)?.0)));
    let (row, before) = found.last().unwrap();
    machine.step(&format!("click {row} {}", before.chars().count() + 1 + offset))
}

#[track_caller]
fn click_system(machine: &mut Machine, name: char) -> &mut Machine {
    let map = map(&machine.screen());
    let place = |(row, line): (usize, &String)| {
        Some((row + 1, line.chars().position(|it| it == name)? + 1))
    };
    let (row, column) = map.iter().enumerate().find_map(place).unwrap();
    machine.step(&format!("click {row} {column}"))
}

#[test]
fn a_war_is_set_up_won_and_looked_back_on_with_the_mouse_alone() {
    let home = Home::bare();
    let machine = &mut home.boot(&["warp /w"]);
    click_near(click_near(machine, "3 KRAX", 33), "3 KRAX", 33).expect_no("KRAX");
    click_near(machine, "2 ZORG", 16).expect("Easy rival");
    for _ in 0..5 {
        click_near(machine, "Years", 16);
    }
    machine.click("Another galaxy").expect_no("198950");
    machine.click("This week's").expect("198950");
    machine.click("starts the war").expect("Year 1 of 15").click("Lists");
    let mut orders = 0;
    while !machine.screen().contains("Game over") {
        // Each year, up to three systems attack the nearest that they can afford.
        for _ in 0..3 {
            let near = list(machine.click("Next"), "Near");
            let open = near.iter().find(|line| !line.contains('◄'));
            let Some(target) = open.and_then(|line| line.chars().next()) else { continue };
            let screen = click_system(machine, target).screen();
            let is_likely = screen.contains(" win 8") && !screen.contains("after the war");
            machine.click(if is_likely { "Send" } else { "Back" });
            orders += usize::from(is_likely);
        }
        machine.click("End year");
    }
    machine.expect("NOVA wins").expect("ranks 1 of 1");
    assert!(orders > 5);
    machine.click("Graphs").expect("Turning point");
    machine.click("Back");
    machine.click("Replay").expect("Year 1 of 15");
    machine.click("→ On").expect("Year 2 of 15").step("click 24 79").expect("The end");
    machine.click("Leave");
    machine.click("Hall of fame").expect("Best in each galaxy");
    machine.click("Press any key");
    machine.click("Rematch").expect("Year 1 of 15");
    machine.click("Menu");
    machine.click("End the game");
    machine.click("Yes");
    machine.click("Answer");
    machine.click("Quit").expect_no("Game over");
}

#[test]
fn every_kind_of_order_can_be_clicked() {
    let (_home, mut machine) = super::start("");
    let machine = &mut machine;
    click_system(machine, 'B').expect("ZORG has").expect_no("do not hold");
    for (button, ships) in [("[One]", "ships 1 "), ("[Half]", "ships 223"), ("[All]", "ships 445")]
    {
        click_system(click_system(machine, 'A'), 'I');
        machine.click(button).expect(ships);
        click_system(machine, 'A').expect_no("From A");
    }
    click_system(machine, 'A').click("U       ").expect("From A to U");
    machine.step("click 19 77").expect("ships 445").step("click 19 43").expect("ships 444");
    machine.click("[Enough]").click("Eddie");
    machine.click("Send");
    click_system(click_system(machine, 'A'), 'I').click("[Every year]").click("No garrison");
    assert_eq!(list(machine, "Orders").len(), 2);
    machine.click("lands yr").click("Cancel it");
    assert_eq!(list(machine, "Orders"), ["A to I what is left, every year"]);
    machine.click("Keys").click("Everybody's totals").expect("Share of the galaxy");
    machine.click("Press any key");
    machine.click("Keys").click("The chart, or").expect("F3 Lists").click("Lists");
    machine.click("Menu").click("Command entry");
    click_system(machine.click("Keys").click("All ships to one"), 'I')
        .click("Yes")
        .expect("Year 2");
}

#[test]
fn a_double_click_on_end_turn_does_not_begin_the_next_admirals_turn() {
    let home = Home::bare();
    let machine = &mut home.boot(&["warp /w"]);
    machine.keys("Down Left Left Enter").click("press Enter").click("End turn");
    for column in 12..=22 {
        machine.step(&format!("click 25 {column}")).expect("press Enter");
    }
    machine.click("Begin my turn").expect("Send a fleet");
}

#[test]
fn clicks_too_many_on_end_year_leave_the_ending_to_be_seen() {
    for column in [11, 16, 21] {
        let home = Home::bare();
        let mut machine = super::start_in(&home, "", 2);
        for _ in 0..5 {
            machine.step(&format!("click 25 {column}"));
        }
        machine.keys("Esc").expect("Game over").expect_no("Printed");
    }
}

#[test]
fn a_click_on_a_system_cuts_the_battles_short_and_is_not_lost() {
    let (_home, mut machine) = super::start("");
    let target = super::targets(machine.keys("Tab"))[0];
    machine.line(&format!("{target}200")).step("pauses on");
    assert!((0..9).any(|_| machine.click("End year").screen().contains("Battles")));
    click_system(&mut machine, 'A').expect("From A to");
}

#[test]
fn a_game_is_hidden_saved_and_resumed_with_the_mouse_alone() {
    let home = Home::bare();
    home.write("WAR1.WRP", "another war");
    let mut machine = super::start_in(&home, "", 9);
    machine.click("Keys").click("Spreadsheet").step("click 9 9").expect("RAINFALL");
    machine.click("QUIT").click("End year").click("Menu");
    for _ in 0..2 {
        machine.click("Save the game").click("Enter Save").expect("Saved as C:\\WAR2.WRP");
    }
    assert_eq!(home.text("WAR1.WRP"), "another war");
    machine.click("Command entry");
    machine.power_off();

    let mut machine = home.boot(&["warp /w"]);
    for _ in 0..3 {
        machine.click("Answer").expect("Please type Y or N");
    }
    machine.click("Yes").click("Answer").expect("Year 2 of 9");
}
