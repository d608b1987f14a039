//! Asking for the words, a blank at a time. Nothing here shows a word of the story.

use super::answer_field::{AnswerField, FieldExit};
use super::theme::{GUEST, NOTICE, PANEL_ACCENT, PANEL_TEXT, QUIET, THEME};
use super::turn_page;
use crate::pc::text::shortened;
use crate::pc::{Attribute, Border, Colour, Key, Pc, Rect, Result, Screen};
use crate::programs::alfie::rules::game::Game;
use crate::programs::alfie::rules::tidy;
use crate::programs::alfie::session::Session;
use crate::ui::{self, Panel};

const PANEL: Rect = Rect::centred(3, 9, 76);
const LEFT: usize = PANEL.left + 3;
const WIDTH: usize = PANEL.width - 6;
const GAUGE_ROW: usize = PANEL.bottom() + 2;
/// The screen area under the prompt that lists the latest answers. Before the first answer, it
/// shows any notices about the story file.
const LOWER_PANEL: Rect = Rect::centred(15, 9, PANEL.width);
const GAUGE_DONE: Attribute = Attribute::ink(Colour::LightGreen);
const GAUGE_TO_DO: Attribute = Attribute::ink(Colour::Green);
const KEYS: [(&str, &str); 4] =
    [("Enter", "Next"), ("↑", "Back one"), ("Tab", "Suggest a word"), ("Esc", "Leave")];

/// Asks for every answer that is missing, and waits to show the story; false if the guests leave.
pub fn fill_in(pc: &mut Pc, session: &mut Session, game: &mut Game) -> Result<bool> {
    let (mut blank, count) = (game.answers.len(), game.story().blanks().len());
    loop {
        if blank == count {
            if count == 0 || wait_to_reveal(pc, game)? {
                return Ok(true);
            }
            blank -= 1;
        }
        match ask(pc, session, game, blank)? {
            FieldExit::Answer(mut answer) => {
                if game.party.is_some() {
                    answer = tidy::answer(game.story(), blank, &answer);
                }
                session.answer(pc, game, blank, answer);
                blank += 1;
            }
            FieldExit::Up => blank -= 1,
            FieldExit::Escape => return Ok(false),
        }
    }
}

/// Waits after the last answer. Returns false if the guests go back to change it.
fn wait_to_reveal(pc: &mut Pc, game: &Game) -> Result<bool> {
    let (screen, count) = (&mut pc.screen, game.answers.len());
    let (row, advice, key) = if let Some(party) = &game.party {
        turn_page::draw(screen, party, count, turn_page::READS_IT_OUT, "All done!");
        (turn_page::PANEL.top + 2, "Gather round. The story comes a paragraph at a time.", "Space")
    } else {
        draw_frame(screen, game, count, "All done!");
        (PANEL.top + 3, "Gather round, and choose a reader.", "any key")
    };
    screen.put_centred(row, PANEL_TEXT, advice);
    screen.put_centred(row + 2, PANEL_ACCENT, &format!("Press {key} to see the story."));
    let invitation = Rect::new(row + 2, LEFT, 1, WIDTH);
    screen.add_button_over(invitation, Key::SPACE);
    screen.hide_from_phones(invitation);
    THEME.key_bar.draw(screen, &[("Space", "See the story"), ("↑", "Back one")]);
    loop {
        let key = pc.read_key()?;
        if game.party.is_none() || matches!(key, Key::SPACE | Key::UP) {
            return Ok(key != Key::UP);
        }
    }
}

/// Asks the players for one blank's word. It returns `FieldExit::Up` (go back) only if there is an
/// earlier blank, and `FieldExit::Escape` only once they have confirmed that they want to leave.
fn ask(pc: &mut Pc, session: &mut Session, game: &Game, blank: usize) -> Result<FieldExit> {
    let progress = format!("Word {} of {}", blank + 1, game.story().blanks().len());
    let panel = if let Some(party) = &game.party {
        turn_page::draw(&mut pc.screen, party, blank, game.prompt(blank), &progress);
        turn_page::PANEL
    } else {
        draw_frame(&mut pc.screen, game, blank, &progress);
        PANEL
    };
    THEME.key_bar.draw(&mut pc.screen, &KEYS);
    let mut field = AnswerField::new(pc, game, blank, panel);
    loop {
        match field.read(pc, session, game)? {
            FieldExit::Up if blank == 0 => {}
            FieldExit::Escape => {
                // The "Leave this story" box would cover only half of the panel of latest answers,
                // so that panel is blanked while the box is shown.
                let saved_screen = pc.screen.clone();
                if game.party.is_none() {
                    pc.screen.fill(LOWER_PANEL, Attribute::NORMAL, ' ');
                }
                if confirm_leaving(pc, game.is_finished())? {
                    return Ok(FieldExit::Escape);
                }
                pc.screen = saved_screen;
            }
            reply => return Ok(reply),
        }
    }
}

/// Asks the user to confirm leaving a story. The box says that `ALFIE /LAST` can bring the story
/// back if `is_kept`, and otherwise that its answers will be lost.
pub fn confirm_leaving(pc: &mut Pc, is_kept: bool) -> Result<bool> {
    let remark = if is_kept {
        "ALFIE /LAST brings it back, until you finish another."
    } else {
        "ALFIE will forget your answers."
    };
    Ok(THEME.confirm_in_box(pc, "Leave", remark, "Leave this story")? == Some(true))
}

/// Draws the page around an empty prompt panel. The first `done` blanks are shown as answered.
fn draw_frame(screen: &mut Screen, game: &Game, done: usize, caption: &str) {
    THEME.page(screen, game.name(), "");
    THEME.panel.draw(screen, PANEL, caption);
    let filled = PANEL.width * done / game.story().blanks().len().max(1);
    let gauge = Rect::new(GAUGE_ROW, PANEL.left, 1, PANEL.width);
    ui::gauge(screen, gauge, filled, GAUGE_DONE, GAUGE_TO_DO);
    if done == 0 {
        ui::paragraph(screen, LOWER_PANEL, NOTICE, &game.notices.join("\n"));
    } else {
        draw_latest_answers(screen, game, done);
    }
}

fn draw_latest_answers(screen: &mut Screen, game: &Game, done: usize) {
    const PROMPT_WIDTH: usize = 32;
    Panel::new(Border::Single, QUIET, QUIET).draw(screen, LOWER_PANEL, "So far");
    for (row, blank) in
        (LOWER_PANEL.top + 1..).zip(done.saturating_sub(LOWER_PANEL.height - 2)..done)
    {
        screen.put(row, LEFT, Attribute::NORMAL, game.prompt(blank));
        let answer = shortened(&game.answers[blank], WIDTH - PROMPT_WIDTH);
        screen.put(row, LEFT + PROMPT_WIDTH, GUEST, &answer);
        let prompt = format!("{}: ", game.prompt(blank));
        screen.reword(Rect::row(row), &[(Attribute::NORMAL, &prompt), (GUEST, &answer)]);
    }
}
