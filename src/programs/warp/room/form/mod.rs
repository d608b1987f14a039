//! The one form that sets up a game for the war room, beside the map that it will give.

pub mod answers;

use rand::Rng;

use crate::pc::display::screen::ROWS;
use crate::pc::{Click, Event, Key, Pane, Pc, Rect, Result, Screen, TextField};
use crate::programs::warp::campaign::GameAndNextSeed;
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::rules::{Game, Seat};
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::programs::warp::widgets::star_map::{MAP, StarMap};
use crate::ui::{self, Message};
use answers::{Answers, Field};

const VALUE_COLUMN: usize = PANEL.left + 17;
const VALUE_WIDTH: usize = 14;
const START: Rect = Rect::new(PANEL.bottom() - 6, PANEL.left, 3, PANEL.width - 1);
const ADVICE: Rect = Rect::new(PANEL.bottom() - 1, PANEL.left, 2, PANEL.width);

/// A click on a field's row, and the key that it stands for.
type ClickedRowAndKey = (usize, Option<Key>);

/// The galaxy number that everybody gets this week: the year and then the week, such as 198950.
pub fn this_weeks_galaxy(pc: &Pc) -> u32 {
    let week = pc.clock.now().date().iso_week_date();
    u32::from(week.year().unsigned_abs()) * 100 + u32::from(week.week().unsigned_abs())
}

/// Lets the players change the `answers`, and gives the game that they make; `None` for Esc.
pub fn edit(
    pc: &mut Pc,
    palette: &Palette,
    answers: &mut Answers,
    mut warning: Option<Message>,
) -> Result<Option<GameAndNextSeed>> {
    let (fields, this_week) = (Field::all(), this_weeks_galaxy(pc));
    let (mut current, mut is_untouched) = (0, true);
    // Whether a phone has a text box open for the current field.
    let mut is_typing = false;
    loop {
        let game = answers.options().map(|options| Game::seeded(options, answers.seed()));
        let problem = game.as_ref().err().cloned().map(|it| it.into_message()).transpose()?;
        let message = warning.take().or(problem.map(Message::Fault));
        let buttons = draw(&mut pc.screen, palette, answers, current, game.as_ref().ok(), message);
        if answers.galaxy == this_week {
            pc.screen.put(START.top - 2, VALUE_COLUMN + 2, palette.heading, "this week's");
        }
        let typed = answers.typed(fields[current]).filter(|_| is_typing);
        if let Some(field) = &typed {
            let field = TextField { is_offer: is_untouched, ..field.clone() };
            pc.screen.show_cursor(true);
            pc.screen.mark_field(panel::rows(START.top..START.top + 1), field);
            palette.theme.key_bar.draw(&mut pc.screen, &[("Enter", "Done")]);
        }
        let key = match pc.read_event()? {
            Event::Key(key) => key.with_alternate_keys(),
            Event::Click(click) if START.contains(click) => Key::ENTER,
            Event::Click(click) => {
                // A click on a field's label chooses the field, as one on its value does.
                let on_value = Click { column: VALUE_COLUMN + 1, ..click };
                let on_label = || buttons.at(on_value).filter(|_| PANEL.contains(click));
                let (field, key) = buttons.at(click).or_else(on_label).unwrap_or((current, None));
                (current, is_untouched) = (field, true);
                is_typing = key.is_none() && pc.is_narrow();
                let Some(key) = key else { continue };
                key
            }
        };
        match key {
            Key::ENTER | Key::ESC if typed.is_some() => is_typing = false,
            Key::ENTER if game.is_ok() => {
                let next_seed = pc.new_dice().next_u64();
                return Ok(game.ok().map(|game| GameAndNextSeed { game, next_seed }));
            }
            Key::ESC => return Ok(None),
            Key::DOWN | Key::TAB => current = (current + 1) % fields.len(),
            Key::UP | Key::SHIFT_TAB => current = (current + fields.len() - 1) % fields.len(),
            Key::LEFT => answers.step(fields[current], -1),
            Key::RIGHT | Key::SPACE => answers.step(fields[current], 1),
            Key::F3 => answers.draw_galaxy(&mut pc.new_dice()),
            Key::F4 => answers.galaxy = this_week,
            Key::BACKSPACE => answers.edit(fields[current], None, false),
            _ if key.text().is_some() => answers.edit(fields[current], key.text(), is_untouched),
            _ => {}
        }
        is_untouched = key != Key::BACKSPACE && key.text().is_none_or(|typed| typed == ' ');
    }
}

fn draw(
    screen: &mut Screen,
    palette: &Palette,
    answers: &Answers,
    current: usize,
    game: Option<&Game>,
    message: Option<Message>,
) -> Buttons<ClickedRowAndKey> {
    panel::draw_frame(screen, palette, "A new war", "WARP ATTACK");
    if let Some(game) = game {
        StarMap::new(palette, game.options(), &game.systems_seen(None), None)
            .draw_stars(screen, &[]);
    }
    let (mut buttons, mut row) = (Buttons::default(), PANEL.top);
    for (index, field) in Field::all().into_iter().enumerate() {
        if let Field::Seat(0) | Field::Systems = field {
            let title = if index == 0 { "Admirals" } else { "Galaxy" };
            panel::draw_heading(screen, palette, row, title);
            row += 1;
        }
        let (label, value) = answers.show(field);
        let (label_ink, value_ink) = match (field, answers.seat_of(field)) {
            (Field::Seat(_), None) => (palette.faint, palette.faint),
            (_, Some(seat)) => (palette.owner(Seat(seat)), STRONG),
            _ => (TEXT, STRONG),
        };
        screen.put(row, PANEL.left, label_ink, &label);
        let ink = if index == current { palette.field } else { value_ink };
        let [left, right] = [Key::LEFT, Key::RIGHT].map(|key| (index, Some(key)));
        let column = buttons.put(screen, (row, VALUE_COLUMN - 2), palette.accent, " ◄ ", left);
        let value = format!(" {value:0$}", VALUE_WIDTH - 1);
        let column = buttons.put(screen, (row, column), ink, &value, (index, None));
        buttons.put(screen, (row, column), palette.accent, " ► ", right);
        row += 1;
    }
    if game.is_some() {
        panel::draw_button(screen, START, palette.field, "Enter starts the war");
    }
    panel::draw_heading(screen, palette, ADVICE.top - 1, "");
    let advice = (palette.heading, answers.advice(Field::all()[current]));
    let (ink, text) = message.as_ref().map_or(advice, |it| palette.theme.messages.apply(it));
    let for_touch =
        message.as_ref().map_or(answers.advice_for_touch(Field::all()[current]), |_| text);
    ui::hint(screen, ADVICE, ink, text, for_touch);
    let [title, fields] = [1..PANEL.top, PANEL.top..row].map(panel::rows);
    screen.stack(&[Pane::Text(title), Pane::Text(fields), Pane::Map(MAP)]);
    let keys = [
        ("Enter", "Start"),
        ("↑↓←→", "Change"),
        ("F3", "Another galaxy"),
        ("F4", "This week's"),
        ("Esc", "Leave"),
    ];
    palette.theme.key_bar.draw(screen, &keys);
    // A phone shows arrows in each row of the form, so it does not need the key bar's buttons for
    // the arrow keys.
    for columns in screen.buttons_on(ROWS).into_iter().filter(|columns| columns.len() == 1) {
        screen.hide_from_phones(Rect::new(ROWS, columns.start, 1, 1));
    }
    buttons
}
