//! IF: parsing a condition, and testing it.

use crate::pc::{Device, ErrorLevel, FileOrDevice, Pc, Result};
use crate::programs::dos::shell::arguments::files_named;
use crate::programs::dos::shell::errors::BAD_SYNTAX;
use crate::programs::dos::shell::syntax::{
    asks_for_help, builtin_name, first_word, skip_delimiters,
};

/// The three conditions that IF can test.
#[derive(Debug, PartialEq, Eq)]
enum Condition<'line> {
    Exist(&'line str),
    ErrorLevel(u32),
    Same(&'line str, &'line str),
}

/// The parts of `IF [NOT] condition command`.
#[derive(Debug, PartialEq, Eq)]
struct IfCommand<'line> {
    negated: bool,
    test: Condition<'line>,
    command: &'line str,
}

/// Tests each IF at the start of `line`, and returns the command that they guard, without any `@`.
/// Returns `None` if a condition is false.
pub fn evaluate<'line>(
    pc: &Pc,
    level: ErrorLevel,
    mut line: &'line str,
) -> Result<Option<&'line str>> {
    loop {
        line = line.trim_start().trim_start_matches('@');
        let (name, tail) = builtin_name(line);
        if !name.eq_ignore_ascii_case("IF") || asks_for_help(tail) {
            return Ok(Some(line));
        }
        let IfCommand { negated, test, command } = parse(tail).ok_or(BAD_SYNTAX)?;
        let holds = match test {
            Condition::Exist(name) => exists(pc, name),
            Condition::ErrorLevel(least) => u32::from(level.0) >= least,
            Condition::Same(left, right) => left == right,
        };
        if holds == negated {
            return Ok(None);
        }
        line = command;
    }
}

fn parse(tail: &str) -> Option<IfCommand<'_>> {
    let (mut word, mut rest) = first_word(tail);
    let compares = |rest: &str| rest.trim_start().starts_with("==");
    let negated = word.eq_ignore_ascii_case("NOT") && !compares(rest);
    if negated {
        (word, rest) = first_word(rest);
    }
    let (operand, command) = first_word(rest);
    let test = match (word.to_ascii_uppercase().as_str(), operand.parse()) {
        ("ERRORLEVEL", Ok(least)) => Condition::ErrorLevel(least),
        _ if compares(rest) => Condition::Same(word, operand),
        ("EXIST", _) => Condition::Exist(operand),
        _ => return None,
    };
    let command = skip_delimiters(command);
    (!command.is_empty()).then_some(IfCommand { negated, test, command })
}

/// Tests the condition of `IF EXIST name`. As in DOS, a device such as NUL exists in every
/// directory, so `GAMES\NUL` tests whether the directory `GAMES` exists.
fn exists(pc: &Pc, name: &str) -> bool {
    match pc.disk.resolve(name) {
        Ok(FileOrDevice::File(path)) => pc.disk.is_file(&path),
        Ok(FileOrDevice::Device(device)) => !matches!(device, Device::Absent(_)),
        Err(_) => files_named(pc, name).is_ok(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::programs::dos::shell::syntax::tests::hostile_line;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn the_command_is_always_a_shorter_end_of_the_line(line in hostile_line()) {
            for tail in [format!("A==A {line}"), format!("NOT EXIST {line}"), line] {
                if let Some(IfCommand { command, .. }) = parse(&tail) {
                    prop_assert!(tail.ends_with(command) && command.len() < tail.len());
                }
            }
        }

        #[test]
        fn any_two_words_can_be_compared(
            left in "[a-z.!]{1,5}|\"[a-z =]{0,5}\"|NOT|EXIST",
            right in "[a-z.!]{1,5}|\"[a-z =]{0,5}\"",
            negated: bool,
            gap in " ?",
        ) {
            let not = if negated { "not " } else { "" };
            let tail = format!(" {not}{left}{gap}=={gap}{right} GOTO END");
            let test = Condition::Same(&left, &right);
            prop_assert_eq!(parse(&tail), Some(IfCommand { negated, test, command: "GOTO END" }));
        }
    }
}
