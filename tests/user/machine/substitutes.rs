//! A character that the PC lacks never becomes an operator, a wildcard, a code or a separator.

use crate::support::Home;

const DANGEROUS_LINES: [&str; 9] = [
    "echo Saved → A.TXT",
    "echo Saved ＞ A.TXT",
    "echo Saved ›› A.TXT",
    "echo Saved ▶ A.TXT",
    "echo y ¦ del A.TXT",
    "del 猫.TXT",
    "del ＊.TXT",
    "del ？.TXT",
    "rem gone\u{2028}del A.TXT",
];

#[test]
fn no_substitute_lets_a_command_reach_a_file() {
    for line in DANGEROUS_LINES {
        let home = Home::new();
        home.write("A.TXT", "precious");
        home.write("GO.BAT", line);
        home.write("KEYS", format!("{line}\nexit\n"));
        home.boot(&[]).line("go").line(line).line("command < keys").screen();
        assert_eq!(home.text("A.TXT"), "precious", "{line}");
    }
}

#[test]
fn an_arrow_is_still_harmless_after_it_is_typed_into_a_batch_file() {
    let home = Home::new();
    home.write("A.TXT", "precious");
    let mut machine = home.boot(&[]);
    machine.line("ted go.bat").line("@echo Saved → A.TXT").keys("F7 Enter");
    machine.line("cls").line("go").expect("Saved » A.TXT");
    assert_eq!(home.text("A.TXT"), "precious");
}

#[test]
fn substitutes_are_shown_and_written_as_plain_signs() {
    let home = Home::new();
    home.write("GO.BAT", "@set A=b\n@echo ⅓cup… ％A％ 猫>B.TXT");
    home.run(&["go"]);
    assert_eq!(home.text("B.TXT").trim(), "1/3 cup... %A% ?");
    home.write("C.TXT", "é");
    home.boot(&["ted c.txt"]).type_text("…猫").keys("F7 Enter").screen();
    assert_eq!(home.text("C.TXT"), "...?é");
}

#[test]
fn only_real_codes_are_blanks_and_a_word_processors_quote_still_recalls() {
    let home = Home::new();
    home.write("S.FIL", "A @n1 at ＠noon, 5‰a day, for @”1.");
    let mut alfie = home.boot(&["alfie s"]);
    alfie
        .expect("Word 1 of 1")
        .line("cat")
        .keys("Space")
        .expect("A cat at @noon, 5%0a day, for cat.");
}

#[test]
fn only_real_commas_and_quotes_divide_a_spreadsheet() {
    for note in ["good，99", "\"he said “hi, 99, there”\"", "“great night", "one\u{2028}two"]
    {
        let home = Home::new();
        home.write("S.CSV", format!("Date,Notes,Score\nNOV-02,{note},150\nNOV-03,,160\n"));
        let run = home.run(&["bbase /import s.csv s"]);
        assert_eq!(run.status, Some(0), "{note}: {}", run.stdout);
        assert!(home.text("S.BCF").contains("NOV-02 150 "), "{note}");
    }
}

#[test]
fn a_recording_keeps_a_substitute_harmless() {
    let home = Home::new();
    home.write("A.TXT", "precious");
    home.script(&["--record", "again.txt"], "line del 猫.TXT\n");
    let replay = std::fs::read_to_string(home.path().join("again.txt")).unwrap();
    assert!(home.script(&[], &format!("{replay}screen\n")).stdout.contains("del ?.TXT"));
    assert!(home.has("A.TXT"));
}

#[test]
fn a_pasted_tab_is_text_and_not_the_tab_key() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    machine.keys("e c h o PastedTab a PastedTab b Enter").expect("\na b\n");
    machine.line("copy con a.txt").keys("a PastedTab b F6 Enter");
    machine.line("ted a.txt").keys("PastedTab F7 Enter");
    machine.line("alfie recipe").keys("r e d PastedTab h o t").expect("red hot");
    assert_eq!(home.text("A.TXT"), "\ta\tb");
}
