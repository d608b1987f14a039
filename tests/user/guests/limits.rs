//! Whoever breaks a limit is dropped, and the others play on.

use std::io::Read;

use serde_json::json;
use tungstenite::Message;

use super::socket::{Socket, ask, connect};
use super::{ANN, BOB, WAR_FILE, frozen_war, lobby, returning};
use crate::support::Machine;

/// Runs `misbehave` beside a war, and sees that BOB and the host can then finish the year.
fn beside_a_war<Kept>(misbehave: impl FnOnce(&str, &mut Machine) -> Kept) {
    let (mut host, link) = frozen_war(|_| {});
    let mut bob = returning(&link, BOB);
    bob.until("Admiral BOB").type_text("CE");
    let _kept = misbehave(&link, &mut bob);
    bob.line("9").expect("Sent 9 ships from C to E").keys("F2");
    host.keys("F2").until("Year 3");
    bob.until("Year 3");
}

#[test]
fn malformed_and_oversized_messages_end_the_connection() {
    beside_a_war(|link, _| {
        let too_long = json!({"text": [0, "x".repeat(2048)]}).to_string();
        for message in [
            "",
            "{",
            r#"{"key":"F2"}"#,
            r#"{"key":[-1,"F2"]}"#,
            r#"{"click":[2,26,1]}"#,
            r#"{"shell":[2,"DIR"]}"#,
            r#"{"hello":{"version":1,"token":null,"colour":true}}"#,
            &"[".repeat(2000),
            &too_long,
        ] {
            let mut ann = Socket::join(link, Some(ANN));
            ann.say(message);
            assert!(ann.goodbye().contains("too long, too fast or made no sense"), "{message:.40}");
        }
        let mut rude = Socket::open(link);
        rude.say(r#"{"key":[2,"F2"]}"#);
        assert!(rude.goodbye().contains("made no sense"));
        let mut newer = Socket::open(link);
        newer.say(r#"{"hello":{"version":99,"token":null,"colour":true}}"#);
        assert!(newer.goodbye().contains("another version"));
    });
}

#[test]
fn a_flood_of_keys_or_of_pings_is_cut_off() {
    beside_a_war(|link, _| {
        for message in [Message::text(r#"{"key":[2,"PgUp"]}"#), Message::Ping(vec![0; 100].into())]
        {
            let mut ann = Socket::join(link, Some(ANN));
            assert!((0..10_000_000).any(|_| !ann.say(message.clone())), "it was never dropped");
        }
    });
}

#[test]
fn ending_a_turn_and_taking_it_back_for_ever_does_not_grow_the_recovery_file() {
    let (host, link) = frozen_war(|_| {});
    let mut bob = Socket::join(&link, Some(BOB));
    let before = host.home.bytes(WAR_FILE).len();
    for _ in 0..150 {
        bob.keys("F2 F2");
        assert!(host.home.bytes(WAR_FILE).len() < before + 1000);
    }
}

#[test]
fn a_guest_who_never_reads_holds_nobody_up() {
    beside_a_war(|link, bob| {
        let mut ann = Socket::join(link, Some(ANN));
        for _ in 0..400 {
            assert!(ann.say(json!({"key": [ann.prompt, "F5"]}).to_string()));
        }
        bob.expect("From C to E");
        ann
    });
}

#[test]
fn wrong_codes_strange_tokens_and_other_sites_get_no_seat() {
    beside_a_war(|link, _| {
        let hello =
            |token| json!({"hello": {"version": 1, "token": token, "colour": true}}).to_string();
        let mut stranger = Socket::open(&link[..link.len() - 1]);
        stranger.say(hello(BOB));
        assert!(stranger.goodbye().contains("This link is wrong"));
        for (mut stranger, answer) in [
            (stranger, "This link is wrong"),
            (Socket::join(link, Some("0")), "No seat is free"),
            (Socket::join(link, Some("not a token")), "No seat is free"),
        ] {
            let heard = String::from_utf8_lossy(&stranger.socket.get_mut().bytes).into_owned();
            assert!(heard.contains(answer) && !heard.contains("film"), "{heard}");
        }
        let code = link.rsplit('/').next().unwrap();
        let upgrade = "Host: home\r\nOrigin: http://elsewhere\r\nUpgrade: websocket";
        assert!(ask(link, format!("GET /{code} HTTP/1.1\r\n{upgrade}\r\n\r\n")).contains(" 403 "));
        assert!(ask(link, format!("POST /{code} HTTP/1.1\r\n\r\n")).contains(" 400 "));
        assert!(ask(link, b"\x16\x03\x01\x02\x00").contains(" 400 "));
        assert_eq!(ask(link, format!("GET /{code} HTTP/1.1\r\nX: {}", "x".repeat(20_000))), "");
    });
}

#[test]
fn idle_connections_are_dropped_and_do_not_keep_a_guest_out() {
    beside_a_war(|link, _| {
        let mut silent = Socket::open(link);
        let idle = Vec::from_iter((0..100).map(|_| connect(link)));
        returning(link, ANN).until("Your turn is over");
        // The oldest are displaced, and the newest run out of time.
        assert_eq!(silent.goodbye(), "");
        for mut stream in idle {
            let ended = stream.read(&mut [0]).map_err(|error| error.kind());
            assert!(matches!(ended, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{ended:?}");
        }
    });
}

#[test]
fn visitors_who_give_no_name_are_displaced_by_later_ones() {
    let (mut host, link) = lobby("alfie /g");
    let mut ann = Socket::named(&link, "Ann");
    let mut unnamed = Vec::from_iter((0..33).map(|_| Socket::join(&link, None)));
    assert!(unnamed[0].goodbye().contains("Too many were waiting"));
    unnamed[1].send(json!({"answer": [0, "Bob"]}));
    ann.keys("Space");
    host.until("2 guests");
}
