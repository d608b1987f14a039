//! The form on which a game is entered or corrected.

use super::field::{Field, is_frames, night};
use super::{QUESTION_ROW, confirm, put_latest_games, put_notes};
use crate::pc::{Attribute, ClickAction, Event, Key, Pane, Pc, Rect, Result};
use crate::programs::bowling::bbase::book::ScoreBook;
use crate::programs::bowling::bbase::theme::{
    FRAME, HEADING, LABEL, STRIKE, THEME, THIN_PANEL, VALUE,
};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::score_sheet;
use crate::programs::bowling::scores::{
    Cents, CountColumn, Date, Game, read_pins, why_impossible, with_likely_year,
};
use crate::ui::{LineInput, Message};

const SHEET_ROW: usize = 3;
const PANEL: Rect = Rect::new(9, 1, 11, 80);
const LATEST: Rect = Rect::new(12, 43, 7, 36);
const ANSWER_COLUMN: usize = 23;
const PINS: usize = 1;
const CASH: usize = Field::ALL.len() - 1;
const ENDING_KEYS: [Key; 7] =
    [Key::ENTER, Key::ESC, Key::UP, Key::DOWN, Key::TAB, Key::SHIFT_TAB, Key::F2];
const DROPPED: &str = "That game is dropped. Esc again goes to the menu.";

const DROPS_FRAMES: &str =
    "The frames do not fit this, and will be dropped. Esc keeps the game as it was.";

/// The key or click with which the user finished typing in a field of the game form.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerExit {
    Key(Key),
    /// The user left the current field by clicking the field at this index.
    Field(usize),
}

/// The state of the form while a game is being typed in.
struct Form {
    /// The game's number in the book, counted from 1.
    number: usize,
    game: Game,
    /// For each field, whether it already has a value, which Enter alone then keeps.
    has_value: [bool; 9],
    /// The field that is being asked for.
    asking: usize,
    /// Whether the form was opened to correct one chosen field, so that Enter saves the game at
    /// once instead of going on to the next field.
    is_for_one_field: bool,
    /// Whether the user has been warned that this correction will discard the game's ball-by-ball
    /// frames.
    has_warned_of_frames: bool,
    /// The frame-by-frame score sheet that the form shows. It may be half typed, or left from the
    /// previous game.
    sheet: ScoreSheet,
    /// The frame-by-frame score sheet that was typed for this game, if any.
    frames: Option<ScoreSheet>,
    /// The games from several scores typed on one line, such as `150 163 171`. It is `None` when
    /// the form accepts only one game.
    night: Option<Vec<Game>>,
    notes: Vec<Message>,
    /// The text that F3 brings back: the last answer that was refused, or else the frames.
    refused: String,
}

/// Takes games until the user presses Esc at the date. The date and the cash start as they were in
/// the `last` game entered.
pub fn enter_games(pc: &mut Pc, book: &mut ScoreBook, last: &mut Option<Game>) -> Result<()> {
    let (date, cash) = (Date::from(pc.clock.now()).without_year(), Some(Cents(0)));
    let mut form = Form::new(last.unwrap_or(Game { date, pins: 0, counts: [None; 6], cash }), 0);
    loop {
        form.game.date = dated(pc, book, form.game.date, form.game.date);
        form.has_value = Field::ALL.map(|field| matches!(field, Field::Date | Field::Cash));
        (form.asking, form.number) = (0, book.count() + 1);
        (form.frames, form.night) = (None, Some(Vec::new()));
        if form.fill(pc, book, "ENTER GAMES")? {
            *last = Some(form.game);
            let mut games = Vec::from_iter(form.night.iter().flatten().map(|&game| (game, None)));
            if games.is_empty() {
                games.push(form.framed_game());
            }
            let note = book.add_and_report(pc, &games)?;
            let cautions = games.iter().filter_map(|(game, _)| caution(game)).map(Message::warning);
            form.notes = book.notes.drain(..).chain([note]).chain(cautions).collect();
        } else if form.asking == 0 {
            return Ok(());
        } else {
            form.sheet = ScoreSheet::default();
            form.notes = vec![Message::warning(DROPPED)];
        }
    }
}

/// Lets the user change one `field` of the game at `index`, or else each in turn; `None` for Esc.
pub fn correct(
    pc: &mut Pc,
    book: &ScoreBook,
    index: usize,
    (game, frames): &FramedGame,
    field: Option<usize>,
) -> Result<Option<FramedGame>> {
    let sheet = frames.clone().unwrap_or_default();
    let mut form = Form { sheet, frames: frames.clone(), ..Form::new(*game, index + 1) };
    (form.asking, form.is_for_one_field) = (field.unwrap_or(0), field.is_some());
    if !form.fill(pc, book, "CORRECT A GAME")? {
        return Ok(None);
    }
    let new = form.framed_game();
    if frames.is_some() && new.1.is_none() && !form.has_warned_of_frames {
        pc.screen.remove_buttons(Rect::SCREEN);
        let answer = confirm(pc, "The game's frames do not fit that. Drop them")?;
        return Ok((answer == Some(true)).then_some(new));
    }
    Ok(Some(new))
}

/// Returns a warning for the user if the game's figures are impossible in real bowling.
pub fn caution(game: &Game) -> Option<String> {
    why_impossible(game).map(|cause| format!("Caution: {cause}."))
}

/// In a book that has years, a date that lacks one is given the year that suits the date `near` it.
fn dated(pc: &Pc, book: &ScoreBook, date: Date, near: Date) -> Date {
    if book.has_years() { with_likely_year(date, near, pc.clock.now().into()) } else { date }
}

impl Form {
    fn new(game: Game, number: usize) -> Self {
        Self {
            number,
            game,
            has_value: [true; 9],
            asking: 0,
            is_for_one_field: false,
            has_warned_of_frames: false,
            sheet: ScoreSheet::default(),
            frames: None,
            night: None,
            notes: Vec::new(),
            refused: String::new(),
        }
    }

    /// The game, with its frames if they still give its score and its marks.
    fn framed_game(&self) -> FramedGame {
        let fits = |sheet: &ScoreSheet| {
            let mut marks =
                self.game.counts.into_iter().zip(sheet.counts()).take(CountColumn::Splits as usize);
            sheet.total() == self.game.pins
                && marks.all(|(given, real)| given.is_none_or(|it| it == real))
        };
        let cash = self.game.cash.filter(|_| self.has_value[CASH]);
        (Game { cash, ..self.game }, self.frames.clone().filter(fits))
    }

    /// Asks for each field in turn. Returns false if the user pressed Esc.
    fn fill(&mut self, pc: &mut Pc, book: &ScoreBook, title: &str) -> Result<bool> {
        while let Some(&field) = Field::ALL.get(self.asking) {
            if field == Field::Pins && self.refused.is_empty() {
                self.refused.extend(self.frames.as_ref().map(ScoreSheet::to_string));
            }
            if self.night.is_none() && self.frames.is_some() && self.framed_game().1.is_none() {
                self.notes.retain(|note| *note != Message::warning(DROPS_FRAMES));
                self.notes.push(Message::warning(DROPS_FRAMES));
                self.has_warned_of_frames = true;
            }
            let (ending, typed) = self.read(pc, book, title)?;
            let (at, near) = (self.asking, self.game.date);
            let may_skip = matches!(ending, AnswerExit::Field(_))
                || ending == AnswerExit::Key(Key::F2) && at != PINS;
            match ending {
                AnswerExit::Key(Key::ESC) => return Ok(false),
                AnswerExit::Key(Key::UP | Key::SHIFT_TAB) => self.asking = at.saturating_sub(1),
                _ if typed.is_empty() && may_skip => self.go_on(ending, at),
                _ => {
                    self.take(field, &typed, |date| dated(pc, book, date, near));
                    if self.asking != at {
                        self.go_on(ending, at);
                    }
                }
            }
        }
        Ok(true)
    }

    /// Chooses the next field after the one at index `at`, when `ending` is a click or a key that
    /// does not simply go to the following field.
    fn go_on(&mut self, ending: AnswerExit, at: usize) {
        let is_one_field = self.is_for_one_field && ending == AnswerExit::Key(Key::ENTER);
        match ending {
            AnswerExit::Field(field) if self.night.as_ref().is_none_or(Vec::is_empty) => {
                self.asking = field
            }
            _ if is_one_field || ending == AnswerExit::Key(Key::F2) => {
                // When a new game is saved early, the counts (strikes, spares and so on) that the
                // form has not asked for yet are stored as unknown.
                for (count, has_value) in
                    self.game.counts.iter_mut().zip(&self.has_value[PINS + 1..])
                {
                    *count = count.filter(|_| *has_value);
                }
                self.has_value[CASH] = self.night.is_none() || at == CASH;
                self.asking = Field::ALL.len();
            }
            _ => {}
        }
    }

    /// Whether every field before this one has a value, so that the user may go straight to it.
    fn can_reach(&self, field: usize) -> bool {
        !self.has_value[..field].contains(&false)
    }

    /// F2 saves the game as it stands, for which it needs at least a score.
    fn can_save(&self) -> bool {
        self.asking >= PINS || self.has_value[PINS]
    }

    /// Reads the answer for one field, and returns it with the key or click that ended it. While
    /// frames are being typed, the score sheet on the screen is redrawn to match.
    fn read(&mut self, pc: &mut Pc, book: &ScoreBook, title: &str) -> Result<(AnswerExit, String)> {
        let (row, field) = (PANEL.top + 1 + self.asking, Field::ALL[self.asking]);
        let offer = format!("{} [{}]", field.name(), field.text(&self.game));
        let question = if self.has_value[self.asking] { &offer } else { field.name() };
        let mut input = LineInput::field(row, ANSWER_COLUMN, self.width(field), Attribute::BRIGHT)
            .asking(question);
        loop {
            self.draw(pc, book, title);
            input.draw(&mut pc.screen);
            let typed = input.text().trim().to_string();
            match pc.read_event()? {
                Event::Click(click) if pc.screen.action_at(click) == Some(&ClickAction::Click) => {
                    return Ok((AnswerExit::Field(click.row - PANEL.top - 1), typed));
                }
                Event::Key(Key::TAB | Key::DOWN) if self.asking == CASH => continue,
                Event::Key(Key::F2) if !self.can_save() => continue,
                Event::Key(key) if ENDING_KEYS.contains(&key) => {
                    return Ok((AnswerExit::Key(key), typed));
                }
                Event::Key(Key::F3) => input.set_text(&self.refused),
                Event::Key(key) if input.edit(key) => {}
                _ => continue,
            }
            if field == Field::Pins {
                let typed = input.text();
                let first = typed.split([' ', ',']).next().unwrap_or_default();
                let starts_with_score = first.len() == 3 && read_pins(first).is_ok();
                let strikes_before = self.sheet.strikes();
                self.sheet = match typed.trim() {
                    "" => self.frames.clone().unwrap_or_default(),
                    typed if is_frames(typed) && !starts_with_score => {
                        ScoreSheet::read_start(typed)
                    }
                    _ => ScoreSheet::default(),
                };
                if !typed.is_empty() && self.sheet.strikes() > strikes_before {
                    pc.play(STRIKE);
                }
            }
        }
    }

    fn take(&mut self, field: Field, typed: &str, with_year: impl Fn(Date) -> Date) {
        self.notes.clear();
        self.refused.clear();
        let scores = night(typed).filter(|_| field == Field::Pins && self.night.is_some());
        let outcome = match typed {
            _ if scores.is_some() => {
                self.take_night(scores.as_deref().unwrap_or_default()).map(|()| None)
            }
            "" if self.has_value[self.asking] => Ok(None),
            "" => Err("this column needs an answer".into()),
            _ => field.take(typed, &mut self.game, with_year),
        };
        match outcome {
            Ok(_) if scores.is_some() => self.asking = Field::ALL.len(),
            Ok(assumption) => {
                // If the game was typed frame by frame, its strikes, spares and other counts follow
                // from that, so the form skips to the cash.
                let has_counts = field == Field::Pins && is_frames(typed);
                if has_counts {
                    self.frames = ScoreSheet::read(typed).ok();
                }
                if field == Field::Pins {
                    self.sheet = self.framed_game().1.unwrap_or_default();
                }
                let next = if has_counts { CASH } else { self.asking + 1 };
                self.has_value[self.asking..next].fill(true);
                self.asking = next;
                self.notes.extend(assumption.map(Message::warning));
            }
            Err(fault) => {
                self.notes.push(Message::fault(format!("Try again: {fault}.")));
                self.refused = typed.into();
            }
        }
    }

    /// Takes several scores typed on one line, as games whose other figures are unknown.
    fn take_night(&mut self, scores: &[&str]) -> Result<(), String> {
        let game = |pins| Game::of_score(self.game.date, pins);
        let games =
            scores.iter().map(|score| read_pins(score).map(game).map_err(|it| it.to_string()));
        (self.night, self.sheet) = (Some(games.collect::<Result<_, _>>()?), ScoreSheet::default());
        Ok(())
    }

    fn width(&self, field: Field) -> usize {
        match field {
            Field::Date => 18,
            Field::Pins if self.has_value[self.asking] => 42,
            Field::Pins => 56,
            Field::Count(_) => 3,
            Field::Cash => 9,
        }
    }

    fn draw(&self, pc: &mut Pc, book: &ScoreBook, title: &str) {
        let (is_narrow, screen) = (pc.is_narrow(), &mut pc.screen);
        THEME.page(screen, title, &book.name());
        screen.fill(Rect::row(SHEET_ROW - 1), FRAME, '─');
        score_sheet::draw(screen, SHEET_ROW, &self.sheet, FRAME, is_narrow);
        THEME.panel.draw(screen, PANEL, &format!("GAME {}", self.number));
        for (at, field) in Field::ALL.into_iter().enumerate() {
            let (row, is_asked) = (PANEL.top + 1 + at, at == self.asking);
            screen.put(row, 3, HEADING, if is_asked { "►" } else { " " });
            screen.put(row, 5, if is_asked { HEADING } else { LABEL }, field.name());
            let text = field.text(&self.game);
            if is_asked && self.has_value[at] {
                let after = ANSWER_COLUMN + self.width(field) + 1;
                screen.put(row, after, FRAME, &format!("[{text}]"));
            } else if self.has_value[at] {
                let ink = if at < self.asking { VALUE } else { LABEL };
                screen.put(row, ANSWER_COLUMN, ink, &text);
            }
            if !is_asked && self.can_reach(at) {
                screen.add_button(row, 3..LATEST.left - 2, ClickAction::Click);
            }
        }
        THIN_PANEL.draw(screen, LATEST, "LATEST");
        put_latest_games(screen, LATEST, book);
        let field = Field::ALL[self.asking];
        let notes = [&self.notes[..], &[Message::plain(field.hint(self.night.is_some()))]].concat();
        put_notes(screen, PANEL.bottom() + 1, QUESTION_ROW, &notes);
        let keep = format!("Answer, or keep {}", field.text(&self.game));
        let enter = match self.has_value[self.asking] {
            _ if self.is_for_one_field => "Save",
            true => &keep,
            false => "Answer",
        };
        let escape = if self.asking == 0 && self.night.is_some() { "Done" } else { "Cancel" };
        let mut keys = vec![("Enter", enter), ("Up", "Back"), ("Esc", escape)];
        let save = if self.has_value[PINS] { "Save now" } else { "Score only" };
        keys.extend((self.can_save() && !self.is_for_one_field).then_some(("F2", save)));
        keys.extend((!self.refused.is_empty()).then_some(("F3", "Edit it")));
        THEME.key_bar.draw(screen, &keys);
        let sheet = Rect::new(SHEET_ROW, 1, score_sheet::HEIGHT, score_sheet::NARROW_WIDTH);
        let fields = Rect { width: LATEST.left - 1, ..PANEL };
        screen.stack(&[Pane::Text(Rect::row(1)), Pane::Grid(sheet), Pane::Text(fields)]);
    }
}
