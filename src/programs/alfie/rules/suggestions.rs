//! The words that ALFIE suggests when a player who is stuck on a blank presses Tab.

use rand::seq::SliceRandom;

use crate::pc::Dice;
use crate::programs::alfie::story::word_types::{NONSENSE, WordType};

/// Words to suggest for prompts that story authors often define themselves, such as "a vegetable".
/// A prompt is matched by its last words.
const SPECIAL_PROMPTS: [(&[&str], &str); 7] = [
    (
        &["part of the body", "body part"],
        "elbow, nostril, kneecap, big toe, earlobe, armpit, belly button, chin, eyebrow, shin",
    ),
    (&["vegetable"], "rutabaga, turnip, parsnip, zucchini, cabbage, okra, artichoke, cauliflower"),
    (&["emotion", "feeling"], "glee, dread, smugness, panic, envy, bliss, grumpiness, remorse"),
    (&["food"], "meatloaf, tapioca, sauerkraut, gravy, liverwurst, custard, succotash, gruel"),
    (
        &["sandwich"],
        "sardine and jelly, liverwurst on rye, cold spaghetti on white, egg and marshmallow, \
         peanut butter and pickle, baloney and banana",
    ),
    (
        &["nickname"],
        "Snugglebuns, Pookie, Stinky, Puddles, Mr. Wiggles, Dimples, Lambchop, Bunnykins",
    ),
    (
        &["chore"],
        "unclogging the drain, bathing the cat, ironing the socks, dusting the lawn, \
         scraping the oven, flossing the dog",
    ),
];

/// The words for one prompt, in random order. None is repeated until all have been offered.
pub struct Suggestions {
    list: Option<&'static str>,
    not_yet_offered: Vec<&'static str>,
}

impl Suggestions {
    pub fn for_prompt(prompt: &str) -> Self {
        let prompt = prompt.to_lowercase();
        let special =
            SPECIAL_PROMPTS.iter().find(|(ends, _)| ends.iter().any(|end| prompt.ends_with(end)));
        let standard = WordType::asked_as(&prompt).map(|known| known.suggestions);
        Self { list: standard.or(special.map(|&(_, words)| words)), not_yet_offered: Vec::new() }
    }

    /// Whether ALFIE has words for this prompt. If not, it offers nonsense words.
    pub fn suit_the_prompt(&self) -> bool {
        self.list.is_some()
    }

    /// The next word to offer. Words that were recently given as `answers` are offered last.
    pub fn draw(&mut self, dice: &mut Dice, answers: &[String]) -> &'static str {
        const REMEMBERED: usize = 30;
        if self.not_yet_offered.is_empty() {
            self.not_yet_offered.extend(self.list.unwrap_or(NONSENSE.suggestions).split(", "));
            self.not_yet_offered.shuffle(dice);
            let latest = &answers[answers.len().saturating_sub(REMEMBERED)..];
            self.not_yet_offered.sort_by_key(|word| !latest.iter().any(|answer| answer == word));
        }
        self.not_yet_offered.pop().unwrap_or_default()
    }
}
