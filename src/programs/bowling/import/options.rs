//! The switches of `BBASE /IMPORT`.

use super::plan::{DayMonthOrder, QuestionTopic, unaccented};
use super::sheet::Row;

/// What to do about a night that differs between the sheet and the score file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChangedNightPolicy {
    Update,
    Add,
}

/// The switches that the user gave to `BBASE /IMPORT`.
#[derive(Clone, Default)]
pub struct Options {
    /// For each [`QuestionTopic`], the columns that the user has named, each by heading, number or
    /// letter.
    pub columns: [Vec<String>; 4],
    pub bowler: Option<String>,
    pub sheet: Option<String>,
    pub first: Option<DayMonthOrder>,
    pub policy: Option<ChangedNightPolicy>,
    pub is_preview: bool,
    pub is_review: bool,
}

impl Options {
    /// Whether this is a switch that has a value, as `BOWLER:Ann` is.
    pub fn has_value(switch: &str) -> bool {
        switch.contains(':') && Self::default().set(switch) != Ok(false)
    }

    /// Records one command-line switch, given without its slash. Returns false if it is not an
    /// import switch.
    pub fn set(&mut self, switch: &str) -> Result<bool, &'static str> {
        let (name, value) = switch.split_once(':').unwrap_or((switch, ""));
        let (name, value) = (name.to_uppercase(), value.trim());
        let topic = QuestionTopic::ALL.into_iter().find(|topic| topic.switch() == name);
        match (name.as_str(), value.to_uppercase().as_str(), self.policy) {
            ("PREVIEW", "", _) => self.is_preview = true,
            ("REVIEW", "", _) => self.is_review = true,
            ("UPDATE", "", None) => self.policy = Some(ChangedNightPolicy::Update),
            ("ADD", "", None) => self.policy = Some(ChangedNightPolicy::Add),
            ("UPDATE" | "ADD", "", _) => return Err("Give /UPDATE or /ADD, not both."),
            ("DATES", "DMY", _) => self.first = Some(DayMonthOrder::Day),
            ("DATES", "MDY", _) => self.first = Some(DayMonthOrder::Month),
            ("DATES", ..) => return Err("Give /DATES:DMY for the day first, or /DATES:MDY."),
            (_, "", _) => return Ok(false),
            ("BOWLER", ..) => self.bowler = Some(value.into()),
            ("SHEET", ..) => self.sheet = Some(value.into()),
            _ => {
                let Some(topic) = topic else { return Ok(false) };
                let names =
                    value.split(['+', ',']).map(|name| name.trim_matches([' ', '"']).into());
                self.columns[topic as usize].extend(names);
            }
        }
        Ok(true)
    }

    /// Whether a row has a heading that the user has named as a score's, or as the bowler's own.
    pub fn names_a_cell_of(&self, row: Row) -> bool {
        let mut names = self.columns[QuestionTopic::Score as usize].iter().chain(&self.bowler);
        let is_word = |name: &str| name.len() > 1 && name.parse::<usize>().is_err();
        names.any(|name| is_word(name) && row.filled().any(|it| unaccented(it) == unaccented(name)))
    }

    /// The columns that the user has named for a topic, or `None` if its switch was not given. An
    /// error is a name that fits no column.
    pub fn find(
        &self,
        topic: QuestionTopic,
        headings: &[&str],
    ) -> Option<Result<Vec<usize>, &str>> {
        let (names, mut columns) = (&self.columns[topic as usize], Vec::new());
        for name in names {
            let is_headed =
                |&at: &usize| !name.is_empty() && unaccented(headings[at]) == unaccented(name);
            let place = match *name.to_ascii_uppercase().as_bytes() {
                [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
                _ => name.parse().ok().and_then(|number: usize| number.checked_sub(1)),
            };
            let mut found = Vec::from_iter((0..headings.len()).filter(is_headed));
            found.extend(place.filter(|&at| found.is_empty() && at < headings.len()));
            if found.is_empty()
                && (topic == QuestionTopic::Score || !name.eq_ignore_ascii_case("NONE"))
            {
                return Some(Err(name));
            }
            columns.extend(found);
        }
        (!names.is_empty()).then_some(Ok(columns))
    }
}
