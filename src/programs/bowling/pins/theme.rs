//! The colours of PINS.

use crate::pc::{Attribute, Border, Colour};
use crate::ui::{Panel, Theme};

pub const HEADING: Attribute = Attribute::ink(Colour::Yellow);
pub const FRAME: Attribute = Attribute::ink(Colour::Cyan);
pub const LABEL: Attribute = Attribute::NORMAL;
pub const VALUE: Attribute = Attribute::BRIGHT;
pub const COMMAND: Attribute = Attribute::ink(Colour::LightCyan);
pub const GOOD: Attribute = Attribute::ink(Colour::LightGreen);
pub const FAULT: Attribute = Attribute::ink(Colour::LightRed);

pub const THEME: Theme = Theme {
    panel: Panel::new(Border::Double, FRAME, HEADING),
    accent: COMMAND,
    ..Theme::named("PINS")
};
