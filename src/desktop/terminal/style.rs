//! Converts the screen's colours to the nearest that the terminal can show.

use crate::devices::video::raster::Rgb;

/// The set of colours that a terminal supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourSupport {
    TrueColour,
    Xterm256,
    /// The terminal's own sixteen colours, which its theme may have changed.
    Ansi16,
}

impl ColourSupport {
    /// Guesses the palette from environment variables, which `variable` looks up.
    pub fn of_terminal(variable: impl Fn(&str) -> String) -> Self {
        // ssh does not pass on COLORTERM, so these names in TERM count too. tmux accepts true
        // colour, and converts it for the terminal that it runs in.
        const TRUE_COLOUR: [&str; 7] =
            ["direct", "tmux", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
        let name = variable("TERM");
        if cfg!(windows)
            || matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || TRUE_COLOUR.iter().any(|known| name.contains(known))
            || name.starts_with("screen") && !variable("TMUX").is_empty()
        {
            Self::TrueColour
        } else if name.contains("256") {
            Self::Xterm256
        } else {
            Self::Ansi16
        }
    }

    /// The numbers in the escape sequence that selects `colour`.
    /// `layer` is 30 for ink and 40 for paper.
    fn select(self, layer: u8, colour: Rgb) -> String {
        let channels @ [red, green, blue] = colour.channels();
        match self {
            Self::TrueColour => format!("{};2;{red};{green};{blue}", layer + 8),
            Self::Xterm256 => {
                // Finds each channel's step in the 6x6x6 colour cube of a 256-colour terminal,
                // whose levels are 0, 95, 135, 175, 215 and 255.
                let [red, green, blue] = channels.map(|level| level.saturating_sub(35) / 40);
                format!("{};5;{}", layer + 8, 16 + 36 * red + 6 * green + blue)
            }
            Self::Ansi16 => {
                // Each channel of a PC colour is 00, 55, AA or FF. A colour with none above 55 is
                // dark grey, which the terminal calls bright black.
                let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
                let bright = most == 0xFF || most == 0x55;
                let lit = |level| u8::from(most > 0x55 && (level > least || level == most));
                let number = lit(red) + 2 * lit(green) + 4 * lit(blue);
                (layer + number + if bright { 60 } else { 0 }).to_string()
            }
        }
    }
}

/// A cell's colours, blink and underline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub ink: Rgb,
    pub paper: Rgb,
    pub blinks: bool,
    pub underlined: bool,
}

impl Style {
    pub const fn on_black(ink: Rgb) -> Self {
        Self { ink, paper: Rgb::BLACK, blinks: false, underlined: false }
    }

    /// The escape sequence that changes the terminal from `old` to this style.
    /// crossterm's own colour commands always use the 256-colour form, which some terminals lack.
    pub fn change_from(self, old: Option<Self>, palette: ColourSupport) -> String {
        let old = old.filter(|old| (old.blinks, old.underlined) == (self.blinks, self.underlined));
        let codes = [
            // Blink and underline are turned off by a reset, after which the colours are set again.
            old.is_none().then(|| "0".into()),
            (old.is_none() && self.underlined).then(|| "4".into()),
            (old.is_none() && self.blinks).then(|| "5".into()),
            old.is_none_or(|old| old.ink != self.ink).then(|| palette.select(30, self.ink)),
            old.is_none_or(|old| old.paper != self.paper).then(|| palette.select(40, self.paper)),
        ];
        let codes: Vec<String> = codes.into_iter().flatten().collect();
        if codes.is_empty() { String::new() } else { format!("\x1B[{}m", codes.join(";")) }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_palette_follows_the_environment() {
        for (variables, palette) in [
            ("TERM=xterm COLORTERM=truecolor", ColourSupport::TrueColour),
            ("TERM=tmux-256color", ColourSupport::TrueColour),
            ("TERM=screen TMUX=socket", ColourSupport::TrueColour),
            ("TERM=xterm-256color", ColourSupport::Xterm256),
            ("TERM=screen", ColourSupport::Ansi16),
            ("TERM=linux", ColourSupport::Ansi16),
            ("", ColourSupport::Ansi16),
        ] {
            let variable = |name: &str| {
                let value = |pair: &'static str| pair.strip_prefix(name)?.strip_prefix('=');
                variables.split(' ').find_map(value).unwrap_or_default().to_string()
            };
            assert_eq!(ColourSupport::of_terminal(variable), palette, "{variables}");
        }
    }
}
