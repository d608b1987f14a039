//! A batch file's text: its lines, labels and `%` signs.

use std::collections::HashMap;

use crate::programs::dos::shell::syntax::{LONGEST_LINE, first_word};

/// DOS compares only this many characters of a label.
const LABEL_LENGTH: usize = 8;

/// A batch file's text, and how far it has been run.
pub struct BatchText {
    text: String,
    /// The offset of the next line to run.
    next: usize,
    /// The byte offset of each GOTO label's line, keyed both by the label's whole name and by its
    /// first eight characters.
    labels: HashMap<String, usize>,
}

impl BatchText {
    pub fn new(text: String) -> Self {
        let mut found = Vec::new();
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            if line.trim_start().starts_with(':') {
                found.push((label(line), start));
            }
            start += line.len();
        }
        // If a GOTO label occurs twice, the first is used. A label that matches in full is
        // preferred to one that matches only in its first eight characters.
        let mut labels = HashMap::new();
        let short = found.iter().map(|(name, start)| (shortened(name), *start));
        for (name, start) in found.iter().cloned().chain(short) {
            labels.entry(name).or_insert(start);
        }
        labels.remove("");
        Self { text, next: 0, labels }
    }

    /// The next line that is neither blank nor a label, without its indent.
    pub fn next_command(&mut self) -> Option<&str> {
        for line in self.text[self.next..].split_inclusive('\n') {
            self.next += line.len();
            let line = line.trim_start().trim_end_matches('\n');
            if !line.is_empty() && !line.starts_with(':') {
                return Some(line);
            }
        }
        None
    }

    /// Moves to a label. Returns false if there is no such label.
    pub fn go_to(&mut self, typed: &str) -> bool {
        let name = label(typed);
        let start = self.labels.get(&name).or_else(|| self.labels.get(&shortened(&name)));
        start.map(|&start| self.next = start).is_some()
    }
}

fn label(text: &str) -> String {
    let text = text.trim();
    first_word(text.strip_prefix(':').unwrap_or(text)).0.to_uppercase()
}

fn shortened(label: &str) -> String {
    label.chars().take(LABEL_LENGTH).collect()
}

/// Fills in `%0` to `%9`, `%NAME%` and `%%`. It stops once the line is too long to run.
pub fn expand<'a>(
    line: &str,
    parameters: &'a [String],
    variable: impl Fn(&str) -> Option<&'a str>,
) -> String {
    let mut expanded = String::new();
    let mut rest = line;
    while let Some((before, after)) =
        rest.split_once('%').filter(|_| expanded.len() <= LONGEST_LINE)
    {
        let digit = after.chars().next().and_then(|c| c.to_digit(10));
        let value;
        (value, rest) = match (digit, after.split_once('%')) {
            (Some(digit), _) => (parameters.get(digit as usize).map(String::as_str), &after[1..]),
            (None, Some(("", rest))) => (Some("%"), rest),
            (None, Some((name, rest))) => (variable(name), rest),
            (None, None) => (None, after),
        };
        expanded.extend([before, value.unwrap_or_default()]);
    }
    expanded + rest
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::programs::dos::shell::syntax::tests::hostile_line;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn doubled_percent_signs_give_back_any_line(line in hostile_line()) {
            prop_assert_eq!(expand(&line.replace('%', "%%"), &[], |_| Some("no")), line);
        }

        #[test]
        fn a_value_is_never_expanded_again(value in hostile_line()) {
            let parameters = [String::new(), value.clone()];
            let expanded = expand("%1/%V%/%9", &parameters, |_| Some(&value));
            prop_assert_eq!(expanded, format!("{value}/{value}/"));
        }

        #[test]
        fn expansion_is_bounded(line in hostile_line()) {
            let (line, huge) = (line.repeat(50), "x".repeat(LONGEST_LINE));
            let expanded = expand(&line, &[], |_| Some(&huge));
            prop_assert!(expanded.len() <= 2 * LONGEST_LINE + line.len());
        }

        #[test]
        fn goto_finds_the_first_such_label_among_any_lines(
            before in prop::collection::vec(hostile_line(), 0..8),
            after in prop::collection::vec(hostile_line(), 0..8),
            name in "q[a-z0-9]{0,11}",
        ) {
            let (before, after) = (before.join("\n"), after.join("\n"));
            let mut lines = BatchText::new(format!("{before}\n :{name} x\none\n:{name}\ntwo\n{after}"));
            while let Some(line) = lines.next_command() {
                prop_assert!(!line.is_empty() && !line.starts_with(':') && !line.contains('\n'));
            }
            prop_assert!(!lines.go_to("missing"));
            prop_assert!(lines.go_to(&name.to_uppercase()));
            prop_assert_eq!(lines.next_command(), Some("one"));
        }
    }
}
