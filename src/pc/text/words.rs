//! Helpers for wording messages: plurals, lists and shortened quotations.

/// A count with its noun, such as `1 game` or `2 games`. The count may be padded with blanks.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count.trim() == "1" { "" } else { "s" })
}

/// The first `width` characters of `text`, ending in dots if there are more.
pub fn shortened(text: &str, width: usize) -> String {
    match text.chars().nth(width) {
        Some(_) => text.chars().take(width.saturating_sub(3)).chain("...".chars()).collect(),
        None => text.into(),
    }
}

/// The start of a user's text, fit to show within one line.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    let cut = text.chars().nth(LONGEST).map_or("", |_| "...");
    shown.chain(cut.chars()).collect()
}

/// Lists up to `most` names and counts the rest, as in `Ann, Bob and 3 more`.
pub fn listed(names: &[impl AsRef<str>], most: usize) -> String {
    let shown: Vec<String> = names.iter().take(most).map(|name| excerpt(name.as_ref())).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
