//! Questions, waiting for a key, and printing.

use std::ops::RangeInclusive;

use super::look::{Look, STRONG, TEXT};
use crate::pc::screen::ROWS;
use crate::pc::{Key, LineInput, OrStop, Pc, Rect, Stop, Target, yes_or_no};
use crate::programs::warp::campaign::Notice;
use crate::programs::warp::rules::{LONGEST_GAME, Year};

/// Room for a short answer, and for enough of a wrong one to see what is wrong with it.
pub const SHORT: usize = 6;

/// Where a question is asked, and where a bad answer is explained.
#[derive(Clone, Copy)]
pub struct Form {
    pub look: &'static Look,
    pub question: Rect,
    pub complaint: Rect,
}

impl Form {
    /// Asks until `read` takes the answer; its error says what is allowed. Esc clears what has
    /// been typed, and with nothing to clear gives `None`.
    pub fn ask<T>(
        self,
        pc: &mut Pc,
        question: &str,
        width: usize,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Stop> {
        let Rect { top, left, .. } = self.question;
        pc.screen.fill(self.question, TEXT, ' ');
        let column = pc.screen.put(top, left, STRONG, question) + 1;
        let mut field = LineInput::field(top, column, width, self.look.bar_accent);
        let answer = loop {
            match field.read(pc)? {
                Key::ENTER => match read(field.text().trim()) {
                    Ok(answer) => break Some(answer),
                    Err(cause) => {
                        self.look.notice(&mut pc.screen, self.complaint, &Notice::Trouble(cause));
                    }
                },
                Key::ESC if field.text().is_empty() => break None,
                Key::ESC => {}
                _ => continue,
            }
            field.set_text("");
        };
        pc.screen.fill(self.complaint, TEXT, ' ');
        pc.screen.show_cursor(false);
        Ok(answer)
    }

    /// Esc counts as N.
    pub fn confirm(self, pc: &mut Pc, question: &str) -> Result<bool, Stop> {
        Ok(self.ask(pc, &format!("{question} (Y/N)?"), SHORT, yes_no)? == Some(true))
    }
}

pub fn yes_no(answer: &str) -> Result<bool, String> {
    yes_or_no(answer).ok_or_else(|| "Please type Y or N, and then Enter.".into())
}

pub fn number(answer: &str, allowed: RangeInclusive<usize>) -> Result<usize, String> {
    let (low, high) = (allowed.start(), allowed.end());
    let number = answer.parse().ok().filter(|number| allowed.contains(number));
    number.ok_or_else(|| format!("Please type a number from {low} to {high}."))
}

/// A game's last year, from `earliest` on; `None` asks for a secret one.
pub fn last_year(answer: &str, earliest: Year) -> Result<Option<Year>, String> {
    if answer.is_empty() {
        return Ok(None);
    }
    let year = number(answer, earliest.0 as usize..=LONGEST_GAME.0 as usize);
    year.map(|year| Some(Year(year as u32)))
        .map_err(|allowed| allowed + " Enter alone gives a secret length.")
}

pub fn press_any_key(pc: &mut Pc, look: &Look) -> Result<(), Stop> {
    pc.screen.fill(Rect::row(ROWS), look.bar, ' ');
    pc.screen.put_centred(ROWS, look.bar, "Press any key");
    pc.read_key().map(drop)
}

/// Ends a page that has another after it; false if Esc skips the rest.
pub fn more(pc: &mut Pc, look: &Look) -> Result<bool, Stop> {
    look.key_bar(&mut pc.screen, &[("-- More --", "Press any key"), ("Esc", "Skip the rest")]);
    Ok(pc.read_key()? != Key::ESC)
}

/// Prints `text` as one job, and says how that went.
pub fn print(pc: &mut Pc, what: &str, text: &str) -> Result<Notice, Stop> {
    Ok(match pc.save_text(&Target::LPT1, text).or_stop()? {
        Ok(()) => Notice::Done(format!("Printed {what} on LPT1.")),
        Err(error) => Notice::Trouble(format!("Could not print {what}: {error}.")),
    })
}
