//! Who may join a game. A program stores this with its work, so that the link and the seats are
//! still valid after a restart.

use serde::{Deserialize, Serialize};

pub const LONGEST_NAME: usize = 20;

/// A secret number that identifies a guest. The guest's device keeps it, to get the same seat back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(pub u128);

impl From<Token> for String {
    fn from(token: Token) -> Self {
        format!("{:032x}", token.0)
    }
}

impl TryFrom<String> for Token {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}

/// Somebody who has joined the game by giving a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub token: Token,
    pub name: String,
}

/// One game's link and guest list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The secret at the end of the link.
    pub code: String,
    /// The port in the link, which is tried first when the game is resumed.
    pub port: u16,
    /// The guests who have joined by giving a name, in the order in which they came.
    pub guests: Vec<Guest>,
    /// The tokens of the guests whom the host has removed from the game.
    pub removed: Vec<Token>,
    /// The link's earlier secret codes, each replaced when a guest was removed. Only guests who had
    /// already joined can still use them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_codes: Vec<String>,
}

impl Invitation {
    pub fn guest(&self, token: Token) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.token == token)
    }

    /// Checks an invitation that was read from a file, for a game of at most `most` guests.
    pub fn is_valid(&self, most: usize) -> bool {
        let is_name = |Guest { name, .. }: &Guest| {
            (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control)
        };
        let is_code = |code: &String| {
            (8..=16).contains(&code.len()) && code.chars().all(|c| c.is_ascii_alphanumeric())
        };
        self.former_codes.iter().chain([&self.code]).all(is_code)
            && self.guests.len() <= most
            && self.guests.iter().all(is_name)
    }
}

/// Whether a guest's name begins with a seat's name, ignoring case and accents: Ánna matches ANN.
pub fn name_matches_seat(name: &str, seat: &str) -> bool {
    let plain = |text| crate::pc::cp437::in_ascii(text).to_ascii_uppercase();
    plain(name).starts_with(&plain(seat))
}
