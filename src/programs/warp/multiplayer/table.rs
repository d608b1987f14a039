//! A war with guests: who holds each seat, and what each has planned for this year.
//!
//! Everybody plans at once, each on a private copy of the game. A plan is the list of its actions.
//! When all have passed, the plans are carried out on the real game in the year's drawn order, just
//! as if they had been typed at one keyboard.

use serde::{Deserialize, Serialize};

use crate::pc::remote::{Invitation, Token, name_matches_seat};
use crate::programs::warp::action::Action;
use crate::programs::warp::files::logs::Entry;
use crate::programs::warp::rules::{Control, Fleet, Game, Level, MOST_SEATS, Order, Refusal, Seat};

/// The most actions in one seat's year. This is twice what the calendar can hold.
pub const LONGEST_PLAN: usize = 1000;
/// The level of a rival who stands in for a person.
const STAND_IN: Level = Level::Normal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub invitation: Invitation,
    /// One for each seat. A rival's is closed, and stays empty.
    pub chairs: Vec<SeatPlan>,
    /// The time allowed for each year, if it is limited.
    pub minutes: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    Host,
    Guest(Token),
    /// A newcomer may take it.
    Open,
    #[default]
    Closed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatPlan {
    pub holder: Occupant,
    /// Whether a rival plays in the holder's place.
    pub has_stand_in: bool,
    pub plan: Vec<Action>,
    /// F2 or F7, once one of them has ended the turn.
    pub last_action: Option<Action>,
    /// Last year's orders for which the calendar had no room.
    pub refused: Vec<Order>,
    /// Whether it had no room for some of last year's F7 or standing orders.
    pub was_cut_short: bool,
}

/// A change in one seat's plan. The recovery file holds these, so their names must not change.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    Act(Seat, Action),
    TakeBack(Seat),
}

/// One seat's private copy of the game, with its plan so far applied.
pub struct PlanningCopy {
    pub game: Game,
    pub eddie: bool,
}

impl PlanningCopy {
    /// `eddie` is the campaign's, which a game that was saved at one keyboard may have set.
    pub fn new(game: &Game, eddie: bool, seat: Seat, chair: &SeatPlan) -> Self {
        let mut rehearsal =
            Self { game: game.alone(seat), eddie: eddie && game.turn() == Some(seat) };
        for &action in &chair.plan {
            rehearsal.try_out(action).ok();
        }
        rehearsal
    }

    /// An action that ends the turn changes nothing here, so that it can be taken back.
    pub fn try_out(&mut self, action: Action) -> Result<(), Refusal> {
        match ends_turn(action) {
            true => Ok(()),
            false => action.apply(&mut self.game, &mut self.eddie).map(drop),
        }
    }
}

fn ends_turn(action: Action) -> bool {
    matches!(action, Action::Pass | Action::SendAll(_) | Action::RivalTurn(_))
}

impl Table {
    pub fn new(invitation: Invitation, holders: impl IntoIterator<Item = Occupant>) -> Self {
        let chairs = holders.into_iter().map(|holder| SeatPlan { holder, ..SeatPlan::default() });
        Self { invitation, chairs: chairs.collect(), minutes: None }
    }

    /// The same people in the same seats, for another war.
    pub fn cleared(&self) -> Self {
        let chair = |old: &SeatPlan| SeatPlan {
            holder: old.holder,
            has_stand_in: old.has_stand_in,
            ..SeatPlan::default()
        };
        Self { chairs: self.chairs.iter().map(chair).collect(), ..self.clone() }
    }

    pub fn seat_of(&self, holder: Occupant) -> Option<Seat> {
        self.chairs.iter().position(|chair| chair.holder == holder).map(Seat)
    }

    /// The seats that a newcomer could take.
    pub fn open_seats(&self, game: &Game) -> Vec<Seat> {
        game.people().filter(|seat| self.chairs[seat.0].holder == Occupant::Open).collect()
    }

    /// Follows the `invitation`. A guest who has left it loses the seat, and a new one gets the open
    /// seat whose name fits best, or else the first. Returns those for whom there is none.
    pub fn seat_guests(&mut self, game: &Game, invitation: &Invitation) -> Vec<Token> {
        self.invitation.clone_from(invitation);
        for chair in &mut self.chairs {
            if matches!(chair.holder, Occupant::Guest(token) if invitation.guest(token).is_none()) {
                chair.holder = Occupant::Closed;
            }
        }
        let mut left_standing = Vec::new();
        for guest in &invitation.guests {
            if self.seat_of(Occupant::Guest(guest.token)).is_none() {
                let (open, name) = (self.open_seats(game), |seat| game.options().name(Some(seat)));
                let named = open.iter().filter(|&&seat| name_matches_seat(&guest.name, name(seat)));
                match named.max_by_key(|&&seat| name(seat).len()).or(open.first()) {
                    Some(seat) => self.chairs[seat.0].holder = Occupant::Guest(guest.token),
                    None => left_standing.push(guest.token),
                }
            }
        }
        left_standing
    }

    /// The seats that the year is waiting for, in seat order, as the drawn order is a secret. If
    /// rivals stand in for everybody, they are waited for too, or the war would be over at once.
    pub fn awaited(&self, game: &Game) -> Vec<Seat> {
        let mut seats = Vec::from_iter(game.people().filter(|&seat| game.is_to_move(seat)));
        if seats.iter().any(|seat| !self.chairs[seat.0].has_stand_in) {
            seats.retain(|seat| !self.chairs[seat.0].has_stand_in);
        }
        seats.retain(|seat| self.chairs[seat.0].last_action.is_none());
        seats
    }

    /// Returns `None` if there is no such seat, or its plan is as long as it may be.
    pub fn make(&mut self, change: Move) -> Option<()> {
        let (Move::Act(seat, _) | Move::TakeBack(seat)) = change;
        let chair = self.chairs.get_mut(seat.0)?;
        match change {
            Move::TakeBack(_) => chair.last_action = None,
            Move::Act(_, action) if ends_turn(action) => chair.last_action = Some(action),
            Move::Act(..) if chair.plan.len() >= LONGEST_PLAN => return None,
            Move::Act(_, action) => chair.plan.push(action),
        }
        Some(())
    }

    /// Takes every turn that is left in the year, and returns the fleets that sailed.
    pub fn carry_out(&mut self, game: &mut Game, eddie: &mut bool) -> Vec<Fleet> {
        let mut fleets = Vec::new();
        if game.turn().is_some() {
            for chair in &mut self.chairs {
                (chair.refused, chair.was_cut_short) = Default::default();
            }
        }
        while let Some(seat) = game.turn() {
            self.chairs[seat.0].take_turn(game, eddie, seat, &mut fleets);
            *eddie = false;
        }
        for chair in &mut self.chairs {
            (chair.plan, chair.last_action) = Default::default();
        }
        fleets
    }

    /// Whether a table that was read from a file suits `game`.
    pub fn is_sound(&self, game: &Game) -> bool {
        let is_system = |id| game.chart().ids().any(|known| known == id);
        let is_route = |order: &Order| is_system(order.from) && is_system(order.to);
        let can_be_planned = |action: &Action| match action {
            Action::Send(order) => is_route(order),
            &Action::SetStandingOrder(from, to) => is_system(from) && is_system(to),
            &other => !ends_turn(other),
        };
        let is_sound = |chair: &SeatPlan| {
            chair.plan.len() <= LONGEST_PLAN
                && chair.plan.iter().all(can_be_planned)
                && chair.refused.iter().all(is_route)
                && match chair.last_action {
                    Some(Action::SendAll(to)) => is_system(to),
                    other => other.is_none_or(|action| action == Action::Pass),
                }
        };
        self.invitation.is_valid(MOST_SEATS)
            && self.minutes != Some(0)
            && self.chairs.len() == game.options().admirals.len()
            && self.chairs.iter().all(is_sound)
    }
}

impl SeatPlan {
    fn take_turn(
        &mut self,
        game: &mut Game,
        eddie: &mut bool,
        seat: Seat,
        fleets: &mut Vec<Fleet>,
    ) {
        let last = match game.options().admirals[seat.0].control {
            Control::Rival(level) => Action::RivalTurn(level),
            Control::Person if self.has_stand_in => Action::RivalTurn(STAND_IN),
            Control::Person => self.last_action.unwrap_or(Action::Pass),
        };
        // This has an entry for each order as the planner counted them: the order, if the calendar
        // has now refused it. The rules never saw those, so a cancellation must not count them.
        let mut orders: Vec<Option<Order>> = vec![None; game.view(seat).orders.len()];
        for mut action in self.plan.iter().copied().chain([last]) {
            if let Action::Cancel(index) = &mut action {
                if *index >= orders.len() || orders.remove(*index).is_some() {
                    continue;
                }
                *index = orders[..*index].iter().filter(|order| order.is_none()).count();
            }
            let outcome = action.apply(game, eddie);
            if let Action::Send(order) = action {
                orders.push(outcome.is_err().then_some(order));
                *eddie = false;
            }
            let Ok(effect) = outcome else { continue };
            self.was_cut_short |= effect.cut_short;
            match effect.log_entry {
                Entry::Orders(sailed) => fleets.extend(sailed),
                Entry::TakenBack(fleet) => {
                    fleets.iter().rposition(|it| *it == fleet).map(|place| fleets.remove(place));
                }
                _ => {}
            }
        }
        self.refused = orders.into_iter().flatten().collect();
    }
}
