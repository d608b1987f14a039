//! The review screen, and what it remembers.

use super::shapes::sample;
use super::{CLUB, import, open, rows};
use crate::support::{Home, Machine, project_file};

fn review(home: &Home, csv: impl AsRef<[u8]>) -> Machine {
    home.write("T.CSV", csv);
    home.boot(&["bbase /import t ben /review"])
}

fn pins(home: &Home) -> String {
    Vec::from_iter(rows(home).iter().map(|row| row.split(' ').nth(1).unwrap())).join(" ")
}

#[test]
fn a_change_of_role_shows_in_the_totals_and_is_remembered() {
    let home = Home::new();
    let mut bbase = review(&home, sample("pins-total.csv"));
    bbase.expect("more scores in column 6").expect("avg  82");
    bbase.keys("Right Right Right Right r u Enter Right r s Enter").expect("avg 110, high 131");
    bbase.expect_no("more scores").keys("Enter");
    bbase.power_off();
    assert_eq!(pins(&home), "103 131 081 127");
    let next_week = [&sample("pins-total.csv")[..], b"2024-05-16,1,2,1,80,104"].concat();
    let said = import(&home, next_week, "").stdout;
    assert!(said.contains("earlier review") && said.contains("1 game added"), "{said}");
}

#[test]
fn rows_in_doubt_have_a_proposal_that_enter_accepts_for_good() {
    for (name, expected) in [
        ("absent.csv", "150 131 172 163 158 149 171 144 155"),
        ("zeros.csv", "150 163 171 158 149"),
        ("blind-flag.csv", "150 163"),
    ] {
        let home = Home::new();
        let mut bbase = review(&home, sample(name));
        bbase.keys("Enter");
        bbase.power_off();
        assert_eq!(pins(&home), expected);
        assert_eq!(import(&home, sample(name), "").status, Some(0), "{name}");
        assert_eq!(pins(&home), expected);
    }
}

#[test]
fn clicks_change_a_role_and_leave_out_a_row() {
    let home = Home::new();
    let csv = "Date,Score,Again\nNOV-2,150,160\nNOV-9,170,99";
    let mut bbase = review(&home, csv);
    bbase.step("click 3 29").expect("The role of column 3").click("SCORE ").expect("4 games");
    bbase.click("NOV-09").click("Leave out").expect("not a game").click("Import");
    bbase.power_off();
    import(&home, format!("{csv}\nNOV-16,101,102"), "");
    assert_eq!(pins(&home), "150 160 101 102");
}

#[test]
fn keys_change_the_headings_and_the_order_of_dates_and_esc_changes_nothing() {
    let home = Home::new();
    let csv = "Datum,Ort,Holz\nTag,Wo,Pins\nam,in,Kegel\n3/4/2024,Bonn,150";
    let mut bbase = review(&home, csv);
    bbase.keys("Home h").expect("1 headings").expect("MAR-04-2024").keys("d").expect("APR-03-2024");
    bbase.keys("Esc");
    assert!(bbase.power_off() == 1 && !home.has("BEN.BCF"));
}

#[test]
fn key_i_always_reviews_and_next_week_is_one_key() {
    let home = Home::new();
    home.write("T.CSV", CLUB);
    let mut bbase = open(&home);
    bbase.keys("i").line("nothing").expect("File not found").line("t").expect("Ann Lee, Bo");
    bbase.keys("Enter").expect("Whose games").keys("b Enter").expect("not chosen").keys("Enter");
    bbase.expect("1 game added to BEN.BCF");
    home.write("T.CSV", CLUB.replace("99", "98") + "Bo,2/5/2024,5,120");
    bbase.keys("i").line("t").expect("1 new, 0 already there, 1 changed").keys("Enter");
    bbase.expect("Some nights have changed").keys("Enter").expect("in place of 1");
    home.write("T.CSV", "Player,Date,Lane,Score\nAl,9/5/2024,5,150\nBo,9/5/2024,5,130");
    bbase.keys("i").line("t").keys("Enter").expect("1 game added");
    assert_eq!(rows(&home).last().unwrap(), "MAY-09-2024 130 - - - - - - -");
    assert_eq!(pins(&home), "098 120 130");
}

#[test]
fn a_review_settles_only_what_was_in_question() {
    let home = Home::new();
    let csv = "Week 1, 1989-11-02\nWer,Score,Blind\nAnn,150,0\nWeek 2, 1989-11-09\nAnn,160,0\n";
    let mut bbase = review(&home, csv);
    bbase.keys("Enter");
    bbase.power_off();
    assert!(import(&home, csv, "").stdout.contains("2 already there"));
    assert!(import(&home, format!("{csv}Ann,140,1"), "").stdout.contains("/SKIP:Blind"));
    assert!(import(&home, format!("{csv}Bob,140,0"), "").stdout.contains("/NAME:Wer"));
}

#[test]
fn version_1_of_the_remembered_roles_still_opens() {
    let home = Home::new();
    let stored = std::fs::read(project_file("tests/data/bbase/roles-1.json")).unwrap();
    std::fs::create_dir_all(home.drive().join(".dosette/recovery")).unwrap();
    home.write(".dosette/recovery/BBASE.ROLES-1.json", stored);
    import(&home, "Date,Who,Pins,Total\n3/4/2024,Ann,80,103\n10/4/2024,Ann,70,90", "");
    assert_eq!(rows(&home), ["APR-03-2024 103 - - - - - - -"]);
}
