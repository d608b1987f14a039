//! The host's rules: starting a war, taking the friends' replies, and playing each year.

use serde::{Deserialize, Serialize};

use super::letter::{
    AllSeatsPart, Bulletin, FORGED, Letter, OneSeatPart, Reply, ReplyStamp, SeatKeys, WarId,
};
use super::sealed::{Sealed, SecretKey};
use super::war::{HostOrFriend, LetterKind, MailWar};
use crate::pc::{Result, SystemRandom};
use crate::programs::warp::action::Action;
use crate::programs::warp::ending::Summary;
use crate::programs::warp::multiplayer::table::SeatTable;
use crate::programs::warp::room::battles;
use crate::programs::warp::rules::{Game, Seat};
use crate::ui::Message;

/// The state of a war by mail that only the host's machine keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostOnlyRecords {
    pub seat: Option<Seat>,
    pub friends: Vec<SeatKeys>,
    /// Every reply that has been taken, so that opening one again changes nothing.
    replies: Vec<(Seat, ReplyStamp)>,
}

/// Starts a war in which every person but the host is a friend, and writes their invitations.
pub fn start(game: Game, host_seat: Option<Seat>, random: SystemRandom) -> Result<MailWar> {
    let group = SecretKey(random.bytes()?);
    let seats = game.people().filter(|&seat| Some(seat) != host_seat);
    let keys = |seat| Ok(SeatKeys { seat, group, own: SecretKey(random.bytes()?) });
    let friends: Vec<SeatKeys> = seats.map(keys).collect::<Result<_>>()?;
    let mut war = MailWar {
        id: WarId(random.bytes()?),
        role: HostOrFriend::Host(HostOnlyRecords {
            seat: host_seat,
            friends: friends.clone(),
            replies: Vec::new(),
        }),
        table: SeatTable::without_guests(&game),
        game,
        unseen_battles: Vec::new(),
        summary: None,
        prefers_chart: None,
        outbox: Vec::new(),
    };
    for keys in friends {
        let invitation = Letter::Invitation(war.id, keys, bulletin(&war, &[keys], random)?);
        war.post(LetterKind::Invitation(keys.seat), &invitation)?;
    }
    Ok(war)
}

/// Builds the bulletin that tells these `friends` how the current year starts, encrypted so that
/// each can read only what that seat may know.
pub fn bulletin(war: &MailWar, friends: &[SeatKeys], random: SystemRandom) -> Result<Bulletin> {
    let public = AllSeatsPart {
        facts: war.game.public_facts(),
        battles: war.unseen_battles.clone(),
        summary: war.summary.clone(),
    };
    let private = |&keys: &SeatKeys| {
        let plan = &war.table.seats[keys.seat.0];
        let part = OneSeatPart {
            facts: war.game.seat_facts(keys.seat),
            refused: plan.refused.clone(),
            was_cut_short: plan.was_cut_short,
            last_action: plan.last_action,
        };
        (keys, part)
    };
    Bulletin::seal(&public, &Vec::from_iter(friends.iter().map(private)), random)
}

/// Stores the orders in a friend's reply as that seat's plan for the year. If this fails, the
/// caller must not save the war.
pub fn take_reply(war: &mut MailWar, seat: Seat, sealed: &Sealed<Reply>) -> Result<Message> {
    let HostOrFriend::Host(host) = &mut war.role else {
        return Err("That is a reply, which only the war's host can open.".into());
    };
    let keys = host.friends.iter().find(|keys| keys.seat == seat).ok_or(FORGED)?;
    let Reply { stamp, plan, last_action } = sealed.open(keys.own, Reply::CONTEXT).ok_or(FORGED)?;
    let (name, year) = (war.game.options().name(seat), war.game.year());
    let reply = format!("{name}'s reply for year {}", stamp.year);
    let mut taken = host.replies.iter().filter(|it| it.0 == seat && it.1.year == stamp.year);
    let seat_plan = &mut war.table.seats[seat.0];
    if host.replies.contains(&(seat, stamp)) {
        return Ok(Message::Plain(format!("{reply} has been opened before.")));
    } else if war.summary.is_some() {
        return Err(format!("{reply} came too late: the war is over.").into());
    } else if stamp.year != year {
        return Err(
            format!("That is {reply}, but it is year {year}. Send the latest bulletin.").into()
        );
    } else if taken.any(|&(_, other)| stamp.is_before(other)) {
        return Ok(Message::Plain(format!(
            "That is an older version of {reply}. The later one stands."
        )));
    } else if seat_plan.is_on_autopilot {
        return Err(format!(
            "A rival has {name}'s seat. Give it back with R, and open this again."
        )
        .into());
    }
    let replaces =
        if seat_plan.last_action.is_some() { ", in place of the earlier orders" } else { "" };
    (seat_plan.plan, seat_plan.last_action) = (plan, Some(last_action));
    host.replies.push((seat, stamp));
    Ok(Message::Done(format!("{reply} is in{replaces}.")))
}

/// Ends a friend's turn with no orders, unless a reply has come in meanwhile.
pub fn pass_for(war: &mut MailWar, seat: Seat) -> Message {
    war.table.seats[seat.0].last_action.get_or_insert(Action::Pass);
    Message::Done(format!("You have passed for {}.", war.name(seat)))
}

/// Gives a friend's seat to a computer rival, or gives it back.
pub fn switch_autopilot(war: &mut MailWar, seat: Seat) -> Message {
    war.table.seats[seat.0].is_on_autopilot ^= true;
    Message::Done(match war.table.seats[seat.0].is_on_autopilot {
        true => format!("A rival plays for {} until you give the seat back.", war.name(seat)),
        false => format!("{} has the seat again.", war.name(seat)),
    })
}

/// Plays out years for as long as no player's orders are missing, and then writes one bulletin (the
/// host's letter to all the friends).
pub fn play_if_ready(war: &mut MailWar, random: SystemRandom) -> Result<()> {
    let is_ready = |war: &MailWar| war.summary.is_none() && war.awaited().is_empty();
    if !war.is_hosted_here() || !is_ready(war) {
        return Ok(());
    }
    while is_ready(war) {
        war.table.carry_out(&mut war.game, &mut false);
        let arrivals = war.game.end_year();
        war.table.stop_skipping(&war.game);
        let animated = battles::worth_showing(war.game.options(), &arrivals);
        war.unseen_battles = animated.into_iter().cloned().collect();
        war.summary = Summary::of(&war.game);
    }
    war.post(LetterKind::Bulletin, &Letter::Bulletin(war.id, bulletin(war, war.friends(), random)?))
}
