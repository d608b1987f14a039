//! Draws the 1988 command entry. It shows which part of an order is being typed but never the keys,
//! because the other players can see the screen.

use super::draft::{OrderDraft, Step};
use crate::pc::display::screen::COLUMNS;
use crate::pc::text::counted;
use crate::pc::{Border, Pane, Rect, Screen};
use crate::programs::warp::action::OrderKind;
use crate::programs::warp::campaign::Campaign;
use crate::programs::warp::common::system_table::{self, TABLE};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Drive, Game, ProductionChange, Seat, SystemId};
use crate::programs::warp::session::Session;
use crate::ui::{KeyBar, Message, Panel};

const PROMPT_BOX: Rect = Rect::new(TABLE.bottom() + 1, 1, 4, COLUMNS);
const PROMPT_ROW: usize = PROMPT_BOX.top + 1;
const NOTICE: Rect = Rect::new(PROMPT_BOX.top + 2, 3, 1, COLUMNS - 4);
const KEYS_ROW: usize = PROMPT_BOX.bottom() + 2;

pub fn draw(screen: &mut Screen, session: &Session, seat: Seat, draft: &OrderDraft) {
    let (palette, campaign) = (session.palette(), &session.campaign);
    let game = &campaign.game;
    palette.theme.page(screen, "Command entry", &reports::date(game.year(), game.last_year()));
    let columns = system_table::draw(
        screen,
        palette,
        (game.options(), &reports::status(game)),
        Some(seat),
        "Systems held",
    );
    draw_drifts(screen, palette, game);
    if game.options().case_matters() {
        screen.put(TABLE.bottom(), COLUMNS - 15, TEXT, " Case matters ");
    }
    draw_prompt_box(screen, palette, game, seat);
    // The Crazy Eddie marker disappears when you start typing, so that others cannot see it.
    if campaign.eddie && draft.is_blank() {
        screen.put(PROMPT_BOX.top, COLUMNS - 20, palette.field, " Crazy Eddie is on ");
    }
    draw_prompt(screen, palette, draft);
    match session.warning.as_ref().or(campaign.notice.as_ref()) {
        Some(notice) => palette.theme.message_line(screen, NOTICE, notice),
        None => drop(screen.put(NOTICE.top, NOTICE.left, palette.heading, hint(draft))),
    }
    if let Some(names) = reports::list_of_names(game.options(), &campaign.skipping) {
        let text = format!("Passing for {names} until there is news. F1 stops that.");
        screen.put(KEYS_ROW - 1, NOTICE.left, palette.heading, &text);
    }
    draw_keys(screen, palette, campaign);
    // On a phone the prompt comes first, so that the keyboard does not cover it.
    let prompt = Rect { height: KEYS_ROW - PROMPT_BOX.top, ..PROMPT_BOX };
    let areas = [Rect::row(1), prompt].into_iter().chain(columns);
    screen.stack(&Vec::from_iter(areas.chain([Rect::row(TABLE.bottom())]).map(Pane::Text)));
}

/// Draws last year's changes in the systems' production along the table's bottom border, as many as
/// fit.
fn draw_drifts(screen: &mut Screen, palette: &Palette, game: &Game) {
    let change = |&ProductionChange { system, was, now }: &ProductionChange| {
        let way = if now > was { '↑' } else { '↓' };
        format!("{}{way}{} ", game.options().system_name(system), now.abs_diff(was))
    };
    let changes: String = game.drifts().iter().take(9).map(change).collect();
    if !changes.is_empty() {
        let pieces = [(TEXT, " Production changed: "), (palette.accent, &changes)];
        screen.put_all(TABLE.bottom(), 3, &pieces);
    }
}

fn draw_prompt_box(screen: &mut Screen, palette: &Palette, game: &Game, seat: Seat) {
    let panel = Panel::new(Border::Double, palette.owner(seat), palette.badge(seat));
    panel.draw(screen, PROMPT_BOX, &format!("Admiral {}", game.options().name(seat)));
}

fn draw_prompt(screen: &mut Screen, palette: &Palette, draft: &OrderDraft) {
    let mut column = screen.put(PROMPT_ROW, NOTICE.left, STRONG, draft.kind.title()) + 2;
    // The parts of the order that come after the one being typed are not drawn, so the current part
    // is clear even without colour.
    for &step in draft.steps() {
        if step == draft.step() {
            column = screen.put(PROMPT_ROW, column, palette.field, &format!(" {step:?}? "));
            break;
        }
        column = screen.put(PROMPT_ROW, column, TEXT, &format!(" {step:?} "));
        column = screen.put(PROMPT_ROW, column, palette.theme.messages.done, "√ ");
    }
    screen.move_cursor(PROMPT_ROW, column + 1);
    screen.show_cursor(true);
}

fn hint(draft: &OrderDraft) -> &'static str {
    match (draft.kind, draft.step()) {
        (OrderKind::Fleet, Step::From) => {
            "Press the key of a system you hold. Nothing you type will show."
        }
        (OrderKind::Standing, Step::From) => {
            "Press the key of a system whose spare ships should leave every year."
        }
        (_, Step::From) => "Press the key of the first system. Esc cancels.",
        (OrderKind::AllShips, _) => {
            "Press the destination's key. This ends your turn; Esc cancels."
        }
        (OrderKind::Standing, Step::Ships) => "Type how many ships to keep there, and then Enter.",
        (OrderKind::Standing, _) => {
            "Press the destination's key, or the same key again to clear the order."
        }
        (_, Step::To) => "Press the destination's key. Backspace corrects; Esc starts over.",
        (_, Step::Ships) => "Type the number, and then Enter. Backspace corrects; Esc starts over.",
    }
}

fn draw_keys(screen: &mut Screen, palette: &Palette, campaign: &Campaign) {
    let either = |on, purpose, need| if on { purpose } else { need };
    let keys = [
        "Menu",
        "Pass",
        "Map",
        "Distance",
        "Statistics",
        "Boss",
        "Send all",
        "Crazy Eddie",
        either(campaign.features.report, "Print log", "needs /P"),
        either(campaign.features.shell, "DOS", "needs /D"),
    ];
    let key_bar = KeyBar { gaps: (0, 0), ..palette.theme.key_bar };
    screen.fill(Rect::new(KEYS_ROW, 1, 2, COLUMNS), key_bar.paper, ' ');
    for (index, purpose) in keys.into_iter().enumerate() {
        let (row, left) = (KEYS_ROW + index / 5, 2 + 16 * (index % 5));
        key_bar.put(screen, row, left, &format!("F{} ", index + 1), purpose);
        if purpose.starts_with("needs") {
            screen.hide_from_phones(Rect::new(row, left, 1, 15));
        }
    }
}

/// Draws the answer to F4 (measure a voyage) in place of the prompt. `route` is `None` if a typed
/// key named no system.
pub fn draw_measure(
    screen: &mut Screen,
    session: &Session,
    seat: Seat,
    route: Option<(SystemId, SystemId)>,
) {
    let (palette, game) = (session.palette(), &session.campaign.game);
    draw_prompt_box(screen, palette, game, seat);
    screen.show_cursor(false);
    screen.put(PROMPT_BOX.bottom(), COLUMNS - 16, TEXT, " Press any key ");
    let place = |id| game.system_view(id, Some(seat)).place;
    let refusal = match route.map(|(from, to)| (place(from), place(to))) {
        None => "There is no such system.",
        Some((None, _) | (_, None)) => "Only its owner can measure the way to the Black Hole.",
        Some((from, to)) if from == to => "That is the same system twice.",
        Some((Some(from), Some(to))) => {
            let distance = format!("{:.1} light-years", from.distance(to));
            let pieces = [(TEXT, "Distance "), (palette.accent, &distance)];
            screen.put_all(PROMPT_ROW, NOTICE.left, &pieces);
            let drives = [("Normal drive ", Drive::Normal), ("Crazy Eddie  ", Drive::Eddie)];
            for (row, (name, drive)) in (PROMPT_ROW..).zip(drives) {
                let years = from.years_to(to, drive);
                let (time, arrival) = (counted(years, "year"), game.year().arrival_after(years));
                let answer = format!("{time}, arrives in year {arrival}");
                screen.put_all(row, 34, &[(TEXT, name), (palette.accent, &answer)]);
            }
            return;
        }
    };
    let line = Rect { top: PROMPT_ROW, ..NOTICE };
    palette.theme.message_line(screen, line, &Message::fault(refusal));
}
