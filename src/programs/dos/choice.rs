//! CHOICE: waits for one of a set of keys, for a batch file's menu. It came with MS-DOS 6.

use crate::pc::{ErrorLevel, Pc, Program, Result, cp437};
use crate::ui;

pub const PROGRAM: Program = Program {
    file: "CHOICE.COM",
    title: "CHOICE",
    usage: "Waits for one of a set of keys, for a batch file's menu (a later DOS's).\n\n\
            CHOICE [/C[:]keys] [/N] [/S] [/T[:]key,seconds] [text]\n\n  \
            /C  the keys to choose from, if not Y and N\n  \
            /N  shows the text without the keys after it\n  \
            /S  tells capitals from small letters\n  \
            /T  chooses that key after 0 to 99 seconds\n\n\
            The error level is 1 for the first key, 2 for the second, and so on.",
    run,
};

const FAILED: ErrorLevel = ErrorLevel(255);
const MOST_KEYS: usize = FAILED.0 as usize - 1;
const BELL: &[u8] = b"\x07";

/// What CHOICE's command line asks for.
#[derive(Default)]
struct Question {
    text: String,
    keys: Vec<char>,
    hides_keys: bool,
    matches_case: bool,
    /// The key that is chosen if none is pressed, and after how many seconds.
    timeout: Option<(char, u64)>,
}

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let question = match Question::parse(tail) {
        Ok(question) => question,
        Err(message) => return pc.alert(&format!("CHOICE: {message}\n")).map(|()| FAILED),
    };
    // Menus colour their questions with ANSI sequences, so the text is written as ECHO writes it.
    pc.write(&cp437::encode(&question.prompt()))?;
    loop {
        let letters = String::from_iter(question.keys.iter().map(|&key| question.fold(key)));
        let typed = ui::with_letter_buttons(pc, &letters, |pc| match question.timeout {
            Some((default, seconds)) => {
                Ok(pc.read_key_within(seconds * 1000)?.map_or(Some(default), |key| key.text()))
            }
            None => Ok(pc.read_key()?.text()),
        })?;
        if let Some(index) = typed.and_then(|typed| question.position(typed)) {
            pc.print_line(&question.fold(question.keys[index]).to_string())?;
            return Ok(ErrorLevel(index as u8 + 1));
        }
        pc.write(BELL)?;
    }
}

impl Question {
    fn parse(tail: &str) -> Result<Self, String> {
        let mut question = Self { keys: vec!['Y', 'N'], ..Self::default() };
        let mut rest = tail.trim_start();
        while !rest.is_empty() {
            if let Some(switch) = rest.strip_prefix('/') {
                let end = switch.find([' ', '\t', '/']).unwrap_or(switch.len());
                question.read_switch(&switch[..end])?;
                rest = switch[end..].trim_start();
            } else if !question.text.is_empty() {
                return Err("only one prompt string allowed. Put it in quotes if it has a /".into());
            } else if let Some((text, after)) =
                rest.strip_prefix('"').and_then(|it| it.split_once('"'))
            {
                (question.text, rest) = (text.into(), after.trim_start());
            } else {
                let (text, after) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
                (question.text, rest) = (text.into(), after);
            }
        }
        if question.timeout.is_some_and(|(key, _)| question.position(key).is_none()) {
            return Err("Timeout default not in specified (or default) choices.".into());
        }
        Ok(question)
    }

    /// Applies one of CHOICE's switches, such as `C:ABC`, to the question. `switch` has no slash.
    fn read_switch(&mut self, switch: &str) -> Result<(), String> {
        let (letter, value) = switch.split_at_checked(1).unwrap_or_default();
        match (letter.to_ascii_uppercase().as_str(), value.strip_prefix(':').unwrap_or(value)) {
            ("N", "") => self.hides_keys = true,
            ("S", "") => self.matches_case = true,
            ("C", "") => {
                return Err("invalid choice switch syntax. Expected form: /C[:]choices".into());
            }
            ("C", keys) if keys.chars().count() > MOST_KEYS => {
                return Err(format!("too many choices: the limit is {MOST_KEYS}"));
            }
            ("C", keys) => self.keys = keys.chars().collect(),
            ("T", timeout) => {
                let form = "Incorrect timeout syntax.  Expected form Tc,nn or T:c,nn";
                self.timeout = Some(parse_timeout(timeout).ok_or(form)?);
            }
            _ => return Err(format!("invalid switch /{switch}. CHOICE /? lists the switches.")),
        }
        Ok(())
    }

    fn prompt(&self) -> String {
        if self.hides_keys {
            return self.text.clone();
        }
        let keys: Vec<String> = self.keys.iter().map(|&key| self.fold(key).into()).collect();
        format!("{}[{}]?", self.text, keys.join(","))
    }

    fn position(&self, typed: char) -> Option<usize> {
        self.keys.iter().position(|&key| self.fold(key) == self.fold(typed))
    }

    /// Returns a key as CHOICE shows and compares it: as a capital, unless /S made case matter.
    fn fold(&self, key: char) -> char {
        if self.matches_case { key } else { cp437::upper(key) }
    }
}

/// Parses the `key,seconds` of CHOICE's /T switch: the default key, and a wait of 0 to 99 seconds.
fn parse_timeout(text: &str) -> Option<(char, u64)> {
    let (key, seconds) = text.rsplit_once(',')?;
    Some((key.parse().ok()?, seconds.parse().ok().filter(|&seconds| seconds <= 99)?))
}
