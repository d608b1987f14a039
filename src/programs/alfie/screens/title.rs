//! The title screen, which asks for a story.

use super::picker;
use super::theme::{GUEST, NOTICE, PANEL_ACCENT, PANEL_DIM, PANEL_TEXT, QUIET, THEME};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, ClickAction, Colour, Dice, Journal, Pc, Rect, Result, Screen};
use crate::programs::alfie::files;
use crate::programs::alfie::rules::game::Game;
use crate::programs::alfie::rules::suggestions::Suggestions;
use crate::ui::{self, LineInput, ResumeAnswer};

/// The letters of ALFIE, each drawn on a toy block of its own colour.
#[rustfmt::skip]
const BLOCKS: [(Colour, [&str; 5]); 5] = [
    (Colour::Red,     [" ▄████▄ ", "██▀  ▀██", "██▄▄▄▄██", "██▀▀▀▀██", "██    ██"]),
    (Colour::Brown,   ["██      ", "██      ", "██      ", "██      ", "████████"]),
    (Colour::Green,   ["████████", "██      ", "██████  ", "██      ", "██      "]),
    (Colour::Cyan,    [" ██████ ", "   ██   ", "   ██   ", "   ██   ", " ██████ "]),
    (Colour::Magenta, ["████████", "██      ", "██████  ", "██      ", "████████"]),
];

/// The row, column, colour and shape of each decoration around the title.
const CONFETTI: [(usize, usize, Colour, &str); 14] = [
    (2, 3, Colour::Yellow, "♪"),
    (5, 2, Colour::LightGreen, "♦"),
    (8, 4, Colour::LightMagenta, "*"),
    (2, 23, Colour::LightCyan, "*"),
    (1, 29, Colour::LightRed, "♥"),
    (1, 51, Colour::LightGreen, "♫"),
    (2, 58, Colour::Yellow, "*"),
    (3, 78, Colour::LightCyan, "♦"),
    (6, 79, Colour::LightRed, "*"),
    (9, 77, Colour::Yellow, "♫"),
    (11, 9, Colour::LightCyan, "☺"),
    (10, 16, Colour::LightRed, "*"),
    (10, 66, Colour::LightGreen, "*"),
    (11, 72, Colour::LightMagenta, "☻"),
];

const FULL_NAME: &str = "Ad-Lib Fill-in Entertainment";
const CREDIT: &str = "after the 1990 original by Barbara L. Baser";
const TAGLINE_ROW: usize = 14;
const QUESTION: Rect = Rect::centred(16, 5, 68);
/// The area under the question, which says why a story did not open or where a recovery file went.
const MESSAGES: Rect = Rect::centred(21, 4, QUESTION.width);

/// Offers the newest unfinished game, if it `is_wanted`. Y resumes it, N sets it aside, and Esc
/// leaves it to be offered next time.
pub fn offer_resume(
    pc: &mut Pc,
    journal: &mut Journal,
    is_wanted: fn(&Game) -> bool,
) -> Result<Option<Game>> {
    let (left, fault) = journal.take::<Game>();
    let fault = fault.unwrap_or_default();
    ui::paragraph(&mut pc.screen, MESSAGES, THEME.messages.fault, &fault);
    let Some(game) = left.filter(is_wanted) else {
        journal.release();
        return Ok(None);
    };
    draw_banner(&mut pc.screen);
    let offer = ui::offer_to_resume(journal, game, |story| {
        let remark = format!("{fault}\nALFIE was stopped in {story}.\nN sets the answers aside.");
        THEME.confirm_in_box(pc, "An unfinished story", remark.trim_start(), "Resume it")
    })?;
    match offer {
        ResumeAnswer::Accepted(game) => return Ok(Some(game)),
        ResumeAnswer::SetAside(news) => ui::paragraph(&mut pc.screen, MESSAGES, NOTICE, &news),
        ResumeAnswer::Postponed => {}
    }
    Ok(None)
}

/// Asks for a story's name until one opens; returns `None` for Esc. `refusal` is an error message
/// to show about a story that failed to open, or is empty.
pub fn ask_for_story(pc: &mut Pc, dice: &mut Dice, mut refusal: String) -> Result<Option<Game>> {
    loop {
        draw_banner(&mut pc.screen);
        draw_tagline(&mut pc.screen, dice);
        let mut field = draw_question(&mut pc.screen, &refusal);
        let Some(typed) = field.answer(pc)? else {
            return Ok(None);
        };
        let opened = match typed.trim() {
            "" => picker::pick(pc),
            name => files::open(pc, name).map(Some),
        };
        refusal = match opened {
            Ok(Some(game)) => return Ok(Some(game)),
            Ok(None) => String::new(),
            Err(error) => error.into_message()?,
        };
        pc.clear_console();
    }
}

pub fn draw_banner(screen: &mut Screen) {
    screen.fill(Rect::new(1, 1, MESSAGES.top - 1, COLUMNS), Attribute::NORMAL, ' ');
    for (index, (colour, letter)) in BLOCKS.into_iter().enumerate() {
        let block = Rect::new(2 + index % 2, 7 + 14 * index, 7, 12);
        let face = Attribute::BRIGHT.on(colour);
        screen.fill(block, face, ' ');
        for (row, strokes) in (block.top + 1..).zip(letter) {
            screen.put(row, block.left + 2, face, strokes);
        }
    }
    for (row, column, colour, shape) in CONFETTI {
        screen.put(row, column, Attribute::ink(colour), shape);
    }
    screen.put_centred(11, Attribute::BRIGHT, FULL_NAME);
    screen.put_centred(12, QUIET, CREDIT);
    // The logo for phones starts with a no-break space, because a phone would trim an ordinary
    // space and make the letter A's coloured block too narrow.
    let blocks = BLOCKS.iter().zip(["\u{a0}A ", " L ", " F ", " I ", " E "]);
    let mut pieces = Vec::from_iter(blocks.map(|(block, it)| (Attribute::BRIGHT.on(block.0), it)));
    pieces.extend([(QUIET, "\n"), (Attribute::BRIGHT, FULL_NAME), (QUIET, ", "), (QUIET, CREDIT)]);
    screen.reword(Rect::new(1, 1, 12, COLUMNS), &pieces);
}

/// Draws a one-line story under the title, with two random words in its blanks.
fn draw_tagline(screen: &mut Screen, dice: &mut Dice) {
    let [adjective, plural] =
        ["an adjective", "a plural noun"].map(|kind| Suggestions::for_prompt(kind).draw(dice, &[]));
    let parts = [
        (Attribute::NORMAL, "\"The most "),
        (GUEST, adjective),
        (Attribute::NORMAL, " thing to happen to parties since "),
        (GUEST, plural),
        (Attribute::NORMAL, "!\""),
    ];
    let width = parts.iter().map(|(_, text)| text.len()).sum();
    screen.put_all(TAGLINE_ROW, Rect::centred(TAGLINE_ROW, 1, width).left, &parts);
    screen.reword(Rect::row(TAGLINE_ROW), &parts);
}

fn draw_question(screen: &mut Screen, refusal: &str) -> LineInput {
    THEME.panel.draw(screen, QUESTION, "Which story?");
    let (row, left) = (QUESTION.top + 2, QUESTION.left + 3);
    let column = screen.put(row, left, PANEL_TEXT, "Name of story file:") + 1;
    let list = Rect::new(QUESTION.bottom(), QUESTION.right() - 28, 1, 27);
    screen.put(list.top, list.left, PANEL_DIM, " or Enter alone for a list ");
    screen.add_button_over(list, ClickAction::Answer(String::new()));
    screen.reword(list, &[(PANEL_ACCENT, "Pick one from the list")]);
    if !refusal.is_empty() {
        ui::hint(screen, MESSAGES, THEME.messages.fault, refusal, refusal);
    }
    THEME.key_bar.draw(screen, &[("Enter", "Play, or list the stories"), ("Esc", "Leave")]);
    screen.hide_from_phones(Rect::new(ROWS, THEME.key_bar.left, 1, 32));
    LineInput::field(row, column, QUESTION.right() - 2 - column, GUEST)
}
