//! The layout that the mail screens share: some advice, a list with a pointer, and a menu of keys.

use super::paste;
use crate::pc::{Attribute, ClickAction, Event, Key, Pane, Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::ui::{self, LineInput, Message};

const LEFT: usize = 6;
const WIDTH: usize = 70;
const ADVICE: Rect = Rect::new(3, LEFT, 2, WIDTH);
const LIST: Rect = Rect::new(6, LEFT, 6, WIDTH);
/// The most characters in an input field. It must hold a whole letter, because a phone pastes into
/// the field.
const LONGEST_ENTRY: usize = 100_000;

/// What one of the mail screens shows.
#[derive(Default)]
pub struct MailScreen {
    pub title: String,
    pub corner: String,
    /// What the user should do next.
    pub advice: String,
    pub rows: Vec<(Attribute, String)>,
    /// The name of each command's key, and what the command does.
    pub menu: Vec<(&'static str, String)>,
    pub message: Option<Message>,
}

/// What the user did on a page.
pub enum Choice {
    /// The user pressed a key. This holds its name in the page's menu, or `Esc`.
    Key(&'static str),
    Pasted(String),
}

fn key_named(name: &str) -> Key {
    match name {
        "Enter" => Key::ENTER,
        "Del" => Key::DEL,
        "Esc" => Key::ESC,
        letter => Key::typing(letter)[0],
    }
}

impl MailScreen {
    pub fn new(title: &str, advice: &str) -> Self {
        Self { title: title.into(), advice: advice.into(), ..Self::default() }
    }

    /// Shows the page and waits for one event. Gives `None` if that only moved the pointer, which
    /// is at the row `chosen`.
    pub fn choose(&self, pc: &mut Pc, chosen: &mut usize) -> Result<Option<Choice>> {
        let palette = Palette::for_screen(pc, true);
        self.draw(&mut pc.screen, palette, *chosen);
        let (event, last) = (pc.read_event()?, self.rows.len().saturating_sub(1));
        if let Some(text) = paste::read(pc, event, paste::AT_A_MENU)? {
            return Ok(Some(Choice::Pasted(text)));
        }
        match event {
            Event::Key(Key::UP) => *chosen = chosen.saturating_sub(1),
            Event::Key(Key::DOWN) => *chosen = last.min(*chosen + 1),
            Event::Click(click) if LIST.contains(click) => {
                *chosen = last.min(*chosen - *chosen % LIST.height + click.row - LIST.top)
            }
            Event::Click(_) => {}
            Event::Key(key) => {
                let key = key.letter().map_or(key, |letter| key_named(&letter.to_string()));
                let mut names = self.menu.iter().map(|row| row.0).chain(["Esc"]);
                return Ok(names.find(|name| key_named(name) == key).map(Choice::Key));
            }
        }
        Ok(None)
    }

    /// Asks the user to choose between two things to do. Only Y gives true.
    pub fn confirm(self, pc: &mut Pc, yes: &str, no: &str) -> Result<bool> {
        let page = Self { menu: vec![("Y", yes.into()), ("N", no.into())], ..self };
        loop {
            if let Some(Choice::Key(name)) = page.choose(pc, &mut 0)? {
                return Ok(name == "Y");
            }
        }
    }

    /// Reads a line, and gives `None` for Esc. A pasted letter is returned at once, with all its
    /// lines.
    pub fn ask(self, pc: &mut Pc, label: &str) -> Result<Option<String>> {
        let palette = Palette::for_screen(pc, true);
        draw_panel(&mut pc.screen, palette, &self, LIST.top + 1);
        palette.theme.key_bar.draw(&mut pc.screen, &[("Enter", "Done"), ("Esc", "Cancel")]);
        let left = pc.screen.put(LIST.top, LEFT, TEXT, label) + 1;
        let field = LineInput::field(LIST.top, left, LEFT + WIDTH - left, palette.field);
        let mut field = field.limited_to(LONGEST_ENTRY);
        loop {
            field.draw(&mut pc.screen);
            let event = pc.read_event()?;
            match (paste::read(pc, event, paste::AMONG_ORDERS)?, event.key()) {
                (Some(text), _) => return Ok(Some(text)),
                (None, Some(Key::ESC)) => return Ok(None),
                (None, Some(Key::ENTER)) => return Ok(Some(field.text().trim().into())),
                (None, key) => drop(key.map(|key| field.edit(key))),
            }
        }
    }

    fn draw(&self, screen: &mut Screen, palette: &Palette, chosen: usize) {
        // A long list is shown a page at a time.
        let rows = self.rows.chunks(LIST.height).nth(chosen / LIST.height).unwrap_or_default();
        let menu_top = LIST.top + rows.len() + usize::from(!rows.is_empty());
        let message = self.message.as_ref().map(|it| palette.theme.messages.apply(it));
        let height = message.map_or(0, |(_, text)| ui::wrap(text, WIDTH).len().min(3));
        let area = Rect::new(menu_top + self.menu.len() + 1, LEFT, height, WIDTH);
        draw_panel(screen, palette, self, area.top + height - usize::from(height == 0));
        for (index, (ink, text)) in rows.iter().enumerate() {
            let pointer = if index == chosen % LIST.height { "► " } else { "  " };
            screen.put_all(LIST.top + index, LEFT, &[(palette.accent, pointer), (*ink, text)]);
            screen.add_button(LIST.top + index, LEFT..LEFT + WIDTH, ClickAction::Click);
        }
        for (row, (name, label)) in (menu_top..).zip(&self.menu) {
            screen.put_all(row, LEFT, &[(palette.accent, &format!("  {name:7}")), (TEXT, label)]);
            screen.add_button(row, LEFT..LEFT + WIDTH, key_named(name));
            screen.reword(Rect::new(row, LEFT, 1, WIDTH), &[(STRONG, label)]);
        }
        if let Some((ink, text)) = message {
            ui::paragraph(screen, area, ink, text);
            screen.mark_message(area, ink, text);
        }
        let keys = [("↑↓", "Choose"), ("Esc", "Leave")];
        palette.theme.key_bar.draw(screen, &keys[usize::from(self.rows.len() < 2)..]);
    }
}

/// Draws a page's title and advice, in a panel whose lower edge is on the row `bottom`.
fn draw_panel(screen: &mut Screen, palette: &Palette, page: &MailScreen, bottom: usize) {
    let panel = Rect::new(2, LEFT - 3, bottom - 1, WIDTH + 6);
    palette.theme.page(screen, &page.title, &page.corner);
    palette.stars(screen, Rect::new(2, 1, 23, 80));
    palette.theme.panel.draw(screen, panel, "WARP by mail");
    ui::paragraph(screen, ADVICE, STRONG, &page.advice);
    screen.stack(&[
        Pane::Text(Rect::row(1)),
        Pane::Text(Rect { top: ADVICE.top, height: bottom - ADVICE.top, ..panel }),
    ]);
}
