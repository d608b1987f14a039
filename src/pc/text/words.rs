//! Small pieces of English for messages.

/// `1 game`, `2 games`. The count may be padded.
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
