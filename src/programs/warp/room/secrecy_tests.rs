//! The war room shows no secret: two games that differ only in what a seat cannot know give that
//! seat the same cells, whatever it presses.

use jiff::civil::DateTime;
use rand::SeedableRng;
use serde_json::{Value, json};

use super::{Room, RoomRequest};
use crate::pc::{Click, Dice, Event, Key, Screen};
use crate::programs::warp::action::Action;
use crate::programs::warp::classic::setup;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::rules::{Drive, Game, Options, RivalLevel, Seat, SystemId, roll};

const SYSTEMS: u32 = 12;

/// Returns a test game that has been played for a few years, and stopped at the turn of the last
/// admiral to move in that year.
fn game_under_way(dice: &mut Dice) -> Game {
    let solo = setup::solo(&[RivalLevel::Normal; 2]);
    let options = Options { systems: SYSTEMS as usize, years: None, ..solo };
    let mut game = Game::seeded(options, roll(dice, 1..=1_000_000).into());
    let years = roll(dice, 1..=9);
    loop {
        let mut next = game.clone();
        Action::RivalTurn(RivalLevel::Hard).apply(&mut next, &mut false).unwrap();
        if next.turn().is_none() {
            next.end_year();
            if next.year().0 > years || next.ending().is_some() || next.turn().is_none() {
                return game;
            }
        }
        game = next;
    }
}

/// Changes everything that `seat` cannot know.
pub fn with_other_secrets(game: &Game, seat: Seat, dice: &mut Dice) -> Game {
    let mut it = serde_json::to_value(game).unwrap();
    let (year, black_hole) = (game.year().0, SYSTEMS as usize - 1);
    let sees_black_hole = game.view(seat).holds(SystemId(black_hole));
    it["dice"] = json!(Dice::seed_from_u64(roll(dice, 1..=999).into()));
    it["last_year"] = json!(roll(dice, year..=200));
    it["record"]["years"] = json!([]);
    for system in it["systems"].as_array_mut().unwrap() {
        if system["owner"].is_null() {
            (system["ships"], system["production"]) =
                (json!(roll(dice, 0..=99)), json!(roll(dice, 0..=10)));
        } else if system["owner"] != seat.0 {
            system["committed"] = json!(roll(dice, 0..=system["ships"].as_u64().unwrap() as u32));
            system["standing_order"] = json!(roll(dice, 0..=SYSTEMS - 1));
            system["kept"] = json!(roll(dice, 0..=99));
        }
    }
    let calendar = it["calendar"].as_array_mut().unwrap();
    for fleet in calendar.iter_mut().filter(|fleet| !fleet.is_null()) {
        if fleet["owner"] != seat.0 {
            (fleet["to"], fleet["ships"]) =
                (json!(roll(dice, 0..=SYSTEMS - 1)), json!(roll(dice, 1..=500)));
        } else if fleet["to"] == black_hole && !sees_black_hole {
            fleet["arrives"] = json!(year + roll(dice, 0..=9));
        }
    }
    // The order of the slots in the table of fleets is a secret too, because other admirals' fleets
    // decide which slots this seat's get.
    calendar.reverse();
    calendar.insert(0, Value::Null);
    if !sees_black_hole {
        let places = it["chart"]["places"].as_array_mut().unwrap();
        let mut elsewhere = (0..24).map(|row| json!({ "row": row, "column": roll(dice, 0..=39) }));
        places[black_hole] = elsewhere.find(|place| !places.contains(place)).unwrap();
    }
    serde_json::from_value(it).unwrap()
}

/// The screens that `seat` sees as it presses keys and clicks at random.
fn screens(mut game: Game, seat: Seat, seed: u64) -> Vec<Screen> {
    let mut keys = Key::typing("ABCDEFGHIJK..===15");
    keys.extend([Key::TAB, Key::ENTER].repeat(3));
    keys.extend([
        Key::UP,
        Key::DOWN,
        Key::LEFT,
        Key::RIGHT,
        Key::DEL,
        Key::DEL,
        Key::DEL,
        Key::PGUP,
        Key::CTRL_PGDN,
    ]);
    keys.extend([Key::F3, Key::F4, Key::F7, Key::F8, Key::SHIFT_F7]);
    let (palette, dice) = (Palette::new(seed.is_multiple_of(2)), &mut Dice::seed_from_u64(seed));
    let (mut room, mut eddie) = (Room::new(palette, &game.view(seat), DateTime::ZERO), false);
    let mut step = |_| {
        let (mut screen, drive) = (Screen::default(), Drive::of(eddie));
        room.draw(&mut screen, game.view(seat), drive);
        let mut any = |count: usize| roll(dice, 1..=count as u32) as usize;
        if any(2) == 1 {
            room.editor.note_pause();
        }
        let event = match any(3) {
            1 => Event::Click(Click { row: any(24), column: any(80) }),
            _ => Event::Key(keys[any(keys.len()) - 1]),
        };
        if let Some(RoomRequest::Act(action)) =
            room.handle(event, DateTime::ZERO, game.view(seat), drive)
        {
            // Actions that end the turn are skipped, because the other admirals would then move
            // differently in the two games being compared.
            if !action.ends_turn() {
                action.apply(&mut game, &mut eddie).unwrap();
            }
        }
        screen
    };
    (0..120).map(&mut step).collect()
}

#[test]
fn games_that_differ_only_in_secrets_show_the_same_cells() {
    let mut seen = String::new();
    for seed in 0..24 {
        let dice = &mut Dice::seed_from_u64(seed);
        let game = game_under_way(dice);
        let seat = game.turn().unwrap();
        let other = with_other_secrets(&game, seat, dice);
        assert_eq!(other.invalid_part(), None);
        for (one, another) in screens(game, seat, seed).into_iter().zip(screens(other, seat, seed))
        {
            assert!(one == another, "seed {seed}:\n{}{}", one.text(), another.text());
            seen += &one.text();
        }
    }
    for sight in [
        "Under way",
        "Seen",
        "a guess",
        "Sent ",
        "is cancelled",
        "how far the Black Hole",
        "F3 Lists",
        "Near, and enough",
        "all but",
    ] {
        assert!(seen.contains(sight), "the test never came to {sight:?}");
    }
}
