//! How a game comes to be played: it is loaded, resumed, or set up afresh.

use rand::Rng;

use super::campaign::{Campaign, NewGame, Stage};
use super::classic::{banner, map, setup};
use super::files::saved_game::SavedFile;
use super::palette::Palette;
use super::room;
use super::rules::Options;
use super::session::Session;
use super::switches::{Features, Switches};
use crate::pc::{Journal, Pc, Result};
use crate::ui::{self, Message, Offer};

/// The war room takes the first map that the seed gives. In 1988 the players must approve of one.
pub fn choose_map(
    pc: &mut Pc,
    features: Features,
    options: Options,
    seed: u64,
    warning: Option<Message>,
) -> Result<Option<NewGame>> {
    if features.war_room {
        return Ok(Some(NewGame::offers(options, seed)()));
    }
    let palette = Palette::for_screen(pc, features.colour);
    map::choose(pc, palette, options, seed, warning)
}

/// A game that is loaded, resumed or new; `None` if the players back out.
pub fn first_game(
    pc: &mut Pc,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
) -> Result<Option<Session>> {
    let mut journal = pc.journal::<Campaign>(None);
    let warning = match old_game(pc, switches, loaded, &mut journal)? {
        Found::Game(old) => return resume(pc, switches, *old, journal).map(Some),
        Found::Nothing(warning) => warning,
    };
    let game = if switches.features.war_room && !switches.solo {
        let palette = Palette::for_screen(pc, switches.features.colour);
        room::form::fill_in(pc, palette, None, &switches.rivals, warning)?
    } else {
        ask_for_game(pc, switches, warning)?
    };
    game.map(|game| Session::begin(pc, Campaign::new(game, switches.features), journal)).transpose()
}

/// A game to go on with, and the file that it was loaded from, if any.
type OldGame = (Campaign, Option<SavedFile>);

pub enum Found {
    Game(Box<OldGame>),
    /// The message tells of a recovery file that could not be used.
    Nothing(Option<Message>),
}

/// The game that was `loaded`, or else one that was left unfinished and that the players want.
pub fn old_game(
    pc: &mut Pc,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
    journal: &mut Journal,
) -> Result<Found> {
    if let Some((mut campaign, file)) = loaded {
        if switches.features.war_room {
            campaign.stage = Stage::Orders;
        }
        return Ok(Found::Game(Box::new((campaign, Some(file)))));
    }
    let palette = Palette::for_screen(pc, switches.features.colour);
    banner::draw(&mut pc.screen, palette);
    let (unfinished, fault) = journal.take::<Campaign>();
    if let Some(fault) = &fault {
        pc.alert(&format!("{fault}\n"))?;
    }
    let has_news = fault.is_some() || unfinished.is_some();
    if let Some(campaign) = unfinished {
        let ask = |game: &str| banner::ask(pc, palette, &format!("Resume {game} (Y/N)? "));
        match ui::offer_to_resume(journal, campaign, ask)? {
            Offer::Accepted(campaign) => return Ok(Found::Game(Box::new((campaign, None)))),
            Offer::SetAside(news) => pc.alert(&format!("{news}\n"))?,
            Offer::Postponed => {}
        }
    }
    if has_news || !switches.features.war_room {
        banner::wait(pc)?;
    }
    // The banner passes by itself, so the first question tells of the fault again.
    Ok(Found::Nothing(fault.as_deref().and_then(|fault| fault.lines().next()).map(Message::fault)))
}

pub fn resume(pc: &mut Pc, switches: &Switches, old: OldGame, journal: Journal) -> Result<Session> {
    let (campaign, file) = old;
    let mut session = Session::resume(pc, campaign, journal, switches.features)?;
    session.last_saved = file;
    Ok(session)
}

/// The questions of 1988, unless `/S` skips them, and then the map.
fn ask_for_game(
    pc: &mut Pc,
    switches: &Switches,
    mut warning: Option<Message>,
) -> Result<Option<NewGame>> {
    let palette = Palette::for_screen(pc, switches.features.colour);
    let options = if switches.solo {
        Some(setup::solo(&switches.rivals))
    } else {
        setup::ask(pc, palette, &switches.rivals, warning.take())?
    };
    let Some(options) = options else {
        return Ok(None);
    };
    let seed = pc.new_dice().next_u64();
    // A stray Esc must not throw away the answers, so it shows the first map again.
    loop {
        if let Some(game) =
            choose_map(pc, switches.features, options.clone(), seed, warning.take())?
        {
            return Ok(Some(game));
        }
    }
}
