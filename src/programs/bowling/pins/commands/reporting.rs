//! The commands that make a report: each chooses its games, lays them out and delivers the pages.

use super::ask_until;
use super::output::deliver;
use crate::pc::{DosPath, Pc, Result};
use crate::programs::bowling::figures::handicap::Handicap;
use crate::programs::bowling::pins::reports::line::{show, title};
use crate::programs::bowling::pins::reports::pagination::OutputMedium;
use crate::programs::bowling::pins::reports::{
    frames, handicap, page_one, page_two, sheets, team, trend, with_later_pages,
};
use crate::programs::bowling::pins::selection::Selection;
use crate::programs::bowling::pins::selection::period::{DateSpan, Period};
use crate::programs::bowling::pins::selection::team::Team;
use crate::programs::bowling::pins::session::Session;
use crate::programs::bowling::pins::theme::THEME;
use crate::ui::Message;

const NO_PAPER: &str = "Page two goes only to disk or printer: turn on DISK, 1 or 2. \
    NIGHTS shows it on the screen.";

/// Where a report goes with `DISK` on. Each kind has its own extension, so none replaces another.
fn disk_copy(pc: &Pc, selection: &Selection, extension: &str) -> DosPath {
    pc.disk.sibling(&selection.loaded.path, extension)
}

pub fn calculate(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    let has_paper = session.disk || session.printers.contains(&true);
    let warnings = [
        (session.page_two && !has_paper).then(|| NO_PAPER.into()),
        page_one::series_warning(&selection),
        // Page one keeps the manual's layout, so FROM and TO are mentioned in a message after it.
        session.limits.describe().filter(|_| session.limits.period.is_limited()),
    ];
    let first = page_one::lines(&selection);
    let lines = |medium| {
        let has_page_two = session.page_two && medium == OutputMedium::Paper;
        with_later_pages(first.clone(), has_page_two, session, &selection, medium)
    };
    deliver(pc, session, disk_copy(pc, &selection, "BWL"), lines, warnings.into_iter().flatten())
}

pub fn trend(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    let lines = |medium| trend::lines(&selection, medium);
    deliver(pc, session, disk_copy(pc, &selection, "TRD"), lines, None)
}

pub fn nights(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    deliver(
        pc,
        session,
        disk_copy(pc, &selection, "NTS"),
        |medium| page_two::lines(&selection, medium),
        None,
    )
}

pub fn frames(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    let (figures, notice) = frames::read(pc, &selection)?;
    let lines = |medium| frames::lines(&selection, &figures, medium);
    deliver(pc, session, disk_copy(pc, &selection, "FRM"), lines, notice)
}

pub fn sheets(pc: &mut Pc, session: &Session, given: &str) -> Result<()> {
    let selection = session.selection(pc)?;
    let latest = selection.games[selection.games.len() - 1].date;
    let choose = |typed: &str| {
        let days = if typed.is_empty() { DateSpan::only(latest) } else { DateSpan::read(typed)? };
        let period = Period::during(days);
        sheets::check_has_games(&selection, &period).map(|()| period)
    };
    let question = format!("Which night (Enter for {latest})? ");
    let Some(period) = ask_until(pc, &question, given, choose)? else { return Ok(()) };
    let (mut games, notice) = selection.with_frames(pc)?;
    games.retain(|(game, _)| period.contains(game.date));
    let lines = |medium| sheets::lines(&selection, &games, medium);
    deliver(pc, session, disk_copy(pc, &selection, "SHT"), lines, notice)
}

pub fn team(pc: &mut Pc, session: &Session, pattern: &str) -> Result<()> {
    let team = Team::read(pc, pattern, &session.limits)?;
    let lines = |medium| team::lines(&team, session.handicap.rule, medium);
    deliver(pc, session, team.disk_copy.clone(), lines, session.handicap.fault.clone())
}

/// `HDCP`. With nothing `typed`, it shows the handicap and asks for the league's rule.
pub fn handicap(pc: &mut Pc, session: &mut Session, typed: &str) -> Result<()> {
    let old = session.handicap.rule;
    let new = if typed.is_empty() {
        let sentence = handicap::sentence(old, &session.selection(pc)?.games);
        show(pc, [sentence])?;
        let Some(new) = ask_for_rule(pc, old)? else { return Ok(()) };
        new
    } else {
        old.with(typed)?
    };
    let warning = session.handicap.remember(pc, new)?;
    if session.loaded.is_none() {
        THEME.say(pc, &Message::done(format!("Handicaps are now {new}.")))?;
        return warning.map_or(Ok(()), |warning| THEME.say(pc, &Message::Warning(warning)));
    }
    let selection = session.selection(pc)?;
    let lines = |medium| match medium {
        OutputMedium::Screen => vec![handicap::sentence(new, &selection.games)],
        _ => [vec![title(&selection)], handicap::lines(new, &selection, medium)].concat(),
    };
    deliver(pc, session, disk_copy(pc, &selection, "HCP"), lines, warning)
}

fn ask_for_rule(pc: &mut Pc, old: Handicap) -> Result<Option<Handicap>> {
    let question = format!("Basis (Enter for {}): ", old.basis);
    let Some(new) = ask_until(pc, &question, "", |typed| old.with_basis(typed))? else {
        return Ok(None);
    };
    let question = format!("Percentage (Enter for {}): ", old.percentage);
    ask_until(pc, &question, "", |typed| new.with_percentage(typed))
}
