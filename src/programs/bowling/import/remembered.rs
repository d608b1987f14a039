//! What the user accepted in earlier reviews, by the headings of the sheet. It is stored as a
//! recovery file that is never cleared.

use serde::{Deserialize, Serialize};

use super::guess::apply_switches;
use super::options::Options;
use super::plan::{ColumnRole, DayMonthOrder, ReadingPlan, folded};
use super::sheet::{Row, Sheet};
use crate::pc::{Fingerprint, Pc, Recoverable};

const MOST_KEPT: usize = 200;

/// The choices that the user accepted in earlier imports, one entry for each row of headings, with
/// the latest last.
#[derive(Default, Serialize, Deserialize)]
pub struct RememberedRoles(Vec<AcceptedChoices>);

/// The choices that the user accepted for sheets with one particular row of headings.
#[derive(Serialize, Deserialize)]
struct AcceptedChoices {
    /// The headings by which a later sheet is recognised as the same kind, in lower case and
    /// without spare blanks.
    headings: Vec<String>,
    roles: Vec<ColumnRole>,
    /// For each [`Topic`](super::QuestionTopic), such as scores or dates, whether the user has
    /// chosen its columns. A later import may still ask about the other topics.
    settled: [bool; 4],
    first: Option<DayMonthOrder>,
    /// The rows that the user chose to include or leave out. Each is identified by a fingerprint of
    /// its cells, since it may have moved by the next import.
    rows: Vec<(Fingerprint, bool)>,
    /// The name of the file that was imported into, and the bowler who was chosen for it.
    bowler: Option<(String, String)>,
}

impl Recoverable for RememberedRoles {
    const PROGRAM: &'static str = "BBASE.ROLES";
    const VERSION: u32 = 1;

    fn describe(&self) -> String {
        "the roles of spreadsheets' columns".into()
    }

    fn is_sound(&self) -> bool {
        true
    }
}

impl RememberedRoles {
    /// Loads the choices remembered from earlier imports. If their file cannot be used there are
    /// none, which only means that the user reviews the sheet again.
    pub fn load(pc: &Pc) -> Self {
        pc.journal::<Self>(None).take().0.unwrap_or_default()
    }

    fn entry(&self, row: Row) -> Option<&AcceptedChoices> {
        let mut alike = self.0.iter().filter(|it| it.headings.len() == row.width());
        alike.rfind(|it| row.cells().zip(&it.headings).all(|(cell, known)| folded(cell) == *known))
    }

    /// The first of the sheet's top rows that was accepted as headings.
    pub fn heading_row(&self, sheet: &Sheet) -> Option<usize> {
        (0..sheet.len().min(100)).find(|&at| self.entry(sheet.row(at)).is_some())
    }

    /// Replaces the proposed roles with those accepted before, except where a switch gives others.
    /// Returns the bowler who was last chosen for the file called `target`.
    pub fn apply(
        &self,
        sheet: &Sheet,
        plan: &mut ReadingPlan,
        options: &Options,
        target: &str,
    ) -> Option<String> {
        let mut bowler = None;
        for section in &mut plan.sections {
            let Some(entry) = section.heading.and_then(|at| self.entry(sheet.row(at))) else {
                continue;
            };
            section
                .columns
                .iter_mut()
                .zip(&entry.roles)
                .for_each(|(column, &role)| column.role = role);
            section.settled = entry.settled;
            apply_switches(section, options);
            (plan.usual_first, plan.is_remembered) = (entry.first.or(plan.usual_first), true);
            bowler = entry.bowler.clone().filter(|it| it.0 == target).map(|it| it.1);
            let mut rows = entry.rows.clone();
            for at in section.rows.clone().take_while(|_| !entry.rows.is_empty()) {
                let own = fingerprint(sheet.row(at));
                plan.verdicts.extend(
                    rows.iter().position(|it| it.0 == own).map(|it| (at, rows.remove(it).1)),
                );
            }
        }
        bowler
    }

    /// Stores an accepted plan. `first` says whether dates such as 3/4 were read with the month or
    /// the day first, if the sheet had any.
    pub fn add(
        pc: &mut Pc,
        sheet: &Sheet,
        plan: &ReadingPlan,
        first: Option<DayMonthOrder>,
        target: &str,
    ) {
        let mut journal = pc.journal::<Self>(None);
        let mut all: Self = journal.take().0.unwrap_or_default();
        for (section, at) in plan.sections.iter().filter_map(|it| Some((it, it.heading?))) {
            let headings = Vec::from_iter(sheet.row(at).cells().map(folded));
            let rows = plan.verdicts.range(section.rows.clone()).take(1000);
            all.0.retain(|it| it.headings != headings);
            all.0.push(AcceptedChoices {
                headings,
                roles: section.columns.iter().map(|it| it.role).collect(),
                settled: section.settled,
                first,
                rows: rows.map(|(&at, &is_taken)| (fingerprint(sheet.row(at)), is_taken)).collect(),
                bowler: plan.bowler.clone().map(|name| (target.into(), name)),
            });
        }
        all.0.drain(..all.0.len().saturating_sub(MOST_KEPT));
        pc.checkpoint(&mut journal, &all);
    }
}

fn fingerprint(row: Row) -> Fingerprint {
    row.cells().fold(Fingerprint::of(b""), |print, cell| print.with(cell.as_bytes()).with(b"\t"))
}
