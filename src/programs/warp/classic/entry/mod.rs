//! Command entry: what each key does in a player's turn.

mod draft;
mod view;

use crate::pc::{Key, Pc, Result};
use crate::programs::warp::action::{Action, OrderKind};
use crate::programs::warp::common::function_keys;
use crate::programs::warp::rules::{Order, Refusal, Seat, StandingOrder};
use crate::programs::warp::session::Session;
use crate::ui::Message;
use draft::{OrderDraft, Step};

/// These keys are refused while a complete order is waiting for Enter, because they would discard
/// it. Orders are typed unseen, so the player would not notice the loss.
const WOULD_DROP_AN_ORDER: [Key; 7] =
    [Key::F1, Key::F2, Key::F4, Key::F7, Key::SHIFT_F2, Key::SHIFT_F3, Key::SHIFT_F7];

/// One player's turn at the 1988 command entry.
struct Turn<'a> {
    session: &'a mut Session,
    seat: Seat,
    draft: OrderDraft,
    /// The standing order that the last key completed. Digits typed next are added to it, as the
    /// number of ships to keep in port.
    last_standing: Option<OrderDraft>,
}

/// Runs one player's turn on the 1988 order screen, until the player ends the turn or leaves for
/// the menu or the war room.
pub fn take_turn(pc: &mut Pc, session: &mut Session, seat: Seat) -> Result<()> {
    let mut turn = Turn { session, seat, draft: OrderDraft::default(), last_standing: None };
    while turn.session.campaign.is_turn_of(seat) && !turn.session.campaign.features.war_room {
        view::draw(&mut pc.screen, turn.session, seat, &turn.draft);
        let key = pc.read_key()?.with_alternate_keys();
        turn.session.warning = None;
        turn.handle_key(pc, key)?;
    }
    Ok(())
}

/// The message for a refused order. Other players are watching, so it names no system and no
/// number.
fn explain(refusal: Refusal) -> Message {
    Message::fault(match refusal {
        Refusal::NoSuchSource => "Refused: there is no such system to send from.",
        Refusal::NotYours => "Refused: you do not hold the system that you are sending from.",
        Refusal::NoSuchDestination => "Refused: there is no such destination.",
        Refusal::SameSystem => "Refused: the source and the destination are the same system.",
        Refusal::NoShips => {
            "Refused: no ships were given. Type from, to, ships, and only then Enter."
        }
        Refusal::TooFewShips => "Refused: you do not have that many ships left there.",
        Refusal::CalendarFull => {
            "Refused: the calendar is full at 500 fleets, so these stay in port."
        }
    })
}

impl Turn<'_> {
    fn handle_key(&mut self, pc: &mut Pc, key: Key) -> Result<()> {
        if let Some(standing) = self.last_standing.take()
            && key.text().is_some_and(|typed| typed.is_ascii_digit())
        {
            self.draft = standing;
        }
        match key {
            _ if self.draft.step() == Step::Ships && WOULD_DROP_AN_ORDER.contains(&key) => {
                self.say(Message::fault(
                    "Your order is not sent yet. Enter sends it, and Esc drops it.",
                ));
            }
            Key::F2 => self.pass(pc, Action::Pass)?,
            Key::SHIFT_F2 => self.pass(pc, Action::PassUntilNews)?,
            Key::F4 => self.start(OrderKind::Measure),
            Key::F7 => self.start(OrderKind::AllShips),
            Key::F8 => self.switch_drive(pc)?,
            Key::SHIFT_F7 => self.start(OrderKind::Standing),
            _ if function_keys::KEYS.contains(&key) => {
                if let Some(answer) = function_keys::handle(pc, self.session, self.seat, key)? {
                    self.say(answer);
                }
            }
            Key::ESC => self.start(OrderKind::Fleet),
            Key::DEL if self.draft.is_blank() => self.take_back(pc)?,
            Key::DEL => self.start(OrderKind::Fleet),
            Key::BACKSPACE if self.draft.kind == OrderKind::Fleet && self.draft.is_blank() => {
                self.say(Message::plain("There is nothing to correct. Del takes back an order."));
            }
            Key::BACKSPACE => self.draft.backspace(),
            Key::ENTER if self.draft.step() == Step::Ships => self.finish(pc)?,
            _ => {
                if let Some(typed) = key.text().filter(|&typed| typed != ' ') {
                    self.session.campaign.notice = None;
                    if self.draft.add(typed) {
                        self.finish(pc)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn start(&mut self, kind: OrderKind) {
        (self.draft, self.session.campaign.notice) = (OrderDraft::of(kind), None);
    }

    fn say(&mut self, notice: Message) {
        self.session.campaign.notice = Some(notice);
    }

    /// Carries out an action, and shows `done` or the reason for refusing it. The message is set
    /// first, so that it is stored together with the action.
    fn act(&mut self, pc: &mut Pc, action: Action, done: &str) -> Result<()> {
        self.say(Message::done(done));
        self.session.act(pc, action)?.map_or(Ok(()), |refusal| self.refuse(pc, explain(refusal)))
    }

    fn refuse(&mut self, pc: &mut Pc, why: Message) -> Result<()> {
        self.say(why);
        self.session.store(pc)
    }

    /// Carries out the order that has been typed, and clears the prompt for the next.
    fn finish(&mut self, pc: &mut Pc) -> Result<()> {
        let draft = std::mem::take(&mut self.draft);
        let (options, drive) =
            (self.session.campaign.game.options(), self.session.campaign.drive());
        let to = draft.destination(options);
        let route = draft.source(options).and_then(|from| Ok((from, to?)));
        match (draft.kind, route, draft.ships()) {
            (OrderKind::Measure, ..) => {
                view::draw_measure(&mut pc.screen, self.session, self.seat, route.ok());
                pc.read_key().map(drop)
            }
            (OrderKind::AllShips, ..) => match to {
                Ok(to) => self.pass(pc, Action::SendAll(to)),
                Err(refusal) => self.refuse(pc, explain(refusal)),
            },
            (.., None) => self.refuse(pc, Message::fault("Refused: the ships must be in digits.")),
            (_, Err(refusal), _) => self.refuse(pc, explain(refusal)),
            (OrderKind::Standing, Ok((from, to)), Some(keep)) if draft.step() == Step::Ships => {
                let order = Action::KeepGarrison(StandingOrder { from, to, keep });
                self.act(pc, order, "Standing orders updated.")
            }
            (OrderKind::Standing, Ok((from, to)), _) => {
                self.last_standing = Some(draft);
                let done = "Standing orders updated. To keep a garrison, type its size and Enter.";
                self.act(pc, Action::SetStandingOrder(from, to), done)
            }
            (OrderKind::Fleet, Ok((from, to)), Some(ships)) => {
                let order = Action::Send(Order { from, to, ships, drive });
                self.act(pc, order, "Order accepted. Give another, or pass.")
            }
        }
    }

    /// Ends the turn with F2, Shift+F2 or F7.
    fn pass(&mut self, pc: &mut Pc, action: Action) -> Result<()> {
        self.session.campaign.notice = None;
        self.session.act(pc, action).map(drop)
    }

    fn take_back(&mut self, pc: &mut Pc) -> Result<()> {
        let given = self.session.campaign.game.view(self.seat).orders.len();
        let Some(last) = given.checked_sub(1) else {
            self.say(Message::fault("There is no order to take back in this turn."));
            return Ok(());
        };
        let text = "Your last accepted order is taken back: that fleet stays in port.";
        self.act(pc, Action::Cancel(last), text)
    }

    fn switch_drive(&mut self, pc: &mut Pc) -> Result<()> {
        let text = match self.session.campaign.eddie {
            false => "Crazy Eddie for the next fleet: twice the speed, and heavy losses.",
            true => "Crazy Eddie is off. The next fleet has the normal drive.",
        };
        self.act(pc, Action::SwitchDrive, text)
    }
}
