//! One seat's war room in a war with guests or by mail. It is drawn from the seat's private copy of
//! the game, which holds no other admiral's fleets.

use jiff::civil::DateTime;

use super::public_screens::YearStatus;
use crate::pc::remote::GuestScreen;
use crate::pc::text::counted;
use crate::pc::{Event, Key, Screen};
use crate::programs::warp::action::Action;
use crate::programs::warp::multiplayer::table::{LONGEST_PLAN, PlanningCopy, SeatPlan};
use crate::programs::warp::palette::Palette;
use crate::programs::warp::room::{NoTurnNotice, Room, RoomRequest};
use crate::programs::warp::rules::{Drive, Game, Seat, Year};
use crate::programs::warp::widgets::news::NewsItem;

use crate::ui::Message;

/// The war room of one guest, or of the host, for one year.
pub struct SeatScreen {
    pub palette: &'static Palette,
    seat: Seat,
    has_turn: bool,
    copy: PlanningCopy,
    room: Room,
}

impl SeatScreen {
    pub fn new(
        palette: &'static Palette,
        (game, eddie): (&Game, bool),
        (seat, seat_plan): (Seat, &SeatPlan),
        prefers_chart: Option<bool>,
        now: DateTime,
    ) -> Self {
        let has_turn = game.is_to_move(seat);
        let copy = PlanningCopy::new(game, eddie, seat, seat_plan);
        let game = &copy.game;
        let mut room = Room::new(palette, &game.view(seat), now);
        for order in seat_plan.refused.iter().rev() {
            let [from, to] = [order.from, order.to].map(|id| game.options().system_name(id));
            let text = format!("No room for {from} to {to}: {} stayed", order.ships);
            room.news_items
                .insert(0, NewsItem::personal(palette, Year(game.year().0 - 1), order.from, text));
        }
        if seat_plan.was_cut_short || !seat_plan.refused.is_empty() {
            let text = "The calendar was full at 500 fleets, so some of your ships stayed in port.";
            room.message = Some(Message::fault(text));
        }
        room.prefers_chart = prefers_chart;
        Self { palette, seat, has_turn, copy, room }
    }

    /// Marks this screen as part of a war by mail, so that F1 is labelled as leading to the
    /// letters.
    pub fn by_mail(mut self) -> Self {
        self.room.is_by_mail = true;
        self
    }

    /// The game as this seat has planned it so far.
    pub fn game(&self) -> &Game {
        &self.copy.game
    }

    pub fn tell(&mut self, message: Message) {
        self.room.message = Some(message);
    }

    /// Returns the message for a refused order, if the player has had no time to read it.
    pub fn unseen_refusal(&self) -> Option<Message> {
        self.room.editor.unseen_refusal().map(Message::fault)
    }

    /// Why the seat cannot give orders now, or `None` if it can.
    fn idle(&self, seat_plan: &SeatPlan) -> Option<NoTurnNotice> {
        let game = self.game();
        let over = |text| NoTurnNotice { title: "Your turn is over", text, can_take_back: true };
        let watching =
            |title, text: &str| NoTurnNotice { title, text: text.into(), can_take_back: false };
        Some(match seat_plan.last_action {
            _ if !self.has_turn => watching("Watching", "You have no turn this year."),
            _ if seat_plan.is_on_autopilot => {
                watching("A rival has your seat", "The host can give it back.")
            }
            None => return None,
            Some(Action::SendAll(to)) => {
                over(format!("All your ships will go to {}.", game.options().system_name(to)))
            }
            Some(Action::PassUntilNews) => {
                NoTurnNotice { title: "Skipping", ..over("You pass until there is news.".into()) }
            }
            Some(_) => over(format!(
                "You have given {}.",
                counted(game.view(self.seat).orders.len(), "order")
            )),
        })
    }

    pub fn draw(
        &mut self,
        seat_plan: &SeatPlan,
        status: &YearStatus,
        is_guest: bool,
        is_narrow: bool,
    ) -> GuestScreen {
        let (mut screen, game) = (Screen::default(), &self.copy.game);
        (self.room.is_guest, self.room.is_narrow) = (is_guest, is_narrow);
        (self.room.status, self.room.idle) =
            (Some(status.line(self.palette, game)), self.idle(seat_plan));
        self.room.draw(&mut screen, game.view(self.seat), Drive::of(self.copy.eddie));
        let is_awaited = status.awaited.contains(&self.seat) && !seat_plan.is_on_autopilot;
        GuestScreen { screen, is_awaited, ..GuestScreen::default() }
    }

    /// Whether the player last chose, with F3, the chart and not the lists. The war keeps this
    /// choice for the seat's later turns.
    pub fn prefers_chart(&self) -> Option<bool> {
        self.room.prefers_chart
    }

    /// Handles an event. An action that it returns has already been applied to the seat's copy of
    /// the game. [`Action::Pass`] from a seat that has passed means "take my turn back".
    pub fn handle(
        &mut self,
        event: Event,
        seat_plan: &SeatPlan,
        now: DateTime,
    ) -> Option<RoomRequest> {
        if let Some(idle) = self.idle(seat_plan) {
            return Some(match self.room.browse(event, now)?.key()? {
                Key::F2 if idle.can_take_back => RoomRequest::Act(Action::Pass),
                key => RoomRequest::Command(key),
            });
        }
        let (view, drive) = (self.copy.game.view(self.seat), Drive::of(self.copy.eddie));
        match self.room.handle(event, now, view, drive)? {
            RoomRequest::Act(action)
                if !action.ends_turn() && seat_plan.plan.len() >= LONGEST_PLAN =>
            {
                let text = format!("A year takes at most {LONGEST_PLAN} orders and changes.");
                self.room.editor.refuse(text);
            }
            RoomRequest::Act(action) if self.copy.try_out(action).is_err() => {
                self.room.refuse_for_full_calendar()
            }
            request => return Some(request),
        }
        None
    }
}
