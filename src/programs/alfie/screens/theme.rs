//! ALFIE's colours.

use crate::pc::{Attribute, Colour};
use crate::ui::{KeyBar, Panel, QuestionLine, Theme, TitleBar};

/// The colour of the words that guests give.
pub const GUEST: Attribute = Attribute::ink(Colour::Yellow);
pub const QUIET: Attribute = Attribute::ink(Colour::Cyan);
pub const NOTICE: Attribute = Attribute::ink(Colour::LightCyan);
pub const PANEL_TEXT: Attribute = Attribute::BRIGHT.on(Colour::Blue);
pub const PANEL_DIM: Attribute = Attribute::NORMAL.on(Colour::Blue);
pub const PANEL_ACCENT: Attribute = GUEST.on(Colour::Blue);
const HEADER: Attribute = Attribute::BRIGHT.on(Colour::Magenta);

pub const THEME: Theme = {
    let standard = Theme::named("☺ ALFIE");
    let name = GUEST.on(Colour::Magenta);
    Theme {
        title_bar: TitleBar { title: HEADER, name, corner: HEADER, is_centred: true },
        key_bar: KeyBar { paper: PANEL_DIM, label: PANEL_DIM, gaps: (1, 4), ..standard.key_bar },
        panel: Panel { caption: PANEL_TEXT, ..standard.panel },
        question: QuestionLine { label: PANEL_TEXT, answer: GUEST, ..standard.question },
        more_keys: &[("-- More --", ""), ("Any key", "Go on"), ("Esc", "Stop")],
        ..standard
    }
};

/// The colour of a guest's name. Each guest's differs from the next one's, so that everybody
/// notices when the turn changes.
pub fn guest_colour(seat: usize) -> Attribute {
    use Colour::{LightCyan, LightGreen, LightMagenta, LightRed};
    const COLOURS: [Colour; 4] = [LightGreen, LightMagenta, LightCyan, LightRed];
    Attribute::ink(COLOURS[seat % COLOURS.len()])
}
