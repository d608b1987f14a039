//! The picture on an IBM monitor.
//!
//! The adapter lights `dots`. The `beam` smears them a little along each line and leaves a gap
//! between lines, the glass adds a `glow`, and the tube's `face` has a mask and rounded corners.
//! Whatever depends only on the window's size is worked out once, into tables. No function of a
//! maths library is used, so a picture is the same to the last bit on every computer.

mod beam;
mod dots;
mod face;
mod glow;
mod layout;
mod model;
mod scale;

use std::time::Duration;

use super::geometry::{Area, Size};
use super::look::DisplaySettings;
use super::raster::{AdapterRaster, Tile};
use beam::{BeamTables, RowBlend};
use dots::DotColours;
use face::FaceShading;
use glow::Glow;
use layout::Layout;
use model::MonitorModel;
use scale::{PackedRgb, RowPair, points_under};

/// The renderer for `--monitor ibm`, which imitates a cathode-ray tube.
pub struct TubeRenderer {
    layout: Layout,
    dots: DotColours,
    beam: BeamTables,
    glow: Glow,
    face: FaceShading,
}

impl TubeRenderer {
    pub fn new(window: Size, look: DisplaySettings) -> Self {
        let model = MonitorModel::of(look.adapter);
        let dots = DotColours::new(AdapterRaster::of(look.adapter), model.phosphor);
        let layout = Layout::new(window, dots.size.height);
        let palette = std::array::from_fn(|code| {
            model.phosphor.colour(code as u8).map(|level| look.adjust(level))
        });
        let gap = if look.is_smooth { [0.0; 2] } else { model.gap };
        let beam = BeamTables::new(&MonitorModel { gap, ..*model }, &palette, &layout, &dots);
        let glow = Glow::new(model, &palette, &layout, dots.size);
        Self { face: FaceShading::new(model, &layout), layout, dots, beam, glow }
    }

    /// The window's pixels that the tube covers.
    pub fn face_area(&self) -> &Area {
        &self.layout.face
    }

    /// The window's pixels that the cells cover.
    pub fn text_area(&self) -> Area {
        self.in_window(&self.layout.text)
    }

    /// Converts an area from the coordinates of the tube's face to those of the window.
    fn in_window(&self, Area { x, y }: &Area) -> Area {
        let (left, top) = (self.layout.face.x.start, self.layout.face.y.start);
        Area { x: left + x.start..left + x.end, y: top + y.start..top + y.end }
    }

    pub fn fading_cells(&self, now: Duration) -> &[bool] {
        self.dots.fading_cells(now)
    }

    pub fn until_fade(&self, now: Duration) -> Duration {
        self.dots.until_fade(now)
    }

    /// Redraws the character cells in `spans` from their bitmaps in `tiles`, and returns the areas
    /// of the window that have changed.
    pub fn update(&mut self, tiles: &[Tile], spans: &[Area], now: Duration) -> Vec<Area> {
        self.dots.update(tiles, spans, now);
        // The glow of neighbouring rows overlaps, so they are painted as one area.
        let groups = spans.chunk_by(|above, below| above.y.end == below.y.start);
        let groups = groups.filter_map(|spans| spans.iter().cloned().reduce(Area::enclosing));
        let changed = groups.map(|cells| {
            let area = self.glow.update(&self.dots, &cells);
            self.in_window(&area)
        });
        changed.collect()
    }

    /// Paints the window's pixels in `part`, which lies on the face, into one slice for each row.
    pub fn paint<'a>(&self, part: &Area, rows: impl Iterator<Item = &'a mut [u32]>) {
        let Self { beam, glow, layout: Layout { face, .. }, .. } = self;
        let (left, top) = (face.x.start, face.y.start);
        let area = Area {
            x: part.x.start - left..part.x.end - left,
            y: part.y.start - top..part.y.end - top,
        };
        let columns = points_under(&beam.across[area.x.clone()]);
        let read_line = |line: usize, colours: &mut [PackedRgb]| {
            for (colour, &code) in colours.iter_mut().zip(self.dots.row(line, columns.clone())) {
                *colour = beam.colours[usize::from(code)];
            }
        };
        let patch = glow.patch(&area);
        let read_glow =
            |row: usize, colours: &mut [PackedRgb]| colours.copy_from_slice(patch.row(row));

        let mut lines = RowPair::<0>::new(&beam.across[area.x.clone()]);
        let mut glow_rows = RowPair::<{ glow::FRACTION }>::new(&glow.across[area.x.clone()]);
        for (y, row) in area.y.clone().zip(rows) {
            let (line, glow_row) = (beam.down[y], glow.down[y]);
            let signal = RowBlend(lines.at(line.first.into(), read_line), line.blend);
            let glow = RowBlend(glow_rows.at(glow_row.first.into(), read_glow), glow_row.blend);
            beam::shade(bytemuck::cast_slice_mut(row), signal, beam.strengths[y], glow);
            self.face.cover(row, area.x.clone(), y);
        }
    }
}
