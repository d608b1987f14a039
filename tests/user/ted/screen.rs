use super::ted;

#[test]
fn the_key_bar_names_all_ten_keys_and_the_mode() {
    let (_home, mut ted) = ted("");
    let keys = "F1Abort F2Undo F3Print F4Mark F5Cut F6Paste F7Save F8DelEOL F9DelLn F10UnDel";
    assert_eq!(ted.row(25), format!("{keys} INS"));
    assert_eq!(ted.keys("Ins").row(25), format!("{keys} OVR"));
}

#[test]
fn a_mark_is_shown_in_reverse_until_it_is_dropped() {
    let (_home, mut ted) = ted("abcd");
    let mut inks =
        |keys| ted.keys(keys).cells().rows[0][..4].iter().map(|cell| cell.1).collect::<Vec<u8>>();
    assert_eq!(inks("Right F4 Right Right"), [0x07, 0x70, 0x70, 0x07]);
    assert_eq!(inks("F4"), [0x07; 4]);
}

#[test]
fn tabs_stop_every_eight_columns() {
    let (_home, mut ted) = ted("a\tb\n0123456789");
    assert_eq!(ted.keys("End Tab c").row(1), "a       b       c");
    assert_eq!(ted.keys("Down Home Right Right Right Up").cells().cursor, (1, 2));
    assert_eq!(ted.keys("Down").cells().cursor, (2, 4));
}

#[test]
fn a_wide_line_shows_a_diamond_and_scrolls_sideways() {
    let (_home, mut ted) = ted(format!("{}END\n{}", "x".repeat(100), "y".repeat(80)));
    assert_eq!(ted.row(1), "x".repeat(79) + "♦");
    assert_eq!(ted.row(2), "y".repeat(80));
    assert!(ted.keys("End").row(1).ends_with("xEND"));
    assert_eq!(ted.keys("Home").row(1), "x".repeat(79) + "♦");
}

#[test]
fn pages_skip_no_line() {
    let (_home, mut ted) = ted((1..=100).map(|n| format!("line {n}\n")).collect::<String>());
    assert_eq!(ted.row(24), "line 24");
    assert_eq!(ted.keys("PgDn").row(1), "line 25");
    assert_eq!(ted.keys("Ctrl+PgDn").row(23), "line 100");
    assert_eq!(ted.keys("PgUp").row(24), "line 77");
    assert_eq!(ted.keys("Ctrl+PgUp").row(1), "line 1");
}
