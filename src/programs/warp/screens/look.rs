//! The colours, with `/C` and without, and the furniture that the screens share.

use crate::pc::Colour::{
    Black, Blue, Cyan, DarkGrey, Grey, LightBlue, LightCyan, LightGreen, LightMagenta, LightRed,
    White, Yellow,
};
use crate::pc::screen::{COLUMNS, ROWS};
use crate::pc::text::shortened;
use crate::pc::{Attribute, Border, Colour, Rect, Screen};
use crate::programs::warp::campaign::Notice;
use crate::programs::warp::rules::{Game, MOST_SEATS, Seat};

const PLAYERS: [Colour; MOST_SEATS] =
    [LightCyan, LightRed, LightGreen, Yellow, LightMagenta, LightBlue];

pub const TEXT: Attribute = Attribute::NORMAL;
pub const STRONG: Attribute = Attribute::BRIGHT;

pub struct Look {
    colour: bool,
    pub frame: Attribute,
    pub heading: Attribute,
    /// What is out of reach, or far away.
    pub faint: Attribute,
    /// A key to press, or a figure to notice.
    pub accent: Attribute,
    pub good: Attribute,
    pub trouble: Attribute,
    /// What is being typed, or the step that is waiting.
    pub field: Attribute,
    pub bar: Attribute,
    pub bar_accent: Attribute,
}

const COLOUR: Look = Look {
    colour: true,
    frame: Attribute::ink(LightBlue),
    heading: Attribute::ink(Cyan),
    faint: Attribute::ink(DarkGrey),
    accent: Attribute::ink(Yellow),
    good: Attribute::ink(LightGreen),
    trouble: Attribute::ink(LightRed),
    field: Attribute::ink(Black).on(Cyan),
    bar: Attribute::ink(White).on(Blue),
    bar_accent: Attribute::ink(Yellow).on(Blue),
};

const PLAIN: Look = Look {
    colour: false,
    frame: TEXT,
    heading: TEXT,
    faint: TEXT,
    accent: STRONG,
    good: STRONG,
    trouble: STRONG,
    field: Attribute::REVERSE,
    bar: Attribute::REVERSE,
    bar_accent: Attribute::REVERSE,
};

impl Look {
    pub fn new(colour: bool) -> &'static Self {
        if colour { &COLOUR } else { &PLAIN }
    }

    /// `colour`, or the grey or white that stands for it.
    pub fn ink(&self, colour: Colour) -> Attribute {
        match colour as u8 {
            _ if self.colour => Attribute::ink(colour),
            shade if shade > DarkGrey as u8 => STRONG,
            _ => TEXT,
        }
    }

    /// `None` is the computer.
    pub fn owner(&self, owner: Option<Seat>) -> Attribute {
        self.ink(owner.map_or(Grey, |seat| PLAYERS[seat.0]))
    }

    /// A block of an owner's colour, to write on.
    pub fn badge(&self, owner: Option<Seat>) -> Attribute {
        match owner {
            Some(seat) if self.colour => match PLAYERS[seat.0] {
                light @ (LightCyan | LightGreen) => Attribute::ink(Black).on(light),
                dark => STRONG.on(dark),
            },
            _ => Attribute::REVERSE,
        }
    }

    /// As [`Look::owner`]; with no colours to tell the players apart, only `reader` is bright.
    pub fn owner_seen_by(&self, owner: Option<Seat>, reader: Option<Seat>) -> Attribute {
        if self.colour || reader.is_none() || owner == reader { self.owner(owner) } else { TEXT }
    }

    /// A blank screen with no cursor, under a title bar.
    pub fn page(&self, screen: &mut Screen, title: &str, corner: &str) {
        screen.clear(TEXT);
        screen.show_cursor(false);
        screen.fill(Rect::row(1), self.bar, ' ');
        screen.put(1, 2, self.bar_accent, "WARP ATTACK");
        screen.put_centred(1, self.bar, title);
        screen.put(1, COLUMNS - corner.len(), self.bar_accent, corner);
    }

    pub fn panel(&self, screen: &mut Screen, area: Rect, title: &str) {
        screen.panel(area, Border::Single, self.frame);
        // A monochrome adapter underlines blue, blanks included.
        let inside = Rect::new(area.top + 1, area.left + 1, area.height - 2, area.width - 2);
        screen.fill(inside, TEXT, ' ');
        screen.put(area.top, area.left + 2, STRONG, &format!(" {title} "));
    }

    /// The bottom line: keys, each with what it does.
    pub fn key_bar(&self, screen: &mut Screen, keys: &[(&str, &str)]) {
        screen.fill(Rect::row(ROWS), self.bar, ' ');
        let mut column = 2;
        for (key, purpose) in keys {
            column = screen.put(ROWS, column, self.bar_accent, key);
            column = screen.put(ROWS, column + 1, self.bar, purpose) + 3;
        }
    }

    /// Fills a line with `notice`. One that a long path makes too long ends in dots.
    pub fn notice(&self, screen: &mut Screen, line: Rect, notice: &Notice) {
        let (attribute, text) = match notice {
            Notice::Done(text) => (self.good, text),
            Notice::Trouble(text) => (self.trouble, text),
        };
        screen.fill(line, TEXT, ' ');
        screen.put(line.top, line.left, attribute, &shortened(text, line.width));
    }

    /// Scatters the same far stars over `area` every time.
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

/// "Year 3 of 65", or "Year 3" while the length is secret.
pub fn date(game: &Game) -> String {
    let of = game.last_year().map_or(String::new(), |last| format!(" of {last}"));
    format!("Year {}{of}", game.year())
}

/// Writes pieces one after another, and returns the column after the last.
pub fn put_all(
    screen: &mut Screen,
    row: usize,
    left: usize,
    pieces: &[(Attribute, &str)],
) -> usize {
    pieces.iter().fold(left, |column, (attribute, text)| screen.put(row, column, *attribute, text))
}
