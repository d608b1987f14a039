//! Feeds arbitrary bytes to each of the machine's readers, as a user's file would reach it. The
//! property tests and the fuzzer in `fuzz/` share this; it is no part of a normal build.

// The harness makes real folders, to check that no input can reach outside one.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod fake_server;
#[cfg(test)]
mod properties;

use std::fs;
use std::rc::Rc;

use crate::desktop::script::Step;
use crate::guests::protocol::{FromHost, ViewCodec, read_inputs};
use crate::pc::Pc;
use crate::programs::{self, PROGRAMS};
use crate::testing::{self, TestFrontend};
use fake_server::FakeServer;

/// One kind of input to test: the file that it is written to, the command that reads that file, and
/// the script steps that then make use of it.
struct FuzzTarget {
    name: &'static str,
    file: &'static str,
    command: &'static str,
    steps: &'static str,
}

const WAR: &str = "line Y\nkey 1 Space F3 Space F5 Space F7 A Shift+F9 Esc Del\nline AB5\n\
    key F2 F2 Space Space F2 F2 Space Space F2 F2 Space Space F1 F1 2 8\nline Y\nkey P";

/// A turn in the war room, and then the graphs, the replay and a rematch.
const WAR_ROOM: &str = "line Y\nkey Enter Tab Right Enter = Enter Del Del PgUp F3 Esc F2 Enter F1 8\nline Y\n\
    key g Esc r Right End Space Esc m Enter Tab";

/// Accepts an invitation, and then looks at the result and the graphs, or plays a turn.
const MAIL_TURN: &str = "key y\nkey Enter g Space Esc Enter Tab Right Enter = Enter Del PgUp F3 F5 Space Shift+F9 Esc F2 c";

const GUESTS_WAR: &str = ".dosette/recovery/WARP.E6784D14B4E31600-1.json";
const GUESTS_PARTY: &str = ".dosette/recovery/ALFIE.GUESTS-1.json";

#[rustfmt::skip]
const READERS: &[FuzzTarget] = &[
    FuzzTarget { name: "story", file: "IN.FIL", command: "ALFIE IN", steps: ANSWERS },
    FuzzTarget { name: "check", file: "IN.FIL", command: "ALFIE /CHECK IN", steps: "" },
    FuzzTarget { name: "score", file: "IN.BCF", command: "PINS", steps: SUMMARY },
    FuzzTarget { name: "csv", file: "IN.CSV", command: "BBASE /IMPORT IN.CSV NEW", steps: "" },
    FuzzTarget { name: "review", file: "IN.CSV", command: "BBASE /IMPORT IN.CSV NEW /REVIEW", steps: REVIEWING },
    FuzzTarget { name: "import-roles", file: ".dosette/recovery/BBASE.ROLES-1.json", command: "COMMAND", steps: IMPORTING },
    FuzzTarget { name: "last-import", file: ".dosette/recovery/BBASE.UNDO-1.json", command: "COMMAND", steps: UNDOING },
    FuzzTarget { name: "unwritten", file: "IN.BBW", command: "BBASE", steps: "line FIN\nkey W L" },
    FuzzTarget { name: "unwritten-copy", file: "IN.BBK", command: "BBASE", steps: "line FIN\nkey W L" },
    FuzzTarget { name: "frames", file: "IN.BFR", command: "BBASE IN", steps: "key B X X X X X X X X X X X X Esc W" },
    FuzzTarget { name: "ball-pad-recovery", file: ".dosette/recovery/BBASE.aside", command: "RESUME 1", steps: "key S 7 U U X X Esc" },
    FuzzTarget { name: "batch", file: "IN.BAT", command: "IN one two", steps: "line Y\nline  Y" },
    FuzzTarget { name: "ansi", file: "IN.ANS", command: "TYPE IN.ANS", steps: "" },
    FuzzTarget { name: "printer", file: "IN.PRN", command: "COMMAND", steps: PRINTING },
    FuzzTarget { name: "saved-war", file: "IN.WRP", command: "WARP IN", steps: WAR },
    FuzzTarget { name: "warp-recovery", file: ".dosette/recovery/WARP-1.json", command: "WARP", steps: WAR },
    FuzzTarget { name: "war-room-recovery", file: ".dosette/recovery/WARP-1.json", command: "WARP", steps: WAR_ROOM },
    FuzzTarget { name: "guests-war", file: GUESTS_WAR, command: "WARP /G", steps: "line Y\nkey F1 Down p Down p Down p r o h Esc F2" },
    FuzzTarget { name: "guests-party", file: GUESTS_PARTY, command: "ALFIE /G", steps: "line Y\nkey r Space Space Space" },
    FuzzTarget { name: "letter", file: "IN.LTR", command: "WARP IN.LTR", steps: MAIL_TURN },
    FuzzTarget { name: "hall-of-fame", file: "WARP.HOF", command: "WARP /F", steps: "" },
    FuzzTarget { name: "waiting-results", file: ".dosette/recovery/WARP.HALL-1.json", command: "WARP /F", steps: "" },
    FuzzTarget { name: "alfie-recovery", file: ".dosette/recovery/ALFIE-1.json", command: "ALFIE", steps: ANSWERS },
    FuzzTarget { name: "alfie-history", file: ".dosette/recovery/ALFIE.HISTORY-1.json", command: "ALFIE /LAST", steps: "key Space e Enter Tab Enter Space p a" },
    FuzzTarget { name: "ted-recovery", file: ".dosette/recovery/TED.49EF5FB3EB5A7951-1.json", command: "TED A.TXT", steps: EDITS },
    FuzzTarget { name: "edlin-recovery", file: ".dosette/recovery/EDLIN.49EF5FB3EB5A7951-1.json", command: "EDLIN A.TXT", steps: LINE_EDITS },
    FuzzTarget { name: "resume", file: ".dosette/recovery/TED-1.1.aside", command: "RESUME 1", steps: EDITS },
    FuzzTarget { name: "edlin-text", file: "A.TXT", command: "EDLIN A.TXT /B", steps: LINE_EDITS },
    FuzzTarget { name: "edlin-commands", file: "IN.TXT", command: "EDLIN CONFIG.SYS < IN.TXT", steps: "" },
    FuzzTarget { name: "filters", file: "IN.TXT", command: r#"FIND /N /I "a" IN.TXT | SORT /R /+2"#, steps: "" },
];

const ANSWERS: &str = "line Y\nline é\nkey Up Enter\nkey Tab Enter Tab Enter Tab Enter Tab Enter\n\
    key Tab Enter Tab Enter Tab Enter Tab Enter Tab Enter Tab Enter Tab Enter Tab Enter\n\
    key Tab Enter Tab Enter Tab Enter Tab Enter Space Space P";
const SUMMARY: &str = "line  L IN\nline GR\nline PG2\nline DISK\nline CA\nkey Space Space Esc\n\
    line TREND\nline TEAM\nkey Esc\nline HDCP\nline\nline\nline VIEW";
const REVIEWING: &str = "key Right r s Enter Space n d End Right Right r f Enter Space h r t Enter Home h \
    r b Enter b Enter Enter Enter Enter";
const IMPORTING: &str = "line ECHO Date,Who,Pins,Total>T.CSV\nline ECHO 3/4/24,Ann,80,103>>T.CSV\nline BBASE /IMPORT T ANN";
const UNDOING: &str = "line FOR %L IN (A B C) DO ECHO %L>>BEN.BCF\n\
    line ECHO NOV-02-1989 136 - - - - - - ->>BEN.BCF\nline BBASE /UNDO";
const LINE_EDITS: &str =
    "line Y\nline 1\nkey F3 x Enter\nline 1,#,1C\nline 1,1,#M\nline 1Rv\nline 2D\nline 1L\nline E";
/// LPT1 is a text file here, and LPT2 is a PDF.
const PRINTING: &str =
    "line TYPE IN.PRN>LPT1\nline TYPE IN.PRN>LPT2\nline TYPE IN.PRN>LPT2\nline COPY/B IN.PRN LPT2";
const EDITS: &str = "line Y\nkey Del F6 Left Backspace Up End F4 Down F5 F9 F10 F7";

/// Returns the last screen. Panics if the reader called `name` does, or if a path leads off the
/// drive.
pub fn feed(name: &str, bytes: &[u8]) -> String {
    match name {
        "protocol" => {
            decode_message(bytes);
            String::new()
        }
        "letter-contents" => programs::forgery::invitation(bytes)
            .map_or(String::new(), |it| feed("letter", it.as_bytes())),
        "messages" => {
            decode_message(bytes);
            let war = include_bytes!("../../tests/data/warp/recovery-guests.json");
            let party = include_bytes!("../../tests/data/alfie/guests-1.json");
            feed_with_guests("guests-war", war, FakeServer::that_sends(bytes))
                + &feed_with_guests("guests-party", party, FakeServer::that_sends(bytes))
        }
        _ => feed_with_guests(name, bytes, FakeServer::that_sends(fake_server::A_TURN.as_bytes())),
    }
}

/// Reads the bytes as a host's message and as a guest's. No machine boots, so this is quick.
fn decode_message(bytes: &[u8]) {
    if let Some((FromHost::Update { change: Some(change), .. }, rest)) = FromHost::read(bytes) {
        ViewCodec::default().apply(change, rest);
    }
    bytes.split(|&byte| byte == b'\n').for_each(|line| drop(read_inputs(line)));
}

fn feed_with_guests(name: &str, bytes: &[u8], guests: FakeServer) -> String {
    let text = String::from_utf8_lossy(bytes);
    if name == "script" {
        text.lines().for_each(|line| drop(Step::parse(line)));
        return String::new();
    }
    let home = tempfile::tempdir().unwrap();
    let drive = home.path().join("c");
    fs::create_dir_all(drive.join(".dosette/recovery")).unwrap();
    fs::create_dir(drive.join("SUB")).unwrap();
    fs::write(drive.join("CONFIG.SYS"), "DEVICE=ANSI.SYS").unwrap();
    let [paper, pdf] = ["paper.txt", "paper.pdf"].map(|name| home.path().join(name));
    let parts = testing::machine(PROGRAMS, home.path());
    let reader = READERS.iter().find(|reader| reader.name == name);
    let mut typist = TestFrontend::new(reader.map_or("", |reader| reader.steps));
    let mut pc = Pc::new(parts, &mut typist);
    pc.attach_server(Rc::new(guests));
    if let Some(reader) = reader {
        fs::write(drive.join(reader.file), bytes).unwrap();
        programs::boot(&mut pc, Some(reader.command)).ok();
    } else {
        assert_eq!(name, "path", "there is no such reader");
        pc.disk.resolve_pattern(&text).and_then(|pattern| pc.disk.matching(&pattern)).ok();
        if let Ok(target) = pc.disk.resolve(&text) {
            pc.save(&target, b"written").ok();
        }
    }
    let screen = pc.power_off().screen.text();
    // The fuzzer stops at any panic by itself, and would learn to put these words in a file.
    assert!(cfg!(fuzzing) || !screen.contains("met an internal fault"));
    let mut made = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().path());
    assert!(made.all(|path| [&drive, &paper, &pdf].contains(&&path)), "{text:?} led off the drive");
    screen
}
