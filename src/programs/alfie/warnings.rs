//! The slips that an author is likely to make.

use super::code::{Code, Kind, Mark, Memory, Special, marks};
use super::source::{LONGEST_PROMPT, Source};
use super::story::UNSET_MEMORY;

/// Names of types that an author may spell out in place of a code, as in `@noun`.
const SPELLED_OUT: [&str; 21] = [
    "adj",
    "adjective",
    "adv",
    "adverb",
    "animal",
    "beast",
    "color",
    "colour",
    "expression",
    "flavor",
    "flavour",
    "man",
    "name",
    "noun",
    "number",
    "odor",
    "person",
    "place",
    "plural",
    "verb",
    "woman",
];

pub struct Warning {
    pub line: usize,
    pub text: String,
}

/// What the lines so far have done with one memory.
#[derive(Clone, Copy)]
enum Use {
    Unset,
    Unread { line: usize },
    Read,
}

/// Every warning, in the order of the file.
pub fn warnings<'a>(source: &Source<'a>) -> impl Iterator<Item = Warning> + use<'a> {
    let definitions = source.definitions();
    let mut too_long: Vec<_> = definitions.into_iter().flatten().collect();
    too_long.retain(|line| line.text.chars().count() > LONGEST_PROMPT);
    too_long.sort_by_key(|line| line.number);
    let in_head = too_long.into_iter().map(|line| Warning {
        line: line.number,
        text: format!(
            "this special prompt is too long, and is cut to {LONGEST_PROMPT} characters."
        ),
    });

    let defined = definitions.map(|line| line.is_some());
    let mut uses = [Use::Unset; Memory::COUNT];
    let all_marks = source.lines().flat_map(|line| marks(line.text).map(move |m| (line.number, m)));
    in_head.chain(all_marks.flat_map(move |(line, mark)| {
        let texts = [spelling(&mark), undefined(&mark, defined), memory(&mark, line, &mut uses)];
        texts.into_iter().flatten().map(move |text| Warning { line, text })
    }))
}

fn undefined(mark: &Mark, defined: [bool; Special::COUNT]) -> Option<String> {
    match mark.code? {
        Code::Ask(Kind::Special(special), _) if !defined[special.index()] => {
            Some(format!("the special prompt {special} is not defined at the top of the file."))
        }
        _ => None,
    }
}

fn memory(mark: &Mark, line: usize, uses: &mut [Use; Memory::COUNT]) -> Option<String> {
    let written = mark.written;
    match mark.code? {
        Code::Ask(_, memory) => {
            let memory = memory?;
            match std::mem::replace(&mut uses[memory.index()], Use::Unread { line }) {
                Use::Unread { line } => {
                    Some(format!("{written} overwrites {memory}, unread since line {line}."))
                }
                Use::Unset | Use::Read => None,
            }
        }
        Code::Recall(memory) => match &mut uses[memory.index()] {
            Use::Unset => {
                Some(format!("{written} recalls {memory} before it is stored: \"{UNSET_MEMORY}\"."))
            }
            stored => {
                *stored = Use::Read;
                None
            }
        },
    }
}

/// A code that was probably not meant as one, or the other way round.
fn spelling(mark: &Mark) -> Option<String> {
    let Mark { before, written, after, code } = *mark;
    let is_percentage = mark.capitalises() && before.ends_with(|c: char| c.is_ascii_digit());
    let whole = format!("{written}{}", leading(after, |c| c.is_ascii_alphanumeric()));
    if code.is_none() {
        let next = after.chars().next().filter(|&c| c.is_alphanumeric() || "\"'".contains(c))?;
        let shown = if next.is_ascii_alphanumeric() { whole } else { format!("{written}{next}") };
        let is_meant = is_percentage || is_address(mark);
        (!is_meant).then(|| format!("{shown} may be a mistyped code; it stays as written."))
    } else if is_address(mark) {
        Some(format!("{written} in an e-mail address is read as a code."))
    } else if is_percentage {
        Some(format!("{written} after a number is read as a code; is a space missing?"))
    } else {
        let runs_on = after.starts_with(|c: char| c.is_ascii_digit())
            || SPELLED_OUT.iter().any(|name| name.eq_ignore_ascii_case(&whole[1..]));
        runs_on.then(|| format!("{whole} may be a mistyped code; only {written} is read as one."))
    }
}

fn is_address(mark: &Mark) -> bool {
    let domain = leading(mark.after, |c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.'));
    let ending = domain.trim_end_matches('.').rsplit_once('.').map(|(_, ending)| ending);
    !mark.capitalises()
        && mark.before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
        && ending.is_some_and(|ending| ending.len() >= 2)
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    text.split(|c| !belongs(c)).next().unwrap_or_default()
}
