//! `ALFIE /G`: a party whose guests answer on their phones. This file leads from the lobby through
//! each story to the next, `words` collects the answers for one story, and `turns` decides when a
//! guest loses a word to another.

mod turns;
mod words;

use super::deal::{PhoneParty, SharedStory};
use super::rules::game::Game;
use super::rules::party::{MOST_GUESTS, Party};
use super::screens::choices::{self, AfterStory};
use super::screens::theme::THEME;
use super::screens::{phones, title};
use super::session::Session;
use super::{files, play};
use crate::pc::remote::{PromptId, ViewContent};
use crate::pc::{Journal, Pc, Result};
use crate::ui::lobby::{GameHost, ask_for_server, lobby};
use crate::ui::{self, ResumeAnswer};

/// One run of `ALFIE /G`.
struct GuestParty<'a> {
    session: &'a mut Session,
    host: GameHost,
    gathering: PhoneParty,
    journal: Journal,
    /// How many blanks the earlier stories had. It decides who is asked first in the next story,
    /// and gives every blank of the party its own prompt ID.
    dealt: PromptId,
}

/// Hosts `ALFIE /G`, a party whose guests answer on their phones. It plays the named story, if any,
/// and then stories that ALFIE picks without showing their names.
pub fn host(pc: &mut Pc, name: Option<&str>) -> Result<()> {
    let named = name.map(|name| files::open(pc, name)).transpose()?;
    let server = ask_for_server(pc, &THEME)?;
    play::in_session(pc, |pc, session| {
        let mut journal = pc.journal::<PhoneParty>(None);
        let earlier = offer_resume(pc, &mut journal)?;
        let (invitation, deal) = earlier.map(|it| (it.invitation, it.deal)).unzip();
        let mut host = GameHost::open(server, "ALFIE", invitation)?;
        host.capacity = MOST_GUESTS;
        host.advice = "It will stand beside the words that you give.".into();
        let gathering = PhoneParty { invitation: host.invitation.clone(), deal: deal.flatten() };
        let mut party = GuestParty { session, host, gathering, journal, dealt: 0 };
        party.play_stories(pc, named)?;
        party.journal.clear();
        party.host.end();
        Ok(())
    })
}

fn offer_resume(pc: &mut Pc, journal: &mut Journal) -> Result<Option<PhoneParty>> {
    let (left, fault) = journal.take::<PhoneParty>();
    fault.into_iter().for_each(|fault| pc.notify(fault.replace('\n', " ")));
    let Some(gathering) = left else { return Ok(None) };
    title::draw_banner(&mut pc.screen);
    let offer = ui::offer_to_resume(journal, gathering, |party| {
        let remark =
            format!("ALFIE was stopped in {party}.\nY keeps the same link. N sets it aside.");
        THEME.confirm_in_box(pc, "An unfinished party", &remark, "Resume it")
    })?;
    Ok(if let ResumeAnswer::Accepted(gathering) = offer { Some(gathering) } else { None })
}

fn show_story(host: &mut GameHost, game: &Game) {
    host.show_result(ViewContent::Card(phones::story(host.title, game)));
}

impl GuestParty<'_> {
    fn play_stories(&mut self, pc: &mut Pc, mut named: Option<Game>) -> Result<()> {
        let mut needs_lobby = true;
        loop {
            if self.gathering.deal.is_none() {
                if (needs_lobby || self.host.invitation.guests.is_empty()) && !self.lobby(pc)? {
                    return Ok(());
                }
                self.deal(pc, named.take())?;
            }
            let next = match self.gather_words(pc)? {
                Some(mut game) => self.tell(pc, &mut game)?,
                None => AfterStory::Leave,
            };
            self.session.forget();
            let blanks = self.gathering.deal.take().map_or(0, |deal| deal.count().1);
            self.dealt = self.dealt.wrapping_add(blanks as PromptId);
            self.store(pc);
            match next {
                AfterStory::Quit => return Ok(()),
                other => needs_lobby = matches!(other, AfterStory::Leave),
            }
        }
    }

    fn lobby(&mut self, pc: &mut Pc) -> Result<bool> {
        lobby(pc, &THEME, &mut self.host, |pc, host| {
            self.gathering.invitation.clone_from(&host.invitation);
            pc.checkpoint(&mut self.journal, &self.gathering);
        })
    }

    /// Starts the `named` story, or one that ALFIE picks, and gives every guest a first blank, even
    /// a guest whose phone is locked. If there are fewer blanks than guests, connected guests get
    /// them first.
    fn deal(&mut self, pc: &mut Pc, named: Option<Game>) -> Result<()> {
        let mut game =
            named.map_or_else(|| self.session.pick_story(pc, Party::new(Vec::new())), Ok)?;
        game.party = None;
        let mut guests = self.host.invitation.guests.clone();
        let first = self.dealt as usize % guests.len().max(1);
        guests.rotate_left(first);
        guests.sort_by_key(|guest| !self.host.is_present(guest.token));
        let deal = self.gathering.deal.insert(SharedStory::new(game));
        guests.iter().for_each(|guest| _ = deal.deal_to(guest));
        self.store(pc);
        Ok(())
    }

    /// Shows the finished story on the host's screen. The phones get it only once it has been read
    /// out.
    fn tell(&mut self, pc: &mut Pc, game: &mut Game) -> Result<AfterStory> {
        self.host.pause_with("All done!", "Look at the big screen.");
        if !play::tell(pc, self.session, game)? {
            return Ok(AfterStory::Leave);
        }
        show_story(&mut self.host, game);
        choices::offer_with(pc, self.session, game, |pc, session, game, entry| {
            game.apply(&entry);
            session.remember_finished(pc, game);
            self.gathering.deal.as_mut().and_then(|deal| deal.fill(&entry));
            pc.checkpoint(&mut self.journal, &self.gathering);
            show_story(&mut self.host, game);
        })
    }

    fn store(&mut self, pc: &mut Pc) {
        self.gathering.invitation.clone_from(&self.host.invitation);
        pc.checkpoint(&mut self.journal, &self.gathering);
    }
}
