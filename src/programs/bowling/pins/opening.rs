//! The opening screen.

use super::commands::menu_hint;
use super::theme::{HEADING, LABEL};
use crate::pc::{Attribute, Border, Colour, Key, Pane, Pc, Rect, Result, Screen};
use crate::ui;

const PAPER: Colour = Colour::Blue;
const LANE_ROW: usize = 15;

const NAME: [&str; 5] = [
    "███████▄  ████  ███▄   ██  ▄██████▄",
    "██    ██   ██   ████▄  ██  ██    ▀▀",
    "██▄▄▄▄██   ██   ██ ▀██▄██  ▀██████▄",
    "██▀▀▀▀▀    ██   ██   ▀███  ▄▄    ██",
    "██        ████  ██     ██  ▀██████▀",
];

#[rustfmt::skip]
const PIN: [&str; 10] = [
    "  ▄▄▄  ",
    " █████ ",
    " ▀███▀ ",
    "  ███  ",
    " ▄███▄ ",
    "▄█████▄",
    "███████",
    "███████",
    "▀█████▀",
    " █████ ",
];
/// Which row of the picture of a bowling pin has the red band around its neck.
const NECK: usize = 3;

#[rustfmt::skip]
const BALL: [&str; 5] = [
    "  ▄▄████▄▄  ",
    "▄██████████▄",
    "████████████",
    "▀██████████▀",
    "  ▀▀████▀▀  ",
];

pub fn show(pc: &mut Pc) -> Result<()> {
    pc.full_screen(|pc| {
        draw(&mut pc.screen);
        pc.read_key()
    })?;
    pc.screen.clear(Attribute::NORMAL);
    let greeting = format!(", the bowling compiler. {}", menu_hint(pc));
    ui::print_pieces(pc, &[(HEADING, "PINS"), (LABEL, &greeting)])
}

fn ink(colour: Colour) -> Attribute {
    Attribute::ink(colour).on(PAPER)
}

fn draw(screen: &mut Screen) {
    screen.panel(Rect::SCREEN, Border::Double, ink(Colour::LightCyan));
    let colours =
        [Colour::White, Colour::Yellow, Colour::Yellow, Colour::LightRed, Colour::LightRed];
    for ((row, line), colour) in (3..).zip(NAME).zip(colours) {
        screen.put(row, 7, ink(colour), line);
    }
    screen.put(8, 7, ink(Colour::LightCyan), "────── THE BOWLING COMPILER ───────");
    draw_lane(screen);
    let purpose = "Averages, series, highs, lows and a graph, from a plain file of scores.";
    screen.put_centred(18, ink(Colour::White), purpose);
    let credit = "After the shareware by E. Kasey Kasemodel and Bill Vollano,";
    screen.put_centred(20, ink(Colour::LightCyan), credit);
    screen.put_centred(21, ink(Colour::LightCyan), "rebuilt for Dosette from its manual.");
    screen.put_centred(23, Attribute::REVERSE.blinking(), " ►                     ◄ ");
    screen.put_centred(23, Attribute::REVERSE, " Press the SPACE BAR ");
    screen.add_button_over(Rect::SCREEN, Key::SPACE);
    screen.set_extra_buttons([("Start", Key::SPACE.into())]);
    screen.stack(&[Pane::Grid(Rect::new(2, 3, 8, 43)), Pane::Text(Rect::new(18, 2, 4, 78))]);
}

fn draw_lane(screen: &mut Screen) {
    let wood = Attribute::ink(Colour::Yellow).on(Colour::Brown);
    screen.fill(Rect::new(LANE_ROW, 2, 1, 78), wood, '▒');
    screen.fill(Rect::new(LANE_ROW + 1, 2, 1, 78), ink(Colour::Brown), '▀');
    for column in [50, 59, 68] {
        for (index, line) in PIN.into_iter().enumerate() {
            let colour = if index == NECK { Colour::LightRed } else { Colour::White };
            screen.put(LANE_ROW - PIN.len() + index, column, ink(colour), line);
        }
    }
    let (top, left) = (LANE_ROW - BALL.len(), 31);
    for (row, line) in (top..).zip(BALL) {
        screen.put(row, left, ink(Colour::Magenta), line);
    }
    let hole = Attribute::ink(Colour::Black).on(Colour::Magenta);
    screen.put(top + 1, left + 5, hole, "■ ■");
    screen.put(top + 2, left + 7, hole, "■");
    // Streaks behind the ball show that it is rolling.
    for (row, length) in [(1, 14), (2, 21), (3, 17)] {
        screen.fill(Rect::new(top + row, left - 2 - length, 1, length), ink(Colour::Cyan), '─');
    }
}
