//! Short items side by side on one row under the chart, where there is no room for a list.

use std::iter::Peekable;

use super::buttons::Buttons;
use super::chart::FOOT;
use super::panel::{self, ColouredLine};
use crate::pc::{Rect, Screen};
use crate::programs::warp::palette::Palette;

const SEPARATOR: &str = " │ ";

/// One item in the row under the chart: its text, and what a click on it means, if anything.
pub type Item<Meaning> = (ColouredLine, Option<Meaning>);

/// Takes as many of the `items` as fit in `width` columns, and always at least one.
pub fn take_row<Meaning>(
    items: &mut Peekable<impl Iterator<Item = Item<Meaning>>>,
    width: usize,
) -> Vec<Item<Meaning>> {
    let (mut row, mut used) = (Vec::new(), 0);
    while let Some(item) =
        items.next_if(|(line, _)| used == 0 || used + panel::width(line) <= width)
    {
        used += panel::width(&item.0) + SEPARATOR.chars().count();
        row.push(item);
    }
    row
}

/// Draws as many of the `items` as fit on a row of the screen, after a `title` that may be empty.
pub fn draw<Meaning: Copy>(
    screen: &mut Screen,
    palette: &Palette,
    (row, title): (usize, &str),
    items: impl IntoIterator<Item = Item<Meaning>>,
    buttons: &mut Buttons<Meaning>,
) {
    let (mut items, mut column) = (items.into_iter().peekable(), FOOT.left + title.len());
    for (index, (line, meaning)) in
        take_row(&mut items, FOOT.right() + 1 - column).into_iter().enumerate()
    {
        match index {
            0 => _ = screen.put(row, FOOT.left, palette.heading, title),
            _ => column = screen.put(row, column, palette.theme.panel.frame, SEPARATOR),
        }
        let area = Rect::new(row, column, 1, panel::width(&line));
        column = panel::put_line(screen, row, column, &line);
        meaning.into_iter().for_each(|meaning| buttons.add(screen, area, meaning));
    }
}
