//! Tells Cargo what the compiler cannot see for itself.

// A build script runs on the developer's computer, so the rules in `.clippy.toml` do not apply.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods)]

fn main() {
    // The first-boot disk is built into the program, so a file added to it must cause a rebuild.
    println!("cargo::rerun-if-changed=dos");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|processor| processor != "wasm32") {
        println!("cargo::rustc-cfg=desktop");
    }
}
