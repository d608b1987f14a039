//! `WARP /MAIL`: the list of this machine's wars by mail.

use super::page::{Choice, MailScreen};
use super::{files, opening, start_war, war_page};
use crate::pc::{DosPath, Pc, Result};
use crate::programs::warp::palette::{STRONG, TEXT};
use crate::programs::warp::switches::Switches;
use crate::ui::Message;

const ADVICE: &str = "Play with friends anywhere, a year at a time, through any chat. One of you \
                      starts a war, and the others open their invitations.";
const MENU: [(&str, &str); 4] = [
    ("Enter", "Go to the chosen war"),
    ("N", "Start a new war"),
    ("O", "Open a letter"),
    ("Del", "Delete the chosen war"),
];

/// Shows the list until the user presses Esc.
pub fn show(pc: &mut Pc, switches: &Switches, mut message: Option<Message>) -> Result<()> {
    let mut chosen = 0;
    loop {
        let paths = Vec::from_iter(files::wars(pc).into_iter().map(|file| file.path));
        chosen = chosen.min(paths.len().saturating_sub(1));
        let row = |path: &DosPath| match files::load(pc, path) {
            Ok(war) => (if war.is_own_turn() { STRONG } else { TEXT }, war.describe()),
            Err(_) => (TEXT, format!("{} cannot be opened", path.file_name())),
        };
        let menu = if paths.is_empty() { &MENU[1..3] } else { &MENU };
        let page = MailScreen {
            rows: paths.iter().map(row).collect(),
            menu: menu.iter().map(|&(key, label)| (key, label.into())).collect(),
            message: message.clone(),
            ..MailScreen::new("Wars by mail", ADVICE)
        };
        let Some(choice) = page.choose(pc, &mut chosen)? else { continue };
        let done = match choice {
            Choice::Key("Esc") => return Ok(()),
            Choice::Key("Enter") => war_page::show(pc, switches, paths[chosen].clone(), None),
            Choice::Key("Del") => delete(pc, &paths[chosen]),
            Choice::Key("N") => start_war(pc, switches),
            Choice::Key(_) => opening::ask(pc).and_then(|it| war_page::go_to(pc, switches, it)),
            Choice::Pasted(text) => {
                opening::open_text(pc, &text).and_then(|it| war_page::go_to(pc, switches, it))
            }
        };
        message = done.err().map(|error| error.into_message().map(Message::Fault)).transpose()?;
    }
}

fn delete(pc: &mut Pc, path: &DosPath) -> Result<()> {
    let war = files::load(pc, path)?;
    let loss = match war.is_hosted_here() {
        true => "You are its host, so without it nobody can play on.",
        false => "Your invitation can bring it back.",
    };
    let page = MailScreen::new(&format!("War {}", war.id), &format!("{}. {loss}", war.describe()));
    if page.confirm(pc, "Delete it", "Keep it")? { files::delete(pc, path, &war) } else { Ok(()) }
}
