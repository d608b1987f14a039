//! How full a drive is, in the figures of a 1988 disk.
//!
//! A folder on the system is presented as the largest hard disk that DOS 3.3 could use, and the
//! built-in `A:` as a diskette. The figures are only for show: they never stop a file from being
//! written.

use crate::pc::disk::{DirectoryWalk, Drive};
use crate::pc::{DosPath, Pc, Result};

/// The size of a disk, and of the clusters that its files are stored in.
struct DiskFormat {
    bytes: u64,
    cluster: u64,
}

const DISKETTE: DiskFormat = DiskFormat { bytes: 362_496, cluster: 1024 };
const HARD_DISK: DiskFormat = DiskFormat { bytes: 33_462_272, cluster: 2048 };
/// If a folder holds more than the 1988 disk that it is presented as, this many clusters are still
/// reported as free.
const SPARE_CLUSTERS: u64 = 64;
/// A folder with more files and directories than this counts as having outgrown its disk, so that
/// DIR need not measure all of it.
const MOST_ENTRIES: u64 = 5000;
const DIRECTORY_ENTRY_BYTES: u64 = 32;

/// How much of a drive is in use. Sizes are in bytes, rounded up to whole clusters.
#[derive(Default)]
pub struct DiskUsage {
    pub directories: u64,
    pub directory_bytes: u64,
    pub files: u64,
    pub file_bytes: u64,
    pub free_bytes: u64,
}

impl Pc<'_> {
    /// Adds up the space that all of a drive's files and directories take.
    pub fn usage(&mut self, drive: Drive) -> Result<DiskUsage> {
        self.on_many_files(|pc| pc.measure(drive, false))
    }

    /// The same figure as [`DiskUsage::free_bytes`], without measuring all of a very large folder.
    pub fn free_bytes(&mut self, drive: Drive) -> Result<u64> {
        Ok(self.on_many_files(|pc| pc.measure(drive, true))?.free_bytes)
    }

    fn measure(&mut self, drive: Drive, stop_when_outgrown: bool) -> Result<DiskUsage> {
        let is_diskette = drive == Drive::A && !self.disk.is_folder(drive);
        let DiskFormat { bytes, cluster } = if is_diskette { DISKETTE } else { HARD_DISK };
        let spare = SPARE_CLUSTERS * cluster;
        let mut usage = DiskUsage { free_bytes: bytes, ..DiskUsage::default() };
        let mut walk = DirectoryWalk::new(DosPath::root(drive));
        while let Some((directory, entries)) = walk.next(&self.disk) {
            self.poll()?;
            // The root has a place of its own on the disk. Any other directory is stored like a
            // file, and also lists `.` and `..`.
            if directory.parent().is_some() {
                let size = (entries.len() as u64 + 2) * DIRECTORY_ENTRY_BYTES;
                usage.directories += 1;
                usage.directory_bytes += size.next_multiple_of(cluster);
            }
            for file in entries.iter().filter(|entry| !entry.is_directory) {
                usage.files += 1;
                usage.file_bytes += file.size.min(u32::MAX.into()).next_multiple_of(cluster);
            }
            let left = bytes.saturating_sub(usage.directory_bytes + usage.file_bytes);
            let is_outgrown = left < spare || usage.directories + usage.files > MOST_ENTRIES;
            usage.free_bytes = if is_outgrown { spare } else { left };
            if is_outgrown && stop_when_outgrown {
                break;
            }
        }
        if !is_diskette {
            let really_free = self.disk.free_bytes(drive) / cluster * cluster;
            usage.free_bytes = usage.free_bytes.min(really_free);
        }
        Ok(usage)
    }
}
