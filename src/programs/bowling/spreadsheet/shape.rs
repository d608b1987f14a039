//! What cells look like, whatever their headings say, and the rows that are unlike the others.

use super::heading;
use super::layout::Layout;
use super::table::Row;
use crate::programs::bowling::scores::read_date;

/// What people and programs write for a figure that they lack.
const UNKNOWN: [&str; 9] = ["", "-", "--", "?", "NA", "N/A", "#N/A", "NAN", "NULL"];
/// In a column of names or places, only its last word can show that a cell is a summary's label.
const LABELS: [&str; 7] = ["TOTAL", "TOTALS", "SUM", "AVERAGE", "AVERAGES", "AVG", "MEAN"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Empty,
    /// A number, a date or the marks of a frame.
    Figure,
    /// Such as `Week 3` or `W3`.
    Numbered,
    Words,
}

pub fn shape(cell: &str) -> Shape {
    if UNKNOWN.iter().any(|word| word.eq_ignore_ascii_case(cell)) {
        Shape::Empty
    } else if !cell.contains(|c: char| c.is_alphabetic() && !"XFSxfs".contains(c))
        || read_date(cell).is_ok()
    {
        Shape::Figure
    } else if cell.ends_with(|c: char| c.is_ascii_digit()) {
        Shape::Numbered
    } else {
        Shape::Words
    }
}

/// What the games under one row of headings look like.
#[derive(Default)]
pub struct Pattern {
    /// The usual shape of each column.
    pub usual: Vec<Shape>,
    /// Whether every row ends with a spare separator, so that one more shows nothing amiss.
    pub is_padded: bool,
    /// The columns that say when or whose a game was, and that every game so far has filled.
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

impl Pattern {
    /// Each column is judged by two of its first three cells, because summaries may outnumber
    /// games.
    pub fn of(rows: &[Row], layout: &Layout) -> Self {
        let has_score = |row: &&Row| layout.scores.iter().any(|&at| row.number(at).is_some());
        let scored = Vec::from_iter(rows.iter().filter(has_score).take(50));
        let usual = |column| {
            let shapes = scored.iter().map(|row| shape(row.cell(column)));
            match Vec::from_iter(shapes.filter(|&it| it != Shape::Empty).take(3))[..] {
                [_, second, third] if second == third => second,
                [first, ..] => first,
                [] => Shape::Empty,
            }
        };
        let is_padded = |row: &Row| row.record.len() > row.width().max(layout.headings.len());
        let leading = layout.unused().filter(|column| Some(column) < layout.scores.first());
        Self {
            usual: (0..layout.headings.len()).map(usual).collect(),
            is_padded: rows.iter().filter(|row| row.width() > 1).all(is_padded),
            always_filled: leading.chain([&layout.date[..], &layout.name].concat()).collect(),
            tallies: vec![Default::default(); layout.scores.len()],
            follows_summary: false,
        }
    }

    /// Whether `row` is a total, an average or the like, and no game. Call this for each row in
    /// turn.
    pub fn is_summary(&mut self, row: &Row, layout: &Layout, is_dated: bool) -> bool {
        let scores = Vec::from_iter(layout.scores.iter().map(|&column| row.number(column)));
        let score_count = scores.iter().flatten().count();
        let label = (0..row.record.len()).find(|&at| !row.cell(at).is_empty()).unwrap_or(0);
        let has_label = shape(row.cell(label)) == Shape::Words;
        let has_words_among_figures =
            layout.unused().take_while(|&at| at < row.record.len()).any(|at| {
                let is_unlike = match (self.usual[at], shape(row.cell(at))) {
                    (Shape::Figure, Shape::Words) => true,
                    (Shape::Figure, Shape::Numbered) => row.cell(at).contains(' '),
                    (Shape::Numbered, Shape::Words) => at == label,
                    _ => false,
                };
                let may_be_prose = at != label && heading::is_about_other_words(layout.heading(at));
                is_unlike && score_count > 0 && !may_be_prose
            });
        // One score may equal the highest or the lowest by chance, so that alone shows nothing.
        let may_be_extreme = score_count > 1 || has_label || has_words_among_figures;
        let is_calculated = self.is_calculated(&scores, may_be_extreme) && score_count > 0;
        let is_odd = self.always_filled.iter().any(|&at| shape(row.cell(at)) == Shape::Empty)
            || has_label && layout.date.contains(&label)
            || has_label && score_count > 1 && !layout.name.contains(&label);
        let is_summary = if is_dated {
            has_words_among_figures && (is_calculated || row.filled().any(is_label))
        } else {
            has_words_among_figures || is_label(row.cell(label)) || is_odd && is_calculated
        };
        if !is_summary && score_count > 0 {
            self.always_filled.retain(|&column| shape(row.cell(column)) != Shape::Empty);
            for ([all, recent], score) in self.tallies.iter_mut().zip(scores) {
                let kept = if self.follows_summary { Tally::default() } else { *recent };
                (*all, *recent) = (all.with(score), kept.with(score));
            }
        }
        self.follows_summary = is_summary || self.follows_summary && score_count == 0;
        is_summary
    }

    /// Whether the scores are all the sums, the means, the highs or the lows of those above them.
    fn is_calculated(&self, scores: &[Option<f64>], may_be_extreme: bool) -> bool {
        let kinds = if may_be_extreme { 4 } else { 2 };
        (0..kinds).any(|kind| {
            self.tallies.iter().zip(scores).all(|(tallies, score)| {
                score.is_none_or(|score| tallies.iter().any(|tally| tally.fits(score)[kind]))
            })
        })
    }
}

pub fn is_label(cell: &str) -> bool {
    let last_word = cell.trim_end_matches([':', '.']).rsplit(' ').next().unwrap_or("");
    LABELS.iter().any(|label| label.eq_ignore_ascii_case(last_word))
}

impl Tally {
    fn with(self, score: Option<f64>) -> Self {
        let Some(score) = score else { return self };
        let (low, high) = self.range.unwrap_or((score, score));
        let range = Some((low.min(score), high.max(score)));
        Self { count: self.count + 1.0, sum: self.sum + score, range }
    }

    /// Whether `score` is the sum, the mean, the high and the low of several scores.
    fn fits(self, score: f64) -> [bool; 4] {
        let is_sum = self.count > 1.0 && score == self.sum;
        let Some((low, high)) = self.range.filter(|(low, high)| low < high) else {
            return [is_sum, false, false, false];
        };
        [is_sum, (score - self.sum / self.count).abs() < 1.0, score == high, score == low]
    }
}
