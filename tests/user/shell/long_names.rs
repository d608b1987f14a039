//! A name that does not fit 8.3 is kept as it was typed, and nothing is written through a cut name.

use super::{at_prompt, batch, check, drive, listing, said};
use crate::support::Home;

const COPIED: &str = "        1 File(s) copied\n";

#[test]
fn new_files_and_directories_keep_their_names_and_dir_shows_the_short_ones() {
    let home = drive(&[("A", "first"), ("B", "second")]);
    check(
        &home,
        &[
            ("COPY A season2025", COPIED),
            ("COPY B SEASON2026", COPIED),
            ("MD DIRECTORY1", ""),
            ("MD DIRECTORY2", ""),
            (r#"MD "Friday league""#, ""),
            (r#"ECHO c> "friday LEAGUE\Smith, Ann v1.2.text""#, ""),
            (r#"REN B "b.html. ""#, ""),
            ("TYPE SEASON2025", "first"),
        ],
    );
    let names = "A DIRECTORY1 DIRECTORY2 Friday league SEASON2026 b.html season2025";
    assert_eq!(listing(&home, ""), names);
    assert_eq!(listing(&home, "Friday league"), "Smith, Ann v1.2.text");
    let shown = said(&home, "DIR SEASON2026");
    assert!(
        shown.contains("SEASON~1            6 ") && shown.contains("  SEASON2026\n"),
        "{shown}"
    );
    assert!(shown.contains(" 1 File(s)"), "{shown}");
}

#[test]
fn no_command_changes_the_eight_letter_file_through_a_longer_name() {
    for line in [
        "ECHO new> SEASON2024.TXT",
        "ECHO new>> SEASON2024.TXT",
        "COPY NEW.TXT SEASON2024.*",
        "COPY NEW.TXT SEASON20.TXTS",
        "COPY SEASON2024.TXT+NEW.TXT",
        "TYPE NEW.TXT | MORE > SEASON2024.TXT",
        "DEL SEASON2024.TXT",
        "DEL SEASON2024*.T*",
        "DEL S*.TXTS",
        "REN SEASON2024.TXT GONE",
        "ATTRIB +R SEASON2024.TXT /S",
        r"ECHO new> DIRECTORY1\X",
        r"DEL DIRECTORY1\X",
        "RD EMPTYDIRECTORY",
    ] {
        let kept = [("SEASON20.TXT", "old"), ("DIRECTOR/X", "x"), ("EMPTYDIR/.keep", "")];
        let home = drive(&kept);
        home.write("NEW.TXT", "new");
        said(&home, line);
        kept.iter().for_each(|(name, text)| assert_eq!(home.text(name), *text, "{line}"));
        assert!(!listing(&home, "").contains(".001"), "{line}");
        assert_eq!(said(&home, "DEL SEASON20.TXT"), "", "{line}");
    }
}

#[test]
fn reading_falls_back_to_the_eight_letter_file_until_the_long_one_exists() {
    let home = drive(&[("SEASON20.TXT", "old\n"), ("LONGBATC.BAT", "@ECHO ran")]);
    home.write("BOWLINGS.BCF", Home::new().bytes("KASE.BCF"));
    check(
        &home,
        &[
            ("TYPE SEASON2024.TXT", "old\n"),
            ("SORT SEASON2024.TXT", "old\n"),
            ("COPY SEASON2024.TXT B", COPIED),
            ("LONGBATCHFILE", "ran\n"),
            ("IF EXIST SEASON2024.TXT ECHO there", ""),
            ("ECHO new> SEASON2024.TXT", ""),
            ("TYPE SEASON2024.TXT", "new\n"),
        ],
    );
    assert_eq!(said(&home, "P BOWLINGSCORES /CALC"), said(&home, "P BOWLINGS /CALC"));
}

#[test]
fn wildcards_match_long_names_and_make_long_names() {
    let home = drive(&[("Season2025.bcf", "5"), ("Season2026.bcf", "6"), ("SEASON20.BCF", "0")]);
    let matched = |mask: &str| batch(&home, &format!("FOR %%F IN ({mask}) DO TYPE %%F"));
    for (mask, files) in [
        ("SEASON20*.*", "056"),
        ("season202?.bcf", "56"),
        ("SEASON2026.*", "6"),
        ("SEASON~?.*", "56"),
        ("SEASON20??.B?F", "056"),
        ("SEASON2027*.*", ""),
    ] {
        assert_eq!(matched(mask), files, "{mask}");
    }
    batch(
        &home,
        "COPY SEASON202?.BCF Winter*.*\nREN SEASON2025.* \"Last year.*\"\nDEL SEASON2026.*",
    );
    assert_eq!(
        listing(&home, ""),
        "GO.BAT Last year.bcf SEASON20.BCF Winter2025.bcf Winter2026.bcf"
    );
}

#[test]
fn a_name_that_some_system_could_not_keep_is_refused_with_the_cause() {
    let home = drive(&[]);
    for (name, cause) in [
        ("a long: name", "illegal character"),
        ("a long|name", "illegal character"),
        (".a long name", "no name before the dot"),
        ("con .long.name", "it is a device"),
        (&"n".repeat(256), "the limit is 255"),
    ] {
        for command in ["MD", "ECHO x>"] {
            let shown = said(&home, &format!("{command} \"{name}\""));
            assert!(shown.contains(cause), "{command} {name}: {shown}");
        }
    }
    assert_eq!(listing(&home, ""), "");
}

#[test]
fn tab_completes_the_start_of_a_long_name() {
    let home = drive(&[("Season2025.txt", "five"), ("Season2026.txt", "six")]);
    at_prompt(&home).type_text("TYPE season2026").keys("Tab Enter").expect("six");
}

#[test]
fn ted_edits_a_new_long_name_and_finds_its_unsaved_text_again() {
    let home = drive(&[("SEASON20", "old"), ("SEASON20.BAK", "older")]);
    home.boot(&["TED Season2024"]).type_text("new").screen();
    home.boot(&["TED SEASON2024"]).expect("Resume").line("y").keys("F7 Enter").screen();
    home.boot(&["TED season2024"]).type_text("a ").keys("F7 Enter").screen();
    let names = ["SEASON20", "SEASON20.BAK", "SEASON2024", "SEASON2024.BAK"];
    assert_eq!(names.map(|name| home.text(name)), ["old", "older", "a new", "new"]);
}

#[test]
fn alfie_saves_under_a_long_name() {
    let home = drive(&[("A.FIL", "A @n.\n"), ("SEASON20.LIB", "old")]);
    let mut alfie = home.boot(&["ALFIE A"]);
    alfie.line("tuba").keys("Enter s").line("Season2024 party").expect("Season2024 party.LIB");
    assert_eq!(
        ["SEASON20.LIB", "Season2024 party.LIB"].map(|it| home.text(it)),
        ["old", "A tuba.\n"]
    );
}

#[test]
fn bbase_keeps_two_seasons_in_two_files() {
    let home = drive(&[
        ("5.CSV", "date,pins\n1990-01-02,155\n"),
        ("6.CSV", "date,pins\n1991-01-02,166\n"),
    ]);
    said(&home, "BBASE /IMPORT 5.CSV SEASON2025");
    said(&home, "BBASE /IMPORT 6.CSV SEASON2026");
    let [first, second] = ["SEASON2025.BCF", "SEASON2026.BCF"].map(|name| home.text(name));
    assert!(first.starts_with("FILE: SEASON2025") && first.contains("155"), "{first}");
    assert!(!first.contains("166") && second.contains("166") && !second.contains("155"));
    home.boot(&["BBASE SEASON2026"]).expect("SEASON2026.BCF");
}

#[test]
fn a_copy_through_an_alias_spares_the_file_that_has_that_alias_elsewhere() {
    let home = drive(&[("Season2026.bcf", "new"), ("BACKUP/Season2025.bcf", "old")]);
    let shown = batch(&home, r"FOR %%F IN (*.BCF) DO COPY %%F BACKUP\%%F");
    assert!(shown.contains("is another file, Season2025.bcf, and was not replaced"), "{shown}");
    assert_eq!(home.text("BACKUP/Season2025.bcf"), "old");
    check(
        &home,
        &[
            ("COPY SEASON~1.BCF BACKUP", COPIED),
            (r"COPY SEASON~1.BCF BACKUP\SEASON~2.BCF", COPIED),
            (r"COPY BACKUP\Season2025.bcf Season2026.bcf", COPIED),
        ],
    );
    assert_eq!(["BACKUP/Season2026.bcf", "Season2026.bcf"].map(|it| home.text(it)), ["new", "old"]);
}

#[test]
fn a_long_name_that_the_first_release_cut_gets_a_pointer_to_the_short_one() {
    let home = drive(&[("CHAPTERT.TXT", "old"), ("MYLEAGUE/A", "")]);
    for editor in ["TED", "EDLIN"] {
        home.boot(&[&format!("{editor} chaptertwo.txt")]).expect(r"If you meant C:\CHAPTERT.TXT");
    }
    let advice = "Invalid directory\nIf you meant C:\\MYLEAGUE, type that name.\n";
    check(&home, &[("CD myleaguefolder", advice), ("ECHO new> chaptertwo.txt", "")]);
    home.boot(&["TED chaptertwo.txt"]).expect("new").expect_no("If you meant");
}

#[test]
fn a_name_with_blanks_and_no_quotes_gets_advice() {
    let home = drive(&[]);
    for command in ["TED", "EDLIN", "SEE", "SORT", "TYPE", "MD", "CD", "DEL", "COPY A", "REN A"] {
        let shown = said(&home, &format!("{command} My story"));
        assert!(shown.ends_with(super::TOO_MANY_WORDS), "{command}: {shown}");
    }
}

#[test]
fn a_dot_inside_a_name_does_not_take_the_place_of_the_usual_extension() {
    let home = drive(&[("Dr. Who.FIL", "A @n.\n")]);
    let mut alfie = home.boot(&[r#"ALFIE "Dr. Who""#]);
    alfie.line("tuba").keys("Enter s").line("St. Patrick's Day").screen();
    assert_eq!(home.text("St. Patrick's Day.LIB"), "A tuba.\n");
}
