//! The loop that serves all the players at once. It shows each a screen, waits for a key from any
//! of them, and acts on it. A change to a plan is stored before it is shown, so an order that a
//! guest has seen accepted survives a kill.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::host_commands::{self, AfterCommand};
use super::public_screens::{self, YearStatus};
use super::seat_screen::SeatScreen;
use super::seats_page::SeatsPage;
use super::table::{Occupant, PlanChange, SeatTable};
use crate::pc::remote::{
    Animation, GuestEvent, GuestInput, GuestScreen, GuestView, JoinProblem, PromptId, Token,
    ViewContent,
};
use crate::pc::{Event, Key, Pc, Result};
use crate::programs::warp::action::Action;
use crate::programs::warp::campaign::{Campaign, CurrentScreen};
use crate::programs::warp::common::function_keys;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::room::{self, RoomRequest, battles};
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;
use crate::programs::warp::widgets::chart;
use crate::programs::warp::widgets::overview::PublicOverview;
use crate::programs::warp::widgets::star_map::StarMap;
use crate::ui::Message;
use crate::ui::lobby::GameHost;

/// Each change to a plan adds a line to the recovery file. A plan's length is limited, but a turn
/// can be ended and taken back for ever, so after this many take-backs the file is written afresh.
const TAKE_BACKS_PER_REWRITE: usize = 16;

/// Runs a war with guests, until it ends or the host goes to the main menu.
pub struct WarLoop<'a> {
    session: &'a mut Session,
    host: &'a mut GameHost,
    prompt: &'a mut PromptId,
    year: ThisYear,
    /// The page of seats, while the host has it open.
    seats: Option<SeatsPage>,
}

/// The screens and the timer of the current year. They are thrown away when it ends.
#[derive(Default)]
struct ThisYear {
    /// When the year's time limit began to run.
    began: Option<DateTime>,
    /// Each seat's screen, which is made when it is first needed.
    seat_screens: BTreeMap<usize, SeatScreen>,
    overview: Option<PublicOverview>,
    /// For each seat, an error message that it had no time to read before last year ended.
    carried_over: BTreeMap<usize, Message>,
    /// How many times a turn has been ended and then taken back.
    take_backs: usize,
    /// The animation of last year's battles in four versions: without colour and with it, and for
    /// each of the war room's two layouts (lists and chart).
    animations: [[Animation; 2]; 2],
    /// The frame of the animation that the host is seeing, and its remaining milliseconds.
    host_frame: Option<(usize, u64)>,
}

fn table(campaign: &Campaign) -> Result<&SeatTable> {
    Ok(campaign.table.as_ref().ok_or("This war has no guests.")?)
}

impl ThisYear {
    fn seat_screen(
        &mut self,
        campaign: &Campaign,
        seat: Seat,
        palette: &'static Palette,
    ) -> Result<&mut SeatScreen> {
        let has_colour = palette.has_colour();
        self.seat_screens.retain(|&at, it| at != seat.0 || it.palette.has_colour() == has_colour);
        let seat_plan = &table(campaign)?.seats[seat.0];
        let seat_screen = self.seat_screens.entry(seat.0).or_insert_with(|| {
            let (game, chart) = ((&campaign.game, campaign.eddie), campaign.prefers_chart[seat.0]);
            SeatScreen::new(palette, game, (seat, seat_plan), chart, self.began.unwrap_or_default())
        });
        if let Some(message) = self.carried_over.remove(&seat.0) {
            seat_screen.tell(message);
        }
        Ok(seat_screen)
    }

    fn animation(&self, palette: &Palette, on_chart: bool) -> &Animation {
        &self.animations[usize::from(palette.has_colour())][usize::from(on_chart)]
    }
}

impl<'a> WarLoop<'a> {
    pub fn new(
        pc: &mut Pc,
        session: &'a mut Session,
        host: &'a mut GameHost,
        prompt: &'a mut PromptId,
    ) -> Result<Self> {
        *prompt += 1;
        host_commands::follow_invitation(pc, session, host)?;
        // If no guest has joined yet, the page of seats opens first, because it shows the link that
        // the host must send out.
        let seats = host.invitation.guests.is_empty().then(SeatsPage::default);
        Ok(Self { session, host, prompt, year: ThisYear::default(), seats })
    }

    /// Serves the host and the guests until the war is over, or the host goes to the main menu.
    pub fn run(mut self, pc: &mut Pc) -> Result<()> {
        let mut last_sender = None;
        loop {
            let status = self.move_on(pc)?;
            if self.session.campaign.game.ending().is_some() {
                return self.show_ending(pc);
            } else if self.session.campaign.stage == CurrentScreen::Menu {
                return Ok(());
            }
            self.show_guests(&status, last_sender.take())?;
            match self.show_host_and_wait(pc, &status)? {
                GuestEvent::Host(event) => self.handle_host(pc, event)?,
                GuestEvent::Input(_, GuestInput::Skip(it)) if !battles::may_begin_an_order(it) => {}
                // A guest may change their own orders. Menu and shell keys are ignored.
                GuestEvent::Input(token, GuestInput::Event(event) | GuestInput::Skip(event)) => {
                    last_sender = Some(token);
                    let seat = table(&self.session.campaign)?.seat_of(Occupant::Guest(token));
                    seat.map(|seat| self.pass_event_to(pc, seat, event)).transpose()?;
                }
                GuestEvent::Joined => {
                    host_commands::follow_invitation(pc, self.session, self.host)?
                }
                GuestEvent::CannotJoin(problem) => self.tell_host_of(problem),
                GuestEvent::Input(_, GuestInput::Answer(_)) | GuestEvent::Refresh => {}
            }
        }
    }

    fn tell_host_of(&mut self, problem: JoinProblem) {
        self.session.warning.get_or_insert(Message::warning(match problem {
            JoinProblem::NoSeat => {
                "Somebody is waiting for a seat. F1 lists the seats, and O opens one."
            }
            JoinProblem::OtherLink => {
                "Somebody has opened another game's link. F1 shows this one's."
            }
        }));
    }

    /// Ends the year if everybody has passed or the time is up, and returns the status of the year
    /// that is then current.
    fn move_on(&mut self, pc: &mut Pc) -> Result<YearStatus> {
        loop {
            if let CurrentScreen::YearEnd(_) = self.session.campaign.stage {
                self.make_animations(pc)?;
            }
            let (campaign, now) = (&self.session.campaign, pc.clock.now());
            let (table, spent) =
                (table(campaign)?, now.duration_since(*self.year.began.get_or_insert(now)));
            let left = |minutes: u32| {
                SignedDuration::from_mins(minutes.into()).as_secs() - spent.as_secs()
            };
            let seconds = table.minutes.map(|minutes| left(minutes).try_into().unwrap_or(0));
            let status = YearStatus { awaited: table.awaited(&campaign.game), seconds };
            let is_due = status.awaited.is_empty() || seconds == Some(0);
            if !is_due || campaign.game.ending().is_some() || campaign.stage == CurrentScreen::Menu
            {
                return Ok(status);
            }
            self.end_year(pc, &status.awaited)?;
        }
    }

    fn end_year(&mut self, pc: &mut Pc, too_late: &[Seat]) -> Result<()> {
        let screens = self.year.seat_screens.iter();
        let mut carried_over =
            BTreeMap::from_iter(screens.filter_map(|(&at, it)| Some((at, it.unseen_refusal()?))));
        let time_up =
            Message::warning("Time ran out last year. The orders that you had given went out.");
        carried_over.extend(too_late.iter().map(|seat| (seat.0, time_up.clone())));
        self.year = ThisYear { carried_over, ..ThisYear::default() };
        self.seats.iter_mut().for_each(|seats| seats.answer = None);
        *self.prompt += 1;
        self.session.carry_out_plans(pc)?;
        self.session.end_year(pc)
    }

    fn make_animations(&mut self, pc: &mut Pc) -> Result<()> {
        let Campaign { game, stage, .. } = &mut self.session.campaign;
        if let CurrentScreen::YearEnd(arrivals) = std::mem::replace(stage, CurrentScreen::Orders) {
            let systems = game.systems_seen(None);
            let map = |colour| StarMap::new(Palette::new(colour), game.options(), &systems, None);
            let positions = chart::positions(&map(true));
            let animations = |colour| {
                [map(colour), map(colour).on_chart(&positions)]
                    .map(|map| battles::animation(&map, &arrivals).into())
            };
            self.year.animations = [false, true].map(animations);
            let first = self.year.animations[0][0].first().filter(|_| self.seats.is_none());
            self.year.host_frame = first.map(|&(_, time)| (0, time));
        }
        self.session.store(pc)
    }

    /// Sends each guest a screen. The guest who has just pressed a key gets theirs `first`.
    fn show_guests(&mut self, status: &YearStatus, first: Option<Token>) -> Result<()> {
        let (campaign, mut present) = (&self.session.campaign, self.host.present());
        let table = table(campaign)?;
        present.sort_by_key(|guest| Some(guest.token) != first);
        for guest in present {
            let Some(seat) = table.seat_of(Occupant::Guest(guest.token)) else { continue };
            let palette = Palette::new(guest.device.has_colour);
            let is_narrow = guest.device.is_narrow;
            let on_chart = room::shows_chart(campaign.prefers_chart[seat.0], is_narrow);
            let (seat_plan, animation) =
                (&table.seats[seat.0], self.year.animation(palette, on_chart).clone());
            let shown = self
                .year
                .seat_screen(campaign, seat, palette)?
                .draw(seat_plan, status, true, is_narrow);
            let body = ViewContent::Screen(GuestScreen { animation, ..shown });
            self.host.show(guest.token, GuestView { prompt: *self.prompt, body });
        }
        Ok(())
    }

    fn show_host_and_wait(&mut self, pc: &mut Pc, status: &YearStatus) -> Result<GuestEvent> {
        self.session.adapter_has_colour = pc.has_colour();
        let (palette, campaign) = (self.session.palette(), &self.session.campaign);
        let (game, table) = (&campaign.game, table(campaign)?);
        if let Some((frame, mut left)) = self.year.host_frame {
            let shows_chart =
                |seat: Seat| room::shows_chart(campaign.prefers_chart[seat.0], pc.is_narrow());
            let on_chart = table.seat_of(Occupant::Host).is_some_and(shows_chart);
            let animation = self.year.animation(palette, on_chart).clone();
            pc.screen.clone_from(&animation[frame].0);
            let event = self.host.next(pc, Some(&mut left))?;
            self.year.host_frame = match left {
                0 => animation.get(frame + 1).map(|&(_, time)| (frame + 1, time)),
                _ => Some((frame, left)),
            };
            if let Some((next, _)) = self.year.host_frame.filter(|_| left == 0) {
                battles::sound_volley(pc, next);
            }
            return Ok(event);
        }
        if let Some(seats) = &mut self.seats {
            seats.answer = self.session.warning.take().or(seats.answer.take());
            seats.draw(&mut pc.screen, palette, (game, table), self.host, status);
        } else if let Some(seat) = table.seat_of(Occupant::Host) {
            let seat_screen = self.year.seat_screen(campaign, seat, palette)?;
            self.session.warning.take().into_iter().for_each(|warning| seat_screen.tell(warning));
            pc.screen =
                seat_screen.draw(&table.seats[seat.0], status, false, pc.is_narrow()).screen;
        } else {
            let overview = &mut self.year.overview;
            overview.take_if(|it| it.palette.has_colour() != palette.has_colour());
            let overview = overview.get_or_insert_with(|| PublicOverview::new(palette, game));
            public_screens::draw_overview(&mut pc.screen, overview, game, status);
            if let Some(warning) = &self.session.warning {
                palette.theme.message_over(&mut pc.screen, warning);
            }
        }
        self.host.next(pc, None)
    }

    fn show_ending(self, pc: &mut Pc) -> Result<()> {
        // Every guest gets the same screen, so it is in colour only if all of them can show that.
        let palette = Palette::new(self.host.present().iter().all(|it| it.device.has_colour));
        let game = &self.session.campaign.game;
        let (screen, animation) =
            (public_screens::ending(palette, game), self.year.animation(palette, false).clone());
        let shown = GuestScreen { screen, animation, is_awaited: false };
        self.host.show_result(ViewContent::Screen(shown));
        battles::show_frames(pc, self.year.animation(self.session.palette(), !pc.is_narrow()))
            .map(drop)
    }

    /// Passes an event to a seat's screen, and returns any function key that the screen leaves to
    /// its caller.
    fn pass_event_to(&mut self, pc: &mut Pc, seat: Seat, event: Event) -> Result<Option<Key>> {
        let seat_plan = &table(&self.session.campaign)?.seats[seat.0];
        let Some(seat_screen) = self.year.seat_screens.get_mut(&seat.0) else { return Ok(None) };
        let (request, has_passed) =
            (seat_screen.handle(event, seat_plan, pc.clock.now()), seat_plan.last_action.is_some());
        self.session.choose_look(pc, seat, seat_screen.prefers_chart())?;
        match request {
            Some(RoomRequest::Act(_)) if has_passed => {
                self.session.plan(pc, PlanChange::TakeBack(seat));
                self.year.take_backs += 1;
                if self.year.take_backs.is_multiple_of(TAKE_BACKS_PER_REWRITE) {
                    self.session.store(pc)?;
                }
            }
            Some(RoomRequest::Act(action)) => self.session.plan(pc, PlanChange::Act(seat, action)),
            Some(RoomRequest::Command(key)) => return Ok(Some(key)),
            None => {}
        }
        Ok(None)
    }

    fn handle_host(&mut self, pc: &mut Pc, event: Event) -> Result<()> {
        let was_watching = self.year.host_frame.take().is_some();
        if was_watching && !battles::may_begin_an_order(event) {
            return Ok(());
        }
        let (palette, campaign) = (self.session.palette(), &self.session.campaign);
        match (&mut self.seats, table(campaign)?.seat_of(Occupant::Host)) {
            (Some(seats), _) => {
                match host_commands::handle(pc, self.session, self.host, seats, event)? {
                    AfterCommand::Stay => {}
                    AfterCommand::Leave => self.seats = None,
                    AfterCommand::RestartClock => self.year.began = None,
                    AfterCommand::Pass(seat) => {
                        self.session.plan(pc, PlanChange::Act(seat, Action::Pass))
                    }
                    AfterCommand::ResetScreen(seat) => drop(self.year.seat_screens.remove(&seat.0)),
                }
            }
            (None, Some(seat)) => {
                self.year.seat_screen(campaign, seat, palette)?;
                if let Some(key) = self.pass_event_to(pc, seat, event)? {
                    self.handle_command(pc, seat, key)?;
                }
            }
            (None, None) if event == Event::Key(Key::F1) => self.seats = Some(SeatsPage::default()),
            (None, None) => {
                self.session.warning = None;
                if let Some(overview) = &mut self.year.overview {
                    overview.lists.turn_page(event);
                }
            }
        }
        Ok(())
    }

    fn handle_command(&mut self, pc: &mut Pc, seat: Seat, key: Key) -> Result<()> {
        let (palette, campaign) = (self.session.palette(), &self.session.campaign);
        let left_at = pc.clock.now();
        if key == Key::F6 || key == Key::SHIFT_F9 || key == Key::F10 && campaign.features.shell {
            self.host.pause_with("One moment", "The host has stepped out. Your orders are kept.");
        }
        let seat_screen = self.year.seat_screen(campaign, seat, palette)?;
        match key {
            Key::F1 => self.seats = Some(SeatsPage::default()),
            Key::SHIFT_F3 => {
                seat_screen.tell(Message::fault("A war with guests stays in the war room."))
            }
            _ => {
                let answer = function_keys::handle_read_only(
                    pc,
                    palette,
                    campaign.features,
                    seat_screen.game(),
                    seat,
                    key,
                )?;
                answer.into_iter().for_each(|answer| seat_screen.tell(answer));
                // The players could not give orders while the host was away from the war, so that
                // time does not count towards the year's limit.
                let time_away = pc.clock.now().duration_since(left_at);
                self.year.began = self.year.began.map(|began| began.saturating_add(time_away));
            }
        }
        Ok(())
    }
}
