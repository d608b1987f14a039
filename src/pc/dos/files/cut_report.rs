//! What has been done through names that were cut to 8.3, since the user was last told.

use crate::pc::disk::Entry;

#[derive(Default)]
pub struct CutReport {
    pub sentences: Vec<String>,
    /// The last file written, and the sentence on its name. A program that saves again and again
    /// under one name replaces only its own work, and so makes no more backups.
    pub last_written: Option<(Entry, String)>,
}
