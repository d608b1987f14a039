//! Draws the war room, and tells what a click on it means.

use super::order_editor::{Input, OrderEditor, Step};
use super::seat_view::SeatView;
use super::{panel_lists, prompt, target};
use crate::pc::{Click, Key, Rect, Screen};
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::reports::date;
use crate::programs::warp::rules::{Ships, SystemId, Year};
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::lists::Lists;
use crate::programs::warp::widgets::news;
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::programs::warp::widgets::star_map::MAP;
use crate::ui;

/// The keys that the key bar has no room for. A click on one presses it.
const KEY_LIST: [(Key, &str, &str); 17] = [
    (Key::ESC, "AB5 Enter", "Send 5 ships from A to B"),
    (Key::ESC, "AB Enter", "Send all that A has left"),
    (Key::ESC, "AB= Enter", "Send enough to win 4 in 5"),
    (Key::ESC, "Arrows", "Point; Enter chooses"),
    (Key::TAB, "Tab", "Next system with ships"),
    (Key::DEL, "Del", "Pick an order to cancel"),
    (Key::PGUP, "PgUp", "Older news; PgDn, newer"),
    (Key::CTRL_PGDN, "Ctrl+PgDn", "More of the other lists"),
    (Key::F3, "F3", "The wide map"),
    (Key::F4, "F4", "Time and distance"),
    (Key::F5, "F5", "Everybody's totals"),
    (Key::F6, "F6", "Spreadsheet; Q leaves"),
    (Key::F9, "F9", "Print your report (/P)"),
    (Key::F10, "F10", "DOS (/D)"),
    (Key::SHIFT_F3, "Shift+F3", "The 1988 command entry"),
    (Key::SHIFT_F7, "Shift+F7", "Set a standing order"),
    (Key::SHIFT_F9, "Shift+F9", "Show your report"),
];

/// The keys in that list which a guest does not have.
const HOST_KEYS: [Key; 5] = [Key::F6, Key::F9, Key::F10, Key::SHIFT_F3, Key::SHIFT_F9];

/// Draws the war room, and remembers where its buttons and list entries are for the next click.
#[derive(Default)]
pub struct Renderer {
    pub lists: Lists<Input>,
    /// Whether the list of keys covers the map.
    pub shows_keys: bool,
    buttons: Buttons<Input>,
}

impl Renderer {
    pub fn meaning_of_click(&self, click: Click, seat_view: &SeatView) -> Option<Input> {
        let on_map = seat_view.map.clicked(click).map(Input::System);
        self.buttons.at(click).or(self.lists.entries.at(click)).or(on_map)
    }

    /// Draws the whole room.
    pub fn draw(&mut self, screen: &mut Screen, seat_view: &SeatView, editor: &OrderEditor) {
        let (palette, view) = (seat_view.palette, &seat_view.view);
        self.buttons = Buttons::default();
        let admiral = format!("Admiral {}", view.options.name(view.seat));
        panel::draw_frame(screen, palette, &admiral, &date(view.year, view.last_year));
        let mut top = panel::draw_standings(screen, palette, view.options, &seat_view.map.owners);
        if let Some(status) = seat_view.status {
            panel::put_line(screen, top, PANEL.left, status);
            top += 1;
        }
        let (source, destination) = ends(seat_view, editor);
        draw_map(screen, seat_view, source, destination);

        // The panel is filled from the prompt upwards, and the lists get what is left.
        let mut bottom = prompt::TOP;
        if let Step::Ships(from, to) = editor.step {
            bottom -= 2;
            self.draw_amounts(screen, seat_view, bottom, (from, to), editor.ships);
        }
        if let Some(id) = destination.filter(|_| !matches!(editor.step, Step::Cancel(_))) {
            let mut lines = target::describe(seat_view, id);
            if let Some(from) = source.filter(|&from| from != id && view.holds(from)) {
                let ships = editor.ships.unwrap_or(view.ships_left(from));
                lines.extend(target::forecast(seat_view, from, id, ships));
            }
            bottom -= lines.len() + 1;
            panel::draw_heading(screen, palette, bottom, &format!("System {}", seat_view.name(id)));
            for (row, line) in (bottom + 1..).zip(lines) {
                panel::put_line(screen, row, PANEL.left, &line);
            }
        }
        let chosen = if let Step::Cancel(index) = editor.step { Some(index) } else { None };
        let mut orders = panel_lists::orders(seat_view, chosen);
        if editor.answer.is_some() {
            // The order that has just been given must be on the page that is shown.
            orders.chosen = view.orders.len().checked_sub(1);
        }
        let mut lists = vec![panel_lists::own(seat_view, source), orders];
        let news = news::list(palette, seat_view.news_items, Year(view.year.0 - 1), Input::System);
        match editor.step {
            Step::To(from) | Step::Ships(from, _) => {
                lists.push(panel_lists::targets(seat_view, from))
            }
            _ if view.year == Year(1) => lists.push(panel_lists::introduction(seat_view)),
            _ => {
                let (fleets, seen) =
                    (panel_lists::under_way(seat_view), panel_lists::seen(seat_view));
                lists.extend([fleets, news, seen])
            }
        }
        self.lists.draw(screen, palette, top..bottom, lists);
        prompt::draw(screen, seat_view, editor, &mut self.buttons);
        if self.shows_keys {
            self.draw_key_list(screen, seat_view);
        }
    }

    /// A slider from one ship to all that are left, and under it the usual numbers as buttons.
    fn draw_amounts(
        &mut self,
        screen: &mut Screen,
        seat_view: &SeatView,
        row: usize,
        (from, to): (SystemId, SystemId),
        ships: Option<Ships>,
    ) {
        let (palette, left) = (seat_view.palette, seat_view.view.ships_left(from));
        let ships = ships.unwrap_or(left).min(left);
        let slider = Rect::new(row, PANEL.left + 3, 1, PANEL.width - 7);
        let filled = (ships as usize * slider.width).div_ceil(left.max(1) as usize);
        ui::gauge(screen, slider, filled, palette.owner(seat_view.view.seat), palette.faint);
        for cell in 0..slider.width {
            let share = ((cell + 1) * left as usize).div_ceil(slider.width) as Ships;
            self.buttons.add(Rect::new(row, slider.left + cell, 1, 1), Input::Ships(share));
        }
        let arrows = [(PANEL.left - 1, " ◄ ", Key::LEFT), (slider.right() + 1, " ► ", Key::RIGHT)];
        for (column, arrow, key) in arrows {
            self.buttons.put(screen, (row, column), palette.accent, arrow, Input::Key(key));
        }

        let enough = seat_view.defenders(from, to).map(|it| ("Enough", Input::Ships(it.enough())));
        let amounts = [("One", Input::Ships(1)), ("Half", Input::Ships(left.div_ceil(2)))];
        let last = [("All", Input::Ships(left)), ("Every year", Input::EveryYear)];
        let mut column = PANEL.left;
        for (label, input) in amounts.into_iter().chain(enough).chain(last) {
            let label = format!("[{label}]");
            column = self.buttons.put(screen, (row + 1, column), palette.heading, &label, input);
        }
    }

    fn draw_key_list(&mut self, screen: &mut Screen, seat_view: &SeatView) {
        let mut keys = KEY_LIST.to_vec();
        keys.retain(|(key, ..)| !(seat_view.is_guest && HOST_KEYS.contains(key)));
        let area = Rect::new(3, MAP.left, keys.len() + 2, MAP.width);
        seat_view.palette.theme.panel.draw(screen, area, "Keys");
        self.buttons.add(MAP, Input::Key(Key::SPACE));
        for (row, (key, name, purpose)) in (area.top + 1..).zip(keys) {
            screen.put(row, area.left + 2, STRONG, name);
            screen.put(row, area.left + 13, TEXT, purpose);
            self.buttons.add(Rect { top: row, height: 1, ..area }, Input::Key(key));
        }
    }
}

/// The source and the destination of the order that is being made or looked at.
fn ends(seat_view: &SeatView, editor: &OrderEditor) -> (Option<SystemId>, Option<SystemId>) {
    match editor.step {
        Step::From | Step::AllTo => (None, editor.pointer),
        Step::To(from) => (Some(from), editor.pointer),
        Step::Ships(from, to) => (Some(from), Some(to)),
        Step::ConfirmAll(to) => (None, Some(to)),
        Step::Cancel(index) => seat_view.routes().nth(index).unzip(),
    }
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
    let last_year = view.history.iter().rev().take_while(|it| it.year.0 + 1 == view.year.0);
    for loss in last_year.filter(|it| it.defender == Some(view.seat) && !view.holds(it.system)) {
        map.flank(screen, loss.system, ["!", "!"]);
    }
    map.draw_stars(screen, &Vec::from_iter(source.into_iter().chain(destination)));
}
