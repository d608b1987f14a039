//! Putting the text on disk, with the old file as its backup.

use crate::pc::{DosPath, Explain, Fingerprint, Pc, Result};

/// The file that a save replaced.
pub struct Backup {
    pub path: DosPath,
    pub content: Fingerprint,
}

/// Replaces `path` with `bytes`. If that fails, nothing is changed and the error says why.
///
/// DOS would rename the old file to make the backup. We copy it, so that the file is never missing.
/// The new text is written out first, so that a full disk does not destroy an earlier backup.
pub fn save(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<Option<Backup>> {
    let _lock = pc.lock_beside(path)?;
    let name = path.file_name();
    let not_saved = |cause| format!("{cause} - {name} was not saved.");
    let mut draft = pc.create(&path.clone().into()).explain(not_saved)?;
    pc.write_to(&mut draft, bytes).explain(not_saved)?;
    let mut backup = None;
    if pc.disk.is_file(path) {
        let copy = pc.backup_path(path).explain(not_saved)?;
        let content = pc.back_up(path, &copy).explain(|cause| {
            format!("{cause} - {} cannot be made, so {name} was not saved.", copy.file_name())
        })?;
        backup = Some(Backup { path: copy, content });
    }
    pc.close(draft).explain(not_saved)?;
    Ok(backup)
}
