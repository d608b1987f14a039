//! Making a party guest's answer fit a sentence. Asked for an animal, people say "a moose!".

use crate::programs::alfie::story::{END_MARKS, Story, capital};

/// Words that are not capitalised inside a name, as in "Joan of Arc".
const SMALL_WORDS: [&str; 8] = ["of", "the", "and", "de", "da", "la", "van", "von"];
/// An answer that starts with one of these words, such as "my barber", describes a person rather
/// than naming one, so it is not capitalised as a name.
const DETERMINERS: [&str; 9] = ["a", "an", "the", "my", "our", "your", "his", "her", "their"];

/// Tidies a guest's answer so that it fits the story's sentence, as by dropping a leading "a" or a
/// final "!", or by capitalising a name.
pub fn answer(story: &Story, blank: usize, typed: &str) -> String {
    let typed = &single_spaced(typed);
    let words = without_end_marks(typed);
    match story.prompt(story.blanks()[blank]) {
        "an expression" if typed.ends_with(['!', '?']) && !story.is_punctuated(blank) => {
            typed.into()
        }
        "a man's name" | "a woman's name" => name(words),
        "a person" if without_first_word(words, &DETERMINERS) == words => name(words),
        "a noun" | "an animal" | "a plural noun" => {
            without_first_word(words, &["a", "an", "A", "An", "the", "The", "some", "Some"]).into()
        }
        "a present tense verb" => without_first_word(words, &["to", "To"]).into(),
        "an expression" | "a person" | "a place" | "a number" => words.into(),
        // For any other prompt only a lower-case "a" or "an" is dropped. A prompt that the author
        // wrote may ask for a title, whose "A" or "The" must stay.
        _ => without_first_word(words, &["a", "an"]).into(),
    }
}

/// Capitalises each word that has no capital yet: "mary-jo mcGee" becomes "Mary-Jo mcGee".
pub fn name(typed: &str) -> String {
    let mut name = String::new();
    for word in single_spaced(typed).split_inclusive([' ', '-']) {
        let is_small = !name.is_empty() && SMALL_WORDS.contains(&word.trim_end_matches([' ', '-']));
        let mut letters = word.chars();
        if !is_small && !word.contains(char::is_uppercase) {
            name.extend(letters.next().map(capital));
        }
        name.extend(letters);
    }
    name
}

/// Reduces each run of spaces to one. Dropping an emoji from between two words leaves two spaces.
fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Drops punctuation from the end, except from an abbreviation such as "D.C.".
fn without_end_marks(text: &str) -> &str {
    let bare = text.trim_end_matches(|c| c == ' ' || END_MARKS.contains(&c));
    let is_abbreviation = bare.rsplit_once('.').is_some_and(|(_, last)| {
        last.len() == 1 && last.starts_with(char::is_alphabetic) && text.ends_with('.')
    });
    if bare.is_empty() || is_abbreviation { text } else { bare }
}

fn without_first_word<'a>(text: &'a str, unwanted: &[&str]) -> &'a str {
    match text.split_once(' ') {
        Some((first, rest)) if unwanted.contains(&first) => rest.trim_start(),
        _ => text,
    }
}
