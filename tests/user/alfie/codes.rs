//! What each code asks for and gives. The first four tests follow the original manual's worked
//! examples, code for code, in words of our own.

use super::{answer, prompt, start, told};

#[test]
fn a_code_may_touch_the_letters_around_it() {
    assert_eq!(told("Watch my @n hop!", &["yak"]), "Watch my yak hop!");
    assert_eq!(told("Watch my@nhop!", &["yak"]), "Watch myyakhop!");
    assert_eq!(told("Watch my @ns hop!", &["yak"]), "Watch my yaks hop!");
}

#[test]
fn a_memory_is_recalled_without_a_prompt() {
    let story = "Here come @F1 and @M2!  Watch @\"1 and @\"2 hop!  Watch @\"1 and @M\r\nskip!\r\n";
    assert_eq!(prompts_of(story, 3), ["a woman's name", "a man's name", "a man's name"]);
    assert_eq!(
        told(story, &["Mother Goose", "Attila the Hun", "Elmer"]),
        "Here come Mother Goose and Attila the Hun!  Watch Mother Goose and Attila the\n\
         Hun hop!  Watch Mother Goose and Elmer skip!"
    );
}

#[test]
fn a_later_answer_overwrites_a_memory() {
    assert_eq!(
        told("One @a0, bald @n0 sat on my @\"0 hat.", &["damp", "yak"]),
        "One damp, bald yak sat on my yak hat."
    );
}

#[test]
fn special_prompts_are_defined_by_the_first_lines() {
    let story = "@s1a vegetable\r\n@s2an emotion\r\nOne @s1, full of @s2, and @s3.\r\n";
    assert_eq!(prompts_of(story, 3), ["a vegetable", "an emotion", "a nonsense word"]);
    assert_eq!(told(story, &["leek", "woe", "zib"]), "One leek, full of woe, and zib.");
}

#[test]
fn every_code_has_its_prompt_with_either_sign() {
    let table = [
        ('a', "an adjective"),
        ('b', "an animal"),
        ('c', "a color"),
        ('d', "an adverb"),
        ('e', "an expression"),
        ('f', "a flavor"),
        ('F', "a woman's name"),
        ('W', "a woman's name"),
        ('l', "a place"),
        ('M', "a man's name"),
        ('n', "a noun"),
        ('o', "an odor"),
        ('p', "a plural noun"),
        ('P', "a person"),
        ('t', "a past tense verb"),
        ('v', "a present tense verb"),
        ('V', "a verb ending in \"ing\""),
        ('#', "a number"),
    ];
    for sign in ['@', '%'] {
        let story = table.map(|(code, _)| format!("{sign}{code}")).join(" ");
        assert_eq!(prompts_of(&story, table.len()), table.map(|(_, prompt)| prompt));
    }
}

#[test]
fn memories_run_from_0_to_10() {
    assert_eq!(told("@n10 @n11 @\"10 @\"1 @\"11 @\"0", &["a", "b"]), "a b1 a b b1 blivet");
    assert_eq!(told("So @s110 @\"10 @\"100 %\"1", &["a"]), "So a a a0 Blivet");
    assert_eq!(told("@\"3 @#3 @\"3", &["umpteen"]), "blivet umpteen umpteen");
}

#[test]
fn memories_and_special_prompts_are_cleared_for_each_story() {
    let (home, mut machine) = start("@s1a fish\nSo @s11.");
    home.write("U.FIL", "Then @\"1 @s1.");
    answer(&mut machine, &["cod"]);
    machine.keys("a").line("u");
    assert_eq!(prompt(&mut machine), "a nonsense word");
    answer(&mut machine, &["zib"]);
    machine.expect("Then blivet zib.");
}

#[test]
fn what_is_no_code_stays_as_written() {
    let story = "50% off, @x @s4 @s %\" @\"x @N @é 100%\n@";
    assert_eq!(told(story, &[]), story.replace('\n', " "));
    assert_eq!(told("@@n %%n", &["a", "b"]), "@a %B");
}

#[test]
fn percent_capitalises_the_first_character_alone() {
    let answers = ["spare tire", "McCoy", "éclair", "3 cats", "ñu", "à la mode", "ßx"];
    assert_eq!(
        told("%n1/@\"1/%\"1/%n/%n/%n/%n/%n/%n", &answers),
        "Spare tire/spare tire/Spare tire/McCoy/Éclair/3 cats/Ñu/A la mode/ßx"
    );
}

#[test]
fn an_answer_is_never_expanded() {
    assert_eq!(told("@n1 @\"1 @nn", &["@n %\"1", "@"]), "@n %\"1 @n %\"1 @n");
}

#[test]
fn special_prompts_come_in_any_order_trimmed_and_cut() {
    let story = format!("@s3 \t a fish  \n@s1{}\n@s2\nSo @s1 @s2 @s3", "abcde".repeat(7));
    assert_eq!(prompts_of(&story, 3), [&"abcde".repeat(6), "a nonsense word", "a fish"]);
}

#[test]
fn a_second_line_for_one_special_prompt_starts_the_story() {
    let story = "@s1a fish\n@s1 swam\n@s2 away";
    assert_eq!(prompts_of(story, 2), ["a fish", "a nonsense word"]);
    assert_eq!(told(story, &["Cod", "far"]), "Cod swam far away");
}

#[test]
fn empty_lines_and_indents_among_the_special_prompts_change_nothing() {
    for head in [
        "\n@s1a fish\n@s2a hat\n",
        "@s1a fish\r\n\r\n@s2a hat\r\n\r\n",
        " \t\n\n\n  @s2a hat\n \n\n\t@s1a fish\n",
        "\u{FEFF}\r@s1a fish\r\r@s2a hat\r",
    ] {
        let story = format!("{head}  One @s1 in @s2.");
        assert_eq!(prompts_of(&story, 2), ["a fish", "a hat"]);
        assert_eq!(told(&story, &["cod", "felt"]), "  One cod in felt.");
    }
}

#[test]
fn a_first_paragraph_that_starts_with_a_special_blank_is_still_the_story() {
    assert_eq!(told("@s1a fish\n\n  @s1 swam.", &["Cod"]), "  Cod swam.");
    assert_eq!(told("@s1a fish\n\n@s2 ate @s1.", &["Zib", "cod"]), "Zib ate cod.");
    assert_eq!(told("\n@s1 swam off.", &["Zib"]), "Zib swam off.");
    assert_eq!(prompts_of("\n@s1a fish, please!\nSo @s1", 1), ["a fish, please!"]);
}

/// The prompts of a story that must have exactly `count` blanks.
fn prompts_of(story: &str, count: usize) -> Vec<String> {
    let (_home, mut machine) = start(story);
    let mut prompts = Vec::new();
    for number in 1..=count {
        prompts.push(prompt(machine.expect(&format!(" {number} of {count} "))));
        machine.line("x");
    }
    prompts
}
