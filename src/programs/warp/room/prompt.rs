//! The foot of the war room: the order as it is typed, a message or a hint, and the key bar.

use super::order_editor::{Input, OrderEditor, Step};
use super::seat_view::SeatView;
use crate::pc::text::counted;
use crate::pc::{Key, Rect, Screen};
use crate::programs::warp::action::OrderKind;
use crate::programs::warp::palette::STRONG;
use crate::programs::warp::rules::{Drive, Ships};
use crate::programs::warp::widgets::buttons::Buttons;
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::ui;

pub const MESSAGE: Rect = Rect::new(PANEL.bottom() - 1, PANEL.left, 2, PANEL.width);
/// The row of the prompt's heading.
pub const TOP: usize = MESSAGE.top - 2;

pub fn draw(
    screen: &mut Screen,
    seat_view: &SeatView,
    editor: &OrderEditor,

    buttons: &mut Buttons<Input>,
) {
    let palette = seat_view.palette;
    let title =
        if let Step::Cancel(_) = editor.step { "Cancel an order" } else { editor.kind.title() };
    panel::draw_heading(screen, palette, TOP, title);
    if seat_view.drive == Drive::Eddie {
        screen.put(TOP, PANEL.right() - 18, palette.field, " Crazy Eddie is on ");
    }
    let column = screen.put(TOP + 1, PANEL.left, STRONG, &question(seat_view, editor));
    screen.move_cursor(TOP + 1, column);
    screen.show_cursor(true);
    if let Step::Ships(..) | Step::Cancel(_) = editor.step {
        let label = if let Step::Cancel(_) = editor.step { " Cancel it " } else { " Send " };
        let place = (TOP + 1, PANEL.right() + 1 - label.len());
        buttons.put(screen, place, palette.field, label, Input::Key(Key::ENTER));
    }
    let (ink, text) = match (seat_view.message, &editor.refusal, &editor.answer) {
        (Some(message), ..) => palette.theme.messages.apply(message),
        (_, Some(refusal), _) => (palette.trouble, refusal.as_str()),
        (_, _, Some(answer)) => palette.theme.messages.apply(answer),
        _ => (palette.heading, hint(editor)),
    };
    ui::paragraph(screen, MESSAGE, ink, text);
    palette.theme.key_bar.draw(screen, keys(seat_view, editor).as_slice());
}

fn question(seat_view: &SeatView, editor: &OrderEditor) -> String {
    let (name, view) = (|id| seat_view.name(id), &seat_view.view);
    match editor.step {
        Step::From => "From ".into(),
        Step::To(from) => format!("From {} to ", name(from)),
        Step::Ships(from, to) => {
            let ships = editor.ships.map_or(String::new(), |ships| ships.to_string());
            format!("From {} to {}, ships {ships}", name(from), name(to))
        }
        Step::AllTo => "To ".into(),
        Step::ConfirmAll(to) => {
            let sources = view.own_and_foreign().0.into_iter().filter(|&id| id != to);
            let ships: Ships = sources.map(|id| view.ships_left(id)).sum();
            format!("Send {} to {} (Y/N)? ", counted(ships, "ship"), name(to))
        }
        Step::Cancel(index) => {
            let route = seat_view.routes().nth(index).map(|(from, to)| seat_view.route(from, to));
            format!("Cancel {}? ", route.unwrap_or_default())
        }
    }
}

fn hint(editor: &OrderEditor) -> &'static str {
    match (editor.step, editor.kind) {
        (Step::From, OrderKind::Standing) => {
            "Choose a system whose spare ships should leave every year."
        }
        (Step::From, OrderKind::Measure) => "Choose the first of two systems.",
        (Step::From, _) => "Type a system of yours, click it, or press Tab.",
        (Step::To(_), OrderKind::Standing) => {
            "Choose the destination, or the same system again to clear the order."
        }
        (Step::To(_), _) => "Choose the destination. The shading shows one, two and three years.",
        (Step::Ships(..), _) => {
            "Type a number, or = for enough to win 4 in 5. Enter alone sends all."
        }
        (Step::AllTo, _) => "Choose where every ship that you have left should go.",
        (Step::ConfirmAll(_), _) => "Each system sends a fleet of its own, and your turn ends.",
        (Step::Cancel(_), _) => "The ships will stay in port.",
    }
}

fn keys(seat_view: &SeatView, editor: &OrderEditor) -> Vec<(&'static str, &'static str)> {
    let end = ("F2", if seat_view.view.has_several_people() { "End turn" } else { "End year" });
    let menu = match seat_view.status {
        _ if seat_view.is_guest => ("F3", "Map"),
        Some(_) => ("F1", "Seats"),
        None => ("F1", "Menu"),
    };
    let (eddie, next, back) = (("F8", "Eddie"), ("Tab", "Next"), ("Esc", "Back"));
    match editor.step {
        Step::From if editor.kind == OrderKind::Fleet => {
            vec![menu, end, eddie, next, ("F7", "All"), ("Del", "Cancel"), ("?", "Keys")]
        }
        Step::From | Step::To(_) | Step::AllTo => vec![menu, end, eddie, next, back],
        Step::Ships(..) => {
            vec![menu, end, eddie, next, back, ("=", "Enough"), ("Enter", "Send")]
        }
        Step::ConfirmAll(_) => vec![("Y", "Yes, send them all"), ("N", "No")],
        Step::Cancel(_) => vec![("Esc", "Keep it"), ("↑↓", "Another order"), ("Del", "Cancel it")],
    }
}
