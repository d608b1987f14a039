//! Stories as people save them, and stories at the limit.

use super::{MEGABYTE, QUESTION, answer, play, prompt, start, told};

const TYPED: &str = "@s1a café dish\n\"It's @s11,\" said Zoë - slowly...\nyes, %\"1!\n\n\nThe end.";
/// The story with the curly quotes and dashes that a word processor would put in.
const TYPESET: &str =
    "@s1a café dish\n“It’s @s11,” said Zoë\u{A0}– slowly…\nyes, %”1!\n\n\nThe end.";

/// `text` in a code page that has `high` for its characters outside ASCII.
fn code_page(text: &str, high: &[(char, u8)]) -> Vec<u8> {
    let byte = |c: char| high.iter().find(|pair| pair.0 == c).map_or(c as u8, |pair| pair.1);
    text.chars().map(byte).collect()
}

fn unicode_and_windows(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{FEFF}{text}");
    let windows = [('“', 0x93), ('”', 0x94), ('’', 0x92), ('–', 0x96), ('…', 0x85)];
    [
        text.into(),
        text.replace('é', "e\u{301}").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        code_page(text, &windows),
    ]
}

#[test]
fn every_encoding_and_line_end_gives_the_same_story() {
    for line_end in ["\r\n", "\n", "\r"] {
        for ending in ["", "\n", "\n\x1A"] {
            let [typed, typeset] =
                [TYPED, TYPESET].map(|text| format!("{text}{ending}").replace('\n', line_end));
            let mut files = vec![code_page(&typed, &[('é', 0x82), ('ë', 0x89)])];
            files.extend([typed, typeset].iter().flat_map(|text| unicode_and_windows(text)));
            for file in files {
                let (home, mut machine) = start(&file);
                assert_eq!(prompt(&mut machine), "a café dish", "{file:?}");
                answer(&mut machine, &["pie"]);
                machine.keys("p").expect("Printed");
                let story = "\"It's pie,\" said Zoë - slowly... yes, Pie!\n\nThe end.\n\x0C";
                assert_eq!(home.printed(1), story, "{file:?}");
            }
        }
    }
}

#[test]
fn what_was_guessed_or_lost_is_said_without_an_extra_key() {
    let (_home, mut machine) = start(b"It\x92s @n");
    machine.expect("Read as Windows text").expect("Please type in");
    let (_home, mut machine) = start("猫 \x1B\x1Amore");
    machine.expect("1 character that a PC cannot show").expect("Ctrl-Z").expect("Control char");
    machine.expect("? ?");
}

#[test]
fn control_codes_in_a_story_never_reach_the_printer() {
    assert_eq!(told("a\x1B[2Jb\x0Cc\x0Fd\x08e", &[]), "a?[2Jb c?d?e");
}

#[test]
fn a_story_of_one_megabyte_is_played_and_one_byte_more_is_refused() {
    let story = "@n1 ".to_string() + &"@\"1 ".repeat(MEGABYTE / 4 - 1);
    let (home, mut machine) = play(&story, &["mop"]);
    machine.keys("Esc s").line("big").expect("Saved");
    assert_eq!(home.text("BIG.LIB").matches("mop").count(), MEGABYTE / 4);
    home.write("T.FIL", story + "!");
    machine.keys("a").line("t").expect("the limit is 1 MB").expect(QUESTION);
}
