//! The war room's animation of a year's battles. Those that a person fought play all at once,
//! beside the map or under the chart.

use crate::pc::Colour::{LightRed, Yellow};
use crate::pc::{Event, Key, Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG};
use crate::programs::warp::rules::{
    Arrival, ArrivalOutcome, Game, MOST_SEATS, Options, Seat, Ships, Volley,
};
use crate::programs::warp::sounds::VOLLEYS;
use crate::programs::warp::widgets::chart::{self, CHART, Chart, FOOT};
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::programs::warp::widgets::star_map::{MAP, StarMap};
use crate::ui;

const VOLLEY_MILLISECONDS: u64 = 220;
/// The longest that the animation may last. Battles with many volleys are played faster to fit.
const FIGHT_MILLISECONDS: u64 = 1300;
const RESULT_MILLISECONDS: u64 = 800;
const ROWS_A_BATTLE: usize = 3;

/// Plays the battles. Any key or click cuts them short. It is returned if it may begin a lone
/// player's next order, so that it is not lost.
pub fn play(
    pc: &mut Pc,
    palette: &Palette,
    game: &Game,
    prefers_chart: &[Option<bool>; MOST_SEATS],
    arrivals: &[Arrival],
) -> Result<Option<Event>> {
    // When several people are watching, the map is drawn as the public sees it, because only its
    // owner may see where the Black Hole system lies.
    let reader = game.people().next().filter(|_| game.people().count() == 1);
    let mut map = StarMap::new(palette, game.options(), &game.systems_seen(reader), reader);
    if game.people().any(|seat| super::shows_chart(prefers_chart[seat.0], pc.is_narrow())) {
        let positions = chart::positions(&map);
        map = map.on_chart(&positions);
    }
    let event = show_frames(pc, &animation(&map, arrivals))?;
    Ok(event.filter(|&event| reader.is_some() && may_begin_an_order(event)))
}

/// Shows an animation on this machine's screen, and returns any key or click that skipped it.
pub fn show_frames(pc: &mut Pc, animation: &[(Screen, u64)]) -> Result<Option<Event>> {
    for (fired, (screen, time)) in animation.iter().enumerate() {
        pc.screen.clone_from(screen);
        sound_volley(pc, fired);
        if let Some(event) = pc.pause_for_event(*time)? {
            return Ok(Some(event));
        }
    }
    Ok(None)
}

/// Plays the sound for the frame in which `fired` volleys have been fired.
pub fn sound_volley(pc: &mut Pc, fired: usize) {
    if fired > 0 {
        // The defender fires first, and the two sides' sounds then alternate.
        pc.play(VOLLEYS[fired % 2]);
    }
}

/// The battles that the animation shows, the largest first.
pub fn worth_showing<'a>(options: &Options, arrivals: &'a [Arrival]) -> Vec<&'a Arrival> {
    let concerns_a_person = |it: &&Arrival| {
        options.is_person(it.event.attacker)
            || it.event.defender.is_some_and(|seat| options.is_person(seat))
    };
    let mut battles: Vec<_> =
        arrivals.iter().filter(|it| !it.volleys.is_empty()).filter(concerns_a_person).collect();
    // If there is no room for all the battles, the smallest appear only in the news.
    battles.sort_by_key(|it| std::cmp::Reverse(it.event.ships.min(it.event.garrison)));
    battles.truncate(PANEL.height / ROWS_A_BATTLE);
    battles
}

/// The frames of the animation, each with its duration in milliseconds: one before the first
/// volley, and one after each.
pub fn animation(map: &StarMap, arrivals: &[Arrival]) -> Vec<(Screen, u64)> {
    let battles = worth_showing(map.options, arrivals);
    let Some(volleys) = battles.iter().map(|it| it.volleys.len()).max() else {
        return Vec::new();
    };
    let pace = VOLLEY_MILLISECONDS.min(FIGHT_MILLISECONDS / volleys as u64);
    let frame = |fired| {
        let mut screen = Screen::default();
        draw(&mut screen, map, &battles, fired);
        (screen, if fired == volleys { RESULT_MILLISECONDS } else { pace })
    };
    (0..=volleys).map(frame).collect()
}

/// Whether the key or click that skipped the animation should also reach the next turn. A second
/// F2, or a second click on its button, must not end a year that nobody has seen.
pub fn may_begin_an_order(event: Event) -> bool {
    match event.with_alternate_keys() {
        Event::Key(key) => {
            ![Key::F2, Key::SHIFT_F2, Key::SPACE, Key::ENTER, Key::ESC].contains(&key)
        }
        Event::Click(click) => CHART.contains(click) || MAP.contains(click),
    }
}

/// Draws the battles as they stand after so many volleys have been `fired`.
fn draw(screen: &mut Screen, map: &StarMap, battles: &[&Arrival], fired: usize) {
    let (palette, date) = (map.palette, format!("Year {}", battles[0].event.year));
    let undecided = battles.iter().filter(|it| fired < it.volleys.len());
    let undecided = Vec::from_iter(undecided.map(|it| it.event.system));
    let battles = battles.iter().map(|arrival| Battle { map, arrival, fired });
    if map.is_chart() {
        chart::draw_frame(screen, map, "Battles", &date);
        Chart::with_stars(screen, map, |id| undecided.contains(&id).then_some(["[", "]"]));
        for (row, battle) in (FOOT.top..=FOOT.bottom()).zip(battles) {
            screen.put(row, FOOT.left, STRONG, &battle.title());
            battle.draw_sides(screen, [16, 49].map(|left| Rect::new(row, left, 1, 31)));
        }
    } else {
        panel::draw_frame(screen, palette, "Battles", &date);
        map.draw_stars(screen, &undecided);
        for (top, battle) in (PANEL.top..).step_by(ROWS_A_BATTLE).zip(battles) {
            panel::draw_heading(screen, palette, top, &battle.title());
            battle.draw_sides(
                screen,
                [top + 1, top + 2].map(|row| Rect::new(row, PANEL.left, 1, PANEL.width - 1)),
            );
        }
        panel::stack(screen, PANEL.top..PANEL.top, PANEL.top, None);
    }
    for star in undecided.iter().filter_map(|&id| map.star(id)) {
        // The flash also covers the owner's number, which would give the result away.
        let (colour, flash) = [(Yellow, "☼"), (LightRed, "*")][fired % 2];
        let has_number = map.is_chart() && star.owner.is_some() && !palette.has_colour();
        map.mark(
            screen,
            star.position,
            palette.ink(colour),
            &flash.repeat(1 + usize::from(has_number)),
        );
    }
    palette.theme.key_bar.draw(screen, &[("Space", "Hurry")]);
}

/// One battle, after so many of its volleys have been fired.
struct Battle<'a> {
    map: &'a StarMap<'a>,
    arrival: &'a Arrival,
    fired: usize,
}

impl Battle<'_> {
    fn title(&self) -> String {
        let (options, event) = (self.map.options, self.arrival.event);
        let name = options.system_name(event.system);
        match event.outcome {
            _ if self.fired < self.arrival.volleys.len() => format!("Battle for {name}"),
            ArrivalOutcome::Taken => format!("{} takes {name}", options.name(event.attacker)),
            _ => format!("{} holds {name}", options.name(event.defender)),
        }
    }

    /// Draws the attacker's name, ships and gauge in the first of `lines`, and the defender's in
    /// the second.
    fn draw_sides(&self, screen: &mut Screen, lines: [Rect; 2]) {
        let (palette, Arrival { event, volleys, .. }) = (self.map.palette, self.arrival);
        let start = Volley { attackers: event.ships, defenders: event.garrison };
        let now = volleys.iter().take(self.fired).next_back().unwrap_or(&start);
        let sides: [(Option<Seat>, Ships); 2] =
            [(Some(event.attacker), now.attackers), (event.defender, now.defenders)];
        for (line, (owner, ships)) in lines.into_iter().zip(sides) {
            screen.put(line.top, line.left, palette.owner(owner), self.map.options.name(owner));
            let left = screen.put(line.top, line.left + 4, STRONG, &format!("{ships:>7} "));
            let bar = Rect::new(line.top, left, 1, line.right() + 1 - left);
            let largest = event.ships.max(event.garrison).max(1) as usize;
            let filled = (ships as usize * bar.width).div_ceil(largest);
            ui::gauge(screen, bar, filled, palette.owner(owner), palette.faint);
        }
    }
}
