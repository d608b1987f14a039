//! `SEASON2023` and `SEASON2024` are one file to DOS. That is said, and nothing is lost by it.

use super::{batch, check, drive, listing, said};
use crate::support::Home;

const CUT: &str = "SEASON2024 is cut to SEASON20.\n";
const KEPT: &str = "The old SEASON20 is kept as SEASON20.001.\n";
const COPIED: &str = "        1 File(s) copied\n";

#[test]
fn two_long_names_that_are_cut_alike_lose_nothing() {
    let home = drive(&[("A", "first"), ("B", "second")]);
    check(
        &home,
        &[
            ("COPY A season2023", &format!("{COPIED}SEASON2023 is cut to SEASON20.\n")),
            ("COPY B SEASON2024", &format!("{COPIED}{CUT}{KEPT}")),
            ("COPY A SEASON20", COPIED),
        ],
    );
    assert_eq!(listing(&home, ""), "A B SEASON20 SEASON20.001");
    assert_eq!(home.text("SEASON20.001"), "first");
}

#[test]
fn every_way_to_replace_or_delete_keeps_a_backup_and_spares_earlier_ones() {
    for line in [
        "ECHO new> SEASON2024.TXT",
        "COPY NEW.TXT SEASON2024.*",
        "COPY NEW.TXT SEASON20.TXTS",
        "COPY SEASON2024.TXT+NEW.TXT",
        "TYPE NEW.TXT | MORE > SEASON2024.TXT",
        "DEL SEASON2024.TXT",
        "DEL SEASON2024*.T*",
        "DEL S*.TXTS",
    ] {
        let earlier = [("SEASON20.BAK", "edited"), ("SEASON20.001", "older")];
        let home = drive(&[("SEASON20.TXT", "old"), ("NEW.TXT", "new"), earlier[0], earlier[1]]);
        let shown = said(&home, line);
        assert!(shown.contains(" is cut to SEASON20.TXT.\n"), "{line}: {shown}");
        assert!(shown.ends_with("The old SEASON20.TXT is kept as SEASON20.002.\n"), "{shown}");
        assert_eq!(home.text("SEASON20.002"), "old", "{line}");
        assert_eq!(home.has("SEASON20.TXT"), !line.starts_with("DEL"), "{line}");
        earlier.iter().for_each(|(name, text)| assert_eq!(home.text(name), *text, "{line}"));
    }
}

#[test]
fn what_replaces_nothing_is_only_said() {
    let home = drive(&[("A", "a"), ("B", "b")]);
    check(
        &home,
        &[
            ("REN A SEASON2024", CUT),
            ("REN B SEASON2024", &format!("Duplicate file name or File not found\n{CUT}")),
            ("ECHO more>> SEASON2024", CUT),
            ("TYPE SEASON2024", "amore\n"),
            ("MD DIRECTORY1", "DIRECTORY1 is cut to DIRECTOR.\n"),
            ("MD DIRECTORY2", "DIRECTORY2 is cut to DIRECTOR.\nUnable to create directory\n"),
        ],
    );
    assert_eq!(listing(&home, ""), "B DIRECTOR SEASON20");
}

#[test]
fn a_cut_directory_counts_unless_it_is_the_current_one() {
    let home = drive(&[("SEASON20/X", "old")]);
    assert_eq!(batch(&home, "CD SEASON2024\nECHO a> Y\nECHO b> Y"), "");
    let shown = said(&home, r"ECHO new> SEASON2024\X");
    assert_eq!(shown, format!("{CUT}The old X is kept as X.001.\n"));
    assert_eq!(home.text("SEASON20/X.001"), "old");
    assert_eq!(batch(&home, "DEL SEASON2024\\X.*\nDEL SEASON2024\\Y\nRD SEASON20"), CUT.repeat(2));
    assert!(!home.has("SEASON20"));
}

#[test]
fn a_files_own_long_name_is_not_cut() {
    let home = drive(&[("season2024.html", "old")]);
    check(&home, &[("ECHO new> SEASON2024.HTML", ""), ("DEL *.HTML", "")]);
    assert_eq!(listing(&home, ""), "");
}

#[test]
fn the_same_bytes_are_kept_once_and_the_limit_on_backups_is_stated() {
    let home = drive(&[]);
    batch(&home, &"ECHO same> SEASON2024\nECHO same> SEASON2024\nDEL SEASON2024\n".repeat(3));
    assert_eq!(listing(&home, ""), "GO.BAT SEASON20.001");
    (2..=999).for_each(|number| home.write(&format!("SEASON20.{number:03}"), ""));
    home.write("SEASON20", "precious");
    for line in ["ECHO new> SEASON2024", "DEL SEASON2024"] {
        assert!(said(&home, line).contains("the limit is 999 backups"), "{line}");
        assert_eq!(home.text("SEASON20"), "precious");
    }
}

#[test]
fn ted_says_which_file_it_opened_and_spares_the_earlier_backup() {
    let home = drive(&[("SEASON20", "old"), ("SEASON20.BAK", "older")]);
    let mut ted = home.boot(&[]);
    ted.line("TED SEASON2024").expect(CUT.trim()).type_text("new ").keys("F7 Enter").expect(KEPT);
    assert_eq!(listing(&home, ""), "SEASON20 SEASON20.001 SEASON20.BAK");
    assert_eq!([home.text("SEASON20.001"), home.text("SEASON20.BAK")], ["old", "older"]);
}

#[test]
fn alfies_save_keeps_what_it_replaces() {
    let home = drive(&[("A.FIL", "A @n.\n"), ("SEASON20.LIB", "old")]);
    let mut alfie = home.boot(&["ALFIE A"]);
    alfie.line("tuba").keys("Enter s").line("SEASON2024").line("Y").expect("Saved as");
    alfie.expect("SEASON2024.LIB is cut to SEASON20.LIB.");
    assert_eq!([home.text("SEASON20.001"), home.text("SEASON20.LIB")], ["old", "A tuba.\n"]);
}

#[test]
fn bbase_keeps_the_score_file_and_the_export_that_it_replaces() {
    let home = Home::new();
    said(&home, "BBASE /EXPORT KASE SEASON20.CSV");
    let shown = said(&home, "BBASE /IMPORT SEASON20.CSV SEASON2023");
    assert!(shown.ends_with("SEASON2023.BCF is cut to SEASON20.BCF.\n"), "{shown}");
    let (scores, export) = (home.text("SEASON20.BCF"), home.text("SEASON20.CSV"));
    home.write("NEW.CSV", "date,pins\n1990-01-02,299\n");
    assert!(said(&home, "BBASE /IMPORT NEW.CSV SEASON2024").contains("kept as SEASON20.001"));
    assert_eq!(home.text("SEASON20.001"), scores);
    said(&home, "BBASE /EXPORT SEASON20 SEASON2024.CSV");
    said(&home, "BBASE /EXPORT KASE SEASON2025.CSV");
    assert_eq!(home.text("SEASON20.BAK"), export);
    home.boot(&["BBASE"]).line("FSEASON2024").expect("SEASON2024.BCF is cut to SEASON20.BCF.");
}
