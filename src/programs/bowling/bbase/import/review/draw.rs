//! Drawing the review: the roles, the grid, each bowler's figures, and what to do next.

use super::ReviewScreen;
use crate::pc::text::{counted, shortened};
use crate::pc::{Attribute, ClickAction, Colour, Key, Pane, Pc, Rect, Screen};
use crate::programs::bowling::bbase::import::destination::RowComparison;
use crate::programs::bowling::bbase::theme::{FRAME, HEADING, LABEL, THEME, VALUE, on_blue};
use crate::programs::bowling::import::{ColumnRole, RowKind};
use crate::ui::{self, Message};

/// How many rows of the sheet are on the screen.
pub const PAGE: usize = 12;
const ROLE_ROW: usize = 2;
const TOTALS_ROW: usize = ROLE_ROW + PAGE + 2;
const NOTE: Rect = Rect::new(21, 2, 3, 78);
const DIM: Attribute = on_blue(Colour::Cyan);
const ROLE: Attribute = Attribute::ink(Colour::Black).on(Colour::Cyan);

/// A clickable area of the review screen, with what a click does: the row and the column that the
/// cursor goes to, and any key that is then pressed.
type ClickTarget = (Rect, usize, usize, Option<Key>);

impl ReviewScreen<'_> {
    /// The words in the margin beside a row, and their colour.
    pub(super) fn status(&self, row: usize) -> (&'static str, Attribute) {
        let (mark, plan) = (&self.import.outcome.reading.marks[row], &self.import.plan);
        match (mark.kind, self.comparison.rows.get(row).copied().flatten()) {
            _ if plan.sections[plan.section_of(row)].heading == Some(row) => ("headings", FRAME),
            (RowKind::Games, _) if mark.is_in_doubt => ("? taken", HEADING),
            _ if mark.is_in_doubt => ("? left out", HEADING),
            (RowKind::Games, Some(RowComparison::Changed)) => ("changed", HEADING),
            (RowKind::Games, Some(RowComparison::There)) => ("is there", LABEL),
            (RowKind::Games, _) => ("new", on_blue(Colour::LightGreen)),
            (RowKind::Fault, _) => ("! left out", on_blue(Colour::LightRed)),
            (RowKind::Unwanted, _) => ("not chosen", DIM),
            (RowKind::NotAGame | RowKind::Other, _) => ("not a game", DIM),
        }
    }

    pub(super) fn draw(&mut self, pc: &mut Pc) -> Vec<ClickTarget> {
        let (width, screen) = (if pc.is_narrow() { 50 } else { 80 }, &mut pc.screen);
        let (import, last) = (&self.import, self.import.sheet().len() - 1);
        self.row = self.row.min(last);
        self.top = self
            .top
            .min(last.saturating_sub(PAGE - 1))
            .clamp(self.row.saturating_sub(PAGE - 1), self.row);
        let title = format!("IMPORT ■ {} {}", import.file.name, import.sheet().name);
        let target =
            if import.plan.is_for_everyone() { &self.destination.folder } else { &import.target };
        THEME.page(screen, &shortened(&title, 45), &format!("to {}", shortened(target, 20)));
        screen.fill(Rect::new(ROLE_ROW, 1, PAGE + 2, 80), LABEL, ' ');
        let targets = self.draw_grid(screen, width);
        self.draw_totals(screen, width);
        let note = self.note();
        let (ink, text) = THEME.messages.apply(&note);
        ui::paragraph(screen, NOTE, ink, text);
        self.draw_keys(screen);
        screen.stack(&[Pane::Grid(Rect::new(ROLE_ROW, 1, PAGE + 6, width)), Pane::Text(NOTE)]);
        targets.iter().for_each(|it| screen.add_button_over(it.0, ClickAction::Click));
        targets
    }

    fn draw_grid(&mut self, screen: &mut Screen, screen_width: usize) -> Vec<ClickTarget> {
        let (sheet, plan) = (self.import.sheet(), &self.import.plan);
        let (section, rows) =
            (&plan.sections[plan.section_of(self.row)], self.top..sheet.len().min(self.top + PAGE));
        let digits = sheet.row(rows.end - 1).line.to_string().len();
        let margin = digits + 13;
        let label = |at: usize| {
            if section.columns[at].role == ColumnRole::Unused {
                "-"
            } else {
                section.columns[at].role.label()
            }
        };
        // A date is shown as it was read, so that the user can see which part is the month.
        let cell = |row: usize, at: usize| {
            let games = &self.import.outcome.reading.games;
            let game =
                games.get(games.partition_point(|it| it.row < row)).filter(|it| it.row == row);
            let date = game
                .filter(|_| section.columns[at].role == ColumnRole::Date)
                .map(|it| it.game.date.to_string());
            date.unwrap_or_else(|| sheet.row(row).cell(at).replace(char::is_control, " "))
        };
        let width = |at: usize| {
            let cells = rows
                .clone()
                .filter(|&row| sheet.row(row).width() > 1)
                .map(|row| cell(row, at).chars().count());
            cells
                .chain([label(at).len(), section.columns[at].heading.len().min(8), 3])
                .max()
                .unwrap_or(0)
                .min(16)
                + 1
        };
        self.column = self.column.min(section.columns.len() - 1);
        self.left = self.left.clamp(self.column.saturating_sub(20), self.column);
        while (self.left..=self.column).map(width).sum::<usize>() > screen_width - margin {
            self.left += 1;
        }
        let mut targets = Vec::new();
        for (line, row) in (ROLE_ROW + 2..).zip(rows.clone()) {
            let (status, ink) = self.status(row);
            let pointer = if row == self.row { '►' } else { ' ' };
            screen.put(line, 1, ink, &format!("{pointer}{:digits$} {status}", sheet.row(row).line));
            targets.push((
                Rect::new(line, 1, 1, margin),
                row,
                self.column,
                (row == self.row).then_some(Key::SPACE),
            ));
        }
        screen.put(ROLE_ROW, margin - 6, FRAME, if self.left > 0 { "Role ◄" } else { "Role" });
        let earlier = self.left.checked_sub(1);
        targets.extend(earlier.map(|at| (Rect::new(ROLE_ROW, 1, 2, margin), self.row, at, None)));
        let mut left = margin + 1;
        for at in self.left..section.columns.len() {
            let (width, is_used) = (width(at) - 1, section.columns[at].role != ColumnRole::Unused);
            let (key, room) =
                (Key::typing("r").first().copied(), screen_width.saturating_sub(left));
            if width > room {
                screen.put(ROLE_ROW, screen_width, FRAME, "►");
                targets.push((Rect::new(ROLE_ROW, screen_width, 1, 1), self.row, at, None));
                break;
            }
            screen.put(
                ROLE_ROW,
                left,
                if is_used { ROLE } else { LABEL },
                &format!("{:^width$}", label(at)),
            );
            // The heading stays in view when its row has scrolled away.
            let is_in_view = section.heading.is_none_or(|row| rows.contains(&row));
            let heading = if is_in_view {
                "─".repeat(width)
            } else {
                section.columns[at].heading.replace(char::is_control, " ")
            };
            screen.put(ROLE_ROW + 1, left, FRAME, &format!("{heading:.width$}"));
            targets.push((Rect::new(ROLE_ROW, left, 2, width), self.row, at, key));
            for (line, row) in (ROLE_ROW + 2..).zip(rows.clone()) {
                let is_taken =
                    is_used && self.import.outcome.reading.marks[row].kind == RowKind::Games;
                let ink = if (row, at) == (self.row, self.column) {
                    Attribute::REVERSE
                } else if is_taken {
                    VALUE
                } else {
                    DIM
                };
                screen.put(line, left, ink, &format!("{:width$.width$}", cell(row, at)));
                targets.push((Rect::new(line, left, 1, width), row, at, None));
            }
            left += width + 1;
        }
        targets
    }

    /// If not every bowler fits, the page that has the cursor's bowler is shown.
    fn draw_totals(&self, screen: &mut Screen, width: usize) {
        let (reading, [there, new, changed]) =
            (&self.import.outcome.reading, self.comparison.counts);
        let bowlers = Vec::from_iter((0..self.totals.len()).filter(|&at| self.totals[at][0] > 0));
        let counts = match bowlers.len() {
            count if self.import.outcome.needs_bowler => counted(count, "bowler"),
            _ => format!("{new} new, {there} already there, {changed} changed"),
        };
        ui::bar(
            screen,
            TOTALS_ROW,
            ROLE,
            &format!("{}: {counts}", counted(reading.games.len(), "game")),
        );
        let (shown, own) = (3 * (width / 40), reading.marks[self.row].bowler);
        let first = bowlers.iter().position(|&it| Some(it) == own).unwrap_or(0) / shown * shown;
        for (place, &bowler) in bowlers.iter().skip(first).take(shown).enumerate() {
            let ([games, pins, high], name) = (self.totals[bowler], &reading.bowlers[bowler]);
            let name = shortened(if name.is_empty() { "All" } else { name }, 10);
            let text = format!(
                "{name:10}{:>10}, avg {:3}, high {high}",
                counted(games, "game"),
                pins / games
            );
            screen.put(TOTALS_ROW + 1 + place % 3, 2 + place / 3 * 40, Attribute::BRIGHT, &text);
        }
    }

    /// Returns the review screen's one message, which is the first that applies of: an error, a
    /// remark on the cursor's row, an open question, or how to go on.
    fn note(&self) -> Message {
        let (import, mark) = (&self.import, &self.import.outcome.reading.marks[self.row]);
        let questions = import.outcome.questions.iter().filter_map(|it| it.text.lines().next());
        let sheets =
            (!import.rivals.is_empty()).then_some("This workbook has games on several sheets.");
        let open = Vec::from_iter(
            questions.chain(self.comparison.differences.iter().map(String::as_str)).chain(sheets),
        );
        match (&self.fault, import.sheet().row(self.row).line) {
            (Some(fault), _) => fault.clone(),
            (_, line) if !mark.cause.is_empty() => {
                let own = format!("Line {line}: {}.", mark.cause);
                Message::warning(
                    [
                        &[own.as_str()][..],
                        &Vec::from_iter(open.into_iter().filter(|it| !it.starts_with("Line"))),
                    ]
                    .concat()
                    .join(" "),
                )
            }
            _ if !open.is_empty() => Message::warning(open.join(" ")),
            _ => Message::plain(
                "Check the role above each column and the mark beside each row, and then import.",
            ),
        }
    }

    fn draw_keys(&self, screen: &mut Screen) {
        let import = &self.import;
        let is_taken = import.outcome.reading.marks[self.row].kind == RowKind::Games;
        let keys = [
            (true, "H", "Headings"),
            (!import.outcome.choices.is_empty(), "B", "Bowler"),
            (
                import.outcome.reading.open_date.is_some() || import.plan.first.is_some(),
                "D",
                "Day/month",
            ),
            (import.file.sheets.len() > 1, "S", "Sheet"),
            (self.next_to_check(self.row).is_some(), "N", "Next to check"),
            (import.sheet().len() > PAGE, "PgUp", "Up"),
            (import.sheet().len() > PAGE, "PgDn", "Down"),
        ];
        keys.iter()
            .filter(|it| it.0)
            .fold(2, |left, (_, key, label)| THEME.key_bar.put(screen, 24, left, key, label));
        let row = ("Space", if is_taken { "Leave out" } else { "Take row" });
        THEME.key_bar.draw(screen, &[("Enter", "Import"), ("R", "Role"), row, ("Esc", "Cancel")]);
    }
}
