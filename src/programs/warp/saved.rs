//! Saved games: a title line with the version, a line for each part of the campaign, and `END`.
//!
//! A part's line is its name, a CRC-32 and JSON, so damage is both noticed and placed.

use serde_json::{Map, Value};

use super::campaign::{Campaign, Stage};
use crate::pc::disk::with_default_extension;
use crate::pc::text::Origin;
use crate::pc::{DiskError, DosPath, Fingerprint, Pc, Result, text};

const EXTENSION: &str = "WRP";
const TITLE: &str = "WARP ATTACK saved game, version ";
const VERSION: u64 = 1;
const END: &str = "END";
/// Two hundred years of a full calendar make 100,000 events, which is well under this.
const LIMIT_MEGABYTES: u64 = 16;

pub fn locate(pc: &Pc, name: &str) -> Result<DosPath, DiskError> {
    pc.disk.resolve_path(&with_default_extension(name, EXTENSION))
}

/// A file, with the fingerprint of what it held when a game was saved to it or loaded from it.
pub type SavedFile = (DosPath, Fingerprint);

pub fn save(pc: &mut Pc, path: &DosPath, campaign: &Campaign) -> Result<SavedFile> {
    let text = encode(campaign).map_err(|error| DiskError::Other(error.to_string()))?;
    let bytes = text::to_dos(&text);
    pc.save(&path.clone().into(), &bytes)?;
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
        let path = locate(pc, name)?;
        let bytes = pc.load(&path, LIMIT_MEGABYTES)?;
        Ok((decode(&bytes)?, (path, Fingerprint::of(&bytes))))
    };
    let file = with_default_extension(name, EXTENSION).to_ascii_uppercase();
    read().map_err(|error| error.reworded(|cause| format!("Cannot load {file}.\n{cause}.")))
}

fn checksum(name: &str, json: &str) -> String {
    format!("{:08X}", crc32fast::hash(format!("{name} {json}").as_bytes()))
}

pub(super) fn encode(campaign: &Campaign) -> serde_json::Result<String> {
    let parts: Map<String, Value> = serde_json::from_value(serde_json::to_value(campaign)?)?;
    let mut text = format!("{TITLE}{VERSION}\n");
    for (name, part) in parts {
        let json = part.to_string();
        text += &format!("{name} {} {json}\n", checksum(&name, &json));
    }
    Ok(text + END + "\n")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Campaign, String> {
    // What is not text is read all the same, to find the line where it stops being a game.
    let text = text::decode(bytes, Origin::Dos).map_or_else(
        |_| text::with_line_feeds(&String::from_utf8_lossy(bytes)),
        |text| text.content,
    );
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let (mut last, title) = lines.next().ok_or("It is empty")?;
    let version = title.strip_prefix(TITLE).and_then(|version| version.parse::<u64>().ok());
    let version = version.filter(|&version| version > 0);
    let version = version
        .ok_or(format!("It is damaged, or not a saved game: line {last} is not the title"))?;
    if version > VERSION {
        let versions = format!("line {last} says version {version}, and this reads {VERSION}");
        return Err(format!("It is from a newer Dosette: {versions}"));
    }
    let mut parts = Map::new();
    for (number, line) in lines {
        if line == END {
            return assemble(parts);
        }
        let (name, part) = read_part(line)
            .ok_or(format!("It is damaged: line {number} does not match its checksum"))?;
        parts.insert(name.into(), part);
        last = number;
    }
    Err(format!("It is damaged: it is cut short after line {last}"))
}

fn read_part(line: &str) -> Option<(&str, Value)> {
    let (name, rest) = line.split_once(' ')?;
    let (_, json) = rest.split_once(' ').filter(|(sum, json)| *sum == checksum(name, json))?;
    Some((name, serde_json::from_str(json).ok()?))
}

pub(super) fn assemble(parts: Map<String, Value>) -> Result<Campaign, String> {
    let mut campaign: Campaign = serde_json::from_value(Value::Object(parts))
        .map_err(|error| format!("It is damaged: {:.120}", error.to_string()))?;
    if let Some(part) = campaign.flaw() {
        return Err(format!("It is damaged: what it says of the {part} is impossible"));
    }
    campaign.stage = Stage::Menu;
    campaign.logs.forget_folder();
    Ok(campaign)
}
