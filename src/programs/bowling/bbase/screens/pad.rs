//! `B`: the ball pad, on which a game is scored as it is bowled, by key or by tap.

use super::{QUESTION_ROW, confirm, key_for, put_notes, standing};
use crate::pc::{Attribute, ClickAction, Colour, Event, Key, Pane, Pc, Rect, Result, Screen};
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::bbase::game_in_progress::GameInProgress;
use crate::programs::bowling::bbase::theme::{FRAME, STRIKE, THEME, THIN_PANEL};
use crate::programs::bowling::frames::{RACK, SPLIT_COUNTS, ScoreSheet, WrittenBall};
use crate::programs::bowling::score_sheet::{self, NARROW_WIDTH};
use crate::ui::Message;

const SHEET_ROW: usize = 2;
const STATUS_ROW: usize = 9;
const BUTTONS: Rect = Rect::new(10, 2, 4 * BUTTON_HEIGHT, 44);
const BUTTON_HEIGHT: usize = 3;
const STANDING: Rect = Rect::new(BUTTONS.top, 46, 5, 35);
const HELP: Rect = Rect::new(STANDING.bottom() + 2, 48, 5, 32);

/// The buttons that add a ball, by the character that each types. They never move, so that a thumb
/// can learn them.
const BALL_BUTTONS: [&str; 3] = ["789X", "456/", "123-"];

const DURING_A_GAME: &[(&str, &str)] = &[
    ("0 to 9", "The pins knocked down"),
    ("X  /", "A strike, or a spare"),
    ("S", "A split was left"),
    ("F", "A foul"),
    ("U", "Take back the last ball"),
];
const AFTER_A_GAME: &[(&str, &str)] =
    &[("Enter", "Next game"), ("P", "Report and trend"), ("U", "Take back the last ball")];
const NO_SPLIT: &str = "Only a count of 1 to 8 can leave a split.";

/// The state of the ball pad, the screen of buttons on which a game is scored ball by ball.
struct BallPad<'a> {
    game: &'a mut GameInProgress,
    book: &'a mut ScoreBook,
    /// Whether the Split button was pressed before the first ball at a full set of pins, so that
    /// the ball entered next is marked as leaving a split.
    is_split_next: bool,
}

/// Scores games until the user leaves. Returns the key that did it: Esc, or `P` after a game.
pub fn show(pc: &mut Pc, book: &mut ScoreBook, game: &mut GameInProgress) -> Result<Key> {
    let mut pad = BallPad { game, book, is_split_next: false };
    let outcome = pad.run(pc);
    if game.sheet.is_finished() {
        game.clear();
    }
    outcome
}

impl BallPad<'_> {
    fn run(&mut self, pc: &mut Pc) -> Result<Key> {
        loop {
            self.draw(pc);
            let Event::Key(key) = pc.read_event()? else { continue };
            self.book.notes.clear();
            let is_finished = self.game.sheet.is_finished();
            let outcome = match (key, key.text().map(|c| c.to_ascii_uppercase())) {
                (Key::ESC, _) => return Ok(key),
                (_, Some('P')) if is_finished => return Ok(key),
                (Key::ENTER, _) | (_, Some('N' | 'B')) if is_finished => {
                    self.game.clear();
                    Ok(())
                }
                (Key::BACKSPACE, _) | (_, Some('U')) => self.undo(pc),
                _ if is_finished => Ok(()),
                (Key::DEL, _) if !self.game.sheet.is_empty() => self.offer_to_drop(pc),
                (_, Some('S')) => self.toggle_split(pc),
                (_, Some(typed)) => self.bowl(pc, typed),
                _ => Ok(()),
            };
            if let Err(error) = outcome {
                self.book.notes.push(Message::fault(error.into_message()?));
            }
        }
    }

    /// The sheet with the ball that `typed` stands for; `None` if it stands for no ball.
    fn with_ball(&self, typed: char) -> Option<Result<ScoreSheet>> {
        let mut sheet = self.game.sheet.clone();
        let mark = match typed {
            'X' | '*' => WrittenBall::Pins(RACK),
            '/' => WrittenBall::Spare,
            'F' => WrittenBall::Foul,
            '-' | 'G' => WrittenBall::Pins(0),
            digit => WrittenBall::Pins(digit.to_digit(10)? as u16),
        };
        if self.is_split_next
            && !matches!(mark, WrittenBall::Pins(pins) if SPLIT_COUNTS.contains(&pins))
        {
            return Some(Err(NO_SPLIT.into()));
        }
        let rolled = sheet.roll(mark, self.is_split_next);
        Some(rolled.map(|()| sheet).map_err(|fault| format!("That cannot be: {fault}.").into()))
    }

    fn bowl(&mut self, pc: &mut Pc, typed: char) -> Result<()> {
        let Some(sheet) = self.with_ball(typed).transpose()? else { return Ok(()) };
        let is_strike = sheet.strikes() > self.game.sheet.strikes();
        self.is_split_next = false;
        self.game.update(pc, self.book, sheet);
        if self.game.sheet.is_finished() {
            self.game.add_to(pc, self.book)?;
        }
        if is_strike {
            pc.play(STRIKE);
        }
        Ok(())
    }

    /// Handles the Split button, which marks or unmarks a split. It may be pressed before the first
    /// ball's count, as in `S7`, or after it, while the pins are still standing.
    fn toggle_split(&mut self, pc: &mut Pc) -> Result<()> {
        if !self.can_split() {
            return Err(NO_SPLIT.into());
        } else if self.game.sheet.ball_to_follow().is_none() {
            self.is_split_next ^= true;
            return Ok(());
        }
        let mut sheet = self.game.sheet.clone();
        sheet.toggle_split();
        self.game.update(pc, self.book, sheet);
        Ok(())
    }

    fn can_split(&self) -> bool {
        self.game.sheet.ball_to_follow().is_none_or(|ball| SPLIT_COUNTS.contains(&ball.pins))
    }

    fn undo(&mut self, pc: &mut Pc) -> Result<()> {
        if std::mem::take(&mut self.is_split_next) { Ok(()) } else { self.game.undo(pc, self.book) }
    }

    fn offer_to_drop(&mut self, pc: &mut Pc) -> Result<()> {
        pc.screen.remove_buttons(Rect::SCREEN);
        if confirm(pc, "Drop this unfinished game")? == Some(true) {
            self.game.clear();
            self.is_split_next = false;
        }
        Ok(())
    }

    fn draw(&self, pc: &mut Pc) {
        let (is_narrow, today) = (pc.is_narrow(), pc.clock.now().into());
        let (screen, sheet) = (&mut pc.screen, &self.game.sheet);
        let number = self.book.count() + usize::from(!sheet.is_finished());
        THEME.page(screen, &format!("GAME {number}"), &self.book.name());
        score_sheet::draw(screen, SHEET_ROW, sheet, FRAME, is_narrow);
        self.draw_status(screen);
        THIN_PANEL.draw(screen, STANDING, "SO FAR");
        standing::draw(screen, STANDING.top + 1, STANDING.left + 2, self.book, today);
        let mut keys = vec![("Esc", "Menu")];
        if sheet.is_finished() {
            put_button(screen, slot(0, 0, 1), "Next game", Some('N'), Colour::Green);
            put_button(screen, slot(1, 0, 1), "PINS's report and trend", Some('P'), Colour::Cyan);
            put_button(screen, slot(3, 0, 3), "Undo", Some('U'), Colour::Brown);
        } else {
            self.draw_buttons(screen);
            keys.extend((!sheet.is_empty()).then_some(("Del", "Drop game")));
        }
        let help = if sheet.is_finished() { AFTER_A_GAME } else { DURING_A_GAME };
        for (row, (key, meaning)) in (HELP.top..).zip(help) {
            screen.put_all(
                row,
                HELP.left,
                &[(THEME.key_bar.key, &format!("{key:8}")), (THEME.key_bar.label, meaning)],
            );
        }
        put_notes(screen, BUTTONS.bottom() + 1, QUESTION_ROW, &self.book.notes);
        THEME.key_bar.draw(screen, &keys);
        screen.stack(&[
            Pane::Text(Rect::row(1)),
            Pane::Grid(Rect::new(SHEET_ROW, 1, score_sheet::HEIGHT, NARROW_WIDTH)),
            Pane::Text(Rect { top: STATUS_ROW, height: BUTTONS.height + 1, ..BUTTONS }),
            Pane::Text(STANDING),
        ]);
    }

    fn draw_status(&self, screen: &mut Screen) {
        let sheet = &self.game.sheet;
        let (frame, ball) = sheet.next_ball();
        let (left, label, figure) = match sheet.is_finished() {
            true => ("Game over".into(), "Score ", sheet.total()),
            false => {
                (format!("Frame {frame}, ball {ball}"), "Best possible ", sheet.best_possible())
            }
        };
        screen.put(STATUS_ROW, BUTTONS.left, Attribute::BRIGHT, &left);
        let figure = figure.to_string();
        let column = BUTTONS.right() - label.len() - figure.len();
        let pieces = [(Attribute::NORMAL, label), (Attribute::ink(Colour::Yellow), &figure)];
        screen.put_all(STATUS_ROW, column, &pieces);
    }

    fn draw_buttons(&self, screen: &mut Screen) {
        let sheet = &self.game.sheet;
        let is_legal = |typed: char| self.with_ball(typed).is_some_and(|sheet| sheet.is_ok());
        for (row, characters) in BALL_BUTTONS.into_iter().enumerate() {
            for (column, typed) in characters.chars().enumerate() {
                let (label, colour) = match typed {
                    'X' => ("X Strike".into(), Colour::Green),
                    '/' => ("/ Spare".into(), Colour::Green),
                    '-' => ("- Miss".into(), Colour::Grey),
                    digit => (digit.to_string(), Colour::Grey),
                };
                // The digit button that would make a spare is disabled, so that `/` is the only
                // button for it. The digit can still be typed on the keyboard.
                let pins = if typed == 'X' { Some(RACK.into()) } else { typed.to_digit(10) };
                let is_spare =
                    sheet.ball_to_follow().is_some() && pins == Some(sheet.standing().into());
                let key = (is_legal(typed) && !is_spare).then_some(typed);
                put_button(screen, slot(row, column, 4), &label, key, colour);
            }
        }
        let is_split =
            self.is_split_next || sheet.ball_to_follow().is_some_and(|it| it.leaves_split);
        let (split, colour) =
            if is_split { ("■ Split", Colour::Red) } else { ("Split", Colour::Cyan) };
        let can_undo = self.is_split_next || !sheet.is_empty();
        put_button(screen, slot(3, 0, 3), "Undo", can_undo.then_some('U'), Colour::Brown);
        put_button(screen, slot(3, 1, 3), split, self.can_split().then_some('S'), colour);
        put_button(screen, slot(3, 2, 3), "Foul", is_legal('F').then_some('F'), Colour::Cyan);
    }
}

/// Returns the screen area of a button in a row of `across` buttons. A blank column follows each.
fn slot(row: usize, column: usize, across: usize) -> Rect {
    let edge = |column: usize| BUTTONS.left + BUTTONS.width * column / across;
    let width = edge(column + 1) - edge(column) - 1;
    Rect::new(BUTTONS.top + row * BUTTON_HEIGHT, edge(column), BUTTON_HEIGHT, width)
}

/// Draws a button that types `key`, or with no key the empty place where it would be. That place
/// is a button that does nothing, so that the others keep their places on a phone too.
fn put_button(screen: &mut Screen, area: Rect, label: &str, key: Option<char>, colour: Colour) {
    let (middle, width) = (area.top + area.height / 2, area.width);
    let Some(key) = key else {
        screen.put(
            middle,
            area.left,
            Attribute::ink(Colour::DarkGrey),
            &format!("{:^width$}", '·'),
        );
        return screen.add_button_over(area, ClickAction::Click);
    };
    let ink =
        if matches!(colour, Colour::Red | Colour::Brown) { Colour::White } else { Colour::Black };
    screen.put(area.top, area.left, Attribute::ink(colour), &"▄".repeat(width));
    screen.put(middle, area.left, Attribute::ink(ink).on(colour), &format!("{label:^width$}"));
    screen.put(area.bottom(), area.left, Attribute::ink(colour), &"▀".repeat(width));
    screen.add_button_over(area, key_for(key));
    // The button's top and bottom edges are hidden from a phone, which draws its own border.
    [area.top, area.bottom()]
        .iter()
        .for_each(|&top| screen.reword(Rect { top, height: 1, ..area }, &[]));
}
