//! Asking for the words, a blank at a time. Nothing here shows a word of the story.

use super::keeping;
use crate::pc::text::shortened;
use crate::pc::{Attribute, Border, Colour, Dice, Journal, Key, Pc, Rect, Result, Screen};
use crate::programs::alfie::code::Kind;
use crate::programs::alfie::game::{Game, LONGEST_ANSWER};
use crate::programs::alfie::suggestions::Suggestions;
use crate::programs::alfie::theme::{
    FRAME, GUEST, NOTICE, PANEL_ACCENT, PANEL_DIM, PANEL_TEXT, QUIET, THEME,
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
/// The latest answers, or before there are any, the notices about the file.
const LOWER: Rect = Rect::centred(15, 9, PANEL.width);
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
    let mut blank = game.answers().len();
    while let Some(&kind) = game.story.blanks().get(blank) {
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

fn ask(pc: &mut Pc, game: &Game, blank: usize, kind: Kind, dice: &mut Dice) -> Result<Reply> {
    let prompt = game.story.prompt(kind);
    let progress = format!("Word {} of {}", blank + 1, game.story.blanks().len());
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
    if let Some(earlier) = game.answers().get(blank) {
        field.offer(earlier);
        hint = "Enter keeps it; typing replaces it.";
    }
    loop {
        let typed = field.text();
        field.draw(&mut pc.screen);
        if field.is_offer() && typed.chars().count() < WIDTH {
            pc.screen.put(FIELD_ROW, LEFT, Attribute::REVERSE, &typed);
        }
        ui::paragraph(&mut pc.screen, Rect::new(HINT_ROW, LEFT, 1, WIDTH), FRAME, hint);
        match pc.read_key()? {
            Key::ENTER if typed.trim().is_empty() => {
                field.set_text("");
                hint = "Anything will do, but not nothing. Stuck? Try Tab.";
            }
            Key::ENTER => return Ok(Reply::Answer(typed.trim().into())),
            Key::UP if blank > 0 => return Ok(Reply::Back),
            Key::ESC if confirm_leaving(pc)? => return Ok(Reply::Leave),
            Key::TAB => {
                field.offer(suggestions.draw(dice, game.answers()));
                hint = if suggestions.are_apt() {
                    "Enter takes it; Tab offers another; typing replaces it."
                } else {
                    "ALFIE knows none of those, and made one up. Enter takes it."
                };
            }
            key if key.text().is_some() && !field.is_offer() && is_full(&typed) => {
                hint = "No room for more: that is as long as an answer can be.";
            }
            key if field.edit(key) => hint = "",
            _ => {}
        }
    }
}

/// The question takes the lower panel's place, as it would cover only half of it.
fn confirm_leaving(pc: &mut Pc) -> Result<bool> {
    let picture = pc.screen.clone();
    pc.screen.fill(LOWER, Attribute::NORMAL, ' ');
    let leaves = keeping::confirm_leaving(pc)?;
    pc.screen = picture;
    Ok(leaves)
}

fn is_full(answer: &str) -> bool {
    answer.chars().count() >= LONGEST_ANSWER
}

/// Everything but the panel's content, when `done` blanks lie behind.
fn draw_frame(screen: &mut Screen, game: &Game, done: usize, caption: &str) {
    THEME.page(screen, game.name(), "");
    THEME.panel.draw(screen, PANEL, caption);
    let filled = PANEL.width * done / game.story.blanks().len().max(1);
    let gauge = Rect::new(GAUGE_ROW, PANEL.left, 1, PANEL.width);
    ui::gauge(
        screen,
        gauge,
        filled,
        Attribute::ink(Colour::LightGreen),
        Attribute::ink(Colour::Green),
    );
    if done == 0 {
        ui::paragraph(screen, LOWER, NOTICE, &game.notices.join("\n"));
    } else {
        draw_latest_answers(screen, game, done);
    }
}

fn draw_latest_answers(screen: &mut Screen, game: &Game, done: usize) {
    const PROMPT_WIDTH: usize = 32;
    Panel::new(Border::Single, QUIET, QUIET).draw(screen, LOWER, "So far");
    for (row, blank) in (LOWER.top + 1..).zip(done.saturating_sub(LOWER.height - 2)..done) {
        screen.put(row, LEFT, Attribute::NORMAL, game.story.prompt(game.story.blanks()[blank]));
        let answer = shortened(&game.answers()[blank], WIDTH - PROMPT_WIDTH);
        screen.put(row, LEFT + PROMPT_WIDTH, GUEST, &answer);
    }
}
