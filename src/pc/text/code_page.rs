//! Telling code page 437 from Windows-1252. Any bytes are valid in both, so this is a guess.

use crate::pc::cp437::ESCAPE;

/// Where a file has most likely come from. This settles the guess when the evidence is close.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LikelyOrigin {
    /// The file is of a kind that DOS shows or runs (art, a manual, a batch file or a score file),
    /// so code page 437 is favoured.
    Dos,
    /// The file is of a kind that people write with today's programs (a story or a spreadsheet), so
    /// Windows-1252 is favoured.
    Desktop,
}

/// Which of the two code pages a file seems to be in.
pub struct CodePageGuess {
    pub is_windows: bool,
    /// Whether the other code page would make sense too.
    pub is_doubtful: bool,
}

pub fn guess_code_page(bytes: &[u8], origin: LikelyOrigin) -> CodePageGuess {
    let mut counts = [0_usize; 4];
    for at in (0..bytes.len()).filter(|&at| !bytes[at].is_ascii()) {
        counts[evidence_at(bytes, at) as usize] += 1;
    }
    let [windows, maybe_windows, maybe_dos, dos] = counts;
    let is_windows = match origin {
        // A file with escape sequences is ANSI art. Its block characters follow the `m` that ends a
        // colour code, so they would look like accented letters in Windows words.
        LikelyOrigin::Dos => windows > 2 * dos + maybe_dos / 2 && !bytes.contains(&ESCAPE),
        LikelyOrigin::Desktop => 2 * windows + maybe_windows > 2 * dos + maybe_dos,
    };
    CodePageGuess { is_windows, is_doubtful: is_windows || dos == 0 || windows + maybe_windows > 0 }
}

/// Which code page one byte above 0x7F suggests, and how strongly.
enum Evidence {
    Windows,
    MaybeWindows,
    MaybeDos,
    Dos,
}

/// Judges from its neighbours whether a byte suggests code page 437 or Windows-1252. The examples
/// in this function show the same bytes in both, with the more likely reading first.
fn evidence_at(bytes: &[u8], at: usize) -> Evidence {
    let near = |offset: isize| *bytes.get(at.wrapping_add_signed(offset)).unwrap_or(&b' ');
    let (before, after) = (near(-1), near(1));
    let (follows_letter, leads_letter) =
        (before.is_ascii_alphabetic(), after.is_ascii_alphabetic());
    let is_in_word = follows_letter || leads_letter;
    let is_by_number = [near(-2), before, after].iter().any(u8::is_ascii_digit);
    let is_line_art = |byte: u8| (0xB0..=0xDF).contains(&byte);
    let in_capitals =
        !before.is_ascii_lowercase() && after.is_ascii_uppercase() && !near(2).is_ascii_lowercase();
    match bytes[at] {
        // Windows-1252 has no characters for these bytes.
        0x81 | 0x8D | 0x8F | 0x90 | 0x9D => Evidence::Dos,
        // Next to other box-drawing bytes, this is DOS line art: ╔══╗, not Windows-1252's ÉÍÍ».
        0xB0..=0xDF if is_line_art(before) || is_line_art(after) => Evidence::Dos,
        // After a letter, this byte is a Windows apostrophe: it’s, not code page 437's itÆs.
        0x92 if follows_letter && !after.is_ascii_uppercase() => Evidence::Windows,
        // These bytes are Windows quotes and dashes: “Yes” – no, not code page 437's ôYesö û no.
        0x91 | 0x93 if !follows_letter => Evidence::Windows,
        0x94 if !leads_letter => Evidence::Windows,
        0x96 | 0x97 if !is_in_word => Evidence::Windows,
        0x97 if follows_letter && leads_letter => Evidence::Windows,
        // Beside a number, these are Windows currency signs: €5 and £5, not code page 437's Ç5 and
        // ú5.
        0x80 | 0xA3 if is_by_number && !is_in_word => Evidence::Windows,
        // Outside a word, this byte is a Windows no-break space, not code page 437's á.
        0xA0 if !is_in_word || before.is_ascii_punctuation() || after.is_ascii_digit() => {
            Evidence::Windows
        }
        // At the end of a word, these bytes only hint at Windows: wait… and Acme™ could also be
        // code page 437's voilà and AcmeÖ.
        0x85 | 0x99 if follows_letter && !leads_letter => Evidence::MaybeWindows,
        // In a word, these bytes are DOS accented letters: schön, not Windows-1252's sch”n.
        0x80..=0xA5 if is_in_word => Evidence::Dos,
        // After a digit, this byte is a Windows degree sign: 350°, not code page 437's 350░.
        0xB0 if before.is_ascii_digit() => Evidence::Windows,
        // These bytes are usually Windows accented capitals in a word (Émile and CAFÉ, not ╔mile
        // and CAF╔), but some may be DOS box corners before a label (├Menu, not ÃMenu).
        0xC0..=0xD6 | 0xD8 | 0xDC if !follows_letter && after.is_ascii_lowercase() => {
            Evidence::Windows
        }
        0xC0..=0xD6 | 0xD8 | 0xDC
            if before.is_ascii_uppercase() && (in_capitals || !leads_letter) =>
        {
            Evidence::Windows
        }
        // After a small letter, this byte is a Windows ß: Straße, not code page 437's Stra▀e.
        0xDF if before.is_ascii_lowercase() => Evidence::Windows,
        // These bytes are DOS signs: 350°, ∙Item and 10µs, not Windows-1252's 350ø, ùItem and 10æs.
        0xF8 | 0xE6 if before.is_ascii_digit() => Evidence::Dos,
        0xE6 | 0xEA | 0xF8..=0xFB if !(follows_letter && leads_letter) => Evidence::MaybeDos,
        // In a word, this byte only hints at Windows: it is the á of María there, but the ß of
        // Straße in code page 437.
        0xE1 if is_in_word => Evidence::MaybeWindows,
        // In a word, these bytes are Windows accented letters: café, not code page 437's cafΘ.
        0xE0..=0xFC if is_in_word => Evidence::Windows,
        // These bytes hint at Windows, where they are €, •, §, ©, ®, °, ¼, ½ and ¾. In code page
        // 437 they are the less likely Ç, ò, º, ⌐, «, ░, ╝, ╜ and ╛.
        0x80 | 0x95 | 0xA7 | 0xA9 | 0xAE | 0xB0 | 0xBC..=0xBE => Evidence::MaybeWindows,
        // After a letter or a digit, these bytes hint at Windows: m² and 2×4, rather than code page
        // 437's m▓ and 2╫4.
        0xB2 | 0xD7 if before.is_ascii_alphanumeric() => Evidence::MaybeWindows,
        _ => Evidence::MaybeDos,
    }
}
