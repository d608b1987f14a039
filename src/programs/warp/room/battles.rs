//! The year's battles in the war room: those that a person fought, all at once, beside the map.

use crate::pc::Colour::{LightRed, Yellow};
use crate::pc::{Event, Key, Pc, Rect, Result, Screen};
use crate::programs::warp::board::panel::{self, PANEL};
use crate::programs::warp::board::star_map::{MAP, StarMap};
use crate::programs::warp::palette::{Palette, STRONG};
use crate::programs::warp::reports::systems_seen;
use crate::programs::warp::rules::{Arrival, Game, Outcome, Seat, Volley};
use crate::programs::warp::sounds::VOLLEYS;
use crate::ui;

const VOLLEY_MILLISECONDS: u64 = 220;
/// A long exchange speeds up, to last no longer than this.
const FIGHT_MILLISECONDS: u64 = 1300;
const RESULT_MILLISECONDS: u64 = 800;
const ROWS_A_BATTLE: usize = 3;

/// Plays the battles. Any key or click cuts them short. It is returned if it may begin a lone
/// player's next order, so that it is not lost.
pub fn play(
    pc: &mut Pc,
    palette: &Palette,
    game: &Game,
    arrivals: &[Arrival],
) -> Result<Option<Event>> {
    // In company nobody's Black Hole may be shown.
    let reader = game.people().next().filter(|_| game.people().count() == 1);
    let event = project(pc, &film(palette, game, arrivals, reader))?;
    Ok(event.filter(|&event| reader.is_some() && may_begin_an_order(event)))
}

/// Shows a film on the machine's own screen, and returns the key or click that cut it short.
pub fn project(pc: &mut Pc, film: &[(Screen, u64)]) -> Result<Option<Event>> {
    for (fired, (picture, time)) in film.iter().enumerate() {
        pc.screen.clone_from(picture);
        sound_volley(pc, fired);
        if let Some(event) = pc.pause_for_event(*time)? {
            return Ok(Some(event));
        }
    }
    Ok(None)
}

/// Makes the sound for the picture in which so many volleys have been `fired`.
pub fn sound_volley(pc: &mut Pc, fired: usize) {
    if fired > 0 {
        // The defender fires first.
        pc.play(VOLLEYS[fired % 2]);
    }
}

/// A picture before the first volley and after each, with the milliseconds for which it is shown.
pub fn film(
    palette: &Palette,
    game: &Game,
    arrivals: &[Arrival],
    reader: Option<Seat>,
) -> Vec<(Screen, u64)> {
    let options = game.options();
    let concerns_a_person = |it: &&Arrival| {
        options.is_person(it.event.attacker)
            || it.event.defender.is_some_and(|seat| options.is_person(seat))
    };
    let mut battles: Vec<_> =
        arrivals.iter().filter(|it| !it.volleys.is_empty()).filter(concerns_a_person).collect();
    // If there is no room for them all, the smallest are left to the news.
    battles.sort_by_key(|it| std::cmp::Reverse(it.event.ships.min(it.event.garrison)));
    battles.truncate(PANEL.height / ROWS_A_BATTLE);
    let Some(volleys) = battles.iter().map(|it| it.volleys.len()).max() else {
        return Vec::new();
    };
    let map = StarMap::new(palette, game.chart(), &systems_seen(game, reader), reader);
    let pace = VOLLEY_MILLISECONDS.min(FIGHT_MILLISECONDS / volleys as u64);
    let frame = |fired| {
        let mut picture = Screen::default();
        draw(&mut picture, game, &map, &battles, fired);
        (picture, if fired == volleys { RESULT_MILLISECONDS } else { pace })
    };
    (0..=volleys).map(frame).collect()
}

/// A second F2, or a second click on its button, must not end a year that nobody has seen.
pub fn may_begin_an_order(event: Event) -> bool {
    match event.with_alternate_keys() {
        Event::Key(key) => ![Key::F2, Key::SPACE, Key::ENTER, Key::ESC].contains(&key),
        Event::Click(click) => MAP.contains(click),
    }
}

/// Draws the battles as they stand after so many volleys have been `fired`.
fn draw(screen: &mut Screen, game: &Game, map: &StarMap, battles: &[&Arrival], fired: usize) {
    let (palette, options) = (map.palette, game.options());
    panel::draw_frame(screen, palette, "Battles", &format!("Year {}", battles[0].event.year));
    // The brackets also cover the owner's number, which would give the result away.
    let undecided = battles.iter().filter(|it| fired < it.volleys.len());
    map.draw_stars(screen, &Vec::from_iter(undecided.map(|it| it.event.system)));
    for (top, Arrival { event, volleys, .. }) in
        (PANEL.top..).step_by(ROWS_A_BATTLE).zip(battles.iter().copied())
    {
        let start = Volley { attackers: event.ships, defenders: event.garrison };
        let now = volleys.iter().take(fired).next_back().unwrap_or(&start);
        let name = game.chart().name(event.system);
        let title = match event.outcome {
            _ if fired < volleys.len() => format!("Battle for {name}"),
            Outcome::Taken => format!("{} takes {name}", options.name(Some(event.attacker))),
            _ => format!("{} holds {name}", options.name(event.defender)),
        };
        panel::draw_heading(screen, palette, top, &title);
        let sides = [(Some(event.attacker), now.attackers), (event.defender, now.defenders)];
        for (row, (owner, ships)) in (top + 1..).zip(sides) {
            screen.put(row, PANEL.left, palette.owner(owner), options.name(owner));
            let left = screen.put(row, PANEL.left + 4, STRONG, &format!("{ships:>7} "));
            let bar = Rect::new(row, left, 1, PANEL.right() - left);
            let largest = event.ships.max(event.garrison).max(1) as usize;
            ui::gauge(
                screen,
                bar,
                (ships as usize * bar.width).div_ceil(largest),
                palette.owner(owner),
                palette.faint,
            );
        }
        if let Some(place) = map.place(event.system).filter(|_| fired < volleys.len()) {
            let (colour, flash) = [(Yellow, "☼"), (LightRed, "*")][fired % 2];
            map.mark(screen, place, palette.ink(colour), flash);
        }
    }
    palette.theme.key_bar.draw(screen, &[("Space", "Hurry")]);
}
