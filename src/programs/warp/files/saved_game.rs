//! Saving and loading a war. Each field of the `Campaign` is one line of a `.WRP` file.
//!
//! The newest version is always written, and every earlier one is read. Version 2 added the record
//! of past years, the game's beginning and the war room's options. Version 3 added the guests'
//! seats and plans. Version 4 added the garrisons that standing orders keep, Shift+F2 and the
//! choice of chart or lists. A field that an older file lacks gets its default.

use serde_json::Value;

use super::format::{Format, JsonSections, ReadFault};
use crate::pc::disk::with_default_extension;
use crate::pc::{DiskError, DosPath, Fingerprint, Pc, Result};
use crate::programs::warp::campaign::{Campaign, CurrentScreen};

const EXTENSION: &str = "WRP";
const FORMAT: Format = Format { kind: "saved game", version: 4 };
/// The size limit of a saved game. The longest possible war, with 100,000 fleets and events, needs
/// half of it.
const LIMIT_MEGABYTES: u64 = 16;

pub fn locate(pc: &Pc, name: &str) -> Result<DosPath, DiskError> {
    pc.disk.resolve_path(&with_default_extension(name, EXTENSION))
}

pub fn exists(pc: &Pc, name: &str) -> bool {
    locate(pc, name).is_ok_and(|path| pc.disk.is_file(&path))
}

/// A file, with the fingerprint of what it held when a game was saved to it or loaded from it.
pub type SavedFile = (DosPath, Fingerprint);

/// Where a game goes if it is given no name: its `last` file, or else the first free one of
/// WAR1.WRP, WAR2.WRP and so on.
pub fn usual_place(pc: &Pc, last: Option<&SavedFile>) -> Option<DosPath> {
    let mut numbered = (1..1000).filter_map(|number| locate(pc, &format!("WAR{number}")).ok());
    last.map(|(path, _)| path.clone()).or_else(|| numbered.find(|path| !pc.disk.is_file(path)))
}

pub fn save(pc: &mut Pc, path: &DosPath, campaign: &Campaign) -> Result<SavedFile> {
    let bytes = encode(campaign).map_err(|error| DiskError::Other(error.to_string()))?;
    pc.save_private(path, &bytes)?;
    Ok((path.clone(), Fingerprint::of(&bytes)))
}

/// Whether saving to `path` would replace anything but this game's `last` save, as it was left.
pub fn would_replace_another(
    pc: &mut Pc,
    path: &DosPath,
    last: Option<&SavedFile>,
) -> Result<bool> {
    let Some((_, fingerprint)) = last.filter(|(last_path, _)| last_path == path) else {
        return Ok(pc.disk.is_file(path));
    };
    match pc.load(path, LIMIT_MEGABYTES) {
        Ok(bytes) => Ok(Fingerprint::of(&bytes) != *fingerprint),
        Err(error) => error.into_message().map(|_| pc.disk.is_file(path)),
    }
}

pub fn load(pc: &mut Pc, name: &str) -> Result<(Campaign, SavedFile)> {
    let mut read = || -> Result<_> {
        let path = pc.disk.resolve_path_to_read(&with_default_extension(name, EXTENSION))?;
        let bytes = pc.load(&path, LIMIT_MEGABYTES)?;
        let campaign = decode(&bytes)?;
        // A save from elsewhere may have arrived readable by everyone, and it holds secret orders.
        pc.disk.make_private(&path);
        Ok((campaign, (path, Fingerprint::of(&bytes))))
    };
    let file = with_default_extension(name, EXTENSION).to_ascii_uppercase();
    read().map_err(|error| error.reworded(|cause| format!("Cannot load {file}.\n{cause}.")))
}

pub(super) fn encode(campaign: &Campaign) -> serde_json::Result<Vec<u8>> {
    let parts: JsonSections = serde_json::from_value(serde_json::to_value(campaign)?)?;
    Ok(FORMAT.encode(&parts))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Campaign, String> {
    match FORMAT.decode(bytes) {
        Ok(parts) => assemble(parts),
        Err(ReadFault::Newer(cause) | ReadFault::Damaged(cause)) => Err(cause),
    }
}

pub(super) fn assemble(parts: JsonSections) -> Result<Campaign, String> {
    let mut campaign: Campaign = serde_json::from_value(Value::Object(parts))
        .map_err(|error| format!("It is damaged: {:.120}", error.to_string()))?;
    if let Some(part) = campaign.invalid_part() {
        return Err(format!("It is damaged: what it says of the {part} is impossible"));
    }
    campaign.stage = CurrentScreen::Menu;
    campaign.skipping.clear();
    campaign.logs.forget_folder();
    Ok(campaign)
}
