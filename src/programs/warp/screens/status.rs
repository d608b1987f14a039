//! The table of systems, which command entry and the endgame share.

use super::look::{Look, put_all};
use crate::pc::screen::COLUMNS;
use crate::pc::{Rect, Screen};
use crate::programs::warp::reports::{Status, status};
use crate::programs::warp::rules::{Game, Seat};

pub const TABLE: Rect = Rect::new(2, 1, LINES + 3, COLUMNS);
const LINES: usize = 14;

/// How the table is cut into columns.
struct Layout {
    /// The screen column of each one's left rule.
    rules: &'static [usize],
    heading: &'static str,
    /// Of the name, owner, production and ships.
    widths: [usize; 4],
}

const ROOMY: Layout =
    Layout { rules: &[1, 27, 54], heading: "Sys Owner Prod   Ships", widths: [4, 5, 5, 8] };
const TIGHT: Layout =
    Layout { rules: &[1, 21, 41, 61], heading: "☼ Ownr Pr  Ships", widths: [2, 4, 3, 7] };

/// `reader` is the player whose systems should stand out.
pub fn draw(screen: &mut Screen, look: &Look, game: &Game, reader: Option<Seat>, title: &str) {
    let systems = status(game);
    let layout = if systems.len() <= ROOMY.rules.len() * LINES { ROOMY } else { TIGHT };
    look.panel(screen, TABLE, title);
    for &rule in &layout.rules[1..] {
        screen.fill(Rect::new(TABLE.top, rule, TABLE.height, 1), look.frame, '│');
        screen.put(TABLE.top, rule, look.frame, "┬");
        screen.put(TABLE.bottom(), rule, look.frame, "┴");
    }
    let [name_width, owner_width, production_width, ships_width] = layout.widths;
    for (column, &rule) in systems.chunks(LINES).zip(layout.rules) {
        screen.put(TABLE.top + 1, rule + 2, look.heading, layout.heading);
        for (row, &Status { id, owner, production, ships }) in (TABLE.top + 2..).zip(column) {
            let ink = look.owner_seen_by(owner, reader);
            let drifted = reader.is_some() && game.drifts().iter().any(|it| it.system == id);
            let (name, owner) = (game.chart().name(id), game.options().name(owner));
            let production = production.to_string();
            let gap = production_width.saturating_sub(production.len());
            let pieces = [
                (ink, &*format!("{name:name_width$}{owner:owner_width$}{:gap$}", "")),
                (if drifted { look.field } else { ink }, &production),
                (ink, &format!("{ships:>ships_width$}")),
            ];
            put_all(screen, row, rule + 2, &pieces);
        }
    }
}
