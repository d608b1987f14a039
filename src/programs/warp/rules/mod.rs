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
pub use event::{Arrival, Departure, Drift, Event, Outcome};
pub use galaxy::{Chart, MAP_COLUMNS, MAP_ROWS, Place};
pub use game::{Ending, Game};
pub use options::{Admiral, Control, LONGEST_NAME, Level, MOST_SEATS, Options, system_counts};
pub use orders::{Order, Refusal, Sailing};
pub use units::{Drive, LONGEST_GAME, Seat, Ships, SystemId, Year};
pub use view::{FleetView, Holding, SystemView, View};
