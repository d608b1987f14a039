//! The commands that make a report: each chooses its games, lays them out and delivers the pages.

use super::ask::ask_until;
use super::output::deliver;
use super::pages::{Medium, on_new_page};
use super::period::{Days, Period};
use super::report_line::{ReportLine, show, title};
use super::selection::Selection;
use super::session::Session;
use super::team::Team;
use super::{frame_page, graph, handicap, page_one, page_two, sheets, trend};
use crate::pc::{Pc, Result};

const NO_PAPER: &str = "Page two goes only to disk or printer: turn on DISK, 1 or 2. \
    NIGHTS shows it on the screen.";

pub fn calculate(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    let has_paper = session.disk || session.printers.contains(&true);
    let warnings = [
        (session.page_two && !has_paper).then(|| NO_PAPER.into()),
        page_one::series_warning(&selection),
        // The manual's page has no room to say that it is about some days only.
        session.limits.describe().filter(|_| session.limits.period.is_limited()),
    ];
    let first = page_one::lines(&selection);
    let lines = |medium| {
        let has_page_two = session.page_two && medium == Medium::Paper;
        with_later_pages(first.clone(), has_page_two, session, &selection, medium)
    };
    deliver(pc, session, &selection.loaded.path, lines, warnings.into_iter().flatten())
}

/// The `first` page, then page two if it is wanted, and then the graph if it is switched on.
pub fn with_later_pages<'a>(
    first: Vec<ReportLine>,
    has_page_two: bool,
    session: &Session,
    selection: &'a Selection,
    medium: Medium,
) -> impl Iterator<Item = ReportLine> + use<'a> {
    let second = has_page_two.then(|| on_new_page(page_two::lines(selection, medium)));
    let symbol = session.graph_character;
    let graph = session.graph.then(|| graph::lines(selection, symbol, medium, first.len()));
    first.into_iter().chain(second.into_iter().flatten()).chain(graph.into_iter().flatten())
}

pub fn trend(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    let lines = trend::lines(&selection);
    deliver(pc, session, &selection.loaded.path, |_| lines.clone(), None)
}

pub fn nights(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    deliver(pc, session, &selection.loaded.path, |medium| page_two::lines(&selection, medium), None)
}

pub fn frames(pc: &mut Pc, session: &Session) -> Result<()> {
    let selection = session.selection(pc)?;
    let (lines, notice) = frame_page::read(pc, &selection)?;
    deliver(pc, session, &selection.loaded.path, |_| lines.clone(), notice)
}

pub fn sheets(pc: &mut Pc, session: &Session, given: &str) -> Result<()> {
    let selection = session.selection(pc)?;
    let latest = selection.games[selection.games.len() - 1].date;
    let choose = |typed: &str| {
        let days = if typed.is_empty() { Days::only(latest) } else { Days::read(typed)? };
        let period = Period::during(days);
        sheets::check_has_games(&selection, &period).map(|()| period)
    };
    let question = format!("Which night (Enter for {latest})? ");
    let Some(period) = ask_until(pc, &question, given, choose)? else { return Ok(()) };
    let (mut games, notice) = selection.with_frames(pc)?;
    games.retain(|(game, _)| period.contains(game.date));
    let lines = |medium| sheets::lines(&selection, &games, medium);
    deliver(pc, session, &selection.loaded.path, lines, notice)
}

pub fn team(pc: &mut Pc, session: &Session, pattern: &str) -> Result<()> {
    let team = Team::read(pc, pattern, &session.limits)?;
    let lines = |medium| team.lines(session.league.handicap, medium);
    deliver(pc, session, &team.stand_in, lines, session.league.fault.clone())
}

/// `HDCP`. With nothing `typed`, it shows the handicap and asks for the league's rule.
pub fn handicap(pc: &mut Pc, session: &mut Session, typed: &str) -> Result<()> {
    let old = session.league.handicap;
    let new = if typed.is_empty() {
        let sentence = handicap::sentence(old, &session.selection(pc)?.games);
        show(pc, [sentence])?;
        let Some(new) = handicap::ask(pc, old)? else { return Ok(()) };
        new
    } else {
        old.with(typed)?
    };
    let warning = session.league.remember(pc, new)?;
    if session.loaded.is_none() {
        return handicap::confirm(pc, new, warning);
    }
    let selection = session.selection(pc)?;
    let lines = |medium| match medium {
        Medium::Screen => vec![handicap::sentence(new, &selection.games)],
        Medium::Paper => [vec![title(&selection)], handicap::lines(new, &selection)].concat(),
    };
    deliver(pc, session, &selection.loaded.path, lines, warning)
}
