//! Finding and loading story files.

use super::rules::game::Game;
use super::story::source::is_stray_control;
use crate::pc::disk::{Drive, Pattern, WildcardName, with_default_extension};
use crate::pc::text::LikelyOrigin;
use crate::pc::{Disk, DiskError, DosPath, ExplainDiskError, Pc, Result};

const EXTENSION: &str = "FIL";
const LIMIT_MEGABYTES: u64 = 1;

/// Starts a game of the story whose name was typed. An error's message names the file.
pub fn open(pc: &mut Pc, typed: &str) -> Result<Game> {
    let path = find(&pc.disk, typed).about(typed)?;
    load(pc, &path)
}

/// Finds a story's file: it tries the name as it was typed, and then with `.FIL` added.
fn find(disk: &Disk, typed: &str) -> Result<DosPath, DiskError> {
    let as_typed = disk.resolve_path(typed);
    let extended = disk.resolve_path_to_read(&with_default_extension(typed, EXTENSION));
    match (as_typed, extended) {
        (Ok(path), _) if disk.is_file(&path) => Ok(path),
        (_, Ok(path)) if disk.is_file(&path) => Ok(path),
        // The typed name may belong to a directory or an unreadable file. Its path is returned
        // anyway, so that loading it gives the user the right error message.
        (Ok(path), _) if disk.entry(&path).err() != Some(DiskError::FileNotFound) => Ok(path),
        (_, extended) => extended,
    }
}

pub fn load(pc: &mut Pc, path: &DosPath) -> Result<Game> {
    let name = path.full_name();
    let text = pc.load_text(path, LIMIT_MEGABYTES, LikelyOrigin::Desktop).about(&name)?;
    let mut game = Game::new(path.in_full(), text.content);
    if game.source.trim().is_empty() {
        return Err(format!("{name}: The file is empty.").into());
    } else if game.story().is_empty() {
        let cause = "The story is empty: the file has only special prompts.";
        return Err(format!("{name}: {cause}").into());
    }
    game.notices = text.notices;
    if game.source.contains(is_stray_control) {
        game.notices.push("Control characters became \"?\".".into());
    }
    Ok(game)
}

/// The stories in the current directory or, where it has none, the built-in ones.
pub fn list(disk: &Disk) -> Result<Vec<DosPath>, DiskError> {
    let stories_in = |directory: DosPath| -> Result<Vec<DosPath>, DiskError> {
        let mask = WildcardName::parse(&format!("*.{EXTENSION}"))?;
        disk.files(&Pattern { directory, mask })
    };
    let here = stories_in(disk.current_directory())?;
    if here.is_empty() { stories_in(DosPath::root(Drive::Z)) } else { Ok(here) }
}
