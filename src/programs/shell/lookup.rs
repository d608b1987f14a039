//! Finding what a name runs: in the current directory, then along the path, then on `Z:`.

use super::builtin::{self, Builtin};
use crate::pc::disk::with_default_extension;
use crate::pc::{DiskError, DosPath, Pc, Program, Result, Target};

/// In the order in which DOS tries them.
const EXTENSIONS: [&str; 3] = ["COM", "EXE", "BAT"];

pub enum Found {
    Program(&'static Program),
    Utility(&'static Builtin),
    Batch(DosPath),
    /// A real `.COM` or `.EXE`.
    MachineCode(DosPath),
}

/// `running` is the present batch file: a `WARP.BAT` that says `WARP /C` means the program.
pub fn find(pc: &Pc, name: &str, running: Option<&DosPath>) -> Result<Found> {
    let has_path = name.contains(['\\', ':']);
    let mut places = vec![name.to_string()];
    if has_path {
        if let Err(error @ (DiskError::InvalidDrive | DiskError::NotReady(_))) =
            pc.disk.resolve(name)
        {
            return Err(error.into());
        }
    } else {
        let path = pc.environment.get("PATH").unwrap_or_default();
        let folders = path.split(';').map(str::trim).filter(|folder| !folder.is_empty());
        places.extend(folders.chain([r"Z:\"]).map(|folder| {
            let separator = if folder.ends_with([':', '\\']) { "" } else { "\\" };
            format!("{folder}{separator}{name}")
        }));
    }
    let ours = if has_path { None } else { built_in(pc, without_extension(name)) };
    let is_itself = |path: &DosPath| ours.is_some() && Some(path) == running;
    let mut files = places.iter().flat_map(|place| runnable_files(pc, place));
    match files.find(|path| !is_itself(path)) {
        Some(path) => Ok(match path.name() {
            Some(name) if name.extension() == "BAT" => Found::Batch(path),
            // The original disks may have been copied in; their names still run our programs.
            name => name.and_then(|it| built_in(pc, it.stem())).unwrap_or(Found::MachineCode(path)),
        }),
        None => ours.ok_or("Bad command or file name".into()),
    }
}

fn runnable_files(pc: &Pc, typed: &str) -> impl Iterator<Item = DosPath> {
    EXTENSIONS.into_iter().filter_map(move |extension| {
        let Ok(Target::File(path)) = pc.disk.resolve(&with_default_extension(typed, extension))
        else {
            return None;
        };
        (path.name()?.extension() == extension && pc.disk.is_file(&path)).then_some(path)
    })
}

fn built_in(pc: &Pc, name: &str) -> Option<Found> {
    pc.program(name).map(Found::Program).or_else(|| builtin::utility(name).map(Found::Utility))
}

/// Takes off a `.COM` or an `.EXE`.
pub fn without_extension(name: &str) -> &str {
    let is_code = |extension: &str| ["COM", "EXE"].contains(&&*extension.to_ascii_uppercase());
    name.rsplit_once('.').filter(|(_, extension)| is_code(extension)).map_or(name, |(stem, _)| stem)
}
