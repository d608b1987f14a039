//! A question in a box over the present screen.

use super::{LineInput, Theme, ask_until_yes_or_no, hint, wrap};
use crate::pc::display::screen::ROWS;
use crate::pc::{Pane, Pc, Rect, Result};

const TEXT_WIDTH: usize = 70;
/// The row just below the box. The box grows upwards from there to fit its text.
const FOOT: usize = ROWS - 1;

impl Theme {
    /// Shows a box with the text `remark` and a question, and reads the answer. Returns `None` for
    /// Esc. The screen is restored afterwards.
    pub fn ask_in_box(
        &self,
        pc: &mut Pc,
        caption: &str,
        remark: &str,
        question: &str,
    ) -> Result<Option<String>> {
        let saved_screen = pc.screen.clone();
        let remark_rows = wrap(remark, TEXT_WIDTH).len();
        let height = remark_rows + 5;
        let area = Rect::centred(FOOT.saturating_sub(height), height, TEXT_WIDTH + 6);
        let (left, row) = (area.left + 3, area.bottom() - 1);
        pc.screen.clear_description();
        pc.screen.stack(&[Pane::Text(area)]);
        for row in area.top..=FOOT {
            pc.screen.fill(Rect::row(row), self.question.answer, ' ');
        }
        self.panel.draw(&mut pc.screen, area, caption);
        let remark_area = Rect::new(area.top + 2, left, remark_rows, TEXT_WIDTH);
        hint(&mut pc.screen, remark_area, self.accent, remark, remark);
        self.key_bar.draw(&mut pc.screen, &[("Enter", "Answer"), ("Esc", "Cancel")]);
        let column = pc.screen.put(row, left, self.question.label, question) + 1;
        let mut field =
            LineInput::field(row, column, left + TEXT_WIDTH - column, self.question.answer);
        let answer = field.answer(pc)?.map(|text| text.trim().to_string());
        pc.screen = saved_screen;
        Ok(answer)
    }

    /// Asks in a box until the answer is Y or N; `None` for Esc.
    pub fn confirm_in_box(
        &self,
        pc: &mut Pc,
        caption: &str,
        remark: &str,
        question: &str,
    ) -> Result<Option<bool>> {
        ask_until_yes_or_no(pc, |pc, complaint| {
            let hint = complaint.map_or("", |_| "\nType Y or N, and then Enter.");
            self.ask_in_box(pc, caption, &format!("{remark}{hint}"), &format!("{question} (Y/N)?"))
        })
    }
}
