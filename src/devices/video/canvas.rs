//! What a window should show, and which parts of that have changed.
//!
//! A canvas keeps no pixels, because the X server or the browser keeps them already. `draw` says
//! which areas have changed, and a front end then has those painted and sends them on.

use std::time::Duration;

use super::drive_light;
use super::flat::FlatRenderer;
use super::geometry::{Area, Size};
use super::look::{DisplaySettings, Monitor};
use super::raster::Tile;
use super::tube::TubeRenderer;
use crate::pc::Click;
use crate::pc::display::screen::{COLUMNS, ROWS};

/// The most pixels that are painted and sent at once. An X server takes no request much larger than
/// this, and this many fit in the processor's cache.
const PIXELS_IN_A_BAND: usize = 60_000;

/// The picture in a window. It is 4:3, and any room beside it is black. A pixel is `0xRRGGBB`.
pub struct Canvas {
    pub size: Size,
    pub look: DisplaySettings,
    /// Whether the next drawing is to show the drive's light.
    pub shows_drive_light: bool,
    /// Where the drive's light was put by the last drawing, if it is on.
    drive_light: Option<Area>,
    painter: MonitorRenderer,
    /// The bitmap and colours of each character cell that is shown. It is empty until the first
    /// drawing.
    tiles: Vec<Tile>,
}

/// The renderer for the chosen monitor.
enum MonitorRenderer {
    Flat(Box<FlatRenderer>),
    Tube(Box<TubeRenderer>),
}

impl MonitorRenderer {
    /// The window's pixels that the cells cover.
    fn text_area(&self) -> Area {
        match self {
            Self::Flat(flat) => flat.text_area(),
            Self::Tube(tube) => tube.text_area(),
        }
    }

    /// The window's pixels that are painted, which include a tube's border.
    fn picture_area(&self) -> Area {
        match self {
            Self::Flat(flat) => flat.text_area(),
            Self::Tube(tube) => tube.face_area().clone(),
        }
    }
}

impl Canvas {
    pub fn new(size: Size, look: DisplaySettings) -> Self {
        let painter = match look.monitor {
            Monitor::Flat => MonitorRenderer::Flat(Box::new(FlatRenderer::new(size, look))),
            Monitor::Ibm => MonitorRenderer::Tube(Box::new(TubeRenderer::new(size, look))),
        };
        Self { size, look, shows_drive_light: false, drive_light: None, painter, tiles: Vec::new() }
    }

    /// Takes a screenful of `tiles` (each character cell's bitmap and colours) to show at the time
    /// `now`, and returns the areas of pixels that have changed.
    pub fn draw(&mut self, tiles: Vec<Tile>, now: Duration) -> Vec<Area> {
        let old = std::mem::replace(&mut self.tiles, tiles);
        let new = &self.tiles;
        let black_is_grey = self.look.adjust(0.0) > 0.0;
        let differs = |cell: usize| match old.get(cell) {
            Some(old) => *old != new[cell],
            None => black_is_grey || !new[cell].is_black(),
        };
        let mut changed: Vec<Area> = match &mut self.painter {
            MonitorRenderer::Flat(flat) => {
                spans(differs).map(|cells| flat.pixels_touching(cells)).collect()
            }
            MonitorRenderer::Tube(tube) => {
                let fading = tube.fading_cells(now);
                let stale = spans(|cell| differs(cell) || fading.get(cell) == Some(&true));
                tube.update(new, &Vec::from_iter(stale), now)
            }
        };
        if self.shows_drive_light != self.drive_light.is_some() {
            let light = drive_light::area(&self.painter.picture_area(), &self.painter.text_area());
            self.drive_light = self.shows_drive_light.then(|| light.clone());
            changed.push(light);
        }
        changed.retain(|area| !area.x.is_empty() && !area.y.is_empty());
        if old.is_empty() { vec![self.size.whole()] } else { changed }
    }

    /// Paints `area` a few rows at a time, and gives `send` each band of rows with its pixels.
    pub fn paint_in_bands(&self, area: &Area, mut send: impl FnMut(&Area, &mut [u32])) {
        let rows = (PIXELS_IN_A_BAND / area.x.len().max(1)).max(1);
        let mut pixels = Vec::new();
        for top in area.y.clone().step_by(rows).filter(|_| !area.x.is_empty()) {
            let band = Area { x: area.x.clone(), y: top..area.y.end.min(top + rows) };
            pixels.clear();
            pixels.resize(band.x.len() * band.y.len(), 0);
            self.paint(&band, &band, &mut pixels);
            send(&band, &mut pixels);
        }
    }

    /// Paints `area` in `pixels`, which are those of an area `whole` that contains it. What is
    /// beside the picture is left alone, so it must be black already.
    pub fn paint(&self, area: &Area, whole: &Area, pixels: &mut [u32]) {
        let Some(part) = area.overlap(&self.painter.picture_area()) else { return };
        match &self.painter {
            MonitorRenderer::Flat(flat) => {
                flat.paint(&self.tiles, &part, part.rows_in(whole, pixels))
            }
            MonitorRenderer::Tube(tube) => tube.paint(&part, part.rows_in(whole, pixels)),
        }
        if let Some(light) = &self.drive_light
            && let Some(part) = area.overlap(light)
        {
            drive_light::paint(light, &part, part.rows_in(whole, pixels));
        }
    }

    /// Every pixel of the window, in rows.
    pub fn pixels(&self) -> Vec<u32> {
        let mut pixels = Vec::with_capacity(self.size.width * self.size.height);
        self.paint_in_bands(&self.size.whole(), |_, band| pixels.extend_from_slice(band));
        pixels
    }

    /// Returns the character cells that are shown now, with just one `row` (counted from 1) taken
    /// from `new`, so that this row can be drawn first. Gives `None` if no other row differs, or if
    /// nothing is shown yet.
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
            MonitorRenderer::Tube(tube) => tube.until_fade(now),
            MonitorRenderer::Flat(_) => Duration::MAX,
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
