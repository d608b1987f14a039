//! Fuzzes the reader that the `READER` variable names; `src/fuzz_harness/mod.rs` lists them.
#![no_main]
// The fuzzer is no part of the machine's core, so it may use the operating system.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::sync::LazyLock;

static READER: LazyLock<String> =
    LazyLock::new(|| std::env::var("READER").expect("READER names a reader, such as story"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(dosette::fuzz_harness::feed(&READER, bytes)));
