//! BBASE's colours, and its one sound.

use crate::pc::{Attribute, Border, Colour, Sound, Tone};
use crate::ui::{KeyBar, Panel, Theme, TitleBar};

pub const FRAME: Attribute = on_blue(Colour::LightCyan);
pub const HEADING: Attribute = on_blue(Colour::Yellow);
pub const LABEL: Attribute = on_blue(Colour::Grey);
pub const VALUE: Attribute = on_blue(Colour::White);
pub const UNWRITTEN: Attribute = on_blue(Colour::LightGreen);

pub const THEME: Theme = {
    let standard = Theme::named("BBASE ■");
    let (key, label) = (Attribute::ink(Colour::Yellow), Attribute::ink(Colour::Cyan));
    Theme {
        title_bar: TitleBar { title: HEADING, name: HEADING, corner: VALUE, is_centred: false },
        key_bar: KeyBar { paper: Attribute::NORMAL, key, label, gaps: (1, 2), ..standard.key_bar },
        more_keys: &[("-- More --", "Any key goes on; Esc stops")],
        ..standard
    }
};
pub const THIN_PANEL: Panel = Panel { border: Border::Single, ..THEME.panel };

/// The sound of a strike: the ball's rumble, and then the clatter of the pins.
pub const STRIKE: Sound = Sound::Effect(&[
    Tone::new(110, 90),
    Tone::new(1400, 20),
    Tone::new(620, 20),
    Tone::new(1750, 20),
    Tone::new(830, 20),
    Tone::new(1180, 20),
    Tone::new(490, 40),
]);

pub const fn on_blue(colour: Colour) -> Attribute {
    Attribute::ink(colour).on(Colour::Blue)
}
