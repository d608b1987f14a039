//! Property tests: a damaged saved game is either refused or can be played without a panic.

use proptest::prelude::*;
use proptest::sample::Index;

use serde_json::{Value, json};

use super::saved_game;
use crate::programs::warp::rules::{Drive, RivalLevel, SystemId};
use crate::programs::warp::{reports, rivals};

const SAMPLES: [&[u8]; 3] = [
    include_bytes!("../../../../tests/data/warp/V1.WRP"),
    include_bytes!("../../../../tests/data/warp/V2.WRP"),
    include_bytes!("../../../../tests/data/warp/V4.WRP"),
];

fn odd_value() -> impl Strategy<Value = Value> {
    let extremes = [json!(null), json!([]), json!(true), json!(u32::MAX), json!(u64::MAX)];
    prop_oneof![(0..60).prop_map(|n| json!(n)), prop::sample::select(extremes.to_vec())]
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn a_changed_byte_is_refused_or_changes_nothing(which: Index, at: Index, byte: u8) {
        let sample = *which.get(&SAMPLES);
        let mut bytes = sample.to_vec();
        *at.get_mut(&mut bytes) = byte;
        match saved_game::decode(&bytes) {
            Ok(campaign) => prop_assert_eq!(Ok(campaign), saved_game::decode(sample)),
            Err(message) => prop_assert!(message.contains("line "), "{message}"),
        }
    }

    #[test]
    fn whatever_is_accepted_can_be_played_and_saved(which: Index, at: Index, odd in odd_value()) {
        let sample = saved_game::decode(which.get::<&[u8]>(&SAMPLES)).unwrap();
        let mut value = serde_json::to_value(sample).unwrap();
        let places = crate::testing::json_pointers(&value, usize::MAX);
        *value.pointer_mut(at.get::<String>(&places)).unwrap() = odd;
        if let Ok(mut campaign) = saved_game::assemble(serde_json::from_value(value).unwrap()) {
            let game = &mut campaign.game;
            game.cancel(0);
            game.send_all(SystemId(0), Drive::Eddie);
            while game.turn().is_some() {
                game.play_turn(|view, dice| rivals::orders(view, RivalLevel::Hard, dice));
            }
            game.end_year();
            game.call_off();
            prop_assert!(reports::situation(game).contains("Game over"));
            let again = saved_game::decode(&saved_game::encode(&campaign).unwrap());
            prop_assert_eq!(again, Ok(campaign));
        }
    }
}
