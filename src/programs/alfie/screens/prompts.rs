//! Asking for the words, a blank at a time. Nothing here shows a word of the story.

use crate::pc::text::shortened;
use crate::pc::{Attribute, Border, Colour, Dice, Journal, Key, Pc, Rect, Result, Screen};
use crate::programs::alfie::code::BlankType;
use crate::programs::alfie::game::{Game, LONGEST_ANSWER};
use crate::programs::alfie::suggestions::Suggestions;
use crate::programs::alfie::theme::{
    GUEST, NOTICE, PANEL_ACCENT, PANEL_DIM, PANEL_TEXT, QUIET, THEME,
};
use crate::programs::alfie::words::WordType;
use crate::ui::{self, LineInput, Panel};

const PANEL: Rect = Rect::centred(3, 9, 76);
const LEFT: usize = PANEL.left + 3;
const WIDTH: usize = PANEL.width - 6;
const PROMPT_ROW: usize = PANEL.top + 2;
const FIELD_ROW: usize = PANEL.top + 4;
const HINT_ROW: usize = PANEL.top + 6;
const GAUGE_ROW: usize = PANEL.bottom() + 2;
/// Shows the latest answers. Until there is one, it shows any notices about the file.
const LOWER_PANEL: Rect = Rect::centred(15, 9, PANEL.width);
const GAUGE_DONE: Attribute = Attribute::ink(Colour::LightGreen);
const GAUGE_TO_DO: Attribute = Attribute::ink(Colour::Green);
const KEYS: [(&str, &str); 4] =
    [("Enter", "Next"), ("↑", "Back one"), ("Tab", "Suggest a word"), ("Esc", "Leave")];

enum Reply {
    Answer(String),
    Back,
    Leave,
}

/// Asks for every answer that is missing, and waits to show the story; false if the guests leave.
pub fn fill_in(
    pc: &mut Pc,
    game: &mut Game,
    journal: &mut Journal,
    dice: &mut Dice,
) -> Result<bool> {
    let mut blank = game.answers.len();
    while let Some(&kind) = game.story().blanks().get(blank) {
        match ask(pc, game, blank, kind, dice)? {
            Reply::Answer(answer) => {
                game.answer(pc, journal, blank, answer);
                blank += 1;
            }
            Reply::Back => blank = blank.saturating_sub(1),
            Reply::Leave => return Ok(false),
        }
    }
    if blank > 0 {
        draw_frame(&mut pc.screen, game, blank, "All done!");
        pc.screen.put_centred(PROMPT_ROW + 1, PANEL_TEXT, "Gather round, and choose a reader.");
        pc.screen.put_centred(FIELD_ROW + 1, PANEL_ACCENT, "Press any key to see the story.");
        pc.read_key()?;
    }
    Ok(true)
}

fn ask(pc: &mut Pc, game: &Game, blank: usize, kind: BlankType, dice: &mut Dice) -> Result<Reply> {
    let prompt = game.story().prompt(kind);
    let progress = format!("Word {} of {}", blank + 1, game.story().blanks().len());
    draw_frame(&mut pc.screen, game, blank, &progress);
    THEME.key_bar.draw(&mut pc.screen, &KEYS);
    let column = pc.screen.put(PROMPT_ROW, LEFT, PANEL_TEXT, "Please type in ");
    let column = pc.screen.put(PROMPT_ROW, column, PANEL_ACCENT, prompt);
    if let Some(word_type) = WordType::asked_as(prompt) {
        pc.screen.put(PROMPT_ROW, column + 2, PANEL_DIM, &format!("({})", word_type.example));
    }

    let mut field = LineInput::field(FIELD_ROW, LEFT, WIDTH, GUEST).limited_to(LONGEST_ANSWER);
    let mut suggestions = Suggestions::for_prompt(prompt);
    let mut hint = "";
    if let Some(earlier) = game.answers.get(blank) {
        field.offer(earlier);
        hint = "Enter keeps it; typing replaces it.";
    }
    loop {
        let typed = field.text();
        let is_full = !field.is_offer() && typed.chars().count() >= LONGEST_ANSWER;
        field.draw(&mut pc.screen);
        if field.is_offer() && typed.chars().count() < WIDTH {
            pc.screen.put(FIELD_ROW, LEFT, Attribute::REVERSE, &typed);
        }
        ui::paragraph(&mut pc.screen, Rect::new(HINT_ROW, LEFT, 1, WIDTH), THEME.panel.frame, hint);
        match pc.read_key()? {
            Key::ENTER if typed.trim().is_empty() => {
                field.set_text("");
                hint = "Anything will do, but not nothing. Stuck? Try Tab.";
            }
            Key::ENTER => return Ok(Reply::Answer(typed.trim().into())),
            Key::UP if blank > 0 => return Ok(Reply::Back),
            Key::ESC => {
                // The question's box would cover only half of the lower panel, so hide the panel.
                let picture = pc.screen.clone();
                pc.screen.fill(LOWER_PANEL, Attribute::NORMAL, ' ');
                if confirm_leaving(pc)? {
                    return Ok(Reply::Leave);
                }
                pc.screen = picture;
            }
            Key::TAB => {
                field.offer(suggestions.draw(dice, &game.answers));
                hint = if suggestions.suit_the_prompt() {
                    "Enter takes it; Tab offers another; typing replaces it."
                } else {
                    "ALFIE knows none of those, and made one up. Enter takes it."
                };
            }
            key if key.text().is_some() && is_full => {
                hint = "No room for more: that is as long as an answer can be.";
            }
            key if field.edit(key) => hint = "",
            _ => {}
        }
    }
}

/// Asks whether to leave a story, and lose its answers.
pub fn confirm_leaving(pc: &mut Pc) -> Result<bool> {
    let remark = "ALFIE will forget your answers.";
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
        screen.put(row, LEFT, Attribute::NORMAL, game.story().prompt(game.story().blanks()[blank]));
        let answer = shortened(&game.answers[blank], WIDTH - PROMPT_WIDTH);
        screen.put(row, LEFT + PROMPT_WIDTH, GUEST, &answer);
    }
}
