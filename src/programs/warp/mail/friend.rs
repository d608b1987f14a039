//! A friend's rules: joining a war, moving on with each bulletin, and sealing a reply.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::letter::{Bulletin, FORGED, Letter, Reply, ReplyStamp, SeatKeys, WarId};
use super::sealed::Sealed;
use super::war::{HostOrFriend, LetterKind, MailWar};
use crate::pc::{Result, SystemRandom};
use crate::programs::warp::multiplayer::table::{SeatPlan, SeatTable};
use crate::programs::warp::rules::Game;
use crate::ui::Message;

/// The state of a war by mail that is kept only by a friend, who is any player other than the host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendOnlyRecords {
    pub keys: SeatKeys,
    /// A random number for this device, and the count of its replies. Both go in each reply, so
    /// that the host can tell which is the latest.
    device: [u8; 4],
    replies: u32,
}

/// Builds a friend's copy of a war by mail from the host's invitation.
pub fn join(
    id: WarId,
    keys: SeatKeys,
    bulletin: &Bulletin,
    random: SystemRandom,
) -> Result<MailWar> {
    read(id, FriendOnlyRecords { keys, device: random.bytes()?, replies: 0 }, bulletin)
}

/// Builds one friend's copy of the war from a bulletin, which is the host's letter for the year.
fn read(id: WarId, friend: FriendOnlyRecords, bulletin: &Bulletin) -> Result<MailWar> {
    let seat = friend.keys.seat;
    let (public, private) = bulletin.open(friend.keys).ok_or(FORGED)?;
    let game = Game::from_facts(public.facts, seat, private.facts).ok_or(FORGED)?;
    let mut table = SeatTable::without_guests(&game);
    table.seats[seat.0] = SeatPlan {
        refused: private.refused,
        was_cut_short: private.was_cut_short,
        last_action: private.last_action,
        ..SeatPlan::default()
    };
    let war = MailWar {
        id,
        role: HostOrFriend::Friend(friend),
        game,
        table,
        unseen_battles: public.battles,
        summary: public.summary,
        prefers_chart: None,
        outbox: Vec::new(),
    };
    Ok(war.is_valid().then_some(war).ok_or(FORGED)?)
}

/// Moves a friend's war on to a bulletin's year. It never goes back, so orders are never lost to a
/// link that is opened twice.
pub fn take_bulletin(war: &mut MailWar, bulletin: &Bulletin) -> Result<Message> {
    let HostOrFriend::Friend(friend) = war.role else {
        return Ok(Message::plain("That is your own bulletin, for your friends to open."));
    };
    let mut new = read(war.id, friend, bulletin)?;
    // The bulletin that ends the war has the same year as the one before it, so the year alone does
    // not show which is later.
    let progress = |war: &MailWar| (war.game.year(), war.summary.is_some());
    let year = new.game.year();
    if progress(&new) < progress(war) {
        let now =
            war.summary.as_ref().map_or(format!("in year {}", war.game.year()), |_| "over".into());
        return Err(format!("That is the bulletin for year {year}, but the war is {now}.").into());
    } else if progress(&new) == progress(war) {
        return Ok(Message::Plain(format!("The bulletin for year {year} has been opened before.")));
    }
    new.game.keep_history_of(&war.game);
    *war = MailWar { prefers_chart: war.prefers_chart, ..new };
    Ok(Message::Done(format!("The bulletin for year {year} is in.")))
}

/// Seals a reply if a friend's turn has just ended, and withdraws it if the turn was taken back.
pub fn update_reply(war: &mut MailWar, now: DateTime, random: SystemRandom) -> Result<()> {
    let HostOrFriend::Friend(friend) = &mut war.role else { return Ok(()) };
    let SeatKeys { seat, own, .. } = friend.keys;
    let SeatPlan { plan, last_action, .. } = war.table.seats[seat.0].clone();
    let Some(last_action) = last_action else {
        war.outbox.clear();
        return Ok(());
    };
    let minute = now.duration_since(jiff::civil::datetime(1970, 1, 1, 0, 0, 0, 0)).as_mins();
    let stamp =
        ReplyStamp { year: war.game.year(), device: friend.device, number: friend.replies, minute };
    friend.replies = friend.replies.saturating_add(1);
    let reply = Sealed::new(&Reply { stamp, plan, last_action }, own, Reply::CONTEXT, random)?;
    war.post(LetterKind::Reply(seat), &Letter::Reply(war.id, seat, reply))
}
