//! Finding what a name runs: in the current directory, then along the path, then on `Z:`.

use super::arguments::without_extension;
use super::builtin::{self, Builtin};
use crate::pc::disk::with_default_extension;
use crate::pc::{DiskError, DosPath, Error, Pc, Program, Result};

/// The extensions of files that can be run, in the order in which DOS tries them.
const EXTENSIONS: [&str; 3] = ["COM", "EXE", "BAT"];

/// What a command's name stands for: a program, one of the shell's utilities, or a batch file.
pub enum Runnable {
    Program(&'static Program),
    Utility(&'static Builtin),
    Batch(DosPath),
}

/// Finds the command called `name`. The batch file that is `running` is passed over if it has a
/// built-in program's name, so that `WARP /C` inside `WARP.BAT` runs the game.
pub fn find(pc: &Pc, name: &str, running: Option<&DosPath>) -> Result<Option<Runnable>> {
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
    // A user's MENU.BAT often ends by running `MENU` again, which must run that batch file and not
    // the built-in MENU.
    let is_menu = without_extension(name).eq_ignore_ascii_case("MENU");
    let is_itself = |path: &DosPath| ours.is_some() && !is_menu && Some(path) == running;
    let mut files = places.iter().flat_map(|place| runnable_files(pc, place));
    let Some(path) = files.find(|path| !is_itself(path)) else {
        return Ok(ours);
    };
    let file = path.file_name();
    if file.ends_with(".BAT") {
        return Ok(Some(Runnable::Batch(path)));
    }
    // A user may have copied in the original WARP.EXE, for example. Its name still runs our WARP.
    built_in(pc, without_extension(&file)).map(Some).ok_or_else(|| {
        Error::Message(format!(
            "{file} is a real DOS program, and Dosette runs only those that are built in.\n\
             Run it in DOSBox. HELP lists what runs here."
        ))
    })
}

fn runnable_files(pc: &Pc, typed: &str) -> impl Iterator<Item = DosPath> {
    EXTENSIONS.into_iter().filter_map(move |extension| {
        let path = pc.disk.resolve_path_to_read(&with_default_extension(typed, extension)).ok()?;
        (path.name()?.extension() == extension && pc.disk.is_file(&path)).then_some(path)
    })
}

fn built_in(pc: &Pc, name: &str) -> Option<Runnable> {
    pc.program(name)
        .map(Runnable::Program)
        .or_else(|| builtin::utility(name).map(Runnable::Utility))
}
