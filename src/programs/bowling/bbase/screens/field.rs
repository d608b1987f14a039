//! The fields of the game form, and the answers that each accepts.

use crate::pc::text::excerpt;
use crate::programs::bowling::frames::{FRAMES, ScoreSheet};
use crate::programs::bowling::scores::{
    CountColumn, Date, DateOrder, Game, read_cash, read_count, read_date, read_pins,
};

/// One of the nine questions on the form, each of which fills a column of the score file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Date,
    Pins,
    Count(CountColumn),
    Cash,
}

/// Whether an answer to the pins question is meant as a whole game rather than a score. A game can
/// be all digits, but then it has at least eleven, one for each ball.
pub fn is_frames(typed: &str) -> bool {
    !typed.is_empty() && (typed.len() > 10 || typed.parse::<f32>().is_err())
}

/// The scores in an answer to the pins question such as `150 163 171`. Frames such as `72 81` look
/// the same, so a long line of two-digit figures is taken for frames.
pub fn night(typed: &str) -> Option<Vec<&str>> {
    const MOST_LOW_SCORES: usize = 6;
    let words = Vec::from_iter(typed.split([' ', ',', ';']).filter(|word| !word.is_empty()));
    let scores: Vec<u16> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let is_night = scores.len() > 1
        && scores.iter().all(|&score| usize::from(score) > FRAMES)
        && (scores.len() <= MOST_LOW_SCORES || scores.iter().any(|&score| score >= 100));
    (is_night && ScoreSheet::read(typed).is_err()).then_some(words)
}

impl Field {
    /// The fields, in the order that the score file has them.
    pub const ALL: [Self; 9] = [
        Self::Date,
        Self::Pins,
        Self::Count(CountColumn::Opens),
        Self::Count(CountColumn::Spares),
        Self::Count(CountColumn::Strikes),
        Self::Count(CountColumn::Tenth),
        Self::Count(CountColumn::Splits),
        Self::Count(CountColumn::Converts),
        Self::Cash,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Date => "Date",
            Self::Pins => "Pins",
            Self::Count(count) => count.name(),
            Self::Cash => "Cash",
        }
    }

    pub fn hint(self, takes_a_night: bool) -> String {
        match self {
            Self::Date => "The day of the game, such as NOV-12.".into(),
            Self::Pins => {
                let night =
                    if takes_a_night { "a night's scores, as 150 163 171, or " } else { "" };
                format!(
                    "The score, 0 to 300. Or (a Dosette extra) {night}the whole game, as \
                     X 9/ S7- 8F X X 9/ 72 X X9/ (- miss, F foul, S split)."
                )
            }
            Self::Count(count) => format!("0 to {}, or - if you do not know.", count.most()),
            Self::Cash => "Dollars won, lost or spent, such as 0.75 or -1.25; - if unknown.".into(),
        }
    }

    /// The heading of this field's column in the list, on a monitor and on a phone.
    pub fn headings(self) -> [&'static str; 2] {
        match self {
            Self::Date => ["DATE       ", "DATE       "],
            Self::Pins => [" PINS", " PIN"],
            Self::Count(CountColumn::Opens) => ["  OPEN", "  O"],
            Self::Count(CountColumn::Spares) => [" SPARE", "  /"],
            Self::Count(CountColumn::Strikes) => [" STRIKE", "  X"],
            Self::Count(CountColumn::Tenth) => ["  10TH", " 10"],
            Self::Count(CountColumn::Splits) => [" SPLIT", "  S"],
            Self::Count(CountColumn::Converts) => ["  CONV", "  C"],
            Self::Cash => ["         CASH", "    $$$"],
        }
    }

    pub fn text(self, game: &Game) -> String {
        match self {
            Self::Date => game.date.to_string(),
            Self::Pins => game.pins.to_string(),
            Self::Count(count) => Game::figure(game[count]),
            Self::Cash => Game::figure(game.cash),
        }
    }

    /// Puts the answer typed for this field into `game`, and returns a sentence on anything that
    /// had to be assumed. An error is a phrase to show after `Try again:`.
    pub fn take(
        self,
        typed: &str,
        game: &mut Game,
        with_year: impl Fn(Date) -> Date,
    ) -> Result<Option<String>, String> {
        match self {
            Self::Date => {
                let written = read_date(typed).map_err(|fault| fault.to_string())?;
                // A date such as 3/4 could have the month or the day first. It is decided by the
                // same rules as in a score file that held only this game.
                let mut order = DateOrder::default();
                let mut games = [Game { date: order.date_of(0, written, 1), ..*game }];
                let assumption = order.settle(&mut games);
                games[0].date = with_year(games[0].date);
                if !games[0].date.is_on_the_calendar() {
                    return Err(format!("there is no {}", games[0].date));
                }
                *game = games[0];
                return Ok(assumption);
            }
            Self::Pins if is_frames(typed) => {
                let could_be_scores =
                    typed.split([' ', ',']).all(|it| it.len() == 2 && read_pins(it).is_ok());
                let advice = if could_be_scores {
                    ". If these are scores, type up to six on a line"
                } else {
                    ""
                };
                let sheet = ScoreSheet::read(typed).map_err(|fault| format!("{fault}{advice}"))?;
                (game.pins, game.counts) = (sheet.total(), sheet.counts().map(Some));
            }
            Self::Pins => game.pins = read_pins(typed).map_err(|fault| fault.to_string())?,
            Self::Count(count) => {
                let value = read_count(count, typed).map_err(|fault| fault.to_string())?;
                if value > Some(count.most()) {
                    let (name, most) = (count.name().to_lowercase(), count.most());
                    return Err(format!("{name} \"{}\" is over {most}", excerpt(typed)));
                }
                game[count] = value;
            }
            Self::Cash => game.cash = read_cash(typed).map_err(|fault| fault.to_string())?,
        }
        Ok(None)
    }
}
