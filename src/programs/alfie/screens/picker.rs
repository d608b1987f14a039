//! The list of stories, to pick from with the arrows or by name.

use super::theme::{GUEST, PANEL_ACCENT, PANEL_DIM, THEME};
use crate::pc::display::screen::COLUMNS;
use crate::pc::text::{counted, shortened};
use crate::pc::{Attribute, DosPath, Error, Explain, Key, Pc, Rect, Result, Screen};
use crate::programs::alfie::files;
use crate::programs::alfie::rules::game::Game;
use crate::ui::LineInput;

const MOST_ROWS: usize = 16;
const PER_PAGE: usize = 2 * MOST_ROWS;
const NAME_WIDTH: usize = 12;
const TITLE_WIDTH: usize = 24;
const FIELD_ROW: usize = 23;

/// The stories on the screen, in two columns.
struct Page {
    /// The index of the page's first story in the whole list.
    first: usize,
    /// Each story's file name and title.
    labels: Vec<(String, String)>,
}

/// Shows the list until a story is picked; `None` for Esc.
pub fn pick(pc: &mut Pc) -> Result<Option<Game>> {
    let stories = files::list(&pc.disk).explain(|cause| format!("{cause}."))?;
    let last = stories.len().saturating_sub(1);
    let mut field = LineInput::field(FIELD_ROW, 23, 56, GUEST);
    let mut page = Page::read(pc, &stories, 0)?;
    let mut chosen = 0;
    loop {
        if chosen / PER_PAGE != page.first / PER_PAGE {
            page = Page::read(pc, &stories, chosen / PER_PAGE * PER_PAGE)?;
        }
        page.draw(&mut pc.screen, &stories, chosen);
        field.draw(&mut pc.screen);
        let (key, typed) = (pc.read_key()?, field.text());
        chosen = match key {
            Key::ESC => return Ok(None),
            Key::ENTER => {
                let is_named = |path: &&DosPath| name_starts_with(path, &typed);
                return Ok(Some(match stories.get(chosen).filter(is_named) {
                    Some(path) => files::load(pc, path)?,
                    None => files::open(pc, &typed)?,
                }));
            }
            Key::UP => chosen.saturating_sub(1),
            Key::DOWN => last.min(chosen + 1),
            Key::LEFT => chosen.checked_sub(page.rows()).unwrap_or(chosen),
            Key::RIGHT => last.min(chosen + page.rows()),
            Key::PGUP => chosen.saturating_sub(PER_PAGE),
            Key::PGDN => last.min(chosen + PER_PAGE),
            Key::HOME => 0,
            Key::END => last,
            _ => {
                if field.edit(key) {
                    let typed = field.text();
                    let named = stories.iter().position(|path| name_starts_with(path, &typed));
                    chosen = named.unwrap_or(chosen);
                }
                continue;
            }
        };
        field.set_text("");
    }
}

fn name_starts_with(path: &DosPath, typed: &str) -> bool {
    path.file_name().to_lowercase().starts_with(&typed.trim().to_lowercase())
}

impl Page {
    fn read(pc: &mut Pc, stories: &[DosPath], first: usize) -> Result<Self> {
        let mut labels = Vec::new();
        for path in stories.iter().skip(first).take(PER_PAGE) {
            let title = match files::load(pc, path) {
                // A long first paragraph is not a title, and showing it would spoil the story.
                Ok(game) => match game.story().title() {
                    Some(title) if title.chars().count() <= TITLE_WIDTH => title.into(),
                    _ => format!("({})", counted(game.story().blanks().len(), "blank")),
                },
                Err(Error::Message(_)) => "(cannot be played)".into(),
                Err(stop) => return Err(stop),
            };
            labels.push((path.file_name(), title));
        }
        Ok(Self { first, labels })
    }

    fn rows(&self) -> usize {
        self.labels.len().div_ceil(2)
    }

    fn draw(&self, screen: &mut Screen, stories: &[DosPath], chosen: usize) {
        let pages = stories.len().div_ceil(PER_PAGE);
        let corner = format!("Page {} of {pages}", self.first / PER_PAGE + 1);
        THEME.page(screen, "Pick a story", if pages > 1 { &corner } else { "" });
        let area = Rect::new(2 + (MOST_ROWS + 1 - self.rows()) / 2, 1, self.rows() + 4, COLUMNS);
        let directory = stories.first().and_then(DosPath::parent).map(|path| path.to_string());
        let caption = format!("Stories in {}", directory.unwrap_or_default());
        THEME.panel.draw(screen, area, &shortened(&caption, COLUMNS - 6));
        for (index, (name, title)) in self.labels.iter().enumerate() {
            let (row, left) = (area.top + 2 + index % self.rows(), 2 + index / self.rows() * 39);
            let (name_ink, title_ink) = if self.first + index == chosen {
                (Attribute::REVERSE, Attribute::REVERSE)
            } else {
                (PANEL_ACCENT, PANEL_DIM)
            };
            let column = screen.put(row, left, name_ink, &format!(" {name:NAME_WIDTH$} "));
            screen.put(row, column, title_ink, &format!("{title:TITLE_WIDTH$} "));
        }
        screen.put(FIELD_ROW, 3, Attribute::BRIGHT, "Name of story file:");
        let keys = [("↑↓←→", "Choose, or type a name"), ("Enter", "Play"), ("Esc", "Back")];
        THEME.key_bar.draw(screen, &keys);
    }
}
