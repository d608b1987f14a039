//! FOR: parsing a loop, and making its command for each item.

use crate::pc::Pc;
use crate::programs::dos::shell::arguments::{files_named, folder_part, has_wildcards};
use crate::programs::dos::shell::syntax::{first_word, skip_delimiters, split_before};

/// The parts of `FOR variable IN (set) DO command`.
#[derive(Debug, PartialEq, Eq)]
pub struct ForLoop<'line> {
    /// The FOR loop's variable as it was typed, such as `%F`.
    variable: &'line str,
    pub set: &'line str,
    command: &'line str,
}

impl ForLoop<'_> {
    /// Returns the commands that a FOR loop runs for one word in its parentheses: one command for a
    /// plain word, or one for each file that a wildcard matches.
    pub fn commands(&self, pc: &Pc, word: &str) -> Vec<String> {
        items(pc, word).iter().map(|item| self.command.replace(self.variable, item)).collect()
    }
}

/// Returns the values that one word of a FOR loop gives its variable: the word itself, or if it has
/// wildcards, each matching file with the directory as it was typed.
fn items(pc: &Pc, word: &str) -> Vec<String> {
    if !has_wildcards(word) {
        return vec![word.to_string()];
    }
    let folder = folder_part(word);
    let quote = if folder.contains('"') { "\"" } else { "" };
    let folder = folder.replace('"', "");
    let files = files_named(pc, word).unwrap_or_default();
    files.iter().map(|path| format!("{quote}{folder}{}{quote}", path.file_name())).collect()
}

pub fn parse(tail: &str) -> Option<ForLoop<'_>> {
    let (variable, rest) = first_word(tail);
    let (in_word, rest) = rest.split_once('(')?;
    let (set, rest) = split_before(rest, |c| c == ')');
    let (do_word, command) = first_word(rest.strip_prefix(')')?);
    let command = skip_delimiters(command);
    let is_valid = variable.starts_with('%')
        && variable.chars().count() == 2
        && in_word.trim().eq_ignore_ascii_case("IN")
        && do_word.eq_ignore_ascii_case("DO")
        && !command.is_empty();
    is_valid.then_some(ForLoop { variable, set, command })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::programs::dos::shell::syntax::tests::hostile_line;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn any_set_and_command_read_back(set in hostile_line(), rest in hostile_line()) {
            let (set, command) = (set.replace([')', '"'], ""), format!("ECHO {rest}"));
            let tail = format!(" %f in ({set}) do {command}");
            let expected = ForLoop { variable: "%f", set: &set, command: &command };
            prop_assert_eq!(parse(&tail), Some(expected));
            let without_percent = tail.replacen('%', "", 1);
            prop_assert_eq!(parse(&without_percent), None);
        }
    }
}
