//! The last screen: every system, the standings, and what to do next.

use super::dialog;
use super::status::{self, TABLE};
use crate::pc::screen::COLUMNS;
use crate::pc::text::counted;
use crate::pc::{Border, Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG};
use crate::programs::warp::reports;
use crate::programs::warp::rules::Game;
use crate::programs::warp::session::{Next, Session};

const PANEL: Rect = Rect::new(TABLE.bottom() + 1, 1, 6, COLUMNS);
const VERDICT: Rect = Rect::new(PANEL.top + 1, 3, 1, COLUMNS - 4);
const STANDINGS_LINES: usize = 3;

pub fn show(pc: &mut Pc, session: &mut Session) -> Result<Next> {
    let (palette, game) = (session.palette(), &session.campaign.game);
    let mut notice = session.warning.take();
    loop {
        draw(&mut pc.screen, palette, game);
        if let Some(notice) = notice.take() {
            pc.screen.fill(Rect::row(1), STRONG, ' ');
            palette.theme.message_line(&mut pc.screen, Rect::new(1, 2, 1, COLUMNS - 2), &notice);
        }
        match pc.read_key()?.letter() {
            Some('P') => notice = Some(dialog::print(pc, "it all", &reports::situation(game))?),
            Some('6') => return Ok(Next::SameOptions),
            Some('7') => return Ok(Next::NewOptions),
            Some('Q') => return Ok(Next::Quit),
            _ => {}
        }
    }
}

fn draw(screen: &mut Screen, palette: &Palette, game: &Game) {
    palette.theme.page(screen, "The end of the war", &format!("Year {}", game.year()));
    status::draw(screen, palette, game, None, "Every system");
    screen.panel(PANEL, Border::Double, palette.accent);
    screen.put_centred(PANEL.top, palette.theme.accent, " Game over ");
    screen.put_centred(VERDICT.top, STRONG, &reports::verdict(game));
    let standings = game.standings();
    let columns = standings.len().div_ceil(STANDINGS_LINES);
    for (index, it) in standings.iter().enumerate() {
        let place = 1 + standings.iter().filter(|other| other.systems > it.systems).count();
        let name = game.options().name(Some(it.seat));
        let systems = counted(format!("{:>2}", it.systems), "system");
        let holdings = match game.has_dropped_out(it.seat) {
            true => "dropped out".into(),
            false => format!("{systems:10} {:>13}", counted(it.ships, "ship")),
        };
        let left = if columns == 1 { 24 } else { 5 + 38 * (index / STANDINGS_LINES) };
        let row = VERDICT.top + 1 + index % STANDINGS_LINES;
        screen.put(
            row,
            left,
            palette.owner(Some(it.seat)),
            &format!("{place}. {name:4}  {holdings}"),
        );
    }
    let keys = [
        ("P", "Print it all"),
        ("6", "Restart, same options"),
        ("7", "Restart, new options"),
        ("Q", "Quit"),
    ];
    palette.theme.key_bar.draw(screen, &keys);
}
