//! The list of stories, to pick from with the arrows or by name.

use super::theme::{GUEST, PANEL_ACCENT, PANEL_DIM, THEME};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::text::{counted, shortened};
use crate::pc::{
    Attribute, Click, ClickAction, DosPath, Error, Event, ExplainDiskError, Key, Pc, Rect, Result,
    Screen,
};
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
        let key = match pc.read_event()? {
            Event::Key(key) => key,
            Event::Click(click) => match page.story_at(click) {
                Some(index) => return files::load(pc, &stories[index]).map(Some),
                None => continue,
            },
        };
        let typed = field.text();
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

/// Returns the buttons that a phone shows under a list: Back, and paging if there are several
/// pages. No arrow buttons are needed, because the list's rows can be tapped.
pub fn paging_buttons(has_pages: bool) -> impl Iterator<Item = (&'static str, ClickAction)> {
    let paging = [("Page up", Key::PGUP), ("Page down", Key::PGDN)];
    let keys = paging.into_iter().filter(move |_| has_pages).chain([("Back", Key::ESC)]);
    keys.map(|(label, key)| (label, key.into()))
}

fn name_starts_with(path: &DosPath, typed: &str) -> bool {
    let typed = typed.trim().to_lowercase();
    [path.file_name(), path.full_name()].iter().any(|name| name.to_lowercase().starts_with(&typed))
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

    fn panel(&self) -> Rect {
        Rect::new(2 + (MOST_ROWS + 1 - self.rows()) / 2, 1, self.rows() + 4, COLUMNS)
    }

    /// Returns the screen rectangle in which the story at `index` on this page of the list is
    /// drawn.
    fn place(&self, index: usize) -> Rect {
        const WIDTH: usize = NAME_WIDTH + TITLE_WIDTH + 3;
        let (down, across) = (index % self.rows(), index / self.rows());
        Rect::new(self.panel().top + 2 + down, 2 + across * WIDTH, 1, WIDTH)
    }

    /// The index, in the whole list, of the story that was clicked.
    fn story_at(&self, click: Click) -> Option<usize> {
        let index = (0..self.labels.len()).find(|&index| self.place(index).contains(click))?;
        Some(self.first + index)
    }

    fn draw(&self, screen: &mut Screen, stories: &[DosPath], chosen: usize) {
        let pages = stories.len().div_ceil(PER_PAGE);
        let corner = format!("Page {} of {pages}", self.first / PER_PAGE + 1);
        THEME.page(screen, "Pick a story", if pages > 1 { &corner } else { "" });
        let directory = stories.first().and_then(DosPath::parent).map(|path| path.to_string());
        let caption = format!("Stories in {}", directory.unwrap_or_default());
        THEME.panel.draw(screen, self.panel(), &shortened(&caption, COLUMNS - 6));
        for (index, (name, title)) in self.labels.iter().enumerate() {
            let place @ Rect { top: row, left, .. } = self.place(index);
            let (name_ink, title_ink) = if self.first + index == chosen {
                (Attribute::REVERSE, Attribute::REVERSE)
            } else {
                (PANEL_ACCENT, PANEL_DIM)
            };
            let column = screen.put(row, left, name_ink, &format!(" {name:NAME_WIDTH$} "));
            screen.put(row, column, title_ink, &format!("{title:TITLE_WIDTH$} "));
            screen.add_button_over(place, ClickAction::Click);
            screen.reword(place, &[(name_ink, if title.starts_with('(') { name } else { title })]);
        }
        screen.put(FIELD_ROW, 3, Attribute::BRIGHT, "Name of story file:");
        let keys = [("↑↓←→", "Choose, or type a name"), ("Enter", "Play"), ("Esc", "Back")];
        THEME.key_bar.draw(screen, &keys);
        screen.hide_from_phones(Rect::row(ROWS));
        screen.set_extra_buttons(paging_buttons(pages > 1));
    }
}
