//! Before a war with guests: who has come, and which seat each will have.

use serde::{Deserialize, Serialize};

use super::table::{Occupant, SeatTable};
use crate::pc::remote::Invitation;
use crate::pc::text::counted;
use crate::pc::{Disk, Journal, Pc, Recoverable, Result, Resumable};
use crate::programs::warp::campaign::Campaign;
use crate::programs::warp::common::title;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::room::form;
use crate::programs::warp::room::form::answers::{Answers, Field, FormSeat};
use crate::programs::warp::rules::{MOST_SEATS, RivalLevel, Seat};
use crate::programs::warp::switches::LastingSwitches;
use crate::ui::lobby::{GameHost, lobby};
use crate::ui::{self, Message, ResumeAnswer};

/// The recovery file of an open lobby. It keeps the link and the guests until the war starts and
/// stores them itself.
#[derive(Serialize, Deserialize)]
pub struct Lobby(pub Invitation);

impl Resumable for Lobby {
    fn command(&self, _: &Disk) -> String {
        "WARP /G".into()
    }
}

impl Recoverable for Lobby {
    const PROGRAM: &'static str = "WARP.LOBBY";
    const VERSION: u32 = 2;

    fn describe(&self) -> String {
        format!("the lobby, with {}", counted(self.0.guests.len(), "guest"))
    }

    fn is_sound(&self) -> bool {
        self.0.is_valid(MOST_SEATS)
    }
}

/// The invitation of a lobby that was left open, if the host still wants it.
pub fn offer_resume(pc: &mut Pc, journal: &mut Journal) -> Result<Option<Invitation>> {
    let (left, fault) = journal.take::<Lobby>();
    fault.into_iter().for_each(|fault| pc.notify(fault.replace('\n', " ")));
    let Some(left) = left else { return Ok(None) };
    let palette = Palette::for_screen(pc, true);
    let ask = |lobby: &str| title::ask(pc, palette, &format!("Resume {lobby} (Y/N)? "));
    let offer = ui::offer_to_resume(journal, left, ask)?;
    Ok(if let ResumeAnswer::Accepted(Lobby(invitation)) = offer { Some(invitation) } else { None })
}

/// Shows the lobby and then the form, where Esc goes back to the lobby. Returns `None` if the host
/// leaves the lobby.
pub fn set_up(
    pc: &mut Pc,
    host: &mut GameHost,
    features: LastingSwitches,
    answers: &Answers,
    rivals: &[RivalLevel],
    mut warning: Option<Message>,
    mut on_change: impl FnMut(&mut Pc, &GameHost),
) -> Result<Option<Campaign>> {
    let palette = Palette::for_screen(pc, true);
    (host.capacity, host.seats, host.has_begun) = (MOST_SEATS, Vec::new(), false);
    host.advice = "Your admiral is named with its first four letters.".into();
    while lobby(pc, &palette.theme, host, &mut on_change)? {
        host.pause_with("One moment", "The host is setting up the war.");
        if !host.newcomers().is_empty() && host.invitation.guests.len() < MOST_SEATS {
            let text = "Somebody is still typing a name. Esc goes back to wait for them.";
            warning.get_or_insert(Message::warning(text));
        }
        let guests = &host.invitation.guests;
        let names = Vec::from_iter(guests.iter().map(|guest| guest.name.as_str()));
        let mut answers = answers.clone().with_guests(&names, rivals);
        let Some(new) = form::edit(pc, palette, &mut answers, warning.take())? else { continue };
        let occupant = |field| {
            let seat = Seat(answers.seat_of(field)?);
            Some(match answers.form_seat(field)? {
                _ if !new.game.options().is_person(seat) => Occupant::Closed,
                FormSeat::Host => Occupant::Host,
                FormSeat::Guest(index) => Occupant::Guest(guests[index].token),
                FormSeat::Other => Occupant::Open,
            })
        };
        let table =
            SeatTable::new(host.invitation.clone(), Field::all().into_iter().filter_map(occupant));
        let mut campaign = Campaign::new(new, features);
        campaign.table = Some(table);
        return Ok(Some(campaign));
    }
    Ok(None)
}
