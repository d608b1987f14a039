//! The three rows under the war room's chart. Two have the news, or facts about the order that is
//! being made, and the last has the prompt.

use super::amounts::ShipCountChoices;
use super::order_editor::{Input, OrderEditor, Step};
use super::seat_view::SeatView;
use super::{panel_lists, prompt, target};
use crate::pc::Colour::Blue;
use crate::pc::{Cell, Key, Rect, Screen};
use crate::programs::warp::palette::TEXT;
use crate::programs::warp::rules::{SystemId, Year};
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::chart::FOOT;
use crate::programs::warp::widgets::panel::{self, ColouredLine};
use crate::programs::warp::widgets::ticker::{self, Item};
use crate::ui;

const FIRST: usize = FOOT.top;
const SECOND: usize = FOOT.top + 1;
const PROMPT: usize = FOOT.bottom();
/// The leftmost column at which the hint beside the prompt may start, so that the hint stays put
/// while the player types.
const HINT_COLUMN: usize = 28;
const LEGEND: &str = "Beside a star are its ships + what it builds each year. ? marks a guess.";

pub fn draw(
    screen: &mut Screen,
    seat_view: &SeatView,
    editor: &OrderEditor,
    news_page: &mut usize,
    buttons: &mut Buttons<Input>,
) {
    let (palette, amounts) = (seat_view.palette, ShipCountChoices::of(seat_view, editor));
    let mut left = FOOT.left;
    // While a number of ships is being typed, the title is left out to make room for the hint.
    if amounts.is_none() || seat_view.idle.is_some() {
        let title = format!("{}: ", prompt::title(seat_view, editor));
        left = screen.put(PROMPT, left, palette.accent, &title);
    }
    let left =
        HINT_COLUMN.max(prompt::draw_question(screen, seat_view, editor, (PROMPT, left)) + 2);
    let right = prompt::draw_enter_button(screen, seat_view, editor, (PROMPT, FOOT.right() + 1));
    let mut room = Rect::new(PROMPT, left, 1, (right + 1).saturating_sub(left));

    let remark = prompt::remark(seat_view, editor);
    let mut text = remark.text.replace('\n', " ");
    if let Some(status) =
        seat_view.status.filter(|it| amounts.is_none() && panel::width(it) <= room.width)
    {
        panel::put_line(screen, PROMPT, right + 1 - panel::width(status), status);
        room.width = room.width.saturating_sub(panel::width(status) + 2);
    }
    let fits = text.chars().count() <= room.width;
    if !fits && remark.is_hint && seat_view.idle.is_none() {
        text.clear();
    }
    // A message that does not fit beside the question takes as many of the other rows as it needs.
    let rows = if fits || text.is_empty() { 0 } else { ui::wrap(&text, FOOT.width).len().min(2) };
    let area = if rows == 0 { room } else { Rect { top: PROMPT - rows, height: rows, ..FOOT } };
    let mut facts = FactRows { screen, seat_view, buttons, end: PROMPT - rows };
    match (editor.step, editor.ends(seat_view)) {
        _ if seat_view.idle.is_some() => facts.news(news_page),
        (Step::Cancel(index), _) => {
            facts.lines(FIRST, [panel_lists::order_line(seat_view, index, false)])
        }
        (_, (_, Some(id))) => facts.destination(editor, id, amounts),
        (_, (Some(source), None)) => facts.neighbours(source),
        _ => facts.news(news_page),
    }
    ui::hint(screen, area, remark.ink, &text, &remark.for_touch);
    if palette.has_colour() {
        set_off_from_chart(screen);
    }
}

/// Gives the rows of text under the chart a background colour, because there is no room for a line
/// to divide them from it.
fn set_off_from_chart(screen: &mut Screen) {
    for row in [FIRST, SECOND] {
        for (column, cell) in (1..).zip(screen.lines()[row - 1]) {
            screen.set(row, column, Cell { attribute: cell.attribute.on(Blue), ..cell });
        }
    }
}

/// Draws the news, or facts about the order, on those rows between the chart and the prompt that no
/// message has taken.
struct FactRows<'a> {
    screen: &'a mut Screen,
    seat_view: &'a SeatView<'a>,
    buttons: &'a mut Buttons<Input>,
    /// The screen row just below the last one that is free for facts about the order.
    end: usize,
}

impl FactRows<'_> {
    fn items(&mut self, row: usize, title: &str, items: impl IntoIterator<Item = Item<Input>>) {
        if row < self.end {
            ticker::draw(self.screen, self.seat_view.palette, (row, title), items, self.buttons);
        }
    }

    fn lines(&mut self, row: usize, lines: impl IntoIterator<Item = ColouredLine>) {
        self.items(row, "", lines.into_iter().map(|line| (line, None)));
    }

    /// Draws the odds and the voyage if a source is chosen, and then either the buttons for the
    /// number of ships or what is known of the system `id`.
    fn destination(
        &mut self,
        editor: &OrderEditor,
        id: SystemId,
        amounts: Option<ShipCountChoices>,
    ) {
        let (seat_view, mut forecast) = (self.seat_view, target::forecast(self.seat_view, editor));
        let mut description = target::describe(seat_view, id);
        description[0]
            .insert(0, (seat_view.palette.heading, format!("System {}: ", seat_view.name(id))));
        forecast.reverse();
        match amounts {
            None if forecast.is_empty() => self.lines(FIRST, description),
            None => {
                self.lines(FIRST, forecast);
                self.lines(SECOND, description);
            }
            Some(amounts) => {
                self.lines(FIRST, forecast.into_iter().chain(description.into_iter().rev()));
                if SECOND < self.end {
                    let left = amounts.draw_choices(
                        self.screen,
                        seat_view,
                        (SECOND, FOOT.left),
                        self.buttons,
                    );
                    let area = Rect::new(SECOND, left + 1, 1, FOOT.right() + 1 - left);
                    amounts.draw_slider(self.screen, seat_view, area, self.buttons);
                }
            }
        }
    }

    /// Draws the targets nearest to `source`, with the ships needed to take each, and the nearest
    /// of the player's own systems.
    fn neighbours(&mut self, source: SystemId) {
        let (seat_view, palette) = (self.seat_view, self.seat_view.palette);
        let (own, foreign) = seat_view.by_distance(source);
        let item = |id: SystemId| {
            let owner =
                palette.owner_seen_by(seat_view.map.owners[id.0], Some(seat_view.view.seat));
            let is_too_late = seat_view.is_too_late(seat_view.arrival(source, id));
            let years = format!(" {}y", seat_view.voyage(source, id));
            let mut line = vec![
                (owner, seat_view.name(id).into()),
                (if is_too_late { palette.trouble } else { TEXT }, years),
            ];
            if let Some(defenders) = seat_view.defenders(source, id) {
                let enough = defenders.enough();
                let ink =
                    if enough <= seat_view.view.ships_left(source) { palette.good } else { TEXT };
                line.push((ink, format!(" {enough}{}", if defenders.is_guess { "?" } else { "" })));
                line.extend(seat_view.bound_for(id).next().map(|_| (palette.accent, "◄".into())));
            }
            (line, Some(Input::System(id)))
        };
        self.items(FIRST, "Near, and enough: ", foreign.into_iter().map(item));
        self.items(SECOND, "Yours: ", own.into_iter().map(item));
    }

    /// Draws one page of the news or, in the first year, what a newcomer needs to know.
    fn news(&mut self, page: &mut usize) {
        let (seat_view, palette) = (self.seat_view, self.seat_view.palette);
        if seat_view.view.year == Year(1) {
            self.lines(
                FIRST,
                [seat_view.goal(), "Defenders fire first.".into()].map(|it| vec![(TEXT, it)]),
            );
            return self.lines(SECOND, [vec![(TEXT, LEGEND.into())]]);
        }
        let since = Year(seat_view.view.year.0 - 1);
        let items = seat_view
            .news_items
            .iter()
            .map(|it| (it.line(palette, since), Some(Input::System(it.system))));
        let (mut items, mut rows) = (items.peekable(), Vec::new());
        while items.peek().is_some() && rows.len() < 2 * (*page + 1) {
            rows.push(ticker::take_row(&mut items, FOOT.width - 2));
        }
        *page = rows.len().saturating_sub(1) / 2;
        let arrows = [(*page > 0, " ▲ ", Key::PGDN), (items.peek().is_some(), " ▼ ", Key::PGUP)];
        for (row, shown) in (FIRST..).zip(rows.into_iter().skip(2 * *page)) {
            self.items(row, "", shown);
        }
        for (row, (_, arrow, key)) in (FIRST..self.end).zip(arrows).filter(|(_, arrow)| arrow.0) {
            let end = self.screen.put(row, FOOT.right() - 1, palette.accent, arrow);
            self.screen.add_button(row, FOOT.right() - 1..end, key);
        }
    }
}
