//! Taking a command line apart: words, redirections, pipes and variables.

use super::errors::BAD_SYNTAX;
use crate::pc::Result;

/// The most bytes in a line once its variables are filled in. Without a bound, `SET A=%A%%A%` in a
/// loop would use up all memory.
pub const LONGEST_LINE: usize = 8191;

/// One command of a pipeline.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PipelineStage<'line> {
    /// The command, without its redirections.
    pub command: String,
    pub input: Option<&'line str>,
    pub output: Option<&'line str>,
    pub appends: bool,
}

pub fn is_delimiter(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '=')
}

pub fn skip_delimiters(text: &str) -> &str {
    text.trim_start_matches(is_delimiter)
}

/// Splits `text` before the first character that `ends` it and is not between double quotes.
pub fn split_before(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    let mut at = 0;
    while let Some(c) = text[at..].chars().next().filter(|&c| !ends(c)) {
        at += c.len_utf8();
        if c == '"' {
            at += text[at..].find('"').map_or(0, |length| length + 1);
        }
    }
    text.split_at(at)
}

/// The first word, with any quotes, and all that follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    split_before(skip_delimiters(text), is_delimiter)
}

pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (word, rest) = first_word(text);
        text = rest;
        Some(word).filter(|word| !word.is_empty())
    })
}

/// Splits a command into a program's name and its tail. No blank is needed before a switch.
pub fn program_name(command: &str) -> (&str, &str) {
    split_before(skip_delimiters(command), |c| is_delimiter(c) || c == '/')
}

/// Splits a command line into a name and the rest, by the rule for built-in commands: the name also
/// ends at a backslash or a dot, as in `CD\` and `ECHO.`.
pub fn builtin_name(command: &str) -> (&str, &str) {
    let command = skip_delimiters(command);
    let end = command.find(|c| is_delimiter(c) || "/\\.:+[]\"<>|".contains(c));
    command.split_at(end.unwrap_or(command.len()))
}

pub fn asks_for_help(tail: &str) -> bool {
    tail.trim_start().starts_with("/?")
}

/// Whether a line is a label or a remark, in which `>` and `|` are only text. `REM > FILE` does not
/// count, because it is the usual way to make an empty file.
pub fn is_remark(line: &str) -> bool {
    let (name, tail) = builtin_name(line);
    let makes_a_file =
        tail.trim_start().starts_with('>') && words(&tail.replace('>', "")).count() == 1;
    let is_label = name.is_empty() && tail.starts_with(':');
    is_label || name.eq_ignore_ascii_case("REM") && !makes_a_file && !asks_for_help(tail)
}

/// The letter of a command such as `A:` or `A:\`, which changes the drive.
pub fn drive_letter(name: &str) -> Option<char> {
    name.strip_suffix('\\').unwrap_or(name).strip_suffix(':')?.parse().ok()
}

/// Splits a line at each `|`, and takes the redirections out of each command.
pub fn pipeline(line: &str) -> Result<Vec<PipelineStage<'_>>> {
    let is_operator = |c| matches!(c, '<' | '>' | '|');
    let mut stages = Vec::new();
    let mut stage = PipelineStage::default();
    let mut rest = line;
    loop {
        let (text, after) = split_before(rest, is_operator);
        stage.command += text;
        let Some(operator) = [">>", ">", "<", "|"].into_iter().find(|&it| after.starts_with(it))
        else {
            break;
        };
        rest = &after[operator.len()..];
        if operator == "|" {
            stages.push(std::mem::take(&mut stage));
            continue;
        }
        let name;
        (name, rest) = split_before(rest.trim_start(), |c| is_operator(c) || c.is_whitespace());
        match operator {
            _ if name.is_empty() => return Err(BAD_SYNTAX.into()),
            "<" => stage.input = Some(name),
            _ => (stage.output, stage.appends) = (Some(name), operator == ">>"),
        }
    }
    stages.push(stage);
    if stages.len() > 1 && stages.iter().any(|stage| stage.command.trim().is_empty()) {
        return Err(BAD_SYNTAX.into());
    }
    Ok(stages)
}

/// Fills in each `%NAME%` that is set, and leaves any other `%` for `FOR` or a file's name.
pub fn expand_typed<'a>(line: &str, variable: impl Fn(&str) -> Option<&'a str>) -> String {
    let mut expanded = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('%') {
        let known = after.split_once('%').and_then(|(name, rest)| Some((variable(name)?, rest)));
        let value;
        (value, rest) = known.unwrap_or(("%", after));
        expanded.extend([before, value]);
    }
    expanded + rest
}

#[cfg(test)]
pub mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Random lines, made mostly of the characters and words that mean something to the shell.
    pub fn hostile_line() -> impl Strategy<Value = String> {
        let pieces = "< > >> | \" % %% %1 = == ( ) : @ / \\ . + , é ░ \t A x 7 IF NOT EXIST \
                      ERRORLEVEL FOR IN DO";
        let pieces: Vec<_> = pieces.split(' ').chain([" "; 12]).collect();
        prop::collection::vec(prop::sample::select(pieces), 0..24).prop_map(|line| line.concat())
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn splitting_loses_nothing(line in hostile_line()) {
            for (name, tail) in [first_word(&line), program_name(&line), builtin_name(&line)] {
                prop_assert_eq!(format!("{name}{tail}"), skip_delimiters(&line));
            }
            let kept = |text: &str| text.replace(is_delimiter, "");
            prop_assert_eq!(kept(&words(&line).collect::<String>()), kept(&line));
            prop_assert_eq!(expand_typed(&line, |_| None), line);
        }

        #[test]
        fn no_operator_outside_quotes_reaches_a_command(line in hostile_line()) {
            let line = line.replace('"', "");
            for stage in pipeline(&line).unwrap_or_default() {
                prop_assert!(!stage.command.contains(['<', '>', '|']));
                prop_assert!(stage.input != Some("") && stage.output != Some(""));
            }
        }

        #[test]
        fn a_pipeline_reads_back_as_it_was_written(
            commands in prop::collection::vec("[A-Z]{1,4}( \"[<>| ]{1,3}\")?", 1..4),
            input in "[a-z.]{1,8}",
            output in "[a-z.]{1,8}|\"a b\"",
            appends: bool,
            gap in " {0,2}",
        ) {
            let arrow = if appends { ">>" } else { ">" };
            let line = format!("<{gap}{input} {}{gap}{arrow}{gap}{output}", commands.join("|"));
            let stages = pipeline(&line).unwrap();
            let read: Vec<_> = stages.iter().map(|stage| stage.command.trim()).collect();
            prop_assert_eq!(read, commands);
            prop_assert_eq!(stages[0].input, Some(&*input));
            let last = stages.last().unwrap();
            prop_assert_eq!((last.output, last.appends), (Some(&*output), appends));
        }
    }
}
