//! What cells look like, whatever their headings say.

use super::layout::Layout;
use super::table::Row;
use crate::programs::bowling::scores::read_date;

/// What people and programs write for a figure that they lack.
const UNKNOWN: [&str; 9] = ["", "-", "--", "?", "NA", "N/A", "#N/A", "NAN", "NULL"];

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
}

impl Pattern {
    /// Each column is judged by two of its first three cells, because summaries may outnumber
    /// games.
    pub fn of(rows: &[Row], layout: &Layout) -> Self {
        let scored = Vec::from_iter(rows.iter().filter(|row| layout.finds_score(row)).take(50));
        let usual = |column| {
            let shapes = scored.iter().map(|row| shape(row.cell(column)));
            match Vec::from_iter(shapes.filter(|&it| it != Shape::Empty).take(3))[..] {
                [_, second, third] if second == third => second,
                [first, ..] => first,
                [] => Shape::Empty,
            }
        };
        let is_padded = |row: &Row| row.record.len() > row.width().max(layout.headings.len());
        Self {
            usual: (0..layout.headings.len()).map(usual).collect(),
            is_padded: rows.iter().filter(|row| row.width() > 1).all(is_padded),
        }
    }
}
