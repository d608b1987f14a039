//! What a player can do in a turn. Each action is appended to the recovery file as one short line,
//! so storing an order is as quick in a long war as in a short one.

use serde::{Deserialize, Serialize};

use super::files::logs::LogEntry;
use super::rivals;
use super::rules::{Drive, Game, Order, Refusal, RivalLevel, SentFleets, StandingOrder, SystemId};

/// One thing that a player does. Recovery files and saved games hold these, so the variants must
/// not be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Send(Order),
    /// Cancels one of this turn's orders, counting from 0.
    Cancel(usize),
    /// Sets a standing order, which sends all of the first system's ships to the second every year.
    /// Naming the same system twice clears its standing order.
    SetStandingOrder(SystemId, SystemId),
    /// F8 switches the fast but risky Crazy Eddie drive on or off for the next order.
    SwitchDrive,
    /// F2 ends the turn.
    Pass,
    /// F7 sends all the ships that are left, and ends the turn.
    SendAll(SystemId),
    /// A computer admiral takes a whole turn.
    RivalTurn(RivalLevel),
    /// Sets a standing order (one that is repeated every year) that leaves some ships in port as a
    /// garrison.
    KeepGarrison(StandingOrder),
    /// Shift+F2 ends this turn, and passes the seat's later turns until [`Game::has_news_for`] is
    /// true for that seat.
    PassUntilNews,
}

/// The kinds of entry that a player can type, both on the 1988 order screen and in the war room.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum OrderKind {
    #[default]
    Fleet,
    /// F7 sends all ships to one system.
    AllShips,
    /// Shift+F7 sets a standing order.
    Standing,
    /// F4 measures a voyage.
    Measure,
}

impl OrderKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Fleet => "Send a fleet",
            Self::AllShips => "Send all ships",
            Self::Standing => "Standing order",
            Self::Measure => "Time and distance",
        }
    }
}

/// The result of an action that the rules accepted.
pub struct Effect {
    pub log_entry: LogEntry,
    /// Whether some ships had to stay in port because the calendar, which is the table of fleets
    /// under way, was full.
    pub cut_short: bool,
}

impl Action {
    pub fn ends_turn(self) -> bool {
        matches!(self, Self::Pass | Self::PassUntilNews | Self::SendAll(_) | Self::RivalTurn(_))
    }

    /// Acts for the admiral whose turn it is. `eddie` says whether the next fleet uses the fast but
    /// risky Crazy Eddie drive.
    pub fn apply(self, game: &mut Game, eddie: &mut bool) -> Result<Effect, Refusal> {
        let mut sent = SentFleets::default();
        match self {
            Self::Send(order) => {
                sent.fleets.push(game.send(order)?);
                *eddie = false;
            }
            Self::Cancel(index) => {
                let log_entry = game.cancel(index).map_or(LogEntry::Nothing, LogEntry::TakenBack);
                return Ok(Effect { log_entry, cut_short: false });
            }
            Self::SetStandingOrder(from, to) => {
                game.set_standing_order(StandingOrder { from, to, keep: 0 })?
            }
            Self::KeepGarrison(order) => game.set_standing_order(order)?,
            Self::SwitchDrive => *eddie ^= true,
            Self::Pass | Self::PassUntilNews | Self::SendAll(_) => {
                if let Self::SendAll(to) = self {
                    sent = game.send_all(to, Drive::of(*eddie));
                }
                let standing = game.pass();
                sent.fleets.extend(standing.fleets);
                sent.cut_short |= standing.cut_short;
                *eddie = false;
            }
            Self::RivalTurn(level) => {
                sent.fleets = game.play_turn(|view, dice| rivals::orders(view, level, dice));
            }
        }
        Ok(Effect { log_entry: LogEntry::Orders(sent.fleets), cut_short: sent.cut_short })
    }
}
