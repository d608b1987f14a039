//! The review screen: the sheet as a grid, where the user changes the plan and sees the result.

mod draw;
mod pick;

use super::destination::{Comparison, Destination};
use crate::pc::{Event, Key, Pc, Result};
use crate::programs::bowling::bbase::theme::THEME;
use crate::programs::bowling::import::{
    ChangedNightPolicy, DayMonthOrder, EVERYONE, Import, QuestionTopic, ROLES, RememberedRoles,
    RowKind,
};
use crate::ui::Message;
use draw::PAGE;
use pick::pick;

/// The state of the screen on which the user checks an import before it is written.
struct ReviewScreen<'a> {
    import: &'a mut Import,
    destination: &'a mut Destination,
    comparison: Comparison,
    /// Each bowler's number of games, total pins and high game.
    totals: Vec<[usize; 3]>,
    /// The indexes of the cell under the cursor, and of the first row and column on the screen.
    row: usize,
    column: usize,
    top: usize,
    left: usize,
    /// An error to show on the review screen, about the last key pressed or about the score files.
    fault: Option<Message>,
}

/// Runs the screen on which the user reviews an import. Returns true if the user accepts it, and
/// false for Esc.
pub fn show(pc: &mut Pc, import: &mut Import, destination: &mut Destination) -> Result<bool> {
    let (comparison, totals, row, column, top, left, fault) = Default::default();
    let mut review =
        ReviewScreen { import, destination, comparison, totals, row, column, top, left, fault };
    review.start(pc)?;
    loop {
        let cells = review.draw(pc);
        let key = match pc.read_event()? {
            Event::Key(key) => key,
            Event::Click(click) => {
                let Some(&(_, row, column, key)) = cells.iter().find(|it| it.0.contains(click))
                else {
                    continue;
                };
                (review.row, review.column) = (row, column);
                let Some(key) = key else { continue };
                key
            }
        };
        review.fault = None;
        match key {
            Key::ESC => return Ok(false),
            Key::ENTER if review.accept(pc)? => return Ok(true),
            Key::UP => review.row = review.row.saturating_sub(1),
            Key::DOWN => review.row += 1,
            Key::LEFT => review.column = review.column.saturating_sub(1),
            Key::RIGHT | Key::TAB => review.column += 1,
            Key::PGUP => {
                (review.row, review.top) =
                    (review.row.saturating_sub(PAGE), review.top.saturating_sub(PAGE))
            }
            Key::PGDN => (review.row, review.top) = (review.row + PAGE, review.top + PAGE),
            Key::HOME => review.row = 0,
            Key::END => review.row = usize::MAX,
            key if key.letter() == Some('N') => {
                review.row = review.next_to_check(review.row + 1).unwrap_or(review.row)
            }
            key => review.change(pc, key)?,
        }
    }
}

impl ReviewScreen<'_> {
    /// Shows a newly opened sheet at its first row to check, or else its first row of data.
    fn start(&mut self, pc: &mut Pc) -> Result<()> {
        self.compare(pc)?;
        let first = self.import.plan.sections[0].rows.start;
        (self.row, self.top) = (self.next_to_check(0).unwrap_or(first), first.saturating_sub(3));
        Ok(())
    }

    /// The next row that is in doubt, unreadable or changed, going round from the end to the start.
    fn next_to_check(&self, from: usize) -> Option<usize> {
        let count = self.import.sheet().len();
        (from..count)
            .chain(0..from.min(count))
            .find(|&row| self.status(row).0.starts_with(['?', '!', 'c']))
    }

    fn compare(&mut self, pc: &mut Pc) -> Result<()> {
        let reading = &self.import.outcome.reading;
        self.totals = vec![[0; 3]; reading.bowlers.len()];
        for (bowler, pins) in reading.games.iter().map(|it| (it.bowler, usize::from(it.game.pins)))
        {
            let [games, sum, high] = self.totals[bowler];
            self.totals[bowler] = [games + 1, sum + pins, high.max(pins)];
        }
        self.comparison = Comparison::default();
        match pc.on_many_files(|pc| self.destination.compare(pc, self.import)) {
            Ok(comparison) => self.comparison = comparison,
            Err(error) => self.fault = Some(Message::fault(error.into_message()?)),
        }
        Ok(())
    }

    /// Carries out a key that changes how the spreadsheet is read, such as a column's role.
    fn change(&mut self, pc: &mut Pc, key: Key) -> Result<()> {
        let (import, row) = (&mut *self.import, self.row);
        let (place, has_bowlers) =
            (import.plan.section_of(row), !import.outcome.choices.is_empty());
        match key.letter() {
            _ if key == Key::SPACE => {
                let is_taken = import.outcome.reading.marks[row].kind == RowKind::Games;
                if import.plan.verdicts.remove(&row).is_none() {
                    import.plan.verdicts.insert(row, !is_taken);
                }
            }
            Some('R') => {
                let section = &mut import.plan.sections[place];
                let roles = ROLES.map(|(_, label, meaning)| format!("{label:9}{meaning}"));
                let (title, present) =
                    (section.describe(self.column), section.columns[self.column].role);
                let Some(role) =
                    pick(pc, &format!("The role of {title}"), &roles, present as usize)?
                else {
                    return Ok(());
                };
                section.choose(self.column, ROLES[role].0);
            }
            Some('H') => {
                // H on the row of headings makes it an ordinary row. H on any other row makes that
                // the headings, in place of those above it.
                let mut rows =
                    Vec::from_iter(import.plan.sections.iter().filter_map(|it| it.heading));
                let old = import.plan.sections[place].heading;
                rows.retain(|&it| Some(it) != old);
                rows.extend((old != Some(row)).then_some(row));
                rows.sort_unstable();
                import.open(import.plan.sheet, Some(rows));
            }
            Some('S') => {
                let names = Vec::from_iter(import.file.sheets.iter().map(|it| it.name.clone()));
                let Some(sheet) = pick(pc, "Which sheet?", &names, import.plan.sheet)? else {
                    return Ok(());
                };
                import.open(sheet, None);
                return self.start(pc);
            }
            Some('D') => {
                let is_day_first = import.outcome.reading.first == Some(DayMonthOrder::Day);
                import.plan.first =
                    Some(if is_day_first { DayMonthOrder::Month } else { DayMonthOrder::Day });
            }
            Some('B') if has_bowlers && self.choose_bowler(pc)? => {}
            _ => return Ok(()),
        }
        self.import.read();
        self.compare(pc)
    }

    /// Asks whose games to import from a sheet with several bowlers. Returns false if the user
    /// chose nobody.
    fn choose_bowler(&mut self, pc: &mut Pc) -> Result<bool> {
        let import = &mut *self.import;
        let mut names = import.outcome.choices.clone();
        names.push("Everyone: a file for each bowler".into());
        let has_titles = !import.outcome.reading.has_names;
        names.extend(has_titles.then(|| "All of them are one bowler".into()));
        let title = format!("Whose games go to {}?", import.target);
        let Some(place) = pick(pc, &title, &names, 0)? else { return Ok(false) };
        import.plan.bowler = import.outcome.choices.get(place).cloned();
        if place == import.outcome.choices.len() {
            let remark = format!(
                "Each bowler gets a file in this folder, new or old. Enter alone means {}.",
                self.destination.folder
            );
            let Some(typed) = THEME.ask_in_box(pc, "A whole club", &remark, "Folder:")? else {
                return Ok(false);
            };
            let folder = if typed.is_empty() { &self.destination.folder } else { &typed };
            *self.destination = Destination::new(&self.destination.file, folder);
            import.plan.bowler = Some(EVERYONE.into());
        } else if import.plan.bowler.is_none() {
            import.plan.sections[0].settled[QuestionTopic::Name as usize] = true;
        }
        Ok(true)
    }

    /// Accepts the import, after asking any last questions that the grid cannot show, and remembers
    /// the user's choices for next time. Returns false if the review must go on.
    fn accept(&mut self, pc: &mut Pc) -> Result<bool> {
        if self.import.outcome.needs_bowler {
            self.change(pc, Key::typing("b")[0])?;
            return Ok(false);
        } else if self.import.outcome.reading.games.is_empty() {
            self.fault = Some(Message::fault(
                "There are no games to import. R changes a role, and Space takes a row.",
            ));
            return Ok(false);
        } else if !self.comparison.differences.is_empty() && self.import.options.policy.is_none() {
            let answers = ["Update: take the sheet's version".into(), "Add: keep both".into()];
            let Some(answer) = pick(pc, "Some nights have changed", &answers, 0)? else {
                return Ok(false);
            };
            self.import.options.policy =
                Some([ChangedNightPolicy::Update, ChangedNightPolicy::Add][answer]);
        }
        let (mut plan, reading) = (self.import.plan.clone(), &self.import.outcome.reading);
        let doubts = reading.marks.iter().enumerate().filter(|(_, mark)| mark.is_in_doubt);
        plan.verdicts.extend(doubts.map(|(row, mark)| (row, mark.kind == RowKind::Games)));
        for &topic in &self.import.outcome.topics {
            plan.sections.iter_mut().for_each(|it| it.settled[topic as usize] = true);
        }
        let first = reading.open_date.map(|_| reading.first.unwrap_or(DayMonthOrder::Month));
        if !self.import.options.is_preview {
            RememberedRoles::add(pc, self.import.sheet(), &plan, first, &self.import.target);
        }
        Ok(true)
    }
}
