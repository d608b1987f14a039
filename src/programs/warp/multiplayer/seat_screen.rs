//! One seat's war room in a war with guests. It is drawn from the seat's private copy of the game,
//! which holds no other admiral's fleets.

use jiff::civil::DateTime;

use super::public_screens::YearStatus;
use crate::pc::remote::GuestScreen;
use crate::pc::text::counted;
use crate::pc::{Event, Key, Rect, Screen};
use crate::programs::warp::action::Action;
use crate::programs::warp::campaign::Campaign;
use crate::programs::warp::multiplayer::table::{LONGEST_PLAN, PlanningCopy, SeatPlan};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::room::{Request, Room, prompt};
use crate::programs::warp::rules::{Drive, Game, Seat, Year};
use crate::programs::warp::widgets::news::NewsItem;
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::ui::{self, Message};

/// Why a seat has nothing to do at present.
enum Idle {
    Passed(Action),
    OnAutopilot,
    HasNoTurn,
}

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
        campaign: &Campaign,
        seat: Seat,
        seat_plan: &SeatPlan,
        now: DateTime,
    ) -> Self {
        let copy = PlanningCopy::new(&campaign.game, campaign.eddie, seat, seat_plan);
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
        let has_turn = campaign.game.is_to_move(seat);
        Self { palette, seat, has_turn, copy, room }
    }

    /// The game as this seat has planned it so far.
    pub fn game(&self) -> &Game {
        &self.copy.game
    }

    pub fn tell(&mut self, message: Message) {
        self.room.message = Some(message);
    }

    /// A refusal that the player has had no time to read.
    pub fn unseen_refusal(&self) -> Option<Message> {
        self.room.editor.unseen_refusal().map(Message::fault)
    }

    fn idle(&self, seat_plan: &SeatPlan) -> Option<Idle> {
        match seat_plan.last_action {
            _ if !self.has_turn => Some(Idle::HasNoTurn),
            _ if seat_plan.is_on_autopilot => Some(Idle::OnAutopilot),
            last => last.map(Idle::Passed),
        }
    }

    pub fn draw(
        &mut self,
        seat_plan: &SeatPlan,
        status: &YearStatus,
        is_guest: bool,
    ) -> GuestScreen {
        let (mut screen, game) = (Screen::default(), &self.copy.game);
        (self.room.is_guest, self.room.status) = (is_guest, Some(status.line(self.palette, game)));
        self.room.draw(&mut screen, game.view(self.seat), Drive::of(self.copy.eddie));
        let has_halves = self.room.covered_by.is_none();
        if let Some(idle) = self.idle(seat_plan).filter(|_| has_halves) {
            self.draw_idle(&mut screen, &idle, is_guest);
        }
        let is_awaited = status.awaited.contains(&self.seat) && !seat_plan.is_on_autopilot;
        GuestScreen { screen, has_halves, is_awaited, ..GuestScreen::default() }
    }

    /// Draws over the prompt of a seat that has nothing to do. The button that takes a turn back is
    /// placed away from "End turn", so that a double tap does not press it.
    fn draw_idle(&self, screen: &mut Screen, idle: &Idle, is_guest: bool) {
        let (palette, game) = (self.palette, self.game());
        let (title, text) = match idle {
            Idle::Passed(Action::SendAll(to)) => (
                "Your turn is over",
                format!("All your ships will go to {}.", game.options().system_name(*to)),
            ),
            Idle::Passed(_) => {
                let orders = counted(game.view(self.seat).orders.len(), "order");
                ("Your turn is over", format!("You have given {orders}."))
            }
            Idle::OnAutopilot => ("A rival has your seat", "The host can give it back.".into()),
            Idle::HasNoTurn => ("Watching", "You have no turn this year.".into()),
        };
        screen.fill(Rect { top: prompt::TOP + 1, height: 3, ..PANEL }, TEXT, ' ');
        screen.show_cursor(false);
        panel::draw_heading(screen, palette, prompt::TOP, title);
        screen.put(prompt::TOP + 1, PANEL.left, STRONG, &text);
        let first = if is_guest { ("F3", "Map") } else { ("F1", "Seats") };
        let mut keys = vec![first, ("F5", "Totals"), ("PgUp", "Older news"), ("PgDn", "Newer")];
        let mut note = self.room.message.clone().or(self.unseen_refusal());
        if let Idle::Passed(_) = idle {
            keys.push(("F2", "Take it back"));
            note.get_or_insert(Message::plain(
                "F2 takes your turn back, until the last admiral has passed.",
            ));
        }
        if let Some((ink, text)) = note.as_ref().map(|note| palette.theme.messages.apply(note)) {
            ui::paragraph(screen, prompt::MESSAGE, ink, text);
        }
        palette.theme.key_bar.draw(screen, &keys);
    }

    /// Handles an event. An action that it returns has already been applied to the seat's copy of
    /// the game. [`Action::Pass`] from a seat that has passed means "take my turn back".
    pub fn handle(&mut self, event: Event, seat_plan: &SeatPlan, now: DateTime) -> Option<Request> {
        if let Some(idle) = self.idle(seat_plan) {
            return Some(match (idle, self.room.browse(event, now)?.key()?) {
                (Idle::Passed(_), Key::F2) => Request::Act(Action::Pass),
                (_, key) => Request::Command(key),
            });
        }
        let (view, drive) = (self.copy.game.view(self.seat), Drive::of(self.copy.eddie));
        match self.room.handle(event, now, view, drive)? {
            Request::Act(action) if !action.ends_turn() && seat_plan.plan.len() >= LONGEST_PLAN => {
                let text = format!("A year takes at most {LONGEST_PLAN} orders and changes.");
                self.room.editor.refuse(text);
            }
            Request::Act(action) if self.copy.try_out(action).is_err() => {
                self.room.refuse_for_full_calendar()
            }
            request => return Some(request),
        }
        None
    }
}
