//! Showing a report a whole page at a time, with keys to go on and to go back. It serves `/VIEW`,
//! and every report on an upright phone, where the scrolling console would not keep its columns.

use super::reports::line::{ReportLine, WIDTH};
use super::reports::pagination::LINES_IN_VIEWER;
use super::theme::THEME;
use crate::pc::{Attribute, Key, Pane, Pc, Rect, Result, Screen};

/// Returns after the last page, or at Esc. Pages are made only as they are reached.
pub fn show(pc: &mut Pc, lines: impl IntoIterator<Item = ReportLine>) -> Result<()> {
    let mut lines = lines.into_iter().peekable();
    let (mut pages, mut number) = (Vec::<Vec<ReportLine>>::new(), 0);
    pc.full_screen(|pc| {
        loop {
            if number == pages.len() {
                let Some(first) = lines.next() else { return Ok(()) };
                let rest = std::iter::from_fn(|| lines.next_if(|line| !line.starts_page));
                pages.push([first].into_iter().chain(rest).take(LINES_IN_VIEWER).collect());
            }
            let has_more = number + 1 < pages.len() || lines.peek().is_some();
            draw(&mut pc.screen, &pages[number], number > 0, has_more);
            match pc.read_key()? {
                Key::ESC => return Ok(()),
                key if key.letter() == Some('Q') => return Ok(()),
                Key::PGUP | Key::UP | Key::LEFT | Key::BACKSPACE => {
                    number = number.saturating_sub(1)
                }
                _ => number += 1,
            }
        }
    })
}

fn draw(screen: &mut Screen, page: &[ReportLine], has_earlier: bool, has_more: bool) {
    screen.clear(Attribute::NORMAL);
    (1..).zip(page).for_each(|(row, line)| line.draw(screen, row));
    let keys =
        [(has_more, ("Space", "More")), (has_earlier, ("PgUp", "Back")), (true, ("Esc", "Done"))];
    THEME.key_bar.draw(screen, &Vec::from_iter(keys.into_iter().filter(|it| it.0).map(|it| it.1)));
    let width = page.iter().map(ReportLine::width).fold(WIDTH, usize::max);
    screen.stack(&[Pane::Grid(Rect::new(1, 1, page.len(), width))]);
}
