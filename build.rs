//! What is done before the crate is compiled.

use std::ops::RangeInclusive;
use std::{env, fs, io};

/// Latin, Greek, Cyrillic and punctuation are spelled in ASCII where the code page lacks them.
/// Spelling out other scripts and emoji would put words in the writer's mouth.
const SPELLED: [RangeInclusive<char>; 6] = [
    '\u{A0}'..='\u{52F}',
    '\u{1E00}'..='\u{218F}',
    '\u{2500}'..='\u{25FF}',
    '\u{3000}'..='\u{3000}',
    '\u{FB00}'..='\u{FB06}',
    '\u{FF01}'..='\u{FF5E}',
];

fn main() -> io::Result<()> {
    // The first-boot disk is built into the program, so a file added to it must cause a rebuild.
    println!("cargo::rerun-if-changed=dos");
    // `#[cfg(desktop)]` marks what the build for a browser leaves out.
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|processor| processor != "wasm32") {
        println!("cargo::rustc-cfg=desktop");
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(std::path::Path::new(&folder).join("spellings.txt"), spellings())
}

/// A line for each character: itself, and then its spelling. This is a small part of `deunicode`'s
/// table, so a browser need not fetch the rest.
fn spellings() -> String {
    // A question mark is counted with the lost characters, so that the user hears of it.
    let is_usable = |text: &&str| !text.contains(|c: char| c.is_control() || c == '?');
    let line = |c| Some(format!("{c}{}\n", deunicode::deunicode_char(c).filter(is_usable)?));
    SPELLED.into_iter().flatten().filter_map(line).collect()
}
