//! What sets the three IBM monitors apart.

use crate::devices::video::look::Adapter;
use crate::devices::video::raster::{COLOURS, Rgb};

/// The red, green and blue of each of a [`Phosphor`]'s codes, from 0 to 1.
pub type Palette = [[f32; 3]; 256];

/// The numbers that describe one model of monitor.
pub struct MonitorModel {
    pub phosphor: Phosphor,
    /// The colour of the tube where it is not lit.
    pub glass: Rgb,
    /// How many dots the video signal takes to go from one level to another.
    pub rise: f32,
    /// How much darker the gap between two lines is than their middle, for the dimmest beam and
    /// for the brightest. A bright beam is wider, so it leaves less of a gap.
    pub gap: [f32; 2],
    /// The fraction of the light that the glass scatters.
    pub glow: f32,
}

/// The coating that makes a tube's light, which decides its colours and its afterglow.
#[derive(Clone, Copy)]
pub enum Phosphor {
    /// A colour tube, with red, green and blue behind a shadow mask. The table gives how it shows
    /// the PC's sixteen colours.
    Colour(&'static [Rgb; 16]),
    /// P39, which is green and fades slowly.
    Green,
}

/// The sixteen colours of the IBM 5153 monitor, as VileR measured them (int10h.org, 2022).
#[rustfmt::skip]
const MEASURED: [Rgb; 16] = [
    Rgb(0x000000), Rgb(0x0000C4), Rgb(0x00C400), Rgb(0x00C4C4),
    Rgb(0xC40000), Rgb(0xC400C4), Rgb(0xC47E00), Rgb(0xC4C4C4),
    Rgb(0x4E4E4E), Rgb(0x4E4EDC), Rgb(0x4EDC4E), Rgb(0x4EF3F3),
    Rgb(0xDC4E4E), Rgb(0xF34EF3), Rgb(0xF3F34E), Rgb(0xFFFFFF),
];

const IBM_5153: MonitorModel = MonitorModel {
    phosphor: Phosphor::Colour(&MEASURED),
    glass: Rgb(0x111211),
    rise: 0.45,
    gap: [1.0, 0.38],
    glow: 0.06,
};
const IBM_5154: MonitorModel = MonitorModel {
    phosphor: Phosphor::Colour(&COLOURS),
    glass: Rgb(0x101112),
    rise: 0.3,
    gap: [0.7, 0.34],
    glow: 0.05,
};
const IBM_5151: MonitorModel = MonitorModel {
    phosphor: Phosphor::Green,
    glass: Rgb(0x0B130D),
    rise: 0.45,
    gap: [0.75, 0.36],
    glow: 0.07,
};

impl MonitorModel {
    pub fn of(adapter: Adapter) -> &'static Self {
        match adapter {
            Adapter::Cga => &IBM_5153,
            Adapter::Ega => &IBM_5154,
            Adapter::Mono => &IBM_5151,
        }
    }
}

impl Phosphor {
    /// One byte for a colour from the adapter: its number, or how bright a green it is.
    pub fn code(self, colour: Rgb) -> u8 {
        match self {
            Self::Colour(_) => COLOURS.iter().position(|&known| known == colour).unwrap_or(0) as u8,
            Self::Green => colour.channels()[1],
        }
    }

    /// The red, green and blue that `code` shows as, each from 0 to 1.
    pub fn colour(self, code: u8) -> [f32; 3] {
        match self {
            Self::Colour(palette) => {
                palette[usize::from(code) % 16].channels().map(|level| f32::from(level) / 255.0)
            }
            Self::Green => {
                // On the green monitor, normal text is fairly bright already, and bright text
                // shifts towards white.
                let drive = f32::from(code) / 255.0;
                let green = drive * (1.3 - 0.3 * drive);
                let burn = (drive - 0.667).max(0.0);
                [0.12 * green + 0.8 * burn, green, 0.26 * green + 0.6 * burn]
            }
        }
    }
}
