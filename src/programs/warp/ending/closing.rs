//! The last screen: the result, and what to do next.

use super::result::{self, GalaxyStyle};
use super::{Summary, graphs, replay};
use crate::pc::display::screen::ROWS;
use crate::pc::{Key, Pc, Rect, Result, Screen};
use crate::programs::warp::common::dialog;
use crate::programs::warp::files::hall_of_fame::HallOfFame;
use crate::programs::warp::reports;
use crate::programs::warp::session::{AfterGame, Session};
use crate::programs::warp::sounds::VICTORY;
use crate::ui::{KeyBar, Message};

const KEYS: [(&str, &str); 4] = [
    ("P", "Print it all"),
    ("6", "Restart, same options"),
    ("7", "Restart, new options"),
    ("Q", "Quit"),
];
/// The last screen's key bar on a phone. The map there reaches down to the key bar, so all the keys
/// must fit on one row.
const NARROW_KEYS: [(&str, &str); 7] = [
    ("G", "Graphs"),
    ("R", "Replay"),
    ("H", "Hall"),
    ("P", "Print"),
    ("M", "Rematch"),
    ("7", "New war"),
    ("Q", "Quit"),
];

pub fn show(pc: &mut Pc, session: &mut Session) -> Result<AfterGame> {
    let (mut notice, mut is_safe) = (session.warning.take(), true);
    let game = &session.campaign.game;
    if session.campaign.features.war_room && game.was_played_out() {
        let entered = HallOfFame::enter(pc, game)?;
        (notice, is_safe) = (Some(entered.message), entered.is_safe);
    }
    if game.was_played_out() {
        pc.play(VICTORY);
    }
    let choice = look_back(pc, session, notice)?;
    // If the disk was unavailable, the game's result could not even be stored for later, so adding
    // it to the hall of fame is tried once more.
    if !is_safe && !HallOfFame::enter(pc, game)?.is_safe {
        pc.notify("The result could not be kept for the hall of fame.".to_string());
    }
    Ok(choice)
}

/// Shows the result, the graphs, the replay and the hall of fame, until the players choose to go.
fn look_back(pc: &mut Pc, session: &Session, mut notice: Option<Message>) -> Result<AfterGame> {
    let (palette, game) = (session.palette(), &session.campaign.game);
    let (summary, review) = Summary::of(game).zip(game.review()).ok_or("The war is not over.")?;
    let war_room = session.campaign.features.war_room;
    let mut shows_chart = war_room;
    loop {
        let look = match shows_chart {
            _ if pc.is_narrow() => GalaxyStyle::Halves,
            true => GalaxyStyle::Chart,
            false => GalaxyStyle::Table,
        };
        result::draw(&mut pc.screen, palette, &summary, look, notice.take().as_ref());
        draw_keys(&mut pc.screen, palette.theme.key_bar, look, war_room);
        let key = pc.read_key()?.with_alternate_keys();
        shows_chart ^= key == Key::F3;
        match key.letter() {
            Some('G') => graphs::show(pc, palette, &summary)?,
            Some('R') => replay::show(pc, palette, game, &review)?,
            Some('M') => return Ok(AfterGame::Rematch),
            Some('H') => match HallOfFame::open(pc) {
                Ok(hall) => {
                    dialog::show_report(pc, palette, game, "Hall of fame", &hall.tables())?;
                    notice = hall.warning.map(Message::Fault);
                }
                Err(error) => notice = Some(Message::Fault(error.into_message()?)),
            },
            Some('P') => notice = Some(dialog::print(pc, "it all", &reports::situation(game))?),
            Some('6') => return Ok(AfterGame::SameOptions),
            Some('7') => return Ok(AfterGame::NewOptions),
            Some('Q') => return Ok(AfterGame::Quit),
            _ => {}
        }
    }
}

/// Draws two rows of keys. After the war room the harmless keys are in the bottom row, because an
/// extra click on "End year" lands there.
fn draw_keys(screen: &mut Screen, key_bar: KeyBar, look: GalaxyStyle, war_room: bool) {
    let other_look = match look {
        GalaxyStyle::Chart => ("F3", "Table"),
        GalaxyStyle::Table => ("F3", "Chart"),
        GalaxyStyle::Halves => return key_bar.draw(screen, &NARROW_KEYS),
    };
    let extras = [
        ("G", "Graphs"),
        ("R", "Replay"),
        other_look,
        ("H", "Hall of fame"),
        ("M", "Rematch, same galaxy"),
    ];
    let (upper, lower) = if war_room { (&KEYS[..], &extras[..]) } else { (&extras[..], &KEYS[..]) };
    screen.fill(Rect::row(ROWS - 1), key_bar.paper, ' ');
    upper.iter().fold(key_bar.left, |column, (key, label)| {
        key_bar.put(screen, ROWS - 1, column, key, label)
    });
    key_bar.draw(screen, lower);
}
