//! A hash that tells whether a file's content has changed.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

/// The 64-bit FNV-1a hash of some bytes. Recovery files and their names hold such values, so the
/// standard library's hasher, which may change between releases, will not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub(super) u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(FnvHasher::default().finish()).with(bytes)
    }

    /// Returns the hash of the bytes hashed so far followed by `bytes`, so that a file can be
    /// hashed in pieces.
    pub fn with(self, bytes: &[u8]) -> Self {
        let mut hasher = FnvHasher::with_key(self.0);
        hasher.write(bytes);
        Self(hasher.finish())
    }
}
