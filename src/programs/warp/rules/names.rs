//! The names of admirals and of star systems.

use super::options::{MOST_SEATS, Options};
use super::units::{Seat, SystemId};

pub const LONGEST_NAME: usize = 4;
/// The default names for people.
pub const PEOPLE: [&str; MOST_SEATS] = ["NOVA", "VEGA", "LYRA", "JUNO", "RHEA", "ARGO"];
/// The default names for computer rivals.
pub const RIVALS: [&str; MOST_SEATS] = ["ZORG", "KRAX", "VOLT", "GRIM", "HEXX", "MORG"];
/// What tables and logs call the owner of a system that no admiral holds.
const COMPUTER: &str = "COMP";

const SYSTEMS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz*+";
const BLACK_HOLE: char = '.';

/// Whether an admiral may have this name. A space in it would break the columns of the logs.
pub fn is_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.len()) && name.chars().all(|c| c.is_ascii_graphic())
}

fn is_taken(name: &str, names: &[String]) -> bool {
    names.iter().any(|taken| taken.eq_ignore_ascii_case(name))
}

/// The first default name that is not taken. There is one for each seat, so one is always free.
pub fn first_free(defaults: [&'static str; MOST_SEATS], taken: &[String]) -> &'static str {
    defaults.into_iter().find(|name| !is_taken(name, taken)).unwrap_or(defaults[0])
}

/// Checks a new admiral's name against the `others`. The error is a message for the player.
pub fn check_name(name: &str, others: &[String]) -> Result<(), String> {
    if !is_name(name) {
        Err(format!("A name is 1 to {LONGEST_NAME} ASCII characters, with no blanks."))
    } else if is_taken(name, others) || name.eq_ignore_ascii_case(COMPUTER) {
        Err(format!("{name} is already taken. Each name must be different."))
    } else {
        Ok(())
    }
}

impl Options {
    /// The name of a system's owner. `None` is the computer.
    pub fn name(&self, owner: impl Into<Option<Seat>>) -> &str {
        owner.into().map_or(COMPUTER, |seat| &self.admirals[seat.0].name)
    }

    pub fn system_ids(&self) -> impl Iterator<Item = SystemId> + use<> {
        (0..self.systems).map(SystemId)
    }

    pub fn is_black_hole(&self, id: SystemId) -> bool {
        self.black_hole && id.0 + 1 == self.systems
    }

    pub fn system_name(&self, id: SystemId) -> char {
        if self.is_black_hole(id) { BLACK_HOLE } else { char::from(SYSTEMS[id.0]) }
    }

    /// The system that a typed key names. If there is no system `a`, that key means `A`.
    pub fn system_named(&self, key: char) -> Option<SystemId> {
        let exactly = |name| self.system_ids().find(|&id| self.system_name(id) == name);
        exactly(key).or_else(|| exactly(key.to_ascii_uppercase()))
    }

    /// Whether some systems have lower-case names, so that `a` and `A` differ.
    pub fn case_matters(&self) -> bool {
        self.system_ids().any(|id| self.system_name(id).is_ascii_lowercase())
    }
}
