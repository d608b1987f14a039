//! The order of the screens: from the first story, through each one, to the next.

use super::files;
use super::history::History;
use super::rules::game::Game;
use super::screens::choices::{self, AfterStory};
use super::screens::{guest_list, prompts, reading, reveal, title};
use super::session::Session;
use crate::pc::{Pc, Result, Sound, Tone};

/// The "ta-da" before a story is revealed.
const FANFARE: Sound =
    Sound::Effect(&[Tone::new(523, 90), Tone::rest(30), Tone::new(784, 90), Tone::new(1047, 330)]);

/// Runs plain `ALFIE`: it plays the named story, or asks for one.
pub fn stories(pc: &mut Pc, name: Option<&str>) -> Result<()> {
    in_session(pc, |pc, session| {
        let first = match name.map(|name| files::open(pc, name)) {
            Some(Ok(game)) => Some(game),
            Some(Err(error)) => title::ask_for_story(pc, &mut session.dice, error.into_message()?)?,
            None => match title::offer_resume(pc, &mut session.journal, |_| true)? {
                Some(game) => Some(game),
                None => title::ask_for_story(pc, &mut session.dice, String::new())?,
            },
        };
        play_stories(pc, session, first)
    })
}

/// Runs `ALFIE /PARTY`: it asks for the guests' names, and then calls on each in turn.
pub fn party(pc: &mut Pc, name: Option<&str>) -> Result<()> {
    let named = name.map(|name| files::open(pc, name)).transpose()?;
    in_session(pc, |pc, session| {
        let first = if let Some(mut game) = named {
            game.party = guest_list::ask(pc, session, Vec::new())?;
            game.party.is_some().then_some(game)
        } else {
            match title::offer_resume(pc, &mut session.journal, |game| game.party.is_some())? {
                Some(game) => Some(game),
                None => gather_guests(pc, session, Vec::new())?,
            }
        };
        play_stories(pc, session, first)
    })
}

/// Runs `ALFIE /LAST`: it shows the last finished story again.
pub fn last(pc: &mut Pc) -> Result<()> {
    let mut game = History::last_story(pc)?;
    in_session(pc, |pc, session| {
        let choice = reading::show(pc, &game).and_then(|()| choices::offer(pc, session, &mut game));
        let next = finish_story(pc, session, &game, choice)?;
        play_stories(pc, session, next)
    })
}

pub fn in_session(
    pc: &mut Pc,
    work: impl FnOnce(&mut Pc, &mut Session) -> Result<()>,
) -> Result<()> {
    let mut session = Session::new(pc);
    let ended = pc.full_screen(|pc| work(pc, &mut session));
    session.retry_history(pc);
    ended
}

/// Plays one story after another, until the guests have had enough.
fn play_stories(pc: &mut Pc, session: &mut Session, mut next: Option<Game>) -> Result<()> {
    while let Some(mut game) = next {
        let choice = tell(pc, session, &mut game).and_then(|was_told| {
            if was_told { choices::offer(pc, session, &mut game) } else { Ok(AfterStory::Leave) }
        });
        next = finish_story(pc, session, &game, choice)?;
    }
    Ok(())
}

/// Asks for the words that are missing, and shows the story; false if the guests leave it.
pub fn tell(pc: &mut Pc, session: &mut Session, game: &mut Game) -> Result<bool> {
    // A story resumed from a recovery file may have all its answers already. It is then recorded as
    // the last finished story, which `ALFIE /LAST` shows again.
    if game.is_finished() && !game.answers.is_empty() {
        session.remember_finished(pc, game);
    }
    if !prompts::fill_in(pc, session, game)? {
        return Ok(false);
    }
    pc.play(FANFARE);
    match game.party {
        None => reading::show(pc, game).map(|()| true),
        Some(_) => reveal::show(pc, game),
    }
}

/// Ends `game` in the way that was chosen, and returns the story to play next, if any.
fn finish_story(
    pc: &mut Pc,
    session: &mut Session,
    game: &Game,
    choice: Result<AfterStory>,
) -> Result<Option<Game>> {
    // After power-off or Ctrl+Break, this is the last chance to store the answers.
    session.retry(pc, game);
    let choice = choice?;
    session.forget();
    pc.clear_console();
    match (choice, &game.party) {
        (AfterStory::Quit, _) => Ok(None),
        (_, None) => title::ask_for_story(pc, &mut session.dice, String::new()),
        (AfterStory::AnotherStory, Some(party)) => {
            session.pick_story(pc, party.after(game.answers.len())).map(Some)
        }
        (AfterStory::Leave, Some(party)) => gather_guests(pc, session, party.guests.clone()),
    }
}

/// Asks for more names to add to `guests`, and picks their first story. Returns `None` for Esc.
fn gather_guests(pc: &mut Pc, session: &mut Session, guests: Vec<String>) -> Result<Option<Game>> {
    let party = guest_list::ask(pc, session, guests)?;
    party.map(|party| session.pick_story(pc, party)).transpose()
}
