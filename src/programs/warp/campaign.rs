//! A game, with everything around it that a recovery file or a saved game must hold.

use serde::{Deserialize, Serialize};

use super::logs::Logs;
use super::rules::{Arrival, Game, Seat};
use super::switches::Features;
use crate::pc::Recoverable;
use crate::ui::Message;

/// Which screen the players are on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Menu,
    Orders,
    /// The year is resolved and logged, but its arrivals have yet to be seen.
    YearEnd(Vec<Arrival>),
}

impl Stage {
    fn unseen_arrivals(&self) -> &[Arrival] {
        if let Self::YearEnd(arrivals) = self { arrivals } else { &[] }
    }
}

/// A game at its start, and the seed of the one after it.
pub struct NewGame {
    pub game: Game,
    pub next_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    /// The game is flattened, so that each of its parts gets a line of its own in a saved game.
    #[serde(flatten)]
    pub game: Game,
    /// The seed of the next game, so that a restart is the same after saving and loading.
    pub next_seed: u64,
    pub features: Features,
    pub stage: Stage,
    /// Whether F8 has been pressed for the next order.
    pub eddie: bool,
    /// The answer to the last entry. It is kept so that a resumed player can tell whether that
    /// entry was taken.
    pub notice: Option<Message>,
    pub logs: Logs,
}

impl Campaign {
    pub fn new(NewGame { game, next_seed }: NewGame, features: Features) -> Self {
        let logs = Logs::default();
        Self { game, next_seed, features, stage: Stage::Menu, eddie: false, notice: None, logs }
    }

    /// Forgets F8 and the last answer, which belonged to the turn that has just ended.
    pub fn forget_turn(&mut self) {
        (self.eddie, self.notice) = (false, None);
    }

    pub fn is_turn_of(&self, seat: Seat) -> bool {
        self.stage == Stage::Orders && self.game.turn() == Some(seat)
    }

    /// Whether Shift+F9 may put a player's secrets on the screen.
    pub fn shows_reports(&self) -> bool {
        self.features.report || self.game.people().count() == 1
    }

    /// Names the first part that makes no sense.
    pub fn flaw(&self) -> Option<&'static str> {
        let is_possible = |arrival| self.game.could_have_seen(arrival);
        let battles =
            || (!self.stage.unseen_arrivals().iter().all(is_possible)).then_some("battles");
        self.game.flaw().or_else(battles)
    }
}

impl Recoverable for Campaign {
    const PROGRAM: &'static str = "WARP";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        let names: Vec<&str> = self.game.options().admirals.iter().map(|it| &*it.name).collect();
        let unseen = self.stage.unseen_arrivals().first();
        let year = unseen.map_or(self.game.year(), |arrival| arrival.event.year);
        format!("the game of {}, in year {year}", names.join(", "))
    }

    fn is_sound(&self) -> bool {
        self.flaw().is_none()
    }
}
