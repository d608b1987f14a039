//! The war room as two halves: a narrow map, and a panel with the lists and the prompt.

use super::amounts::ShipCountChoices;
use super::order_editor::{Input, OrderEditor, Step};
use super::seat_view::SeatView;
use super::{chart_screen, panel_lists, prompt, target};
use crate::pc::{Rect, Screen};
use crate::programs::warp::action::OrderKind;
use crate::programs::warp::reports::date;
use crate::programs::warp::rules::{Drive, SystemId, Year};
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::lists::{List, ListPages};
use crate::programs::warp::widgets::news;
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::ui;

const REMARK: Rect = Rect::new(PANEL.bottom() - 1, PANEL.left, 2, PANEL.width);
/// The row of the prompt's heading.
const PROMPT: usize = REMARK.top - 2;

pub fn draw(
    screen: &mut Screen,
    seat_view: &SeatView,
    editor: &OrderEditor,
    lists: &mut ListPages<Input>,
    buttons: &mut Buttons<Input>,
) {
    let (palette, view) = (seat_view.palette, &seat_view.view);
    let admiral = format!("Admiral {}", view.options.name(view.seat));
    panel::draw_frame(screen, palette, &admiral, &date(view.year, view.last_year));
    let mut top = panel::draw_standings(screen, palette, view.options, &seat_view.map.owners);
    if let Some(status) = seat_view.status {
        panel::put_line(screen, top, PANEL.left, status);
        top += 1;
    }
    let (source, destination) = editor.ends(seat_view);
    // A phone shows little of the lists at a time, so its map has the chart's labels. Without
    // colour, the owners' numbers would leave no room for those.
    match seat_view.is_narrow && palette.has_colour() {
        true => chart_screen::draw_galaxy(screen, seat_view, editor, buttons),
        false => draw_map(screen, seat_view, source, destination),
    }

    // The panel is filled from the prompt upwards, and the lists get what is left.
    let (mut foot, mut slider) = (PROMPT, None);
    draw_prompt(screen, seat_view, editor);
    if let Some(amounts) =
        ShipCountChoices::of(seat_view, editor).filter(|_| seat_view.idle.is_none())
    {
        foot -= 2;
        slider = Some(foot);
        amounts.draw_slider(screen, seat_view, panel::rows(foot..foot + 1), buttons);
        amounts.draw_choices(screen, seat_view, (foot + 1, PANEL.left), buttons);
    }
    if let Some(id) = destination.filter(|_| !matches!(editor.step, Step::Cancel(_))) {
        let mut lines = target::describe(seat_view, id);
        lines.extend(target::forecast(seat_view, editor));
        foot -= lines.len() + 1;
        panel::draw_heading(screen, palette, foot, &format!("System {}", seat_view.name(id)));
        // The heading that names the system is hidden on a phone, which has few rows to spare and
        // already marks the system with brackets on its map.
        screen.hide_from_phones(panel::rows(foot..foot + 1));
        for (row, line) in (foot + 1..).zip(lines) {
            panel::put_line(screen, row, PANEL.left, &line);
        }
    }
    let used = lists.draw(screen, palette, top..foot, all_lists(seat_view, editor));
    panel::stack(screen, used, foot, slider);
}

fn all_lists<'a>(seat_view: &'a SeatView, editor: &OrderEditor) -> Vec<List<'a, Input>> {
    let view = &seat_view.view;
    let chosen = if let Step::Cancel(index) = editor.step { Some(index) } else { None };
    let mut orders = panel_lists::orders(seat_view, chosen);
    if editor.answer.is_some() {
        // The order that has just been given must be on the page that is shown.
        orders.chosen = view.orders.len().checked_sub(1);
    }
    let mut lists = vec![panel_lists::own(seat_view, editor.ends(seat_view).0), orders];
    match editor.step {
        Step::To(from) | Step::Ships(from, _) => lists.push(panel_lists::targets(seat_view, from)),
        _ if view.year == Year(1) => lists.push(panel_lists::introduction(seat_view)),
        _ => {
            let since = Year(view.year.0 - 1);
            let news =
                news::list(seat_view.palette, seat_view.news_items, since, Some(Input::System));
            lists.push(panel_lists::under_way(seat_view));
            lists.insert(
                if seat_view.is_narrow && chosen.is_none() { 0 } else { lists.len() },
                news,
            );
            lists.push(panel_lists::seen(seat_view));
        }
    }
    lists
}

fn draw_prompt(screen: &mut Screen, seat_view: &SeatView, editor: &OrderEditor) {
    let palette = seat_view.palette;
    panel::draw_heading(screen, palette, PROMPT, prompt::title(seat_view, editor));
    if seat_view.drive == Drive::Eddie && seat_view.idle.is_none() {
        let left = PANEL.right() + 1 - prompt::EDDIE_SIGN.len();
        screen.put(PROMPT, left, palette.field, prompt::EDDIE_SIGN);
    } else if prompt::title(seat_view, editor) == OrderKind::Fleet.title() {
        screen.hide_from_phones(panel::rows(PROMPT..PROMPT + 1));
    }
    prompt::draw_question(screen, seat_view, editor, (PROMPT + 1, PANEL.left));
    prompt::draw_enter_button(screen, seat_view, editor, (PROMPT + 1, PANEL.right()));
    let remark = prompt::remark(seat_view, editor);
    ui::hint(screen, REMARK, remark.ink, &remark.text, &remark.for_touch);
}

fn draw_map(
    screen: &mut Screen,
    seat_view: &SeatView,
    source: Option<SystemId>,
    destination: Option<SystemId>,
) {
    let (map, view) = (&seat_view.map, &seat_view.view);
    if let Some(source) = source {
        map.draw_reach(screen, source, seat_view.drive);
    }
    if let Some((from, to)) = source.zip(destination) {
        map.draw_route(screen, from, to);
    }
    for fleet in &view.fleets {
        map.draw_fleet(screen, view.seat, fleet, view.year);
    }
    for loss in seat_view.losses() {
        map.flank(screen, loss, ["!", "!"]);
    }
    map.draw_stars(screen, &Vec::from_iter(source.into_iter().chain(destination)));
    map.add_buttons(screen);
}
