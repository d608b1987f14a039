//! Questions in a box over the present screen.

use super::look::{self, GUEST, PANEL_ACCENT, PANEL_TEXT};
use crate::pc::{LineInput, Pc, Rect, Stop, yes_or_no};
use crate::programs::alfie::reflow::wrap_text;

const WIDTH: usize = 70;
/// The row below the box, which grows upwards with its remark.
const FOOT: usize = 24;

/// Reads a line under `remark`; `None` for Esc. The screen is left as it was.
pub fn ask(
    pc: &mut Pc,
    caption: &str,
    remark: &str,
    question: &str,
) -> Result<Option<String>, Stop> {
    let picture = pc.screen.clone();
    let remark_rows = wrap_text(remark, WIDTH).count();
    let height = remark_rows + 5;
    let area = Rect::centred(FOOT.saturating_sub(height), height, WIDTH + 6);
    let (left, row) = (area.left + 3, area.bottom() - 1);
    for row in area.top..=FOOT {
        pc.screen.fill(Rect::row(row), GUEST, ' ');
    }
    look::panel(&mut pc.screen, area, caption);
    let remark_area = Rect::new(area.top + 2, left, remark_rows, WIDTH);
    look::paragraph(&mut pc.screen, remark_area, PANEL_ACCENT, remark);
    look::key_bar(&mut pc.screen, &[("Enter", "Answer"), ("Esc", "Cancel")]);
    let column = pc.screen.put(row, left, PANEL_TEXT, question) + 1;
    let mut field = LineInput::field(row, column, left + WIDTH - column, GUEST);
    let answer = field.answer(pc)?.map(|text| text.trim().to_string());
    pc.screen = picture;
    Ok(answer)
}

/// Asks until the answer is Y or N; `None` for Esc.
pub fn ask_yes_no(
    pc: &mut Pc,
    caption: &str,
    remark: &str,
    question: &str,
) -> Result<Option<bool>, Stop> {
    let question = format!("{question} (Y/N)?");
    let mut shown = remark.to_string();
    while let Some(answer) = ask(pc, caption, &shown, &question)? {
        if let Some(yes) = yes_or_no(&answer) {
            return Ok(Some(yes));
        }
        shown = format!("{remark}\nType Y or N, and then Enter.");
    }
    Ok(None)
}

/// As [`ask_yes_no`], where Esc is N.
pub fn confirm(pc: &mut Pc, caption: &str, remark: &str, question: &str) -> Result<bool, Stop> {
    Ok(ask_yes_no(pc, caption, remark, question)? == Some(true))
}

pub fn confirm_leaving(pc: &mut Pc) -> Result<bool, Stop> {
    confirm(pc, "Leave", "ALFIE will forget your answers.", "Leave this story")
}
