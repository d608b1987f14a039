//! What has happened in the galaxy, told in a line each.

use std::cmp::Reverse;

use super::lists::{List, NEWS};
use super::panel::{Line, brief};
use crate::pc::Attribute;
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::rules::{
    Departure, Event, Options, Outcome, ProductionChange, Seat, Ships, SystemId, View, Year,
};

/// How many past arrivals the news covers. One year can bring at most 500.
const MOST_ARRIVALS: usize = 1000;
/// Another admiral's departure or reinforcement is news from this many ships.
const NOTABLE_FLEET: Ships = 20;
/// Items up to this rank are the reader's own battles, and systems that changed hands. Other items
/// are shown only if there is room.
const LAST_HEADLINE: u8 = 3;

/// One line of news.
#[derive(Clone)]
pub struct NewsItem {
    pub year: Year,
    pub system: SystemId,
    /// Within a year, items with lower numbers come first.
    rank: u8,
    ink: Attribute,
    text: String,
}

impl NewsItem {
    /// Bad news that only its reader is told. It comes before the rest of its year's.
    pub fn personal(palette: &Palette, year: Year, system: SystemId, text: String) -> Self {
        Self { year, system, rank: 0, ink: palette.trouble, text }
    }
}

/// Words the news for `reader`, or with `None` for a spectator.
pub struct NewsWriter<'a> {
    pub palette: &'a Palette,
    pub options: &'a Options,
    pub reader: Option<Seat>,
}

impl NewsWriter<'_> {
    /// The public news in a view: the latest arrivals, and last year's other changes.
    pub fn news(&self, view: &View) -> Vec<NewsItem> {
        let year = Year(view.year.0 - 1);
        let drift = |&ProductionChange { system, was, now }: &ProductionChange| {
            let text = format!("{} now builds {now} a year, not {was}", self.name(system));
            NewsItem { year, system, rank: 6, ink: TEXT, text }
        };
        let departure = |&Departure { system, owner, ships, .. }: &Departure| {
            let (name, owner) = (self.name(system), self.options.name(owner));
            let text = format!("{owner} sent {} out of {name}", brief(ships));
            NewsItem { year, system, rank: 4, ink: TEXT, text }
        };
        let mut departures: Vec<_> = view.departures.iter().filter(|it| it.year == year).collect();
        departures.retain(|it| Some(it.owner) != self.reader && it.ships >= NOTABLE_FLEET);
        departures.sort_by_key(|it| Reverse(it.ships));
        let others = departures.into_iter().map(departure).chain(view.drifts.iter().map(drift));
        let latest = &view.history[view.history.len().saturating_sub(MOST_ARRIVALS)..];
        self.news_items(latest, others.collect())
    }

    /// Adds `events` to some other `news_items`. The latest year comes first, and within a year what
    /// matters most to the reader.
    pub fn news_items(&self, events: &[Event], mut news_items: Vec<NewsItem>) -> Vec<NewsItem> {
        news_items.extend(events.iter().filter_map(|event| self.item(event)));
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

    fn item(&self, event: &Event) -> Option<NewsItem> {
        use Outcome::{Held, Lost, Occupied, Reinforced, Taken};
        let Event { year, system, .. } = *event;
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
            // One's own reinforcements were listed as due, and are no news.
            Reinforced if attacked || event.ships < NOTABLE_FLEET => return None,
            Reinforced => (7, TEXT, format!("{attacker} brought {ships} to {name}")),
            Lost if attacked => {
                (1, palette.trouble, format!("Crazy Eddie lost your ship to {name}"))
            }
            Lost => (7, TEXT, format!("Eddie lost {attacker}'s ship to {name}")),
            Taken | Occupied if attacked => {
                (2, palette.good, format!("Took {name}{from}, {left} left"))
            }
            Taken | Occupied if defended => {
                (0, palette.trouble, format!("Lost {name} to {attacker}, who has {left}"))
            }
            Taken | Occupied => (3, theirs, format!("{attacker} took {name}{from}, {left} left")),
            Held if attacked && event.ships == 1 => {
                (2, palette.accent, format!("Your scout saw {garrison} at {name}"))
            }
            Held if attacked => {
                (1, palette.trouble, format!("Your {ships} fell at {name}; it has {left}"))
            }
            Held if defended => {
                (2, palette.good, format!("Held {name} against {attacker}'s {ships}"))
            }
            Held => (5, TEXT, format!("{attacker}'s {ships} fell at {name}; it has {left}")),
        };
        Some(NewsItem { year, system, rank, ink, text })
    }
}

/// The news as a list, in which those from before the year `since` are plain.
pub fn list<'a, Meaning>(
    palette: &'a Palette,
    news_items: &'a [NewsItem],
    since: Year,
    click: fn(SystemId) -> Meaning,
) -> List<'a, Meaning> {
    let entry = move |NewsItem { year, ink, text, .. }: &&NewsItem| -> Line {
        let (date, ink) = if *year >= since { (palette.heading, *ink) } else { (TEXT, TEXT) };
        vec![(date, format!("{year:<2} ")), (ink, text.clone())]
    };
    List {
        legend: "by year ".into(),

        wanted: news_items.partition_point(|item| item.year >= since && item.rank <= LAST_HEADLINE),

        clicks: news_items.iter().map(|item| click(item.system)).collect(),
        ..List::of(NEWS, news_items.iter().collect(), entry)
    }
}
