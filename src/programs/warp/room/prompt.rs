//! What the war room says about the order that is being made: the question, a hint or a message,
//! and the key bar. The chart and the lists put these in different places.

use super::order_editor::{MOST_TYPED, OrderEditor, Step};
use super::seat_view::SeatView;
use crate::pc::display::screen::ROWS;
use crate::pc::text::counted;
use crate::pc::{Attribute, Key, Rect, Screen, TextField};
use crate::programs::warp::action::OrderKind;
use crate::programs::warp::palette::STRONG;
use crate::programs::warp::rules::{Ships, SystemId};
use crate::programs::warp::widgets::star_map::Position;
use crate::ui::KeyBar;

pub const EDDIE_SIGN: &str = " Crazy Eddie is on ";

/// Longer labels for some of the key bar's keys, used on a phone, whose buttons have more room.
const PHONE_LABELS: [(Key, &str); 3] =
    [(Key::SHIFT_F2, "Skip years"), (Key::TAB, "Next system"), (Key::DEL, "Cancel an order")];

/// The hint or message that is shown under or beside the order prompt.
pub struct PromptHint {
    pub ink: Attribute,
    pub text: String,
    /// The remark as a phone shows it, without the names of keys.
    pub for_touch: String,
    /// Whether the remark is only a hint about what can be done next, and not a response to
    /// something that the player did.
    pub is_hint: bool,
}

pub fn title(seat_view: &SeatView, editor: &OrderEditor) -> &'static str {
    match (seat_view.idle, editor.step) {
        (Some(idle), _) => idle.title,
        (_, Step::Cancel(_)) => "Your order",
        (_, Step::Keep(..)) => OrderKind::Standing.title(),
        _ => editor.kind.title(),
    }
}

/// Writes the question with what has been typed, puts the cursor after it, and returns that column.
pub fn draw_question(
    screen: &mut Screen,
    seat_view: &SeatView,
    editor: &OrderEditor,
    (row, left): Position,
) -> usize {
    let text = seat_view.idle.map_or_else(|| question(seat_view, editor), |it| it.text.clone());
    let column = screen.put(row, left, STRONG, &text);
    screen.move_cursor(row, column);
    screen.show_cursor(seat_view.idle.is_none());
    if let (Step::Ships(..) | Step::Keep(..), None) = (editor.step, seat_view.idle) {
        let question = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = text[question.len()..].to_string();
        let (caret, limit) = (digits.len(), MOST_TYPED.to_string().len());
        let field = TextField {
            question: question.trim().into(),
            text: digits,
            caret,
            limit,
            is_offer: editor.is_offered && caret > 0,
        };
        screen.mark_field(Rect::new(row, left, 1, column - left), field);
    }
    column
}

/// Draws the button that does what Enter does, if the step has one, so that it ends in `right`.
/// Returns the last column that is left free.
pub fn draw_enter_button(
    screen: &mut Screen,
    seat_view: &SeatView,
    editor: &OrderEditor,
    (row, right): Position,
) -> usize {
    let label = match editor.step {
        _ if seat_view.idle.is_some() => return right,
        Step::Ships(..) => "Send",
        Step::Keep(..) => "Keep",
        Step::Cancel(_) => "Cancel it",
        _ => return right,
    };
    let area = Rect::new(row, right - label.len() - 1, 1, label.len() + 2);
    screen.put(row, area.left, seat_view.palette.field, &format!(" {label} "));
    screen.add_bar_button(area, Key::ENTER, label);
    area.left - 2
}

fn question(seat_view: &SeatView, editor: &OrderEditor) -> String {
    let (name, view) = (|id| seat_view.name(id), &seat_view.view);
    let ships = editor.ships.map_or(String::new(), |ships| ships.to_string());
    match editor.step {
        Step::From => "From ".into(),
        Step::To(from) => format!("From {} to ", name(from)),
        Step::Ships(from, to) => format!("From {}, ships {ships}", seat_view.route(from, to)),
        Step::Keep(from, to) => format!("From {}, all but {ships}", seat_view.route(from, to)),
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

/// Chooses the text to show with the prompt: the caller's message, a refusal or the response to the
/// last key, or else a hint.
pub fn remark(seat_view: &SeatView, editor: &OrderEditor) -> PromptHint {
    let palette = seat_view.palette;
    let (refusal, answer) = match seat_view.idle {
        Some(_) => (editor.unseen_refusal(), None),
        None => (editor.refusal.as_ref(), editor.answer.as_ref()),
    };
    // A message about an unfinished order, which keeps the turn from ending, is shown in preference
    // to the refusal of an earlier order.
    let is_waiting = answer.is_some() && editor.step != Step::From;
    let (ink, text) = match (seat_view.message, refusal.filter(|_| !is_waiting), answer) {
        (Some(message), ..) | (None, None, Some(message)) => palette.theme.messages.apply(message),
        (_, Some(refusal), _) => (palette.trouble, refusal.as_str()),
        (None, None, None) => {
            let (text, for_touch) = hint(seat_view, editor);
            let for_touch = for_touch.map_or(text.clone(), String::from);
            return PromptHint { ink: palette.heading, text, for_touch, is_hint: true };
        }
    };
    PromptHint { ink, text: text.into(), for_touch: text.replace('\n', " "), is_hint: false }
}

/// What can be done next, and the wording for a phone if that differs.
fn hint(seat_view: &SeatView, editor: &OrderEditor) -> (String, Option<&'static str>) {
    let view = &seat_view.view;
    let has_ships = view.own_and_foreign().0.into_iter().any(|id| view.ships_left(id) > 0);
    let tap_source = Some("Tap a system of yours to send from it.");
    let (text, for_touch) = match (editor.step, editor.kind) {
        _ if seat_view.idle.is_some_and(|idle| idle.can_take_back) => (
            "F2 takes your turn back, until the last admiral has passed.",
            Some("You can take it back until the last admiral has passed."),
        ),
        _ if seat_view.idle.is_some() => ("", None),
        (Step::From, OrderKind::Standing) => (
            "Choose a system to send from every year.",
            Some("Tap a system to send from every year."),
        ),
        (Step::From, OrderKind::Measure) => {
            ("Choose the first of two systems.", Some("Tap the first of two systems."))
        }
        (Step::From, _) if !has_ships => {
            ("No ships are left in port. F2 ends your turn.", Some("No ships are left in port."))
        }
        (Step::From, _) if seat_view.idle_systems().is_empty() => {
            ("Type a system of yours, or click it.", tap_source)
        }
        (Step::From, _) => ("Type a system of yours, click it, or press Tab.", tap_source),
        (Step::To(_), OrderKind::Standing) => (
            "Choose where to, or the same one to clear it.",
            Some("Tap the destination, or the same system to clear its order."),
        ),
        (Step::To(_), OrderKind::Measure) => {
            ("Choose the second system.", Some("Tap the second system."))
        }
        (Step::To(_), _) => (
            "Choose where to. Shades are 1, 2 and 3 years.",
            Some("Tap where to. Shades are 1 to 3 years."),
        ),
        (Step::Ships(from, to), _) => return hint_for_ships(seat_view, from, to, editor.ships),
        (Step::Keep(..), _) if editor.ships.is_some() => {
            ("Enter keeps that many at home.", Some("Tap Keep, and that many stay at home."))
        }
        (Step::Keep(..), _) => (
            "Type a garrison to keep, or just go on.",
            Some("Tap a garrison to keep, or just go on."),
        ),
        (Step::AllTo, _) => (
            "Choose where all the ships that are left go.",
            Some("Tap where all the ships that are left go."),
        ),
        (Step::ConfirmAll(_), _) => ("Yes also ends your turn.", None),
        (Step::Cancel(_), _) => ("The ships will stay in port.", None),
    };
    (text.into(), for_touch)
}

/// Returns the hint that is shown while a number of ships is being chosen, which says exactly what
/// Enter will do.
fn hint_for_ships(
    seat_view: &SeatView,
    from: SystemId,
    to: SystemId,
    ships: Option<Ships>,
) -> (String, Option<&'static str>) {
    let (left, source) = (seat_view.view.ships_left(from), seat_view.name(from));
    let text = match ships {
        _ if left == 0 => return (format!("{source} has no ships left."), None),
        Some(ships) if ships > left => return (format!("{source} has only {left} left."), None),
        Some(0) => "A fleet needs at least one ship.".into(),
        Some(ships) => format!("Enter sends {ships}."),
        None if seat_view.view.holds(to) => format!("Enter sends all {left}; or type a number."),
        None => format!("Enter sends all {left}; or type a number or =."),
    };
    (
        text,
        Some(if ships.is_none() {
            "Tap how many, or Send for all."
        } else {
            "Tap another number, or Send."
        }),
    )
}

pub fn draw_keys(screen: &mut Screen, seat_view: &SeatView, editor: &OrderEditor) {
    let keys = keys(seat_view, editor);
    KeyBar { gaps: (1, 2), ..seat_view.palette.theme.key_bar }.draw(screen, &keys);
    // A phone's bar needs its room for the amounts, and has a button for Enter already.
    let is_on_phone = |key| match editor.step {
        _ if seat_view.idle.is_some() => true,
        Step::Ships(..) => [Key::F8, Key::ESC].contains(&key),
        Step::Keep(..) => key == Key::ESC,
        Step::Cancel(_) => key != Key::DEL,
        Step::To(_) => key != Key::F1 && key != Key::F5,
        _ => true,
    };
    for columns in screen.buttons_on(ROWS) {
        let area = Rect::new(ROWS, columns.start, 1, columns.len());
        match screen.button_at(area.corner()) {
            Some(key) if !is_on_phone(key) => screen.hide_from_phones(area),
            Some(key) => {
                for (_, label) in PHONE_LABELS.iter().filter(|it| it.0 == key) {
                    screen.add_bar_button(area, key, label);
                }
            }
            None => {}
        }
    }
}

fn keys(seat_view: &SeatView, editor: &OrderEditor) -> Vec<(&'static str, &'static str)> {
    let end = ("F2", if seat_view.view.has_several_people() { "End turn" } else { "End year" });
    let menu = match seat_view.status {
        _ if seat_view.is_guest => ("F5", "Totals"),
        _ if seat_view.is_by_mail => ("F1", "Mail"),
        Some(_) => ("F1", "Seats"),
        None => ("F1", "Menu"),
    };
    let look = (!seat_view.is_narrow)
        .then_some(("F3", if seat_view.map.is_chart() { "Lists" } else { "Chart" }));
    let (eddie, next, back) = (("F8", "Eddie"), ("Tab", "Next"), ("Esc", "Back"));
    if let Some(idle) = seat_view.idle {
        // "Take it back" is far from where "End turn" was, so that a second click does not press
        // it.
        let news = [("PgUp", "Older news"), ("PgDn", "Newer")];
        let take_back = idle.can_take_back.then_some(("F2", "Take it back"));
        return [menu].into_iter().chain(look).chain(news).chain(take_back).collect();
    }
    match editor.step {
        Step::From if editor.kind == OrderKind::Fleet => {
            let (look, skip) = (look.unwrap_or(("F7", "Send all")), ("Shift+F2", "Skip"));
            // On a phone the help button is labelled "More", because the phone's web page already
            // has a button called "Keys".
            let help = ("?", if seat_view.is_narrow { "More" } else { "Keys" });
            vec![menu, end, look, skip, next, ("Del", "Cancel"), help]
        }
        Step::From | Step::To(_) | Step::AllTo => {
            [menu, end].into_iter().chain(look).chain([eddie, next, back]).collect()
        }
        Step::Ships(_, to) => {
            let enough = (!seat_view.view.holds(to)).then_some(("=", "Enough"));
            [menu, end, eddie, back].into_iter().chain(enough).chain([("Enter", "Send")]).collect()
        }
        Step::Keep(..) => vec![menu, end, ("Esc", "No garrison"), ("Enter", "Keep")],
        Step::ConfirmAll(_) => vec![("Y", "Yes, send them all"), ("N", "No")],
        Step::Cancel(_) => vec![("Esc", "Keep it"), ("↑↓", "Another order"), ("Del", "Cancel it")],
    }
}
