//! The rules of WARP ATTACK, as plain data. A whole game can be played here with no screen:
//! while [`Game::ending`] is `None`, give orders for [`Game::turn`] and pass; when it is nobody's
//! turn, call [`Game::end_year`].

mod calendar;
mod chance;
mod combat;
mod event;
mod galaxy;
mod game;
mod options;
mod orders;
mod soundness;
mod standings;
#[cfg(test)]
mod tests;
mod view;
mod year;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use calendar::{Drive, Fleet};
pub use chance::roll;
pub use combat::Volley;
#[cfg(test)]
pub use combat::battle;
pub use event::{Arrival, Departure, Drift, Event, Outcome};
pub use galaxy::{Chart, MAP_COLUMNS, MAP_ROWS, Place, SystemId};
pub use game::{Ending, Game};
pub use options::{
    Admiral, Control, LONGEST_GAME, LONGEST_NAME, Level, MOST_SEATS, Options, Seat, system_counts,
};
pub use orders::{Order, Refusal, Sailing};
pub use view::{FleetView, Holding, SystemView, View};

/// A number of battle cruisers.
pub type Ships = u32;

/// A year of the war, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Year(pub u32);

impl Year {
    /// The year at whose end a fleet fights, if it leaves in this one and travels for `years`.
    pub fn arrival_after(self, years: u32) -> Self {
        Self(self.0 + years.saturating_sub(1))
    }
}

impl fmt::Display for Year {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
