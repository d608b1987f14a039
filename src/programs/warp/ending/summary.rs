//! All that the result and the graphs show of a finished war.

use serde::{Deserialize, Serialize};

use super::highlights;
use crate::programs::warp::reports::{self, SystemStatus};
use crate::programs::warp::rules::{
    Defeat, Game, Holding, MAP_COLUMNS, MAP_ROWS, MOST_SHIPS, Options, Place, Seat, Ships,
    Snapshot, Standing, SystemView, Year, standings,
};

/// A finished war in brief. Nothing in it is secret any longer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub options: Options,
    /// The year in which the war ended.
    pub year: Year,
    /// The text that says why the war ended, and who won.
    pub verdict: String,
    /// Every system as it ended up, the computer's and the Black Hole included.
    pub systems: Vec<SystemStatus>,
    pub places: Vec<Place>,
    pub dropped_out: Vec<Seat>,
    pub falls: Vec<Defeat>,
    /// The sole winner, and the year in which that admiral took the lead for good.
    pub turning_point: Option<(Seat, Year)>,
    /// The year at which the graphs start.
    pub first_year: Year,
    /// For each seat, its systems in each year of the graphs.
    pub systems_held: Vec<Vec<u32>>,
    /// For each seat, its ships in each year of the graphs.
    pub navies: Vec<Vec<Ships>>,
    /// The sentences about the war's notable events, which are shown under the graphs.
    pub highlights: [String; 4],
}

impl Summary {
    /// Builds the summary of a finished game. Returns `None` if the game has not ended.
    pub fn of(game: &Game) -> Option<Self> {
        let (review, options) = (game.review()?, game.options());
        let series = |value: fn(&Snapshot, Seat) -> u32| {
            let line = |seat| review.course.iter().map(|year| value(year, seat)).collect();
            options.seats().map(line).collect()
        };
        Some(Self {
            options: options.clone(),
            year: game.year(),
            verdict: reports::verdict(game),
            systems: reports::status(game),
            places: review.places().into(),
            dropped_out: options.seats().filter(|&seat| game.has_dropped_out(seat)).collect(),
            falls: review.falls(),
            turning_point: review.turning_point(),
            first_year: review.course.first()?.year,
            systems_held: series(Snapshot::systems_held),
            navies: series(|year, seat| year.navies[seat.0]),
            highlights: highlights::of(game, &review),
        })
    }

    /// Whether a summary that came from elsewhere suits the war's `options`, so that it can be
    /// drawn.
    pub fn fits(&self, options: &Options) -> bool {
        let is_seat = |seat: Seat| seat.0 < options.admirals.len();
        let has_lines = |lines: &[Vec<u32>]| {
            lines.len() == options.admirals.len() && lines.iter().all(|line| !line.is_empty())
        };
        let is_possible = |it: &SystemStatus| {
            it.owner.is_none_or(is_seat) && it.ships.max(it.production) <= MOST_SHIPS
        };
        Options { galaxy: options.galaxy, ..self.options.clone() } == *options
            && self.systems.iter().map(|system| system.id).eq(options.system_ids())
            && self.systems.iter().all(is_possible)
            && self.places.len() == options.systems
            && self.places.iter().all(|it| it.row < MAP_ROWS && it.column < MAP_COLUMNS)
            && self.falls.iter().all(|fall| is_seat(fall.seat) && is_seat(fall.conqueror))
            && self.turning_point.is_none_or(|(seat, _)| is_seat(seat))
            && has_lines(&self.systems_held)
            && has_lines(&self.navies)
    }

    /// The systems in the form that a map is drawn from.
    pub fn system_views(&self) -> Vec<SystemView> {
        let view = |(&SystemStatus { id, owner, production, ships }, &place)| SystemView {
            id,
            place: Some(place),
            held: owner.map(|owner| Holding { owner, production, ships }),
        };
        self.systems.iter().zip(&self.places).map(view).collect()
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.options, &self.system_views())
    }

    /// Returns the text that says who won, and then when and by whom each person who lost was
    /// defeated.
    pub fn story(&self) -> String {
        let (options, mut story) = (&self.options, self.verdict.clone());
        let falls = Vec::from_iter(self.falls.iter().filter(|fall| options.is_person(fall.seat)));
        for &&Defeat { seat, year, conqueror } in &falls {
            story += &format!(
                " {} fell to {} in year {year}.",
                options.name(seat),
                options.name(conqueror)
            );
        }
        let beat_a_person =
            |winner| options.seats().any(|seat| seat != winner && options.is_person(seat));
        if let Some((winner, year)) =
            self.turning_point.filter(|it| falls.is_empty() && beat_a_person(it.0))
        {
            story += &format!(" {} took the lead in year {year}.", options.name(winner));
        }
        story
    }
}
