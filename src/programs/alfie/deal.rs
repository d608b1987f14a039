//! A story's blanks, dealt round guests who all answer at once.

use serde::{Deserialize, Serialize};

use super::rules::game::{Entry, Game};
use super::rules::party::{MOST_GUESTS, Party};
use crate::pc::remote::{Guest, Invitation, Token};
use crate::pc::{Disk, Recoverable, Resumable};

/// A party with phones, as its recovery file holds it.
#[derive(Serialize, Deserialize)]
pub struct Gathering {
    pub invitation: Invitation,
    /// `None` in the lobby.
    pub deal: Option<Deal>,
}

#[derive(Serialize, Deserialize)]
pub struct Deal {
    /// The story, without any answers.
    pub game: Game,
    blanks: Vec<Blank>,
}

#[derive(Serialize, Deserialize)]
struct Blank {
    /// Who is to fill it in, or has done so.
    guest: Guest,
    answer: Option<String>,
}

impl Deal {
    /// Deals round the `guests`, of whom there must be one, beginning with the one numbered `first`.
    pub fn new(game: Game, guests: &[Guest], first: usize) -> Self {
        let round = guests.iter().cycle().skip(first).take(game.story().blanks().len());
        Self {
            blanks: round.map(|guest| Blank { guest: guest.clone(), answer: None }).collect(),
            game,
        }
    }

    /// How many blanks are filled in, and how many there are: one guest's, or everybody's.
    pub fn count(&self, guest: Option<Token>) -> (usize, usize) {
        let blanks =
            self.blanks.iter().filter(|it| guest.is_none_or(|token| it.guest.token == token));
        blanks.fold((0, 0), |(done, all), it| (done + usize::from(it.answer.is_some()), all + 1))
    }

    /// The blank that a guest is being asked for.
    pub fn next_for(&self, guest: Token) -> Option<usize> {
        self.blanks.iter().position(|blank| blank.guest.token == guest && blank.answer.is_none())
    }

    /// Those who have a blank to fill in.
    pub fn awaited(&self) -> Vec<Token> {
        let open = self.blanks.iter().filter(|blank| blank.answer.is_none());
        let mut tokens = Vec::from_iter(open.map(|blank| blank.guest.token));
        tokens.sort();
        tokens.dedup();
        tokens
    }

    pub fn fill(&mut self, entry: &Entry) -> Option<()> {
        self.blanks.get_mut(entry.blank)?.answer = Some(entry.answer.clone());
        Some(())
    }

    /// Deals the open blanks of the guests in `from` round those in `to`.
    pub fn deal_again(&mut self, from: &[Token], to: &[Guest]) {
        let open = self
            .blanks
            .iter_mut()
            .filter(|it| it.answer.is_none() && from.contains(&it.guest.token));
        for (blank, guest) in open.zip(to.iter().cycle()) {
            blank.guest.clone_from(guest);
        }
    }

    /// The story with the words that have been given, and a party of those who gave them.
    pub fn finished(&self) -> Game {
        let (mut game, mut party) = (self.game.clone(), Party::new(Vec::new()));
        for Blank { guest, answer } in &self.blanks {
            if !party.guests.contains(&guest.name) {
                party.guests.push(guest.name.clone());
            }
            party.givers.extend(party.guests.iter().position(|name| *name == guest.name));
            game.answers.push(answer.clone().unwrap_or("...".into()));
        }
        game.party = (!party.guests.is_empty()).then_some(party);
        game
    }
}

impl Resumable for Gathering {
    fn command(&self, _: &Disk) -> String {
        "ALFIE /G".into()
    }
}

impl Recoverable for Gathering {
    const PROGRAM: &'static str = "ALFIE.GUESTS";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        let guests = crate::pc::text::counted(self.invitation.guests.len(), "guest");
        match self.deal.as_ref().map(|deal| deal.count(None)) {
            Some((done, all)) => {
                format!("a party of {guests}, with {done} of {all} blanks done")
            }
            None => format!("a party of {guests}"),
        }
    }

    fn is_sound(&self) -> bool {
        let is_sound = |deal: &Deal| {
            deal.game.answers.is_empty()
                && deal.blanks.len() == deal.game.story().blanks().len()
                && (deal.blanks.is_empty() || deal.finished().is_sound())
        };
        self.invitation.is_valid(MOST_GUESTS) && self.deal.as_ref().is_none_or(is_sound)
    }

    fn replay(&mut self, change: serde_json::Value) -> Option<()> {
        self.deal.as_mut()?.fill(&serde_json::from_value(change).ok()?)
    }
}
