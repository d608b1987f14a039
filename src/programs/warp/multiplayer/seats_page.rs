//! The host's F1 in a war with guests: the link, and who has each seat.

use super::public_screens::YearStatus;
use crate::pc::Screen;
use crate::pc::text::counted;
use crate::programs::warp::multiplayer::table::{Occupant, SeatTable};
use crate::programs::warp::palette::Palette;
use crate::programs::warp::reports::date;
use crate::programs::warp::rules::{Game, Seat};
use crate::ui::Message;
use crate::ui::lobby::{GameHost, LobbyPage, RosterRow};

const KEYS: [(&str, &str); 8] = [
    ("Esc", "Back"),
    ("P", "Pass"),
    ("R", "Rival"),
    ("O", "Open"),
    ("H", "Host"),
    ("Del", "Remove"),
    ("T", "Time"),
    ("M", "Menu"),
];
const ADVICE: &str = "For the seat at ►: P passes, R gives it to a rival, O to a newcomer, and H to \
                      you. T limits the time for each year.";

/// The host's list of seats, with the selected row and the last message.
#[derive(Default)]
pub struct SeatsPage {
    pub roster: LobbyPage,
    /// The message that is shown in response to the host's last key.
    pub answer: Option<Message>,
}

/// A limit on the time for a year, in words.
pub fn time_limit(minutes: Option<u32>) -> String {
    match minutes {
        None => "no time limit".into(),
        Some(minutes @ ..60) => counted(minutes, "minute") + " a year",
        Some(minutes) => counted(minutes / 60, "hour") + " a year",
    }
}

impl SeatsPage {
    /// Draws the page, with a row for each person who is still in the game.
    pub fn draw(
        &mut self,
        screen: &mut Screen,
        palette: &Palette,
        (game, table): (&Game, &SeatTable),
        host: &GameHost,
        status: &YearStatus,
    ) {
        let row = |seat: Seat| {
            let seat_plan = &table.seats[seat.0];
            let (who, is_away) = match seat_plan.occupant {
                Occupant::Host => ("(host)", false),
                Occupant::Open => ("(open)", false),
                Occupant::Closed => ("(nobody)", false),
                Occupant::Guest(token) => {
                    let name = table.invitation.guest(token).map_or("", |guest| &guest.name);
                    (name, !host.is_present(token))
                }
            };
            let state = match status.awaited.contains(&seat) {
                _ if seat_plan.is_on_autopilot => "rival",
                _ if !game.is_to_move(seat) => "no turn",
                true => "awaited",
                false => "passed",
            };
            RosterRow {
                ink: palette.owner(seat),
                name: format!("{:4} {who}", game.options().name(seat)),
                state: format!("{}{state}", if is_away { "away, " } else { "" }),
            }
        };
        let rows = Vec::from_iter(game.people().map(row));
        palette.theme.page(screen, "The seats", &date(game.year(), game.last_year()));
        let caption = format!("Admirals; {}", time_limit(table.minutes));
        let advice = self.answer.clone().unwrap_or(Message::plain(ADVICE));
        self.roster.draw(screen, &palette.theme, host, (&caption, &rows), &advice, &KEYS);
    }
}
