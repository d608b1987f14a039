//! Telling games from the totals, averages and records that people keep among them.

use super::heading::{is_about_other_words, is_about_summary, is_label};
use super::layout::Layout;
use super::shape::{Pattern, Shape, shape};
use super::table::Row;

/// The most rows that are expected below the last game.
const LONGEST_FOOT: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ordinary,
    Summary,
    /// It is unlike the games, but neither its words nor its figures show it to be a summary.
    Unclear,
}

/// What is known of the games so far under one row of headings.
#[derive(Default)]
pub struct Summaries {
    /// The columns that say when or whose a game was, and that every game has filled.
    always_filled: Vec<usize>,
    /// For each score column, a tally of all its games, and one of those since the last summary.
    tallies: Vec<[Tally; 2]>,
    follows_summary: bool,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: f64,
    sum: f64,
    range: Option<(f64, f64)>,
}

/// Some rows, with what is needed to judge one of them by the others.
pub struct Batch<'a> {
    pub rows: &'a [Row<'a>],
    pub layout: &'a Layout,
    pub pattern: &'a Pattern,
}

impl Summaries {
    pub fn under(layout: &Layout) -> Self {
        let leading = layout.unused().filter(|column| Some(column) < layout.scores.first());
        Self {
            always_filled: leading.chain([&layout.date[..], &layout.name].concat()).collect(),
            tallies: vec![Default::default(); layout.scores.len()],
            follows_summary: false,
        }
    }

    /// Call this for each row in turn.
    pub fn judge(&mut self, row: &Row, batch: &Batch, is_dated: bool) -> Kind {
        let scores = Vec::from_iter(batch.layout.scores.iter().map(|&column| row.number(column)));
        let kind = self.kind(row, &scores, batch, is_dated);
        if kind == Kind::Ordinary && batch.layout.finds_score(row) {
            self.always_filled.retain(|&column| shape(row.cell(column)) != Shape::Empty);
            for ([all, recent], score) in self.tallies.iter_mut().zip(scores) {
                let kept = if self.follows_summary { Tally::default() } else { *recent };
                (*all, *recent) = (all.with(score), kept.with(score));
            }
            self.follows_summary = false;
        }
        self.follows_summary |= kind == Kind::Summary;
        kind
    }

    fn kind(&self, row: &Row, scores: &[Option<f64>], batch: &Batch, is_dated: bool) -> Kind {
        let (layout, label) = (batch.layout, first_filled(row));
        let score_count = scores.iter().flatten().count();
        let [is_sum, is_mean, is_extreme @ ..] = self.fits(scores).map(|it| it && score_count > 0);
        let is_calculated = is_sum || is_mean || is_extreme.contains(&true);
        if !is_dated && is_label(row.cell(label)) {
            return Kind::Summary;
        } else if let Some(column) = batch.words_among_figures(row) {
            let says_so =
                row.filled().any(is_label) || !is_dated && is_about_summary(row.cell(column));
            return if is_calculated || says_so {
                Kind::Summary
            } else if is_dated || score_count == scores.len() && batch.is_between_games(row) {
                Kind::Ordinary
            } else {
                Kind::Unclear
            };
        } else if is_dated || !is_calculated {
            return Kind::Ordinary;
        }
        // A game may equal the mean or the highest by chance, so it takes a second sign.
        let (has_label, is_name) =
            (shape(row.cell(label)) == Shape::Words, layout.name.contains(&label));
        let is_odd = self.always_filled.iter().any(|&at| shape(row.cell(at)) == Shape::Empty)
            || has_label && (layout.date.contains(&label) || score_count > 1 && !is_name);
        // Among the games, `November high` is a summary, and `High Street` is a place.
        let reads_as_label = |cell: &str| {
            cell.rsplit(' ').take(1).any(is_about_summary) || !batch.is_above_a_repeat(row)
        };
        let says_so = |at: usize| {
            let cell = row.cell(at);
            is_about_summary(cell)
                && (is_odd || is_label(cell) || at == label && reads_as_label(cell))
                && batch.is_unique(row, at)
        };
        let is_summary = if is_name && !is_odd {
            says_so(label) && batch.is_in_foot(row)
        } else {
            is_odd && (is_sum || is_mean || has_label || score_count > 1)
                || (0..layout.headings.len()).any(says_so)
                || has_label && self.tallies[0][0].count > 2.0 && batch.is_in_foot(row)
        };
        if is_summary { Kind::Summary } else { Kind::Ordinary }
    }

    /// Whether the scores are all the sums, the means, the highs, the lows and the counts of those
    /// above them.
    fn fits(&self, scores: &[Option<f64>]) -> [bool; 5] {
        std::array::from_fn(|kind| {
            self.tallies.iter().zip(scores).all(|(tallies, score)| {
                score.is_none_or(|score| tallies.iter().any(|tally| tally.fits(score)[kind]))
            })
        })
    }
}

impl Batch<'_> {
    /// A column in which a row with scores has words, where the games have figures.
    fn words_among_figures(&self, row: &Row) -> Option<usize> {
        let (layout, label) = (self.layout, first_filled(row));
        let column = layout.unused().take_while(|&at| at < row.record.len()).find(|&at| {
            let is_unlike = match (self.pattern.usual[at], shape(row.cell(at))) {
                (Shape::Figure, Shape::Words) => true,
                (Shape::Figure, Shape::Numbered) => row.cell(at).contains(' '),
                (Shape::Numbered, Shape::Words) if at == label => true,
                _ => layout.game_number == Some(at) && is_label(row.cell(at)),
            };
            is_unlike && (at == label || !is_about_other_words(layout.heading(at)))
        });
        column.filter(|_| layout.finds_score(row))
    }

    fn is_between_games(&self, row: &Row) -> bool {
        let (above, below) = self.around(row);
        let is_game =
            |row: &Row| self.layout.finds_score(row) && self.words_among_figures(row).is_none();
        above.iter().any(is_game) && below.iter().any(is_game)
    }

    /// Whether `row` is among the last, below games that start alike, as games at one alley do.
    fn is_in_foot(&self, row: &Row) -> bool {
        let (above, below) = self.around(row);
        below.len() < LONGEST_FOOT
            && !self.is_above_a_repeat(row)
            && above.iter().any(|it| self.is_repeat(it))
    }

    fn is_above_a_repeat(&self, row: &Row) -> bool {
        self.around(row).1.iter().any(|it| self.is_repeat(it))
    }

    /// Whether `row` has a score, and starts as another row does.
    fn is_repeat(&self, row: &Row) -> bool {
        self.layout.finds_score(row) && !self.is_unique(row, first_filled(row))
    }

    /// The few rows above `row`, and the few from it on.
    fn around(&self, row: &Row) -> (&[Row<'_>], &[Row<'_>]) {
        let (above, below) = self.rows.split_at(self.rows.partition_point(|it| it.line < row.line));
        (
            &above[above.len().saturating_sub(LONGEST_FOOT)..],
            &below[..below.len().min(LONGEST_FOOT)],
        )
    }

    fn is_unique(&self, row: &Row, column: usize) -> bool {
        self.rows.iter().filter(|other| other.cell(column) == row.cell(column)).nth(1).is_none()
    }
}

fn first_filled(row: &Row) -> usize {
    row.cells().position(|cell| !cell.is_empty()).unwrap_or(0)
}

impl Tally {
    fn with(self, score: Option<f64>) -> Self {
        let Some(score) = score else { return self };
        let (low, high) = self.range.unwrap_or((score, score));
        let range = Some((low.min(score), high.max(score)));
        Self { count: self.count + 1.0, sum: self.sum + score, range }
    }

    /// Whether `score` is the sum, the mean, the high, the low and the count of several scores.
    fn fits(self, score: f64) -> [bool; 5] {
        let is_sum = self.count > 1.0 && score == self.sum;
        let Some((low, high)) = self.range.filter(|(low, high)| low < high) else {
            return [is_sum, false, false, false, false];
        };
        let is_mean = (score - self.sum / self.count).abs() < 1.0;
        [is_sum, is_mean, score == high, score == low, score == self.count && score < low]
    }
}
