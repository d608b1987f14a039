//! A war with guests: who holds each seat, and what each has planned for this year.
//!
//! Everybody plans at once, each on a private copy of the game. A plan is the list of its actions.
//! When all have passed, the plans are carried out on the real game in the year's drawn order, just
//! as if they had been typed at one keyboard.

use serde::{Deserialize, Serialize};

use crate::pc::remote::{Invitation, Token, name_matches_seat};
use crate::programs::warp::action::Action;
use crate::programs::warp::files::logs::LogEntry;
use crate::programs::warp::rules::{
    Fleet, Game, MOST_SEATS, Order, PersonOrRival, Refusal, RivalLevel, Seat,
};

/// The most actions that one seat may plan in a year. It is twice the limit on fleets.
pub const LONGEST_PLAN: usize = 1000;
/// The level of the computer rival that plays a person's seat on autopilot.
const AUTOPILOT_LEVEL: RivalLevel = RivalLevel::Normal;

/// The state that a war with guests adds to a game: its link, and each seat's occupant and plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatTable {
    pub invitation: Invitation,
    /// A plan for each seat. A computer rival's seat is closed to guests, and its plan stays empty.
    #[serde(rename = "chairs")]
    pub seats: Vec<SeatPlan>,
    /// The time allowed for each year, if it is limited.
    pub minutes: Option<u32>,
}

/// Who gives the orders for a person's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    Host,
    Guest(Token),
    /// Nobody has the seat, and a new guest may take it.
    Open,
    #[default]
    Closed,
}

/// One seat's occupant, and the orders that it has given so far this year.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatPlan {
    #[serde(rename = "holder")]
    pub occupant: Occupant,
    /// Whether a computer rival is giving this seat's orders for now.
    #[serde(rename = "has_stand_in")]
    pub is_on_autopilot: bool,
    pub plan: Vec<Action>,
    /// The action that ended this seat's turn, once there is one: F2 (pass), F7 (send all) or
    /// Shift+F2 (pass until there is news). Only Shift+F2 stays from year to year.
    pub last_action: Option<Action>,
    /// Last year's orders that were refused because the table of fleets under way was full.
    pub refused: Vec<Order>,
    /// Whether some of last year's F7 (send all) or standing orders were not carried out, because
    /// the table of fleets under way was full.
    pub was_cut_short: bool,
}

/// A change in one seat's plan. The recovery file holds these, so their names must not change.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum PlanChange {
    Act(Seat, Action),
    TakeBack(Seat),
}

/// One seat's private copy of the game, with its plan so far applied.
pub struct PlanningCopy {
    pub game: Game,
    pub eddie: bool,
}

impl PlanningCopy {
    /// Copies the game for `seat`, and applies its plan. `eddie` says whether the Crazy Eddie drive
    /// was switched on for the current turn, as it may be in a game that was saved at one keyboard.
    pub fn new(game: &Game, eddie: bool, seat: Seat, seat_plan: &SeatPlan) -> Self {
        let mut copy = Self { game: game.alone(seat), eddie: eddie && game.turn() == Some(seat) };
        for &action in &seat_plan.plan {
            copy.try_out(action).ok();
        }
        copy
    }

    /// Applies an action to the private copy. An action that ends the turn changes nothing here, so
    /// that the player can take it back.
    pub fn try_out(&mut self, action: Action) -> Result<(), Refusal> {
        match action.ends_turn() {
            true => Ok(()),
            false => action.apply(&mut self.game, &mut self.eddie).map(drop),
        }
    }
}

impl SeatTable {
    pub fn new(invitation: Invitation, occupants: impl IntoIterator<Item = Occupant>) -> Self {
        let seats =
            occupants.into_iter().map(|occupant| SeatPlan { occupant, ..SeatPlan::default() });
        Self { invitation, seats: seats.collect(), minutes: None }
    }

    /// Makes the record of seats for a war by mail. It has no link for guests to join by, and is
    /// used only to hold each seat's planned orders.
    pub fn without_guests(game: &Game) -> Self {
        Self::new(Invitation::default(), game.options().seats().map(|_| Occupant::Closed))
    }

    /// Returns a table for another war, with the same people in the same seats but no planned
    /// orders.
    pub fn cleared(&self) -> Self {
        let seat_plan = |old: &SeatPlan| SeatPlan {
            occupant: old.occupant,
            is_on_autopilot: old.is_on_autopilot,
            ..SeatPlan::default()
        };
        Self { seats: self.seats.iter().map(seat_plan).collect(), ..self.clone() }
    }

    pub fn seat_of(&self, occupant: Occupant) -> Option<Seat> {
        self.seats.iter().position(|seat_plan| seat_plan.occupant == occupant).map(Seat)
    }

    /// The seats that a newcomer could take.
    pub fn open_seats(&self, game: &Game) -> Vec<Seat> {
        game.people().filter(|seat| self.seats[seat.0].occupant == Occupant::Open).collect()
    }

    /// Updates the seats from the `invitation`'s list of guests. A guest who is no longer on it
    /// loses the seat. A new guest gets the open seat whose name fits best, or else the first.
    /// Returns the guests for whom no seat is open.
    pub fn seat_guests(&mut self, game: &Game, invitation: &Invitation) -> Vec<Token> {
        self.invitation.clone_from(invitation);
        let has_left =
            |it| matches!(it, Occupant::Guest(token) if invitation.guest(token).is_none());
        for seat_plan in self.seats.iter_mut().filter(|it| has_left(it.occupant)) {
            seat_plan.occupant = Occupant::Closed;
        }
        let mut unseated = Vec::new();
        for guest in &invitation.guests {
            if self.seat_of(Occupant::Guest(guest.token)).is_none() {
                let (open, name) = (self.open_seats(game), |seat| game.options().name(seat));
                let named = open.iter().filter(|&&seat| name_matches_seat(&guest.name, name(seat)));
                match named.max_by_key(|&&seat| name(seat).len()).or(open.first()) {
                    Some(seat) => self.seats[seat.0].occupant = Occupant::Guest(guest.token),
                    None => unseated.push(guest.token),
                }
            }
        }
        unseated
    }

    /// The seats that the year is waiting for. They are in seat order, because the order of play is
    /// secret. If every person is on autopilot, those seats are waited for, or the whole war would
    /// run at once.
    pub fn awaited(&self, game: &Game) -> Vec<Seat> {
        let mut seats = Vec::from_iter(game.people().filter(|&seat| game.is_to_move(seat)));
        if seats.iter().any(|seat| !self.seats[seat.0].is_on_autopilot) {
            seats.retain(|seat| !self.seats[seat.0].is_on_autopilot);
        }
        seats.retain(|seat| self.seats[seat.0].last_action.is_none());
        seats
    }

    /// Applies a change to a plan. Returns `None` if there is no such seat, or its plan is too
    /// long.
    pub fn make(&mut self, change: PlanChange) -> Option<()> {
        let (PlanChange::Act(seat, _) | PlanChange::TakeBack(seat)) = change;
        let seat_plan = self.seats.get_mut(seat.0)?;
        match change {
            PlanChange::TakeBack(_) => seat_plan.last_action = None,
            PlanChange::Act(_, action) if action.ends_turn() => {
                seat_plan.last_action = Some(action)
            }
            PlanChange::Act(..) if seat_plan.plan.len() >= LONGEST_PLAN => return None,
            PlanChange::Act(_, action) => seat_plan.plan.push(action),
        }
        Some(())
    }

    /// Takes every turn that is left in the year, and returns the fleets that sailed.
    pub fn carry_out(&mut self, game: &mut Game, eddie: &mut bool) -> Vec<Fleet> {
        let mut fleets = Vec::new();
        if game.turn().is_some() {
            for seat_plan in &mut self.seats {
                (seat_plan.refused, seat_plan.was_cut_short) = Default::default();
            }
        }
        while let Some(seat) = game.turn() {
            let seat_plan = &mut self.seats[seat.0];
            let last = match game.options().admirals[seat.0].control {
                PersonOrRival::Rival(level) => Action::RivalTurn(level),
                PersonOrRival::Person if seat_plan.is_on_autopilot => {
                    Action::RivalTurn(AUTOPILOT_LEVEL)
                }
                PersonOrRival::Person => seat_plan.last_action.unwrap_or(Action::Pass),
            };
            seat_plan.apply(game, eddie, seat, Some(last), &mut fleets);
            *eddie = false;
        }
        for seat_plan in &mut self.seats {
            seat_plan.plan.clear();
            seat_plan.last_action.take_if(|last| *last != Action::PassUntilNews);
        }
        fleets
    }

    /// At the start of a year, stops the automatic passing of Shift+F2 for each seat that now has
    /// news.
    pub fn stop_skipping(&mut self, game: &Game) {
        for (seat, seat_plan) in game.options().seats().zip(&mut self.seats) {
            seat_plan
                .last_action
                .take_if(|last| *last == Action::PassUntilNews && game.has_news_for(seat));
        }
    }

    /// Carries out the plan of the seat whose turn it is, and leaves the turn open unless the plan
    /// ended it. Returns the fleets that were sent, or `None` if the seat had planned nothing.
    pub fn carry_out_next(&mut self, game: &mut Game, eddie: &mut bool) -> Option<Vec<Fleet>> {
        let seat = game.turn()?;
        let has_player = game.people().any(|seat| !self.seats[seat.0].is_on_autopilot);
        let seat_plan = &mut self.seats[seat.0];
        let autopilot =
            (seat_plan.is_on_autopilot && has_player).then_some(Action::RivalTurn(AUTOPILOT_LEVEL));
        let last = autopilot.or(seat_plan.last_action.take());
        if last.is_none() && seat_plan.plan.is_empty() {
            return None;
        }
        let mut fleets = Vec::new();
        seat_plan.apply(game, eddie, seat, last, &mut fleets);
        seat_plan.plan.clear();
        Some(fleets)
    }

    /// Whether seats and plans that were read from a file are consistent with `game`.
    pub fn is_valid(&self, game: &Game) -> bool {
        self.invitation.is_valid(MOST_SEATS)
            && self.minutes != Some(0)
            && self.has_valid_plans(game)
    }

    pub fn has_valid_plans(&self, game: &Game) -> bool {
        let is_system = |id| game.options().system_ids().any(|known| known == id);
        let is_route = |order: &Order| is_system(order.from) && is_system(order.to);
        let can_be_planned = |action: &Action| match action {
            Action::Send(order) => is_route(order),
            &Action::SetStandingOrder(from, to) => is_system(from) && is_system(to),
            Action::KeepGarrison(order) => is_system(order.from) && is_system(order.to),
            &other => !other.ends_turn(),
        };
        let is_valid = |seat_plan: &SeatPlan| {
            seat_plan.plan.len() <= LONGEST_PLAN
                && seat_plan.plan.iter().all(can_be_planned)
                && seat_plan.refused.iter().all(is_route)
                && match seat_plan.last_action {
                    Some(Action::SendAll(to)) => is_system(to),
                    other => matches!(other, None | Some(Action::Pass | Action::PassUntilNews)),
                }
        };
        self.seats.len() == game.options().admirals.len() && self.seats.iter().all(is_valid)
    }
}

impl SeatPlan {
    /// Applies the plan and then `last` to the real game, and adds what was sent to `fleets`.
    fn apply(
        &mut self,
        game: &mut Game,
        eddie: &mut bool,
        seat: Seat,
        last: Option<Action>,
        fleets: &mut Vec<Fleet>,
    ) {
        // A planned cancellation counts the orders as the player saw them, but the real game has
        // only those for which the calendar had room. This list has `Some` for each refused order,
        // so that the index can be translated.
        let mut orders: Vec<Option<Order>> = vec![None; game.view(seat).orders.len()];
        for mut action in self.plan.iter().copied().chain(last) {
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
                LogEntry::Orders(sailed) => fleets.extend(sailed),
                LogEntry::TakenBack(fleet) => {
                    fleets.iter().rposition(|it| *it == fleet).map(|place| fleets.remove(place));
                }
                _ => {}
            }
        }
        self.refused = orders.into_iter().flatten().collect();
    }
}
