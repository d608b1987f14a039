//! Reading a command: up to four numbers, an optional `?`, and a letter.

pub const ENTRY_ERROR: &str = "Entry error";
/// The highest number that DOS's EDLIN accepted.
pub const HIGHEST_NUMBER: usize = 65_529;
/// What `#` stands for: a line beyond the end of any file.
pub const END: usize = HIGHEST_NUMBER + 2;
pub const CTRL_Z: char = '\x1A';
const CTRL_V: char = '\x16';

/// One of EDLIN's commands, such as `1,5L`.
#[derive(Debug, PartialEq, Eq)]
pub struct Command {
    /// The numbers typed before the command's letter, each optional: the first line, the last line,
    /// the line to copy or move to, and the number of copies.
    pub numbers: [Option<usize>; 4],
    /// Whether the command had a `?`, which makes S (search) and R (replace) ask at each match.
    pub asks: bool,
    /// The command's letter, as a capital. Without one, the command is to edit a line.
    pub letter: Option<char>,
}

/// Takes one command off the front of `text`. `current` is the number of the current line.
pub fn take_command(text: &mut &str, current: usize) -> Result<Command, &'static str> {
    let mut numbers = [None; 4];
    for (index, number) in numbers.iter_mut().enumerate() {
        let is_count = index == 3;
        *number = if is_count { take_number(text)? } else { take_line(text, current)? };
        take(text, ',');
    }
    if numbers[0].zip(numbers[1]).is_some_and(|(first, last)| first > last) {
        return Err(ENTRY_ERROR);
    }
    let asks = take(text, '?');
    *text = text.trim_start_matches(' ');
    let letter = text.chars().next().filter(|&c| c != ';');
    *text = &text[letter.map_or(0, char::len_utf8)..];
    Ok(Command { numbers, asks, letter: letter.map(|c| c.to_ascii_uppercase()) })
}

/// Takes any blanks off the front of `text`, and then `wanted` if it is there.
pub fn take(text: &mut &str, wanted: char) -> bool {
    *text = text.trim_start_matches(' ');
    text.strip_prefix(wanted).map(|rest| *text = rest).is_some()
}

/// Takes a search or replacement text off the front of `text`, up to a Ctrl-Z or the end. Also
/// returns whether there was a Ctrl-Z.
pub fn take_text(text: &mut &str) -> (String, bool) {
    let (taken, rest) = text.split_once(CTRL_Z).unwrap_or((text, ""));
    let has_ctrl_z = taken.len() < text.len();
    *text = rest;
    (unquote(taken), has_ctrl_z)
}

/// Turns Ctrl-V and a capital into that control character, so that Ctrl-V `[` is Esc.
pub fn unquote(text: &str) -> String {
    let mut pieces = text.split(CTRL_V);
    let mut unquoted = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        match piece.bytes().next() {
            // Ctrl-V with J or M would put a line end inside a line and split it, so those letters
            // stay as they are.
            Some(b'J' | b'M') => unquoted += piece,
            Some(capital @ b'@'..=b'_') => {
                unquoted.push(char::from(capital - b'@'));
                unquoted += &piece[1..];
            }
            _ => unquoted += piece,
        }
    }
    unquoted
}

fn take_line(text: &mut &str, current: usize) -> Result<Option<usize>, &'static str> {
    Ok(if take(text, '.') {
        Some(current)
    } else if take(text, '#') {
        Some(END)
    } else if take(text, '+') {
        Some(current + take_number(text)?.unwrap_or(0))
    } else if take(text, '-') {
        Some(current.saturating_sub(take_number(text)?.unwrap_or(0)).max(1))
    } else {
        take_number(text)?
    })
}

fn take_number(text: &mut &str) -> Result<Option<usize>, &'static str> {
    let trimmed = text.trim_start_matches(' ');
    *text = trimmed.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &trimmed[..trimmed.len() - text.len()];
    match digits.parse() {
        _ if digits.is_empty() => Ok(None),
        Ok(0) => Err(ENTRY_ERROR),
        Ok(number @ ..=HIGHEST_NUMBER) => Ok(Some(number)),
        _ => Err("Entry error: the limit is 65529"),
    }
}
