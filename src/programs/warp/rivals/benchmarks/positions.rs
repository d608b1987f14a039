//! Tests of the orders that the Hard computer rival gives in prepared positions.

use std::sync::LazyLock;

use rand::SeedableRng;

use super::players::HARD;
use crate::pc::Dice;
use crate::programs::warp::rules::{
    Admiral, ArrivalEvent, ArrivalOutcome, Departure, Drive, Holding, Options, Order,
    PersonOrRival, Place, Seat, Ships, SystemId, SystemView, View, Year,
};

const OWN: Option<Seat> = Some(Seat(0));
const ENEMY: Option<Seat> = Some(Seat(1));

static REBUILDING: LazyLock<Options> = LazyLock::new(|| {
    Options::solo(vec![Admiral { name: "P".into(), control: PersonOrRival::Person }; 2])
});

/// Builds a test position in year 20 of 65, with all the systems in one row of the map. `systems`
/// gives each one's column, owner and ships.
fn position(systems: &[(u32, Option<Seat>, Ships)]) -> View<'static> {
    let system = |(id, &(column, owner, ships)): (usize, &(u32, Option<Seat>, Ships))| SystemView {
        id: SystemId(id),
        place: Some(Place { row: 0, column }),
        held: owner.map(|owner| Holding { owner, production: 10, ships }),
    };
    View {
        seat: Seat(0),
        options: &REBUILDING,
        dropped_out: &[],
        year: Year(20),
        last_year: Some(Year(65)),
        systems: systems.iter().enumerate().map(system).collect(),
        fleets: Vec::new(),
        orders: Vec::new(),
        standing_orders: Vec::new(),
        drifts: &[],
        history: &[],
        departures: &[],
    }
}

fn orders(view: &View) -> Vec<Order> {
    HARD(view, &mut Dice::seed_from_u64(1))
}

fn ships_to(view: &View, to: usize) -> Ships {
    orders(view).iter().filter(|order| order.to.0 == to).map(|order| order.ships).sum()
}

#[test]
fn scouts_a_system_and_acts_on_the_report() {
    let view = position(&[(0, OWN, 40), (39, ENEMY, 500), (6, None, 0)]);
    assert_eq!(ships_to(&view, 2), 1);
    let report = |garrison| ArrivalEvent {
        year: Year(19),
        system: SystemId(2),
        attacker: Seat(0),
        ships: 1,
        defender: None,
        garrison,
        outcome: ArrivalOutcome::Held,
        left: garrison,
    };
    assert_eq!(ships_to(&View { history: &[report(150)], ..view.clone() }, 2), 0);
    let options = &Options { rebuilding: false, ..REBUILDING.clone() };
    let view = View { options, history: &[report(10)], ..view };
    assert!(ships_to(&view, 2) >= 20);
}

#[test]
fn reinforces_a_port_when_a_fleet_has_left_its_neighbour() {
    let view = position(&[(0, OWN, 150), (12, ENEMY, 900), (3, OWN, 5)]);
    let gone = Departure { year: Year(19), system: SystemId(1), owner: Seat(1), ships: 100 };
    let sent = ships_to(&View { departures: &[gone], ..view }, 2);
    assert!(sent >= 100, "{sent} sent");
}

#[test]
fn masses_its_ships_rather_than_attack_piecemeal() {
    let view = position(&[(0, OWN, 90), (9, ENEMY, 100), (3, OWN, 90), (6, OWN, 90)]);
    assert_eq!(ships_to(&view, 1), 0);
    assert!(ships_to(&view, 2) > 45 && ships_to(&view, 3) > 45, "{:?}", orders(&view));
    let massed = position(&[(0, OWN, 2), (9, ENEMY, 100), (3, OWN, 2), (6, OWN, 270)]);
    assert!(ships_to(&massed, 1) >= 200);
}

#[test]
fn takes_crazy_eddie_when_only_that_beats_the_clock() {
    let view = position(&[(0, OWN, 300), (12, ENEMY, 20)]);
    let drives = |last_year| -> Vec<Drive> {
        let view = View { last_year: Some(Year(last_year)), ..view.clone() };
        orders(&view).iter().map(|order| order.drive).collect()
    };
    assert_eq!(drives(65), [Drive::Normal]);
    assert_eq!(drives(21), [Drive::Eddie]);
    assert_eq!(drives(20), []);
}
