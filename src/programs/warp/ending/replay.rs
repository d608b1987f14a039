//! R at the end: the war again on the map, year by year, with every secret shown.

use std::cmp::Reverse;

use crate::pc::{ClickAction, Event, Key, Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::reports::date;
use crate::programs::warp::rules::{Drive, Fleet, Game, Holding, SystemId, SystemView, WarHistory};
use crate::programs::warp::widgets::lists::{List, ListPages};
use crate::programs::warp::widgets::news::{self, NewsWriter};
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::programs::warp::widgets::star_map::{Star, StarMap};
use crate::ui;

const YEAR_MILLISECONDS: u64 = 600;
/// The screen area of the replay's time line. A click on it jumps to that year.
const TIME_LINE: Rect = Rect::new(PANEL.bottom(), PANEL.left, 1, PANEL.width - 1);

pub fn show(pc: &mut Pc, palette: &Palette, game: &Game, review: &WarHistory) -> Result<()> {
    let last = review.course.len() - 1;
    let (mut step, mut is_playing, mut lists) = (0, false, ListPages::default());
    loop {
        is_playing &= step < last;
        draw(&mut pc.screen, palette, game, review, step, &mut lists);
        let play = ("Space", if is_playing { "Pause" } else { "Play " });
        let keys = [
            play,
            ("←", "Back"),
            ("→", "On"),
            ("Home", "Start"),
            ("End", "Finish"),
            ("Esc", "Leave"),
        ];
        palette.theme.key_bar.draw(&mut pc.screen, &keys);
        let event = match is_playing {
            true => pc.pause_for_event(YEAR_MILLISECONDS)?,
            false => Some(pc.read_event()?),
        };
        let Some(event) = event else {
            step += 1;
            continue;
        };
        let was_playing = std::mem::take(&mut is_playing);
        match event {
            Event::Key(Key::ESC) => return Ok(()),
            Event::Key(Key::SPACE) if step == last => (step, is_playing) = (0, true),
            Event::Key(Key::SPACE) => is_playing = !was_playing,
            Event::Key(Key::LEFT) => step = step.saturating_sub(1),
            Event::Key(Key::RIGHT | Key::ENTER) => step = last.min(step + 1),
            Event::Key(Key::HOME) => step = 0,
            Event::Key(Key::END) => step = last,
            Event::Click(click) if TIME_LINE.contains(click) => {
                step = (click.column - TIME_LINE.left) * last / (TIME_LINE.width - 1);
            }
            _ => drop(lists.turn_page(event)),
        }
    }
}

fn draw(
    screen: &mut Screen,
    palette: &Palette,
    game: &Game,
    review: &WarHistory,
    step: usize,
    lists: &mut ListPages<()>,
) {
    let (now, options) = (&review.course[step], game.options());
    let is_end = step + 1 == review.course.len();
    let date = if is_end { "The end".into() } else { date(now.year, Some(game.year())) };
    panel::draw_frame(screen, palette, "Replay", &date);
    let system = |id: SystemId| {
        let (owner, ships) = now.systems[id.0];
        let held = owner.map(|owner| Holding { owner, production: 0, ships });
        SystemView { id, place: Some(review.places()[id.0]), held }
    };
    let map =
        StarMap::new(palette, options, &Vec::from_iter(options.system_ids().map(system)), None);
    let mut fleets = review.fleets(step);
    fleets.sort_by_key(|fleet| Reverse(fleet.ships));
    for fleet in fleets.iter().rev() {
        map.draw_fleet(screen, fleet.owner, &fleet.into(), now.year);
    }
    map.draw_stars(screen, &[]);
    let top = panel::draw_standings(screen, palette, options, &map.owners);

    let fleet_entry = |fleet: &Fleet| {
        let [from, to] = [fleet.from, fleet.to].map(|id| options.system_name(id));
        let owner = format!("{:4}{:>7}", options.name(fleet.owner), fleet.ships);
        let drive = if fleet.drive == Drive::Eddie { " Eddie" } else { "" };
        let course = format!("  {from} to {to}, due {}", fleet.arrives);
        vec![(palette.owner(fleet.owner), owner), (TEXT, course), (palette.accent, drive.into())]
    };
    let port_entry = |star: &Star| {
        let (name, ships) = (options.system_name(star.id), now.systems[star.id.0].1);
        vec![(palette.owner(star.owner), name.into()), (STRONG, format!(" {ships}"))]
    };
    let events: Vec<_> =
        game.history().iter().filter(|it| it.year == now.year && !is_end).copied().collect();
    let news_items =
        NewsWriter { palette, options, reader: None }.news_items(&events, &[], Vec::new());
    let all = vec![
        List { across: 4, ..List::of("In port", map.stars.clone(), port_entry) },
        List::of("Fleets", fleets, fleet_entry),
        news::list(palette, &news_items, now.year, None),
    ];
    let used = lists.draw(screen, palette, top..TIME_LINE.top, all);
    panel::stack(screen, used, TIME_LINE.top, Some(TIME_LINE.top));
    let filled = 1 + step * (TIME_LINE.width - 1) / (review.course.len() - 1).max(1);
    ui::gauge(screen, TIME_LINE, filled, palette.heading, palette.faint);
    for column in TIME_LINE.left..=TIME_LINE.right() {
        screen.add_button(TIME_LINE.top, column..column + 1, ClickAction::Click);
    }
}
