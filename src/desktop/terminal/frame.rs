//! Builds the terminal's contents, and the escape sequences that update only what has changed.

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{Clear, ClearType};

use super::modes::report_clicks;
use super::style::{ColourSupport, Style};
use crate::desktop::harmless;
use crate::devices::video::Adapter;
use crate::devices::video::raster::{AdapterRaster, BlinkPhase, Rgb};
use crate::pc::display::screen::{COLUMNS, ROWS};
use crate::pc::{FrontendView, Screen, cp437};

const KEYS: &str = "Ctrl+C Break   Ctrl+P Print screen   Alt+1..0 F1..F10 in WARP and TED";
const NORMAL: Style = Style::on_black(Rgb(0xAAAAAA));
const FAINT: Style = Style::on_black(Rgb(0x555555));

/// The terminal's size in cells.
#[derive(Clone, Copy)]
pub struct TerminalSize {
    columns: usize,
    rows: usize,
}

impl TerminalSize {
    /// Asks the terminal for its size. One that does not say, as on a serial line, is assumed to be
    /// large enough.
    pub fn current() -> Self {
        match super::input::size() {
            Ok((columns @ 1.., rows @ 1..)) => Self { columns: columns.into(), rows: rows.into() },
            _ => Self { columns: COLUMNS, rows: ROWS },
        }
    }

    pub fn fits(self) -> bool {
        self.columns >= COLUMNS && self.rows >= ROWS
    }
}

type Row = Vec<(char, Style)>;

/// Everything that the terminal shows at one moment.
pub struct TerminalFrame {
    lines: Vec<Row>,
    /// The cursor's row and column, counted from 0, or `None` if it is hidden.
    cursor: Option<(usize, usize)>,
    title: String,
    /// Clicks are asked for only while there is something to click, because the terminal then no
    /// longer selects text with a plain drag.
    wants_clicks: bool,
}

impl TerminalFrame {
    /// Puts the screen in the top left corner. If there is room below it, a footer shows the notice
    /// or a reminder of the special keys.
    pub fn of(view: FrontendView, adapter: Adapter, size: TerminalSize) -> Self {
        let notice = view.notice.map(|notice| harmless(&notice.text));
        let prefix = notice.as_ref().map_or(String::new(), |notice| format!("{notice} - "));
        let title = prefix + &harmless(view.title);
        if !size.fits() {
            return Self { lines: too_small(size), cursor: None, title, wants_clicks: false };
        }
        let mut lines = picture(view.screen, adapter);
        let footer = notice.map_or_else(|| line(KEYS, FAINT), |notice| line(&notice, NORMAL));
        lines.extend((size.rows > ROWS + 1).then(Row::new));
        lines.extend((size.rows > ROWS).then_some(footer));
        let (row, column) = view.screen.cursor();
        let cursor = view.screen.cursor_shown().then_some((row - 1, column - 1));
        Self { lines, cursor, title, wants_clicks: view.screen.has_buttons() }
    }

    /// Returns the text and escape sequences that change a terminal showing `old` to this frame.
    /// With `None`, the terminal is cleared and drawn afresh.
    pub fn changes_from(&self, old: Option<&Self>, palette: ColourSupport) -> String {
        let mut out = String::new();
        let mut position = old.and_then(|old| old.cursor);
        let mut current_style = None;
        if old.is_none() {
            out += &format!("{Hide}{}{}", NORMAL.change_from(None, palette), Clear(ClearType::All));
        }
        if old.is_none_or(|old| old.title != self.title) {
            out += &format!("\x1B]0;{}\x07", self.title);
        }
        if old.is_none_or(|old| old.wants_clicks != self.wants_clicks) {
            out += &report_clicks(self.wants_clicks);
        }
        let mut cursor_shown = position.is_some();
        for (row, line) in self.lines.iter().enumerate() {
            let old_cell = |column: usize| old?.lines.get(row)?.get(column);
            for (column, cell @ &(c, style)) in line.iter().enumerate() {
                if old_cell(column) == Some(cell) {
                    continue;
                }
                if position != Some((row, column)) {
                    // The cursor is hidden before it is moved, or it would flicker across the
                    // screen during the update.
                    if std::mem::take(&mut cursor_shown) {
                        out += &Hide.to_string();
                    }
                    out += &move_to((row, column));
                }
                out += &style.change_from(current_style.replace(style), palette);
                out.push(c);
                position = Some((row, column + 1));
            }
        }
        if let Some(cursor) = self.cursor.filter(|_| self.cursor != position) {
            out += &move_to(cursor);
        }
        match (cursor_shown, self.cursor.is_some()) {
            (false, true) => out + &Show.to_string(),
            (true, false) => out + &Hide.to_string(),
            _ => out,
        }
    }
}

fn move_to((row, column): (usize, usize)) -> String {
    MoveTo(column as u16, row as u16).to_string()
}

fn picture(screen: &Screen, adapter: Adapter) -> Vec<Row> {
    let raster = AdapterRaster::of(adapter);
    let tiles = raster.tiles(screen, BlinkPhase::LIT);
    let cells = screen.lines().as_flattened().iter().zip(tiles).map(|(cell, tile)| {
        let (blinks, underlined) = (cell.attribute.blinks(), raster.underlines(cell.attribute));
        // A character in its background's colour is sent as a space, because some terminals would
        // lighten such hidden text to make it legible.
        let c = if tile.ink == tile.paper { ' ' } else { cp437::picture(cell.glyph) };
        (c, Style { ink: tile.ink, paper: tile.paper, blinks, underlined })
    });
    cells.collect::<Row>().chunks(COLUMNS).map(Row::from).collect()
}

/// Makes a row that shows `text` across the screen's width, in characters that are sure to take one
/// cell each.
fn line(text: &str, style: Style) -> Row {
    let mut line: Row = cp437::plain(text).text.chars().map(|c| (c, style)).collect();
    line.retain(|(c, _)| !c.is_control());
    line.resize(COLUMNS, (' ', style));
    line
}

fn too_small(TerminalSize { columns, rows }: TerminalSize) -> Vec<Row> {
    let message = [
        &format!("Dosette needs {COLUMNS}x{ROWS}."),
        &format!("This terminal is {columns}x{rows}."),
        "Enlarge it to go on,",
        "or press Ctrl+C to quit.",
    ];
    let cut = |text| line(text, NORMAL).into_iter().take(columns).collect();
    message.into_iter().take(rows).map(cut).collect()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use vt100::Color::{Idx, Rgb};

    use super::*;
    use crate::pc::{Attribute, Cell, Dice, Notice};

    const SMALLEST: TerminalSize = TerminalSize { columns: COLUMNS, rows: ROWS };

    fn frame(screen: &Screen, adapter: Adapter) -> TerminalFrame {
        TerminalFrame::of(FrontendView::of(screen, ""), adapter, SMALLEST)
    }

    fn terminal(sent: &str) -> vt100::Parser {
        let mut terminal = vt100::Parser::new(25.try_into().unwrap(), 80.try_into().unwrap(), 0);
        terminal.process(sent.as_bytes());
        terminal
    }

    fn sent(attribute: u8, adapter: Adapter, palette: ColourSupport) -> String {
        let mut screen = Screen::default();
        screen.put(1, 1, Attribute::from_byte(attribute), "x");
        frame(&screen, adapter).changes_from(None, palette)
    }

    fn cell(attribute: u8, adapter: Adapter, palette: ColourSupport) -> vt100::Cell {
        terminal(&sent(attribute, adapter, palette)).screen().cell(0, 0).unwrap().clone()
    }

    #[test]
    fn each_palette_has_its_nearest_to_all_sixteen_colours() {
        let inks = |palette| (0..16).map(move |ink| cell(ink, Adapter::Cga, palette).fgcolor());
        let ansi = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];
        let cube = [16, 19, 34, 37, 124, 127, 130, 145, 59, 63, 83, 87, 203, 207, 227, 231];
        assert_eq!(Vec::from_iter(inks(ColourSupport::Ansi16)), ansi.map(Idx));
        assert_eq!(Vec::from_iter(inks(ColourSupport::Xterm256)), cube.map(Idx));
        let brown_on_blue = cell(0x16, Adapter::Cga, ColourSupport::TrueColour);
        assert_eq!(brown_on_blue.fgcolor(), Rgb(0xAA, 0x55, 0));
        assert_eq!(brown_on_blue.bgcolor(), Rgb(0, 0, 0xAA));
        assert!(sent(0x9E, Adapter::Cga, ColourSupport::Ansi16).contains("\x1B[0;5;93;44mx"));
    }

    #[test]
    fn mono_is_green_with_underline_reverse_and_hidden_text() {
        let cell = |attribute| cell(attribute, Adapter::Mono, ColourSupport::Ansi16);
        assert_eq!((cell(0x4E).fgcolor(), cell(0x4E).bgcolor()), (Idx(10), Idx(0)));
        assert_eq!((cell(0x70).fgcolor(), cell(0x70).bgcolor()), (Idx(0), Idx(2)));
        assert_eq!((cell(0x78).fgcolor(), cell(0x78).bgcolor()), (Idx(8), Idx(2)));
        assert!(cell(0x01).underline() && !cell(0x07).underline());
        assert_eq!(cell(0x08).contents(), " ");
    }

    #[test]
    fn changes_add_up_to_the_same_picture_as_drawing_afresh() {
        let mut dice = Dice::seed_from_u64(1);
        let mut roll = |sides: usize| dice.next_u32() as usize % sides;
        let (mut screen, mut shown, mut updated) = (Screen::default(), None, terminal(""));
        for _ in 0..100 {
            for _ in 0..roll(4) {
                let (row, column) = (1 + roll(ROWS), 1 + roll(COLUMNS));
                for column in column..column + roll(30) {
                    let attribute = Attribute::from_byte(roll(256) as u8);
                    screen.set(row, column, Cell { glyph: roll(256) as u8, attribute });
                }
            }
            screen.move_cursor(1 + roll(ROWS), 1 + roll(COLUMNS));
            screen.show_cursor(roll(2) == 0);
            let new = frame(&screen, Adapter::Cga);
            updated.process(new.changes_from(shown.as_ref(), ColourSupport::TrueColour).as_bytes());
            let fresh = terminal(&new.changes_from(None, ColourSupport::TrueColour));
            let rows = |shown: &vt100::Parser| Vec::from_iter(shown.screen().rows_formatted(0, 80));
            assert_eq!(rows(&updated), rows(&fresh));
            assert_eq!(updated.screen().hide_cursor(), !screen.cursor_shown());
            let (row, column) = updated.screen().cursor_position();
            let cursor = (usize::from(row) + 1, usize::from(column) + 1);
            assert!(!screen.cursor_shown() || cursor == screen.cursor());
            assert_eq!(new.changes_from(Some(&new), ColourSupport::TrueColour), "");
            shown = Some(new);
        }
    }

    #[test]
    fn titles_and_notices_cannot_send_control_codes() {
        let text = "a\x07\x1B[31m\u{9B}\u{9C}\n猫";
        let notice = Notice { number: 1, text: text.into() };
        let screen = Screen::default();
        let view = FrontendView { notice: Some(&notice), ..FrontendView::of(&screen, text) };
        let frame = TerminalFrame::of(view, Adapter::Cga, TerminalSize { rows: 26, ..SMALLEST });
        let sent = frame.changes_from(None, ColourSupport::Ansi16);
        assert!(sent.contains("\x1B]0;a??[31m???猫 - a??[31m???猫\x07"), "{sent:?}");
        assert!(sent.contains("\x1B[26;1Ha??[31m???? "), "{sent:?}");
    }
}
