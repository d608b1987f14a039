//! Reading games from spreadsheets. BBASE's `import` module shows and writes them.
//!
//! 1. `sheet` turns a CSV file or a workbook into rows of text.
//! 2. `sections` and `guess` propose a [`ReadingPlan`], which gives each column a [`ColumnRole`].
//!    Switches, `remembered` roles and the review screen change it.
//! 3. `reader` reads the rows by the plan, and marks each as games, a summary or a fault.
//! 4. `doubts` and `outcome` raise a question wherever the result could be wrong.
//! 5. `merge` compares the games with those that a score file has.

mod arithmetic;
mod cells;
mod doubts;
mod games;
mod guess;
mod heading;
mod merge;
mod options;
mod outcome;
mod plan;
mod reader;
mod remembered;
mod sections;
mod sheet;
mod summaries;
mod undated;

use crate::pc::text::{excerpt, listed};
use crate::pc::{Pc, Result};
use crate::programs::bowling::scores::Date;
pub use doubts::Question;
pub use merge::{Merge, merge};
pub use options::{ChangedNightPolicy, Options};
pub use outcome::GamesAndQuestions;
pub use plan::{
    ColumnRole, DayMonthOrder, EVERYONE, QuestionTopic, ROLES, ReadingPlan, folded, unaccented,
};
pub use reader::{ImportedGame, RowKind};
pub use remembered::RememberedRoles;
pub use sheet::{Sheet, Spreadsheet};

/// An import in progress: the spreadsheet, the plan for reading it, and the games and questions
/// that result.
pub struct Import {
    pub file: Spreadsheet,
    pub options: Options,
    pub plan: ReadingPlan,
    pub outcome: GamesAndQuestions,
    /// The indexes of the workbook's other sheets that also have games, so that the user can be
    /// asked which to import. It is empty once the user has chosen.
    pub rivals: Vec<usize>,
    remembered: RememberedRoles,
    /// The name of the score file being imported into. The bowler who is chosen on the review
    /// screen is remembered under this name for the next import.
    pub target: String,
    today: Date,
}

impl Import {
    /// Starts an import by guessing how to read the sheet that the options name, or else the first
    /// sheet that has games.
    pub fn new(pc: &Pc, file: Spreadsheet, options: Options, target: String) -> Result<Self> {
        let names = Vec::from_iter(file.sheets.iter().map(|it| it.name.as_str()));
        let mut sheets = Vec::from_iter(0..names.len());
        if let Some(wanted) = &options.sheet {
            let named = names.iter().position(|name| unaccented(name) == unaccented(wanted));
            let numbered = wanted.parse().ok().and_then(|it: usize| it.checked_sub(1));
            let (name, all) = (excerpt(wanted), listed(&names, 20));
            let fault = format!("No sheet is called \"{name}\". The sheets are: {all}.");
            sheets = vec![named.or(numbered).filter(|&at| at < names.len()).ok_or(fault)?];
        }
        let (remembered, today) = (RememberedRoles::load(pc), pc.clock.now().into());
        let (plan, outcome, rivals) = Default::default();
        let mut import = Self { file, options, plan, outcome, rivals, remembered, target, today };
        let mut found = Vec::new();
        for &sheet in &sheets {
            import.open(sheet, None);
            let (reading, is_sure) = (&import.outcome.reading, import.outcome.questions.is_empty());
            // A sheet that only lists averages must not count as having games. It is recognised by
            // having no dates and no column that is clearly headed as scores.
            let mut columns = import.plan.sections.iter().flat_map(|it| &it.columns);
            let is_headed =
                columns.any(|it| it.role == ColumnRole::Score && heading::is_known(&it.heading));
            if !reading.games.is_empty() && (reading.has_dates || is_sure || is_headed) {
                found.push(sheet);
            }
        }
        let best = found.first().copied().unwrap_or(sheets[0]);
        if best != import.plan.sheet {
            import.open(best, None);
        }
        import.rivals = found.into_iter().skip(1).collect();
        guess::check_switches(&import.plan, &import.options).map(|()| import)
    }

    pub fn sheet(&self) -> &Sheet {
        &self.file.sheets[self.plan.sheet]
    }

    /// Proposes a new plan for a sheet, under the given rows of headings or those that it finds.
    pub fn open(&mut self, index: usize, headings: Option<Vec<usize>>) {
        let sheet = &self.file.sheets[index];
        let headings = headings.unwrap_or_else(|| {
            let mut found = sections::heading_rows(sheet, &self.options);
            if let Some(known) = self.remembered.heading_row(sheet).filter(|it| !found.contains(it))
            {
                found.retain(|&at| at > known + 1);
                found.insert(0, known);
            }
            found
        });
        self.plan = ReadingPlan { sheet: index, ..guess::propose(sheet, &headings, &self.options) };
        let bowler = self.remembered.apply(sheet, &mut self.plan, &self.options, &self.target);
        self.plan.bowler = self.plan.bowler.take().or(bowler.filter(|_| self.options.is_review));
        self.read();
    }

    /// Reads the sheet again, after a change to the plan.
    pub fn read(&mut self) {
        self.outcome = GamesAndQuestions::of(self.sheet(), &self.plan, self.today);
    }
}
