//! Making the "a" or "an" before a blank agree with the answer, as in "ate an elephant".

/// Beginnings of words that take "a" although they start with a vowel, because they sound like
/// "you" or "won".
const CONSONANT_SOUNDS: [&str; 21] = [
    "eu", "ewe", "once", "ouija", "ubi", "ufo", "uga", "uk", "unan", "uni", "ura", "ure", "uri",
    "uro", "usa", "use", "usu", "ute", "uti", "uto", "uv",
];
/// Beginnings of words that take "an": those with a silent h, and "un-" words that could be
/// mistaken for the "you" sound of "unicorn".
const VOWEL_SOUNDS: [&str; 9] =
    ["heir", "honest", "honor", "honour", "hors d", "hour", "unid", "unim", "unin"];
/// The letters whose names begin with a vowel, as in "an X-ray" and "an MRI".
const VOWEL_NAMES: &str = "AEFHILMNORSX";

/// Joins the author's `text` to a guest's answer with just one article, which suits the answer: "in
/// a " and "an igloo" give "in an igloo". Returns the text in three parts, as [`agreeing`] does,
/// and the answer to put after it.
pub fn with_one_article<'a>(text: &'a str, answer: &'a str) -> ([&'a str; 3], &'a str) {
    let is_article = |word: &str| ["a", "an", "the"].iter().any(|it| word.eq_ignore_ascii_case(it));
    let bare = answer.split_once(' ').filter(|(first, _)| is_article(first));
    let bare = bare.map_or(answer, |(_, rest)| rest);
    let parts @ [_, article, after] = agreeing(text, bare);
    // If the author put the blank inside quotes, the answer is a title and keeps its own article,
    // as in `a "The End" sign`.
    if article.is_empty() || !after.ends_with(' ') {
        (agreeing(text, answer), answer)
    } else {
        (parts, bare)
    }
}

/// Splits the author's `text` around an article at its end, and gives the article that suits
/// `answer` in its place. The middle part is empty if the text does not end in an article.
fn agreeing<'a>(text: &'a str, answer: &str) -> [&'a str; 3] {
    let up_to_gap = text.trim_end_matches(['"', '\'', '(']);
    let up_to_article = up_to_gap.trim_end_matches(' ');
    let before = up_to_article.trim_end_matches(|c: char| c.is_alphanumeric());
    let (article, after) = (&up_to_article[before.len()..], &text[up_to_article.len()..]);
    let is_word = up_to_gap.ends_with(' ') && !before.ends_with(['-', '/', '&', '.']);
    // A capital "A" in the middle of a sentence, as in "vitamin A", is not an article, so it is
    // never changed to "An".
    let is_mid_sentence = before.trim_end_matches(' ').ends_with(char::is_lowercase);
    let forms = match article {
        _ if !is_word => return [text, "", ""],
        "a" | "an" => ["a", "an"],
        "A" if !is_mid_sentence => ["A", "An"],
        "An" => ["A", "An"],
        "AN" => ["A", "AN"],
        _ => return [text, "", ""],
    };
    [before, forms[usize::from(starts_with_vowel_sound(answer))], after]
}

fn starts_with_vowel_sound(answer: &str) -> bool {
    let answer = crate::pc::cp437::in_ascii(answer);
    let answer = answer.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    let word = answer.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let lower = answer.to_lowercase();
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
    let digits = word.chars().take_while(char::is_ascii_digit).count();
    // Capitals such as "FBI" are read letter by letter, whereas "FOX" is an ordinary word that was
    // typed in capitals.
    let is_spelled = word.len() == 1
        || !word.to_uppercase().contains(['A', 'E', 'I', 'O', 'U', 'Y'])
        || word.len() == 3 && word.chars().all(|c| c.is_ascii_uppercase()) && word.ends_with('I');
    if digits > 0 {
        word.starts_with('8') || digits % 3 == 2 && starts_with_any(&["11", "18"])
    } else if is_spelled {
        word.starts_with(|c: char| VOWEL_NAMES.contains(c.to_ascii_uppercase()))
    } else if word.eq_ignore_ascii_case("one") || word.eq_ignore_ascii_case("onesie") {
        false
    } else {
        starts_with_any(&VOWEL_SOUNDS)
            || lower.starts_with(['a', 'e', 'i', 'o', 'u']) && !starts_with_any(&CONSONANT_SOUNDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_article_follows_the_sound_and_not_the_spelling() {
        let an = "elephant|Éclair|hour|honest man|umbrella|uninvited guest|onion|X-ray|FBI agent|\
                  8-ball|11th hour|18|\"apple\"|MP3|OWL";
        let a = "moose|unicorn|European|one-eyed cat|ukulele|UFO|U-boat|house|110|FOX|TV|user|!!";
        for (answers, article) in [(an, "an"), (a, "a")] {
            for answer in answers.split('|') {
                assert_eq!(agreeing("ate a ", answer), ["ate ", article, " "], "{answer}");
                assert_eq!(agreeing("ate an ", answer)[1], article, "{answer}");
            }
        }
    }

    #[test]
    fn only_an_article_just_before_the_blank_is_changed() {
        assert_eq!(agreeing("Stop. A \"", "owl").concat(), "Stop. An \"");
        assert_eq!(agreeing("AN ", "hen").concat(), "A ");
        for text in ["a pizza ", "vitamin A ", "a big ", "a", "sha-la-a ", "Q&A ", "a\n", ""] {
            assert_eq!(agreeing(text, "owl").concat(), text);
        }
    }
}
