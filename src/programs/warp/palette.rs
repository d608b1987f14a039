//! The colours, with `/C` and without, and the stars behind the panels.

use super::rules::{MOST_SEATS, Seat};
use crate::pc::Colour::{
    Black, Blue, Brown, Cyan, DarkGrey, Green, Grey, LightBlue, LightCyan, LightGreen,
    LightMagenta, LightRed, Magenta, Red, White, Yellow,
};
use crate::pc::{Attribute, Border, Colour, Pc, Rect, Screen};
use crate::ui::{Panel, QuestionLine, Theme};

const NAME: &str = "WARP ATTACK";
const PLAYERS: [Colour; MOST_SEATS] =
    [LightCyan, LightRed, LightGreen, Yellow, LightMagenta, LightBlue];

/// The colour of each admiral's fleets. The last is grey, because dark blue cannot be read on
/// black.
const FLEETS: [Colour; MOST_SEATS] = [Cyan, Red, Green, Brown, Magenta, Grey];

pub const TEXT: Attribute = Attribute::NORMAL;
pub const STRONG: Attribute = Attribute::BRIGHT;

/// The attributes that WARP's screens are drawn with, either in colour or without it.
pub struct Palette {
    colour: bool,
    pub theme: Theme,
    pub heading: Attribute,
    /// The dim colour for the empty part of a gauge, and whatever else should not catch the eye.
    pub faint: Attribute,
    /// The colour that highlights a key to press, or a figure to notice.
    pub accent: Attribute,
    pub good: Attribute,
    pub trouble: Attribute,
    /// The colour of text that is being typed, and of the part of an order that the prompt is
    /// waiting for.
    pub field: Attribute,
    /// The colour of the frame of the fake spreadsheet that F6, the boss key, shows.
    pub sheet: Attribute,
}

const COLOUR: Palette = Palette {
    colour: true,
    theme: theme(Theme::named(NAME), Attribute::ink(LightBlue)),
    heading: Attribute::ink(Cyan),
    faint: Attribute::ink(DarkGrey),
    accent: Attribute::ink(Yellow),
    good: Attribute::ink(LightGreen),
    trouble: Attribute::ink(LightRed),
    field: STRONG.on(Blue),
    sheet: Attribute::ink(Black).on(Cyan),
};

const PLAIN: Palette = Palette {
    colour: false,
    theme: theme(Theme::without_colour(NAME), TEXT),
    heading: TEXT,
    faint: TEXT,
    accent: STRONG,
    good: STRONG,
    trouble: STRONG,
    field: Attribute::REVERSE,
    sheet: Attribute::REVERSE,
};

const fn theme(base: Theme, frame: Attribute) -> Theme {
    let panel = Panel { border: Border::Single, frame, inside: TEXT, caption: STRONG };
    Theme {
        panel,
        question: QuestionLine { label: STRONG, answer: base.accent, ..base.question },
        ..base
    }
}

impl Palette {
    pub fn new(colour: bool) -> &'static Self {
        if colour { &COLOUR } else { &PLAIN }
    }

    /// The colour palette if it is `wanted` and the display has colours. A monochrome adapter would
    /// underline blue text, hide dark grey, and show every admiral alike.
    pub fn for_screen(pc: &mut Pc, wanted: bool) -> &'static Self {
        Self::new(wanted && pc.has_colour())
    }

    pub fn has_colour(&self) -> bool {
        self.colour
    }

    /// The attribute for `colour` on black. Without colours, a dark one becomes grey and a bright
    /// one becomes white.
    pub fn ink(&self, colour: Colour) -> Attribute {
        match colour as u8 {
            _ if self.colour => Attribute::ink(colour),
            shade if shade > DarkGrey as u8 => STRONG,
            _ => TEXT,
        }
    }

    /// Returns the colour for a system's owner. An `owner` of `None` is the computer, which holds
    /// the neutral systems.
    pub fn owner(&self, owner: impl Into<Option<Seat>>) -> Attribute {
        self.ink(owner.into().map_or(Grey, |seat| PLAYERS[seat.0]))
    }

    /// Returns the text and background colours for a label with an admiral's name.
    pub fn badge(&self, seat: Seat) -> Attribute {
        match PLAYERS[seat.0] {
            _ if !self.colour => Attribute::REVERSE,
            // Light cyan and light green are poor backgrounds for both white and black text, so
            // they become the text's colour instead.
            light @ (LightCyan | LightGreen) => Attribute::ink(light).on(Blue),
            dark => STRONG.on(dark),
        }
    }

    /// The colours of a system's name on the chart, where the `reader`'s own are on a background.
    pub fn star(&self, owner: Option<Seat>, reader: Option<Seat>) -> Attribute {
        match owner {
            Some(_) if self.colour && owner == reader => self.owner(owner).on(Blue),
            Some(_) if self.colour => self.owner(owner),
            _ => STRONG,
        }
    }

    /// A darker shade of an admiral's colour, so that fleets are not taken for systems.
    pub fn fleet(&self, owner: Seat) -> Attribute {
        self.ink(FLEETS[owner.0])
    }

    /// An owner's colour, on a screen that is meant for `reader`. Without colours, only the
    /// reader's own systems are bright.
    pub fn owner_seen_by(&self, owner: Option<Seat>, reader: Option<Seat>) -> Attribute {
        if self.colour || reader.is_none() || owner == reader { self.owner(owner) } else { TEXT }
    }

    /// Draws a decorative background of stars over `area`. It is the same every time.
    pub fn stars(&self, screen: &mut Screen, area: Rect) {
        let kinds = [(DarkGrey, "·"), (Blue, "∙"), (DarkGrey, "∙"), (Grey, "·"), (White, "·")];
        for row in area.top..=area.bottom() {
            for column in area.left..=area.right() {
                let scatter =
                    crc32fast::hash(format!("{}", row * 7919 + column * 104_729).as_bytes());
                if let Some(&(colour, star)) = kinds.get(scatter as usize % 127) {
                    screen.put(row, column, self.ink(colour), star);
                }
            }
        }
    }
}
