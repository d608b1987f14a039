//! Command entry: what each key does in a player's turn.

use super::draft::{Draft, Kind, Step};
use super::{boss, dialog, entry_view, map, report, statistics};
use crate::pc::{Key, Pc, Result};
use crate::programs::warp::campaign::Stage;
use crate::programs::warp::logs::Entry;
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Drive, Order, Refusal, Sailing, Seat};
use crate::programs::warp::session::Session;
use crate::ui::Message;

struct Turn<'a> {
    session: &'a mut Session,
    seat: Seat,
    draft: Draft,
}

/// Lasts until the player passes, or asks for the menu.
pub fn take_turn(pc: &mut Pc, session: &mut Session, seat: Seat) -> Result<()> {
    let mut turn = Turn { session, seat, draft: Draft::default() };
    while turn.session.campaign.is_turn_of(seat) {
        entry_view::draw(&mut pc.screen, turn.session, seat, &turn.draft);
        let key = pc.read_key()?.with_stand_ins();
        turn.session.warning = None;
        turn.handle_key(pc, key)?;
    }
    Ok(())
}

/// Words a refusal. Others are watching, so it gives no name and no number.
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
        let (palette, campaign) = (self.session.palette(), &self.session.campaign);
        let (game, features) = (&campaign.game, campaign.features);
        match key {
            Key::F1 => self.session.go_to(pc, Stage::Menu)?,
            Key::F2 => self.pass(pc, Sailing::default())?,
            Key::F3 => map::show(pc, palette, game, self.seat)?,
            Key::F4 => self.start(Kind::Measure),
            Key::F5 => statistics::show(pc, palette, game)?,
            Key::F6 => boss::show(pc, palette)?,
            Key::F7 => self.start(Kind::AllShips),
            Key::F8 => self.switch_drive(pc)?,
            Key::F9 if features.report => self.print_report(pc)?,
            Key::F9 => self.say(Message::fault("F9 prints only if WARP was started with /P.")),
            Key::F10 if features.shell => self.shell(pc)?,
            Key::F10 => self.say(Message::fault("F10 works only if WARP was started with /D.")),
            Key::SHIFT_F7 => self.start(Kind::Standing),
            Key::SHIFT_F9 if campaign.shows_reports() => {
                report::show(pc, palette, game, self.seat)?
            }
            Key::SHIFT_F9 => self.say(Message::fault("In company, Shift+F9 needs the /P switch.")),
            Key::ESC => self.start(Kind::Fleet),
            Key::BACKSPACE if self.draft.kind == Kind::Fleet && self.draft.is_blank() => {
                self.take_back(pc)?;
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

    fn start(&mut self, kind: Kind) {
        (self.draft, self.session.campaign.notice) = (Draft::of(kind), None);
    }

    fn say(&mut self, notice: Message) {
        self.session.campaign.notice = Some(notice);
    }

    /// Acts on the complete draft, and starts the prompt over.
    fn finish(&mut self, pc: &mut Pc) -> Result<()> {
        let draft = std::mem::take(&mut self.draft);
        let campaign = &mut self.session.campaign;
        let game = &mut campaign.game;
        let drive = if campaign.eddie { Drive::Eddie } else { Drive::Normal };
        let to = draft.destination(game.chart());
        let route = draft.source(game.chart()).and_then(|from| Ok((from, to?)));
        let outcome = match (draft.kind, draft.ships()) {
            (Kind::Measure, _) => {
                entry_view::draw_measure(&mut pc.screen, self.session, self.seat, route.ok());
                return pc.read_key().map(drop);
            }
            (Kind::AllShips, _) => match to.map(|to| game.send_all(to, drive)) {
                Ok(sailing) => return self.pass(pc, sailing),
                Err(refusal) => Err(explain(refusal)),
            },
            (Kind::Standing, _) => route
                .and_then(|(from, to)| game.set_standing_order(from, to))
                .map(|()| (None, "Standing orders updated."))
                .map_err(explain),
            (Kind::Fleet, None) => Err(Message::fault("Refused: the ships must be in digits.")),
            (Kind::Fleet, Some(ships)) => route
                .and_then(|(from, to)| game.send(Order { from, to, ships, drive }))
                .map(|fleet| (Some(fleet), "Order accepted. Give another, or pass."))
                .map_err(explain),
        };
        let (fleet, notice) = match outcome {
            Ok((fleet, text)) => (fleet, Message::done(text)),
            Err(refusal) => (None, refusal),
        };
        campaign.eddie &= fleet.is_none();
        self.say(notice);
        self.session.commit(pc, Entry::Orders(Vec::from_iter(fleet)))
    }

    /// Ends the turn. `sailing` holds the fleets that F7 has just sent, if any.
    fn pass(&mut self, pc: &mut Pc, mut sailing: Sailing) -> Result<()> {
        let standing = self.session.campaign.game.pass();
        sailing.fleets.extend(standing.fleets);
        let name = self.session.campaign.game.options().name(Some(self.seat));
        if self.draft.step() == Step::Ships {
            let text = format!("{name}'s last order lacked its Enter, and was not sent.");
            self.session.warning = Some(Message::Fault(text));
        } else if sailing.cut_short || standing.cut_short {
            let text = format!(
                "The calendar is full at 500 fleets, so some of {name}'s ships stayed in port."
            );
            self.session.warning = Some(Message::Fault(text));
        }
        self.session.campaign.forget_turn();
        self.session.commit(pc, Entry::Orders(sailing.fleets))
    }

    fn take_back(&mut self, pc: &mut Pc) -> Result<()> {
        let Some(fleet) = self.session.campaign.game.take_back() else {
            self.say(Message::fault("There is no order to take back in this turn."));
            return Ok(());
        };
        let text = "Your last accepted order is taken back: that fleet stays in port.";
        self.say(Message::done(text));
        self.session.commit(pc, Entry::TakenBack(fleet))
    }

    fn switch_drive(&mut self, pc: &mut Pc) -> Result<()> {
        self.session.campaign.eddie ^= true;
        self.say(Message::done(if self.session.campaign.eddie {
            "Crazy Eddie for the next fleet: twice the speed, and heavy losses."
        } else {
            "Crazy Eddie is off. The next fleet has the normal drive."
        }));
        self.session.store(pc)
    }

    fn print_report(&mut self, pc: &mut Pc) -> Result<()> {
        let game = &self.session.campaign.game;
        let subject = format!("report for Admiral {}", game.options().name(Some(self.seat)));
        let text = reports::title(game, &subject) + &reports::fleet_report(game, self.seat);
        let notice = dialog::print(pc, "your report", &text)?;
        self.say(notice);
        Ok(())
    }

    fn shell(&mut self, pc: &mut Pc) -> Result<()> {
        let folder = pc.disk.current_directory();
        pc.full_screen(|pc| pc.exec("COMMAND", ""))?;
        if let Err(error) = pc.disk.go_to(&folder) {
            self.say(Message::Fault(format!("{error}: WARP cannot return to {folder}.")));
        }
        Ok(())
    }
}
