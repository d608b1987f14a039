//! A seeded property test of the doubts: known games, laid out in many ways, are read exactly or
//! not at all. Where they are not, one of the answers that the doubt offers must settle it.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::properties::reading;
use super::{Choices, Setting};
use crate::testing::seeded;

type Night = [u16; 3];

/// A heading, and the cell under it for a week's games.
type Column = (&'static str, fn(usize, Night) -> String);

const NAMES: [&[Column]; 5] = [
    &[("First", |_, _| "Ann".into()), ("Last", |_, _| "Lee".into())],
    &[],
    &[("Bowler", |_, _| "Ann".into())],
    &[("Name", |_, _| "Ann".into()), ("Surname", |_, _| "Lee".into())],
    &[("First Name", |_, _| "Ann".into()), ("Last Name", |_, _| "Lee".into())],
];
const EXTRAS: [Column; 6] = [
    ("Total", |_, night| night.iter().sum::<u16>().to_string()),
    ("Series", |_, night| night.iter().sum::<u16>().to_string()),
    ("Avg", |_, night| (night.iter().sum::<u16>() / 3).to_string()),
    ("Lane", |week, _| (week * 7 % 24 + 1).to_string()),
    ("Hdcp", |week, _| (40 + week % 3).to_string()),
    ("Notes", |week, _| ["oily", "", "new ball"][week % 3].into()),
];
const SCORES: [[&str; 3]; 7] = [
    ["Game 1", "Game 2", "Game 3"],
    ["Game One", "Game Two", "Game Three"],
    ["Score", "Score", "Score"],
    ["Score", "", ""],
    ["Score", "Second", "Third"],
    ["G1", "G2", "Last game"],
    ["Partie A", "Partie B", "Partie C"],
];
const LABELS: [&str; 6] = ["Season Avg", "Schnitt", "TOTAL", "Best", "So far", ""];

/// Ann Lee's nights, as rows of cells. With `has_sister`, Ann Ray bowls beside her.
fn table(nights: &[Night], columns: &[Column], has_sister: bool) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (week, &night) in nights.iter().enumerate() {
        let row = |night| Vec::from_iter(columns.iter().map(|(_, cell)| cell(week, night)));
        rows.push(row(night));
        let sister = row(night.map(|pins| pins - 9)).into_iter().map(|it| it.replace("Lee", "Ray"));
        rows.extend(has_sister.then(|| sister.collect()));
    }
    rows
}

/// Whether some series of answers to the doubts gives `expected`. An error is a misreading.
fn is_settled(csv: &str, choices: &Choices, expected: &[u16]) -> Result<bool, Vec<u16>> {
    let Ok(mut reading) = reading(csv, choices) else { return Ok(false) };
    let Some(doubt) = reading.doubt else {
        reading.games.sort_by_key(|it| it.game.date);
        let pins = Vec::from_iter(reading.games.iter().map(|it| it.game.pins));
        return if pins == expected { Ok(true) } else { Err(pins) };
    };
    let answers = doubt.answers.iter().map(|(answer, _)| answer.as_str());
    Ok(answers.chain((doubt.setting == Setting::Bowler).then_some("ann lee")).any(|answer| {
        let mut choices = choices.clone();
        choices.add(doubt.setting, answer);
        is_settled(csv, &choices, expected) == Ok(true)
    }))
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn known_games_are_read_exactly_or_not_at_all(
        nights in prop::collection::vec(prop::array::uniform3(70..=300_u16), 3..7),
        (date, names) in (select(&["Date", "Day", "Tag"][..]), select(&NAMES[..])),
        (scores, extras) in (select(&SCORES[..]), subsequence(&EXTRAS[..], 0..4).prop_shuffle()),
        label in prop::option::of(select(&LABELS[..])),
        (is_newest_first, has_title, has_sister) in any::<(bool, bool, bool)>(),
        separator in "[,;\t]",
    ) {
        let dates: Column = (date, |week, _| format!("1989-11-{:02}", 1 + 4 * week));
        let games: [Column; 3] = [
            (scores[0], |_, night| night[0].to_string()),
            (scores[1], |_, night| night[1].to_string()),
            (scores[2], |_, night| night[2].to_string()),
        ];
        let columns = [&[dates], names, &games, &extras].concat();
        let mut rows = table(&nights, &columns, has_sister && names.len() == 2);
        if is_newest_first {
            rows.reverse();
        }
        if let Some(label) = label {
            let first = 1 + names.len();
            let mean = |at: usize| {
                rows.iter().map(|row| row[at].parse::<usize>().unwrap()).sum::<usize>() / rows.len()
            };
            let mut row = vec![String::new(); first];
            row[0] = label.into();
            row.extend((first..first + 3).map(|at| mean(at).to_string()));
            rows.push(row);
        }
        rows.insert(0, columns.iter().map(|(heading, _)| heading.to_string()).collect());
        let title = if has_title { "Tuesday league\n\n" } else { "" };
        let lines = Vec::from_iter(rows.iter().map(|row| row.join(&separator)));
        let (csv, mut choices) = (title.to_string() + &lines.join("\n"), Choices::default());
        if reading(&csv, &choices).is_err() {
            choices.add(Setting::Score, &scores.join("+"));
        }
        prop_assert_eq!(is_settled(&csv, &choices, &nights.concat()), Ok(true), "\n{}", csv);
    }
}
