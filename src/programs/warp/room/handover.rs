//! The screen between two people's turns at one keyboard. It shows only what everybody may know.

use crate::pc::{Event, Key, Pc, Rect, Result};
use crate::programs::warp::campaign::{Campaign, CurrentScreen};
use crate::programs::warp::common::boss;
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;
use crate::programs::warp::widgets::overview::PublicOverview;
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::ui;

const BEGIN_BUTTON: Rect = Rect::new(PANEL.bottom() - 5, PANEL.left, 3, PANEL.width - 1);
const ADVICE: Rect = Rect::new(BEGIN_BUTTON.bottom() + 2, PANEL.left, 2, PANEL.width);
/// The key bar of the screen between turns. Enter comes last, so that a second click on the war
/// room's "End turn" does not land on it and reveal the next player's screen.
const KEYS: [(&str, &str); 4] =
    [("F1", "Menu"), ("PgUp", "Older news"), ("PgDn", "Newer"), ("Enter", "Begin my turn")];

/// Waits until `seat` presses Enter. Returns false if the players went to the menu instead.
pub fn wait(pc: &mut Pc, session: &mut Session, seat: Seat) -> Result<bool> {
    let palette = session.palette();
    let mut overview = PublicOverview::new(palette, &session.campaign.game);
    let warning = session.warning.take();
    loop {
        let (screen, Campaign { game, skipping, .. }) = (&mut pc.screen, &session.campaign);
        let (options, foot) = (game.options(), BEGIN_BUTTON.top - 1 - skipping.len());
        overview.draw(screen, game, "The war so far", foot);
        for (row, &skipper) in (foot + 1..).zip(skipping) {
            let (key, label) =
                (skipper.number().to_string(), format!("Stop skipping {}", options.name(skipper)));
            palette.theme.key_bar.put(screen, row, PANEL.left, &key, &label);
        }
        let label = format!("Admiral {}, press Enter", options.name(seat));
        panel::draw_button(screen, BEGIN_BUTTON, palette.badge(seat), &label);
        screen.reword(
            BEGIN_BUTTON,
            &[(palette.owner(seat), &format!("It is Admiral {}'s turn.", options.name(seat)))],
        );
        let (ink, advice) = match &warning {
            Some(warning) => (STRONG, palette.theme.messages.apply(warning).1),
            None => {
                (TEXT, "The next screen shows your fleets and orders. Everyone else, look away.")
            }
        };
        ui::paragraph(screen, ADVICE, ink, advice);
        palette.theme.key_bar.draw(screen, &KEYS);
        match pc.read_event()?.with_alternate_keys() {
            Event::Click(click) if BEGIN_BUTTON.contains(click) => return Ok(true),
            Event::Key(Key::ENTER) => return Ok(true),
            Event::Key(Key::F1) => return session.go_to(pc, CurrentScreen::Menu).map(|()| false),
            Event::Key(Key::F6) => boss::show(pc, palette)?,
            Event::Key(key) if key.text().is_some() => {
                let number = key.text().and_then(|typed| typed.to_digit(10));
                session.campaign.skipping.retain(|it| Some(it.number() as u32) != number);
                session.store(pc)?;
            }
            event => drop(overview.lists.turn_page(event)),
        }
    }
}
