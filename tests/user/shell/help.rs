use super::{at_prompt, drive, last_line, said};
use crate::support::project_file;

const COMMANDS: &str = "BREAK CALL CD CHDIR CLS COPY DATE DEL DIR ECHO ERASE EXIT FOR GOTO HELP IF \
                        MD MKDIR MORE PATH PAUSE PRINT PROMPT RD REBOOT REM REN RENAME RMDIR SET \
                        SHIFT TIME TYPE VER VERIFY VOL WELCOME";
const WITHOUT_MANUALS: &str =
    "ATTRIB BBASE CHKDSK CHOICE COMMAND EDLIN FIND KEYTEST MODE PRMPT SEE SORT TED TREE";
const MANUALS: [(&str, &str); 4] =
    [("WARP", "WARP"), ("ALFIE", "ALFIE"), ("PINS", "PINS"), ("P", "PINS")];

#[test]
fn every_command_and_program_explains_itself_on_one_screen() {
    let home = drive(&[]);
    let short = || COMMANDS.split(' ').chain(WITHOUT_MANUALS.split(' '));
    for name in short().chain(MANUALS.map(|(name, _)| name)) {
        let run = home.run(&[&format!("{name}/?")]);
        let usage = run.stdout;
        assert_eq!(run.status, Some(0), "{name}");
        assert!(usage.contains(&format!("\n{name}")) || name == "PINS" || name == "P", "{usage}");
        assert!(usage.lines().count() <= 23, "{usage}");
        assert!(usage.lines().all(|line| line.chars().count() < 80), "{usage}");
    }
    for name in short() {
        assert_eq!(said(&home, &format!("help {name}")), said(&home, &format!("{name} /?")));
    }
}

#[test]
fn the_card_fits_the_screen_and_names_everything() {
    let home = drive(&[]);
    let card = at_prompt(&home).line("HELP").expect("C>HELP\n").screen();
    let words: Vec<_> = card.split([' ', '\n', '.']).collect();
    let synonyms = ["CHDIR", "ERASE", "MKDIR", "RENAME", "RMDIR"];
    let programs = WITHOUT_MANUALS.split(' ').chain(MANUALS.map(|(name, _)| name));
    for name in COMMANDS.split(' ').chain(programs) {
        assert!(words.contains(&name) || synonyms.contains(&name), "{name}");
    }
    let keys = said(&home, "HELP KEYS");
    assert!((1..=6).all(|number| keys.contains(&format!(" F{number}"))), "{keys}");
}

#[test]
fn help_shows_a_programs_manual_by_pages_even_with_none_on_the_drive() {
    let home = drive(&[]);
    for (name, manual) in MANUALS {
        said(&home, &format!("HELP {name} > COPY.TXT"));
        let original = std::fs::read(project_file(&format!("dos/{manual}.DOC"))).unwrap();
        assert!(home.bytes("COPY.TXT") == original, "{name}");
        let mut machine = at_prompt(&home);
        assert_eq!(last_line(machine.line(&format!("HELP {name}"))), "-- More --");
        assert_eq!(last_line(machine.keys("Esc")), "C>");
    }
}

#[test]
fn help_finds_a_users_own_document_or_says_that_there_is_none() {
    let home = drive(&[("ZORK.DOC", "Go north.\n")]);
    assert_eq!(said(&home, "HELP zork"), "Go north.\n");
    assert_eq!(said(&home, "HELP none"), "No help for NONE. HELP alone lists the names.\n");
}
