//! A story's blanks, dealt one at a time to guests who all answer at once.

use serde::{Deserialize, Serialize};

use super::rules::game::{AnswerEntry, Game};
use super::rules::party::{MOST_GUESTS, Party};
use crate::pc::remote::{Guest, Invitation, Token};
use crate::pc::{Disk, Recoverable, Resumable};

/// The state of a party whose guests answer on their phones, as its recovery file holds it.
#[derive(Serialize, Deserialize)]
pub struct PhoneParty {
    pub invitation: Invitation,
    /// The story that is being filled in, and who has each blank. It is `None` while the guests are
    /// in the lobby.
    pub deal: Option<SharedStory>,
}

/// A story that guests are filling in on their phones, and which guest has each blank.
#[derive(Serialize, Deserialize)]
pub struct SharedStory {
    /// The story, without any answers.
    pub game: Game,
    blanks: Vec<Blank>,
}

/// One blank of the story, with its guest and any answer.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Blank {
    /// The guest who is being asked to fill in this blank, or who has done so. It is `None` until
    /// the blank is given to a guest.
    guest: Option<Guest>,
    answer: Option<String>,
}

impl Blank {
    fn is_for(&self, guest: Token) -> bool {
        self.guest.as_ref().is_some_and(|it| it.token == guest)
    }
}

impl SharedStory {
    pub fn new(game: Game) -> Self {
        Self { blanks: vec![Blank::default(); game.story().blanks().len()], game }
    }

    /// How many blanks are filled in, and how many there are.
    pub fn count(&self) -> (usize, usize) {
        (self.blanks.iter().filter(|it| it.answer.is_some()).count(), self.blanks.len())
    }

    pub fn words_given_by(&self, guest: Token) -> usize {
        self.blanks.iter().filter(|it| it.is_for(guest) && it.answer.is_some()).count()
    }

    /// The blank that a guest is being asked for.
    pub fn held_by(&self, guest: Token) -> Option<usize> {
        self.blanks.iter().position(|blank| blank.is_for(guest) && blank.answer.is_none())
    }

    /// Deals the next blank to a guest who has none. Returns whether one was dealt.
    pub fn deal_to(&mut self, guest: &Guest) -> bool {
        let is_free = self.held_by(guest.token).is_none();
        let next = self.blanks.iter_mut().find(|blank| is_free && blank.guest.is_none());
        next.map(|blank| blank.guest = Some(guest.clone())).is_some()
    }

    /// Takes back a guest's open blank, so that it can be dealt to another.
    pub fn take_back(&mut self, guest: Token) {
        let held = self.blanks.iter_mut().filter(|it| it.is_for(guest) && it.answer.is_none());
        held.for_each(|blank| blank.guest = None);
    }

    /// Takes back unanswered blanks until each of the `guests` holds at most one, and anybody else
    /// none. This is needed after resuming a version 1 recovery file, which gave out every blank in
    /// advance.
    pub fn keep_one_each(&mut self, guests: &[Guest]) {
        let kept = Vec::from_iter(guests.iter().filter_map(|guest| self.held_by(guest.token)));
        for (index, blank) in self.blanks.iter_mut().enumerate() {
            blank.guest.take_if(|_| blank.answer.is_none() && !kept.contains(&index));
        }
    }

    pub fn fill(&mut self, entry: &AnswerEntry) -> Option<()> {
        self.blanks.get_mut(entry.blank)?.answer = Some(entry.answer.clone());
        Some(())
    }

    /// Returns the story as a `Game` with the guests' answers filled in, and a record of which
    /// guest gave each. An unanswered blank becomes "...".
    pub fn finished(&self) -> Game {
        let (mut game, mut party) = (self.game.clone(), Party::new(Vec::new()));
        for Blank { guest, answer } in &self.blanks {
            if let Some(Guest { name, .. }) = guest {
                if !party.guests.contains(name) {
                    party.guests.push(name.clone());
                }
                party.givers.extend(party.guests.iter().position(|it| it == name));
            }
            game.answers.push(answer.clone().unwrap_or("...".into()));
        }
        game.party = (!party.guests.is_empty()).then_some(party);
        game
    }
}

impl Resumable for PhoneParty {
    fn command(&self, _: &Disk) -> String {
        "ALFIE /G".into()
    }
}

impl Recoverable for PhoneParty {
    const PROGRAM: &'static str = "ALFIE.GUESTS";
    const VERSION: u32 = 2;

    fn describe(&self) -> String {
        let guests = crate::pc::text::counted(self.invitation.guests.len(), "guest");
        match self.deal.as_ref().map(|deal| deal.count()) {
            Some((done, all)) => {
                format!("a party of {guests}, with {done} of {all} blanks done")
            }
            None => format!("a party of {guests}"),
        }
    }

    fn is_sound(&self) -> bool {
        let is_sound = |deal: &SharedStory| {
            deal.game.answers.is_empty()
                && deal.blanks.len() == deal.game.story().blanks().len()
                && deal.blanks.iter().all(|it| it.guest.is_some() || it.answer.is_none())
                && (deal.blanks.is_empty() || deal.finished().is_sound())
        };
        self.invitation.is_valid(MOST_GUESTS) && self.deal.as_ref().is_none_or(is_sound)
    }

    fn replay(&mut self, change: serde_json::Value) -> Option<()> {
        self.deal.as_mut()?.fill(&serde_json::from_value(change).ok()?)
    }
}
