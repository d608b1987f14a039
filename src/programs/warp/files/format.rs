//! The text format of saved games and the hall of fame: a title line with the version, one line for
//! each named part, and `END`.
//!
//! A part's line holds its name, a CRC-32 and its JSON, so an error message can say which line is
//! damaged.

use serde_json::{Map, Value};

use crate::pc::text::{self, LikelyOrigin};

const END: &str = "END";

/// The contents of a file: each part's JSON, by the part's name.
pub type JsonSections = Map<String, Value>;

/// One kind of file in this format, with its current version.
pub struct Format {
    /// The name of this kind of file in messages, such as "saved game".
    pub kind: &'static str,
    /// The version that is written. Every earlier one is read too.
    pub version: u64,
}

/// Why a file cannot be read, as a sentence with no full stop.
pub enum ReadFault {
    Newer(String),
    Damaged(String),
}

fn checksum(name: &str, json: &str) -> String {
    format!("{:08X}", crc32fast::hash(format!("{name} {json}").as_bytes()))
}

fn read_part(line: &str) -> Option<(&str, Value)> {
    let (name, rest) = line.split_once(' ')?;
    let (_, json) = rest.split_once(' ').filter(|(sum, json)| *sum == checksum(name, json))?;
    Some((name, serde_json::from_str(json).ok()?))
}

impl Format {
    fn title(&self) -> String {
        format!("WARP ATTACK {}, version ", self.kind)
    }

    pub fn encode(&self, parts: &JsonSections) -> Vec<u8> {
        let mut lines = format!("{}{}\n", self.title(), self.version);
        for (name, part) in parts {
            let json = part.to_string();
            lines += &format!("{name} {} {json}\n", checksum(name, &json));
        }
        text::to_dos(&(lines + END + "\n"))
    }

    pub fn decode(&self, bytes: &[u8]) -> Result<JsonSections, ReadFault> {
        use ReadFault::{Damaged, Newer};
        // A binary file is read as text anyway, so that the error can name the first bad line.
        let text = text::decode(bytes, LikelyOrigin::Dos).map_or_else(
            |_| text::with_line_feeds(&String::from_utf8_lossy(bytes)),
            |text| text.content,
        );
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let (mut last, title) = lines.next().ok_or(Damaged("It is empty".into()))?;
        let version = title.strip_prefix(&self.title()).and_then(|it| it.parse::<u64>().ok());
        let no_title =
            format!("It is damaged, or not a {}: line {last} is not the title", self.kind);
        let version = version.filter(|&version| version > 0).ok_or(Damaged(no_title))?;
        if version > self.version {
            let versions = format!("version {version}, and this reads {}", self.version);
            return Err(Newer(format!("It is from a newer Dosette: line {last} says {versions}")));
        }
        let mut parts = Map::new();
        for (number, line) in lines {
            if line == END {
                return Ok(parts);
            }
            let mismatch = || format!("It is damaged: line {number} does not match its checksum");
            let (name, part) = read_part(line).ok_or_else(|| Damaged(mismatch()))?;
            parts.insert(name.into(), part);
            last = number;
        }
        Err(Damaged(format!("It is damaged: it is cut short after line {last}")))
    }
}
