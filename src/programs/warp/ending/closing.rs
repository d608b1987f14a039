//! The last screen: every system, the standings, and what to do next.

use super::{graphs, replay};
use crate::pc::display::screen::COLUMNS;
use crate::pc::text::counted;
use crate::pc::{Error, Pc, Rect, Result, Screen};
use crate::programs::warp::common::dialog;
use crate::programs::warp::common::system_table::{self, TABLE};
use crate::programs::warp::files::hall_of_fame::HallOfFame;
use crate::programs::warp::palette::{Palette, STRONG};
use crate::programs::warp::reports;
use crate::programs::warp::rules::Game;
use crate::programs::warp::session::{AfterGame, Session};
use crate::programs::warp::sounds::VICTORY;
use crate::ui::{KeyBar, Message};

const PANEL: Rect = Rect::new(TABLE.bottom() + 1, 1, 6, COLUMNS);
const VERDICT: Rect = Rect::new(PANEL.top + 1, 3, 1, COLUMNS - 4);
const STANDINGS_LINES: usize = 3;
const KEYS: [(&str, &str); 4] = [
    ("P", "Print it all"),
    ("6", "Restart, same options"),
    ("7", "Restart, new options"),
    ("Q", "Quit"),
];
const EXTRA_KEYS: [(&str, &str); 4] = [
    ("G", "Graphs of the war"),
    ("R", "Replay"),
    ("M", "Rematch, same galaxy"),
    ("H", "Hall of fame"),
];

pub fn show(pc: &mut Pc, session: &mut Session) -> Result<AfterGame> {
    let (palette, game) = (session.palette(), &session.campaign.game);
    let mut notice = session.warning.take();
    if session.campaign.features.war_room && game.was_played_out() {
        notice = Some(
            HallOfFame::enter(pc, game).map_or_else(as_message, |text| Ok(Message::Done(text)))?,
        );
    }
    if game.was_played_out() {
        pc.play(VICTORY);
    }
    loop {
        draw(&mut pc.screen, palette, game);
        draw_keys(&mut pc.screen, palette.theme.key_bar, session.campaign.features.war_room);
        if let Some(notice) = notice.take() {
            pc.screen.fill(Rect::row(1), STRONG, ' ');
            palette.theme.message_line(&mut pc.screen, Rect::new(1, 2, 1, COLUMNS - 2), &notice);
        }
        match pc.read_key()?.letter() {
            Some('G') => game.review().map_or(Ok(()), |it| graphs::show(pc, palette, game, &it))?,
            Some('R') => game.review().map_or(Ok(()), |it| replay::show(pc, palette, game, &it))?,
            Some('M') => return Ok(AfterGame::Rematch),
            Some('H') => match HallOfFame::read(pc) {
                Ok(hall) => {
                    dialog::show_report(pc, palette, game, "Hall of fame", &hall.tables())?;
                    notice = hall.warning.map(Message::Fault);
                }
                Err(error) => notice = Some(as_message(error)?),
            },
            Some('P') => notice = Some(dialog::print(pc, "it all", &reports::situation(game))?),
            Some('6') => return Ok(AfterGame::SameOptions),
            Some('7') => return Ok(AfterGame::NewOptions),
            Some('Q') => return Ok(AfterGame::Quit),
            _ => {}
        }
    }
}

/// Turns an error with the hall of fame into a message, so that it never stops the game.
fn as_message(error: Error) -> Result<Message> {
    error.into_message().map(Message::Fault)
}

fn draw(screen: &mut Screen, palette: &Palette, game: &Game) {
    palette.theme.page(screen, "The end of the war", &format!("Year {}", game.year()));
    system_table::draw(screen, palette, game, None, "Every system");
    screen.fill(Rect::row(PANEL.top), palette.accent, '═');
    screen.put_centred(PANEL.top, palette.theme.accent, " Game over ");
    screen.put_centred(VERDICT.top, STRONG, &reports::verdict(game));
    let standings = game.standings();
    let columns = standings.len().div_ceil(STANDINGS_LINES);
    for (index, it) in standings.iter().enumerate() {
        let place = 1 + standings.iter().filter(|other| other.systems > it.systems).count();
        let name = game.options().name(it.seat);
        let systems = counted(format!("{:>2}", it.systems), "system");
        let holdings = match game.has_dropped_out(it.seat) {
            true => "dropped out".into(),
            false => format!("{systems:10} {:>13}", counted(it.ships, "ship")),
        };
        let left = if columns == 1 { 24 } else { 5 + 38 * (index / STANDINGS_LINES) };
        let row = VERDICT.top + 1 + index % STANDINGS_LINES;
        screen.put(row, left, palette.owner(it.seat), &format!("{place}. {name:4}  {holdings}"));
    }
}

/// Draws two rows of keys. After the war room the harmless keys are in the bottom row, because an
/// extra click on "End year" lands there.
fn draw_keys(screen: &mut Screen, key_bar: KeyBar, war_room: bool) {
    let (upper, lower) = if war_room { (KEYS, EXTRA_KEYS) } else { (EXTRA_KEYS, KEYS) };
    screen.fill(Rect::row(PANEL.bottom()), key_bar.paper, ' ');
    let mut column = key_bar.left;
    for (key, label) in upper {
        column = key_bar.put(screen, PANEL.bottom(), column, key, label);
    }
    key_bar.draw(screen, &lower);
}
