//! The command line.

use serde::{Deserialize, Serialize};

use super::rules::{LAST_GALAXY, MOST_SEATS, RivalLevel};
use crate::pc::Args;

const USAGE_LINE: &str =
    "Usage: WARP [/C][/L][/S][/P][/D] [/W][/F][/G] [/Rn[E|N|H]] [/GALAXY:n] [name]";

/// The switches that stay with a game when it is saved or resumed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastingSwitches {
    pub colour: bool,
    pub logs: bool,
    /// Whether F9 prints a report.
    pub report: bool,
    /// Whether F10 goes to DOS.
    pub shell: bool,
    /// Whether orders are given in the war room, and not at the 1988 command entry.
    #[serde(default)]
    pub war_room: bool,
}

impl LastingSwitches {
    /// Returns the features that are switched on in either `self` or `more`.
    pub fn with(self, more: Self) -> Self {
        Self {
            colour: self.colour || more.colour,
            logs: self.logs || more.logs,
            report: self.report || more.report,
            shell: self.shell || more.shell,
            war_room: self.war_room || more.war_room,
        }
    }
}

/// Everything that was typed after `WARP`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Switches {
    pub features: LastingSwitches,
    pub solo: bool,
    pub guests: bool,
    pub hall_of_fame: bool,
    /// With `/M`, the names of the friends in a new war by mail.
    pub friends: Option<Vec<String>>,
    pub mailbox: bool,
    pub rivals: Vec<RivalLevel>,
    /// The number that fixes a new game's map and dice.
    pub galaxy: Option<u32>,
    pub saved_game: Option<String>,
}

impl Switches {
    /// Parses the text that was typed after `WARP`. An error message names the cause, and ends with
    /// the usage line.
    pub fn parse(tail: &str) -> Result<Self, String> {
        let args = Args::parse(tail);
        let saved_game = Some(args.words.join(" ")).filter(|name| !name.trim().is_empty());
        let mut switches = Self { saved_game, ..Self::default() };
        for switch in &args.switches {
            switches
                .add(switch)
                .map_err(|hint| format!("Invalid switch - /{switch}\n{hint}{USAGE_LINE}"))?;
        }
        if switches.guests && switches.solo {
            return Err(format!("/S is a solo game, so it cannot have /G.\n{USAGE_LINE}"));
        }
        if let Some(friends) = &mut switches.friends {
            *friends = args
                .words
                .iter()
                .flat_map(|word| word.split(','))
                .filter(|name| !name.is_empty())
                .map(String::from)
                .collect();
            switches.saved_game = None;
        }
        if switches.is_for_mail() && (switches.guests || switches.solo) {
            return Err(format!("A war by mail cannot have /G or /S.\n{USAGE_LINE}"));
        }
        Ok(switches)
    }

    /// The extension of the file that was named, in upper case.
    pub fn extension(&self) -> Option<String> {
        Some(self.saved_game.as_ref()?.rsplit_once('.')?.1.to_ascii_uppercase())
    }

    /// Whether the command line asks for a war by mail. A letter's file ends in `.LTR`, or in
    /// `.TXT` if a phone shared it, and a stored war's in `.WM0` to `.WM6`.
    pub fn is_for_mail(&self) -> bool {
        let is_mail_file = |it: String| it == "LTR" || it.starts_with("WM");
        let is_shared = |name: &String| name.to_ascii_uppercase().ends_with(".LTR.TXT");
        self.friends.is_some()
            || self.mailbox
            || self.extension().is_some_and(is_mail_file)
            || self.saved_game.as_ref().is_some_and(is_shared)
    }

    fn add(&mut self, switch: &str) -> Result<(), &'static str> {
        let features = &mut self.features;
        match switch {
            "C" => features.colour = true,
            "L" => features.logs = true,
            "P" => (features.report, features.logs) = (true, true),
            "D" => features.shell = true,
            "W" => features.war_room = true,
            "G" => (self.guests, features.war_room) = (true, true),
            "F" => self.hall_of_fame = true,
            "M" => self.friends = Some(Vec::new()),
            "MAIL" => self.mailbox = true,
            "S" => self.solo = true,
            _ if switch.starts_with("GALAXY") => {
                let number = switch.strip_prefix("GALAXY:").and_then(|digits| digits.parse().ok());
                let number = number.filter(|number| (1..=LAST_GALAXY).contains(number));
                self.galaxy =
                    Some(number.ok_or("/GALAXY takes a number from 1 to 999999: /GALAXY:7.\n")?);
            }
            _ => {
                let rivals = rivals(switch.strip_prefix('R').ok_or("")?)
                    .filter(|more| self.rivals.len() + more.len() < MOST_SEATS)
                    .ok_or("/R seats 1 to 5 rivals in all, at level E, N or H: /R2, /R1H.\n")?;
                self.rivals.extend(rivals);
            }
        }
        Ok(())
    }
}

/// Parses the text after the `/R` switch into a level for each computer rival. The text may hold a
/// count, a level, both or neither.
fn rivals(text: &str) -> Option<Vec<RivalLevel>> {
    let level = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = match &text[..text.len() - level.len()] {
        "" => 1,
        digits => digits.parse().ok().filter(|count| (1..MOST_SEATS).contains(count))?,
    };
    let level = match level {
        "E" => RivalLevel::Easy,
        "N" | "" => RivalLevel::Normal,
        "H" => RivalLevel::Hard,
        _ => return None,
    };
    Some(vec![level; count])
}
