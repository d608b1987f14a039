//! The screen between two people's turns. It shows only what everybody may know.

use crate::pc::{Event, Key, Pc, Rect, Result};
use crate::programs::warp::board::panel::PANEL;
use crate::programs::warp::board::public::PublicBoard;
use crate::programs::warp::campaign::Stage;
use crate::programs::warp::common::boss;
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::rules::Seat;
use crate::programs::warp::session::Session;
use crate::ui;

const CALL: Rect = Rect::new(PANEL.bottom() - 5, PANEL.left, 3, PANEL.width - 1);
const ADVICE: Rect = Rect::new(CALL.bottom() + 2, PANEL.left, 2, PANEL.width);

/// Waits until `seat` presses Enter. Returns false if the players went to the menu instead.
pub fn wait(pc: &mut Pc, session: &mut Session, seat: Seat) -> Result<bool> {
    let (palette, game) = (session.palette(), &session.campaign.game);
    let (options, mut board) = (game.options(), PublicBoard::new(palette, game));
    let warning = session.warning.take();
    loop {
        let screen = &mut pc.screen;
        board.draw(screen, game, "The war so far", CALL.top - 1);
        screen.fill(CALL, palette.badge(Some(seat)), ' ');
        let call = format!("Admiral {}, press Enter", options.name(Some(seat)));
        screen.put(
            CALL.top + 1,
            CALL.left,
            palette.badge(Some(seat)),
            &format!("{call:^0$}", CALL.width),
        );
        match &warning {
            Some(warning) => {
                ui::paragraph(screen, ADVICE, STRONG, palette.theme.messages.apply(warning).1)
            }
            None => ui::paragraph(
                screen,
                ADVICE,
                TEXT,
                "The next screen shows your fleets and orders. Everyone else, look away.",
            ),
        }
        // A second click on the war room's F2 must not land on Enter, so Enter comes last.
        palette.theme.key_bar.draw(
            screen,
            &[
                ("F1", "Menu"),
                ("PgUp", "Older news"),
                ("PgDn", "Newer"),
                ("Enter", "Begin my turn"),
            ],
        );
        match pc.read_event()?.with_alternate_keys() {
            Event::Click(click) if CALL.contains(click) => return Ok(true),
            Event::Key(Key::ENTER) => return Ok(true),
            Event::Key(Key::F1) => return session.go_to(pc, Stage::Menu).map(|()| false),
            Event::Key(Key::F6) => boss::show(pc, palette)?,
            event => drop(board.lists.turn_page(event)),
        }
    }
}
