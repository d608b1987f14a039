//! Monkey tests: seeded random keys are pressed in every program. No key may cause a panic or
//! a hang, and the keys must reach each program's later screens, or the test would prove little.
//! `MONKEY_KEYS` sets how many keys each test presses, for a long run.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::support::Home;

const NAMES: &str = "F1 F2 F2 F2 F3 F4 F5 F6 F7 F8 F9 F10 Enter Enter Enter Enter Enter Esc Space \
    Space Tab Backspace Up Down Left Right Home End PgUp PgDn Ins Del";
const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789\
    0123456789 .,;:*?+-/\\\"'%@#$<>|=()é╬☺";
const ANSWERS: &str = "Y|Y|N|0|1|2|3|5|6|10|55|300|999999|-1|99999999999999999999|EXIT|KASE|LPT1|\
    CON|NUL|Z:|..|*.*|A.TXT";
const STEPS_IN_A_RUN: usize = 1500;
const USUAL_KEYS: usize = 6000;
/// A test that has not reached all its screens presses more keys than usual, up to this many.
const MOST_KEYS: usize = 60_000;
/// A run that takes longer than this counts as a hang.
const PATIENCE: Duration = Duration::from_secs(300);

/// A script step, and how many keys it presses.
type Step = (String, usize);

/// One random step, or the steps of one of `phrases`, which lead deeper into a program.
fn some_steps(dice: &mut Xoshiro256PlusPlus, phrases: &str) -> Vec<Step> {
    let name = NAMES.split_whitespace().choose(dice).unwrap();
    let character = CHARACTERS.chars().choose(dice).unwrap();
    let step = match dice.random_range(0..1000) {
        0 => ("key Ctrl+Break".into(), 1),
        1..4 => (format!("pauses {}", ["on", "off"].choose(dice).unwrap()), 0),
        4..60 => {
            let modifier = ["Shift", "Ctrl", "Alt"].choose(dice).unwrap();
            let letter = char::from(*b"abdhmpqz0123456789".choose(dice).unwrap()).to_string();
            (format!("key {modifier}+{}", if dice.random() { name } else { &letter }), 1)
        }
        60..400 => (format!("key {name}"), 1),
        400..700 => (format!("type {character}"), 1),
        700..800 => part(ANSWERS.split('|').choose(dice).unwrap()),
        _ => return phrases.split('|').choose(dice).unwrap().split('»').map(part).collect(),
    };
    vec![step]
}

/// A phrase's parts are separated by `»`. Each is a line to type, or key names in square brackets.
fn part(text: &str) -> Step {
    match text.strip_prefix('[').and_then(|names| names.strip_suffix(']')) {
        Some(names) => (format!("key {names}"), names.split(' ').count()),
        None => (format!("line {text}"), text.chars().count() + 1),
    }
}

/// Runs `steps`. Returns how many ran before the machine went off, and the screen after each.
fn run(home: &Home, command: &str, seed: u64, steps: &[Step]) -> (usize, String) {
    let script: String = steps.iter().map(|(step, _)| format!("{step}\nscreen\n")).collect();
    fs::write(home.path().join("monkey.txt"), script).unwrap();
    let mut machine =
        home.command(&["--seed", &seed.to_string(), "--script", "monkey.txt", command]);
    let screens = home.path().join("screens.txt");
    machine.stdout(fs::File::create(&screens).unwrap());
    let mut child = machine.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if started.elapsed() > PATIENCE {
            child.kill().unwrap();
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    let line = errors.strip_prefix("dosette: script line ").and_then(|rest| {
        rest.split_once(": the machine is off").and_then(|(line, _)| line.parse::<usize>().ok())
    });
    assert!(output.status.code().is_some(), "{command}, seed {seed}: a hang or an abort\n{errors}");
    assert!(errors.is_empty() || line.is_some(), "{command}, seed {seed}: {errors}");
    // Each step takes two lines of the script.
    (line.map_or(steps.len(), |line| line / 2), fs::read_to_string(screens).unwrap())
}

/// `sights` are texts, separated by `|`, that must each show on the screen at some time.
fn monkey(command: &str, phrases: &str, sights: &str) {
    let wanted = std::env::var("MONKEY_KEYS").map_or(USUAL_KEYS, |keys| keys.parse().unwrap());
    let (mut home, mut pressed, mut seed) = (Home::new(), 0, 0);
    let mut unseen: Vec<&str> = sights.split('|').collect();
    while pressed < wanted || (!unseen.is_empty() && pressed < MOST_KEYS) {
        seed += 1;
        // A drive is kept for several runs, so that they meet each other's unfinished work.
        if seed % 8 == 0 {
            home = Home::new();
        }
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let steps: Vec<_> =
            (0..STEPS_IN_A_RUN).flat_map(|_| some_steps(&mut dice, phrases)).collect();
        let (ran, screens) = run(&home, command, seed, &steps);
        unseen.retain(|sight| !screens.contains(sight));
        assert!(ran > 0, "{command} took no key");
        pressed += steps[..ran].iter().map(|(_, keys)| keys).sum::<usize>();
    }
    println!("{command}: {pressed} keys in {seed} runs");
    assert!(unseen.is_empty(), "{command}: {pressed} keys never led to {unseen:?}");
}

const ORDERS: &str = "AB10|AC50|BA7|BD99|CE3|A.5|DA20|1|1|Q|2|9|KIRK||Y»[1]|2»12»N»9»Y»»»Y";
const WAR_SIGHTS: &str = "Main menu|Order accepted|Share of the galaxy|RAINFALL|The year's events|\
    Resume";

/// The batch file is only ever called: one that chained to itself would rightly run for ever.
#[test]
fn at_the_prompt() {
    let phrases = "DIR|DIR /W /P|DIR Z:|CD SUB|CD ..|MD SUB|RD SUB|COPY *.BCF *.OLD|COPY CON A.TXT|\
        COPY A.TXT+KASE.BCF B.TXT|DEL *.OLD|REN A.TXT AGAIN.BAT|CALL AGAIN|TYPE KASE.BCF|MORE < KASE.BCF|DATE|\
        TIME|1-2-89|SET A=%A%%A%b|PATH ..;Z:|PROMPT $e[9;9H$p$_$t$h|PROMPT|COMMAND|HELP|HELP WARP|\
        REBOOT|PRMPT|PRINT KASE.BCF|FOR %F IN (*.*) DO ECHO %F|IF NOT EXIST A.TXT ECHO x>>A.TXT|C:";
    let sights = "Directory of|File(s) copied|-- More --|Enter new date|C:\\SUB|NOV-12 158";
    monkey("COMMAND", phrases, sights);
}

/// Adds a copy of each phrase that first throws away whatever the monkey has half typed.
fn also_after_ctrl_c(phrases: &str) -> String {
    format!("{phrases}|[Ctrl+c]»{}", phrases.replace('|', "|[Ctrl+c]»"))
}

#[test]
fn in_the_rest_of_dos() {
    let phrases = "FIND /N \"149\" *.BCF|FIND /C \"a\"|DIR > SEASON2024|DIR SEASON20*|SORT /+8 KASE.BCF|\
        SORT|[F6 Enter]|TREE /F|TREE|ATTRIB *.BCF|ATTRIB +R *.BCF|ATTRIB -R -A *.* /S|CHKDSK /V|\
        MODE MONO|MODE CO80|MODE LPT1:132,8|CHOICE /C:AB /T:A,1|CHOICE|DIR A:";
    let sights =
        "---------- KASE.BCF|SEASON~1|PATH LISTING|  C:\\KASE|total memory|set for 132|[A,B]?";
    monkey("COMMAND", &also_after_ctrl_c(phrases), sights);
}

#[test]
fn in_edlin() {
    let phrases = "L|P|I»new line»[F6 Enter]|3»[F3]»é|2,4D|1,3,#C|5,9,2M|.,.,1,99C|1?SNOV|\
        [1 r 1 F6 2 2 Enter]|-2TCAMP.FIL|#|+9;L|A|W|Q»N";
    monkey(
        "EDLIN KASE.BCF",
        &also_after_ctrl_c(phrases),
        "NOV-12 158|:*new line|O.K.?|Entry error|Abort edit",
    );
}

#[test]
fn in_warp() {
    monkey("WARP /C /L /P /D", ORDERS, &format!("How many players|{WAR_SIGHTS}"));
}

#[test]
fn in_the_war_room() {
    let phrases = "AB10|AD=|BE|[Tab Right Enter Enter]|[Tab Up Enter = Enter]|AD1»[Del Del]|[F7 a y]|[1]|\
        [F1 8]»Y»[g Esc r Space Right Esc h Esc]|[m]|[7 Down Left Left Enter]|[Enter]|[Shift+F3]|[Shift+F2]";
    let sights = "A new war|a guess|is cancelled|press Enter|Turning point|In port|Under way";
    monkey("WARP /W", phrases, sights);
}

#[test]
fn in_solo_warp_with_and_without_rivals() {
    monkey("WARP /S", ORDERS, WAR_SIGHTS);
    monkey("WARP /S /C /R3N", ORDERS, &format!("normal rival|{WAR_SIGHTS}"));
}

#[test]
fn in_alfie() {
    let sights = "Pick a story|Please type in|All done!|Printed on LPT1|Saved as|Resume";
    monkey("ALFIE", "RECIPE|PIRATE|KASE.BCF|ALFIE.DOC||teapot|@n1|S|P|R|A", sights);
}

#[test]
fn at_a_party() {
    let sights = "The guests|A secret story|Read on|Who gave which word|Change a word";
    let phrases = "Ann|dave||a teapot!|[Tab Enter Tab Enter]|[Space Space Space Space]|[e]|[a]";
    monkey("ALFIE /PARTY", phrases, sights);
}

#[test]
fn in_pins() {
    let phrases = "L KASE|L|CA|CA|DISK|1|2|STAT|VIEW|NEW|GR|GC|MATCH|MATCH 4|PG2|DIR|CHD|DEL|MPH|\
        HDCP|MENU2||L PINS.DOC|FROM|FROM DEC|TO NOV-20|TO 1989|TREND|NIGHTS|FRAMES|SHEET|TEAM";
    let sights = "PINS MENU 2|TOTAL PINS|G A M E   B Y|Sent to|Basis (Enter|T R E N D|T E A M";
    monkey("PINS", phrases, sights);
}

#[test]
fn in_bbase() {
    let phrases = "FKASE|FNEW|E|E|W|L|D|I|S|NOV-2|150|150 99|4|4|20|.75|||X 9/ S7- 8F X X 9/ 72 X X9/|10 7 3|\
        [Esc Esc f]»KASE»[e]»»X X X X X X X X X X X X»»[Esc w]|[Esc Esc l c]";
    let sights = "ENTER GAMES|Saved in|written to|LIST ■|CORRECT A GAME|DIRECTORY|Spreadsheet:";
    monkey("BBASE", phrases, sights);
}

#[test]
fn in_see() {
    monkey(
        "SEE PINS.DOC",
        "/game|/|/nowhere|/é",
        "PRMPT: A BETTER PROMPT|Not found|found from the top",
    );
}

#[test]
fn in_ted() {
    monkey(
        "TED KASE.BCF",
        "a line of text|\tindented|B.TXT||[F4 Up Up F3]",
        "Save as|Abort, and lose|The block is printed|Resume",
    );
}

#[test]
fn in_keytest() {
    monkey("KEYTEST", "", "3B00  F1|Shift+|Ctrl+|Alt+");
}
