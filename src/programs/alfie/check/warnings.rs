//! The mistakes that `/CHECK` looks for in a story file.

use super::lookalikes::lookalike_warning;
use crate::programs::alfie::story::UNSET_MEMORY;
use crate::programs::alfie::story::code::{
    BlankType, Code, CodeMatch, MemoryNumber, SpecialPrompt, find_codes,
};
use crate::programs::alfie::story::source::{LONGEST_PROMPT, NumberedLine, StoryFile};
use crate::programs::alfie::story::word_types::WordType;

/// A likely mistake in a story file, with the number of its line.
pub struct Warning {
    pub line: usize,
    pub text: String,
}

/// Whether the lines so far have stored an answer in one numbered memory, as `@n1` does, and
/// whether they have used it.
#[derive(Clone, Copy)]
enum MemoryState {
    Unset,
    Unread { line: usize },
    Read,
}

/// Returns a warning for every likely mistake in a story file, sorted by line number.
pub fn warnings(source: &StoryFile) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for line in source.definitions().into_iter().flatten() {
        if line.text.chars().count() > LONGEST_PROMPT {
            let text = format!(
                "this special prompt is too long, and is cut to {LONGEST_PROMPT} characters."
            );
            warnings.push(Warning { line: line.number, text });
        }
    }
    let mut memories = [MemoryState::Unset; MemoryNumber::COUNT];
    for NumberedLine { number: line, text } in source.lines() {
        warnings.extend(lookalike_warning(text).map(|text| Warning { line, text }));
        for found in find_codes(text) {
            let misuse = misused_memory(&found, line, &mut memories);
            let texts = [misspelling(&found), undefined_prompt(&found, source), misuse];
            warnings.extend(texts.into_iter().flatten().map(|text| Warning { line, text }));
        }
    }
    warnings.sort_by_key(|warning| warning.line);
    warnings
}

fn undefined_prompt(found: &CodeMatch, source: &StoryFile) -> Option<String> {
    let Code::Ask(BlankType::Special(SpecialPrompt(index)), _) = found.code? else { return None };
    let text = format!("the special prompt @s{} is not defined at the top of the file.", index + 1);
    source.definitions()[index].is_none().then_some(text)
}

/// Checks a story's use of a memory, the numbered slot in which `@n1` keeps an answer for reuse.
/// Returns a warning if it is overwritten before it is used, or used before anything is stored.
fn misused_memory(found: &CodeMatch, line: usize, memories: &mut [MemoryState]) -> Option<String> {
    let written = found.written;
    match found.code? {
        Code::Ask(_, memory) => {
            let MemoryNumber(number) = memory?;
            let before = std::mem::replace(&mut memories[number], MemoryState::Unread { line });
            let MemoryState::Unread { line } = before else { return None };
            Some(format!("{written} overwrites memory {number}, unread since line {line}."))
        }
        Code::Recall(MemoryNumber(number)) if matches!(memories[number], MemoryState::Unset) => {
            Some(format!(
                "{written} recalls memory {number} before it is stored: \"{UNSET_MEMORY}\"."
            ))
        }
        Code::Recall(MemoryNumber(number)) => {
            memories[number] = MemoryState::Read;
            None
        }
    }
}

/// Warns of text that is read as a code by accident, and of a code that is mistyped.
fn misspelling(found: &CodeMatch) -> Option<String> {
    let CodeMatch { before, written, after, code } = *found;
    let is_percentage = found.capitalises() && before.ends_with(|c: char| c.is_ascii_digit());
    let word = format!("{written}{}", prefix_while(after, |c| c.is_ascii_alphanumeric()));
    if code.is_none() {
        let next = after.chars().next().filter(|&c| c.is_alphanumeric() || "\"'".contains(c))?;
        let shown = if next.is_ascii_alphanumeric() { word } else { format!("{written}{next}") };
        let is_ordinary_text = is_percentage || is_in_email_address(found);
        (!is_ordinary_text).then(|| format!("{shown} may be a mistyped code; it stays as written."))
    } else if is_in_email_address(found) {
        Some(format!("{written} in an e-mail address is read as a code."))
    } else if is_percentage {
        Some(format!("{written} after a number is read as a code; is a space missing?"))
    } else {
        let runs_on = after.starts_with(|c: char| c.is_ascii_digit())
            || WordType::named(&word[1..]).is_some();
        runs_on.then(|| format!("{word} may be a mistyped code; only {written} is read as one."))
    }
}

fn is_in_email_address(found: &CodeMatch) -> bool {
    let domain = prefix_while(found.after, |c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.'));
    let ending = domain.trim_end_matches('.').rsplit_once('.').map(|(_, ending)| ending);
    !found.capitalises()
        && found.before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
        && ending.is_some_and(|ending| ending.len() >= 2)
}

/// The longest start of `text` whose characters all pass the test.
fn prefix_while(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    text.split(|c| !belongs(c)).next().unwrap_or_default()
}
