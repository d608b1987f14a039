//! A war by mail as one machine keeps it, and the rules that the host and the friends share.

use serde::{Deserialize, Serialize};

use super::friend::FriendOnlyRecords;
use super::host::HostOnlyRecords;
use super::letter::{Letter, SeatKeys, WarId};
use crate::pc::Result;
use crate::programs::warp::ending::Summary;
use crate::programs::warp::multiplayer::table::SeatTable;
use crate::programs::warp::rules::{Arrival, Game, Seat};

/// One machine's side of a war by mail. Its file has a line for each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MailWar {
    pub id: WarId,
    pub role: HostOrFriend,
    /// The host has the real game. A friend has one that is rebuilt from the latest bulletin.
    pub game: Game,
    /// Each seat's plan for this year. A friend's table has only that friend's.
    pub table: SeatTable,
    /// Last year's battles, until this machine has shown them.
    pub unseen_battles: Vec<Arrival>,
    /// The result and the graphs, once the war is over.
    pub summary: Option<Summary>,
    /// Whether the player last chose, with F3, the full-width chart and not the lists. It is `None`
    /// until F3 is pressed.
    pub prefers_chart: Option<bool>,
    /// The letters that this machine has to send.
    pub outbox: Vec<OutgoingLetter>,
}

/// Which side of the war a machine is on, with what only that side keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HostOrFriend {
    Host(HostOnlyRecords),
    Friend(FriendOnlyRecords),
}

/// Which of a war's letters this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LetterKind {
    Invitation(Seat),
    Bulletin,
    Reply(Seat),
}

/// A letter that is sealed and ready to send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutgoingLetter {
    pub kind: LetterKind,
    pub text: String,
}

impl MailWar {
    /// The seat that is played at this machine. A host may have none.
    pub fn own_seat(&self) -> Option<Seat> {
        match &self.role {
            HostOrFriend::Host(host) => host.seat,
            HostOrFriend::Friend(friend) => Some(friend.keys.seat),
        }
    }

    /// The friends' keys, which only the host has.
    pub fn friends(&self) -> &[SeatKeys] {
        if let HostOrFriend::Host(host) = &self.role { &host.friends } else { &[] }
    }

    pub fn is_hosted_here(&self) -> bool {
        matches!(self.role, HostOrFriend::Host(_))
    }

    /// The seats that have yet to end their turns, as far as this machine knows.
    pub fn awaited(&self) -> Vec<Seat> {
        if self.summary.is_some() { Vec::new() } else { self.table.awaited(&self.game) }
    }

    pub fn is_own_turn(&self) -> bool {
        self.own_seat().is_some_and(|seat| self.awaited().contains(&seat))
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.game.options().name(seat)
    }

    /// The names of some seats, separated by commas.
    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        Vec::from_iter(seats.into_iter().map(|seat| self.name(seat))).join(", ")
    }

    /// One line that says who is playing, and how far they have got.
    pub fn describe(&self) -> String {
        let state = match self.own_seat() {
            _ if self.summary.is_some() => "over".into(),
            Some(seat) if self.is_own_turn() => format!("{}'s turn", self.name(seat)),
            _ => "waiting".into(),
        };
        format!("{} by mail, year {}: {state}", self.names(self.game.people()), self.game.year())
    }

    pub fn letter(&self, kind: LetterKind) -> Option<&OutgoingLetter> {
        self.outbox.iter().find(|letter| letter.kind == kind)
    }

    /// Returns this year's outgoing letter, if it has been written: the host's bulletin or a
    /// friend's reply.
    pub fn latest_letter(&self) -> Option<&OutgoingLetter> {
        self.outbox.iter().find(|letter| !matches!(letter.kind, LetterKind::Invitation(_)))
    }

    /// Puts a letter in the outbox, in place of any earlier one of its kind.
    pub fn post(&mut self, kind: LetterKind, letter: &Letter) -> Result<()> {
        let text = letter.to_text()?;
        self.outbox.retain(|old| old.kind != kind);
        self.outbox.push(OutgoingLetter { kind, text });
        Ok(())
    }

    /// Whether a war that was read from a file or a letter can be shown and played without a panic.
    pub fn is_valid(&self) -> bool {
        let game = &self.game;
        let is_person = |seat| game.people().any(|person| person == seat);
        let has_seat = |letter: &OutgoingLetter| match letter.kind {
            LetterKind::Invitation(seat) | LetterKind::Reply(seat) => is_person(seat),
            LetterKind::Bulletin => true,
        };
        game.invalid_part().is_none()
            && self.table.has_valid_plans(game)
            && self.own_seat().is_none_or(is_person)
            && self.friends().iter().all(|keys| is_person(keys.seat))
            && self.outbox.iter().all(has_seat)
            && self.unseen_battles.iter().all(|arrival| game.could_have_seen(arrival))
            && self.summary.as_ref().is_none_or(|summary| summary.fits(game.options()))
    }
}
