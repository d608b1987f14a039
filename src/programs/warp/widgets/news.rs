//! What has happened in the galaxy, told in a line each.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::lists::{List, NEWS};
use super::panel::{ColouredLine, brief};
use crate::pc::Attribute;
use crate::pc::text::counted;
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::rules::{
    ArrivalEvent, ArrivalOutcome, Departure, LAST_YEARS, Options, ProductionChange, Seat, Ships,
    SystemId, View, Year,
};

/// How many past arrivals the news covers. One year can bring at most 500.
const MOST_ARRIVALS: usize = 1000;
/// The line about the reader's reinforcements names up to this many systems.
const MOST_NAMED_PORTS: usize = 4;

/// What an item is about. Within a year, the news is in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NewsPriority {
    OwnLoss,
    OwnGain,
    OwnSetback,
    OwnReport,
    OthersCapture,
    /// Routine news of the reader's own fleets. This rank and the later ones are shown only if
    /// there is room.
    OwnRoutine,
    OthersMoves,
    Production,
}

/// One line of news.
#[derive(Clone)]
pub struct NewsItem {
    pub year: Year,
    pub system: SystemId,
    rank: NewsPriority,
    ink: Attribute,
    text: String,
}

impl NewsItem {
    /// Makes an item of bad news that only one player is told. It is listed before the other news
    /// of its year.
    pub fn personal(palette: &Palette, year: Year, system: SystemId, text: String) -> Self {
        Self { year, system, rank: NewsPriority::OwnLoss, ink: palette.trouble, text }
    }

    /// Returns the news item as a line with its year in front. An item from before the year `since`
    /// is not highlighted.
    pub fn line(&self, palette: &Palette, since: Year) -> ColouredLine {
        let (date, ink) =
            if self.year >= since { (palette.heading, self.ink) } else { (TEXT, TEXT) };
        vec![(date, format!("{:<2} ", self.year)), (ink, self.text.clone())]
    }
}

/// Turns the game's events into lines of news for the player `reader`, or for a spectator if that
/// is `None`.
pub struct NewsWriter<'a> {
    pub palette: &'a Palette,
    pub options: &'a Options,
    pub reader: Option<Seat>,
}

impl NewsWriter<'_> {
    /// The public news in a view: the latest arrivals and departures, and last year's other
    /// changes.
    pub fn news(&self, view: &View) -> Vec<NewsItem> {
        let year = Year(view.year.0 - 1);
        let drift = |&ProductionChange { system, was, now }: &ProductionChange| {
            let text = format!("{} now builds {now} a year, not {was}", self.name(system));
            NewsItem { year, system, rank: NewsPriority::Production, ink: TEXT, text }
        };
        let drifts = view.drifts.iter().filter(|it| self.reader.is_none() || view.holds(it.system));
        let mut others = Vec::from_iter(drifts.map(drift));
        if view.last_year.is_some_and(|last| year.0 + LAST_YEARS == last.0) {
            let (system, text) =
                (SystemId(view.seat.0), format!("The last {LAST_YEARS} years begin"));
            others.push(NewsItem {
                year,
                system,
                rank: NewsPriority::OwnReport,
                ink: self.palette.accent,
                text,
            });
        }
        let latest = &view.history[view.history.len().saturating_sub(MOST_ARRIVALS)..];
        self.news_items(latest, view.departures, others)
    }

    /// Adds `events` and `departures` to some other `news_items`. The latest year comes first, and
    /// within a year what matters most to the reader.
    pub fn news_items(
        &self,
        events: &[ArrivalEvent],
        departures: &[Departure],
        mut news_items: Vec<NewsItem>,
    ) -> Vec<NewsItem> {
        let years = events.iter().map(|it| it.year).chain(departures.iter().map(|it| it.year));
        let years = BTreeSet::from_iter(years);
        for &year in &years {
            let mut routine = Vec::new();
            for event in &events[events.partition_point(|it| it.year < year)
                ..events.partition_point(|it| it.year <= year)]
            {
                match self.headline(event) {
                    Some(item) => news_items.push(item),
                    None => routine.push(event),
                }
            }
            let (own, others): (Vec<_>, Vec<_>) =
                routine.into_iter().partition(|it| Some(it.attacker) == self.reader);
            let departures =
                departures.iter().filter(|it| it.year == year && Some(it.owner) != self.reader);
            // The reader expected their own reinforcements, so only those of the latest year get a
            // line.
            if years.last() == Some(&year) {
                news_items.extend(self.reinforcements(&own));
            }
            news_items.extend(self.others_moves(year, &others, departures));
        }
        news_items.sort_by_key(|item| (Reverse(item.year), item.rank));
        news_items
    }

    /// A system's name for use in a sentence. The Black Hole's is `(.)`, so that it is not taken
    /// for a full stop.
    fn name(&self, system: SystemId) -> String {
        match self.options.system_name(system) {
            '.' => "(.)".into(),
            name => name.into(),
        }
    }

    /// The line for an event that deserves one of its own: the reader's battles, and any capture.
    fn headline(&self, event: &ArrivalEvent) -> Option<NewsItem> {
        use ArrivalOutcome::{Held, Lost, Occupied, Reinforced, Taken};
        let ArrivalEvent { year, system, .. } = *event;
        let [ships, garrison, left] = [event.ships, event.garrison, event.left].map(brief);
        let (palette, name) = (self.palette, self.name(system));
        let [attacker, defender] =
            [Some(event.attacker), event.defender].map(|it| self.options.name(it));
        let attacked = self.reader == Some(event.attacker);
        let defended = self.reader.is_some() && self.reader == event.defender;
        let from = event.defender.map_or(String::new(), |_| format!(" from {defender}"));
        // A player's news uses green and red for good and bad, so it avoids the admirals' colours,
        // which include those.
        let theirs = if self.reader.is_some() { STRONG } else { palette.owner(event.attacker) };
        let (rank, ink, text) = match event.outcome {
            Taken | Occupied if defended => (
                NewsPriority::OwnLoss,
                palette.trouble,
                format!("Lost {name} to {attacker}, who has {left}"),
            ),
            Taken | Occupied if attacked => {
                (NewsPriority::OwnGain, palette.good, format!("Took {name}{from}, {left} left"))
            }
            Taken | Occupied => (
                NewsPriority::OthersCapture,
                theirs,
                format!("{attacker} took {name}{from}, {left} left"),
            ),
            Lost if attacked => (
                NewsPriority::OwnSetback,
                palette.trouble,
                format!("Crazy Eddie lost your ship to {name}"),
            ),
            Held if attacked && event.ships == 1 => (
                NewsPriority::OwnReport,
                palette.accent,
                format!("Your scout saw {garrison} at {name}"),
            ),
            Held if attacked => (
                NewsPriority::OwnSetback,
                palette.trouble,
                format!("Your {ships} fell at {name}; it has {left}"),
            ),
            Held if defended => (
                NewsPriority::OwnReport,
                palette.good,
                format!("Held {name} against {attacker}'s {ships}"),
            ),
            Held | Lost | Reinforced => return None,
        };
        Some(NewsItem { year, system, rank, ink, text })
    }

    /// One line for all the reader's fleets that reached the reader's own systems in a year.
    fn reinforcements(&self, events: &[&ArrivalEvent]) -> Option<NewsItem> {
        let &&ArrivalEvent { year, system, .. } = events.first()?;
        let ships = events.iter().map(|it| it.ships).fold(0, Ships::saturating_add);
        let ports = BTreeSet::from_iter(events.iter().map(|it| it.system));
        let ports = match ports.len() {
            ..=MOST_NAMED_PORTS => {
                Vec::from_iter(ports.into_iter().map(|it| self.name(it))).join(", ")
            }
            many => counted(many, "system"),
        };
        let text = format!("Your {} reached {ports}", brief(ships));
        Some(NewsItem { year, system, rank: NewsPriority::OwnRoutine, ink: TEXT, text })
    }

    /// One line for all that the other admirals did in a year without taking a system. It names the
    /// largest move, and a departure wins a tie because those ships may be on their way to the
    /// reader.
    fn others_moves<'a>(
        &self,
        year: Year,
        events: &[&ArrivalEvent],
        departures: impl Iterator<Item = &'a Departure>,
    ) -> Option<NewsItem> {
        let arrivals = events.iter().map(|it| match it.outcome {
            ArrivalOutcome::Reinforced => (it.ships, it.attacker, ["moved", "to"], it.system),
            _ => (it.ships, it.attacker, ["lost", "at"], it.system),
        });
        let departures = departures.map(|it| (it.ships, it.owner, ["sent", "from"], it.system));
        let moves = Vec::from_iter(arrivals.chain(departures));
        let &(ships, owner, [did, place], system) = moves.iter().max_by_key(|it| it.0)?;
        let mut text = format!(
            "{} {did} {} {place} {}",
            self.options.name(owner),
            brief(ships),
            self.name(system)
        );
        if moves.len() > 1 {
            text += &format!("; +{}", counted(moves.len() - 1, "move"));
        }
        Some(NewsItem { year, system, rank: NewsPriority::OthersMoves, ink: TEXT, text })
    }
}

/// Builds the panel's list of news, in which items from before the year `since` are not
/// highlighted. `click` gives the meaning of a click on an item, if it has one.
pub fn list<'a, Meaning>(
    palette: &'a Palette,
    news_items: &'a [NewsItem],
    since: Year,
    click: Option<fn(SystemId) -> Meaning>,
) -> List<'a, Meaning> {
    List {
        legend: "by year ".into(),
        wanted: news_items
            .partition_point(|item| item.year >= since && item.rank < NewsPriority::OwnRoutine),
        clicks: news_items.iter().filter_map(|item| Some(click?(item.system))).collect(),
        ..List::of(NEWS, news_items.iter().collect(), move |item| item.line(palette, since))
    }
}
