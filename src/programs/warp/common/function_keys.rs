//! The function keys that do the same at the 1988 command entry and in the war room.

use super::{boss, dialog, statistics};
use crate::pc::{Key, Pc, Result};
use crate::programs::warp::campaign::CurrentScreen;
use crate::programs::warp::classic::map;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Game, Seat};
use crate::programs::warp::session::Session;
use crate::programs::warp::switches::LastingSwitches;
use crate::ui::Message;

pub const KEYS: [Key; 8] =
    [Key::F1, Key::F3, Key::F5, Key::F6, Key::F9, Key::F10, Key::SHIFT_F3, Key::SHIFT_F9];

/// Acts on one of the [`KEYS`], and returns what there is to tell the player.
pub fn handle(pc: &mut Pc, session: &mut Session, seat: Seat, key: Key) -> Result<Option<Message>> {
    let (palette, campaign) = (session.palette(), &mut session.campaign);
    match key {
        Key::F1 => session.go_to(pc, CurrentScreen::Menu)?,
        Key::SHIFT_F3 => {
            (campaign.features.war_room, campaign.notice) = (!campaign.features.war_room, None);
            session.store(pc)?;
        }
        Key::SHIFT_F9 if !campaign.shows_reports() => {
            return Ok(Some(Message::fault("In company, Shift+F9 needs the /P switch.")));
        }
        _ => return handle_read_only(pc, palette, campaign.features, &campaign.game, seat, key),
    }
    Ok(None)
}

/// Acts on those of the keys that change nothing in the game.
pub fn handle_read_only(
    pc: &mut Pc,
    palette: &Palette,
    features: LastingSwitches,
    game: &Game,
    seat: Seat,
    key: Key,
) -> Result<Option<Message>> {
    let (name, refuse) = (game.options().name(seat), |text| Ok(Some(Message::fault(text))));
    match key {
        Key::F3 | Key::F5 => {
            match key {
                Key::F3 => map::draw_for(pc, palette, &game.view(seat)),
                _ => statistics::draw(&mut pc.screen, palette, &game.view(seat)),
            }
            pc.read_key()?;
        }
        Key::F6 => boss::show(pc, palette)?,
        Key::F9 if features.report => {
            let title = reports::title(game, &format!("report for Admiral {name}"));
            let text = title + &reports::fleet_report(game, seat);
            return dialog::print(pc, "your report", &text).map(Some);
        }
        Key::F9 => return refuse("F9 prints only if WARP was started with /P."),
        Key::F10 if features.shell => return shell(pc),
        Key::F10 => return refuse("F10 works only if WARP was started with /D."),
        Key::SHIFT_F9 => {
            let text = reports::fleet_report(game, seat);
            dialog::show_report(pc, palette, game, &format!("Report for {name}"), &text)?;
        }
        _ => {}
    }
    Ok(None)
}

fn shell(pc: &mut Pc) -> Result<Option<Message>> {
    let folder = pc.disk.current_directory();
    pc.full_screen(|pc| pc.exec("COMMAND", ""))?;
    let lost = |error| Message::Fault(format!("{error}: WARP cannot return to {folder}."));
    Ok(pc.disk.go_to(&folder).err().map(lost))
}
