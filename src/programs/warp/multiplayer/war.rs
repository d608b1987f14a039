//! Serving everybody at once. The loop shows each person a screen, waits for any of them, and acts
//! on what comes. A change in a plan is stored before it is shown, so what a guest has seen is safe.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::screens::public::{self, Progress, PublicBoard};
use super::screens::seats::Seats;
use super::screens::station::{Station, Wish};
use super::seating::{self, Outcome};
use super::table::{Move, Occupant, Table};
use crate::pc::remote::{
    Animation, Body, GuestEvent, GuestInput, GuestScreen, GuestView, PromptId, Token,
};
use crate::pc::{Event, Key, Pc, Result};
use crate::programs::warp::action::Action;
use crate::programs::warp::campaign::{Campaign, Stage};
use crate::programs::warp::common::commands;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::room::battles;
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;
use crate::ui::Message;
use crate::ui::lobby::GameHost;

pub struct War<'a> {
    session: &'a mut Session,
    host: &'a mut GameHost,
    scene: &'a mut PromptId,
    year: ThisYear,
    /// The page of seats, while the host has it open.
    seats: Option<Seats>,
}

/// What is made afresh each year.
#[derive(Default)]
struct ThisYear {
    /// When the time for it began to run.
    began: Option<DateTime>,
    /// These are made when they are first needed.
    stations: BTreeMap<usize, Station>,
    television: Option<PublicBoard>,
    /// For each seat, a refusal that last year ended too soon for it to read.
    carried_over: BTreeMap<usize, Message>,
    /// Last year's battles, without colour and with it.
    films: [Animation; 2],
    /// The picture of the film that the host has got to, and the milliseconds that are left of it.
    host_film: Option<(usize, u64)>,
}

fn table(campaign: &Campaign) -> Result<&Table> {
    Ok(campaign.table.as_ref().ok_or("This war has no guests.")?)
}

impl ThisYear {
    fn station(
        &mut self,
        campaign: &Campaign,
        seat: Seat,
        palette: &'static Palette,
    ) -> Result<&mut Station> {
        if self
            .stations
            .get(&seat.0)
            .is_some_and(|it| it.palette.has_colour() != palette.has_colour())
        {
            self.stations.remove(&seat.0);
        }
        let chair = &table(campaign)?.chairs[seat.0];
        let station = self
            .stations
            .entry(seat.0)
            .or_insert_with(|| Station::new(palette, campaign, seat, chair));
        if let Some(message) = self.carried_over.remove(&seat.0) {
            station.tell(message);
        }
        Ok(station)
    }

    fn film(&self, palette: &Palette) -> &Animation {
        &self.films[usize::from(palette.has_colour())]
    }
}

impl<'a> War<'a> {
    pub fn new(
        pc: &mut Pc,
        session: &'a mut Session,
        host: &'a mut GameHost,
        scene: &'a mut PromptId,
    ) -> Result<Self> {
        *scene += 1;
        seating::follow_invitation(pc, session, host)?;
        // With no guest yet, the link is what the host needs first.
        let seats = host.invitation.guests.is_empty().then(Seats::default);
        Ok(Self { session, host, scene, year: ThisYear::default(), seats })
    }

    /// Lasts until the war is over, or the host goes to the main menu.
    pub fn run(mut self, pc: &mut Pc) -> Result<()> {
        let mut last_caller = None;
        loop {
            let progress = self.move_on(pc)?;
            if self.session.campaign.game.ending().is_some() {
                return self.show_ending(pc);
            } else if self.session.campaign.stage == Stage::Menu {
                return Ok(());
            }
            self.show_guests(&progress, last_caller.take())?;
            match self.show_host_and_wait(pc, &progress)? {
                GuestEvent::Host(event) => self.obey_host(pc, event)?,
                GuestEvent::Input(token, GuestInput::Event(event)) => {
                    last_caller = Some(token);
                    self.obey_guest(pc, token, event)?;
                }
                GuestEvent::Input(token, GuestInput::Skip(event)) => {
                    if battles::may_begin_an_order(event) {
                        self.obey_guest(pc, token, event)?;
                    }
                }
                GuestEvent::Joined => seating::follow_invitation(pc, self.session, self.host)?,
                GuestEvent::Input(_, GuestInput::Answer(_)) | GuestEvent::Refresh => {}
            }
        }
    }

    /// Ends each year that nobody is awaited for, or whose time is up.
    fn move_on(&mut self, pc: &mut Pc) -> Result<Progress> {
        loop {
            if let Stage::YearEnd(_) = self.session.campaign.stage {
                self.make_films(pc)?;
            }
            let (campaign, now) = (&self.session.campaign, pc.clock.now());
            let (table, spent) =
                (table(campaign)?, now.duration_since(*self.year.began.get_or_insert(now)));
            let left = |minutes: u32| {
                SignedDuration::from_mins(minutes.into()).as_secs() - spent.as_secs()
            };
            let seconds = table.minutes.map(|minutes| left(minutes).try_into().unwrap_or(0));
            let progress = Progress { awaited: table.awaited(&campaign.game), seconds };
            let is_due = progress.awaited.is_empty() || seconds == Some(0);
            if !is_due || campaign.game.ending().is_some() || campaign.stage == Stage::Menu {
                return Ok(progress);
            }
            self.end_year(pc, &progress.awaited)?;
        }
    }

    fn end_year(&mut self, pc: &mut Pc, too_late: &[Seat]) -> Result<()> {
        let refusal =
            |(&seat, station): (&usize, &Station)| Some((seat, station.unseen_refusal()?));
        let mut carried_over = BTreeMap::from_iter(self.year.stations.iter().filter_map(refusal));
        let time_up =
            Message::warning("Time ran out last year. The orders that you had given went out.");
        carried_over.extend(too_late.iter().map(|seat| (seat.0, time_up.clone())));
        self.year = ThisYear { carried_over, ..ThisYear::default() };
        self.seats.iter_mut().for_each(|seats| seats.answer = None);
        *self.scene += 1;
        self.session.carry_out_plans(pc)?;
        self.session.end_year(pc)
    }

    fn make_films(&mut self, pc: &mut Pc) -> Result<()> {
        let Campaign { game, stage, .. } = &mut self.session.campaign;
        if let Stage::YearEnd(arrivals) = std::mem::replace(stage, Stage::Orders) {
            let film = |colour| battles::film(Palette::new(colour), game, &arrivals, None).into();
            self.year.films = [false, true].map(film);
            let first = self.year.films[0].first().filter(|_| self.seats.is_none());
            self.year.host_film = first.map(|&(_, time)| (0, time));
        }
        self.session.store(pc)
    }

    /// Whoever has just pressed a key is shown the result first.
    fn show_guests(&mut self, progress: &Progress, first: Option<Token>) -> Result<()> {
        let (campaign, mut present) = (&self.session.campaign, self.host.present());
        let table = table(campaign)?;
        present.sort_by_key(|visitor| Some(visitor.token) != first);
        for visitor in present {
            let Some(seat) = table.seat_of(Occupant::Guest(visitor.token)) else { continue };
            let palette = Palette::new(visitor.has_colour);
            let shown = self.year.station(campaign, seat, palette)?.draw(
                &table.chairs[seat.0],
                progress,
                true,
            );
            let body =
                Body::Screen(GuestScreen { animation: self.year.film(palette).clone(), ..shown });
            self.host.show(visitor.token, GuestView { prompt: *self.scene, body });
        }
        Ok(())
    }

    fn show_host_and_wait(&mut self, pc: &mut Pc, progress: &Progress) -> Result<GuestEvent> {
        self.session.adapter_has_colour = pc.has_colour();
        let (palette, campaign) = (self.session.palette(), &self.session.campaign);
        let (game, table) = (&campaign.game, table(campaign)?);
        if let Some((picture, mut left)) = self.year.host_film {
            let film = self.year.film(palette).clone();
            pc.screen.clone_from(&film[picture].0);
            let call = self.host.next_in_pause(pc, &mut left)?;
            self.year.host_film = match left {
                0 => film.get(picture + 1).map(|&(_, time)| (picture + 1, time)),
                _ => Some((picture, left)),
            };
            if let Some((next, _)) = self.year.host_film.filter(|_| left == 0) {
                battles::sound_volley(pc, next);
            }
            return Ok(call);
        }
        if let Some(seats) = &mut self.seats {
            seats.answer = self.session.warning.take().or(seats.answer.take());
            seats.draw(&mut pc.screen, palette, (game, table), self.host, progress);
        } else if let Some(seat) = table.seat_of(Occupant::Host) {
            let station = self.year.station(campaign, seat, palette)?;
            self.session.warning.take().into_iter().for_each(|warning| station.tell(warning));
            pc.screen = station.draw(&table.chairs[seat.0], progress, false).screen;
        } else {
            self.year
                .television
                .take_if(|board| board.palette.has_colour() != palette.has_colour());
            let board = self.year.television.get_or_insert_with(|| PublicBoard::new(palette, game));
            public::draw_television(&mut pc.screen, board, game, progress);
            if let Some(warning) = &self.session.warning {
                palette.theme.message_over(&mut pc.screen, warning);
            }
        }
        self.host.next(pc)
    }

    fn show_ending(self, pc: &mut Pc) -> Result<()> {
        // All get the one picture, so it has colour only if all can show that.
        let palette = Palette::new(self.host.present().iter().all(|guest| guest.has_colour));
        let game = &self.session.campaign.game;
        let (screen, film) = (public::ending(palette, game), self.year.film(palette).clone());
        self.host.pause(Body::Screen(GuestScreen { screen, animation: film, has_halves: true }));
        battles::project(pc, self.year.film(self.session.palette())).map(drop)
    }

    /// A guest's wishes go no further than the seat's own plan.
    fn obey_guest(&mut self, pc: &mut Pc, token: Token, event: Event) -> Result<()> {
        if let Some(seat) = table(&self.session.campaign)?.seat_of(Occupant::Guest(token)) {
            self.feed_station(pc, seat, event)?;
        }
        Ok(())
    }

    /// Gives an event to a station that has been drawn, and returns any command that it asks for.
    fn feed_station(&mut self, pc: &mut Pc, seat: Seat, event: Event) -> Result<Option<Key>> {
        let chair = &table(&self.session.campaign)?.chairs[seat.0];
        let station = self.year.stations.get_mut(&seat.0);
        match station.and_then(|station| station.handle(event, chair, pc.clock.now())) {
            Some(Wish::Move(change)) => self.session.plan(pc, change),
            Some(Wish::Command(key)) => return Ok(Some(key)),
            None => {}
        }
        Ok(None)
    }

    fn obey_host(&mut self, pc: &mut Pc, event: Event) -> Result<()> {
        let was_watching = self.year.host_film.take().is_some();
        if was_watching && !battles::may_begin_an_order(event) {
            return Ok(());
        }
        let (palette, campaign) = (self.session.palette(), &self.session.campaign);
        match (&mut self.seats, table(campaign)?.seat_of(Occupant::Host)) {
            (Some(seats), _) => match seating::obey(pc, self.session, self.host, seats, event)? {
                Outcome::Stay => {}
                Outcome::Leave => self.seats = None,
                Outcome::RestartClock => self.year.began = None,
                Outcome::Pass(seat) => self.session.plan(pc, Move::Act(seat, Action::Pass)),
                Outcome::ClearDesk(seat) => drop(self.year.stations.remove(&seat.0)),
            },
            (None, Some(seat)) => {
                self.year.station(campaign, seat, palette)?;
                if let Some(key) = self.feed_station(pc, seat, event)? {
                    self.obey_command(pc, seat, key)?;
                }
            }
            (None, None) if event == Event::Key(Key::F1) => self.seats = Some(Seats::default()),
            (None, None) => {
                self.session.warning = None;
                if let Some(board) = &mut self.year.television {
                    board.lists.turn_page(event);
                }
            }
        }
        Ok(())
    }

    fn obey_command(&mut self, pc: &mut Pc, seat: Seat, key: Key) -> Result<()> {
        let (palette, campaign) = (self.session.palette(), &self.session.campaign);
        let left_at = pc.clock.now();
        if key == Key::F6 || key == Key::SHIFT_F9 || key == Key::F10 && campaign.features.shell {
            self.host.pause_with("One moment", "The host has stepped out. Your orders are kept.");
        }
        let station = self.year.station(campaign, seat, palette)?;
        match key {
            Key::F1 => self.seats = Some(Seats::default()),
            Key::SHIFT_F3 => {
                station.tell(Message::fault("A war with guests stays in the war room."))
            }
            _ => {
                let answer =
                    commands::consult(pc, palette, campaign.features, station.game(), seat, key)?;
                answer.into_iter().for_each(|answer| station.tell(answer));
                // Nobody could plan meanwhile, so that time does not count.
                let time_away = pc.clock.now().duration_since(left_at);
                self.year.began = self.year.began.map(|began| began.saturating_add(time_away));
            }
        }
        Ok(())
    }
}
