//! The files that are built in, which are on drives `A:` and `Z:` and on a new `C:`.

use include_dir::{Dir, include_dir};
use jiff::civil::{DateTime, datetime};

use super::volume::MemoryVolume;
use crate::pc::Program;

static FIRST_BOOT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/dos");
pub const FILE_DATE: DateTime = datetime(1988, 1, 4, 12, 0, 0, 0);

pub fn first_boot_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FIRST_BOOT.files().filter_map(|file| Some((file.path().to_str()?, file.contents())))
}

/// The write-protected diskette of first-boot files that is in `A:`, unless a folder is mounted there.
pub fn sample_diskette() -> MemoryVolume {
    MemoryVolume::new(FILE_DATE, first_boot_files()).write_protected()
}

/// Drive `Z:`, which has the first-boot files and a file for each program. A program's file holds
/// its usage text.
pub fn built_in_drive(programs: &[Program]) -> MemoryVolume {
    let programs = programs.iter().map(|program| (program.file, program.usage.as_bytes()));
    MemoryVolume::new(FILE_DATE, programs.chain(first_boot_files())).write_protected()
}
