//! What every interactive front end does between one wait and the next: it redraws the picture,
//! shows each notice for a while, and decides when to wake up again.
//!
//! Nothing here reads a clock. Each `now` is the time since the front end started.

use std::time::Duration;

use super::video::raster::AdapterRaster;
use super::video::{Area, Canvas, DisplaySettings, Size, Snow};
use crate::pc::{Click, FrontendView, Screen};

/// How often a busy program's screen is shown and the keyboard is checked.
const POLL_INTERVAL: Duration = Duration::from_millis(30);
/// How long the drive's light stays on after the disk was used.
const DRIVE_LIGHT_TIME: Duration = Duration::from_millis(150);
const NOTICE_TIME: Duration = Duration::from_secs(5);

/// The state of a front end's output: its pixels, its current notice and its redraw timer.
#[derive(Default)]
pub struct Presenter {
    /// The simulation of snow, the flecks that a CGA shows while its screen is written. It is
    /// `None` when that is turned off.
    pub snow: Option<Snow>,
    /// Whether to leave the disk's activity light out of the picture. A front end that has a light
    /// of its own sets this.
    pub hides_drive_light: bool,
    canvas: Option<Canvas>,
    /// The text of the latest notice, and the time at which it disappears.
    notice: Option<(String, Duration)>,
    /// The number of the last notice (a brief message to the user) taken from the machine. It is
    /// kept so that each notice is shown only once.
    last_notice_number: Option<u64>,
    /// The count of disk accesses that was last seen, and the time at which their light goes out.
    disk_accesses: u64,
    drive_light_ends: Duration,
    next_poll: Duration,
}

impl Presenter {
    /// Starts showing the machine's notice if it is a new one, and then returns its text. Also
    /// lights the drive's light if the disk has been used.
    pub fn accept_notice<'a>(&mut self, view: FrontendView<'a>, now: Duration) -> Option<&'a str> {
        if std::mem::replace(&mut self.disk_accesses, view.disk_accesses) != view.disk_accesses {
            self.drive_light_ends = now + DRIVE_LIGHT_TIME;
        }
        let notice = view.notice.filter(|notice| Some(notice.number) != self.last_notice_number)?;
        self.last_notice_number = Some(notice.number);
        self.notify(&notice.text, now);
        Some(&notice.text)
    }

    /// Starts showing a notice, in place of any other.
    pub fn notify(&mut self, text: &str, now: Duration) {
        self.notice = Some((text.into(), now + NOTICE_TIME));
    }

    /// The notice that should be showing.
    pub fn notice(&self, now: Duration) -> Option<&str> {
        self.notice.as_ref().filter(|(_, ends)| now < *ends).map(|(text, _)| text.as_str())
    }

    /// How long the current notice stays, which is `Duration::MAX` if there is none.
    pub fn until_notice_ends(&self, now: Duration) -> Duration {
        let showing = self.notice.as_ref().filter(|(_, ends)| now < *ends);
        showing.map_or(Duration::MAX, |(_, ends)| *ends - now)
    }

    pub fn drive_light_is_on(&self, now: Duration) -> bool {
        now < self.drive_light_ends
    }

    /// Whether a busy program should stop for a moment to show its screen and read the keyboard.
    pub fn poll_is_due(&self, now: Duration) -> bool {
        now >= self.next_poll
    }

    /// Restarts the timer of [`Self::poll_is_due`]. Where drawing is slow, as in a huge window, the
    /// interval grows so that the program still gets most of the time.
    pub fn schedule_poll(&mut self, now: Duration, drawing_took: Duration) {
        self.next_poll = now + POLL_INTERVAL.max(2 * drawing_took);
    }

    /// Draws `screen`, and calls `present` with the canvas and the areas that have changed. Returns
    /// the time until the picture next changes by itself, as it does when the cursor blinks.
    ///
    /// With `cursor_row_first`, the row that is being typed on is drawn and presented before the
    /// others, so that a key is seen at once even if it also changes the rest of the screen.
    pub fn draw(
        &mut self,
        screen: &Screen,
        (size, look): (Size, DisplaySettings),
        now: Duration,
        cursor_row_first: bool,
        mut present: impl FnMut(&Canvas, &[Area]),
    ) -> Duration {
        let is_lit = self.drive_light_is_on(now);
        let until_light_ends = if is_lit { self.drive_light_ends - now } else { Duration::MAX };
        let look = look.for_screen(screen);
        self.canvas.take_if(|canvas| canvas.size != size || canvas.look != look);
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(size, look));
        canvas.shows_drive_light = is_lit && !self.hides_drive_light;
        let raster = AdapterRaster::of(look.adapter);
        let (blink, until_blink) = raster.blink(now);
        let mut tiles = Vec::from_iter(raster.tiles(screen, blink));
        let snow = self.snow.as_mut();
        let until_snow_ends =
            snow.map_or(Duration::MAX, |snow| snow.fall(screen, look.adapter, &mut tiles));
        if cursor_row_first
            && let Some(one_row) = canvas.with_only_one_new_row(&tiles, screen.cursor().0)
        {
            let changed = canvas.draw(one_row, now);
            present(canvas, &changed);
        }
        let changed = canvas.draw(tiles, now);
        present(canvas, &changed);
        until_blink.min(until_snow_ends).min(until_light_ends).min(canvas.until_fade(now))
    }

    /// The picture as it was last drawn.
    pub fn canvas(&self) -> Option<&Canvas> {
        self.canvas.as_ref()
    }

    /// The cell that a click on this pixel falls in.
    pub fn cell_at(&self, x: usize, y: usize) -> Option<Click> {
        self.canvas()?.cell_at(x, y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drives_light_shows_briefly_and_then_costs_nothing() {
        let (mut presenter, mut screen) = (Presenter::default(), Screen::default());
        screen.show_cursor(false);
        let mut show = |disk_accesses, milliseconds| {
            let now = Duration::from_millis(milliseconds);
            presenter.accept_notice(
                FrontendView { disk_accesses, ..FrontendView::of(&screen, "") },
                now,
            );
            let (format, mut seen) =
                ((Size::four_by_three(480), DisplaySettings::default()), (false, 0));
            presenter.draw(&screen, format, now, false, |canvas, changed| {
                seen = (canvas.pixels().iter().any(|pixel| pixel >> 16 == 0xFF), changed.len());
            });
            seen
        };
        assert_eq!(show(0, 0), (false, 1));
        assert_eq!([show(2, 1000), show(2, 1100)], [(true, 1), (true, 0)]);
        assert_eq!([show(2, 1200), show(2, 1300)], [(false, 1), (false, 0)]);
    }
}
