//! Property tests of the story parser, word wrap, `/CHECK` and the party's rules.

use proptest::prelude::*;

use super::check::warnings::warnings;
use super::rules::game::WIDTH;
use super::rules::party::Party;
use super::rules::tidy;
use super::story::code::{Code, find_codes};
use super::story::source::StoryFile;
use super::story::{ArticleRule, AuthorOrGuest, Story, UNSET_MEMORY};
use crate::testing::seeded;
use crate::ui::{text_of, wrap, wrap_letters};

/// A pattern for text that is full of codes, mistyped codes, white space and control characters.
const AWKWARD_TEXT: &str = "(@s[1-3]|[@%][a-fnpsvxFMW#\"]?[0-2]{0,3}|[a-zé.]{1,9}|x{70,90}| {1,90}|\
    [ \n\t]|[(<{\\[_*]{1,4}(noun|n|é)?[)>}\\]]?|\n\n|[\x00-\x1F]|\\PC){0,60}";

fn read(text: &str) -> Story {
    Story::read(&StoryFile::split(text, true))
}

fn filled_lines(story: &Story, answers: &[String]) -> Vec<String> {
    wrap_letters(story.filled(answers, ArticleRule::AsWritten), WIDTH)
        .map(|line| text_of(&line))
        .collect()
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// One piece of a generated story. The test knows what it means without using the parser.
#[derive(Clone, Debug)]
enum Piece {
    Word(String),
    Ask { code: String, memory: Option<usize>, answer: String },
    Recall(usize),
}

fn piece() -> impl Strategy<Value = Piece> {
    let ask =
        ("[abcdefFWlMnopPtvV#]|s[1-3]", prop::option::of(0..=10_usize), "[a-z][a-z@%\"1]{0,9}");
    prop_oneof![
        "[a-z,.!]{1,12}".prop_map(Piece::Word),
        ask.prop_map(|(code, memory, answer)| Piece::Ask { code, memory, answer }),
        (0..=10_usize).prop_map(Piece::Recall),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_gives_printable_lines_that_fit(text in AWKWARD_TEXT, answer in "[a-z]{1,100}") {
        let story = read(&text);
        for line in filled_lines(&story, &vec![answer; story.blanks().len()]) {
            prop_assert!(line.chars().count() <= WIDTH && !line.ends_with(' '), "{line:?}");
            prop_assert!(!line.contains(char::is_control), "{line:?}");
        }
        for &kind in story.blanks() {
            prop_assert!((1..=30).contains(&story.prompt(kind).chars().count()));
        }
        prop_assert!(story.title().is_none_or(|title| !title.is_empty()));
    }

    #[test]
    fn the_checker_and_the_reader_agree(text in AWKWARD_TEXT) {
        let (source, story) = (StoryFile::split(&text, true), read(&text));
        let codes = source.lines().flat_map(|line| find_codes(line.text)).filter_map(|found| found.code);
        prop_assert_eq!(codes.filter(|code| matches!(code, Code::Ask(..))).count(), story.blanks().len());

        let warnings = warnings(&source);
        let answers = vec!["1".to_string(); story.blanks().len()];
        let blivets = story.filled(&answers, ArticleRule::Agreeing).filter(|&letter| letter == ('v', AuthorOrGuest::Guest)).count();
        prop_assert_eq!(warnings.iter().filter(|w| w.text.contains("recalls")).count(), blivets);
        prop_assert!(warnings.is_sorted_by_key(|warning| warning.line));
        prop_assert!(warnings.iter().all(|w| (1..=text.lines().count()).contains(&w.line)));
    }

    #[test]
    fn answers_land_where_a_simple_model_puts_them(
        pieces in prop::collection::vec((piece(), any::<bool>(), "[ \n]"), 0..60),
    ) {
        let (mut text, mut expected) = ("Once".to_string(), "Once".to_string());
        let mut memories = [UNSET_MEMORY; 11];
        let mut answers = Vec::new();
        for (piece, capitalised, separator) in &pieces {
            let sign = if *capitalised { '%' } else { '@' };
            let (written, word) = match piece {
                Piece::Word(word) => (word.clone(), word.as_str()),
                Piece::Recall(memory) => (format!("{sign}\"{memory}"), memories[*memory]),
                Piece::Ask { code, memory, answer } => {
                    answers.push(answer.clone());
                    if let Some(memory) = memory {
                        memories[*memory] = answer;
                    }
                    let memory = memory.map(|number| number.to_string()).unwrap_or_default();
                    (format!("{sign}{code}{memory}"), answer.as_str())
                }
            };
            let capitals = usize::from(written.starts_with('%'));
            text += &format!("{separator}{written}");
            expected += &format!(" {}{}", word[..capitals].to_uppercase(), &word[capitals..]);
        }
        let story = read(&text);
        prop_assert_eq!(story.blanks().len(), answers.len());
        prop_assert_eq!(filled_lines(&story, &answers).join(" "), expected);
    }

    #[test]
    fn over_an_evening_no_guest_gives_two_words_more_than_another(
        guests in 1..=30_usize,
        stories in prop::collection::vec(1..25_usize, 1..6),
    ) {
        let mut party = Party::new(vec!["Ann".into(); guests]);
        let mut given = vec![0; guests];
        for &blanks in &stories {
            for (seat, words) in party.credits(&vec![String::new(); blanks]) {
                given[seat] += words.len();
            }
            party = party.after(blanks);
        }
        prop_assert_eq!(given.iter().sum::<usize>(), stories.iter().sum::<usize>());
        prop_assert!(given.iter().max().unwrap() - given.iter().min().unwrap() <= 1);
    }

    #[test]
    fn a_tidied_answer_is_never_empty_padded_or_longer(
        code in "So @[nPMvea]!?",
        typed in "(a|an|the|to|of|[éÿßx.!?,-]{1,3})( {1,2}(a|the|[éÿßx.!?,-]{1,3})){0,3}",
    ) {
        let tidied = tidy::answer(&read(&code), 0, &typed);
        prop_assert!((1..=typed.chars().count()).contains(&tidied.chars().count()));
        prop_assert_eq!(tidied.trim(), &tidied);
    }

    #[test]
    fn wrapping_loses_only_spaces(text in "([a-z]{1,30}| {1,25}|\n){0,40}", width in 1..20_usize) {
        let lines = wrap(&text, width);
        prop_assert!(lines.iter().all(|line| line.len() <= width));
        prop_assert_eq!(without_spaces(&lines.concat()), without_spaces(&text));
    }

    #[test]
    fn a_line_ends_only_when_the_next_word_does_not_fit(text in "[a-z]{1,15}( [a-z]{1,15}){0,80}") {
        let lines = wrap(&text, WIDTH);
        for pair in lines.windows(2) {
            let next_word = pair[1].split(' ').next().unwrap();
            prop_assert!(pair[0].len() + 1 + next_word.len() > WIDTH);
        }
        prop_assert_eq!(lines.join(" "), text);
    }
}
