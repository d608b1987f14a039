//! What the user can say about a spreadsheet, and the doubts that call for it.

use crate::pc::cp437;

/// The bowler's name that stands for every bowler.
pub const EVERYONE: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Bowler,
    Score,
    Date,
    Name,
}

/// The user's answer for each [`Setting`]: a bowler's name, or columns such as `2+3` or `NONE`.
#[derive(Clone, Default)]
pub struct Choices([Option<String>; 4]);

/// A reason to import nothing until the user has given a setting.
#[derive(Debug)]
pub struct Doubt {
    pub setting: Setting,
    /// What the doubt is, in sentences.
    pub text: String,
    /// The likely answers, each with a phrase that says when it is the right one.
    pub answers: Vec<(String, &'static str)>,
}

impl Setting {
    pub const ALL: [Self; 4] = [Self::Bowler, Self::Score, Self::Date, Self::Name];

    /// The name of its switch.
    pub fn name(self) -> &'static str {
        ["BOWLER", "SCORE", "DATE", "NAME"][self as usize]
    }
}

impl Choices {
    /// Columns are added to those named before. A bowler replaces the one named before.
    pub fn add(&mut self, setting: Setting, value: &str) {
        let before = self.get(setting).filter(|_| setting != Setting::Bowler);
        self.0[setting as usize] = Some(before.map_or(value.into(), |it| format!("{it}+{value}")));
    }

    pub fn is_everyone(&self) -> bool {
        self.get(Setting::Bowler) == Some(EVERYONE)
    }

    pub fn get(&self, setting: Setting) -> Option<&str> {
        self.0[setting as usize].as_deref()
    }

    /// The columns that a setting names by heading, number or letter; `None` if it is not given. An
    /// error is a name that fits no column.
    pub fn columns(&self, of: Setting, headings: &[String]) -> Option<Result<Vec<usize>, &str>> {
        let mut columns = Vec::new();
        for name in self.get(of)?.split(['+', ',']).map(|name| name.trim_matches([' ', '"'])) {
            let headed = (0..headings.len()).filter(|&at| is_same_name(&headings[at], name));
            let place = match *name.to_ascii_uppercase().as_bytes() {
                [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
                _ => name.parse().ok().and_then(|number: usize| number.checked_sub(1)),
            };
            let mut found = Vec::from_iter(headed.filter(|_| !name.is_empty()));
            found.extend(place.filter(|&at| found.is_empty() && at < headings.len()));
            if found.is_empty() && (of == Setting::Score || !name.eq_ignore_ascii_case("NONE")) {
                return Some(Err(name));
            }
            found.retain(|column| !columns.contains(column));
            columns.extend(found);
        }
        Some(Ok(columns))
    }
}

/// A name as a PC shows it, without capitals or spare blanks. One bowler has one folded name.
pub fn folded(name: &str) -> String {
    cp437::plain(name).text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// A folded name without its accents, since few people can type them at a DOS prompt.
pub fn unaccented(name: &str) -> String {
    cp437::in_ascii(&folded(name))
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    unaccented(a) == unaccented(b)
}
