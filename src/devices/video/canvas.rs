//! A window's worth of pixels, redrawn only where the screen changes.

use std::time::Duration;

use super::drive_light::DriveLight;
use super::flat::Flat;
use super::geometry::{Area, Size};
use super::look::{Look, Monitor};
use super::raster::Tile;
use super::tube::Tube;
use crate::pc::Click;
use crate::pc::display::screen::{COLUMNS, ROWS};

/// The pixels of a window, together with the screen that they currently show.
pub struct Canvas {
    pub size: Size,
    pub look: Look,
    /// `0xRRGGBB`, in rows. The picture is 4:3, and any room beside it stays black.
    pub pixels: Vec<u32>,
    /// Whether the next drawing is to show the drive's light.
    pub shows_drive_light: bool,
    drive_light: DriveLight,
    painter: Painter,
    /// The cells that the pixels show. It is empty until the first drawing.
    tiles: Vec<Tile>,
}

/// The renderer for the chosen monitor.
enum Painter {
    Flat(Box<Flat>),
    Tube(Box<Tube>),
}

impl Painter {
    /// The window's pixels that the cells cover.
    fn text_area(&self) -> Area {
        match self {
            Self::Flat(flat) => flat.text_area(),
            Self::Tube(tube) => tube.text_area(),
        }
    }
}

impl Canvas {
    pub fn new(size: Size, look: Look) -> Self {
        let painter = match look.monitor {
            Monitor::Flat => Painter::Flat(Box::new(Flat::new(size, look))),
            Monitor::Ibm => Painter::Tube(Box::new(Tube::new(size, look))),
        };
        Self {
            size,
            look,
            pixels: vec![0; size.width * size.height],
            shows_drive_light: false,
            drive_light: DriveLight::new(size, &painter.text_area()),
            painter,
            tiles: Vec::new(),
        }
    }

    /// Shows a screenful of `tiles` at the time `now`, and says which pixels have changed.
    pub fn draw(&mut self, tiles: Vec<Tile>, now: Duration) -> Vec<Area> {
        let old = std::mem::replace(&mut self.tiles, tiles);
        let (new, pixels) = (&self.tiles, &mut self.pixels);
        let showed_light = self.drive_light.switch_off(pixels);
        let black_is_grey = self.look.adjust(0.0) > 0.0;
        let differs = |cell: usize| match old.get(cell) {
            Some(old) => *old != new[cell],
            None => black_is_grey || !new[cell].is_black(),
        };
        let mut changed: Vec<Area> = match &mut self.painter {
            Painter::Flat(flat) => {
                spans(differs).filter_map(|cells| flat.paint(new, cells, pixels)).collect()
            }
            Painter::Tube(tube) => {
                let fading = tube.fading_cells(now);
                let stale = spans(|cell| differs(cell) || fading.get(cell) == Some(&true));
                tube.paint(new, &Vec::from_iter(stale), now, pixels)
            }
        };
        if self.shows_drive_light {
            self.drive_light.switch_on(pixels);
        }
        changed.extend(
            (showed_light != self.shows_drive_light).then(|| self.drive_light.area.clone()),
        );
        if old.is_empty() { vec![self.size.whole()] } else { changed }
    }

    /// The tiles that are shown now, with just one `row` (counted from 1) taken from `new`. This is
    /// `None` if no other row differs, or if nothing is shown yet.
    pub fn with_only_one_new_row(&self, new: &[Tile], row: usize) -> Option<Vec<Tile>> {
        let (mut tiles, cells) = (self.tiles.clone(), (row - 1) * COLUMNS..row * COLUMNS);
        tiles.get_mut(cells.clone())?.clone_from_slice(&new[cells]);
        (tiles != new).then_some(tiles)
    }

    /// The cell that a pixel is in. The border and the black bars are in none.
    pub fn cell_at(&self, x: usize, y: usize) -> Option<Click> {
        let text = self.painter.text_area();
        (text.x.contains(&x) && text.y.contains(&y)).then(|| Click {
            row: 1 + (y - text.y.start) * ROWS / text.y.len(),
            column: 1 + (x - text.x.start) * COLUMNS / text.x.len(),
        })
    }

    /// How long after `now` the green monitor's afterglow needs to be drawn again.
    pub fn until_fade(&self, now: Duration) -> Duration {
        match &self.painter {
            Painter::Tube(tube) => tube.until_fade(now),
            Painter::Flat(_) => Duration::MAX,
        }
    }
}

/// For each row with cells that need repainting, the span from the first such cell to the last.
fn spans(is_stale: impl Fn(usize) -> bool) -> impl Iterator<Item = Area> {
    (0..ROWS).filter_map(move |row| {
        let mut columns = (0..COLUMNS).filter(|column| is_stale(row * COLUMNS + column));
        let first = columns.next()?;
        let last = columns.next_back().unwrap_or(first);
        Some(Area { x: first..last + 1, y: row..row + 1 })
    })
}
