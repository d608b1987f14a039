//! Blanks written as other games write them, such as `[noun]`. ALFIE leaves those as text, so
//! `/CHECK` points them out.

use crate::programs::alfie::story::word_types::WordType;

/// Bracketed text in a story that is longer than this many characters is taken for a remark, and
/// not for a wrongly written blank such as `[noun]`.
const LONGEST_LABEL: usize = 32;
/// These words are hardly ever in a story, except as the label of a blank.
const PARTS_OF_SPEECH: [&str; 6] = ["noun", "verb", "adjective", "adverb", "adj", "adv"];
/// A line of at least this many underscores, and nothing else, is taken for a divider, so `/CHECK`
/// does not warn that it looks like a blank.
const SHORTEST_RULE: usize = 20;

pub const HOW_TO_WRITE_A_BLANK: &str =
    "Write a code, such as @n for a noun; HELP ALFIE lists them all.";

/// A warning about the first thing in `line` that looks like a blank, but is not one.
pub fn lookalike_warning(line: &str) -> Option<String> {
    let written = bracketed(line).or_else(|| marked_word(line)).or_else(|| underscores(line))?;
    let advice = match word_type(written) {
        Some(word_type) => format!("Write @{} for {}.", word_type.code(), word_type.prompt),
        None => HOW_TO_WRITE_A_BLANK.into(),
    };
    Some(format!("{written} is not a blank; it stays as written. {advice}"))
}

/// Finds bracketed text that looks like a blank, such as `[noun]`. Stories also use round and
/// square brackets for asides such as `[Applause]`, so text in those counts only if it names a type
/// of word.
fn bracketed(line: &str) -> Option<&str> {
    line.match_indices(['(', '[', '<', '{']).find_map(|(start, opening)| {
        let rest = &line[start + 1..];
        let is_in_label = |c: char| c.is_ascii_alphanumeric() || " _-#'\",:/".contains(c);
        let length = rest.chars().take(LONGEST_LABEL).position(|c| !is_in_label(c))?;
        let (label, after) = rest.split_at(length);
        let words = words(label);
        let is_blank = match (opening, after.chars().next()?) {
            ("(", ')') => {
                let is_type = |word: &String| WordType::named(word).is_some();
                words.iter().any(|word| PARTS_OF_SPEECH.contains(&word.as_str()))
                    || (!words.is_empty() && words.iter().all(is_type))
            }
            ("[", ']') => word_type(label).is_some() || label.trim().is_empty(),
            ("<", '>') => !label.starts_with(' ') || word_type(label).is_some(),
            ("{", '}') => true,
            _ => false,
        };
        is_blank.then(|| &line[start..start + length + 2])
    })
}

/// Finds a part of speech that the author seems to have meant as a blank, marked by a sign or by
/// capitals, as in `*noun*`, `$verb` or `a big NOUN`.
fn marked_word(line: &str) -> Option<&str> {
    const SIGNS: [char; 5] = ['*', '_', '$', '#', '&'];
    let is_heading = !line.contains(char::is_lowercase);
    let mut pieces = line.split([' ', '\t', '.', ',', '!', '?', '"']);
    pieces.find(|piece| {
        let word = piece.trim_matches(SIGNS);
        let is_marked =
            piece.starts_with(SIGNS) || !(is_heading || word.contains(char::is_lowercase));
        is_marked
            && piece.len() <= LONGEST_LABEL
            && PARTS_OF_SPEECH.iter().any(|name| name.eq_ignore_ascii_case(word))
    })
}

fn underscores(line: &str) -> Option<&'static str> {
    let line = line.trim();
    let is_rule = line.len() >= SHORTEST_RULE && line.chars().all(|c| c == '_');
    (line.contains("___") && !is_rule).then_some("____")
}

/// The type of word that a label asks for, by its name or by its code letter.
fn word_type(label: &str) -> Option<&'static WordType> {
    let bare = label.trim_matches(|c: char| !c.is_ascii_alphabetic() && c != '#');
    if let [letter] = bare.as_bytes() {
        return WordType::of(char::from(*letter));
    }
    // In `plural noun` and `verb ending in ing`, the word that is not a part of speech (`plural`,
    // `ing`) decides the type.
    let mut words = words(label);
    words.sort_by_key(|word| PARTS_OF_SPEECH.contains(&word.as_str()));
    words.iter().find_map(|word| WordType::named(word))
}

/// Splits the label of a would-be blank, such as `a man's name`, into lower-case words. It leaves
/// out `a`, `an` and the possessive `s`.
fn words(label: &str) -> Vec<String> {
    let words = label.split(|c: char| !c.is_ascii_alphabetic()).map(str::to_ascii_lowercase);
    words.filter(|word| !["", "a", "an", "s"].contains(&word.as_str())).collect()
}
