//! WARP by mail: a war that is carried by letters in any chat, with no server.
//!
//! The host's machine has the real game. It sends each friend an invitation with that seat's keys,
//! and after each year one bulletin, in which every seat can open only its own part. A friend's
//! machine rebuilds a game from that, lets the friend plan on it, and seals the plan as a reply.
//!
//! `letter` says what the letters hold, `sealed` encrypts it, and `envelope` turns it into text.
//! `war`, `host` and `friend` are the rules, and `files` stores their results. The screens are
//! `mailbox`, `war_page` and `turn`.

mod envelope;
mod files;
#[cfg(any(test, fuzzing))]
pub mod forgery;
mod friend;
mod host;
mod letter;
mod mailbox;
mod opening;
mod page;
mod paste;
mod sealed;
mod sending;
#[cfg(test)]
mod tests;
mod turn;
mod war;
mod war_page;

use rand::Rng;

use super::palette::Palette;
use super::room::form::{self, answers::Answers};
use super::rules::MOST_SEATS;
use super::switches::Switches;
use crate::pc::{Pc, Result, UnfinishedWork};
use crate::ui::Message;

/// Goes to the mail screen that the command line asks for.
pub fn run(pc: &mut Pc, switches: &Switches) -> Result<()> {
    let opened = match (switches.saved_game.as_deref(), pc.take_link_fragment()) {
        (Some(name), _) if switches.extension().is_some_and(|it| it.starts_with("WM")) => {
            let path = files::bring_in(pc, pc.disk.resolve_path(name)?)?;
            return war_page::show(pc, switches, path, None);
        }
        (Some(name), _) => opening::open_file(pc, name)?,
        (None, Some(fragment)) => match opening::open_text(pc, &fragment) {
            Ok(opened) => opened,
            // Whoever tapped the link may never have seen DOS, so the error is shown on the list of
            // wars and not at the prompt.
            Err(error) => {
                return mailbox::show(pc, switches, Some(Message::Fault(error.into_message()?)));
            }
        },
        (None, None) if switches.friends.is_some() => return start_war(pc, switches),
        (None, None) => return mailbox::show(pc, switches, None),
    };
    war_page::go_to(pc, switches, opened)
}

/// Sets a war up in the war room's form, stores it, and shows it.
fn start_war(pc: &mut Pc, switches: &Switches) -> Result<()> {
    let palette = Palette::for_screen(pc, true);
    let friends = Vec::from_iter(switches.friends.iter().flatten().map(String::as_str));
    if friends.len() + switches.rivals.len() > MOST_SEATS {
        return Err(format!("A war has at most {MOST_SEATS} admirals.").into());
    }
    // In a browser, whoever made the page's link may have chosen the seed of the machine's dice.
    let secret_seed = match pc.page_address() {
        Some(_) => u64::from_le_bytes(pc.system_random.bytes()?),
        None => pc.new_dice().next_u64(),
    };
    let mut answers = Answers::by_mail(&friends, &switches.rivals, secret_seed);
    answers.galaxy = switches.galaxy.unwrap_or(answers.galaxy);
    let Some(new) = form::edit(pc, palette, &mut answers, None)? else { return Ok(()) };
    let war = host::start(new.game, answers.host_seat(), pc.system_random)?;
    let path = files::create(pc, &war)?;
    war_page::show(pc, switches, path, None)
}

/// The wars in which it is this machine's turn, for the home screen and `RESUME`.
pub fn waiting_wars(pc: &Pc) -> Vec<UnfinishedWork> {
    let waiting = |file: crate::pc::disk::Entry| {
        let war = files::load(pc, &file.path).ok().filter(|war| war.is_own_turn())?;
        let command = format!("WARP {}", file.path);
        Some(UnfinishedWork::in_file(file, None, command, war.describe()))
    };
    files::wars(pc).into_iter().filter_map(waiting).collect()
}
