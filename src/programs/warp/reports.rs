//! The game as lines of text, for the logs, the printer and the screens.

use serde::{Deserialize, Serialize};

use super::rules::{
    ArrivalEvent, ArrivalOutcome, Drive, Ending, FleetView, Game, MAP_COLUMNS, MAP_ROWS, Options,
    Seat, Ships, StandingOrder, SystemId, Year,
};
use crate::pc::text::counted;

pub const FLEET_HEADING: &str = "YEAR PLAYER FROM TO SHIPS ARRIVES DRIVE";
/// The RESULT column of a report has room for REINFORCED, and for six digits after it.
const RESULT_WIDTH: usize = 13;

pub fn fleet_line(game: &Game, owner: Seat, fleet: &FleetView) -> String {
    let FleetView { ships, sent, .. } = fleet;
    let name = game.options().name(owner);
    let [from, to] = [fleet.from, fleet.to].map(|id| game.options().system_name(id));
    let arrives = fleet.arrives.map_or("?".into(), |year| year.to_string());
    let drive = match fleet.drive {
        Drive::Normal => "NORMAL",
        Drive::Eddie => "EDDIE",
    };
    format!("{sent:>4} {name:6} {from:4} {to} {ships:>6} {arrives:>7} {drive}")
}

pub fn event_heading(result_width: usize) -> String {
    format!("YEAR SYSTEM ATTACKER SHIPS DEFENDER SHIPS {:result_width$} LEFT", "RESULT")
}

pub fn event_line(game: &Game, event: &ArrivalEvent, result_width: usize) -> String {
    let ArrivalEvent { year, ships, garrison, left, .. } = event;
    let (system, result) = (game.options().system_name(event.system), result(event.outcome));
    let [attacker, defender] =
        [Some(event.attacker), event.defender].map(|side| game.options().name(side));
    let left = format!("{left:>width$}", width = (result_width + 4).saturating_sub(result.len()));
    format!(
        "{year:>4} {system:6} {attacker:7} {ships:>6} {defender:7} {garrison:>6} {result} {left}"
    )
}

pub fn result(outcome: ArrivalOutcome) -> &'static str {
    match outcome {
        ArrivalOutcome::Taken => "TAKEN",
        ArrivalOutcome::Held => "HELD",
        ArrivalOutcome::Occupied => "OCCUPIED",
        ArrivalOutcome::Reinforced => "REINFORCED",
        ArrivalOutcome::Lost => "LOST",
    }
}

/// One line of the status table: a system with its owner, production and ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SystemStatus {
    pub id: SystemId,
    pub owner: Option<Seat>,
    pub production: u32,
    pub ships: Ships,
}

/// The systems that players hold; once the game has ended, all of them.
pub fn status(game: &Game) -> Vec<SystemStatus> {
    let line = |id| {
        let held = game.system_view(id, None).held;
        let (production, ships) = game.revealed(id).or(held.map(|it| (it.production, it.ships)))?;
        Some(SystemStatus { id, owner: held.map(|it| it.owner), production, ships })
    };
    game.options().system_ids().filter_map(line).collect()
}

/// A system's two characters on the 1988 map: its name, and its owner's number.
pub fn map_label(name: char, owner: Option<Seat>) -> String {
    owner.map_or(format!("{name} "), |seat| format!("{name}{}", seat.number()))
}

/// Joins the admirals' names into a phrase such as "NOVA, VEGA and LYRA". Returns `None` if there
/// are no `seats`.
pub fn list_of_names(options: &Options, seats: &[Seat]) -> Option<String> {
    let names = Vec::from_iter(seats.iter().map(|&seat| options.name(seat)));
    Some(match names.split_last()? {
        (only, []) => (*only).into(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    })
}

/// Why the game ended, and who won.
pub fn verdict(game: &Game) -> String {
    let (options, year) = (game.options(), game.year());
    let why = match game.ending() {
        Some(Ending::YearsRanOut) => "Time is up.",
        Some(Ending::Conquest) => {
            let (name, years) = (options.name(Seat(0)), counted(year, "year"));
            return format!("{name} wins, and has conquered the galaxy in {years}!");
        }
        Some(Ending::NoPersonLeft) if options.rivals().is_empty() => "No player is left.",
        Some(Ending::NoPersonLeft) => "Only rivals are left.",
        Some(Ending::LastAdmiral) => "One admiral is left.",
        Some(Ending::CalledOff) | None => "The war is called off.",
    };
    let winners = game.winners();
    let systems = counted(game.standings().first().map_or(0, |first| first.systems), "system");
    match list_of_names(options, &winners) {
        None => format!("{why} Nobody wins."),
        Some(names) if winners.len() > 1 => format!("{why} {names} share the win."),
        Some(name) if options.admirals.len() > 1 => format!("{why} {name} wins with {systems}!"),
        Some(name) => format!("{why} {name} holds {systems} of {}.", options.systems),
    }
}

/// Returns the text of a map to print for each person in the game. A computer rival gets none,
/// because its page could reveal where the hidden Black Hole system lies.
pub fn maps(game: &Game) -> String {
    let options = game.options();
    let page = |seat| {
        title(game, &format!("map for Admiral {}", options.name(seat)))
            + &map(game, Some(seat))
            + &status_table(game)
            + "\x0C"
    };
    game.people().map(page).collect()
}

/// Returns the text of a report on one player's fleets under way, standing orders and past battles.
pub fn fleet_report(game: &Game, seat: Seat) -> String {
    let mut view = game.view(seat);
    // Fleets with an unknown year of arrival are sorted apart, because sorting on the true year
    // would reveal how far off the Black Hole is.
    view.fleets.sort_by_key(|fleet| (fleet.arrives.is_none(), fleet.arrives));
    let fleets = view.fleets.iter().map(|fleet| fleet_line(game, seat, fleet));
    let name = |id| game.options().system_name(id);
    let route =
        |&StandingOrder { from, to, keep }| format!("{:4} {:2} {keep:>6}", name(from), name(to));
    let standing = view.standing_orders.iter().map(route);
    let fought = |event: &&ArrivalEvent| match event.outcome {
        ArrivalOutcome::Reinforced => false,
        ArrivalOutcome::Lost => event.attacker == seat,
        _ => event.attacker == seat || event.defender == Some(seat),
    };
    let battles = view.history.iter().filter(fought).map(|it| event_line(game, it, RESULT_WIDTH));
    let mut report = section("Fleets under way", FLEET_HEADING, fleets);
    if standing.len() > 0 {
        report += &section("Standing orders", "FROM TO  KEEPS", standing);
    }
    report + &section("Past battles", &event_heading(RESULT_WIDTH), battles)
}

/// The printout at the end of a game.
pub fn situation(game: &Game) -> String {
    let standings = game.standings().into_iter().map(|it| {
        let name = game.options().name(it.seat);
        format!("{name:6} {:>7} {:>10} {:>7}", it.systems, it.production, it.ships)
    });
    let views: Vec<_> = game.options().seats().map(|seat| game.view(seat)).collect();
    let fleets =
        views.iter().flat_map(|view| view.fleets.iter().map(|it| fleet_line(game, view.seat, it)));
    title(game, "Game over")
        + &verdict(game)
        + "\n\n"
        + &section("Standings", "PLAYER SYSTEMS PRODUCTION   SHIPS", standings)
        + &map(game, None)
        + &status_table(game)
        + "\n"
        + &section("Fleets under way", FLEET_HEADING, fleets)
}

/// Formats the game's date as "Year 3 of 65", or as "Year 3" while the game's length is secret.
pub fn date(year: Year, last_year: Option<Year>) -> String {
    format!("Year {year}{}", last_year.map_or(String::new(), |last| format!(" of {last}")))
}

pub fn title(game: &Game, subject: &str) -> String {
    format!("WARP ATTACK, Year {}: {subject}\n\n", game.year())
}

fn section(name: &str, heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("  {line}\n")).collect();
    if lines.is_empty() {
        format!("{name}: none\n\n")
    } else {
        format!("{name}\n  {heading}\n{lines}\n")
    }
}

fn map(game: &Game, seat: Option<Seat>) -> String {
    let mut grid = vec![vec!["  ".to_string(); MAP_COLUMNS as usize]; MAP_ROWS as usize];
    for system in game.systems_seen(seat) {
        if let Some(place) = system.place {
            grid[place.row as usize][place.column as usize] =
                map_label(game.options().system_name(system.id), system.owner());
        }
    }
    let rows: String = grid.iter().map(|row| row.concat().trim_end().to_string() + "\n").collect();
    let rule = "═".repeat(2 * MAP_COLUMNS as usize);
    let player = |seat: Seat| format!("{} {}", seat.number(), game.options().name(seat));
    let legend: Vec<String> = game.options().seats().map(player).collect();
    format!("{rule}\n{rows}{rule}\n{}\n\n", legend.join("   "))
}

/// Returns the table of systems, owners and ships for the printer, in three columns that are read
/// downwards.
fn status_table(game: &Game) -> String {
    let cell = |it: &SystemStatus| {
        let (name, owner) = (game.options().system_name(it.id), game.options().name(it.owner));
        format!("{name:3} {owner:5} {:>4} {:>7}", it.production, it.ships)
    };
    let cells: Vec<String> = status(game).iter().map(cell).collect();
    let rows = cells.len().div_ceil(3).max(1);
    let mut table = vec!["SYS OWNER PROD   SHIPS"; cells.len().div_ceil(rows)].join("  │  ") + "\n";
    for row in 0..rows {
        let line: Vec<&str> = cells.iter().skip(row).step_by(rows).map(String::as_str).collect();
        table += &(line.join("  │  ") + "\n");
    }
    table
}
