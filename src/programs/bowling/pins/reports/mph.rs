//! The MPH report: ball speed for each reading of a stopwatch.

use crate::programs::bowling::figures::divide;

/// The shortest time on the ball-speed chart. Like all its times, it is in hundredths of a second.
const QUICKEST: i64 = 150;
const SLOWEST: i64 = 400;
const LANE_FEET: i64 = 60;
const FEET_PER_MILE: i64 = 5280;
const SECONDS_PER_HOUR: i64 = 3600;
/// How many rows the ball-speed chart has, so that each column covers half a second. The slowest
/// time is left over, and gets an extra row to itself.
const ROWS: i64 = 50;

/// Returns the text of the chart that turns stopwatch times into ball speeds. It fits one printed
/// page.
pub fn page() -> String {
    let line = |cells: Vec<String>| cells.join("  |  ") + "\n";
    let columns = || (QUICKEST..SLOWEST).step_by(ROWS as usize);
    let headings = line(columns().map(|_| " SEC   MPH".into()).collect());
    let width = headings.len() - 1;
    let mut page = format!(
        "B A L L   S P E E D\n\
         Time the ball from release to impact, over the lane's sixty feet.\n\n\
         {headings}{}\n",
        "*".repeat(width)
    );
    for row in 0..ROWS {
        page += &line(columns().map(|top| cell(top + row)).collect());
    }
    page + &format!("{:>width$}\n", cell(SLOWEST))
}

/// A time and the speed that it stands for, both with two decimals.
fn cell(time: i64) -> String {
    let speed = divide(LANE_FEET * SECONDS_PER_HOUR * 100 * 100, FEET_PER_MILE * time);
    format!("{}.{:02} {:2}.{:02}", time / 100, time % 100, speed / 100, speed % 100)
}
