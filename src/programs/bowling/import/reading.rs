//! What was found in a spreadsheet.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::choices::Doubt;
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::scores::Game;
use crate::ui::Message;

/// Past this many, lines are only counted.
pub const MOST_NAMED: usize = 100;

#[derive(Clone)]
pub struct Imported {
    pub game: Game,
    pub sheet: Option<ScoreSheet>,
    /// The bowler's folded name, which is empty if the file gives none.
    pub bowler: Rc<str>,
    /// A number that grows through a night, if the file gives one.
    pub turn: Option<u32>,
}

#[derive(Default)]
pub struct Reading {
    /// If there is one, nothing may be imported.
    pub doubt: Option<Doubt>,
    pub games: Vec<Imported>,
    pub has_dates: bool,
    /// Whether some dates, such as 3/4, could be day-first or month-first.
    pub has_open_dates: bool,
    /// Each bowler's name as it was first written, by its folded form.
    pub bowlers: BTreeMap<Rc<str>, String>,
    /// The title over each block of games, which is empty if the first block has none.
    pub titles: Vec<String>,
    pub unreadable: usize,
    pub notes: Vec<Message>,
    /// How many remarks there have been on single lines, shown or not.
    pub remarks: usize,
}

impl Reading {
    pub fn remark(&mut self, note: Message) {
        self.remarks += 1;
        self.notes.extend((self.remarks <= MOST_NAMED).then_some(note));
    }

    pub fn leave_out(&mut self, line: usize, cause: &str) {
        self.unreadable += 1;
        self.remark(Message::fault(format!("Line {line} is left out: {cause}.")));
    }
}
