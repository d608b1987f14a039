//! The slider and the buttons that choose how many ships to send, or to keep as a garrison.

use super::order_editor::{Input, OrderEditor, Step};
use super::seat_view::SeatView;
use crate::pc::{ClickAction, Key, Rect, Screen};
use crate::programs::warp::rules::Ships;
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::star_map::Position;
use crate::ui;

const GARRISONS: [(&str, Ships); 5] =
    [("None", 0), ("10", 10), ("20", 20), ("40", 40), ("100", 100)];

/// The numbers of ships that the slider and its buttons offer for the order that is being entered.
pub struct ShipCountChoices {
    chosen: Ships,
    /// The number at the right end of the slider.
    most: Ships,
    choices: Vec<(&'static str, Input)>,
}

impl ShipCountChoices {
    /// Returns the numbers of ships to offer, or `None` unless the order editor is waiting for a
    /// number.
    pub fn of(seat_view: &SeatView, editor: &OrderEditor) -> Option<Self> {
        match editor.step {
            Step::Ships(from, to) => {
                let left = seat_view.view.ships_left(from);
                let enough =
                    seat_view.defenders(from, to).map(|it| ("Enough", Input::Ships(it.enough())));
                let first = [("One", Input::Ships(1)), ("Half", Input::Ships(left.div_ceil(2)))];
                let last = [("All", Input::Ships(left)), ("Every year", Input::EveryYear)];
                let choices = first.into_iter().chain(enough).chain(last).collect();
                Some(Self { chosen: editor.ships.unwrap_or(left), most: left, choices })
            }
            Step::Keep(from, _) => Some(Self {
                chosen: editor.ships.unwrap_or(0),
                most: seat_view.view.ships(from).max(GARRISONS[GARRISONS.len() - 1].1),
                choices: GARRISONS.map(|(label, ships)| (label, Input::Ships(ships))).into(),
            }),
            _ => None,
        }
    }

    /// Draws the slider across a one-row `area`, with an arrow at each end.
    pub fn draw_slider(
        &self,
        screen: &mut Screen,
        seat_view: &SeatView,
        area: Rect,
        buttons: &mut Buttons<Input>,
    ) {
        let (palette, most) = (seat_view.palette, u64::from(self.most.max(1)));
        let bar = Rect { left: area.left + 3, width: area.width - 6, ..area };
        let filled = (u64::from(self.chosen).min(most) * bar.width as u64).div_ceil(most);
        ui::gauge(screen, bar, filled as usize, palette.owner(seat_view.view.seat), palette.faint);
        for cell in 0..bar.width {
            let share = ((cell as u64 + 1) * most).div_ceil(bar.width as u64) as Ships;
            buttons.add(screen, Rect::new(bar.top, bar.left + cell, 1, 1), Input::Ships(share));
        }
        for (column, arrow, key) in
            [(area.left, " ◄ ", Key::LEFT), (bar.right() + 1, " ► ", Key::RIGHT)]
        {
            let end = screen.put(area.top, column, palette.accent, arrow);
            screen.add_button(area.top, column..end, key);
        }
    }

    /// Draws a row of buttons for common numbers of ships, and returns the column after them. A
    /// phone shows them as large buttons in its bar.
    pub fn draw_choices(
        &self,
        screen: &mut Screen,
        seat_view: &SeatView,
        (row, left): Position,
        buttons: &mut Buttons<Input>,
    ) -> usize {
        self.choices.iter().fold(left, |column, &(label, input)| {
            let end = buttons.put(
                screen,
                (row, column),
                seat_view.palette.heading,
                &format!("[{label}]"),
                input,
            );
            screen.add_bar_button(
                Rect::new(row, column, 1, end - column),
                ClickAction::Click,
                label,
            );
            end
        })
    }
}
