//! Seeded property tests: no reader panics, hangs or leaves the drive, whether its input is a
//! jumble of its own words, a real sample with bytes damaged, or valid JSON with wrong values.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use super::feed;
use crate::testing::{json_pointers, seeded};

fn check(reader: &str, cases: u32, inputs: impl Strategy<Value = Vec<u8>>) {
    let outcome = TestRunner::new(seeded(cases)).run(&inputs, |bytes| {
        feed(reader, &bytes);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{reader}: {failure}"));
}

fn sample(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// `words`, which are separated by `¦`, in any order, among line ends and stray bytes.
fn jumble(words: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let words: Vec<Vec<u8>> = words.split('¦').chain(["\r\n", " "]).map(Vec::from).collect();
    let piece = prop_oneof![20 => select(words), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

/// A sample file with a few ranges of bytes removed or overwritten.
fn damaged(path: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let whole = sample(path);
    let edit = (any::<Index>(), 0..12_usize, "[ -~\t\r\n\0é]{0,3}");
    prop::collection::vec(edit, 1..6).prop_map(move |edits| {
        let mut bytes = whole.clone();
        for (place, length, text) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), text.bytes());
        }
        bytes
    })
}

/// A sample that starts with a JSON document, with one value in that changed.
fn altered(path: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let bytes = sample(path);
    let mut documents = serde_json::Deserializer::from_slice(&bytes).into_iter::<Value>();
    let document = documents.next().unwrap().unwrap();
    let rest = bytes[documents.byte_offset()..].to_vec();
    let places = [json_pointers(&document, 3), vec![String::new()]].concat();
    let mut values =
        [0, 1, 2, 6, 54, 55, 255, 500, 65_535, u32::MAX.into(), u64::MAX].map(Value::from).to_vec();
    let odd_name = json!("\u{1B}[2J\n☺ a long name");
    values.extend([json!(null), json!(true), json!([]), json!(""), odd_name]);
    (select(places), select(values)).prop_map(move |(place, value)| {
        let mut document = document.clone();
        *document.pointer_mut(&place).unwrap() = value;
        [document.to_string().as_bytes(), &rest].concat()
    })
}

#[test]
fn stories() {
    let words = "@¦%¦@n¦%a¦@s1¦@s3¦\"¦1¦10¦@\"¦word¦é¦\t¦\x0C¦\x1B[2J¦\x1A¦\u{FEFF}¦me@pin.example";
    for reader in ["story", "check"] {
        check(reader, 60, prop_oneof![jumble(words), damaged("dos/PIRATE.FIL")]);
    }
}

#[test]
fn scores() {
    let words =
        "\nNOV-02 ¦\n2/3/89,¦1989-11-02¦150 4 4 2 20 1 0 ¦300¦0¦-¦,¦;¦\t¦\"¦$¦.75¦99999999999";
    check("score", 100, prop_oneof![jumble(words), damaged("dos/KASE.BCF")]);
}

#[test]
fn spreadsheets() {
    let words =
        "Date,¦Score¦,Frames¦;Strikes¦Bowler,¦rolls¦\n1989-11-02,¦3/4/89¦150¦X 9/ ¦10 ¦,¦;¦\"¦=1";
    check("csv", 100, jumble(words));
    check("review", 100, prop_oneof![jumble(words), damaged("tests/data/bbase/sheets/zeros.csv")]);
    for workbook in ["xlsx", "xls", "ods"] {
        check("csv", 40, damaged(&format!("tests/data/bbase/sheets/league.{workbook}")));
    }
    check("import-roles", 40, altered("tests/data/bbase/roles-1.json"));
    check("last-import", 40, altered("tests/data/bbase/undo-1.json"));
}

#[test]
fn paths() {
    let words = "..¦.¦\\¦/¦C:¦Z:¦:¦SUB¦A¦*¦?¦\"¦~1¦.dosette¦paper.txt¦CON¦LPT1¦é¦\0¦../¦..\\";
    check("path", 300, jumble(words).prop_map(|bytes| bytes[..bytes.len() / 6].to_vec()));
}

#[test]
fn batch_files() {
    let words = "\nIF ¦NOT ¦EXIST ¦ERRORLEVEL ¦==¦\nGOTO ¦\n:A¦A¦\nFOR %%F IN (¦*.*¦) DO ¦\nCALL IN ¦\
        \nSHIFT¦%1¦%¦%A%¦\nSET A=¦\nECHO ¦>¦>>¦<¦|¦MORE¦\nCOPY ¦+¦\nCOMMAND /C ¦\"¦@¦IN.BAT";
    check("batch", 100, jumble(words));
}

#[test]
fn the_arguments_of_dos_programs() {
    let words = "\nFIND ¦\nSORT ¦\nTREE ¦\nATTRIB ¦\nCHKDSK ¦\nMODE ¦\nCHOICE ¦\nEDLIN ¦\"¦/¦/C¦/T¦/S¦/F¦/V¦/+¦:¦,¦\
        Y¦0¦99999999999999999999¦+R¦-R¦LPT1¦132¦é¦*.*¦SUB¦..¦IN.BAT¦LONGERTHAN8¦<IN.BAT ";
    check("batch", 200, jumble(words));
}

#[test]
fn text_for_edlin_and_the_filters() {
    for reader in ["edlin-text", "filters"] {
        let marks = select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF"]);
        let text = (marks, jumble("a¦v¦é¦\r¦\n¦\0¦\t¦\x1A¦\x1B[2J"));
        check(reader, 100, text.prop_map(|(mark, text)| [mark, &text].concat()));
    }
}

#[test]
fn edlin_commands() {
    let words = "1¦2¦9¦65529¦,¦,¦.¦#¦+¦-¦?¦;¦\x1A¦\r\n1,#,1,3C\r\n¦\r\n\x1A\r\n¦\r\n¦I¦D¦C¦M¦L¦P¦S¦R¦\
        TIN.TXT¦E¦Y¦é";
    check("edlin-commands", 400, jumble(words));
}

#[test]
fn ansi_sequences() {
    let words =
        "\x1B[¦\x1B[¦\x1B¦0¦1¦25¦81¦99999999999¦;¦=¦?¦\"¦H¦A¦B¦C¦D¦J¦K¦m¦s¦u¦h¦l¦p¦6n¦\x08¦\t";
    check("ansi", 200, jumble(words));
}

#[test]
fn printer_codes() {
    let words = "\x1B¦\x1B!¦\x1B3¦\x1BA¦\x1BC¦\x1BN¦\x1BJ¦\x1Bj¦\x1Bl¦\x1BQ¦\x1BD¦\x1BK\x02\0¦\x1B*¦\x1BW¦\
        \0¦\x01¦\x03¦\x7F¦P¦é¦\x08¦\t¦\n¦\r¦\x0C¦\x0E¦\x0F¦_¦a line of some thirty characters";
    check("printer", 150, jumble(words));
}

#[test]
fn scripts() {
    let words = "\ntype ¦\nline¦\nkey ¦\nwait ¦\npauses ¦\nseed ¦\ndate ¦\npng ¦on¦Ctrl+¦Alt+¦+¦F1¦\
        F11¦é¦-¦99999999999999999999¦1989-12-16¦T23:59:60¦#";
    check("script", 1000, jumble(words));
}

#[test]
fn messages_between_guests_and_hosts() {
    const MESSAGES: &str = "tests/data/join/messages.txt";
    const MESSAGES_2: &str = "tests/data/join/messages-2.txt";
    let words = r#"{"key":[1,"¦{"text":[1,"¦{"answer":[1,"¦{"click":[1,¦"]}¦]}¦25,80¦0,¦99999999999999999999¦F2¦Ctrl+¦+¦BE1\n¦\u0000¦\ud800¦é"#;
    check("messages", 60, prop_oneof![jumble(words), damaged(MESSAGES), damaged(MESSAGES_2)]);
    let update = r#"{"update":{"seen":1,"scene":1,"change":{"screen":{"film":[9],"cursor":[0,99],"halves":true,"buttons":[]}}}}"#;
    let cells = prop::collection::vec(any::<u8>(), 0..400);
    check("protocol", 200, cells.prop_map(|cells| [update.as_bytes(), b"\n", &cells].concat()));
    let screens = feed("messages", &sample(MESSAGES));
    assert!(screens.contains("Year 3 of 40") && screens.contains("3 of 16 words"), "{screens}");
}

const GUESTS_WAR: &str = "tests/data/warp/recovery-guests.json";
const GUESTS_PARTY: &str = "tests/data/alfie/guests-1.json";
const WARP_RECOVERY: &str = "tests/data/warp/WARP-1.json";
const WAR_ROOM_RECOVERY: &str = "tests/data/warp/recovery-2.json";
const HALL_OF_FAME: &str = "tests/data/warp/V1.HOF";
const WAITING_RESULTS: &str = "tests/data/warp/hall-1.json";
const SKIPPING_RECOVERY: &str = "tests/data/warp/recovery-3.json";
const ALFIE_RECOVERY: &str = "tests/data/alfie/recovery-1.json";
const ALFIE_HISTORY: &str = "tests/data/alfie/history-1.json";
const TED_RECOVERY: &str = "tests/data/ted/TED.49EF5FB3EB5A7951-1.json";
const TED_WITH_PATH: &str = "tests/data/ted/recovery-3.json";
const EDLIN_RECOVERY: &str = "tests/data/edlin/EDLIN.49EF5FB3EB5A7951-1.json";
const INVITATION: &str = "tests/data/mail/INVITE.LTR";
const LETTER_PARTS: &str = "tests/data/mail/parts.bin";
const LAST_LETTER_PARTS: &str = "tests/data/mail/last-parts.bin";
const SAVED_WAR: &str = "tests/data/warp/V1.WRP";
const UNWRITTEN: &str = "tests/data/bbase/WRITING.BBW";
const UNWRITTEN_COPY: &str = "tests/data/bbase/V1.BBK";
const FRAMES: &str = "tests/data/pins/V2.BFR";
const BALL_PAD: &str = "tests/data/bbase/recovery-1.json";

#[test]
fn recovery_files() {
    for (reader, path, cases) in [
        ("warp-recovery", WARP_RECOVERY, 200),
        ("war-room-recovery", WAR_ROOM_RECOVERY, 200),
        ("war-room-recovery", SKIPPING_RECOVERY, 100),
        ("waiting-results", WAITING_RESULTS, 40),
        ("guests-war", GUESTS_WAR, 150),
        ("guests-party", GUESTS_PARTY, 60),
        ("alfie-recovery", ALFIE_RECOVERY, 60),
        ("alfie-history", ALFIE_HISTORY, 60),
        ("ted-recovery", TED_RECOVERY, 60),
        ("edlin-recovery", EDLIN_RECOVERY, 60),
        ("resume", TED_WITH_PATH, 60),
    ] {
        check(reader, cases, prop_oneof![3 => altered(path), 1 => damaged(path)]);
    }
}

#[test]
fn saved_wars_and_unwritten_games() {
    check("saved-war", 30, damaged(SAVED_WAR));
    check("hall-of-fame", 30, damaged(HALL_OF_FAME));
    check("unwritten", 60, damaged(UNWRITTEN));
    check("unwritten-copy", 30, damaged(UNWRITTEN_COPY));
    check("frames", 30, damaged(FRAMES));
    check("ball-pad-recovery", 30, damaged(BALL_PAD));
}

#[test]
fn letters_of_a_war_by_mail() {
    let words = "WARPMAIL.¦1.¦2.¦.END¦.¦AAAA¦+¦-¦%2B¦> ¦#¦é¦99999999999";
    check("letter", 60, prop_oneof![jumble(words), damaged(INVITATION)]);
    // Changing a byte, without moving the others, mostly gives a letter that can still be read.
    for parts in [LETTER_PARTS, LAST_LETTER_PARTS].map(sample) {
        let edit = (any::<Index>(), prop_oneof![0..8_u8, 0..128_u8]);
        let changed = prop::collection::vec(edit, 1..4).prop_map(|edits| {
            let mut bytes = parts.clone();
            edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
            bytes
        });
        check("letter-contents", 300, changed);
    }
}

/// The tests above would pass even if a reader never saw its input, for instance because its
/// command or its keys had gone out of date. This shows that good input gets all the way through.
#[test]
fn each_valid_sample_is_read_and_used() {
    let spreadsheet = b"Date,Score\n1989-11-02,150\n1989-11-09,171\n";
    let batch_file = b"@ECHO OFF\r\nFOR %%W IN (%2) DO ECHO %1 and %%W\r\n";
    // The escape sequence moves the cursor back, so that `ok` is written over `??`.
    let ansi_picture = b"ANSI is ??\x1B[2Dok";
    let mut failures = String::new();
    for (reader, input, expected) in [
        ("story", sample("dos/PIRATE.FIL"), "Printed on LPT1"),
        ("check", sample("dos/PIRATE.FIL"), "16 blanks"),
        ("score", sample("dos/KASE.BCF"), "NOV-12 158"),
        ("csv", spreadsheet.to_vec(), "2 games added to NEW.BCF"),
        ("batch", batch_file.to_vec(), "one and two"),
        ("ansi", ansi_picture.to_vec(), "ANSI is ok"),
        ("printer", b"\x1BEbold".to_vec(), "1 File(s) copied"),
        ("unwritten", sample(UNWRITTEN), "2 games"),
        ("unwritten-copy", sample(UNWRITTEN_COPY), "2 games"),
        ("frames", sample(FRAMES), "1 game written"),
        ("ball-pad-recovery", sample(BALL_PAD), "unfinished, in frame"),
        ("saved-war", sample(SAVED_WAR), "Game over"),
        ("warp-recovery", sample(WARP_RECOVERY), "Game over"),
        ("war-room-recovery", sample(WAR_ROOM_RECOVERY), "Year 1 of 30"),
        ("guests-war", sample(GUESTS_WAR), "Year 3 of 40"),
        ("guests-party", sample(GUESTS_PARTY), "3 of 16 words"),
        ("letter", sample(INVITATION), "Post this reply"),
        ("letter-contents", sample(LETTER_PARTS), "Post this reply"),
        ("letter-contents", sample(LAST_LETTER_PARTS), "The war is over"),
        ("hall-of-fame", sample(HALL_OF_FAME), "Best in each galaxy"),
        ("waiting-results", sample(WAITING_RESULTS), "Best in each galaxy"),
        ("alfie-recovery", sample(ALFIE_RECOVERY), "met a haddock"),
        ("alfie-history", sample(ALFIE_HISTORY), "Bob's turn"),
        ("ted-recovery", sample(TED_RECOVERY), "déjà"),
        ("edlin-recovery", sample(EDLIN_RECOVERY), "déjàx"),
        ("resume", sample(TED_WITH_PATH), "kept"),
        ("edlin-text", b"one\r\ntwo".to_vec(), "onex"),
        ("edlin-commands", b"1RANSI\x1AOWN\r\n".to_vec(), "DEVICE=OWN.SYS"),
        ("filters", b"a\nb\nAc".to_vec(), "[3]Ac\n[1]a"),
    ] {
        let screen = feed(reader, &input);
        if !screen.contains(expected) {
            failures += &format!("{reader} did not show {expected:?}:\n{screen}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
