//! The PINS manual, from top to bottom.

use crate::bbase::enter;
use crate::pins::figures;
use crate::support::Home;

#[test]
fn from_the_first_game_to_the_ball_speed_chart() {
    let home = Home::bare();
    let mut pc = home.boot(&[]);

    pc.line("BBASE").keys("F").line("BEN");
    let night = [
        "NOV-12 158 3 5 2 9 0 0 .75",
        "NOV-12 224 1 4 6 28 0 0 .75",
        "NOV-12 183 4 2 5 20 1 0 .75",
    ];
    enter(&mut pc, &night).keys("W").expect("3 games written").keys("Q");

    pc.line("TED BEN.BCF").expect("NOV-12 158 3 5 2 09 0 0 0.75").keys("Ctrl+PgDn");
    pc.line("NOV-15 123 5 4 0 08 2 0 0.75").keys("F7 Enter");

    pc.line("P").keys("Space").line("").expect("MENU2").line("MENU2").expect("MPH");
    pc.line("L").line("BEN").expect("can now be calculated").line("DISK").line("CA");
    pc.expect("172.0").keys("Space").expect("Sent to BEN.BWL").line("Q");
    let report = home.text("BEN.BWL");
    let totals = ["GAMES", "TOTAL PINS", "HIGH SERIES"].map(|label| figures(&report, label));
    assert_eq!(totals, [["4"], ["688"], ["565"]]);

    pc.line("SEE BEN.BWL").expect("FILE: BEN").expect_no("EMBARRASSING");
    pc.keys("End").expect("MOST EMBARRASSING GAME..................    123").keys("Esc");

    pc.line("P").keys("Space").line("MPH").line("Q");
    pc.line("COPY MPH LPT1").expect("1 File(s) copied");
    assert_eq!(home.printed(1).trim_end(), home.text("MPH").trim_end());
    assert!(home.printed(1).contains("2.50 16.36"));
}
