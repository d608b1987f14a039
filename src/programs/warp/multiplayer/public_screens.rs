//! What everybody may see of a war with guests: who has yet to pass, the overview for a host with
//! no seat, and the ending.

use crate::pc::{Rect, Screen};
use crate::programs::warp::ending::Summary;
use crate::programs::warp::palette::{Palette, STRONG, TEXT};

use crate::programs::warp::rules::{Game, Seat};
use crate::programs::warp::widgets::overview::PublicOverview;
use crate::programs::warp::widgets::panel::{self, ColouredLine, PANEL};
use crate::ui;

const FOOT: Rect = Rect::new(PANEL.bottom() - 3, PANEL.left, 4, PANEL.width);

/// Which seats have yet to pass this year, and how much time they have.
pub struct YearStatus {
    pub awaited: Vec<Seat>,
    /// The seconds that are left, if the time is limited.
    pub seconds: Option<u64>,
}

impl YearStatus {
    /// Returns a line with the admirals who have yet to end their turns, and the time left. Six
    /// names and the time just fill the panel's width.
    pub fn line(&self, palette: &Palette, game: &Game) -> ColouredLine {
        let time = match self.seconds {
            None => String::new(),
            Some(seconds @ ..3600) => format!("{}:{:02} ", seconds / 60, seconds % 60),
            Some(seconds) => format!("{}h{:02} ", seconds / 3600, seconds / 60 % 60),
        };
        let label = match self.awaited.len() {
            0 => "",
            names if names * 5 + time.len() <= 30 => "Awaited:",
            _ => "►",
        };
        let is_short = self.seconds.is_some_and(|seconds| seconds <= 15);
        let clock = (if is_short { palette.trouble } else { palette.accent }, time);
        let name = |&seat| (palette.owner(seat), format!(" {}", game.options().name(seat)));
        [clock, (palette.heading, label.into())]
            .into_iter()
            .chain(self.awaited.iter().map(name))
            .collect()
    }
}

/// The host's screen, when the host has no seat.
pub fn draw_overview(
    screen: &mut Screen,
    overview: &mut PublicOverview,
    game: &Game,
    status: &YearStatus,
) {
    let palette = overview.palette;
    overview.draw(screen, game, "The war so far", FOOT.top - 1);
    panel::put_line(screen, FOOT.top, FOOT.left, &status.line(palette, game));
    let advice = "The admirals are planning in secret. The year ends when all have passed.";
    ui::paragraph(screen, Rect { top: FOOT.top + 2, height: 2, ..FOOT }, TEXT, advice);
    let keys = [("F1", "Seats and link"), ("PgUp", "Older news"), ("PgDn", "Newer")];
    palette.theme.key_bar.draw(screen, &keys);
}

/// Returns the screen that guests see when the war is over. Only the host's screen has the graphs
/// and the replay.
pub fn ending(palette: &'static Palette, game: &Game) -> Screen {
    let mut screen = Screen::default();
    PublicOverview::new(palette, game).draw(&mut screen, game, "The end of the war", FOOT.top - 1);
    panel::draw_heading(&mut screen, palette, FOOT.top - 1, "Game over");
    ui::paragraph(
        &mut screen,
        Rect { height: FOOT.height - 1, ..FOOT },
        STRONG,
        &Summary::of(game).map(|it| it.story()).unwrap_or_default(),
    );
    screen.put(FOOT.bottom(), FOOT.left, palette.heading, "Stay, and the host may start another.");
    palette.theme.key_bar.draw(&mut screen, &[]);
    screen
}
