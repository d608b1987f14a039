//! Opening letters, whether they were pasted, read from a file or carried by a link.

use super::letter::{Bulletin, Letter, SeatKeys, WarId};
use super::page::MailScreen;
use super::war::HostOrFriend;
use super::{envelope, files, friend, host};
use crate::pc::disk::with_default_extension;
use crate::pc::text::LikelyOrigin;
use crate::pc::{DosPath, Pc, Result};
use crate::ui::Message;

/// The size limit of a file that is searched for letters. It is large because the file may hold a
/// whole chat.
const LIMIT_MEGABYTES: u64 = 4;

/// The file of the war that some letters were for, and what to tell the user about them. It is
/// `None` if the user backed out.
pub type OpenedWar = Option<(DosPath, Message)>;

/// Opens every letter in `text`. It fails only if none could be opened.
pub fn open_text(pc: &mut Pc, text: &str) -> Result<OpenedWar> {
    let (mut opened, mut faults) = (Vec::new(), Vec::new());
    for letter in Letter::find_all(text) {
        match letter.and_then(|letter| open(pc, letter)) {
            Ok(one) => opened.extend(one),
            Err(error) => faults.push(error.into_message()?),
        }
    }
    faults.dedup();
    let (count, faults) = (opened.len(), faults.join(" "));
    Ok(match (opened.pop(), faults.is_empty()) {
        (None, false) => return Err(faults.into()),
        (Some((path, _)), false) => {
            Some((path, Message::Warning(format!("Opened {count}, but not all. {faults}"))))
        }
        (Some((path, _)), true) if count > 1 => {
            Some((path, Message::Done(format!("{count} letters were opened."))))
        }
        (only, true) => only,
    })
}

/// Opens the letters in a file. `.LTR` may be left off, and the file may be in `C:\MAIL`.
pub fn open_file(pc: &mut Pc, name: &str) -> Result<OpenedWar> {
    let name = with_default_extension(name, "LTR");
    let places = [name.clone(), format!(r"{}\{name}", files::FOLDER)];
    let mut paths = places.iter().filter_map(|place| pc.disk.resolve_path(place).ok());
    let path = paths.find(|it| pc.disk.is_file(it)).ok_or(format!("{name}: File not found."))?;
    let text = pc.load_text(&path, LIMIT_MEGABYTES, LikelyOrigin::Dos);
    open_text(pc, &text.map_err(|error| error.reworded(|why| format!("{name}: {why}.")))?.content)
}

/// Asks for a letter, which may be pasted or named as a file, and opens it.
pub fn ask(pc: &mut Pc) -> Result<OpenedWar> {
    let advice = "Paste a letter or its link, or several at once. Other words around them do no \
                  harm. Or type the name of a .LTR file.";
    match MailScreen::new("Open a letter", advice).ask(pc, "Letter:")? {
        Some(text) if envelope::has_letter(&text) || text.contains('\n') => open_text(pc, &text),
        Some(name) if !name.is_empty() => open_file(pc, &name),
        _ => Ok(None),
    }
}

fn open(pc: &mut Pc, letter: Letter) -> Result<OpenedWar> {
    match letter {
        Letter::Invitation(id, keys, first) => accept(pc, id, keys, &first),
        Letter::Reply(id, seat, reply) => {
            let unknown =
                format!("That is a reply in another war, {id}. Only its host can open it.");
            let path = files::of_war(pc, id).into_iter().next().ok_or(unknown)?;
            let (_, report) = files::modify(pc, &path, |war| host::take_reply(war, seat, &reply))?;
            Ok(Some((path, report)))
        }
        Letter::Bulletin(id, bulletin) => {
            let advice = "If you play in it, open your invitation first.";
            let mut opened =
                Err(format!("That bulletin is from another war, {id}. {advice}").into());
            // Several friends may share this device, so one war may have a file for each of them.
            for path in files::of_war(pc, id) {
                let (_, report) =
                    files::modify(pc, &path, |it| friend::take_bulletin(it, &bulletin))?;
                opened = Ok(Some((path, report)));
            }
            opened
        }
    }
}

/// Goes to the seat that an invitation is for. If this disk does not have that seat, the user is
/// asked first, because a link may come from a stranger.
fn accept(pc: &mut Pc, id: WarId, keys: SeatKeys, first: &Bulletin) -> Result<OpenedWar> {
    let war = friend::join(id, keys, first, pc.system_random)?;
    let name = war.name(keys.seat);
    for path in files::of_war(pc, id) {
        match files::load(pc, &path)?.role {
            HostOrFriend::Friend(friend) if friend.keys == keys => {
                return Ok(Some((
                    path,
                    Message::Plain(format!("You have {name}'s seat already.")),
                )));
            }
            HostOrFriend::Friend(friend) if friend.keys.group == keys.group => {}
            HostOrFriend::Host(host) if host.friends.contains(&keys) => {}
            _ => Err(format!("You have a different war {id}, so that invitation was not opened."))?,
        }
    }
    let admirals = war.names(war.game.options().seats());
    let advice = format!("You are invited to a war by mail among {admirals}.");
    let yes = format!("Join as {name}, and keep the war on this disk");
    if !MailScreen::new("An invitation", &advice).confirm(pc, &yes, "Do not join")? {
        return Ok(None);
    }
    let welcome = format!("Welcome, {name}. Keep the invitation: it is your seat on any device.");
    Ok(Some((files::create(pc, &war)?, Message::Done(welcome))))
}
