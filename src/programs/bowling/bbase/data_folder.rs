//! DTADRIVE.DEF, the file that names the folder which BBASE's `D` lists.

use crate::pc::text::Origin;
use crate::pc::text::excerpt;
use crate::pc::{DosPath, Explain, Pc, Result};

const FILE: &str = "DTADRIVE.DEF";

/// Reads the folder from the first line that is neither blank nor a remark.
pub fn data_folder(pc: &mut Pc) -> Result<DosPath> {
    let path = pc.disk.resolve_path(FILE).about(FILE)?;
    let text = pc.load_text(&path, 1, Origin::Dos).about(&path.file_name())?.content;
    let is_remark =
        |line: &str| line.starts_with([';', '#']) || line.to_ascii_uppercase().starts_with("REM ");
    let line = text.lines().map(str::trim).find(|line| !line.is_empty() && !is_remark(line));
    let line = line.ok_or(format!("{FILE} is empty."))?;
    let folder = pc.disk.resolve_path(line).ok().filter(|folder| pc.disk.is_directory(folder));
    Ok(folder.ok_or(format!("{FILE} names \"{}\", which is no folder.", excerpt(line)))?)
}
