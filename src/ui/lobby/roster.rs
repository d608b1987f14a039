//! The host's page with the link, its QR code and a list of people, and the lobby that uses it.

use super::{GameHost, qr};
use crate::pc::Colour::{Cyan, LightGreen, Yellow};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::remote::GuestEvent;
use crate::pc::text::{counted, shortened};
use crate::pc::{Attribute, Border, Click, Event, Key, Pc, Rect, Result, Screen};
use crate::ui::{Message, Panel, Theme, paragraph};

const PANEL: Rect = Rect::new(3, 43, 19, 36);
const LIST: Rect = Rect::new(PANEL.top + 1, PANEL.left + 2, 12, PANEL.width - 4);
const ADVICE: Rect = Rect::new(LIST.bottom() + 2, LIST.left, 4, LIST.width);
const LINK_ROW: usize = ROWS - 2;

/// One person in the list.
pub struct RosterRow {
    pub ink: Attribute,
    pub name: String,
    pub state: String,
}

/// A request that the host made on the guest list page ([`LobbyPage`]), which the game's program
/// must carry out.
pub enum RosterAction {
    /// The host has asked to remove the person in this row, and has confirmed that.
    Remove(usize),
    Key(Key),
}

/// The host's page that shows the link, its QR code and a list of people to choose from.
#[derive(Default)]
pub struct LobbyPage {
    /// The index of the person in the list whom the host has selected with the arrow keys.
    pub chosen: usize,
    /// The person whom Del will remove, while the host is being asked to confirm that.
    to_remove: Option<String>,
    names: Vec<String>,
}

impl LobbyPage {
    /// Draws everything but the title bar. `keys` go on the key bar.
    pub fn draw(
        &mut self,
        screen: &mut Screen,
        theme: &Theme,
        host: &GameHost,
        (caption, rows): (&str, &[RosterRow]),
        advice: &Message,
        keys: &[(&str, &str)],
    ) {
        let link = host.links.first().map_or("", String::as_str);
        qr::draw(screen, link);
        screen.put_centred(LINK_ROW, Attribute::ink(Yellow), link);
        if host.links.len() > 1 {
            let hint = "If guests cannot open it, Tab shows another of this computer's addresses.";
            let end = screen.put_centred(LINK_ROW + 1, Attribute::NORMAL, hint);
            screen.add_button(LINK_ROW + 1, COLUMNS - end..end, Key::TAB);
        }
        let frame = Attribute::ink(Cyan);
        Panel::new(Border::Single, frame, Attribute::BRIGHT).draw(screen, PANEL, caption);
        screen.fill(Rect { top: ADVICE.top - 1, height: 1, ..LIST }, frame, '─');
        if let Some(status) = host.newcomer_status() {
            screen.put(
                PANEL.bottom(),
                PANEL.left + 1,
                Attribute::ink(Yellow),
                &format!(" {status} "),
            );
        }
        self.names = rows.iter().map(|row| row.name.clone()).collect();
        self.chosen = self.chosen.min(rows.len().saturating_sub(1));
        self.draw_list(screen, rows);
        let question = self.to_remove.as_ref().map(|name| {
            Message::warning(format!(
                "Remove {name} for good, and change the link for newcomers (Y/N)?"
            ))
        });
        let (ink, text) = theme.messages.apply(question.as_ref().unwrap_or(advice));
        paragraph(screen, ADVICE, ink, text);
        let answers = [("Y", "Yes, remove"), ("N", "No")];
        theme.key_bar.draw(screen, if question.is_some() { &answers } else { keys });
    }

    /// Draws the list of people. If it is too long to fit, one page of it is shown at a time.
    fn draw_list(&self, screen: &mut Screen, rows: &[RosterRow]) {
        let first = self.first_shown();
        for (top, (index, row)) in
            (LIST.top..=LIST.bottom()).zip(rows.iter().enumerate().skip(first))
        {
            let state_left = LIST.right() + 1 - row.state.chars().count();
            screen.put(
                top,
                LIST.left + 1,
                row.ink,
                &shortened(&row.name, state_left - LIST.left - 2),
            );
            screen.put(top, state_left, Attribute::NORMAL, &row.state);
            if index == self.chosen {
                screen.put(top, LIST.left - 1, Attribute::ink(Yellow), "►");
            }
        }
        if rows.len() > LIST.height {
            let last = rows.len().min(first + LIST.height);
            let place = format!(" {} to {last} of {}; ↑↓ for more ", first + 1, rows.len());
            screen.put(ADVICE.top - 1, LIST.left + 1, Attribute::NORMAL, &place);
        }
    }

    fn first_shown(&self) -> usize {
        self.chosen / LIST.height * LIST.height
    }

    /// Handles the arrows, Tab, Del and clicks, and returns anything that the program must do.
    pub fn handle(&mut self, event: Event, host: &mut GameHost) -> Option<RosterAction> {
        let count = self.names.len().max(1);
        if let Some(name) = self.to_remove.take() {
            let is_confirmed = event.key()?.letter() == Some('Y');
            return self
                .names
                .iter()
                .position(|it| is_confirmed && *it == name)
                .map(RosterAction::Remove);
        }
        match event {
            Event::Key(Key::UP) => self.chosen = (self.chosen + count - 1) % count,
            Event::Key(Key::DOWN) => self.chosen = (self.chosen + 1) % count,
            Event::Key(Key::TAB) if !host.links.is_empty() => host.links.rotate_left(1),
            Event::Key(Key::DEL) => self.to_remove = self.names.get(self.chosen).cloned(),
            Event::Key(key) => return Some(RosterAction::Key(key)),
            Event::Click(click @ Click { row, .. }) if LIST.contains(click) => {
                self.chosen = (self.first_shown() + row - LIST.top).min(count - 1);
            }
            Event::Click(_) => {}
        }
        None
    }
}

/// Shows the lobby, and lets guests join until the host presses Enter with at least one present.
/// Returns false if the host presses Esc. `on_change` is called whenever the guest list changes.
pub fn lobby(
    pc: &mut Pc,
    theme: &Theme,
    host: &mut GameHost,
    mut on_change: impl FnMut(&mut Pc, &GameHost),
) -> Result<bool> {
    let (mut roster, mut is_too_soon) = (LobbyPage::default(), false);
    loop {
        let guests = &host.invitation.guests;
        let names = Vec::from_iter(guests.iter().map(|guest| guest.name.as_str())).join(", ");
        let mut rows = Vec::new();
        for guest in guests {
            let text = format!("The host will start when everybody has come.\n\nSo far: {names}");
            let card = host.waiting_card(&format!("Welcome, {}", guest.name), &text);
            host.show(guest.token, card.into_view(1));
            let (ink, state) = match host.is_present(guest.token) {
                true => (Attribute::ink(LightGreen), "here"),
                false => (Attribute::NORMAL, "away"),
            };
            rows.push(RosterRow { ink, name: guest.name.clone(), state: state.into() });
        }
        let advice = match rows.len() {
            0 if is_too_soon => {
                Message::warning("Nobody has come yet. Enter starts once a guest has given a name.")
            }
            0 => Message::plain(
                "Guests: point a phone's camera at the code, or open the link below in a browser.",
            ),
            count if count >= host.capacity => {
                Message::done("That is as many as can play. Enter starts.")
            }
            _ => Message::plain("Press Enter when everybody has come."),
        };
        theme.page(&mut pc.screen, "Who is playing?", "");
        let keys = [("Enter", "Start"), ("↑↓", "Choose"), ("Del", "Remove"), ("Esc", "Leave")];
        let caption = if rows.is_empty() { "Guests".into() } else { counted(rows.len(), "guest") };
        roster.draw(&mut pc.screen, theme, host, (&caption, &rows), &advice, &keys);
        match host.next(pc, None)? {
            GuestEvent::Joined => on_change(pc, host),
            GuestEvent::Host(event) => match roster.handle(event, host) {
                Some(RosterAction::Key(Key::ENTER)) if rows.is_empty() => is_too_soon = true,
                Some(RosterAction::Key(Key::ENTER)) => return Ok(true),
                Some(RosterAction::Key(Key::ESC)) => return Ok(false),
                Some(RosterAction::Remove(row)) => {
                    host.remove(host.invitation.guests[row].token)?;
                    on_change(pc, host);
                }
                _ => {}
            },
            GuestEvent::Input(..) | GuestEvent::CannotJoin(_) | GuestEvent::Refresh => {}
        }
    }
}
