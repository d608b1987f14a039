//! The form on which a game is entered or corrected.

use super::field::{Field, is_frames, night};
use super::{put_latest_games, put_lines, wrap_notes};
use crate::pc::text::counted;
use crate::pc::{Attribute, Key, Pc, Rect, Result, Screen, Sound, Tone};
use crate::programs::bowling::bbase::book::Book;
use crate::programs::bowling::bbase::theme::{FRAME, HEADING, LABEL, THEME, THIN_PANEL, VALUE};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::score_sheet;
use crate::programs::bowling::scores::{
    Cents, Count, Date, Game, read_pins, why_impossible, with_likely_year,
};
use crate::ui::{LineInput, Message};

const SHEET_ROW: usize = 3;
const PANEL: Rect = Rect::new(9, 1, 11, 80);
const LATEST: Rect = Rect::new(12, 43, 7, 36);
const ANSWER_COLUMN: usize = 23;
const CASH: usize = Field::ALL.len() - 1;
const ENDING_KEYS: [Key; 6] = [Key::ENTER, Key::ESC, Key::UP, Key::DOWN, Key::TAB, Key::SHIFT_TAB];
const IN_MEMORY_ONLY: &str = " The game is in memory only, and you may go on.";
/// The sound of a strike: the ball's rumble, and then the clatter of the pins.
const STRIKE: Sound = Sound::Effect(&[
    Tone::new(110, 90),
    Tone::new(1400, 20),
    Tone::new(620, 20),
    Tone::new(1750, 20),
    Tone::new(830, 20),
    Tone::new(1180, 20),
    Tone::new(490, 40),
]);
const WITHOUT_FRAMES: &str = " The game is saved without its frames.";
const DROPPED: &str = "That game is dropped. Esc again goes to the menu.";

/// The state of the form while a game is being typed in.
struct Form {
    /// The game's number in the book, counted from 1.
    number: usize,
    game: Game,
    /// For each field, whether it already has a value, which Enter alone then keeps.
    has_value: [bool; 9],
    /// The field that is being asked for.
    asking: usize,
    /// The sheet on the screen, which may be half typed, or the last game's.
    sheet: ScoreSheet,
    /// The frames that were given for this game.
    frames: Option<ScoreSheet>,
    /// The games of a night that was typed in one line; `None` where only one game may be given.
    night: Option<Vec<Game>>,
    notes: Vec<Message>,
    /// The text that F3 brings back: the last answer that was refused, or else the frames.
    refused: String,
}

/// Takes games until the user presses Esc at the date. The date and the cash start as they were in
/// the `last` game entered.
pub fn enter_games(pc: &mut Pc, book: &mut Book, last: &mut Option<Game>) -> Result<()> {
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
            form.notes = save(pc, book, &games)?;
        } else if form.asking == 0 {
            return Ok(());
        } else {
            form.sheet = ScoreSheet::default();
            form.notes = vec![Message::warning(DROPPED)];
        }
    }
}

/// Lets the user change the game at `index`; `None` for Esc.
pub fn correct(
    pc: &mut Pc,
    book: &Book,
    index: usize,
    (game, frames): &FramedGame,
) -> Result<Option<FramedGame>> {
    let sheet = frames.clone().unwrap_or_default();
    let mut form = Form { sheet, frames: frames.clone(), ..Form::new(*game, index + 1) };
    Ok(form.fill(pc, book, "CORRECT A GAME")?.then(|| form.framed_game()))
}

/// A sentence for a game that cannot have been bowled.
pub fn caution(game: &Game) -> Option<String> {
    why_impossible(game).map(|cause| format!("Caution: {cause}."))
}

/// Adds games to the book, and returns what to tell the user.
fn save(pc: &mut Pc, book: &mut Book, games: &[FramedGame]) -> Result<Vec<Message>> {
    let saved = match games {
        [(game, _)] => game.to_string(),
        _ => {
            let pins: usize = games.iter().map(|(game, _)| usize::from(game.pins)).sum();
            format!("{}, for {pins} pins.", counted(games.len(), "game"))
        }
    };
    let note = match book.add(pc, games) {
        Ok(()) => Message::done(format!("Saved in {}: {saved}", book.unwritten_name())),
        Err(error) => {
            let outcome = if book.unsaved() > 0 { IN_MEMORY_ONLY } else { WITHOUT_FRAMES };
            Message::fault(error.into_message()? + outcome)
        }
    };
    let cautions = games.iter().filter_map(|(game, _)| caution(game)).map(Message::warning);
    Ok(book.notes.drain(..).chain([note]).chain(cautions).collect())
}

/// In a book that has years, a date that lacks one is given the year that suits the date `near` it.
fn dated(pc: &Pc, book: &Book, date: Date, near: Date) -> Date {
    if book.has_years() { with_likely_year(date, near, pc.clock.now().into()) } else { date }
}

impl Form {
    fn new(game: Game, number: usize) -> Self {
        let (sheet, frames, night, notes, refused) = Default::default();
        Self { number, game, has_value: [true; 9], asking: 0, sheet, frames, night, notes, refused }
    }

    /// The game, with its frames if they still give its score and its marks.
    fn framed_game(&self) -> FramedGame {
        let fits = |sheet: &ScoreSheet| {
            let mut marks =
                self.game.counts.into_iter().zip(sheet.counts()).take(Count::Splits as usize);
            sheet.total() == self.game.pins
                && marks.all(|(given, real)| given.is_none_or(|it| it == real))
        };
        (self.game, self.frames.clone().filter(fits))
    }

    /// Asks for each field in turn. Returns false if the user pressed Esc.
    fn fill(&mut self, pc: &mut Pc, book: &Book, title: &str) -> Result<bool> {
        while let Some(&field) = Field::ALL.get(self.asking) {
            if field == Field::Pins && self.refused.is_empty() {
                self.refused.extend(self.frames.as_ref().map(ScoreSheet::to_string));
            }
            self.draw(&mut pc.screen, book, title);
            match self.read(pc, field)? {
                (Key::ESC, _) => return Ok(false),
                (Key::UP | Key::SHIFT_TAB, _) => self.asking = self.asking.saturating_sub(1),
                (_, typed) => {
                    let near = self.game.date;
                    self.take(field, typed.trim(), |date| dated(pc, book, date, near));
                }
            }
        }
        Ok(true)
    }

    /// Reads one answer, and the key that ended it. While frames are typed, the score sheet is
    /// drawn again after each key.
    fn read(&mut self, pc: &mut Pc, field: Field) -> Result<(Key, String)> {
        let (row, width) = (PANEL.top + 1 + self.asking, self.width(field));
        let mut input = LineInput::field(row, ANSWER_COLUMN, width, Attribute::BRIGHT);
        loop {
            input.draw(&mut pc.screen);
            match pc.read_key()? {
                Key::TAB | Key::DOWN if self.asking == CASH => continue,
                key if ENDING_KEYS.contains(&key) => return Ok((key, input.text())),
                Key::F3 => input.set_text(&self.refused),
                key if input.edit(key) => {}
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
                score_sheet::draw(&mut pc.screen, SHEET_ROW, &self.sheet, FRAME);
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
                // Frames give every count, so only the cash is left to ask for.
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

    fn draw(&self, screen: &mut Screen, book: &Book, title: &str) {
        THEME.page(screen, title, &book.name());
        screen.fill(Rect::row(SHEET_ROW - 1), FRAME, '─');
        score_sheet::draw(screen, SHEET_ROW, &self.sheet, FRAME);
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
        }
        THIN_PANEL.draw(screen, LATEST, "LATEST");
        put_latest_games(screen, LATEST, book);
        let field = Field::ALL[self.asking];
        let notes = [&self.notes[..], &[Message::plain(field.hint(self.night.is_some()))]].concat();
        put_lines(screen, PANEL.bottom() + 2, &wrap_notes(&notes));
        let keep = format!("Answer, or keep {}", field.text(&self.game));
        let enter = if self.has_value[self.asking] { &keep } else { "Answer" };
        let escape = if self.asking == 0 { "Done" } else { "Cancel" };
        let mut keys = vec![("Enter", enter), ("Up", "Back"), ("Esc", escape)];
        keys.extend((!self.refused.is_empty()).then_some(("F3", "Edit it")));
        THEME.key_bar.draw(screen, &keys);
    }
}
