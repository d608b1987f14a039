//! Puts the built-in starter files on a new drive `C:`.

use std::fs;
use std::io;
use std::path::Path;

use super::quirks::is_clutter;
use super::sandbox::Sandbox;
use crate::devices::built_in::first_boot_files;

/// Gives a missing or empty folder the first-boot files, and leaves any other as it is.
pub fn fill_if_new(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let sandbox = Sandbox::open(folder)?;
    // This marker stays behind if a full disk or a kill stops the filling, so the next boot starts
    // over.
    let unfinished = Path::new(".dosette-filling");
    let is_new = || {
        let is_empty = sandbox.names(".".as_ref())?.iter().all(|name| is_clutter(name));
        let marker = sandbox.dir.symlink_metadata(unfinished);
        io::Result::Ok(is_empty || marker.is_ok_and(|marker| marker.is_file()))
    };
    if !is_new()? {
        return Ok(());
    }
    // Dosettes that start together take turns to fill the new drive, by locking its folder where
    // the system allows that.
    let _turn = fs::File::open(folder).ok().filter(|folder| folder.lock().is_ok());
    if is_new()? {
        sandbox.dir.write(unfinished, "")?;
        for (name, bytes) in first_boot_files() {
            sandbox.dir.write(name, bytes)?;
        }
        sandbox.remove_file(unfinished).ok();
    }
    Ok(())
}
