//! `STAT` and `VIEW`: what is in memory.

use crate::pc::text::counted;
use crate::pc::{Pc, Result};
use crate::programs::bowling::pins::reports::line::{self, ReportLine};
use crate::programs::bowling::pins::selection::games_in;
use crate::programs::bowling::pins::session::Session;
use crate::programs::bowling::pins::theme::{FRAME, GOOD, HEADING, LABEL, THEME, VALUE};
use crate::programs::bowling::scores::{COLUMN_GUIDE, MOST_GAMES};
use crate::ui::Message;

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "ON" } else { "OFF" }
}

/// Describes the `MATCH` setting, which limits reports to the latest so many games.
pub fn describe_match(session: &Session) -> String {
    match session.limits.matched {
        None => on_or_off(false).into(),
        Some(games) if games > MOST_GAMES => "ON, for every game".into(),
        Some(games) => format!("ON, for the last {}", counted(games, "game")),
    }
}

pub fn show(pc: &mut Pc, session: &Session) -> Result<()> {
    let (file, games) = match &session.loaded {
        None => ("none".into(), "0".into()),
        Some(loaded) => {
            let games = format!("{}{}", loaded.file.games.len(), loaded.less_unreadable_rows());
            (loaded.path.to_string(), games)
        }
    };
    let period = &session.limits.period;
    let dates = if period.is_limited() { period.to_string() } else { "all".into() };
    let ink = |is_on| if is_on { GOOD } else { LABEL };
    let switch = |name, is_on| (name, ink(is_on), on_or_off(is_on));
    let rows = [
        ("File", VALUE, file.as_str()),
        ("Games", VALUE, &games),
        ("Folder", VALUE, &pc.disk.current_directory().to_string()),
        ("", LABEL, ""),
        switch("Disk output", session.disk),
        switch("Printer LPT1", session.printers[0]),
        switch("Printer LPT2", session.printers[1]),
        switch("Page two", session.page_two),
        switch("Graph", session.graph),
        ("Match", ink(session.limits.matched.is_some()), &describe_match(session)),
        ("Dates", ink(period.is_limited()), &dates),
        ("", LABEL, ""),
        ("Graph character", VALUE, &session.graph_character.to_string()),
        ("Handicap", VALUE, &session.handicap.rule.to_string()),
    ];
    THEME.print_panel(pc, "STATUS", &rows)
}

/// Says which dates count now, and how many of the loaded games are on them.
pub fn show_period(pc: &mut Pc, session: &Session) -> Result<()> {
    let period = &session.limits.period;
    let Some(loaded) = &session.loaded else {
        return THEME.say(pc, &Message::done(format!("Using games {period}.")));
    };
    let (count, all) = (games_in(loaded, period)?.len(), &loaded.file.games);
    THEME.say(pc, &Message::done(format!("Using games {period}: {count} of {}.", all.len())))?;
    period.explain_years(all).map_or(Ok(()), |years| THEME.say(pc, &Message::Warning(years)))
}

/// Lists the games within `FROM` and `TO`, each with its number in the whole file.
pub fn view(pc: &mut Pc, session: &Session) -> Result<()> {
    let (loaded, period) = (session.loaded()?, &session.limits.period);
    games_in(loaded, period)?;
    let games = &loaded.file.games;
    let has_years = games.iter().any(|game| game.date.year.is_some());
    let date_width = if has_years { "NOV-02-1989".len() } else { "NOV-02".len() };
    let aligned = |row: &str| {
        let (date, rest) = row.split_once(' ').unwrap_or_default();
        format!("{date:date_width$} {}", rest.trim_start())
    };
    let heading = ReportLine::new(HEADING, format!("   GAME  {}", aligned(COLUMN_GUIDE)));
    let rows =
        (1..).zip(games).filter(|(_, game)| period.contains(game.date)).map(|(number, game)| {
            ReportLine::new(FRAME, format!("{number:7}  ")).and(LABEL, aligned(&game.to_string()))
        });
    pc.paged(|pc| line::show(pc, [heading].into_iter().chain(rows)))
}
