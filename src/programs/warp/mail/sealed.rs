//! Sealing a value, so that only those who have the key can read it or change it unnoticed.
//!
//! The value is written with `postcard`, compressed, padded, and encrypted with ChaCha20-Poly1305.

use std::io::Read;
use std::marker::PhantomData;

use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::pc::{Result, SystemRandom};

/// The most bytes that a value may unpack to, so that a stranger's letter cannot fill the memory.
const LARGEST_VALUE: u64 = 1 << 16;

/// A value that can be serialised and encrypted for a letter.
pub trait Sealable: Serialize + DeserializeOwned {
    /// The value is padded to a multiple of this many bytes before it is encrypted, so that its
    /// length reveals little.
    const PADDING_STEP: usize = 64;
}

/// A secret key of the cipher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecretKey(pub [u8; 32]);

/// An encrypted `Value`.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Sealed<Value> {
    nonce: [u8; 12],
    pub ciphertext: Vec<u8>,
    kind: PhantomData<Value>,
}

impl<Value: Sealable> Sealed<Value> {
    /// Encrypts a value, so that it opens only with the same `key` and `context`. The context is
    /// not secret. It ties the value to its place, so that it cannot be moved to another letter.
    pub fn new(
        value: &Value,
        key: SecretKey,
        context: &[u8],
        random: SystemRandom,
    ) -> Result<Self> {
        let nonce: [u8; 12] = random.bytes()?;
        let seal = || {
            let (bytes, mut packed) = (postcard::to_allocvec(value).ok()?, Vec::new());
            DeflateEncoder::new(&bytes[..], Compression::best()).read_to_end(&mut packed).ok()?;
            packed.resize(packed.len().next_multiple_of(Value::PADDING_STEP), 0);
            ChaCha20Poly1305::new(&key.0.into())
                .encrypt(&nonce.into(), Payload { msg: &packed, aad: context })
                .ok()
        };
        let ciphertext = seal().ok_or("The letter could not be sealed.")?;
        Ok(Self { nonce, ciphertext, kind: PhantomData })
    }

    /// Decrypts the value. Returns `None` if the key or the context is wrong, or if the value has
    /// been altered.
    pub fn open(&self, key: SecretKey, context: &[u8]) -> Option<Value> {
        let payload = Payload { msg: &self.ciphertext, aad: context };
        let packed =
            ChaCha20Poly1305::new(&key.0.into()).decrypt(&self.nonce.into(), payload).ok()?;
        // The compressed stream marks its own end, so the padding is never read.
        let mut bytes = Vec::new();
        DeflateDecoder::new(&packed[..]).take(LARGEST_VALUE).read_to_end(&mut bytes).ok()?;
        postcard::from_bytes(&bytes).ok()
    }
}
