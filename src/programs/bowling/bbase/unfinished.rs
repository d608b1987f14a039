//! BBASE's lines in the list of unfinished work: the games that wait in a NAME.BBW.

use crate::pc::disk::{DirectoryWalk, Entry};
use crate::pc::{Pc, UnfinishedWork};
use crate::programs::bowling::scores::{COPY_EXTENSION, EXTENSION, UNWRITTEN_EXTENSION};

/// Finds bowlers with games not yet written to their score files, looking in the current directory
/// and in the first directories of `C:`.
pub fn find(pc: &Pc) -> Vec<UnfinishedWork> {
    let here = pc.disk.current_directory();
    let others = pc.disk.first_directories().filter(|(directory, _)| *directory != here);
    let directories = DirectoryWalk::new(here.clone()).next(&pc.disk).into_iter().chain(others);
    let is_unwritten = |file: &Entry| {
        let extension = file.path.name().map(|name| name.extension());
        !file.is_directory && extension == Some(UNWRITTEN_EXTENSION)
    };
    let files = directories.flat_map(|(_, entries)| entries);
    files.filter(is_unwritten).map(|file| describe(pc, file)).collect()
}

fn describe(pc: &Pc, file: Entry) -> UnfinishedWork {
    let score_file = pc.disk.sibling(&file.path, EXTENSION);
    let description = format!("the games not yet written to {}", score_file.full_name());
    let copy = pc.disk.sibling(&file.path, COPY_EXTENSION);
    UnfinishedWork::in_file(
        file,
        Some(copy),
        format!("BBASE \"{}\"", score_file.in_full()),
        description,
    )
}
