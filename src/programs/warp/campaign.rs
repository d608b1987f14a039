//! A game, with everything around it that a recovery file or a saved game must hold.

use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::action::{Action, Effect};
use super::files::logs::Logs;
use super::multiplayer::table::{PlanChange, SeatTable};
use super::rules::{
    Arrival, Drive, GalaxyMap, Game, LAST_GALAXY, MOST_SEATS, Options, Refusal, Seat, roll,
};
use super::switches::LastingSwitches;
use crate::pc::{Dice, Disk, Recoverable, Resumable};
use crate::ui::Message;

/// Which screen the players are on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CurrentScreen {
    Menu,
    Orders,
    /// The year's battles have been fought and logged, but the players have yet to see them.
    YearEnd(Vec<Arrival>),
}

impl CurrentScreen {
    fn unseen_arrivals(&self) -> &[Arrival] {
        if let Self::YearEnd(arrivals) = self { arrivals } else { &[] }
    }
}

/// A game in its first year, with the random seed for the game that may follow it.
pub struct GameAndNextSeed {
    pub game: Game,
    pub next_seed: u64,
}

impl GameAndNextSeed {
    /// Returns a function that makes a new game on another map each time that it is called.
    pub fn offers(options: Options, seed: u64) -> impl FnMut() -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        let next_seed = dice.next_u64();
        move || {
            let game = if options.galaxy.is_some() {
                let number = roll(&mut dice, 1..=LAST_GALAXY);
                Game::seeded(Options { galaxy: Some(number), ..options.clone() }, number.into())
            } else {
                let chart = GalaxyMap::random(&options, &mut dice);
                Game::start(options.clone(), chart, dice.clone())
            };
            Self { game, next_seed }
        }
    }
}

/// One war as it is saved: the game itself, the switches, the current screen and the logs' state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    /// The game is flattened, so that each of its parts gets a line of its own in a saved game.
    #[serde(flatten)]
    pub game: Game,
    /// The seed of the next game, so that a restart is the same after saving and loading.
    pub next_seed: u64,
    pub features: LastingSwitches,
    pub stage: CurrentScreen,
    /// Whether F8 has switched on the Crazy Eddie drive for the next order.
    pub eddie: bool,
    /// The message that answered the last order on the 1988 screen. It is stored so that a player
    /// who resumes the game can tell whether that order was accepted.
    pub notice: Option<Message>,
    pub logs: Logs,
    /// The game as it began, for a rematch. Version 1 did not keep it.
    #[serde(default)]
    beginning: Option<Box<Game>>,
    /// Who has each seat, and what they have planned. Only a war with guests has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<SeatTable>,
    /// The people at this keyboard whose turns are being passed for them, after a Shift+F2.
    #[serde(default)]
    pub skipping: Vec<Seat>,
    /// For each seat, whether F3 last chose the chart or the lists. It is `None` until F3 is
    /// pressed.
    #[serde(default)]
    pub prefers_chart: [Option<bool>; MOST_SEATS],
}

/// A line of the recovery file: an action, and the small parts of the campaign that go with it.
#[derive(Serialize, Deserialize)]
pub struct JournalEntry {
    action: Action,
    notice: Option<Message>,
    logs: Logs,
}

impl Campaign {
    pub fn new(
        GameAndNextSeed { game, next_seed }: GameAndNextSeed,
        features: LastingSwitches,
    ) -> Self {
        Self {
            beginning: Some(Box::new(game.clone())),
            game,
            next_seed,
            features,
            stage: if features.war_room { CurrentScreen::Orders } else { CurrentScreen::Menu },
            eddie: false,
            notice: None,
            logs: Logs::default(),
            table: None,
            skipping: Vec::new(),
            prefers_chart: Default::default(),
        }
    }

    /// Returns a campaign for the `new` game that keeps this one's command-line switches and, if
    /// there are guests, the same people in the same seats.
    pub fn followed_by(&self, new: GameAndNextSeed) -> Self {
        let table = self.table.as_ref().map(SeatTable::cleared);
        Self { table, prefers_chart: self.prefers_chart, ..Self::new(new, self.features) }
    }

    /// Returns this game as it began, to be played again. An old save did not keep its beginning,
    /// so its rematch shares only the map.
    pub fn rematch(&self) -> GameAndNextSeed {
        let on_the_same_map = || {
            let dice = Dice::seed_from_u64(self.next_seed);
            Game::start(self.game.options().clone(), self.game.chart().clone(), dice)
        };
        let game = self.beginning.as_deref().cloned().unwrap_or_else(on_the_same_map);
        GameAndNextSeed { game, next_seed: self.next_seed }
    }

    /// Acts for the admiral whose turn it is. If the rules refuse, nothing changes.
    pub fn apply(&mut self, action: Action) -> Result<Effect, Refusal> {
        self.skipping.extend(self.game.turn().filter(|_| action == Action::PassUntilNews));
        action.apply(&mut self.game, &mut self.eddie)
    }

    /// Plays out the end of the year. Players who were skipping years with Shift+F2 get their turns
    /// back if there is news for them.
    pub fn end_year(&mut self) -> Vec<Arrival> {
        let arrivals = self.game.end_year();
        self.skipping.retain(|&seat| !self.game.has_news_for(seat));
        if let Some(table) = &mut self.table {
            table.stop_skipping(&self.game);
        }
        arrivals
    }

    /// Whether the years are passing with nobody at this keyboard to watch them.
    pub fn is_everybody_skipping(&self) -> bool {
        self.game.people().all(|seat| self.skipping.contains(&seat) || !self.game.is_to_move(seat))
            && !self.skipping.is_empty()
    }

    /// The line to append to the recovery file after `action` has been applied.
    pub fn journal_entry(&self, action: Action) -> JournalEntry {
        JournalEntry { action, notice: self.notice.clone(), logs: self.logs.clone() }
    }

    /// Returns the engine that the next fleet will use: the normal drive, or the fast but risky
    /// Crazy Eddie.
    pub fn drive(&self) -> Drive {
        Drive::of(self.eddie)
    }

    /// Switches off the Crazy Eddie drive (the risky engine chosen with F8) and clears the last
    /// message, so that a turn which is cut short does not leave them to the next player.
    pub fn forget_turn(&mut self) {
        (self.eddie, self.notice) = (false, None);
    }

    pub fn is_turn_of(&self, seat: Seat) -> bool {
        self.stage == CurrentScreen::Orders && self.game.turn() == Some(seat)
    }

    /// Whether Shift+F9 may show a player's secret fleet report on the screen. It may if reports
    /// are switched on, in the war room, or when only one person plays.
    pub fn shows_reports(&self) -> bool {
        self.features.report || self.features.war_room || self.game.people().count() == 1
    }

    /// Names the first part of a loaded campaign that could not have come from a real game.
    pub fn invalid_part(&self) -> Option<&'static str> {
        let is_possible = |arrival| self.game.could_have_seen(arrival);
        let battles =
            || (!self.stage.unseen_arrivals().iter().all(is_possible)).then_some("battles");
        let guests = || (!self.table.as_ref()?.is_valid(&self.game)).then_some("guests");
        let seats = self.game.options().admirals.len();
        let turns = || self.skipping.iter().any(|seat| seat.0 >= seats).then_some("turns");
        let beginning = || self.beginning.as_ref()?.invalid_part();
        self.game.invalid_part().or_else(battles).or_else(turns).or_else(beginning).or_else(guests)
    }
}

impl Resumable for Campaign {
    fn command(&self, _: &Disk) -> String {
        if self.table.is_some() { "WARP /G" } else { "WARP" }.into()
    }
}

impl Recoverable for Campaign {
    const PROGRAM: &'static str = "WARP";
    const VERSION: u32 = 3;

    fn describe(&self) -> String {
        let names: Vec<&str> = self.game.options().admirals.iter().map(|it| &*it.name).collect();
        let unseen = self.stage.unseen_arrivals().first();
        let year = unseen.map_or(self.game.year(), |arrival| arrival.event.year);
        format!("the game of {}, in year {year}", names.join(", "))
    }

    fn is_sound(&self) -> bool {
        self.invalid_part().is_none()
    }

    fn replay(&mut self, change: serde_json::Value) -> Option<()> {
        if let (Some(table), Ok(change)) = (&mut self.table, PlanChange::deserialize(&change)) {
            return table.make(change);
        }
        // Applying an action to an invalid game could panic.
        let change: JournalEntry =
            serde_json::from_value(change).ok().filter(|_| self.is_sound())?;
        self.apply(change.action).ok()?;
        (self.notice, self.logs) = (change.notice, change.logs);
        Some(())
    }
}
