//! Choosing one line of a list, in a box over the review.

use crate::pc::text::shortened;
use crate::pc::{Attribute, ClickAction, Event, Key, Pane, Pc, Rect, Result};
use crate::programs::bowling::bbase::theme::{THEME, VALUE};

const MOST_SHOWN: usize = 20;
const WIDTH: usize = 44;

/// Returns the index of the chosen line, or `None` for Esc. A letter goes to the next line that
/// starts with it. The screen is left as it was.
pub fn pick(
    pc: &mut Pc,
    title: &str,
    lines: &[String],
    mut chosen: usize,
) -> Result<Option<usize>> {
    let (behind, height) = (pc.screen.clone(), lines.len().min(MOST_SHOWN));
    let area = Rect::centred((25 - height) / 2, height + 2, WIDTH + 4);
    let answer = loop {
        chosen = chosen.min(lines.len() - 1);
        let (screen, top) = (&mut pc.screen, chosen / MOST_SHOWN * MOST_SHOWN);
        screen.clear_description();
        THEME.panel.draw(screen, area, &shortened(title, WIDTH - 2));
        for (row, index) in (area.top + 1..area.bottom()).zip(top..lines.len()) {
            let ink = if index == chosen { Attribute::REVERSE } else { VALUE };
            screen.put(
                row,
                area.left + 2,
                ink,
                &format!("{:WIDTH$}", shortened(&lines[index], WIDTH)),
            );
            screen.add_button(row, area.left + 2..area.right() - 1, ClickAction::Click);
        }
        let keys = [("Enter", "Choose"), ("Esc", "Back"), ("PgUp", "Earlier"), ("PgDn", "More")];
        screen.fill(Rect::row(24), Attribute::NORMAL, ' ');
        THEME.key_bar.draw(screen, &keys[..if lines.len() > MOST_SHOWN { 4 } else { 2 }]);
        screen.stack(&[Pane::Text(area)]);
        match pc.read_event()? {
            Event::Key(Key::ESC) => break None,
            Event::Key(Key::ENTER) => break Some(chosen),
            Event::Key(Key::UP) => chosen = chosen.saturating_sub(1),
            Event::Key(Key::DOWN) => chosen += 1,
            Event::Key(Key::PGUP) => chosen = chosen.saturating_sub(MOST_SHOWN),
            Event::Key(Key::PGDN) => chosen += MOST_SHOWN,
            Event::Key(key) => {
                let starts = |&at: &usize| {
                    key.letter().is_some_and(|it| lines[at].to_uppercase().starts_with(it))
                };
                chosen = (chosen + 1..lines.len()).chain(0..chosen).find(starts).unwrap_or(chosen);
            }
            Event::Click(click) if pc.screen.action_at(click).is_some() => {
                break Some(top + click.row - area.top - 1);
            }
            Event::Click(_) => {}
        }
    };
    pc.screen = behind;
    Ok(answer)
}
