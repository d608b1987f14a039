//! TABLE: shows a multiplication table.

use crate::pc::{Attribute, ErrorLevel, Pc, Program, Result};
use crate::ui::Theme;

pub const PROGRAM: Program =
    Program { file: "TABLE.COM", title: "TABLE", usage: "Shows a times table.\n\nTABLE", run };

const THEME: Theme = Theme::named("TABLE");

fn run(pc: &mut Pc, _tail: &str) -> Result<ErrorLevel> {
    pc.full_screen(|pc| {
        THEME.page(&mut pc.screen, "Times tables", "");
        THEME.key_bar.draw(&mut pc.screen, &[("Enter", "Answer"), ("Esc", "Leave")]);
        let Some(answer) = THEME.ask(pc, "Which number?")? else {
            return Ok(ErrorLevel::OK);
        };
        let number: u8 = answer.parse().map_err(|_| "That is not a number from 0 to 255.")?;
        let lines = (1..=50).map(|n| format!("{n} x {number} = {}", n * u32::from(number)));
        let is_read = THEME.pages(pc, lines, 20, |screen, page| {
            THEME.page(screen, "Times tables", &format!("Page {}", page.number));
            for (row, line) in (3..).zip(page.lines) {
                screen.put(row, 3, Attribute::NORMAL, &line);
            }
        })?;
        if is_read {
            THEME.key_bar.draw(&mut pc.screen, &[("Any key", "Leave")]);
            pc.read_key()?;
        }
        Ok(ErrorLevel::OK)
    })
}
