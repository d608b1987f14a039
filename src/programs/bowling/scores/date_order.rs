//! Whether a file's all-number dates put the month or the day first.

use super::{Date, Game, Written};

/// The evidence from one file.
#[derive(Default)]
pub struct DateOrder {
    /// The first line that can only be month-first.
    month_first: Option<usize>,
    day_first: Option<usize>,
    /// The games whose dates could be either.
    open: Vec<usize>,
    dotted: bool,
}

impl DateOrder {
    /// Weighs the date on a line that may hold no game of ours.
    pub fn observe(&mut self, written: Written, line: usize) {
        match written {
            Written::Plainly(_) => {}
            Written::MonthFirst(_) => self.month_first = self.month_first.or(Some(line)),
            Written::DayFirst(_) => self.day_first = self.day_first.or(Some(line)),
            Written::EitherWay { dotted, .. } => self.dotted |= dotted,
        }
    }

    /// Weighs the date of the game at `index`, and gives it a date until the order is settled.
    pub fn date_of(&mut self, index: usize, written: Written, line: usize) -> Date {
        self.observe(written, line);
        if matches!(written, Written::EitherWay { .. }) {
            self.open.push(index);
        }
        written.date()
    }

    pub fn has_open_dates(&self) -> bool {
        !self.open.is_empty()
    }

    /// Puts the open dates right, and says what was assumed if the file proved nothing.
    pub fn settle(self, games: &mut [Game]) -> Option<String> {
        let day_first = match (self.month_first, self.day_first) {
            (Some(_), None) => false,
            (None, Some(_)) => true,
            _ => self.dotted,
        };
        for &index in self.open.iter().filter(|_| day_first) {
            if let Some(game) = games.get_mut(index) {
                game.date = game.date.swapped();
            }
        }
        let assumed =
            if day_first { "day-first (2.11 is NOV-02)" } else { "month-first (11/2 is NOV-02)" };
        match (self.month_first, self.day_first) {
            (Some(month), Some(day)) => Some(format!(
                "Line {month} has the month first and line {day} the day. \
                 Dates that could be either are assumed {assumed}."
            )),
            (None, None) if !self.open.is_empty() => {
                Some(format!("All-number dates are assumed {assumed}."))
            }
            _ => None,
        }
    }
}
