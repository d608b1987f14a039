//! A seeded property test of two machines that keep one bowler's book on a shared disk.
//!
//! The model is a plain list of games. A machine that is killed makes only its first few changes to
//! the disk, and is then started again with nothing in memory.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

use jiff::civil::DateTime;
use proptest::prelude::*;
use proptest::sample::Index;

use super::ScoreBook;
use crate::pc::disk::{Draft, Drive, FileOperation, FileReader, Metadata, Volume, WriteMode};
use crate::pc::{Disk, DiskError, Pc};
use crate::programs::bowling::frames::ScoreSheet;
use crate::programs::bowling::frames_file::FramedGame;
use crate::programs::bowling::scores::{Cents, Date, Game};
use crate::testing::{TestFrontend, drive_c, machine, seeded};

#[derive(Clone, Debug)]
enum Action {
    Enter(FramedGame),
    Write,
    /// A test step that corrects or deletes one game of the list that the machine saw last.
    Change(Index, Option<FramedGame>),
    Sort,
    /// A test step in which the user deletes BEN.BBW, the file of games not yet in the score file.
    RemoveUnwrittenFile,
}

/// Generates one of only two dozen games, so that tests often meet equal rows, and rows that differ
/// only in cash.
fn any_game() -> impl Strategy<Value = FramedGame> {
    (0..4, 0..3_i64, 12..14_u32).prop_map(|(count, cash, day)| {
        let marks = format!("{cash}{} {count}- {}", 5 - cash, "9- ".repeat(8));
        let sheet = ScoreSheet::read(&marks).unwrap();
        let (date, counts) = (Date::new(Some(1989), 11, day).unwrap(), sheet.counts().map(Some));
        let game = Game { date, pins: sheet.total(), counts, cash: Some(Cents(cash)) };
        (game, (cash > 0).then_some(sheet))
    })
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        4 => any_game().prop_map(Action::Enter),
        2 => Just(Action::Write),
        3 => (any::<Index>(), prop::option::of(any_game())).prop_map(|(at, new)| Action::Change(at, new)),
        1 => Just(Action::Sort),
        1 => Just(Action::RemoveUnwrittenFile),
    ]
}

/// How many more changes the disk will take before the machine is killed.
#[derive(Clone)]
struct ChangesLeft(Rc<Cell<usize>>);

impl ChangesLeft {
    fn take_one(&self) -> Result<(), DiskError> {
        self.0.set(self.0.get().checked_sub(1).ok_or(DiskError::AccessDenied("it was killed"))?);
        Ok(())
    }
}

/// A test wrapper for a disk volume or a file being written. It fails once the allowed number of
/// disk changes is used up, as if the machine had been killed.
struct Killable<T>(T, ChangesLeft);

impl Volume for Killable<Box<dyn Volume>> {
    fn metadata(&self, path: &Path) -> Result<Option<Metadata>, DiskError> {
        self.0.metadata(path)
    }

    fn list(&self, directory: &Path) -> Result<Vec<(OsString, Metadata)>, DiskError> {
        self.0.list(directory)
    }

    fn open(&self, file: &Path) -> Result<Box<dyn FileReader>, DiskError> {
        self.0.open(file)
    }

    fn draft(&self, file: &Path, writing: WriteMode<&Path>) -> Result<Box<dyn Draft>, DiskError> {
        Ok(Box::new(Killable(self.0.draft(file, writing)?, self.1.clone())))
    }

    fn change(&self, path: &Path, change: FileOperation<&Path>) -> Result<(), DiskError> {
        self.1.take_one().and_then(|()| self.0.change(path, change))
    }

    fn free_bytes(&self) -> u64 {
        self.0.free_bytes()
    }
}

impl Write for Killable<Box<dyn Draft>> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Draft for Killable<Box<dyn Draft>> {
    fn commit(self: Box<Self>, date: DateTime) -> Result<(), DiskError> {
        self.1.take_one().and_then(|()| self.0.commit(date))
    }
}

fn open(pc: &mut Pc) -> ScoreBook {
    let mut book = ScoreBook::named(pc, "BEN").unwrap();
    book.read(pc).unwrap();
    book
}

/// Every game on the disk, as a new machine would find it. The disk is not repaired meanwhile.
fn games_on_disk(pc: &mut Pc, changes_left: &ChangesLeft) -> Vec<FramedGame> {
    changes_left.0.set(0);
    let games = open(pc).frames(pc).unwrap().games;
    changes_left.0.set(usize::MAX);
    games
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn two_machines_that_are_killed_at_any_point_lose_and_repeat_no_game(
        steps in prop::collection::vec(
            (0..2_usize, any_action(), prop::option::weighted(0.25, 0..6_usize)),
            1..25,
        ),
    ) {
        let changes_left = ChangesLeft(Rc::new(Cell::new(usize::MAX)));
        let home = tempfile::tempdir().unwrap();
        let volume = Killable(drive_c(home.path()), changes_left.clone());
        let (mut parts, mut typist) = (machine(&[], home.path()), TestFrontend::new(""));
        parts.disk = Disk::new([(Drive::C, Box::new(volume) as Box<dyn Volume>)]);
        let pc = &mut Pc::new(parts, &mut typist);
        let (mut machines, mut model) = ([open(pc), open(pc)], Vec::<FramedGame>::new());
        for (number, action, killed_after) in steps {
            let (book, before) = (&mut machines[number], model.clone());
            changes_left.0.set(killed_after.unwrap_or(usize::MAX));
            let outcome = match action {
                Action::Enter(game) => {
                    model.push(game.clone());
                    book.add(pc, &[game])
                }
                Action::Write => book.write(pc).map(drop),
                Action::Sort => {
                    changes_left.0.set(0);
                    let written = open(pc).written.len();
                    changes_left.0.set(killed_after.unwrap_or(usize::MAX));
                    model[..written].sort_by_key(|(game, _)| game.date);
                    if written == 0 { Ok(()) } else { book.sort(pc).map(drop) }
                }
                Action::Change(..) if book.count() == 0 => Ok(()),
                Action::Change(index, new) => {
                    let index = index.index(book.count());
                    let seen = book.game(index).unwrap();
                    let outcome = book.change(pc, index, seen, new.clone());
                    if model.get(index).is_some_and(|(game, _)| *game == seen) {
                        model.splice(index..=index, new);
                        outcome
                    } else {
                        prop_assert!(outcome.is_err(), "a game that had moved was changed");
                        Ok(())
                    }
                }
                Action::RemoveUnwrittenFile => {
                    // After a kill, the spare copy NAME.BBK is up to date only once BBASE has read
                    // NAME.BBW again.
                    changes_left.0.set(usize::MAX);
                    let path = open(pc).unwritten_file.path;
                    pc.disk.change(&path, FileOperation::RemoveFile).ok();
                    Ok(())
                }
            };
            let found = games_on_disk(pc, &changes_left);
            if killed_after.is_some() {
                *book = ScoreBook::named(pc, "BEN").unwrap();
                model = if found == before { before } else { model };
            } else {
                prop_assert_eq!(outcome, Ok(()));
            }
            prop_assert_eq!(&found, &model);
        }
        for book in &mut machines {
            book.write(pc).unwrap();
        }
        prop_assert_eq!(open(pc).peek(pc).unwrap(), model);
    }
}
