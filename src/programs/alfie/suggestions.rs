//! The words that Tab offers.

use rand::seq::SliceRandom;

use super::words::{NONSENSE, WordType};
use crate::pc::Dice;

/// Special prompts that authors often write, by how they end.
const THEMES: [(&[&str], &str); 7] = [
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

/// Words for one prompt, in an order that the dice choose, and none twice until all have had a turn.
pub struct Suggestions {
    list: Option<&'static str>,
    left: Vec<&'static str>,
}

impl Suggestions {
    pub fn for_prompt(prompt: &str) -> Self {
        let prompt = prompt.to_lowercase();
        let theme = THEMES.iter().find(|(ends, _)| ends.iter().any(|end| prompt.ends_with(end)));
        let standard = WordType::asked_as(&prompt).map(|known| known.suggestions);
        Self { list: standard.or(theme.map(|&(_, words)| words)), left: Vec::new() }
    }

    /// False for a prompt that ALFIE does not know, which gets nonsense words.
    pub fn are_apt(&self) -> bool {
        self.list.is_some()
    }

    /// Words among the latest `answers` come last, as a joke is flat the second time.
    pub fn draw(&mut self, dice: &mut Dice, answers: &[String]) -> &'static str {
        const REMEMBERED: usize = 30;
        if self.left.is_empty() {
            self.left.extend(self.list.unwrap_or(NONSENSE.suggestions).split(", "));
            self.left.shuffle(dice);
            let latest = &answers[answers.len().saturating_sub(REMEMBERED)..];
            self.left.sort_by_key(|word| !latest.iter().any(|answer| answer == word));
        }
        self.left.pop().unwrap_or_default()
    }
}
