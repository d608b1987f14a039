//! The title screen.

use crate::pc::Colour::{
    Blue, Cyan, Grey, LightBlue, LightCyan, LightGreen, LightRed, Red, White, Yellow,
};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Colour, Pane, Pc, Rect, Result, Screen};
use crate::programs::warp::common::dialog::YES_OR_NO;
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::ui::{self, Message};

const SHOWN_MILLISECONDS: u64 = 3000;
const PICTURE: Rect = Rect::new(1, 1, 18, COLUMNS);
/// The name in large letters, which is the part of the picture that fits a phone.
const NAME: Rect = Rect::new(1, 16, 12, 50);
/// The row under the picture, where an unfinished game is offered.
const MESSAGE_ROW: usize = 22;

#[rustfmt::skip]
const WARP: [(Colour, &str); 6] = [
    (White,     "███      ███   ▄██████▄   █████████▄  █████████▄"),
    (LightCyan, "███      ███  ███▀  ▀███  ███    ███  ███    ███"),
    (LightCyan, "███  ▄▄  ███  ███    ███  ███▄▄▄▄███  ███▄▄▄▄███"),
    (Cyan,      "███▄████▄███  ██████████  ████████▀   ████████▀ "),
    (LightBlue, "█████▀▀█████  ███    ███  ███  ▀██▄   ███       "),
    (Blue,      "███▀    ▀███  ███    ███  ███    ███  ███       "),
];

#[rustfmt::skip]
const ATTACK: [(Colour, &str); 3] = [
    (Yellow,   "▄█▀▀█▄  ▀▀██▀▀  ▀▀██▀▀  ▄█▀▀█▄  ▄█▀▀▀▀  ██ ▄█▀"),
    (LightRed, "██▄▄██    ██      ██    ██▄▄██  ██      ████  "),
    (Red,      "██  ██    ██      ██    ██  ██  ▀█▄▄▄▄  ██ ▀█▄"),
];

/// The pieces of the title picture of a cruiser firing on a raider. Each has a row, a column, a
/// colour and its characters.
#[rustfmt::skip]
const DUEL: [(usize, usize, Colour, &str); 21] = [
    (13, 11, Grey, "▄▄▄▄▄▄▄"),
    (14, 14, Grey, "▀██▄▄▄▄▄▄"),
    (15, 12, White, "▐█████████████████►"),
    (16, 14, Grey, "▄██▀▀▀▀▀▀"),
    (17, 11, Grey, "▀▀▀▀▀▀▀"),
    (15, 22, LightCyan, "■■■"),
    (15, 3, Red, "░░▒▒"),
    (15, 7, LightRed, "▒▓▓"),
    (15, 10, Yellow, "▓█"),
    (15, 33, LightGreen, "── ─── ════ ══════════"),
    (13, 66, Red, "▄▄▄██▀"),
    (14, 63, Red, "▄▄███▀"),
    (15, 60, LightRed, "◄████████▌"),
    (16, 63, Red, "▀▀███▄"),
    (17, 66, Red, "▀▀▀██▄"),
    (15, 70, Yellow, "▒░"),
    (14, 56, Yellow, "\\ | /"),
    (16, 56, Yellow, "/ | \\"),
    (15, 56, Yellow, "-"),
    (15, 57, White, "*☼*"),
    (13, 60, LightRed, "*"),
];

/// Draws the title, and leaves the cursor under the picture.
pub fn draw(screen: &mut Screen, palette: &Palette) {
    screen.clear(TEXT);
    palette.stars(screen, PICTURE);
    for (line, (colour, strokes)) in WARP.into_iter().enumerate() {
        // The letters trail streaks of uneven length.
        let (left, streak) = (17, [9, 14, 6, 12, 8, 11][line]);
        let (row, ink) = (2 + line, palette.ink(colour));
        screen.put(row, left - streak - 2, palette.ink(Blue), &"─".repeat(streak));
        screen.put(row, left - streak / 2 - 2, ink, &"═".repeat(streak / 2 + 1));
        screen.put(row, left, ink, strokes);
    }
    for (row, (colour, strokes)) in (9..).zip(ATTACK) {
        screen.put_centred(row, palette.ink(colour), strokes);
    }
    for (row, column, colour, shape) in DUEL {
        screen.put(row, column, palette.ink(colour), shape);
    }
    screen.put_centred(19, STRONG, "WARP ATTACK: one galaxy, and up to six who want it");
    screen.put_centred(20, palette.heading, "after the 1988 original by Marc Nowell");
    // The title picture is hidden from phones one row at a time, because messages may scroll it
    // away a row at a time.
    (PICTURE.top..=PICTURE.bottom()).for_each(|row| screen.hide_from_phones(Rect::row(row)));
    screen.stack(&[Pane::Grid(NAME), Pane::Text(Rect::SCREEN)]);
    screen.move_cursor(MESSAGE_ROW, 1);
}

/// Asks for Y or N under the picture; `None` for Esc.
pub fn ask(pc: &mut Pc, palette: &Palette, question: &str) -> Result<Option<bool>> {
    // Any messages under the picture scroll up, to leave room for the key bar.
    for _ in MESSAGE_ROW..pc.screen.cursor().0 {
        pc.screen.scroll(TEXT);
    }
    let clear_from = |screen: &mut Screen, row: usize| {
        screen.fill(Rect::new(row, 1, ROWS + 1 - row, COLUMNS), TEXT, ' ');
    };
    let answer = ui::ask_until_yes_or_no(pc, |pc, complaint| {
        clear_from(&mut pc.screen, MESSAGE_ROW);
        palette.theme.key_bar.draw(&mut pc.screen, &YES_OR_NO);
        if let Some(text) = complaint {
            palette.theme.message_line(&mut pc.screen, Rect::row(ROWS - 1), &Message::Fault(text));
        }
        pc.screen.move_cursor(MESSAGE_ROW, 1);
        ui::ask(pc, question)
    })?;
    clear_from(&mut pc.screen, ROWS - 1);
    Ok(answer)
}

pub fn wait(pc: &mut Pc) -> Result<()> {
    pc.screen.show_cursor(false);
    pc.pause(SHOWN_MILLISECONDS).map(drop)
}
