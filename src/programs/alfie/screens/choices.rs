//! The choices under a finished story.

use super::prompts::confirm_leaving;
use super::theme::{GUEST, NOTICE, THEME};
use super::{credits, print_and_save, reading, word_list};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::text::shortened;
use crate::pc::{Attribute, Key, Pc, Rect, Result, Screen};
use crate::programs::alfie::rules::game::{AnswerEntry, Game};
use crate::programs::alfie::session::Session;
use crate::ui::{self, KeyBar, Message};

const STATUS_ROW: usize = ROWS - 1;
const CHOICES: [(&str, &str); 6] = [
    ("P", "Print"),
    ("S", "Save"),
    ("E", "Edit word"),
    ("R", "Read again"),
    ("A", "Another story"),
    ("Q", "Quit"),
];

/// What the user wants to do after a story.
pub enum AfterStory {
    AnotherStory,
    /// Go back to the screen on which the story or the guests were chosen.
    Leave,
    Quit,
}

/// Runs the menu under a finished story (print, save, edit a word and so on) until the user chooses
/// to move on.
pub fn offer(pc: &mut Pc, session: &mut Session, game: &mut Game) -> Result<AfterStory> {
    offer_with(pc, session, game, |pc, session, game, AnswerEntry { blank, answer }| {
        session.answer(pc, game, blank, answer);
    })
}

/// Runs the menu under a finished story, as [`offer`] does, but calls `change` to apply and store
/// any word that the user edits.
pub fn offer_with(
    pc: &mut Pc,
    session: &mut Session,
    game: &mut Game,
    mut change: impl FnMut(&mut Pc, &mut Session, &mut Game, AnswerEntry),
) -> Result<AfterStory> {
    point_to_credits(&mut pc.screen, game);
    loop {
        THEME.key_bar.draw(&mut pc.screen, &CHOICES);
        session.retry(pc, game);
        let key = pc.read_key()?;
        let outcome = match (key.letter(), &game.party) {
            (Some('P'), _) => print_and_save::print(pc, game, session)?,
            (Some('S'), _) => print_and_save::save(pc, game, session)?,
            (Some('E'), _) if game.answers.is_empty() => {
                Message::plain("This story has no blanks, so there is no word to change.")
            }
            (Some(letter @ ('E' | 'R')), _) => {
                if letter == 'E' {
                    let Some(entry) = word_list::ask_for_change(pc, session, game)? else {
                        continue;
                    };
                    change(pc, session, game, entry);
                }
                reading::show(pc, game)?;
                point_to_credits(&mut pc.screen, game);
                continue;
            }
            (Some(' '), Some(party)) => {
                credits::show(pc, party, &game.answers)?;
                point_to(&mut pc.screen, "A", "for the next story.");
                continue;
            }
            (Some('A'), _) => return Ok(AfterStory::AnotherStory),
            (Some('Q'), _) => return Ok(AfterStory::Quit),
            _ if key == Key::ESC && confirm_leaving(pc, !game.answers.is_empty())? => {
                return Ok(AfterStory::Leave);
            }
            _ => continue,
        };
        let (ink, text) = THEME.messages.apply(&outcome);
        ui::bar(&mut pc.screen, STATUS_ROW, ink, &shortened(text, COLUMNS - 2));
        pc.screen.mark_message(Rect::row(STATUS_ROW), ink, text);
    }
}

fn point_to_credits(screen: &mut Screen, game: &Game) {
    if game.party.is_some() {
        point_to(screen, "Space", "to see who gave which word.");
        screen.set_extra_buttons([("Who gave which word", Key::SPACE.into())]);
    }
}

/// Shows a hint such as "Press A for the next story." in the middle of the status line.
fn point_to(screen: &mut Screen, key: &str, purpose: &str) {
    let width = format!("Press {key} {purpose}").len();
    screen.fill(Rect::row(STATUS_ROW), Attribute::NORMAL, ' ');
    let column = screen.put(STATUS_ROW, Rect::centred(STATUS_ROW, 1, width).left, NOTICE, "Press ");
    let colours = KeyBar { key: GUEST, label: NOTICE, ..THEME.key_bar };
    colours.put(screen, STATUS_ROW, column, key, purpose);
    screen.hide_from_phones(Rect::row(STATUS_ROW));
}
