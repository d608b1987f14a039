//! F6: a Lotus 1-2-3 worksheet, for when the boss walks in. Its cell pointer even moves.

use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{Cell, Key, Pc, Rect, Result};
use crate::programs::warp::palette::{Palette, TEXT};

const TITLE: &str = "1-2-3 - RAINFALL.WK1";
const SHEET_ROWS: usize = 20;
const SHEET_COLUMNS: usize = 8;
const CELL_WIDTH: usize = 9;
/// The screen row of the column letters, and the width of the row numbers.
const FRAME: usize = 4;
const QUIT_COLUMN: usize = 71;
/// The worksheet row of January.
const FIRST_MONTH: usize = 6;

const HEADINGS: [&str; SHEET_COLUMNS] =
    ["Month", "1983", "1984", "1985", "1986", "1987", "Mean", "Proj 88"];
const MONTHS: [(&str, [u32; 5]); 12] = [
    ("January", [118, 96, 141, 127, 133]),
    ("February", [71, 84, 108, 92, 79]),
    ("March", [88, 102, 76, 95, 121]),
    ("April", [43, 29, 18, 61, 52]),
    ("May", [21, 6, 14, 3, 9]),
    ("June", [12, 15, 2, 8, 0]),
    ("July", [7, 11, 0, 1, 4]),
    ("August", [16, 5, 7, 13, 22]),
    ("September", [9, 24, 37, 15, 86]),
    ("October", [82, 97, 74, 89, 58]),
    ("November", [136, 81, 49, 112, 147]),
    ("December", [109, 73, 124, 138, 116]),
];

pub fn show(pc: &mut Pc, palette: &Palette) -> Result<()> {
    let title = pc.set_title(TITLE);
    let (mut row, mut column) = (FIRST_MONTH + MONTHS.len() + 1, SHEET_COLUMNS - 1);
    loop {
        draw(pc, palette, row, column);
        match pc.read_key()? {
            Key::UP => row = (row - 1).max(1),
            Key::DOWN => row = (row + 1).min(SHEET_ROWS),
            Key::LEFT => column = column.saturating_sub(1),
            Key::RIGHT => column = (column + 1).min(SHEET_COLUMNS - 1),
            Key::HOME => (row, column) = (1, 0),
            key if key.letter() == Some('Q') => break,
            _ => {}
        }
    }
    pc.set_title(&title);
    Ok(())
}

fn letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

/// Returns the number that a column of the fake spreadsheet shows for one month: a year's rainfall,
/// the mean or the projection.
fn figure(rainfall: [u32; 5], column: usize) -> f64 {
    let mean = f64::from(rainfall.iter().sum::<u32>()) / 5.0;
    match column {
        6 => mean,
        7 => mean * 1.04,
        year => f64::from(rainfall[year - 1]),
    }
}

/// Returns two texts for a cell of the fake spreadsheet: what it displays, and the entry or formula
/// behind it.
fn cell(row: usize, column: usize) -> (String, String) {
    let label = |text: &str| (text.to_string(), format!("'{text}"));
    let number = |value: f64, typed: String| (format!("{value:>8.1} "), format!("(F1) {typed}"));
    let month = row.checked_sub(FIRST_MONTH).and_then(|index| MONTHS.get(index));
    match (row, column, month) {
        (1, 0, _) => label("ANNUAL RAINFALL PROJECTION, JOHANNESBURG DISTRICT"),
        (2, 0, _) => label("Millimetres by month; trend factor 1.04"),
        (4, 0, _) => label(HEADINGS[0]),
        (4, ..) => (format!("{:>8} ", HEADINGS[column]), format!("\"{}", HEADINGS[column])),
        (5 | 18, ..) => ("-".repeat(CELL_WIDTH), "\\-".into()),
        (20, ..) => ("=".repeat(CELL_WIDTH), "\\=".into()),
        (19, 0, _) => label("Total"),
        (19, ..) => number(
            MONTHS.iter().map(|&(_, rainfall)| figure(rainfall, column)).sum(),
            format!("@SUM({0}6..{0}17)", letter(column)),
        ),
        (_, 0, Some((name, _))) => label(name),
        (_, 6, Some(&(_, fall))) => number(figure(fall, 6), format!("@AVG(B{row}..F{row})")),
        (_, 7, Some(&(_, fall))) => number(figure(fall, 7), format!("+G{row}*1.04")),
        (.., Some(&(_, fall))) => number(figure(fall, column), fall[column - 1].to_string()),
        (.., None) => Default::default(),
    }
}

fn draw(pc: &mut Pc, palette: &Palette, at_row: usize, at_column: usize) {
    let screen = &mut pc.screen;
    let left = |column: usize| FRAME + 1 + column * CELL_WIDTH;
    screen.clear(TEXT);
    screen.show_cursor(false);
    let (_, typed) = cell(at_row, at_column);
    screen.put(1, 1, TEXT, &format!("{}{at_row}: {typed}", letter(at_column)));
    screen.put(1, COLUMNS - 4, palette.sheet, "READY");
    screen.fill(Rect::new(FRAME, 1, 1, left(SHEET_COLUMNS) - 1), palette.sheet, ' ');
    for column in 0..SHEET_COLUMNS {
        let middle = left(column) + CELL_WIDTH / 2;
        screen.put(FRAME, middle, palette.sheet, &letter(column).to_string());
    }
    for row in 1..=SHEET_ROWS {
        screen.put(FRAME + row, 1, palette.sheet, &format!("{row:<FRAME$}"));
        for column in 0..SHEET_COLUMNS {
            screen.put(FRAME + row, left(column), TEXT, &cell(row, column).0);
        }
    }
    for column in left(at_column)..left(at_column + 1) {
        let under = screen.lines()[FRAME + at_row - 1][column - 1];
        screen.set(FRAME + at_row, column, Cell { attribute: palette.sheet, ..under });
    }
    screen.put(ROWS, 1, TEXT, &pc.clock.now().strftime("%d-%b-%y  %I:%M %p").to_string());
    // The mouse's Quit button is disguised as one of 1-2-3's status indicators.
    let end = screen.put(ROWS, QUIT_COLUMN, palette.sheet, " QUIT ");
    screen.add_button(ROWS, QUIT_COLUMN..end, Key::typing("Q")[0]);
}
