//! Telling code page 437 from Windows-1252. Any bytes are valid in both, so this is a guess.

use crate::pc::cp437::ESCAPE;

/// Where a file has most likely come from, which decides a close case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// What DOS shows or runs: art, manuals, batch files and score files.
    Dos,
    /// What people write with today's programs: stories and spreadsheets.
    Desktop,
}

pub struct Guess {
    pub is_windows: bool,
    /// Whether the other code page would make sense too.
    pub is_doubtful: bool,
}

pub fn guess_code_page(bytes: &[u8], origin: Origin) -> Guess {
    let mut counts = [0_usize; 4];
    for at in (0..bytes.len()).filter(|&at| !bytes[at].is_ascii()) {
        counts[sign_at(bytes, at) as usize] += 1;
    }
    let [windows, maybe_windows, maybe_dos, dos] = counts;
    let is_windows = match origin {
        // Escape sequences mean ANSI art, whose blocks stand right after letters such as `m`.
        Origin::Dos => windows > 2 * dos + maybe_dos / 2 && !bytes.contains(&ESCAPE),
        Origin::Desktop => 2 * windows + maybe_windows > 2 * dos + maybe_dos,
    };
    Guess { is_windows, is_doubtful: is_windows || dos == 0 || windows + maybe_windows > 0 }
}

/// What one byte above 0x7F suggests.
enum Sign {
    Windows,
    MaybeWindows,
    MaybeDos,
    Dos,
}

/// Judges a byte by its neighbours. Each comment gives the reading that wins, and then the other.
fn sign_at(bytes: &[u8], at: usize) -> Sign {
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
        // Windows leaves these unused.
        0x81 | 0x8D | 0x8F | 0x90 | 0x9D => Sign::Dos,
        // ╔══╗, not ÉÍÍ»
        0xB0..=0xDF if is_line_art(before) || is_line_art(after) => Sign::Dos,
        // it’s, not itÆs
        0x92 if follows_letter && !after.is_ascii_uppercase() => Sign::Windows,
        // “Yes” – no, not ôYesö û no
        0x91 | 0x93 if !follows_letter => Sign::Windows,
        0x94 if !leads_letter => Sign::Windows,
        0x96 | 0x97 if !is_in_word => Sign::Windows,
        0x97 if follows_letter && leads_letter => Sign::Windows,
        // €5 and £5, not Ç5 and ú5
        0x80 | 0xA3 if is_by_number && !is_in_word => Sign::Windows,
        // A no-break space, not á
        0xA0 if !is_in_word || before.is_ascii_punctuation() || after.is_ascii_digit() => {
            Sign::Windows
        }
        // wait… and Acme™, or voilà and AcmeÖ
        0x85 | 0x99 if follows_letter && !leads_letter => Sign::MaybeWindows,
        // schön, not sch”n
        0x80..=0xA5 if is_in_word => Sign::Dos,
        // 350°, not 350░
        0xB0 if before.is_ascii_digit() => Sign::Windows,
        // Émile and CAFÉ, not ╔mile and CAF╔; but ├Menu, not ÃMenu
        0xC0..=0xD6 | 0xD8 | 0xDC if !follows_letter && after.is_ascii_lowercase() => Sign::Windows,
        0xC0..=0xD6 | 0xD8 | 0xDC
            if before.is_ascii_uppercase() && (in_capitals || !leads_letter) =>
        {
            Sign::Windows
        }
        // Straße, not Stra▀e
        0xDF if before.is_ascii_lowercase() => Sign::Windows,
        // 350°, ∙Item and 10µs, not 350ø, ùItem and 10æs
        0xF8 | 0xE6 if before.is_ascii_digit() => Sign::Dos,
        0xE6 | 0xEA | 0xF8..=0xFB if !(follows_letter && leads_letter) => Sign::MaybeDos,
        // María, or Straße
        0xE1 if is_in_word => Sign::MaybeWindows,
        // café, not cafΘ
        0xE0..=0xFC if is_in_word => Sign::Windows,
        // €, •, §, ©, ®, °, ¼, ½ and ¾, rather than Ç, ò, º, ⌐, «, ░, ╝, ╜ and ╛
        0x80 | 0x95 | 0xA7 | 0xA9 | 0xAE | 0xB0 | 0xBC..=0xBE => Sign::MaybeWindows,
        // m² and 2×4, rather than m▓ and 2╫4
        0xB2 | 0xD7 if before.is_ascii_alphanumeric() => Sign::MaybeWindows,
        _ => Sign::MaybeDos,
    }
}
