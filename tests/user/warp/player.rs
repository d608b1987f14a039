//! A player who has only the screen and the keys.

use std::collections::BTreeMap;

use super::NAMES;
use crate::support::Machine;

/// A line of the status table.
#[derive(Debug, PartialEq, Eq)]
pub struct System {
    pub name: char,
    pub owner: String,
    pub production: u32,
    pub ships: u32,
}

/// What command entry shows.
pub struct Turn {
    pub year: u32,
    pub admiral: String,
    pub systems: Vec<System>,
}

/// Each system's row, column and owner's number.
pub type Map = BTreeMap<char, (usize, usize, Option<u32>)>;

fn word_after<'a>(screen: &'a str, label: &str) -> &'a str {
    let (_, rest) = screen.split_once(label).unwrap_or_else(|| panic!("no {label}in:\n{screen}"));
    rest.split_whitespace().next().unwrap()
}

/// In the table's order: down each column.
pub fn status(screen: &str) -> Vec<System> {
    let rows: Vec<Vec<&str>> = screen.lines().map(|line| line.split('│').collect()).collect();
    let cells = (1..=4).flat_map(|column| rows.iter().filter_map(move |row| row.get(column)));
    let system = |cell: &&str| match cell.split_whitespace().collect::<Vec<_>>()[..] {
        [name, owner, production, ships] => Some(System {
            name: name.parse().ok()?,
            owner: owner.into(),
            production: production.parse().ok()?,
            ships: ships.parse().ok()?,
        }),
        _ => None,
    };
    cells.filter_map(system).collect()
}

pub fn map(screen: &str) -> Map {
    let mut map = Map::new();
    for (row, line) in screen.lines().take(24).enumerate() {
        let line: Vec<char> = line.chars().collect();
        for (column, place) in line.chunks(2).enumerate().filter(|(_, place)| place[0] != ' ') {
            let owner = place.get(1).and_then(|digit| digit.to_digit(10));
            assert_eq!(map.insert(place[0], (row, column, owner)), None, "{screen}");
        }
    }
    map
}

#[track_caller]
pub fn look_at_map(machine: &mut Machine) -> Map {
    let map = map(&machine.keys("F3").screen());
    machine.keys("Space");
    map
}

pub fn distance(map: &Map, from: char, to: char) -> Option<f64> {
    let (from, to) = (map.get(&from)?, map.get(&to)?);
    Some((from.0.abs_diff(to.0) as f64).hypot(from.1.abs_diff(to.1) as f64))
}

/// The longest voyage is assumed for a system that is not on the map.
pub fn years(map: &Map, from: char, to: char) -> u32 {
    distance(map, from, to).map_or(16, |distance| (distance / 3.0).ceil() as u32)
}

impl Turn {
    pub fn on(screen: &str) -> Self {
        Self {
            year: word_after(screen, "Year ").parse().unwrap(),
            admiral: word_after(screen, "Admiral ").into(),
            systems: status(screen),
        }
    }

    /// Reads through any events to the next command entry; `None` when the game is over.
    #[track_caller]
    pub fn next(machine: &mut Machine) -> Option<Self> {
        loop {
            match machine.screen() {
                screen if screen.contains("Game over") => return None,
                screen if screen.contains("Press any key") => machine.keys("Space"),
                screen => return Some(Self::on(&screen)),
            };
        }
    }

    pub fn mine(&self) -> impl Iterator<Item = &System> {
        self.systems.iter().filter(|system| system.owner == self.admiral)
    }

    /// Attacks here and there, going by this screen alone, and passes.
    pub fn raid(&self, machine: &mut Machine, systems: usize) {
        for source in self.mine().filter(|system| system.ships >= 40) {
            let choice = self.year as usize * 5 + source.name as usize * 3;
            let target = NAMES.chars().nth(choice % systems).unwrap();
            if choice.is_multiple_of(4) {
                machine.keys("F8");
            }
            machine.line(&format!("{}{target}{}", source.name, source.ships / 2));
        }
        machine.keys("F2");
    }
}

/// Raids until the game is over, and returns the last screen.
#[track_caller]
pub fn raid_to_the_end(machine: &mut Machine, systems: usize) -> String {
    while let Some(turn) = Turn::next(machine) {
        turn.raid(machine, systems);
    }
    machine.screen()
}

/// Passes until `year` begins.
#[track_caller]
pub fn pass_until(machine: &mut Machine, year: u32) -> Turn {
    loop {
        match Turn::next(machine).expect("the game ended") {
            turn if turn.year >= year => return turn,
            _ => machine.keys("F2"),
        };
    }
}
