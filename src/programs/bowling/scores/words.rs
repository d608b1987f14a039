//! Small pieces of English for messages.

/// The start of a user's text, fit to show within one line.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    let cut = text.chars().nth(LONGEST).map_or("", |_| "...");
    shown.chain(cut.chars()).collect()
}

/// The first `most` of a user's names, and how many more there are.
pub fn listed(names: &[impl AsRef<str>], most: usize) -> String {
    let shown: Vec<String> = names.iter().take(most).map(|name| excerpt(name.as_ref())).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Breaks `text` at blanks into lines of at most `width` characters.
pub fn wrap(text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    while let Some((limit, next)) = rest.char_indices().nth(width) {
        let blank = rest[..limit + next.len_utf8()].rfind(' ').filter(|&at| at > 0);
        let (line, after) = rest.split_at(blank.unwrap_or(limit));
        lines.push(line);
        rest = after.trim_start();
    }
    lines.push(rest);
    lines
}
