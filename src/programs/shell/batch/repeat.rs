//! FOR.

use crate::pc::{Pc, Result};
use crate::programs::shell::builtin::{files_named, folder_part, has_wildcards};
use crate::programs::shell::syntax::{self, first_word, skip_delimiters, split_before};
use crate::programs::shell::trouble::BAD_SYNTAX;
use crate::programs::shell::{Flow, Shell, prompt};

#[derive(Debug, PartialEq, Eq)]
struct For<'line> {
    /// With its `%`.
    variable: &'line str,
    set: &'line str,
    command: &'line str,
}

pub fn run(shell: &mut Shell, pc: &mut Pc, tail: &str) -> Result<Flow> {
    let parsed = parse(tail).ok_or(BAD_SYNTAX)?;
    if shell.in_for {
        return Err("FOR cannot be nested".into());
    }
    shell.in_for = true;
    let flow = repeat(shell, pc, &parsed);
    shell.in_for = false;
    flow
}

fn repeat(shell: &mut Shell, pc: &mut Pc, parsed: &For) -> Result<Flow> {
    for word in syntax::words(parsed.set) {
        for item in items(pc, word) {
            pc.poll()?;
            let command = parsed.command.replace(parsed.variable, &item);
            if shell.echo && !command.starts_with('@') {
                prompt::show(pc, &format!("{command}\r\n"))?;
            }
            match shell.run_command(pc, &command)? {
                Flow::Next => {}
                flow => return Ok(flow),
            }
        }
    }
    Ok(Flow::Next)
}

/// The word itself, or the files that it matches, each with the path as it was typed.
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

fn parse(tail: &str) -> Option<For<'_>> {
    let (variable, rest) = first_word(tail);
    let (in_word, rest) = rest.split_once('(')?;
    let (set, rest) = split_before(rest, |c| c == ')');
    let (do_word, command) = first_word(rest.strip_prefix(')')?);
    let command = skip_delimiters(command);
    let is_whole = variable.starts_with('%')
        && variable.chars().count() == 2
        && in_word.trim().eq_ignore_ascii_case("IN")
        && do_word.eq_ignore_ascii_case("DO")
        && !command.is_empty();
    is_whole.then_some(For { variable, set, command })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::programs::shell::syntax::tests::hostile_line;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn any_set_and_command_read_back(set in hostile_line(), rest in hostile_line()) {
            let (set, command) = (set.replace([')', '"'], ""), format!("ECHO {rest}"));
            let tail = format!(" %f in ({set}) do {command}");
            let expected = For { variable: "%f", set: &set, command: &command };
            prop_assert_eq!(parse(&tail), Some(expected));
            let without_percent = tail.replacen('%', "", 1);
            prop_assert_eq!(parse(&without_percent), None);
        }
    }
}
