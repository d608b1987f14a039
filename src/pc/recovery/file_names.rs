//! The names of recovery files.
//!
//! A file's name starts with its topic. That is its program, as in `WARP`, or its program and a
//! hash of what the program is working on, as in `TED.49EF5FB3EB5A7951`.
//!
//! | Name | Holds |
//! |---|---|
//! | `TOPIC-1.json` | Work that the program offers when it starts. |
//! | `TOPIC-1.1.aside`, or `TOPIC.aside` from the first release | Work that the user has declined once. Only `RESUME` opens it. |
//! | `TOPIC.damaged`, or `TOPIC-1.1.damaged` if that is taken | A file that could not be read. |

use super::Fingerprint;

const HASH_DIGITS: usize = 16;

pub fn topic(program: &str, subject: Option<&str>) -> String {
    match subject.map(|subject| Fingerprint::of(subject.as_bytes()).0) {
        Some(hash) => format!("{program}.{hash:0HASH_DIGITS$X}"),
        None => program.into(),
    }
}

/// Returns the name, such as `WARP-1.json`, of a recovery file whose work its program offers to
/// resume when it starts.
pub fn offered(topic: &str, number: u64) -> String {
    format!("{topic}-{number}.json")
}

/// Whether `name` is one that [`offered`] gives for this topic.
pub fn is_offered(name: &str, topic: &str) -> bool {
    let number = || name.strip_prefix(topic)?.strip_prefix('-')?.strip_suffix(".json");
    number().is_some_and(|number| number.parse::<u64>().is_ok())
}

/// An endless series of names to which the file `name` may be renamed. They are made from its own
/// name, so only the process that has locked that file can be about to use one.
pub fn moved<'a>(name: &'a str, extension: &'a str) -> impl Iterator<Item = String> + 'a {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    (1_u64..).map(move |number| format!("{stem}.{number}.{extension}"))
}

/// Whether `name` is a file of this program's work on any topic, offered or set aside.
pub fn holds_work(name: &str, program: &str) -> bool {
    let Some(rest) = name.strip_prefix(program) else { return false };
    let rest = after_hash(rest).unwrap_or(rest);
    // Only numbers may follow the program's name here. More letters, as in `WARP.LOBBY`, mean that
    // the file holds a different kind of work.
    let is_numbers = |text: &str| text.chars().all(|c| matches!(c, '0'..='9' | '.' | '-'));
    is_offered(rest, "") || rest.strip_suffix(".aside").is_some_and(is_numbers)
}

/// Whether the name of this program's recovery file includes a hash of what was being worked on,
/// such as an edited file's path.
pub fn has_subject(name: &str, program: &str) -> bool {
    name.strip_prefix(program).and_then(after_hash).is_some()
}

/// If `text` starts with a dot and a hash, as in `.49EF5FB3EB5A7951`, returns the text after them.
fn after_hash(text: &str) -> Option<&str> {
    let (hash, rest) = text.strip_prefix('.')?.split_at_checked(HASH_DIGITS)?;
    hash.bytes().all(|digit| digit.is_ascii_hexdigit()).then_some(rest)
}
