//! Changing a word of a finished story.

use super::answer_field::{AnswerField, FieldExit};
use super::picker::paging_buttons;
use super::theme::{GUEST, QUIET, THEME};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::text::shortened;
use crate::pc::{Attribute, ClickAction, Event, Key, Pane, Pc, Rect, Result, Screen};
use crate::programs::alfie::rules::game::{AnswerEntry, Game};
use crate::programs::alfie::session::Session;
use crate::programs::alfie::story::source::LONGEST_PROMPT;
use crate::ui::{self, LineInput, Message};

const LIST: Rect = Rect::new(3, 1, 20, COLUMNS);
const FIELD_ROW: usize = LIST.bottom() + 2;
const KEYS: [(&str, &str); 3] =
    [("↑↓", "Choose, or type a number or a word"), ("Enter", "Change it"), ("Esc", "Back")];

/// Lets the user pick one of the story's answers from a list and type a replacement. If the user
/// presses Esc, it restores the screen and returns `None`.
pub fn ask_for_change(
    pc: &mut Pc,
    session: &mut Session,
    game: &Game,
) -> Result<Option<AnswerEntry>> {
    let saved_screen = pc.screen.clone();
    let mut chosen = 0;
    while let Some(blank) = choose(pc, game, chosen)? {
        if let Some(answer) = ask(pc, session, game, blank)? {
            return Ok(Some(AnswerEntry { blank, answer }));
        }
        chosen = blank;
    }
    pc.screen = saved_screen;
    Ok(None)
}

fn choose(pc: &mut Pc, game: &Game, mut chosen: usize) -> Result<Option<usize>> {
    let last = game.answers.len() - 1;
    let mut field = LineInput::field(FIELD_ROW, 19, 30, GUEST);
    loop {
        let typed = field.text();
        let found = if typed.trim().is_empty() { Some(chosen) } else { find(game, typed.trim()) };
        chosen = found.unwrap_or(chosen);
        draw(&mut pc.screen, game, chosen);
        if found.is_none() {
            let complaint = Message::fault("There is no such word.");
            THEME.message_line(&mut pc.screen, Rect::new(FIELD_ROW, 51, 1, 30), &complaint);
        }
        field.draw(&mut pc.screen);
        chosen = match pc.read_event()? {
            Event::Click(click) => {
                let rows = LIST.top..=LIST.bottom();
                match rows.zip(page_of(chosen)..=last).find(|(row, _)| *row == click.row) {
                    Some((_, blank)) if pc.is_narrow() => return Ok(Some(blank)),
                    Some((_, blank)) => blank,
                    None => continue,
                }
            }
            Event::Key(Key::ESC) => return Ok(None),
            Event::Key(Key::ENTER) if found.is_some() => return Ok(found),
            Event::Key(Key::ENTER) => {
                field.offer(&typed);
                continue;
            }
            Event::Key(Key::UP) => chosen.saturating_sub(1),
            Event::Key(Key::DOWN) => last.min(chosen + 1),
            Event::Key(Key::PGUP) => chosen.saturating_sub(LIST.height),
            Event::Key(Key::PGDN) => last.min(chosen + LIST.height),
            Event::Key(key) => {
                field.edit(key);
                continue;
            }
        };
        field.set_text("");
    }
}

/// The blank that has this number, or else whose answer is this text or starts with it.
fn find(game: &Game, typed: &str) -> Option<usize> {
    let numbered = typed.parse().ok().filter(|number| (1..=game.answers.len()).contains(number));
    let typed = typed.to_lowercase();
    let answers = || game.answers.iter().map(|answer| answer.to_lowercase());
    numbered
        .map(|number| number - 1)
        .or_else(|| answers().position(|answer| answer == typed))
        .or_else(|| answers().position(|answer| answer.starts_with(&typed)))
}

/// The first blank on the page that shows `blank`.
fn page_of(blank: usize) -> usize {
    blank / LIST.height * LIST.height
}

fn draw(screen: &mut Screen, game: &Game, chosen: usize) {
    let count = game.answers.len();
    let corner = format!("Page {} of {}", chosen / LIST.height + 1, count.div_ceil(LIST.height));
    THEME.page(screen, "Change a word", if count > LIST.height { &corner } else { "" });
    for (row, blank) in (LIST.top..=LIST.bottom()).zip(page_of(chosen)..count) {
        let ink = |usual| if blank == chosen { Attribute::REVERSE } else { usual };
        ui::bar(screen, row, ink(QUIET), &format!("{:3}", blank + 1));
        let prompt = format!("{:LONGEST_PROMPT$} ", game.prompt(blank));
        let column = screen.put(row, 9, ink(Attribute::NORMAL), &prompt);
        screen.put(row, column, ink(GUEST), &shortened(&game.answers[blank], COLUMNS - column));
        screen.add_button_over(Rect::row(row), ClickAction::Click);
        let pieces = [
            (ink(GUEST), game.answers[blank].as_str()),
            (ink(QUIET), "\n"),
            (ink(QUIET), game.prompt(blank)),
        ];
        screen.reword(Rect::row(row), &pieces);
    }
    screen.put(FIELD_ROW, 3, Attribute::BRIGHT, "Word to change:");
    THEME.key_bar.draw(screen, &KEYS);
    screen.hide_from_phones(Rect::row(ROWS));
    screen.set_extra_buttons(paging_buttons(count > LIST.height));
}

/// Asks for the new word in a panel, on the half of the list that does not show the old one.
fn ask(pc: &mut Pc, session: &mut Session, game: &Game, blank: usize) -> Result<Option<String>> {
    let is_high = blank % LIST.height < LIST.height / 2;
    let panel = Rect::centred(if is_high { 15 } else { 3 }, 9, 76);
    pc.screen.fill(Rect { left: 1, width: COLUMNS, ..panel }, Attribute::NORMAL, ' ');
    pc.screen.fill(Rect::row(FIELD_ROW), Attribute::NORMAL, ' ');
    THEME.panel.draw(&mut pc.screen, panel, &format!("Word {}", blank + 1));
    let keys = [("Enter", "Show the story"), ("Tab", "Suggest a word"), ("Esc", "Back")];
    THEME.key_bar.draw(&mut pc.screen, &keys);
    pc.screen.set_extra_buttons([]);
    pc.screen.stack(&[Pane::Text(Rect::row(1)), Pane::Text(panel)]);
    Ok(match AnswerField::new(pc, game, blank, panel).read(pc, session, game)? {
        FieldExit::Answer(answer) => Some(answer),
        FieldExit::Up | FieldExit::Escape => None,
    })
}
