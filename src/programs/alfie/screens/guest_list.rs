//! Asking who has come to the party.

use super::big_letters::{self, BigLine};
use super::theme::{GUEST, PANEL_TEXT, QUIET, THEME, guest_colour};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Border, Key, Pc, Rect, Result, Screen};
use crate::programs::alfie::history::History;
use crate::programs::alfie::rules::party::{LONGEST_NAME, MOST_GUESTS, Party};
use crate::programs::alfie::rules::tidy;
use crate::programs::alfie::session::Session;
use crate::ui::{self, LineInput, Panel};

const LIST_ROWS: usize = MOST_GUESTS.div_ceil(3);
const LIST: Rect = Rect::centred(7, LIST_ROWS + 2, 76);
const QUESTION: Rect = Rect::centred(LIST.bottom() + 1, 6, LIST.width);
const LEFT: usize = LIST.left + 3;
const HINT: Rect = Rect::new(QUESTION.top + 4, LEFT, 1, LIST.width - 6);

/// Asks for guests' names to add to `guests`, until an empty name is entered. Returns the party, or
/// `None` if the user presses Esc.
pub fn ask(pc: &mut Pc, session: &mut Session, mut guests: Vec<String>) -> Result<Option<Party>> {
    let last_time = session.history(pc).guests;
    let mut field = LineInput::field(QUESTION.top + 2, LEFT + 14, HINT.width - 14, GUEST)
        .without_unknown_characters();
    let mut complaint = None;
    loop {
        let can_invite_again = guests.is_empty() && !last_time.is_empty();
        draw(&mut pc.screen, &guests, complaint.take(), can_invite_again);
        let key = field.read(pc)?;
        let name = tidy::name(field.text().trim());
        match key {
            Key::ESC => return Ok(None),
            Key::TAB if can_invite_again => guests.clone_from(&last_time),
            Key::UP if !guests.is_empty() => field.set_text(&guests.pop().unwrap_or_default()),
            Key::ENTER if name.is_empty() && !guests.is_empty() => break,
            Key::ENTER => {
                complaint = refusal(&name, &guests);
                field.offer(&name);
                if complaint.is_none() {
                    field.set_text("");
                    guests.push(name);
                    session.remember(pc, History { guests: guests.clone(), ..History::default() });
                } else if guests.len() == MOST_GUESTS {
                    field.set_text("");
                }
            }
            _ => {}
        }
    }
    session.remember(pc, History { guests: guests.clone(), ..History::default() });
    Ok(Some(Party::new(guests)))
}

fn refusal(name: &str, guests: &[String]) -> Option<String> {
    if name.is_empty() {
        Some("A party needs at least one guest. Type a name, and then Enter.".into())
    } else if guests.len() == MOST_GUESTS {
        Some(format!("The limit is {MOST_GUESTS} guests. Enter starts the party."))
    } else if name.chars().count() > LONGEST_NAME {
        Some(format!("That is too long: the limit is {LONGEST_NAME} characters."))
    } else {
        None
    }
}

fn draw(screen: &mut Screen, guests: &[String], complaint: Option<String>, can_invite_again: bool) {
    THEME.page(screen, "A party", "");
    for line in BigLine::wrap("Who's here?") {
        line.draw(screen, 3, GUEST);
    }
    screen.reword(Rect::new(3, 1, big_letters::HEIGHT, COLUMNS), &[(GUEST, "Who's here?")]);
    Panel::new(Border::Single, QUIET, QUIET).draw(screen, LIST, "The guests");
    for (index, guest) in guests.iter().enumerate() {
        let (row, left) = (LIST.top + 1 + index % LIST_ROWS, LEFT - 1 + index / LIST_ROWS * 24);
        let number = format!("{:2} ", index + 1);
        screen.put_all(row, left, &[(Attribute::NORMAL, &number), (guest_colour(index), guest)]);
    }
    THEME.panel.draw(screen, QUESTION, &format!("Guest {}", guests.len() + 1));
    screen.put(QUESTION.top + 2, LEFT, PANEL_TEXT, "Guest's name:");
    let advice = (THEME.panel.frame, "One name to a line. An empty line starts the party.");
    let (ink, text) = complaint.as_deref().map_or(advice, |text| (THEME.accent, text));
    let for_touch = complaint.as_deref().unwrap_or("Tap ↵ after each name, and then tap Start.");
    ui::hint(screen, HINT, ink, text, for_touch);
    let other = if can_invite_again { ("Tab", "Last party's guests") } else { ("↑", "Back one") };
    THEME.key_bar.draw(screen, &[("Enter", "Next, or start"), other, ("Esc", "Leave")]);
    let enter = Rect::new(ROWS, THEME.key_bar.left, 1, "Enter Next, or start".len());
    screen.add_bar_button(enter, Key::ENTER, if guests.is_empty() { "Add" } else { "Start" });
}
