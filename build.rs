//! Every file in `dos/` is built into the program. The compiler notices when one of them changes,
//! but not when a new one is added, so Cargo is told to watch the folder.

#[expect(clippy::disallowed_macros, reason = "Cargo reads a build script's standard output")]
fn main() {
    println!("cargo::rerun-if-changed=dos");
}
