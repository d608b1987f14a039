//! The screen of one war by mail: who is awaited, the letters to send, and the host's commands.

use super::opening::{self, OpenedWar};
use super::page::{Choice, MailScreen};
use super::war::{LetterKind, MailWar};
use super::{files, host, sending, turn};
use crate::pc::{DosPath, Pc, Result};
use crate::programs::warp::action::Action;
use crate::programs::warp::palette::Palette;
use crate::programs::warp::room::battles;
use crate::programs::warp::rules::{MOST_SEATS, Seat};
use crate::programs::warp::switches::Switches;
use crate::programs::warp::{ending, reports};
use crate::ui::Message;

/// Shows the war that some letters have just been opened for.
pub fn go_to(pc: &mut Pc, switches: &Switches, opened: OpenedWar) -> Result<()> {
    opened.map_or(Ok(()), |(path, message)| show(pc, switches, path, Some(message)))
}

/// Shows a war until the user presses Esc. Opening a letter moves on to that letter's war.
pub fn show(
    pc: &mut Pc,
    switches: &Switches,
    mut path: DosPath,
    mut message: Option<Message>,
) -> Result<()> {
    let (palette, mut chosen) = (Palette::for_screen(pc, true), 0);
    loop {
        let war = catch_up(pc, palette, &path)?;
        if let Err(error) = files::write_letters(pc, &war) {
            message = Some(Message::Fault(error.into_message()?));
        }
        let friends = war.friends().iter().filter(|_| war.summary.is_none());
        let friends = Vec::from_iter(friends.map(|keys| keys.seat));
        chosen %= friends.len().max(1);
        let friend = friends.get(chosen).copied();
        let page = MailScreen {
            title: format!("War {} by mail", war.id),
            corner: reports::date(war.game.year(), war.game.last_year()),
            advice: advice(&war),
            rows: friends.iter().map(|&seat| (palette.owner(seat), state(&war, seat))).collect(),
            menu: menu(&war, friend, pc.page_address().is_none()),
            message: message.clone(),
        };
        let Some(choice) = page.choose(pc, &mut chosen)? else { continue };
        let stay = |message: Option<Message>| message.map(|message| (path.clone(), message));
        let done = match (choice, friend, &war.summary) {
            (Choice::Key("Esc"), ..) => return Ok(()),
            (Choice::Pasted(text), ..) => opening::open_text(pc, &text),
            (Choice::Key("O"), ..) => opening::ask(pc),
            (Choice::Key("A"), ..) => sending::ask_for_address(pc).map(stay),
            (Choice::Key("C"), ..) => Ok(stay(sending::share(pc, &war, war.latest_letter()))),
            (Choice::Key("I"), Some(seat), _) => {
                chosen += 1;
                Ok(stay(sending::share(pc, &war, war.letter(LetterKind::Invitation(seat)))))
            }
            (Choice::Key(key @ ("P" | "R")), Some(seat), _) => {
                let command = if key == "P" { host::pass_for } else { host::switch_autopilot };
                let done =
                    files::modify_unless_changed(pc, &path, &war, |it| Ok(command(it, seat)));
                done.map(|(_, report)| stay(Some(report)))
            }
            (_, _, Some(summary)) => ending::result::show(pc, palette, summary).map(|()| None),
            (_, _, None) => turn::take(pc, switches.features, &path, war),
        };
        message = None;
        match done {
            Ok(Some((opened, report))) => (path, message) = (opened, Some(report)),
            Ok(None) => {}
            Err(error) => message = Some(Message::Fault(error.into_message()?)),
        }
    }
}

/// Plays the year if all the orders are in, and shows any battles that have not been seen.
fn catch_up(pc: &mut Pc, palette: &Palette, path: &DosPath) -> Result<MailWar> {
    let random = pc.system_random;
    let (war, ()) = files::modify(pc, path, |war| host::play_if_ready(war, random))?;
    if war.unseen_battles.is_empty() {
        return Ok(war);
    }
    battles::play(pc, palette, &war.game, &[war.prefers_chart; MOST_SEATS], &war.unseen_battles)?;
    Ok(files::modify(pc, path, |war| Ok(std::mem::take(&mut war.unseen_battles)))?.0)
}

/// Returns a friend's row in the host's list: the name, and what the host knows of that friend's
/// turn this year.
fn state(war: &MailWar, seat: Seat) -> String {
    let state = match war.awaited().contains(&seat) {
        true => "awaited",
        _ if war.table.seats[seat.0].is_on_autopilot => "played by a rival",
        _ if !war.game.is_to_move(seat) => "no turn",
        _ if war.table.seats[seat.0].last_action == Some(Action::PassUntilNews) => "skipping",
        false => "orders are in",
    };
    format!("{:4}  {state}", war.name(seat))
}

/// What the user should do next.
fn advice(war: &MailWar) -> String {
    let (year, is_host) = (war.game.year(), war.is_hosted_here());
    match (war.summary.is_some(), war.latest_letter().is_some()) {
        (true, true) => {
            "The war is over. Post the last bulletin, so that all see the result.".into()
        }
        (true, false) => "The war is over.".into(),
        (_, true) if is_host => {
            format!("It is now year {year}. Post its bulletin in the group, and open the replies.")
        }
        _ if is_host => "Send each friend their own invitation, in private, and open their \
                         replies. When all the orders are in, the year is played."
            .into(),
        (_, true) => "Your reply is ready. Post it in the group, where only the host can read \
                      it. Then wait for the next bulletin."
            .into(),
        _ if war.is_own_turn() => {
            format!("Year {year} awaits your orders. Ending your turn gives you a reply to send.")
        }
        _ if war.game.turn().is_some() => {
            format!("You are skipping quiet years, so year {year} needs no reply from you.")
        }
        _ => {
            format!("You hold no system, so you have no turn in year {year}. You can still watch.")
        }
    }
}

/// The keys that can be used now. The host's commands apply to the selected `friend`.
fn menu(war: &MailWar, friend: Option<Seat>, needs_address: bool) -> Vec<(&'static str, String)> {
    let letter = if war.is_hosted_here() { "the bulletin" } else { "your reply" };
    let enter = match war.own_seat() {
        _ if war.summary.is_some() => Some("See the result and the graphs".into()),
        Some(seat) if war.is_own_turn() => Some(format!("Give your orders, as {}", war.name(seat))),
        Some(seat) if !war.game.is_to_move(seat) => Some("Watch the war".into()),
        seat => seat.map(|_| "Look at your orders, or change them".into()),
    };
    let rival = |seat: Seat| match war.table.seats[seat.0].is_on_autopilot {
        true => format!("Give {} the seat back", war.name(seat)),
        false => format!("Seat a rival for {}", war.name(seat)),
    };
    let awaited = friend.filter(|seat| war.awaited().contains(seat));
    let rows = [
        ("C", war.latest_letter().map(|_| format!("Copy or share {letter}"))),
        ("Enter", enter),
        ("I", friend.map(|seat| format!("Copy or share {}'s invitation", war.name(seat)))),
        ("O", Some("Open a letter".into())),
        ("P", awaited.map(|seat| format!("Pass for {}", war.name(seat)))),
        ("R", friend.map(rival)),
        ("A", needs_address.then(|| "Give a web page's address, to make letters links".into())),
    ];
    rows.into_iter().filter_map(|(key, label)| Some((key, label?))).collect()
}
