//! What can be done in a turn. Each action is stored as one short line after the whole game, so
//! that keeping an order costs no more in a long war than in a short one.

use serde::{Deserialize, Serialize};

use super::files::logs::Entry;
use super::rivals;
use super::rules::{Drive, Game, Level, Order, Refusal, Sailing, SystemId};

/// The recovery file holds these, so their names must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Send(Order),
    /// Cancels one of this turn's orders, counting from 0.
    Cancel(usize),
    SetStandingOrder(SystemId, SystemId),
    /// F8 switches Crazy Eddie on or off.
    SwitchDrive,
    /// F2 ends the turn.
    Pass,
    /// F7 sends all the ships that are left, and ends the turn.
    SendAll(SystemId),
    /// A computer admiral takes a whole turn.
    RivalTurn(Level),
}

pub struct Effect {
    pub log_entry: Entry,
    /// Whether some ships had to stay in port because the calendar was full.
    pub cut_short: bool,
}

impl Action {
    /// Acts for the admiral whose turn it is. `eddie` says whether the next fleet has that drive.
    pub fn apply(self, game: &mut Game, eddie: &mut bool) -> Result<Effect, Refusal> {
        let mut sailing = Sailing::default();
        match self {
            Self::Send(order) => {
                sailing.fleets.push(game.send(order)?);
                *eddie = false;
            }
            Self::Cancel(index) => {
                let log_entry = game.cancel(index).map_or(Entry::Nothing, Entry::TakenBack);
                return Ok(Effect { log_entry, cut_short: false });
            }
            Self::SetStandingOrder(from, to) => game.set_standing_order(from, to)?,
            Self::SwitchDrive => *eddie ^= true,
            Self::Pass | Self::SendAll(_) => {
                if let Self::SendAll(to) = self {
                    sailing = game.send_all(to, if *eddie { Drive::Eddie } else { Drive::Normal });
                }
                let standing = game.pass();
                sailing.fleets.extend(standing.fleets);
                sailing.cut_short |= standing.cut_short;
                *eddie = false;
            }
            Self::RivalTurn(level) => {
                sailing.fleets = game.play_turn(|view, dice| rivals::orders(view, level, dice));
            }
        }
        Ok(Effect { log_entry: Entry::Orders(sailing.fleets), cut_short: sailing.cut_short })
    }
}
