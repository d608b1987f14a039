//! The rules of WARP ATTACK, as plain data. A whole game can be played here with no screen:
//! while [`Game::ending`] is `None`, give orders for [`Game::turn`] and pass; when it is nobody's
//! turn, call [`Game::end_year`].

mod calendar;
mod chance;
mod combat;
mod estimates;
mod event;
mod facts;
mod fairness;
mod galaxy;
mod game;
pub mod names;
mod odds;
mod options;
mod orders;
mod pace;
mod record;
mod review;
mod standings;
#[cfg(test)]
mod tests;
mod units;
mod validation;
mod view;
mod year;

pub use calendar::Fleet;
pub use chance::roll;
pub use combat::Volley;
#[cfg(test)]
pub use combat::battle;
pub use estimates::{Estimate, estimates};
pub use event::{Arrival, ArrivalEvent, ArrivalOutcome, Departure, ProductionChange};
pub use facts::{PublicFacts, SeatFacts};
pub use galaxy::{GalaxyMap, MAP_COLUMNS, MAP_ROWS, Place, voyage_years};
pub use game::{Ending, Game};
pub use odds::{chance_to_win, enough_to_win};
pub use options::{
    Admiral, LAST_GALAXY, MOST_SEATS, Options, PersonOrRival, RivalLevel, system_counts,
};
pub use orders::{Order, Refusal, SentFleets, StandingOrder};
pub use pace::LAST_YEARS;
pub use record::Snapshot;
pub use review::{Defeat, WarHistory};
pub use standings::{Standing, standings};
pub use units::{Drive, LONGEST_GAME, Seat, Ships, SystemId, Year};
pub use validation::MOST_SHIPS;
pub use view::{FleetView, Holding, SystemView, View};
