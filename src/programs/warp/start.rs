//! Starting a war by loading, resuming or setting it up, and going on from one war to the next.

use rand::Rng;

use super::campaign::{Campaign, CurrentScreen, GameAndNextSeed};
use super::classic::{map, setup};
use super::common::title;
use super::files::saved_game::SavedFile;
use super::palette::Palette;
use super::room::form::{self, answers::Answers};
use super::rules::Options;
use super::session::{AfterGame, Session};
use super::switches::{LastingSwitches, Switches};
use crate::pc::{Journal, Pc, Result};
use crate::ui::{self, Message, ResumeAnswer};

/// How the people take part in a war: at one keyboard, or as guests on their own devices.
pub trait PlayMode {
    /// Goes from screen to screen until the players leave this war.
    fn play(&mut self, pc: &mut Pc, session: &mut Session) -> Result<AfterGame>;

    /// Asks for the options of a war to follow `old`. Returns `None` if the players back out.
    fn ask_options(&mut self, pc: &mut Pc, old: &Campaign) -> Result<Option<Campaign>>;
}

/// How the last war stood when WARP ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Finished,
    Unfinished,
}

/// Plays one war after another, until the players quit or leave.
pub fn play_wars(pc: &mut Pc, session: &mut Session, players: &mut impl PlayMode) -> Result<Exit> {
    loop {
        let (choice, old) = (players.play(pc, session)?, &session.campaign);
        let new = match choice {
            AfterGame::Quit => return Ok(Exit::Finished),
            AfterGame::Leave => return Ok(Exit::Unfinished),
            AfterGame::Rematch => Some(old.followed_by(old.rematch())),
            AfterGame::SameOptions => {
                let options = old.game.options().clone();
                choose_map(pc, old.features, options, old.next_seed, None)?
                    .map(|it| old.followed_by(it))
            }
            AfterGame::NewOptions => players.ask_options(pc, old)?,
        };
        // Backing out of the questions or the map returns to the old war.
        if let Some(new) = new {
            session.restart(pc, new)?;
        }
    }
}

/// Chooses the map for a new game. The war room takes the first that the seed gives, but on the
/// 1988 screens the players must approve of one.
pub fn choose_map(
    pc: &mut Pc,
    features: LastingSwitches,
    options: Options,
    seed: u64,
    warning: Option<Message>,
) -> Result<Option<GameAndNextSeed>> {
    if features.war_room {
        return Ok(Some(GameAndNextSeed::offers(options, seed)()));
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
        EarlierGame::Game(old) => return resume(pc, switches, *old, journal).map(Some),
        EarlierGame::Nothing(warning) => warning,
    };
    let game = if switches.features.war_room && !switches.solo {
        let palette = Palette::for_screen(pc, switches.features.colour);
        let galaxy = switches.galaxy.unwrap_or_else(|| form::this_weeks_galaxy(pc));
        form::edit(pc, palette, &mut Answers::usual(&switches.rivals, galaxy), warning)?
    } else {
        ask_for_game(pc, switches, warning)?
    };
    game.map(|game| Session::begin(pc, Campaign::new(game, switches.features), journal)).transpose()
}

/// A game to go on with, and the file that it was loaded from, if any.
type OldGame = (Campaign, Option<SavedFile>);

/// The result of looking for a saved or unfinished game to go on with.
pub enum EarlierGame {
    Game(Box<OldGame>),
    /// There is no game to go on with. The message tells of a recovery file that was set aside or
    /// could not be read.
    Nothing(Option<Message>),
}

/// The game that was `loaded`, or else one that was left unfinished and that the players want.
pub fn old_game(
    pc: &mut Pc,
    switches: &Switches,
    loaded: Option<(Campaign, SavedFile)>,
    journal: &mut Journal,
) -> Result<EarlierGame> {
    if let Some((mut campaign, file)) = loaded {
        if switches.features.war_room {
            campaign.stage = CurrentScreen::Orders;
        }
        return Ok(EarlierGame::Game(Box::new((campaign, Some(file)))));
    }
    let palette = Palette::for_screen(pc, switches.features.colour);
    title::draw(&mut pc.screen, palette);
    let (unfinished, fault) = journal.take::<Campaign>();
    if let Some(fault) = &fault {
        pc.alert(&format!("{fault}\n"))?;
    }
    // The title screen goes away by itself, so its news is shown again with the first question.
    let mut news = fault.as_deref().and_then(|fault| fault.lines().next()).map(Message::fault);
    if let Some(campaign) = unfinished {
        let ask = |game: &str| title::ask(pc, palette, &format!("Resume {game} (Y/N)? "));
        match ui::offer_to_resume(journal, campaign, ask)? {
            ResumeAnswer::Accepted(campaign) => {
                return Ok(EarlierGame::Game(Box::new((campaign, None))));
            }
            ResumeAnswer::SetAside(text) => {
                pc.alert(&format!("{text}\n"))?;
                news.get_or_insert(Message::Done(text));
            }
            ResumeAnswer::Postponed => {}
        }
    }
    if fault.is_some() || !switches.features.war_room {
        title::wait(pc)?;
    }
    Ok(EarlierGame::Nothing(news))
}

pub fn resume(pc: &mut Pc, switches: &Switches, old: OldGame, journal: Journal) -> Result<Session> {
    let (campaign, file) = old;
    let mut session = Session::resume(pc, campaign, journal, switches.features)?;
    session.last_saved = file;
    Ok(session)
}

/// Asks the 1988 start-up questions, unless `/S` skips them, and then offers maps.
fn ask_for_game(
    pc: &mut Pc,
    switches: &Switches,
    mut warning: Option<Message>,
) -> Result<Option<GameAndNextSeed>> {
    let palette = Palette::for_screen(pc, switches.features.colour);
    let options = if switches.solo {
        Some(setup::solo(&switches.rivals))
    } else {
        setup::ask(pc, palette, &switches.rivals, warning.take())?
    };
    let Some(options) = options else {
        return Ok(None);
    };
    let seed = switches.galaxy.map_or_else(|| pc.new_dice().next_u64(), u64::from);
    // A stray Esc must not throw away the answers, so it shows the first map again.
    loop {
        if let Some(game) =
            choose_map(pc, switches.features, options.clone(), seed, warning.take())?
        {
            return Ok(Some(game));
        }
    }
}
