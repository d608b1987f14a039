//! Flushing files to the disk a moment after they are written, so that they survive a power cut.
//!
//! A recovery file is written at every key. Waiting for the disk each time would be felt, and left
//! alone the system may keep the data in memory for half a minute. So a thread does the waiting.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::quirks;

/// How long a written file waits to be flushed to the disk. All writes in that time share one
/// flush.
const DELAY: Duration = Duration::from_secs(1);

/// The open files that are waiting to be flushed, by path. While there are any, a thread is
/// running.
static WAITING: Mutex<Option<HashMap<PathBuf, File>>> = Mutex::new(None);

fn waiting() -> MutexGuard<'static, Option<HashMap<PathBuf, File>>> {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Schedules `file`, which was just written at `path`, to be flushed to the disk soon.
pub fn sync_soon(path: &Path, file: File) {
    // Windows flushes within seconds by itself, and may refuse to replace a file that is held open.
    if cfg!(windows) {
        return;
    }
    let mut waiting = waiting();
    if waiting.is_none() && thread::Builder::new().spawn(sync_after_delay).is_ok() {
        *waiting = Some(HashMap::new());
    }
    if let Some(files) = &mut *waiting {
        files.insert(path.into(), file);
    }
}

fn sync_after_delay() {
    thread::sleep(DELAY);
    let files = waiting().take();
    for file in files.into_iter().flat_map(HashMap::into_values) {
        // An error in flushing is ignored. If the disk is failing, the next write reports it.
        quirks::sync(&file).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_is_flushed_and_closed_after_the_delay() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["first", "second"] {
            let path = folder.path().join(name);
            let file = File::create(&path).unwrap();
            file.lock().unwrap();
            sync_soon(&path, file);
            // This waits until the thread has closed the file, which releases its lock.
            File::open(&path).unwrap().lock().unwrap();
            assert!(waiting().as_ref().is_none_or(|files| !files.contains_key(&path)));
        }
    }
}
