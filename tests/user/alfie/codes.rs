//! What each code asks for and gives, starting with the original manual's worked examples.

use super::{answer, prompt, start, told};

#[test]
fn the_manuals_examples_of_spacing() {
    assert_eq!(told("See the @n run!", &["dog"]), "See the dog run!");
    assert_eq!(told("See the@nrun!", &["dog"]), "See thedogrun!");
    assert_eq!(told("See the @ns run!", &["dog"]), "See the dogs run!");
}

#[test]
fn the_manuals_example_of_memories() {
    let story =
        "Look, look, see @F1 and @M2!  See @\"1 and @\"2 run!  See @\"1 and @M\r\nplay!\r\n";
    assert_eq!(prompts_of(story, 3), ["a woman's name", "a man's name", "a man's name"]);
    assert_eq!(
        told(story, &["Minnie Mouse", "Fred Flintstone", "Batman"]),
        "Look, look, see Minnie Mouse and Fred Flintstone!  See Minnie Mouse and Fred\n\
         Flintstone run!  See Minnie Mouse and Batman play!"
    );
}

#[test]
fn the_manuals_example_of_an_overwritten_memory() {
    assert_eq!(
        told("The @a0, brown @n0 slyly jumped over the @\"0 dog.", &["quick", "fox"]),
        "The quick, brown fox slyly jumped over the fox dog."
    );
}

#[test]
fn the_manuals_example_of_special_prompts() {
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
