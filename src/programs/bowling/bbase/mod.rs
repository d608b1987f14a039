//! BBASE, the game editor that makes score files for PINS, after E. Kasey Kasemodel.
//!
//! `book` keeps one bowler's games safely on the disk, `screens` draws and edits them, and `menu`
//! connects the two.

pub(super) mod book;
mod command_line;
mod game_in_progress;
mod import;
mod menu;
mod request;
mod screens;
mod sort;
mod theme;
mod unfinished;

use crate::pc::{ErrorLevel, Pc, Program, Result, WorkKind};
use crate::ui;
use request::CommandLine;

pub const PROGRAM: Program = Program { file: "BBASE.EXE", title: "BBASE", usage: USAGE, run };

/// The kinds of work that this program can leave unfinished.
pub const UNFINISHED: &[WorkKind] =
    &[WorkKind::Files(unfinished::find), WorkKind::of::<game_in_progress::StoredGame>()];

const USAGE: &str = "\
Enters bowling games into a score file for PINS.

BBASE

  F sets the file, E enters games, and W writes them to it.

Dosette adds:

  BBASE name                    Start with the file set. B scores a game ball
                                by ball, and P shows the report and the trend.
  BBASE /SORT name              Put name.BCF in date order.
  BBASE /IMPORT file name       Add a spreadsheet's games to name.BCF.
        /REVIEW  /PREVIEW       See the sheet first, or only the new games.
        /BOWLER:who             Take one bowler's games; * gives each a file.
        /SHEET:name             Take this sheet of a workbook.
        /SCORE:2+3  /DATE:1  /NAME:4  /SKIP:5     Say what the columns hold.
        /DATES:DMY  /DATES:MDY  Say whether the day or the month is first.
        /UPDATE  /ADD           Replace the nights that differ, or keep both.
  BBASE /UNDO                   Take back the last import.
  BBASE /EXPORT name file.CSV   Write name.BCF as a spreadsheet.
        /FRAMES                 Add a column with each game's frames.

HELP PINS shows the manual.
";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    CommandLine::parse(tail).and_then(|request| start(pc, request)).map_err(ui::wrap_fault)
}

fn start(pc: &mut Pc, request: CommandLine) -> Result<ErrorLevel> {
    match request {
        CommandLine::Menu(name) => {
            let parting_notes = pc.full_screen(|pc| menu::run(pc, name.as_ref()))?;
            command_line::finish(pc, &parting_notes, true)
        }
        CommandLine::Import { file, name, options } => {
            let (notes, is_complete) = import::from_command_line(pc, &file, &name, options)?;
            command_line::finish(pc, &notes, is_complete)
        }
        CommandLine::Undo => {
            let note = pc.on_many_files(import::undo)?;
            command_line::finish(pc, &[note], true)
        }
        CommandLine::Export { name, csv, has_frames } => {
            command_line::export(pc, &name, &csv, has_frames)
        }
        CommandLine::Sort(name) => command_line::sort(pc, &name),
    }
}
