//! `F`: the score files to choose among, so that nobody has to type a name.

use super::home::MENU_PANEL;
use crate::pc::text::shortened;
use crate::pc::{ClickAction, Pane, Pc, Rect, Screen};
use crate::programs::bowling::bbase::theme::{HEADING, LABEL, THIN_PANEL};
use crate::programs::bowling::scores::recent_bowlers;

/// The name that is offered to someone who has no score file yet.
const NEWCOMER: &str = "ME";

/// Returns the score-file names to offer the user, each with a remark to show after it.
pub fn choices(pc: &Pc) -> Vec<(String, &'static str)> {
    let names = recent_bowlers(pc);
    let is_taken =
        pc.disk.resolve_path(&format!("{NEWCOMER}.BCF")).is_ok_and(|it| pc.disk.is_file(&it));
    let is_free = !is_taken && !names.iter().any(|name| name.eq_ignore_ascii_case(NEWCOMER));
    let newcomer = is_free.then(|| (NEWCOMER.into(), "Start a new file"));
    let remark = |name: &str| if name == "KASE" { "The sample season" } else { "" };
    newcomer.into_iter().chain(names.iter().map(|name| (name.clone(), remark(name)))).collect()
}

/// Draws the choices over the menu. A click on one gives it as the answer to the question.
pub fn draw(screen: &mut Screen, choices: &[(String, &str)]) {
    THIN_PANEL.draw(screen, MENU_PANEL, "WHO IS BOWLING?");
    let Rect { top, left, width, .. } = MENU_PANEL;
    for (row, (name, remark)) in (top + 2..).zip(choices) {
        let name_shown = format!("{:6}", shortened(name, width - 6));
        screen.put_all(row, left + 3, &[(HEADING, &name_shown), (LABEL, remark)]);
        screen.add_button(row, left + 2..left + width - 2, ClickAction::Answer(name.clone()));
    }
    screen.stack(&[Pane::Text(MENU_PANEL)]);
}
