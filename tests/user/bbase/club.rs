//! `/BOWLER:*`: a whole club in one import.

use crate::support::Home;

fn import(home: &Home, csv: &str, switches: &str) -> String {
    home.write("T.CSV", csv);
    home.run(&[&format!("bbase /import t club /bowler:* {switches}")]).stdout.replace('\n', " ")
}

/// The scores in a file of the club's folder.
fn scores(home: &Home, name: &str) -> String {
    let text = home.text(&format!("CLUB/{name}.BCF"));
    Vec::from_iter(text.lines().skip(3).filter_map(|row| row.split(' ').nth(1))).join(" ")
}

#[test]
fn each_bowler_gets_a_file_and_keeps_it_in_later_imports() {
    let home = Home::new();
    let first = "Date,Name,Score\nNOV-2,Christopher Bell,101\nNOV-2,José,102\nNOV-2,Con,103\n\
                 NOV-2,Bowler 101,104\nNOV-2,al,105\nNOV-9,AL,106\n";
    assert!(import(&home, first, "/preview").contains("2 games would be added to AL.BCF"));
    assert!(!home.has("CLUB"));
    assert!(import(&home, first, "").contains("5 bowlers have files in C:\\CLUB"));
    let more = "NOV-9,Christopher Adams,107\nNOV-9,Christopher Bell,108\nNOV-9,Jose,109\n";
    import(&home, &format!("{first}{more}"), "");
    for (name, expected) in [
        ("CHRISTOP", "101 108"),
        ("CHRISTO2", "107"),
        ("JOSE", "102"),
        ("JOSE2", "109"),
        ("CON2", "103"),
        ("BOWLE101", "104"),
        ("AL", "105 106"),
    ] {
        assert_eq!(scores(&home, name), expected, "{name}");
    }
}

#[test]
fn a_file_without_names_or_with_a_doubt_makes_no_folder() {
    let home = Home::new();
    assert!(import(&home, "Date,Score\nNOV-2,150", "").contains("names no bowlers"));
    assert!(import(&home, "Name,Score,Score\nAl,150,160", "").contains("/SCORE:2+3"));
    assert!(!home.has("CLUB"));
}

#[test]
fn key_i_takes_a_club_too() {
    let home = Home::new();
    home.write("T.CSV", "Name,Date,Score\nAl,NOV-2,150\nBo,NOV-2,160");
    let mut bbase = home.boot(&["bbase", "kase"]);
    bbase.keys("i").line("t").keys("b e Enter").expect("Folder:").line("club");
    bbase.expect("2 new").keys("Enter").expect("2 bowlers have");
    assert_eq!([scores(&home, "AL"), scores(&home, "BO")], ["150", "160"]);
}
