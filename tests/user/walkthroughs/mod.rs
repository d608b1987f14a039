//! The manuals, followed to the letter from one program to the next.

mod pins_manual;

#[test]
fn the_readmes_tour_prints_a_story_and_a_season() {
    let home = crate::support::Home::bare();
    let tour = crate::support::project_file("docs/tour.txt");
    let run = home.run(&["--seed", "1988", "--script", tour.to_str().unwrap()]);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    let paper = home.printed(1);
    assert_eq!(paper.matches('\x0C').count(), 2, "{paper}");
    assert!(paper.contains("TOTAL PINS"), "{paper}");
}
