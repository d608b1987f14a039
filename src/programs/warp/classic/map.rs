//! The 1988 map screen, shown for approval before a game and on F3. Empty space stays blank,
//! because a dot could be taken for the Black Hole, a hidden system whose name is a full stop.

use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Key, Pane, Pc, Rect, Result, Screen};
use crate::programs::warp::campaign::GameAndNextSeed;
use crate::programs::warp::palette::{Palette, TEXT};
use crate::programs::warp::reports::map_label;
use crate::programs::warp::rules::{Options, Seat, SystemView, View};
use crate::programs::warp::widgets::star_map::MAP;
use crate::ui::{self, Message, QuestionArea};

const QUESTION: Rect = Rect::new(ROWS, 1, 1, 34);
const BESIDE_QUESTION: Rect = Rect::new(ROWS, QUESTION.width + 1, 1, COLUMNS - QUESTION.width);

/// Offers maps until the players approve of one; `None` for Esc. `warning` is shown with the first.
pub fn choose(
    pc: &mut Pc,
    palette: &'static Palette,
    options: Options,
    seed: u64,
    mut warning: Option<Message>,
) -> Result<Option<GameAndNextSeed>> {
    let mut offer = GameAndNextSeed::offers(options, seed);
    let form =
        QuestionArea { theme: &palette.theme, question: QUESTION, complaint: BESIDE_QUESTION };
    loop {
        let GameAndNextSeed { game, next_seed } = offer();
        draw(pc, palette, game.options(), &game.systems_seen(None), None);
        legend(&mut pc.screen, palette, game.options(), BESIDE_QUESTION.left);
        if let Some(warning) = warning.take() {
            palette.theme.message_line(&mut pc.screen, BESIDE_QUESTION, &warning);
        }
        match form.ask(pc, "Play on this map (Y/N)?", 4, ui::yes_or_no)? {
            Some(true) => return Ok(Some(GameAndNextSeed { game, next_seed })),
            Some(false) => {}
            None => return Ok(None),
        }
    }
}

/// Draws the map as one seat sees it.
pub fn draw_for(pc: &mut Pc, palette: &Palette, view: &View) {
    draw(pc, palette, view.options, &view.systems, Some(view.seat));
    let screen = &mut pc.screen;
    legend(screen, palette, view.options, 1);
    let case = if view.options.case_matters() { " Case matters │" } else { "" };
    let note = format!("{case} Press any key ");
    let left = COLUMNS + 1 - note.chars().count();
    let end = screen.put(ROWS, left, palette.theme.key_bar.paper, &note);
    screen.add_bar_button(Rect::new(ROWS, left, 1, end - left), Key::SPACE, "Back");
}

fn draw(
    pc: &mut Pc,
    palette: &Palette,
    options: &Options,
    systems: &[SystemView],
    reader: Option<Seat>,
) {
    // A phone's screen is narrow, so each map location gets one screen column there and not two.
    let columns_each = if pc.is_narrow() { 1 } else { 2 };
    let map = Rect::new(1, 1, ROWS - 1, (columns_each * MAP.width + 1).min(COLUMNS));
    let screen = &mut pc.screen;
    screen.clear(TEXT);
    screen.show_cursor(false);
    screen.stack(&[Pane::Map(map), Pane::Text(Rect::row(ROWS))]);
    // Labels are drawn from left to right, so that an owner's number never covers a name.
    let mut systems = Vec::from_iter(systems);
    systems.sort_by_key(|system| system.place.map(|place| place.column));
    for system in systems {
        if let Some(place) = system.place {
            let (row, column) = (place.row as usize + 1, columns_each * place.column as usize + 1);
            let label = map_label(options.system_name(system.id), system.owner());
            screen.put(row, column, palette.owner_seen_by(system.owner(), reader), &label);
        }
    }
}

fn legend(screen: &mut Screen, palette: &Palette, options: &Options, left: usize) {
    let mut column = left;
    for seat in options.seats() {
        let name = format!("{}={} ", seat.number(), options.name(seat));
        column = screen.put(ROWS, column, palette.owner(seat), &name);
    }
}
