//! The files that are built in: drives `A:` and `Z:`, and what a new `C:` is filled with.

use std::fs;
use std::io;
use std::path::Path;

use include_dir::{Dir, include_dir};
use jiff::civil::{DateTime, datetime};

use super::memory::MemoryVolume;
use super::quirks::is_clutter;
use super::root::Root;
use crate::pc::Program;
use crate::pc::disk::Drive;

static FIRST_BOOT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/dos");
const FILE_DATE: DateTime = datetime(1988, 1, 4, 12, 0, 0, 0);

fn first_boot_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FIRST_BOOT.files().filter_map(|file| Some((file.path().to_str()?, file.contents())))
}

/// Gives a missing or empty folder the first-boot files, and leaves any other as it is.
pub fn fill_if_new(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let root = Root::open(folder)?;
    // This marker stays behind if a full disk or a kill stops the filling, so the next boot starts over.
    let unfinished = Path::new(".dosette-filling");
    let is_new = || {
        let is_empty = root.names(".".as_ref())?.iter().all(|name| is_clutter(name));
        let marker = root.dir.symlink_metadata(unfinished);
        io::Result::Ok(is_empty || marker.is_ok_and(|marker| marker.is_file()))
    };
    if !is_new()? {
        return Ok(());
    }
    // Machines that start together take turns, where a folder can be locked.
    let _turn = fs::File::open(folder).ok().filter(|folder| folder.lock().is_ok());
    if is_new()? {
        root.dir.write(unfinished, "")?;
        for (name, bytes) in first_boot_files() {
            root.dir.write(name, bytes)?;
        }
        root.remove_file(unfinished).ok();
    }
    Ok(())
}

/// The write-protected diskette of first-boot files that is in `A:`, unless a folder is mounted there.
pub fn sample_diskette() -> MemoryVolume {
    MemoryVolume::new(Drive::A, FILE_DATE, first_boot_files()).write_protected()
}

/// Drive `Z:`, which has the first-boot files and a file for each program. A program's file holds
/// its usage text.
pub fn built_in_drive(programs: &[Program]) -> MemoryVolume {
    let programs = programs.iter().map(|program| (program.file, program.usage.as_bytes()));
    MemoryVolume::new(Drive::Z, FILE_DATE, programs.chain(first_boot_files())).write_protected()
}
