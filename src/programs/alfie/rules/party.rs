//! The rules of a party: whose turn it is, which story comes next, and who gave which word.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::pc::{Dice, DosPath};

pub const MOST_GUESTS: usize = 30;
pub const LONGEST_NAME: usize = 20;

/// The guests who take turns at one story, in order. There is always at least one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Party {
    pub guests: Vec<String>,
    /// The index of the guest who fills in the story's first blank.
    first: usize,
    /// The index of the guest who gave each word from a phone. It is empty if they took turns.
    #[serde(skip)]
    pub givers: Vec<usize>,
}

impl Party {
    pub fn new(guests: Vec<String>) -> Self {
        Self { guests, first: 0, givers: Vec::new() }
    }

    /// The index of the guest who fills in `blank`.
    pub fn turn(&self, blank: usize) -> usize {
        self.givers.get(blank).copied().unwrap_or((self.first + blank) % self.guests.len())
    }

    /// Returns the party for the next story, after a story with this many blanks. The turns carry
    /// on round the room from where they stopped, so that everyone gives about as many words.
    pub fn after(&self, blanks: usize) -> Self {
        Self { first: self.turn(blanks), ..Self::new(self.guests.clone()) }
    }

    /// The index of each guest who gave any of `answers`, with the words that they gave.
    pub fn credits<'a>(&self, answers: &'a [String]) -> Vec<(usize, Vec<&'a str>)> {
        let mut credits: Vec<_> = (0..self.guests.len()).map(|seat| (seat, Vec::new())).collect();
        for (blank, answer) in answers.iter().enumerate() {
            credits[self.turn(blank)].1.push(answer.as_str());
        }
        credits.retain(|(_, words)| !words.is_empty());
        credits
    }

    /// Whether a party that was read from a file is one that could have been typed in.
    pub fn is_sound(&self) -> bool {
        self.first < self.guests.len() && is_guest_list(&self.guests)
    }
}

/// Whether a list of guests' names is valid: not too many, none empty or too long, and none with a
/// control character.
pub fn is_guest_list(names: &[String]) -> bool {
    let is_name = |name: &String| {
        (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control)
    };
    names.len() <= MOST_GUESTS && names.iter().all(is_name)
}

/// Puts the stories in the order in which a party should try them: those never played, at random,
/// and then the rest, from the one played longest ago. `played` has the latest name last.
pub fn sort_least_recent_first(stories: &mut [DosPath], played: &[String], dice: &mut Dice) {
    stories.shuffle(dice);
    stories.sort_by_cached_key(|path| {
        let name = path.full_name();
        played.iter().rposition(|it| *it == name)
    });
}
