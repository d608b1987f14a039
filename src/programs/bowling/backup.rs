//! Replacing a file, and keeping the old one without losing any other backup.

use std::io::Read;

use crate::pc::{DosPath, ExplainDiskError, Pc, Result};

const EXTENSIONS: [&str; 9] = ["BAK", "BK2", "BK3", "BK4", "BK5", "BK6", "BK7", "BK8", "BK9"];

/// Replaces a file, and returns the name of the backup that keeps its old content. An existing
/// backup is overwritten only if it begins with `start`, which shows that it is an older copy of
/// the same file.
pub fn replace(pc: &mut Pc, path: &DosPath, bytes: &[u8], start: &[u8]) -> Result<String> {
    let name = path.full_name();
    // The new file is prepared first, so that no older backup is overwritten if that fails.
    let mut draft = pc.create(&path.clone().into()).about(&name)?;
    pc.write_to(&mut draft, bytes).about(&name)?;
    let refused = |cause: String| format!("{name} was not replaced: {cause}.");
    let backup = place_for_backup(pc, path, start)
        .ok_or_else(|| refused("its backups .BAK to .BK9 are all taken".into()))?;
    let kept = backup.full_name();
    pc.back_up(path, &backup)
        .explain(|cause| refused(format!("{kept} cannot be made. {cause}")))?;
    pc.close(draft).about(&name)?;
    Ok(kept)
}

/// Chooses a backup's name, from NAME.BAK to NAME.BK9. There are several because NAME.BAK may
/// already hold a backup of NAME.CSV, or one that an editor made.
fn place_for_backup(pc: &mut Pc, path: &DosPath, start: &[u8]) -> Option<DosPath> {
    EXTENSIONS.into_iter().find_map(|extension| {
        let backup = pc.disk.sibling(path, extension);
        let is_same_kind = || {
            let mut found = vec![0; start.len()];
            pc.disk.open(&backup).is_ok_and(|mut file| file.read_exact(&mut found).is_ok())
                && found == start
        };
        let is_free = pc.disk.entry(&backup).is_err() || is_same_kind();
        (is_free && !pc.disk.same_file(path, &backup)).then_some(backup)
    })
}
