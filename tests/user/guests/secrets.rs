//! A guest learns nothing that the seat may not know, and reaches nothing but the seat.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::socket::Socket;
use super::{ANN, BOB, frozen_war, lobby};

fn owned_by_rival(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().unwrap().iter_mut().filter(|it| it["owner"] == 3)
}

/// Every byte that ANN is sent in three years, while BOB and the host press these keys in each.
fn bytes_sent_to_ann(
    change: impl FnOnce(&mut Value),
    bobs_keys: &str,
    hosts_keys: &str,
) -> Vec<u8> {
    let (mut host, link) = frozen_war(|campaign| {
        // With no rival, the secrets that differ cannot lead to anything that is public.
        campaign["options"]["admirals"][3]["control"] = "Person".into();
        campaign["table"]["chairs"][3]["holder"] = "Closed".into();
        campaign["dropped_out"] = json!([3]);
        campaign["turns"].as_array_mut().unwrap().retain(|seat| *seat != 3);
        for system in owned_by_rival(&mut campaign["systems"]) {
            system["owner"] = Value::Null;
        }
        owned_by_rival(&mut campaign["calendar"]).for_each(|fleet| *fleet = Value::Null);
        campaign["length_is_secret"] = true.into();
        change(campaign);
    });
    let (mut ann, mut bob) = (Socket::join(&link, Some(ANN)), Socket::join(&link, Some(BOB)));
    ann.keys("F2");
    for _ in 0..3 {
        bob.keys(bobs_keys);
        host.keys(hosts_keys).screen();
        // She looks at all that she can, and tries to measure the way to the Black Hole.
        ann.keys("F3 Space F5 Space ? Space PgUp F4 b . b . Esc Tab Right Enter = Esc b c Esc b g 1 Enter");
        // Who has passed is public, and each pass brings her one message.
        bob.keys("F2");
        ann.read();
        host.keys("F2").screen();
        ann.read();
        ann.keys("F2");
        bob.send(json!({"text": [0, ""]}));
    }
    host.expect("Year 5");
    let mut bytes = std::mem::take(&mut ann.socket.get_mut().bytes);
    // Heartbeats come by the clock, and are always these bytes.
    for beat in [&b"\x89\x00"[..], b"\x82\x08\"alive\"\n"] {
        while let Some(at) = bytes.windows(beat.len()).position(|it| it == beat) {
            bytes.drain(at..at + beat.len());
        }
    }
    bytes
}

#[test]
fn two_wars_that_differ_only_in_others_secrets_send_a_guest_the_same_bytes() {
    // How many ships leave a system is public afterwards, so that is the same in both.
    let plain = bytes_sent_to_ann(|_| {}, "c h 3 0 Enter", "a g 4 0 Enter");
    let other_secrets = |campaign: &mut Value| {
        campaign["last_year"] = 77.into();
        campaign["turns"].as_array_mut().unwrap().reverse();
        let places = campaign["chart"]["places"].as_array_mut().unwrap();
        *places.last_mut().unwrap() = json!({"row": 9, "column": 20});
        for system in campaign["systems"].as_array_mut().unwrap() {
            if system["owner"].is_null() {
                (system["ships"], system["production"]) = (123.into(), 3.into());
            }
        }
    };
    let busy = "F3 Space c b 1 0 Enter c e 9 9 Enter Del Del F8 c f 2 0 Enter x Enter Esc";
    let devious = bytes_sent_to_ann(other_secrets, busy, "a d 1 5 Enter a k 2 5 Enter F5 Space");
    let lengths = [plain.len(), devious.len()];
    assert!(plain.len() > 10_000 && plain == devious, "{lengths:?} bytes");
    // A difference that is public does show.
    assert!(plain != bytes_sent_to_ann(|_| {}, "c h 3 1 Enter", "a g 4 0 Enter"));
}

/// Every file under `folder`, apart from the recovery files, with its bytes.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_file() {
            found.insert(path.clone(), std::fs::read(path).unwrap());
        } else if !path.ends_with(".dosette") {
            found.extend(files(&path));
        }
    }
    found
}

fn monkey(guest: &mut Socket, seed: u64, mut now_and_then: impl FnMut()) {
    const KEYS: &str = "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Shift+F3 Shift+F7 Shift+F9 Alt+1 Alt+6 Alt+9 \
        Alt+0 Ctrl+c Ctrl+Break Ctrl+Alt+Del Shift+PrtSc Ctrl+PrtSc Ctrl+p Ctrl+Shift+p Enter Enter \
        Enter Esc Tab Del Up Down Left PgUp Backspace b c e y p m q s = ? 1 2 8 9 Nonsense";
    const LINES: [&str; 5] = ["echo x>MONKEY\n", "exit\n", "9MONKEY\n", "\u{1B}[2J\u{C}", "BE1\n"];
    let (mut dice, keys) =
        (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::from_iter(KEYS.split(' ')));
    for step in 0..900 {
        guest.send(match dice.random_range(0..10) {
            0 => json!({"text": [guest.prompt, LINES.choose(&mut dice)]}),
            1 if step % 4 == 0 => json!({"answer": [guest.prompt, LINES.choose(&mut dice)]}),
            2 => json!({"click": [guest.prompt, dice.random_range(1..=25), dice.random_range(1..=80)]}),
            _ => json!({"key": [guest.prompt, keys.choose(&mut dice)]}),
        });
        // This keeps a fast machine's monkey under the limit on the rate.
        std::thread::sleep(std::time::Duration::from_millis(1));
        if step % 100 == 0 {
            now_and_then();
        }
    }
}

#[test]
fn a_monkey_at_a_guests_keys_in_a_war_reaches_no_shell_file_or_printer() {
    for seed in [1, 2] {
        let (mut host, link) = frozen_war(|campaign| {
            (campaign["features"]["shell"], campaign["features"]["report"]) =
                (true.into(), true.into());
            campaign["last_year"] = 200.into();
            for seat in [0, 2] {
                campaign["table"]["chairs"][seat]["has_stand_in"] = true.into();
            }
        });
        let before = files(host.home.path());
        let mut ann = Socket::join(&link, Some(ANN));
        ann.keys("F2");
        monkey(&mut ann, seed, || {
            let screen = host.screen();
            assert!(
                ["Admiral NOVA", "Battles", "Game over"].iter().any(|it| screen.contains(it)),
                "{screen}"
            );
        });
        host.expect_no("Year 2 of");
        assert_eq!(host.machine.power_off(), 0);
        assert!(before == files(host.home.path()));
    }
}

#[test]
fn a_monkey_at_a_guests_keys_in_a_story_reaches_no_shell_file_or_printer() {
    let (mut host, link) = lobby("alfie /g pirate");
    let mut ann = Socket::named(&link, "Ann");
    host.keys("Enter").screen();
    let before = files(host.home.path());
    monkey(&mut ann, 3, || _ = host.expect("A secret story"));
    host.expect("Press Space to see the story");
    assert_eq!(host.machine.power_off(), 0);
    assert!(before == files(host.home.path()));
}
