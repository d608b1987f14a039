//! The order that is being entered in the war room, and what each key or click does to it.
//!
//! A key that makes no sense is refused at once, and the order starts over. The remaining keys of a
//! mistyped order, up to its Enter, send nothing, so a fast typist loses only that order.

use super::seat_view::SeatView;
use super::target;
use crate::pc::Key;
use crate::pc::text::counted;
use crate::programs::warp::action::{Action, OrderKind};
use crate::programs::warp::rules::{Order, Ships, StandingOrder, SystemId};
use crate::ui::Message;

/// Typing stops at this many ships, which is more than any system can have.
pub const MOST_TYPED: Ships = 99_999_999;

#[rustfmt::skip]
const KEYS_THAT_DROP_AN_ORDER: [Key; 10] = [
    Key::F1, Key::F2, Key::F4, Key::F7, Key::SHIFT_F2, Key::SHIFT_F3, Key::SHIFT_F7,
    Key::TAB, Key::SHIFT_TAB, Key::DEL,
];

/// A key, or a click that has been matched to what was under it.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Key(Key),
    /// A click on a system, on the map or in a list.
    System(SystemId),
    /// A click on a number of ships.
    Ships(Ships),
    /// A click on an order that was given. The index counts this turn's orders first, and then the
    /// standing ones, which repeat every year.
    Order(usize),
    /// A click that makes the chosen route a standing order.
    EveryYear,
}

/// The part of the order that the editor is waiting for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    From,
    To(SystemId),
    Ships(SystemId, SystemId),
    /// A standing order has been set, and a number may follow for the ships that it keeps.
    Keep(SystemId, SystemId),
    /// The player has pressed F7 (send all ships), and must now choose the destination.
    AllTo,
    /// The player must confirm with Y or N that F7 is to send all ships to this system.
    ConfirmAll(SystemId),
    /// An order that was given has been chosen, and may be cancelled.
    Cancel(usize),
}

/// The half-finished order, and the message that answered the last key.
#[derive(Default)]
pub struct OrderEditor {
    pub kind: OrderKind,
    pub step: Step,
    pub ships: Option<Ships>,
    /// Whether the number of ships is the editor's suggestion and was not typed, so that a typed
    /// digit replaces it.
    pub is_offered: bool,
    /// The system that the arrows or a click have picked out to look at.
    pub pointer: Option<SystemId>,
    /// The system that was last chosen as a source, from which Tab and the arrow keys move on.
    last_source: Option<SystemId>,
    /// The message that is shown in response to the player's last key.
    pub answer: Option<Message>,
    pub refusal: Option<String>,
    /// Whether the message for a refused order was on the screen while the player paused, and so is
    /// assumed to have been read.
    refusal_was_seen: bool,
    /// Whether the keys that are coming may be the rest of a refused order.
    is_mistyped: bool,
}

impl OrderEditor {
    /// Notes that the player has had time to read the screen.
    pub fn note_pause(&mut self) {
        (self.refusal_was_seen, self.is_mistyped) = (true, false);
    }

    pub fn unseen_refusal(&self) -> Option<&String> {
        self.refusal.as_ref().filter(|_| !self.refusal_was_seen)
    }

    /// The source and the destination of the order that is being made or looked at.
    pub fn ends(&self, seat_view: &SeatView) -> (Option<SystemId>, Option<SystemId>) {
        match self.step {
            Step::From | Step::AllTo => (None, self.pointer),
            Step::To(from) => (Some(from), self.pointer),
            Step::Ships(from, to) | Step::Keep(from, to) => (Some(from), Some(to)),
            Step::ConfirmAll(to) => (None, Some(to)),
            Step::Cancel(index) => seat_view.routes().nth(index).unzip(),
        }
    }

    /// Returns the source and destination of an order that is fully typed but not yet confirmed
    /// with Enter.
    fn unsent_route(&self) -> Option<(SystemId, SystemId)> {
        match (self.step, self.ships) {
            (Step::Ships(from, to), _) | (Step::Keep(from, to), Some(_)) => Some((from, to)),
            _ => None,
        }
    }

    /// Whether `input` must wait, because it would drop an order that lacks only its Enter. If so,
    /// the player is told.
    pub fn holds_up(&mut self, input: Input, seat_view: &SeatView) -> bool {
        let would_drop = match input {
            Input::Key(key) => KEYS_THAT_DROP_AN_ORDER.contains(&key),
            // While ships are being chosen, a click on a system changes the destination.
            Input::System(_) => matches!(self.step, Step::Keep(..)),
            Input::Order(_) => true,
            Input::Ships(_) | Input::EveryYear => false,
        };
        let Some((from, to)) = self.unsent_route().filter(|_| would_drop) else { return false };
        let text = format!(
            "{} is not sent yet. Enter sends it, and Esc drops it.",
            seat_view.route(from, to)
        );
        self.answer = Some(Message::Warning(text));
        true
    }

    /// Applies a key or click to the order that is being entered. Returns the action that the game
    /// should now carry out, if any.
    pub fn handle(&mut self, input: Input, seat_view: &SeatView) -> Option<Action> {
        self.answer = None;
        self.refusal = self.unseen_refusal().cloned();
        match (input, self.step) {
            (Input::Key(key), _) => return self.press(key, seat_view),
            (Input::System(id), _) => return self.click(id, seat_view),
            (Input::EveryYear, Step::Ships(from, to)) => {
                return self.set_standing(from, to, seat_view);
            }
            (Input::EveryYear, _) => {}
            (Input::Ships(ships), _) => self.offer(ships),
            (Input::Order(index), _) if index < seat_view.routes().count() => {
                self.start(OrderKind::Fleet, Step::Cancel(index))
            }
            // The clicked order no longer exists, because the list was not redrawn after it was
            // cancelled. The click is ignored.
            (Input::Order(_), _) => {}
        }
        None
    }

    fn press(&mut self, key: Key, seat_view: &SeatView) -> Option<Action> {
        let (orders, given) = (seat_view.routes().count(), seat_view.view.orders.len());

        match (key, self.step) {
            (Key::F2 | Key::SHIFT_F2, Step::ConfirmAll(_)) => {
                self.answer = Some(Message::warning("First answer Y to send them all, or N."))
            }
            (Key::F2, _) => return Some(self.end_turn(Action::Pass)),
            (Key::SHIFT_F2, _) => return Some(self.end_turn(Action::PassUntilNews)),
            (Key::ESC, _) => {
                self.start(OrderKind::Fleet, Step::From);
                (self.refusal, self.is_mistyped) = (None, false);
            }
            (Key::F4, _) => self.start(OrderKind::Measure, Step::From),
            (Key::F7, _) => self.start(OrderKind::AllShips, Step::AllTo),
            (Key::SHIFT_F7, _) => self.start(OrderKind::Standing, Step::From),
            (Key::F8, _) => return Some(Action::SwitchDrive),
            (Key::TAB | Key::SHIFT_TAB, _) => self.next_source(key == Key::TAB, seat_view),
            (Key::BACKSPACE, _) => self.go_back(),
            // As in any field, End lets an offered number be edited, which a phone's keyboard
            // relies on.
            (Key::END, _) => self.is_offered = false,
            (Key::DEL | Key::ENTER, Step::Cancel(index)) => return self.cancel(index, seat_view),
            (Key::UP, Step::Cancel(index)) => {
                self.step = Step::Cancel((index + orders - 1) % orders)
            }
            (Key::DOWN, Step::Cancel(index)) => self.step = Step::Cancel((index + 1) % orders),
            (Key::DEL, _) if orders == 0 => {
                self.answer = Some(Message::plain("You have no order to cancel."))
            }
            (Key::DEL, _) => self.start(OrderKind::Fleet, Step::Cancel(given.saturating_sub(1))),
            (Key::UP, _) => self.arrow((-1, 0), seat_view),
            (Key::DOWN, _) => self.arrow((1, 0), seat_view),
            (Key::LEFT, _) => self.arrow((0, -1), seat_view),
            (Key::RIGHT, _) => self.arrow((0, 1), seat_view),
            (Key::ENTER, _) => return self.enter(seat_view),
            _ => return self.type_character(key.text().filter(|&typed| typed != ' ')?, seat_view),
        }
        None
    }

    fn enter(&mut self, seat_view: &SeatView) -> Option<Action> {
        let action = match (self.step, self.pointer) {
            _ if self.is_mistyped && self.unsent_route().is_none() => {
                self.start(OrderKind::Fleet, Step::From);
                None
            }
            (Step::Ships(from, to), _) => self.send(from, to, seat_view),
            (Step::Keep(from, to), _) => self.keep_garrison(from, to, seat_view),
            (_, Some(id)) => self.choose(id, seat_view),
            (_, None) => None,
        };
        self.is_mistyped = false;
        action
    }

    fn type_character(&mut self, typed: char, seat_view: &SeatView) -> Option<Action> {
        match (self.step, typed.to_digit(10), seat_view.view.options.system_named(typed)) {
            (Step::ConfirmAll(to), ..) if typed.eq_ignore_ascii_case(&'Y') => {
                return Some(self.end_turn(Action::SendAll(to)));
            }
            (Step::ConfirmAll(_), ..) if typed.eq_ignore_ascii_case(&'N') => {
                self.start(OrderKind::Fleet, Step::From)
            }
            (Step::ConfirmAll(_), ..) => {}
            (Step::Ships(..) | Step::Keep(..), Some(digit), _) => {
                let typed_before = self.ships.filter(|_| !self.is_offered).unwrap_or(0);
                (self.ships, self.is_offered) =
                    (Some(MOST_TYPED.min(typed_before * 10 + digit)), false);
            }
            (Step::Ships(from, to), ..) if typed == '=' => match seat_view.defenders(from, to) {
                Some(defenders) => self.offer(defenders.enough()),
                None => self.refuse_key(format!(
                    "{} is yours, so there is no battle to win.",
                    seat_view.name(to)
                )),
            },
            (_, _, Some(id)) => {
                if let Some((from, to)) = self.unsent_route() {
                    self.refuse(format!(
                        "{} lacked its Enter, and was not sent.",
                        seat_view.route(from, to)
                    ));
                }
                return self.choose(id, seat_view);
            }
            (Step::Ships(..) | Step::Keep(..), ..) => {
                self.refuse_key("The number of ships must be in digits.".into())
            }
            _ => self.refuse_key(format!(
                "There is no system {typed}. An order is like AB50 and Enter."
            )),
        }
        None
    }

    /// Handles a click on a system. One that cannot be the source is only described, and a second
    /// click on the source cancels the order.
    fn click(&mut self, id: SystemId, seat_view: &SeatView) -> Option<Action> {
        let may_be_source = self.kind == OrderKind::Measure || seat_view.view.holds(id);
        match self.step {
            Step::From | Step::Cancel(_) | Step::Keep(..) if !may_be_source => {
                self.start(self.kind, Step::From);
                self.pointer = Some(id);
            }
            Step::To(from) | Step::Ships(from, _)
                if from == id && self.kind == OrderKind::Fleet =>
            {
                self.start(OrderKind::Fleet, Step::From);
            }
            Step::To(from) | Step::Ships(from, _) if self.kind == OrderKind::Fleet => {
                self.start(OrderKind::Fleet, Step::Ships(from, id));
                let left = seat_view.view.ships_left(from);
                self.offer(seat_view.defenders(from, id).map_or(left, |it| it.enough().min(left)));
            }
            _ => return self.choose(id, seat_view),
        }
        None
    }

    /// Takes a system as the source or the destination, whichever is awaited.
    fn choose(&mut self, id: SystemId, seat_view: &SeatView) -> Option<Action> {
        let name = seat_view.name(id);
        match (self.step, self.kind) {
            (Step::AllTo | Step::ConfirmAll(_), _) => self.start(self.kind, Step::ConfirmAll(id)),
            (Step::To(from), OrderKind::Standing) => return self.set_standing(from, id, seat_view),
            (Step::To(from), _) if from == id => {
                self.refuse_key(format!("{name} to {name} is no voyage."))
            }
            (Step::To(from), OrderKind::Measure) => {
                self.finish(target::measurement(from, id, seat_view))
            }
            (Step::To(from), _) => self.start(self.kind, Step::Ships(from, id)),
            (_, kind) if kind == OrderKind::Measure || seat_view.view.holds(id) => {
                self.start(kind, Step::To(id))
            }
            _ => {
                self.refuse_key(format!("You do not hold {name}, so you cannot send from it."));
                self.pointer = Some(id);
            }
        }
        None
    }

    /// Moves the pointer or, once both systems are chosen, changes the number by one or ten.
    fn arrow(&mut self, direction @ (down, right): (i64, i64), seat_view: &SeatView) {
        let changed = |ships: Ships| ships.saturating_add_signed((right - 10 * down) as i32);
        match self.step {
            Step::Ships(from, _) => {
                let left = seat_view.view.ships_left(from);
                return self.offer(changed(self.ships.unwrap_or(left)).min(left).max(1));
            }
            Step::Keep(..) => return self.offer(changed(self.ships.unwrap_or(0)).min(MOST_TYPED)),
            _ => {}
        }
        let here = self.pointer.or(self.last_source).unwrap_or(SystemId(seat_view.view.seat.0));
        let is_placed = self.pointer.is_some() || matches!(self.step, Step::To(_));
        self.pointer = seat_view.map.next(here, direction).filter(|_| is_placed).or(Some(here));
    }

    fn next_source(&mut self, forwards: bool, seat_view: &SeatView) {
        let (idle, last) = (seat_view.idle_systems(), self.last_source);
        let next = match forwards {
            true => idle.iter().find(|&&id| Some(id) > last).or(idle.first()),
            false => idle.iter().rfind(|&&id| Some(id) < last).or(idle.last()),
        };
        match next {
            Some(&id) => self.start(OrderKind::Fleet, Step::To(id)),
            None => self.finish("No system of yours has idle ships.".into()),
        }
    }

    fn go_back(&mut self) {
        match (self.step, self.ships) {
            (Step::Ships(..) | Step::Keep(..), Some(ships)) => {
                self.ships = (ships >= 10 && !self.is_offered).then_some(ships / 10);
            }
            (Step::Ships(from, _), None) => self.start(self.kind, Step::To(from)),
            (Step::To(_), _) => self.start(self.kind, Step::From),
            (Step::ConfirmAll(_), _) => self.start(self.kind, Step::AllTo),
            _ => self.start(OrderKind::Fleet, Step::From),
        }
    }

    fn send(&mut self, from: SystemId, to: SystemId, seat_view: &SeatView) -> Option<Action> {
        let (left, route) = (seat_view.view.ships_left(from), seat_view.route(from, to));
        let (ships, source) = (self.ships.unwrap_or(left), seat_view.name(from));
        if ships > left || left == 0 {
            self.refuse(format!(
                "{route} was not sent:\n{source} has {} left.",
                counted(left, "ship")
            ));
        } else if ships == 0 {
            self.refuse(format!("{route} was not sent: it had no ships."));
        } else {
            self.finish(format!("Sent {} from {route}.", counted(ships, "ship")));
            if seat_view.is_too_late(seat_view.arrival(from, to)) {
                let warning = format!(
                    "Sent from {route}, but the fleet\nlands after the war ends! Del cancels."
                );
                self.answer = Some(Message::Warning(warning));
            }
            return Some(Action::Send(Order { from, to, ships, drive: seat_view.drive }));
        }
        None
    }

    fn set_standing(
        &mut self,
        from: SystemId,
        to: SystemId,
        seat_view: &SeatView,
    ) -> Option<Action> {
        match from == to {
            true => self.finish(format!("{} now has no standing order.", seat_view.name(from))),
            false => self.start(OrderKind::Fleet, Step::Keep(from, to)),
        }
        Some(Action::SetStandingOrder(from, to))
    }

    fn keep_garrison(
        &mut self,
        from: SystemId,
        to: SystemId,
        seat_view: &SeatView,
    ) -> Option<Action> {
        let order = StandingOrder { from, to, keep: self.ships.unwrap_or(0) };
        self.finish(target::standing_order(seat_view, order));
        (order.keep > 0).then_some(Action::KeepGarrison(order))
    }

    fn cancel(&mut self, index: usize, seat_view: &SeatView) -> Option<Action> {
        let Some(order) = seat_view.view.orders.get(index) else {
            let (from, _) = seat_view.routes().nth(index)?;
            return self.set_standing(from, from, seat_view);
        };
        self.finish(format!("{} is cancelled.", seat_view.route(order.from, order.to)));
        Some(Action::Cancel(index))
    }

    fn start(&mut self, kind: OrderKind, step: Step) {
        (self.kind, self.step, self.ships, self.pointer) = (kind, step, None, None);
        if let Step::To(source) = step {
            self.last_source = Some(source);
        }
    }

    fn finish(&mut self, answer: String) {
        self.start(OrderKind::Fleet, Step::From);
        self.answer = Some(Message::Done(answer));
    }

    fn offer(&mut self, ships: Ships) {
        (self.ships, self.is_offered) = (Some(ships), true);
    }

    /// Forgets the order that was being made, and returns the `action` that ends the turn.
    fn end_turn(&mut self, action: Action) -> Action {
        self.start(OrderKind::Fleet, Step::From);
        action
    }

    pub fn refuse(&mut self, text: String) {
        self.start(OrderKind::Fleet, Step::From);
        (self.refusal, self.refusal_was_seen, self.answer) = (Some(text), false, None);
    }

    /// Refuses a key. If one order has several bad keys, the message stays that of the first.
    fn refuse_key(&mut self, text: String) {
        let first = self.refusal.take().filter(|_| self.is_mistyped);
        self.refuse(first.unwrap_or(text));
        self.is_mistyped = true;
    }
}
