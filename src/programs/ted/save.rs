//! Putting the text on disk, with the old file as its backup.

use crate::pc::{DiskError, DosPath, Failure, Fingerprint, OrStop, Output, Pc, Stop};

/// The file that a save replaced.
pub struct Backup {
    pub path: DosPath,
    pub content: Fingerprint,
}

/// Replaces `path` with `bytes`, or gives a sentence on why nothing was replaced.
///
/// The backup is a copy, where DOS would rename, so that the file is there at every instant. Both
/// are written in full before either is put in place, so a full disk costs no earlier backup.
pub fn save(
    pc: &mut Pc,
    path: &DosPath,
    bytes: &[u8],
) -> Result<Result<Option<Backup>, String>, Stop> {
    let _lock = pc.lock_beside(path);
    let failed = |error: DiskError| format!("{error} - {} was not saved.", path.file_name());
    let new = match draft(pc, path, bytes).or_stop()? {
        Ok(new) => new,
        Err(error) => return Ok(Err(failed(error))),
    };
    let mut backup = None;
    if pc.disk.is_file(path) {
        let is_backup = path.name().is_some_and(|name| name.extension() == "BAK");
        let copy = pc.disk.sibling(path, if is_backup { "BK2" } else { "BAK" });
        match pc.back_up(path, &copy).or_stop()? {
            Ok(content) => backup = Some(Backup { path: copy, content }),
            Err(error) => {
                let (copy, name) = (copy.file_name(), path.file_name());
                return Ok(Err(format!(
                    "{error} - {copy} cannot be made, so {name} was not saved."
                )));
            }
        }
    }
    Ok(pc.close(new).or_stop()?.map(|()| backup).map_err(failed))
}

fn draft(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<Output, Failure> {
    let mut output = pc.create(&path.clone().into())?;
    pc.write_to(&mut output, bytes)?;
    Ok(output)
}
