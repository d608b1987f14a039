//! One seat's war room for one year, for a guest or for the host. It is drawn from the seat's own
//! rehearsal of the year and from what is public, and never from the real game.

use jiff::civil::DateTime;

use super::public::Progress;
use crate::pc::remote::GuestScreen;
use crate::pc::text::counted;
use crate::pc::{Event, Key, Rect, Screen};
use crate::programs::warp::action::Action;
use crate::programs::warp::board::news::Story;
use crate::programs::warp::board::panel::{self, PANEL};
use crate::programs::warp::campaign::Campaign;
use crate::programs::warp::classic::{map, statistics};
use crate::programs::warp::multiplayer::table::{LONGEST_PLAN, Move, PlanningCopy, SeatPlan};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::room::prompt;
use crate::programs::warp::room::state::{Request, Room};
use crate::programs::warp::room::turn::{CALENDAR_FULL, READING_TIME};
use crate::programs::warp::rules::{Drive, Game, Seat, Year};
use crate::ui::{self, Message};

/// What the person at a station asks for.
pub enum Wish {
    Move(Move),
    /// A key that leads out of the war. Only the host's are obeyed.
    Command(Key),
}

/// Why a seat has nothing to do at present.
enum Idle {
    Passed(Action),
    StoodInFor,
    HasNoTurn,
}

pub struct Station {
    pub palette: &'static Palette,
    seat: Seat,
    has_turn: bool,
    rehearsal: PlanningCopy,
    room: Room,
    /// F3 or F5, while its screen covers the room.
    covered_by: Option<Key>,
    last_event: Option<DateTime>,
}

impl Station {
    pub fn new(
        palette: &'static Palette,
        campaign: &Campaign,
        seat: Seat,
        chair: &SeatPlan,
    ) -> Self {
        let rehearsal = PlanningCopy::new(&campaign.game, campaign.eddie, seat, chair);
        let game = &rehearsal.game;
        let mut room = Room::new(palette, game, seat);
        for order in chair.refused.iter().rev() {
            let [from, to] = [order.from, order.to].map(|id| game.chart().name(id));
            let text = format!("No room for {from} to {to}: {} stayed", order.ships);
            room.stories
                .insert(0, Story::personal(palette, Year(game.year().0 - 1), order.from, text));
        }
        if chair.was_cut_short || !chair.refused.is_empty() {
            let text = "The calendar was full at 500 fleets, so some of your ships stayed in port.";
            room.message = Some(Message::fault(text));
        }
        let has_turn = campaign.game.is_to_move(seat);
        Self { palette, seat, has_turn, rehearsal, room, covered_by: None, last_event: None }
    }

    /// The game as this seat has planned it so far.
    pub fn game(&self) -> &Game {
        &self.rehearsal.game
    }

    pub fn tell(&mut self, message: Message) {
        self.room.message = Some(message);
    }

    /// A refusal that the player has had no time to read.
    pub fn unseen_refusal(&self) -> Option<Message> {
        self.room.desk.unseen_refusal().map(Message::fault)
    }

    fn drive(&self) -> Drive {
        if self.rehearsal.eddie { Drive::Eddie } else { Drive::Normal }
    }

    fn idle(&self, chair: &SeatPlan) -> Option<Idle> {
        match chair.last_action {
            _ if !self.has_turn => Some(Idle::HasNoTurn),
            _ if chair.has_stand_in => Some(Idle::StoodInFor),
            last => last.map(Idle::Passed),
        }
    }

    pub fn draw(&mut self, chair: &SeatPlan, progress: &Progress, is_guest: bool) -> GuestScreen {
        let (mut screen, game) = (Screen::default(), &self.rehearsal.game);
        match self.covered_by {
            Some(Key::F3) => map::draw_for(&mut screen, self.palette, game, self.seat),
            Some(_) => statistics::draw(&mut screen, self.palette, game),
            None => {
                (self.room.is_guest, self.room.status) =
                    (is_guest, Some(progress.line(self.palette, game)));
                self.room.draw(&mut screen, game, self.drive());
                if let Some(idle) = self.idle(chair) {
                    self.draw_idle(&mut screen, &idle, is_guest);
                }
            }
        }
        GuestScreen { screen, has_halves: self.covered_by.is_none(), ..GuestScreen::default() }
    }

    /// Covers the prompt. The way to take a turn back is not where a second tap on "End turn" lands.
    fn draw_idle(&self, screen: &mut Screen, idle: &Idle, is_guest: bool) {
        let (palette, game) = (self.palette, self.game());
        let (title, text) = match idle {
            Idle::Passed(Action::SendAll(to)) => (
                "Your turn is over",
                format!("All your ships will go to {}.", game.chart().name(*to)),
            ),
            Idle::Passed(_) => {
                let orders = counted(game.view(self.seat).orders.len(), "order");
                ("Your turn is over", format!("You have given {orders}."))
            }
            Idle::StoodInFor => ("A rival has your seat", "The host can give it back.".into()),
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

    /// Takes an event that came at the time `now`. A move that it returns has been rehearsed.
    pub fn handle(&mut self, event: Event, chair: &SeatPlan, now: DateTime) -> Option<Wish> {
        let has_paused = |last| now.duration_since(last) >= READING_TIME;
        if self.last_event.replace(now).is_some_and(has_paused) {
            self.room.desk.note_pause();
        }
        if self.covered_by.take().is_some() {
            return None;
        }
        let request = match (self.idle(chair), event.with_alternate_keys()) {
            (None, _) => self.room.handle(event, &self.rehearsal.game, self.drive())?,
            (Some(Idle::Passed(_)), Event::Key(Key::F2)) => {
                return Some(Wish::Move(Move::TakeBack(self.seat)));
            }
            (Some(_), event) if self.room.picture.lists.turn_page(event) => return None,
            (Some(_), event) => Request::Command(event.key()?),
        };
        match request {
            Request::Command(key @ (Key::F3 | Key::F5)) => self.covered_by = Some(key),
            Request::Command(key) => return Some(Wish::Command(key)),
            Request::Act(action @ (Action::Pass | Action::SendAll(_))) => {
                self.room.desk.put_away();
                return Some(Wish::Move(Move::Act(self.seat, action)));
            }
            Request::Act(_) if chair.plan.len() >= LONGEST_PLAN => {
                self.room
                    .desk
                    .refuse(format!("A year takes at most {LONGEST_PLAN} orders and changes."));
            }
            Request::Act(action) => match self.rehearsal.try_out(action) {
                Ok(()) => return Some(Wish::Move(Move::Act(self.seat, action))),
                Err(_) => self.room.desk.refuse(CALENDAR_FULL.into()),
            },
        }
        None
    }
}
