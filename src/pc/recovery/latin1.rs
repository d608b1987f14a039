//! Bytes in a recovery file. JSON has no bytes, so they are stored as a string of the characters
//! U+0000 to U+00FF, which keeps plain text readable in the file.

use encoding_rs::mem::{decode_latin1, encode_latin1_lossy, is_str_latin1};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Bytes that are serialized as Latin-1 text.
#[derive(Clone, Default)]
pub struct Latin1Bytes(pub Vec<u8>);

impl Serialize for Latin1Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&decode_latin1(&self.0))
    }
}

impl<'de> Deserialize<'de> for Latin1Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match is_str_latin1(&text) {
            true => Ok(Self(encode_latin1_lossy(&text).into())),
            false => Err(D::Error::custom("a character is not a byte")),
        }
    }
}
