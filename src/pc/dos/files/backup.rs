//! An editor's save, which keeps the old file as a backup.

use crate::pc::{DosPath, ExplainDiskError, Fingerprint, Pc, Result};

/// The backup copy of the old file that an editor's save replaced.
pub struct Backup {
    pub path: DosPath,
    pub content: Fingerprint,
}

impl Pc<'_> {
    /// Replaces `path` with `bytes`. If that fails, nothing is changed and the error says why.
    ///
    /// DOS would rename the old file to make the backup. We copy it, so that the file is never
    /// missing. The new text is written out first, so that a full disk does not destroy an earlier
    /// backup.
    pub fn save_with_backup(&mut self, path: &DosPath, bytes: &[u8]) -> Result<Option<Backup>> {
        let _lock = self.lock_beside(path)?;
        let name = path.file_name();
        let not_saved = |cause| format!("{cause} - {name} was not saved.");
        let mut draft = self.create(&path.clone().into()).explain(not_saved)?;
        self.write_to(&mut draft, bytes).explain(not_saved)?;
        let mut backup = None;
        if self.disk.is_file(path) {
            let is_backup = path.name().is_some_and(|name| name.extension() == "BAK");
            let copy = self.disk.sibling(path, if is_backup { "BK2" } else { "BAK" });
            let content = self.back_up(path, &copy).explain(|cause| {
                format!("{cause} - {} cannot be made, so {name} was not saved.", copy.file_name())
            })?;
            backup = Some(Backup { path: copy, content });
        }
        self.close(draft).explain(not_saved)?;
        Ok(backup)
    }
}
