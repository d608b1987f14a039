//! `TREND`.

use super::{home_with, rows, start};

/// `count` games that climb steadily from 30 below `average` to 30 above it.
fn climbing(count: usize, average: usize) -> String {
    let row = |game| rows(&format!("NOV-02 {}", average - 30 + 60 * game / (count - 1)));
    (0..count).map(row).collect()
}

#[test]
fn any_number_of_games_fits_one_screen_on_the_bowlers_own_scale() {
    for (count, average) in [3, 30, 150, 5000].into_iter().flat_map(|n| [(n, 90), (n, 210)]) {
        let home = home_with(&climbing(count, average));
        let mut pins = start(&home);
        pins.line("L T").line("DISK").line("TREND").expect("T R E N D").expect_no("-- More --");
        let (low, high) = (average - 30, average + 30);
        let screen = pins.expect(&format!("{count} games: low {low}, high {high}.")).screen();
        let label = |line: &str| line.split_once('┤')?.0.trim().parse().ok();
        let labels: Vec<usize> = screen.lines().filter_map(label).collect();
        let (top, bottom) = (labels[0], labels[labels.len() - 1]);
        assert!(top == high && (low - 10..=low).contains(&bottom), "{screen}");
        assert_eq!(screen.contains("above the average"), count > 10, "{screen}");
        assert!(home.text("T.TRD").contains("T R E N D"));
    }
}

#[test]
fn a_few_games_are_written_out_at_their_heights() {
    let home = home_with(&rows("NOV-02 120|NOV-02 180|NOV-09 150"));
    let screen = start(&home).line("L T").line("TREND").expect("average: 150.0").screen();
    for score in ["120", "150", "180"] {
        let row = screen.lines().find_map(|line| line.strip_prefix(&format!("{score} ┤")));
        assert!(row.is_some_and(|row| row.contains(score)), "{score} in {screen}");
    }
}

#[test]
fn no_line_hides_a_game_that_has_a_column_to_itself() {
    let home = home_with(&rows("NOV-02 150").repeat(60));
    let screen = start(&home).line("L T").line("TREND").screen();
    let level = screen.lines().find(|line| line.starts_with("150 ┤"));
    assert_eq!(level.map(|line| line.matches('■').count()), Some(60), "{screen}");
}

#[test]
fn the_legend_has_the_reports_averages() {
    let home = home_with("");
    let mut pins = start(&home);
    pins.line("L KASE").line("TREND").expect("average: 159.6").expect("last 10: 178.6");
    pins.expect("The last 10 are 19.0 above the average.");
}

#[test]
fn one_gutter_game_or_nothing_but_perfect_ones_can_be_drawn() {
    for (games, verdict) in [
        (rows("NOV-02 0"), "1 game: low 0, high 0."),
        (rows("NOV-02 300").repeat(400), "The last 10 are level"),
        (rows("NOV-02 0|1989-11-02 300").repeat(9), "18 games: low 0, high 300."),
    ] {
        start(&home_with(&games)).line("L T").line("TREND").expect("T R E N D").expect(verdict);
    }
}
