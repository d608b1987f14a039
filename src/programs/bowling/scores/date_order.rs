//! Whether a file's all-number dates put the month or the day first.

use super::{Date, Game, ParsedDate};

/// Works out whether a file puts the month or the day first. For example, `25/12` can only have the
/// day first, so `2/11` in the same file has too.
#[derive(Default)]
pub struct DateOrder {
    /// The first line whose date can only have the month first.
    month_first: Option<usize>,
    /// The first line whose date can only have the day first.
    day_first: Option<usize>,
    /// The indexes of the games whose dates could be read either way.
    ambiguous: Vec<usize>,
    /// Whether any ambiguous date is written with dots, as in `3.4`, which suggests that the writer
    /// puts the day first.
    dotted: bool,
}

impl DateOrder {
    /// Notes whether a date shows that the file puts the month or the day first. It counts even if
    /// its line is not kept as a game.
    pub fn observe(&mut self, parsed: ParsedDate, line: usize) {
        match parsed {
            ParsedDate::Unambiguous(_) => {}
            ParsedDate::MonthFirst(_) => self.month_first = self.month_first.or(Some(line)),
            ParsedDate::DayFirst(_) => self.day_first = self.day_first.or(Some(line)),
            ParsedDate::EitherWay { dotted, .. } => self.dotted |= dotted,
        }
    }

    /// Observes the date of the game at `index`, and returns it. A date that could be read either
    /// way has the month first, until [`DateOrder::settle`] corrects it.
    #[inline]
    pub fn date_of(&mut self, index: usize, parsed: ParsedDate, line: usize) -> Date {
        self.observe(parsed, line);
        if matches!(parsed, ParsedDate::EitherWay { .. }) {
            self.ambiguous.push(index);
        }
        parsed.date()
    }

    /// Corrects the dates that could be read either way. If the file did not show its order, or
    /// showed both, returns a sentence that says what was assumed.
    pub fn settle(self, games: &mut [Game]) -> Option<String> {
        let day_first = match (self.month_first, self.day_first) {
            (Some(_), None) => false,
            (None, Some(_)) => true,
            _ => self.dotted,
        };
        for &index in self.ambiguous.iter().filter(|_| day_first) {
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
            (None, None) if !self.ambiguous.is_empty() => {
                Some(format!("All-number dates are assumed {assumed}."))
            }
            _ => None,
        }
    }
}
