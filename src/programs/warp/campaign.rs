//! A game, with everything around it that a recovery file or a saved game must hold.

use serde::{Deserialize, Serialize};

use super::logs::Logs;
use super::rules::{Arrival, Game};
use super::switches::Features;
use crate::pc::Recoverable;
use crate::ui::Message;

/// Where the players are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Menu,
    Orders,
    /// The year is resolved and logged, but its arrivals have yet to be seen.
    YearEnd(Vec<Arrival>),
}

/// A game at its start, and the seed of the one after it.
pub struct Opening {
    pub game: Game,
    pub next_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    /// Flat, so that each of its parts gets a line of its own in a saved game.
    #[serde(flatten)]
    pub game: Game,
    /// For a restart, which must also go as it would have.
    pub next_seed: u64,
    pub features: Features,
    pub stage: Stage,
    /// F8 has been pressed for the next order.
    pub eddie: bool,
    /// The answer to the last entry. It is kept so that a resumed player can tell whether that
    /// entry was taken.
    pub notice: Option<Message>,
    pub logs: Logs,
}

impl Campaign {
    pub fn new(Opening { game, next_seed }: Opening, features: Features) -> Self {
        let logs = Logs::default();
        Self { game, next_seed, features, stage: Stage::Menu, eddie: false, notice: None, logs }
    }

    /// Forgets what belonged to the turn that has just ended.
    pub fn clear_desk(&mut self) {
        (self.eddie, self.notice) = (false, None);
    }

    /// Whether Shift+F9 may put a player's secrets on the screen.
    pub fn shows_reports(&self) -> bool {
        self.features.report || self.game.people().count() == 1
    }

    /// Names the first part that makes no sense.
    pub fn flaw(&self) -> Option<&'static str> {
        self.game.flaw().or_else(|| match &self.stage {
            Stage::YearEnd(arrivals) => {
                arrivals.iter().any(|it| !self.game.could_have_seen(it)).then_some("battles")
            }
            Stage::Menu | Stage::Orders => None,
        })
    }
}

impl Recoverable for Campaign {
    const PROGRAM: &'static str = "WARP";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        let names: Vec<&str> = self.game.options().admirals.iter().map(|it| &*it.name).collect();
        let unseen = match &self.stage {
            Stage::YearEnd(arrivals) => arrivals.first(),
            Stage::Menu | Stage::Orders => None,
        };
        let year = unseen.map_or(self.game.year(), |arrival| arrival.event.year);
        format!("the game of {}, in year {year}", names.join(", "))
    }

    fn is_sound(&self) -> bool {
        self.flaw().is_none()
    }
}
