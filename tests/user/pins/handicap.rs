//! `HDCP`, and the league's rule that it remembers.

use super::{figures, sample, start};
use crate::support::Home;

fn handicap(home: &Home, switch: &str) -> String {
    figures(&home.run(&["p", "kase", "/calc", switch]).stdout, "HANDICAP").concat()
}

#[test]
fn handicap_drops_the_fractions() {
    let home = Home::new();
    let mut pins = start(&home);
    pins.line("L KASE").line("HDCP").expect("Handicap 45, at 90% of 210, for an average of 159");
    pins.line("999").expect("from 1 to 300").line("220").line("").expect("Handicap 54,");
    pins.line("HDCP 80% of 200").expect("Handicap 32,").line("HDCP 100 201").expect("Handicap 42,");
    pins.line("HDCP 150 90").expect("Handicap 0,");
}

#[test]
fn the_rule_is_remembered_and_the_handicap_goes_on_paper() {
    let home = Home::new();
    assert_eq!([handicap(&home, "/hdcp"), handicap(&home, "/hdcp:220,80")], ["45", "48"]);
    assert_eq!(home.bytes("HDCP.DEF"), sample("pins/HDCP-1.DEF").as_bytes());
    let mut pins = start(&home);
    pins.line("STAT").expect("80% of 220").line("L KASE").line("1").line("HDCP 200 100");
    pins.expect("Sent to LPT1");
    assert_eq!(figures(&home.printed(1), "HANDICAP"), ["41"]);
    assert_eq!(handicap(&home, "/hdcp"), "41");
    assert_eq!(home.run(&["p kase /calc"]).stdout, sample("KASE.RPT"));
}

#[test]
fn a_rule_file_that_cannot_be_used_is_named_and_left_alone() {
    let home = Home::new();
    let frozen = sample("pins/HDCP-1.DEF");
    home.write("HDCP.DEF", &frozen);
    assert_eq!(handicap(&home, "/hdcp"), "48");
    for (old, new, cause) in [("220", "lots", "is damaged"), ("N 1", "N 2", "is from a newer")] {
        home.write("HDCP.DEF", frozen.replace(old, new));
        assert_eq!([handicap(&home, "/hdcp"), handicap(&home, "/hdcp:200,100")], ["45", "41"]);
        assert!(home.run(&["p /team"]).stdout.contains(&format!("HDCP.DEF {cause}")));
        assert_eq!(home.bytes("HDCP.DEF"), frozen.replace(old, new).as_bytes());
    }
}
