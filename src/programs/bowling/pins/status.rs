//! `STAT` and `VIEW`: what is in memory.

use super::session::{Loaded, Session};
use super::theme::{FRAME, GOOD, HEADING, LABEL, THEME, VALUE};
use crate::pc::text::counted;
use crate::pc::{Pc, Result};
use crate::programs::bowling::scores::{COLUMN_GUIDE, MOST_GAMES};
use crate::ui;

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "ON" } else { "OFF" }
}

pub fn matched(session: &Session) -> String {
    match session.matched {
        None => on_or_off(false).into(),
        Some(games) if games > MOST_GAMES => "ON, for every game".into(),
        Some(games) => format!("ON, for the last {}", counted(games, "game")),
    }
}

pub fn show(pc: &mut Pc, session: &Session) -> Result<()> {
    let (file, games) = match &session.loaded {
        None => ("none".into(), "0".into()),
        Some(Loaded { path, file }) if file.unreadable > 0 => {
            let rows = counted(file.unreadable, "unreadable row");
            (path.to_string(), format!("{}, less {rows}", file.games.len()))
        }
        Some(Loaded { path, file }) => (path.to_string(), file.games.len().to_string()),
    };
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
        ("Match", ink(session.matched.is_some()), &matched(session)),
        ("", LABEL, ""),
        ("Graph character", VALUE, &session.graph_character.to_string()),
        ("Handicap", VALUE, &session.handicap.to_string()),
    ];
    THEME.print_panel(pc, "STATUS", &rows)
}

pub fn view(pc: &mut Pc, loaded: &Loaded) -> Result<()> {
    let games = &loaded.file.games;
    let has_years = games.iter().any(|game| game.date.year.is_some());
    let date_width = if has_years { "NOV-02-1989".len() } else { "NOV-02".len() };
    let aligned = |row: &str| {
        let (date, rest) = row.split_once(' ').unwrap_or_default();
        format!("{date:date_width$} {}", rest.trim_start())
    };
    pc.paged(|pc| {
        ui::print_pieces(pc, &[(HEADING, "   GAME  "), (HEADING, &aligned(COLUMN_GUIDE))])?;
        for (number, game) in (1..).zip(games) {
            if pc.paging_stopped() {
                break;
            }
            let (number, row) = (format!("{number:7}  "), aligned(&game.to_string()));
            ui::print_pieces(pc, &[(FRAME, &number), (LABEL, &row)])?;
        }
        Ok(())
    })
}
