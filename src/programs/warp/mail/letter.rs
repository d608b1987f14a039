//! The three kinds of letter, and what is sealed inside each.
//!
//! `postcard` writes these types without their fields' names. A change to any of them, or to a type
//! that they contain, therefore needs a new version in `envelope`, and a frozen sample.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::envelope;
use super::sealed::{Sealable, Sealed, SecretKey};
use crate::pc::{Result, SystemRandom};
use crate::programs::warp::action::Action;
use crate::programs::warp::ending::Summary;
use crate::programs::warp::rules::{Arrival, Order, PublicFacts, Seat, SeatFacts, Year};

/// The error message for a letter that cannot be decrypted or makes no sense, though its checksum
/// is right.
pub const FORGED: &str = "This letter has been altered, so it was not opened.";

/// The random number that tells one war's letters from another's. It is shown as six hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WarId(pub [u8; 3]);

impl fmt::Display for WarId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&data_encoding::HEXUPPER.encode(&self.0))
    }
}

/// A seat, and the secret keys that let its player read bulletins and write replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatKeys {
    pub seat: Seat,
    /// Every friend in the war has this key, which opens a bulletin's public part.
    pub group: SecretKey,
    /// Only this seat and the host have this key, which seals its private parts and its replies.
    pub own: SecretKey,
}

/// One message between the host and the friends.
#[derive(Serialize, Deserialize)]
pub enum Letter {
    /// The private letter with which the host invites one friend. It holds that seat's keys and the
    /// first year's bulletin.
    Invitation(WarId, SeatKeys, Bulletin),
    /// The letter that the host sends to the whole group once a year, with the new state of the
    /// war.
    Bulletin(WarId, Bulletin),
    /// The letter in which a friend sends one year's encrypted orders to the host.
    Reply(WarId, Seat, Sealed<Reply>),
}

/// The start of one year, with a part that all may read and a private part for each friend.
#[derive(Serialize, Deserialize)]
pub struct Bulletin {
    public: Sealed<AllSeatsPart>,
    private: Vec<(Seat, Sealed<OneSeatPart>)>,
}

/// The part of a bulletin that is the same for every seat.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct AllSeatsPart {
    pub facts: PublicFacts,
    /// Those of last year's battles that the war room animates.
    pub battles: Vec<Arrival>,
    /// The result and the graphs, once the war is over.
    pub summary: Option<Summary>,
}

/// The part of a bulletin that only one seat may see.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct OneSeatPart {
    pub facts: SeatFacts,
    /// Last year's orders that were refused because the table of fleets under way was full.
    pub refused: Vec<Order>,
    /// Whether some of last year's F7 (send all) or standing orders were not carried out, because
    /// the table of fleets under way was full.
    pub was_cut_short: bool,
    /// The Shift+F2 (skip turns until there is news) from an earlier year, if this seat is still
    /// skipping.
    pub last_action: Option<Action>,
}

/// One seat's orders for one year.
#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub stamp: ReplyStamp,
    pub plan: Vec<Action>,
    /// The F2, Shift+F2 or F7 that ended the turn.
    pub last_action: Action,
}

impl Sealable for AllSeatsPart {}
impl Sealable for OneSeatPart {}
impl Sealable for Reply {
    /// A reply is padded to a multiple of this many bytes. That holds about 18 orders, so its
    /// length does not tell a quiet turn from a busy one.
    const PADDING_STEP: usize = 128;
}

impl Reply {
    /// The associated data with which a reply is encrypted. It differs from that of the host's
    /// letters, so that neither can pass for the other.
    pub const CONTEXT: &[u8] = b"reply";
}

/// Says when and where a reply was written, so that the host can tell which of two is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplyStamp {
    pub year: Year,
    /// A random number that each of a friend's devices chooses when it joins.
    pub device: [u8; 4],
    /// How many replies that device had written before.
    pub number: u32,
    /// The time on that device's clock, in minutes since 1970.
    pub minute: i64,
}

impl ReplyStamp {
    /// Whether this reply was written before `other`. Two replies from one device are compared by
    /// number, because its clock can be set back. Replies from different devices are compared by
    /// time.
    pub fn is_before(self, other: Self) -> bool {
        match self.device == other.device {
            true => self.number < other.number,
            false => self.minute < other.minute,
        }
    }
}

impl Letter {
    /// Reads every letter in `text`.
    pub fn find_all(text: &str) -> Vec<Result<Self>> {
        let read = |bytes: Result<Vec<u8>>| Ok(postcard::from_bytes(&bytes?).map_err(|_| FORGED)?);
        envelope::unwrap_all(text).into_iter().map(read).collect()
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(envelope::wrap(&postcard::to_allocvec(self).map_err(|error| error.to_string())?))
    }
}

impl Bulletin {
    /// Encrypts a bulletin's public part and each friend's private part. Each private part is tied
    /// to the encrypted public part, or a friend, who has the group's key, could change the public
    /// part for the others.
    pub fn seal(
        public: &AllSeatsPart,
        private: &[(SeatKeys, OneSeatPart)],
        random: SystemRandom,
    ) -> Result<Self> {
        let (first, _) = private.first().ok_or("This war has no friends in it.")?;
        let public = Sealed::new(public, first.group, b"", random)?;
        let seal = |(keys, part): &(SeatKeys, OneSeatPart)| {
            Ok((keys.seat, Sealed::new(part, keys.own, &public.ciphertext, random)?))
        };
        Ok(Self { private: private.iter().map(seal).collect::<Result<_>>()?, public })
    }

    /// Decrypts the bulletin's public part, and the private part of the seat that these keys belong
    /// to.
    pub fn open(&self, keys: SeatKeys) -> Option<(AllSeatsPart, OneSeatPart)> {
        let (_, private) = self.private.iter().find(|(seat, _)| *seat == keys.seat)?;
        let private = private.open(keys.own, &self.public.ciphertext)?;
        Some((self.public.open(keys.group, b"")?, private))
    }
}
